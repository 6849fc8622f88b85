#include "app/shell/MainWindow.h"

#include "app/games/uncanny/UncannyScreen.h"
#include "app/menus/dialogs/SettingsDialog.h"
#include "app/profile/progress/Profile.h"
#include "app/shell/Menus.h"
#include "app/system/desktop/Desktop.h"
#include "render/widgets/InputGuards.h"
#include "render/widgets/Prompts.h"

#include <QApplication>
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
    connect(&profile.storage, &Storage::trouble, this, &MainWindow::showTrouble);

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

// The notice about pictures takes back an unconfirmed choice when it goes. Those who follow the
// settings must still be whole then.
MainWindow::~MainWindow()
{
    m_screens.uncanny().unload();
}

std::optional<ExitStatus> MainWindow::begin(const Launch& launch, Console& console)
{
    const bool hasGame = launch.request || launch.slowFile;
    if (!hasGame && !launch.edit && !launch.unreadFile && !m_settings.exist())
        m_screens.menus().showWelcome();
    // The window shows before anything that may take a while or ask a question.
    setVisible(!launch.edit);

    std::optional<OpenRequest> request = launch.request;
    std::optional<ImportSource> imported = launch.imported;
    if (const std::optional<Launch::SlowFile>& file = launch.slowFile;
        file && waitWithProgress(this, tr("Checking the file…"), QFuture<void>(file->check))) {
        const auto concluded = file->conclude(console);
        if (!concluded)
            return concluded.error();
        request = *concluded->request;
        imported = concluded->imported;
    }
    if (request)
        m_screens.open(m_screens.atChosenDifficulty(*request), imported);
    if (launch.unreadFile)
        m_files.open(*launch.unreadFile);
    if (launch.edit || (!hasGame && m_editor.hasWorkToRecover()))
        m_editor.show(launch.edit.value_or(QString()));
    return std::nullopt;
}

void MainWindow::showTrouble(const QString& text, const QString& details)
{
    QWidget* editor = m_editor.shownWindow();
    // A window that opened later would cover the warning, and a question would keep the keys.
    const QWidget* modal = QApplication::activeModalWidget();
    if ((!editor && !isVisible()) || (modal && modal->windowModality() == Qt::ApplicationModal)) {
        QTimer::singleShot(std::chrono::milliseconds(50), this,
                           [=, this] { showTrouble(text, details); });
        return;
    }
    showWarning(editor && !isActiveWindow() ? editor : this, text, details);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_lastVisit.setWindowGeometry(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::connectEditor()
{
    connect(&m_files, &FileOpener::editRequested, &m_editor, &EditorLink::show);
    connect(&m_files, &FileOpener::adjustmentRequested, &m_editor, &EditorLink::adjust);
    connect(&m_screens, &Navigator::adjustmentRequested, &m_editor, &EditorLink::adjust);
    connect(&m_screens.menus(), &MenuScreens::editorRequested, this, [this] { m_editor.show(); });
    connect(&m_screens, &Navigator::editorVisitEnded, &m_editor, &EditorLink::endPlaytest);
    connect(&m_screens, &Navigator::movedOn, &m_editor, &EditorLink::forgetPlaytest);
    connect(&m_editor, &EditorLink::playtestRequested, this,
            [this](const OpenRequest& request, const Consents& consents) {
                m_screens.openIn(m_screens.atChosenDifficulty(request),
                                 PlayContext::ofPlaytest(consents));
            });
}

void MainWindow::followSettings()
{
    const int oldTextSize = std::exchange(m_textSize, m_settings.value(Setting::TextSize));
    if (m_textSize > oldTextSize)
        makeRoomForText();

    // A sound lets the player hear the new volume.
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
