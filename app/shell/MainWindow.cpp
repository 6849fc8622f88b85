#include "app/shell/MainWindow.h"

#include "app/dialogs/SettingsDialog.h"
#include "app/platform/FullScreenBorder.h"
#include "app/profile/Profile.h"
#include "app/shell/Menus.h"
#include "render/widgets/InputGuards.h"
#include "render/widgets/Prompts.h"

#include <QMenuBar>
#include <QScreen>

namespace raymaze {

MainWindow::MainWindow(Profile& profile, RendererKind renderer)
    : m_settings(profile.settings)
    , m_lastVisit(profile.lastVisit)
    , m_renderer(renderer)
    , m_appearance(profile.settings)
    , m_controls(this, profile.settings)
    , m_mixer(profile.settings)
    , m_editor(*this, profile.storage, profile.settings, renderer)
    , m_files(*this)
    , m_stack(profile.settings, renderer, this)
    , m_screens(profile, m_controls, m_mixer, m_files, m_stack)
    , m_textSize(m_settings.value(Setting::TextSize))
    , m_volume(m_settings.value(Setting::Volume))
{
    guardInput();
    setCentralWidget(&m_stack);
    Menus::build(*this);
    connectEditor();
    connect(&m_screens, &Navigator::settingsRequested, this, &MainWindow::showSettings);
    connect(&m_screens.menus(), &MenuScreens::quitRequested, this, &MainWindow::close);
    connect(&m_settings, &Settings::changed, this, &MainWindow::followSettings);
    connect(&m_controls, &Controls::pressed, this, [this](Action action) {
        if (action == Action::FullScreen)
            toggleFullScreen();
    });
    connect(
        &profile.storage, &Storage::trouble, this,
        [this](const QString& text, const QString& details) { showWarning(this, text, details); });

    setMinimumSize(400, 400);
    resize(QSize(1280, 745).boundedTo(screen()->availableSize() * 0.94));
    if (!restoreGeometry(m_lastVisit.windowGeometry()))
        makeRoomForText();
#ifdef Q_OS_WIN
    if (m_renderer == RendererKind::Gl) {
        create();
        keepBorderInFullScreen(*windowHandle());
    }
#endif
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_lastVisit.setWindowGeometry(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::connectEditor()
{
    connect(&m_files, &FileOpener::editRequested, &m_editor, &EditorLink::show);
    connect(&m_screens.menus(), &MenuScreens::editorRequested, this, [this] { m_editor.show(); });
    connect(&m_screens, &Navigator::gameLeft, &m_editor, &EditorLink::endPlaytest);
    connect(&m_screens, &Navigator::movedOn, &m_editor, &EditorLink::forgetPlaytest);
    connect(&m_editor, &EditorLink::playtestRequested, &m_screens, &Navigator::openPlaytest);
}

void MainWindow::followSettings()
{
    const int oldTextSize = std::exchange(m_textSize, m_settings.value(Setting::TextSize));
    if (m_textSize > oldTextSize)
        makeRoomForText();

    // So that the player hears what they are choosing.
    const int oldVolume = std::exchange(m_volume, m_settings.value(Setting::Volume));
    if (m_volume != oldVolume)
        m_mixer.play(Sound::Cell);
}

void MainWindow::makeRoomForText()
{
    if (!isMaximized() && !isFullScreen())
        resize(size().expandedTo(
            m_appearance.roomWanted(size()).boundedTo(screen()->availableSize())));
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_appearance.setRoom(size());
}

void MainWindow::showSettings()
{
    auto* dialog = new SettingsDialog(m_settings, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    connect(dialog, &QDialog::rejected, this, [this, before = size()] {
        if (!isMaximized() && !isFullScreen())
            resize(before);
    });
    dialog->open();
}

void MainWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        menuBar()->setVisible(!isFullScreen());
    QMainWindow::changeEvent(event);
}

} // namespace raymaze
