#include "app/shell/MainWindow.h"

#include "app/play/PlayScreen.h"
#include "app/screens/Backdrop.h"
#include "app/screens/HelpScreen.h"
#include "app/screens/HomeScreen.h"
#include "app/screens/LevelPicker.h"
#include "app/settings/SettingsDialog.h"
#include "app/shell/Menus.h"
#include "app/shell/Profile.h"
#include "app/shell/Stage.h"
#include "core/formats/MazeFile.h"
#include "core/formats/TextFile.h"
#include "editor/wording/FileErrorWords.h"
#include "editor/wording/ProblemWords.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>

namespace raymaze {

MainWindow::MainWindow(Profile& profile, RendererKind renderer)
    : m_profile(profile)
    , m_renderer(renderer)
    , m_keyboard(this)
    , m_stage(new Stage(profile.settings, renderer, this))
    , m_home(new HomeScreen)
    , m_levels(new LevelPicker(profile))
    , m_help(new HelpScreen)
    , m_play(new PlayScreen(profile, m_keyboard))
{
    setCentralWidget(m_stage);
    for (QWidget* screen : std::initializer_list<QWidget*>{m_home, m_levels, m_help, m_play})
        m_stage->addScreen(screen);
    Menus::build(*this);
    connectScreens();

    setMinimumSize(400, 400);
    resize(QSize(1280, 745).boundedTo(screen()->availableSize() * 0.94));
    // Not at once: a game named on the command line would only throw the backdrop away again.
    QTimer::singleShot(0, this, [this] {
        if (m_stage->currentScreen() == m_home)
            showHome();
    });
}

MainWindow::~MainWindow()
{
    // Before the members go: the screens use them, and hiding a game sends signals.
    m_play->disconnect();
    delete m_stage;
}

void MainWindow::connectScreens()
{
    connect(m_home, &HomeScreen::gameChosen, this, &MainWindow::showLevels);
    connect(m_home, &HomeScreen::openRequested, this, &MainWindow::chooseFile);
    connect(m_home, &HomeScreen::settingsRequested, this, &MainWindow::showSettings);
    connect(m_home, &HomeScreen::quitRequested, this, &MainWindow::close);

    connect(m_levels, &LevelPicker::courseChosen, this, &MainWindow::play);
    connect(m_levels, &LevelPicker::helpRequested, this, &MainWindow::showHelp);
    connect(m_levels, &LevelPicker::backRequested, this, &MainWindow::showHome);
    connect(m_help, &HelpScreen::backRequested, this,
            [this] { m_stage->showScreen(m_beforeHelp); });

    connect(m_play, &PlayScreen::needsFrame, m_stage, &Stage::wake);
    connect(m_play, &PlayScreen::helpRequested, this, &MainWindow::showHelp);
    connect(m_play, &PlayScreen::settingsRequested, this, &MainWindow::showSettings);
    connect(m_play, &PlayScreen::left, this, [this](const Course& course) {
        std::holds_alternative<CustomMaze>(course.source) ? showHome() : showLevels(course.mode);
    });

    connect(&m_keyboard, &Keyboard::pressed, this, [this](Action action) {
        if (action == Action::FullScreen)
            toggleFullScreen();
    });
    connect(&m_profile.storage, &Storage::trouble, this, &MainWindow::warn);
}

void MainWindow::showMenuScreen(QWidget* screen)
{
    m_stage->showScreen(screen);
    m_stage->setSource(nullptr);
    m_play->unload();
    if (!m_backdrop)
        m_backdrop = std::make_unique<Backdrop>(m_profile.settings, *this);
    m_stage->setSource(m_backdrop.get());
}

void MainWindow::showHome()
{
    showMenuScreen(m_home);
}

void MainWindow::showLevels(Mode mode)
{
    m_profile.records.reload();
    m_levels->setMode(mode);
    showMenuScreen(m_levels);
}

void MainWindow::play(const Course& course)
{
    m_stage->setSource(nullptr);
    m_backdrop.reset();
    m_play->load(course);
    m_stage->setSource(m_play);
    m_stage->showScreen(m_play);
}

void MainWindow::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open a maze"), {}, tr("Mazes (*.raymaze *.json *.txt);;All files (*)"));
    if (!path.isEmpty())
        openFile(path);
}

void MainWindow::openFile(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    Loaded<Maze> maze = readTextFile(path).then(parseMaze);
    if (!maze)
        warn(tr("This file could not be opened."), FileErrorWords::describe(name, maze.error()));
    else if (const QStringList reasons = ProblemWords::reasonsAgainstPlaying(*maze);
             !reasons.isEmpty())
        warn(tr("%1 cannot be played.").arg(name), reasons.join(u'\n'));
    else
        play(customCourse(std::move(*maze)));
}

Mode MainWindow::currentMode() const
{
    return m_play->session() ? m_play->session()->course().mode : m_levels->mode();
}

void MainWindow::showHelp(Mode mode)
{
    if (m_stage->currentScreen() != m_help)
        m_beforeHelp = m_stage->currentScreen();
    m_help->setMode(mode);
    m_stage->showScreen(m_help);
}

void MainWindow::showSettings()
{
    auto* dialog = new SettingsDialog(m_profile.settings, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::showAbout()
{
    const QString renderer = m_renderer == RendererKind::Gl ? tr("OpenGL") : tr("CPU");
    QMessageBox::about(
        this, tr("About Raymaze"),
        tr("<h3>Raymaze %1</h3><p>First-person maze games, with every picture drawn by code.</p>"
           "<p>Free software under the MIT licence.<br>Built with Qt %2. Renderer in use: %3.</p>")
            .arg(QStringLiteral(RAYMAZE_VERSION), QString::fromLatin1(qVersion()), renderer));
}

void MainWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        menuBar()->setVisible(!isFullScreen());
    if (event->type() == QEvent::ActivationChange)
        m_stage->wake();
    QMainWindow::changeEvent(event);
}

void MainWindow::warn(const QString& text, const QString& details)
{
    // All in the main text: the informative text would guess at markup in a file's name.
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Raymaze"), {}, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setText(text + "\n\n" + details);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace raymaze
