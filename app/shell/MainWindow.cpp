#include "app/shell/MainWindow.h"

#include "app/games/uncanny/UncannyScreen.h"
#include "app/menus/dialogs/SettingsDialog.h"
#include "app/profile/progress/Profile.h"
#include "app/shell/Menus.h"
#include "app/system/desktop/Desktop.h"
#include "app/widgets/ScanStrip.h"
#include "render/widgets/InputGuards.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Speech.h"

#include <QApplication>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QWindow>

namespace raymaze {
namespace {

constexpr double largestShareOfScreen = 0.94;

} // namespace

MainWindow::MainWindow(Profile& profile, const std::function<RendererKind()>& askForRenderer)
    : m_settings(profile.settings)
    , m_lastVisit(profile.lastVisit)
    , m_appearance(profile.settings)
    , m_controls(this, profile.settings)
    , m_scanner(*this, m_controls)
    , m_mixer(profile.settings)
    , m_editor(*this, profile.storage, profile.settings)
    , m_files(*this)
    , m_stack(profile.settings, this)
    , m_screens(profile, m_controls, m_mixer, m_files, m_stack)
    , m_textSize(m_settings.value(Setting::TextSize))
{
    for (const Setting setting : {Setting::Volume, Setting::EffectsVolume, Setting::CuesVolume})
        m_volumes[setting] = m_settings.value(setting);
    guardInput();
    setCentralWidget(&m_stack);
    // A native menu bar creates the window, which an OpenGL view that came later would replace.
    m_renderer = askForRenderer();
    m_stack.createView(m_renderer);
    m_editor.setRenderer(m_renderer);
    Menus::build(*this);
    connectEditor();
    connect(&m_screens, &Navigator::settingsRequested, this, &MainWindow::showSettings);
    setUpScanning();
    connect(&m_screens.menus(), &MenuScreens::quitRequested, this, &MainWindow::close);
    connect(&m_settings, &Settings::changed, this, &MainWindow::followSettings);
    connect(&m_controls, &Controls::pressed, this, [this](Action action) {
        if (action == Action::FullScreen)
            toggleFullScreen();
    });
    connect(&profile.storage, &Storage::trouble, this, &MainWindow::showTrouble);
    connect(&m_stack, &ScreenStack::frameDrawn, this, &MainWindow::chooseSoundtrack);
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &MainWindow::chooseSoundtrack,
            Qt::QueuedConnection);
    setSpeechListener(this, [this](std::chrono::milliseconds duration) { m_mixer.duck(duration); });

    setMinimumSize(400, 400);
    resize(QSize(1280, 745).boundedTo(screen()->availableSize() * largestShareOfScreen));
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

void MainWindow::setUpScanning()
{
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_scanner.strip(), 1);
    followScanning();
    connect(&m_settings, &Settings::changed, this, &MainWindow::followScanning);
    connect(&m_scanner, &Scanner::wanted, this, [this] {
        m_settings.store(Setting::Scanning, int(Scanning::OneSwitch));
        switchOnAidsForScanning();
    });
}

void MainWindow::followScanning()
{
    const bool scans = m_settings.isOn(Setting::Scanning);
    statusBar()->setVisible(scans);
    // The scan could neither work nor close the system's own file dialog.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs, scans || m_alwaysUsesQtDialogs);
}

// A switch cannot be held for just long enough to walk or turn, or answer a warning in time.
void MainWindow::switchOnAidsForScanning()
{
    m_settings.store(Setting::StepMovement, 1);
    m_settings.store(Setting::RobotsWait, 1);
}

void MainWindow::followSettings()
{
    const int oldTextSize = std::exchange(m_textSize, m_settings.value(Setting::TextSize));
    if (m_textSize > oldTextSize)
        makeRoomForText();

    // A sound lets the player hear the new volume.
    for (auto& [setting, volume] : m_volumes) {
        if (volume != m_settings.value(setting))
            m_mixer.play(setting == Setting::CuesVolume ? Sound::RobotWarns : Sound::Cell);
        volume = m_settings.value(setting);
    }
}

// It is silent behind the editor and other programs, but plays on for the settings of its volume.
void MainWindow::chooseSoundtrack()
{
    const QWidget* active = QApplication::activeWindow();
    const bool isInFront = active == this || qobject_cast<const SettingsDialog*>(active);
    m_mixer.setSoundtrack(isInFront ? m_stack.soundtrack() : Soundtrack());
}

void MainWindow::makeRoomForText()
{
    if (isMaximized() || isFullScreen())
        return;
    const QSize wanted = size().expandedTo(m_appearance.roomWanted(size()));
    const QSize available = screen()->availableSize();
    resize(wanted.boundedTo(available));
    // Only the window manager knows how much of a small screen the title bar leaves.
    if (m_appearance.roomWanted(size()).height() > available.height() * largestShareOfScreen)
        setWindowState(windowState() | Qt::WindowMaximized);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_appearance.setRoom(size());
}

void MainWindow::showSettings()
{
    auto* dialog = new SettingsDialog(m_settings, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    connect(dialog, &QDialog::rejected, this,
            [this, before = saveGeometry()] { restoreGeometry(before); });
    connect(dialog, &QDialog::accepted, this, [this, scanned = m_settings.isOn(Setting::Scanning)] {
        if (!scanned && m_settings.isOn(Setting::Scanning))
            switchOnAidsForScanning();
    });
    dialog->open();
}

void MainWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::toggleSpeech()
{
    m_settings.store(Setting::Speech, int(!m_settings.isOn(Setting::Speech)));
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        menuBar()->setVisible(!isFullScreen());
    QMainWindow::changeEvent(event);
}

} // namespace raymaze
