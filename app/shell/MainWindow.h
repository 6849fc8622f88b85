#pragma once

#include "app/input/Controls.h"
#include "app/settings/Appearance.h"
#include "app/shell/EditorLink.h"
#include "app/shell/Game.h"
#include "app/shell/Opening.h"
#include "app/sound/Mixer.h"
#include "render/view/SceneView.h"

#include <QMainWindow>

namespace raymaze {

class Backdrop;
class CodePanel;
class HelpScreen;
class HomeScreen;
class LevelPicker;
class PlayScreen;
class RecordsScreen;
class Stage;
class Tape;
class UncannyScreen;
class WatchScreen;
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
    /// A game on trial leaves the stored data alone.
    void open(const Opening& opening, bool isTrial = false);
    void openDaily(Game game, Daily daily);
    void openFile(const QString& path);
    void chooseFile();
    /// For the game that is shown, or was last.
    void showHelp();
    void showSettings();
    void showRecords();
    void toggleFullScreen();

    /// Adds an entry for each sample.
    void offerSamples(QMenu& menu);

    Controls& controls() { return m_controls; }
    RendererKind renderer() const { return m_renderer; }
    Mixer& mixer() { return m_mixer; }
    EditorLink& editor() { return m_editor; }
    PlayScreen& playScreen() const { return *m_play; }
    WatchScreen& watchScreen() const { return *m_watch; }
    UncannyScreen& uncannyScreen() const { return *m_uncanny; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void createMenuScreens();
    void connectGames();
    void rebuild();
    void openText(const QString& name, const Loaded<QString>& text);
    void openCourse(const Course& course, std::shared_ptr<const Tape> rival = nullptr);
    /// On the difficulty that comes with it, if it is a course of Robots.
    void openShared(const Opening& opening, std::shared_ptr<const Tape> rival = nullptr);
    /// Over whatever is shown, which comes back afterwards. Returns false if the player gave up
    /// waiting.
    bool watch(const Run& run);
    void endWatching();
    void showMenuScreen(QWidget* screen);
    void leaveGames(Game next);
    /// Back to where the player came from.
    void leaveTo(std::optional<Game> menu);
    template <typename Screen>
    void replace(Screen*& screen, Screen* successor);
    template <typename Screen>
    void showGameScreen(Screen& screen);
    void warn(const QString& text, const QString& details);

    Profile& m_profile;
    RendererKind m_renderer;
    Appearance m_appearance;
    Controls m_controls;
    Mixer m_mixer;
    EditorLink m_editor;
    std::unique_ptr<Backdrop> m_backdrop;
    Stage* m_stage;
    HomeScreen* m_home = nullptr;
    LevelPicker* m_levels = nullptr;
    HelpScreen* m_help = nullptr;
    CodePanel* m_code = nullptr;
    RecordsScreen* m_records = nullptr;
    PlayScreen* m_play;
    WatchScreen* m_watch;
    UncannyScreen* m_uncanny;
    Game m_game = Game::Explore;
    QWidget* m_beforeHelp = nullptr;
    bool m_watchesRecord = false;
};

} // namespace raymaze
