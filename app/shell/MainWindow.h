#pragma once

#include "app/devices/input/Controls.h"
#include "app/devices/input/Scanner.h"
#include "app/devices/sound/Mixer.h"
#include "app/profile/progress/Progress.h"
#include "app/profile/settings/SettingTable.h"
#include "app/shell/Appearance.h"
#include "app/shell/EditorLink.h"
#include "app/shell/FileOpener.h"
#include "app/shell/Launch.h"
#include "app/shell/Navigator.h"
#include "app/shell/ScreenStack.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace raymaze {

/// The game's window. It owns what the screens share, and wires them to the menus, the settings and
/// the editor.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The renderer is asked for once the screens are built, because the answer may take a while.
    explicit MainWindow(
        Profile& profile,
        const std::function<RendererKind()>& askForRenderer = [] { return RendererKind::Cpu; });
    ~MainWindow() override;

    /// Shows the window, or the editor's, with what the command line asks for. Gives a status if
    /// the program should end instead.
    std::optional<ExitStatus> begin(const Launch& launch, Console& console);

    void showSettings();
    void toggleFullScreen();
    void toggleSpeech();

    Navigator& screens() { return m_screens; }
    const Navigator& screens() const { return m_screens; }
    FileOpener& files() { return m_files; }
    EditorLink& editor() { return m_editor; }
    Controls& controls() { return m_controls; }
    Scanner& scanner() { return m_scanner; }
    Mixer& mixer() { return m_mixer; }
    RendererKind renderer() const { return m_renderer; }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void connectEditor();
    void showTrouble(const QString& text, const QString& details);
    void followSettings();
    void setUpScanning();
    void followScanning();
    void switchOnAidsForScanning();
    void chooseSoundtrack();
    void makeRoomForText();

    Settings& m_settings;
    LastVisit& m_lastVisit;
    RendererKind m_renderer = RendererKind::Cpu;
    Appearance m_appearance;
    Controls m_controls;
    Scanner m_scanner;
    Mixer m_mixer;
    EditorLink m_editor;
    FileOpener m_files;
    ScreenStack m_stack;
    Navigator m_screens;
    int m_textSize;
    bool m_alwaysUsesQtDialogs = QCoreApplication::testAttribute(Qt::AA_DontUseNativeDialogs);

    std::map<Setting, int> m_volumes;
};

} // namespace raymaze
