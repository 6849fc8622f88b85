#pragma once

#include "app/input/Keyboard.h"
#include "core/course/Course.h"
#include "render/view/SceneView.h"

#include <QMainWindow>

namespace raymaze {

class Backdrop;
class HelpScreen;
class HomeScreen;
class LevelPicker;
class PlayScreen;
class Stage;
struct Profile;

/// Wires the screens together, and leads from one to the next.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Profile& profile, RendererKind renderer);
    ~MainWindow() override;

    void showHome();
    void showLevels(Mode mode);
    void play(const Course& course);
    void openFile(const QString& path);
    void chooseFile();
    void showHelp(Mode mode);
    void showSettings();
    void showAbout();
    void toggleFullScreen();

    /// The game that is played, or else the one whose levels were shown last.
    Mode currentMode() const;
    PlayScreen& playScreen() const { return *m_play; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void connectScreens();
    void showMenuScreen(QWidget* screen);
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
    QWidget* m_beforeHelp = nullptr;
};

} // namespace raymaze
