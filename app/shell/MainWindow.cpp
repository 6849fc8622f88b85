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
#include "app/uncanny/UncannyScreen.h"
#include "core/formats/TextFile.h"
#include "editor/document/Samples.h"
#include "editor/window/FormDialog.h"
#include "editor/wording/FileErrorWords.h"
#include "editor/wording/RulesWords.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>

namespace raymaze {

MainWindow::MainWindow(Profile& profile, RendererKind renderer)
    : m_profile(profile)
    , m_renderer(renderer)
    , m_appearance(profile.settings)
    , m_controls(this, profile.settings)
    , m_mixer(profile.settings)
    , m_editor(*this, profile.storage, renderer)
    , m_stage(new Stage(profile.settings, renderer, this))
    , m_play(new PlayScreen(profile, m_controls, m_mixer))
    , m_uncanny(new UncannyScreen(profile, m_controls, m_mixer))
{
    setCentralWidget(m_stage);
    createMenuScreens();
    m_stage->addScreen(m_play);
    m_stage->addScreen(m_uncanny);
    Menus::build(*this);
    connectGames();
    connect(&m_appearance, &Appearance::promptsChanged, this, &MainWindow::rebuild);
    connect(&m_appearance, &Appearance::restyled, &m_editor, &EditorLink::outdate);
    connect(&m_profile.storage, &Storage::trouble, this, &MainWindow::warn);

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
    m_uncanny->disconnect();
    delete m_stage;
}

template <typename Screen>
void MainWindow::replace(Screen*& screen, Screen* successor)
{
    const std::unique_ptr<Screen> old(std::exchange(screen, successor));
    m_stage->addScreen(successor);
    if (old && m_beforeHelp == old.get())
        m_beforeHelp = successor;
    if (old && m_stage->currentScreen() == old.get())
        m_stage->showScreen(successor);
}

void MainWindow::rebuild()
{
    Menus::build(*this);
    createMenuScreens();
    m_levels->setMode(mazeModeOf(m_game).value_or(Mode::Explore));
    m_help->setGame(m_game, m_profile.settings.bindings());
    m_play->rebuild();
    m_uncanny->rebuild();
    m_stage->currentScreen()->setFocus();
}

void MainWindow::createMenuScreens()
{
    replace(m_home, new HomeScreen);
    replace(m_levels, new LevelPicker(m_profile));
    replace(m_help, new HelpScreen);

    connect(m_home, &HomeScreen::gameChosen, this, &MainWindow::showGame);
    connect(m_home, &HomeScreen::editorRequested, this, [this] { m_editor.show(); });
    m_home->openMenu().addAction(tr("A File…"), this, &MainWindow::chooseFile);
    m_home->openMenu().addSeparator();
    offerSamples(m_home->openMenu());
    connect(m_home, &HomeScreen::settingsRequested, this, &MainWindow::showSettings);
    connect(m_home, &HomeScreen::quitRequested, this, &MainWindow::close);

    connect(m_levels, &LevelPicker::courseChosen, this,
            [this](const Course& course) { open(course); });
    connect(m_levels, &LevelPicker::helpRequested, this, &MainWindow::showHelp);
    connect(m_levels, &LevelPicker::backRequested, this, &MainWindow::showHome);
    connect(m_help, &HelpScreen::backRequested, this,
            [this] { m_stage->showScreen(m_beforeHelp); });
}

void MainWindow::connectGames()
{
    connect(m_play, &PlayScreen::needsFrame, m_stage, &Stage::wake);
    connect(m_play, &PlayScreen::courseRequested, this,
            [this](const Course& course) { open(course); });
    connect(m_play, &PlayScreen::helpRequested, this, &MainWindow::showHelp);
    connect(m_play, &PlayScreen::settingsRequested, this, &MainWindow::showSettings);
    connect(m_play, &PlayScreen::left, this, [this](const Course& course) {
        leaveTo(std::holds_alternative<CustomMaze>(course.source)
                    ? std::nullopt
                    : std::optional(gameOf(course.mode)));
    });

    connect(m_uncanny, &UncannyScreen::needsFrame, m_stage, &Stage::wake);
    connect(m_uncanny, &UncannyScreen::helpRequested, this, &MainWindow::showHelp);
    connect(m_uncanny, &UncannyScreen::settingsRequested, this, &MainWindow::showSettings);
    connect(m_uncanny, &UncannyScreen::fileRequested, this, &MainWindow::chooseFile);
    connect(m_uncanny, &UncannyScreen::left, this, [this] { leaveTo({}); });
    connect(&m_editor, &EditorLink::trialRequested, this,
            [this](const Opening& opening) { open(opening, true); });

    connect(&m_controls, &Controls::pressed, this, [this](Action action) {
        if (action == Action::FullScreen)
            toggleFullScreen();
    });
}

void MainWindow::leaveGames(Game next)
{
    m_game = next;
    m_editor.forgetTrial();
    m_uncanny->setTrial(false);
    m_controls.setKeySet(next == Game::Uncanny ? KeySet::Uncanny : KeySet::Maze);
    m_stage->setSource(nullptr);
    m_play->unload();
    m_uncanny->unload();
}

void MainWindow::leaveTo(std::optional<Game> menu)
{
    m_editor.endTrial();
    menu ? showGame(*menu) : showHome();
}

void MainWindow::offerSamples(QMenu& menu)
{
    for (const Sample& sample : samples())
        menu.addAction(sample.title, this, [this, path = sample.path] { openFile(path); });
}

void MainWindow::showMenuScreen(QWidget* screen)
{
    if (!m_backdrop)
        m_backdrop = std::make_unique<Backdrop>(m_profile.settings, *this);
    m_stage->setSource(m_backdrop.get());
    m_stage->showScreen(screen);
}

void MainWindow::showHome()
{
    leaveGames(m_game);
    showMenuScreen(m_home);
}

void MainWindow::showGame(Game game)
{
    leaveGames(game);
    m_profile.records.synchronise();
    if (const auto mode = mazeModeOf(game)) {
        m_levels->setMode(*mode);
        showMenuScreen(m_levels);
    } else {
        m_backdrop.reset();
        m_uncanny->chooseBoard();
        showGameScreen(*m_uncanny);
    }
}

template <typename Screen>
void MainWindow::showGameScreen(Screen& screen)
{
    m_stage->setSource(&screen);
    m_stage->showScreen(&screen);
}

void MainWindow::open(const Opening& opening, bool isTrial)
{
    // First, so that two sets of textures are never in memory together.
    m_stage->setSource(nullptr);
    m_backdrop.reset();
    if (const auto* course = std::get_if<Course>(&opening)) {
        leaveGames(gameOf(course->mode));
        m_play->load(*course);
        showGameScreen(*m_play);
        return;
    }
    leaveGames(Game::Uncanny);
    m_uncanny->setTrial(isTrial);
    if (const auto* game = std::get_if<UncannyGame>(&opening))
        m_uncanny->load(*game);
    else
        m_uncanny->chooseBoard(std::get<RulesChoice>(opening));
    showGameScreen(*m_uncanny);
}

void MainWindow::chooseFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open"), {},
                                     tr("Mazes, boards and rulesets (*.raymaze *.uncanny "
                                        "*.ruleseed *.json *.txt *.csv);;All files (*)"));
    if (!path.isEmpty())
        openFile(path);
}

