#pragma once

#include "app/input/Keyboard.h"
#include "app/shell/Game.h"
#include "app/shell/Opening.h"
#include "render/view/SceneView.h"

#include <QMainWindow>

namespace raymaze {

class Backdrop;
class HelpScreen;
class HomeScreen;
class LevelPicker;
class PlayScreen;
class Stage;
class UncannyScreen;
struct Profile;

/// Wires the screens together, and leads from one to the next.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Profile& profile, RendererKind renderer);
    ~MainWindow() override;

    void showHome();
    /// The choice of a level, or of a board.
    void showGame(Game game);
    void open(const Opening& opening);
    void openFile(const QString& path);
    void chooseFile();
    /// For the game that is shown, or was last.
    void showHelp();
    void showSettings();
    void showAbout();
    void toggleFullScreen();

    PlayScreen& playScreen() const { return *m_play; }
    UncannyScreen& uncannyScreen() const { return *m_uncanny; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void connectScreens();
    void showMenuScreen(QWidget* screen);
    void leaveGames(Game next);
    template <typename Screen>
    void showGameScreen(Screen& screen);
    void warn(const QString& text, const QString& details);

    Profile& m_profile;
    RendererKind m_renderer;
    Keyboard m_keyboard;
    std::unique_ptr<Backdrop> m_backdrop;
    Stage* m_stage;
    HomeScreen* m_home;
    LevelPicker* m_levels;
    HelpScreen* m_help;
    PlayScreen* m_play;
    UncannyScreen* m_uncanny;
    Game m_game = Game::Explore;
    QWidget* m_beforeHelp = nullptr;
};

} // namespace raymaze