void MainWindow::openFile(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const Loaded<AnyFile> file = readTextFile(path).then(parseAnyFile);
    if (!file)
        warn(tr("This file could not be opened."), FileErrorWords::describe(name, file.error()));
    else if (const auto opening = Openings::of(*file))
        open(*opening);
    else
        warn(tr("%1 cannot be played.").arg(name), opening.error().join(u'\n'));
}

void MainWindow::showHelp()
{
    if (m_stage->currentScreen() != m_help)
        m_beforeHelp = m_stage->currentScreen();
    m_help->setGame(m_game, m_profile.settings.bindings());
    m_stage->showScreen(m_help);
}

void MainWindow::showSettings()
{
    auto* dialog = new SettingsDialog(m_profile.settings, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_appearance, &Appearance::restyled, dialog, &SettingsDialog::rebuild);
    connect(&m_profile.settings, &Settings::changed, dialog,
            [this, volume = m_profile.settings.value(Setting::Volume)]() mutable {
                if (const int now = m_profile.settings.value(Setting::Volume);
                    std::exchange(volume, now) != now)
                    m_mixer.play(Sound::Cell);
            });
    dialog->open();
}

void MainWindow::showAbout()
{
    const QString renderer = m_renderer == RendererKind::Gl ? tr("OpenGL") : tr("CPU");
    const QStringList paragraphs{tr("Maze games and a puzzle, with every picture drawn by code. "
                                    "Free software under the MIT licence."),
                                 RulesWords::credit(),
                                 tr("Built with Qt %1. Renderer in use: %2.")
                                     .arg(QString::fromLatin1(qVersion()), renderer)};
    QMessageBox::about(this, tr("About Raymaze"),
                       "<h3>Raymaze " RAYMAZE_VERSION "</h3><p>" + paragraphs.join("<p>"));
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
    showWarning(this, text + "\n\n" + details);
}

} // namespace raymaze
