#include "app/shell/MainWindow.h"

#include "app/play/PlayScreen.h"
#include "app/race/CodePanel.h"
#include "app/race/WatchScreen.h"
#include "app/records/RecordsScreen.h"
#include "app/screens/Backdrop.h"
#include "app/screens/HelpScreen.h"
#include "app/screens/HomeScreen.h"
#include "app/screens/LevelPicker.h"
#include "app/settings/SettingsDialog.h"
#include "app/shell/Menus.h"
#include "app/shell/Profile.h"
#include "app/shell/Stage.h"
#include "app/uncanny/NewGames.h"
#include "app/uncanny/UncannyScreen.h"
#include "core/formats/TextFile.h"
#include "editor/document/Samples.h"
#include "editor/window/Prompts.h"
#include "editor/window/Waiting.h"
#include "editor/wording/FileErrorWords.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMenuBar>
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
    , m_watch(new WatchScreen(m_controls, m_mixer))
    , m_uncanny(new UncannyScreen(profile, m_controls, m_mixer))
{
    setCentralWidget(m_stage);
    createMenuScreens();
    m_stage->addScreen(m_play);
    m_stage->addScreen(m_watch);
    m_stage->addScreen(m_uncanny);
    Menus::build(*this);
    connectGames();
    connect(&m_appearance, &Appearance::promptsChanged, this, &MainWindow::rebuild);
    connect(&m_appearance, &Appearance::restyled, &m_editor, &EditorLink::outdate);
    connect(&m_profile.storage, &Storage::trouble, this, &MainWindow::warn);

    const auto fitText = [this] {
        setMinimumSize(std::min(look::scaled(400), screen()->availableSize().width()), 400);
    };
    connect(&m_appearance, &Appearance::restyled, this, fitText);
    fitText();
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
    m_watch->disconnect();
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
    m_watch->rebuild();
    m_uncanny->rebuild();
    m_records->setGame(m_game);
    m_stage->currentScreen()->setFocus();
}

void MainWindow::createMenuScreens()
{
    replace(m_home, new HomeScreen);
    replace(m_levels, new LevelPicker(m_profile));
    replace(m_help, new HelpScreen);
    replace(m_code, new CodePanel);
    replace(m_records, new RecordsScreen(m_profile));
    connect(m_home, &HomeScreen::dailyChosen, this,
            [this](Game game) { openDaily(game, {QDateTime::currentDateTimeUtc().date()}); });
    connect(m_home, &HomeScreen::codeRequested, this, [this] {
        m_code->clear();
        showMenuScreen(m_code);
    });
    connect(m_home, &HomeScreen::codePasted, this, [this] {
        showMenuScreen(m_code);
        m_code->paste();
    });
    connect(m_home, &HomeScreen::recordsRequested, this, &MainWindow::showRecords);
    connect(m_code, &CodePanel::chosen, this,
            [this](const Opening& opening) { openShared(opening); });
    connect(m_code, &CodePanel::filePasted, this, [this](const QString& text) {
        openText(tr("The pasted text"), decodeText(text.toUtf8()));
    });
    connect(m_code, &Panel::backRequested, this, &MainWindow::showHome);
    connect(m_records, &Panel::backRequested, this, &MainWindow::showHome);
    connect(m_records, &RecordsScreen::runChosen, this, [this](const Run& run) {
        if (const auto opening = Openings::of(run); !opening)
            warn(tr("This run cannot be played."), opening.error().join(u'\n'));
        else if (watch(run))
            m_watch->play();
    });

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
        leaveTo(std::holds_alternative<CustomMaze>(course.source) ||
                        std::holds_alternative<Daily>(course.source)
                    ? std::nullopt
                    : std::optional(gameOf(course.mode)));
    });

    connect(m_play, &PlayScreen::watchRequested, this, [this](const Run& run) {
        if (watch(run))
            m_watch->play();
    });
    connect(m_watch, &WatchScreen::needsFrame, m_stage, &Stage::wake);
    connect(m_watch, &WatchScreen::raceRequested, this, &MainWindow::openShared);
    connect(m_watch, &WatchScreen::left, this, &MainWindow::endWatching);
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
    m_watch->unload();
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
    if (const auto* run = std::get_if<Run>(&opening)) {
        leaveGames(gameOf(run->start.maze->mode));
        m_stage->showScreen(m_home);
        if (!watch(*run))
            showHome();
        return;
    }
    if (const auto* course = std::get_if<Course>(&opening)) {
        openCourse(*course);
        return;
    }
    leaveGames(Game::Uncanny);
    m_backdrop.reset();
    m_uncanny->setTrial(isTrial);
    if (const auto* game = std::get_if<UncannyGame>(&opening))
        m_uncanny->load(*game);
    else
        m_uncanny->chooseBoard(std::get<RulesChoice>(opening));
    showGameScreen(*m_uncanny);
}

void MainWindow::openCourse(const Course& course, std::shared_ptr<const Tape> rival)
{
    leaveGames(gameOf(course.mode));
    // First, so that two sets of textures are never in memory together.
    m_backdrop.reset();
    m_play->load(course, std::move(rival));
    showGameScreen(*m_play);
}

void MainWindow::openShared(const Opening& opening, std::shared_ptr<const Tape> rival)
{
    const auto* course = std::get_if<Course>(&opening);
    if (course && course->mode == Mode::Robots)
        m_profile.settings.store(Setting::Difficulty, int(course->difficulty));
    course ? openCourse(*course, std::move(rival)) : open(opening);
}

void MainWindow::openDaily(Game game, Daily daily)
{
    const auto& unfinished = m_profile.unfinishedBoard.game();
    if (const auto mode = mazeModeOf(game))
        open(Course{*mode, daily});
    else
        open(unfinished && unfinished->daily == daily
                 ? *unfinished
                 : dailyGame(daily, daily.date.toJulianDay() >
                                        m_profile.settings.value(Setting::LastDailyBoard)));
}

bool MainWindow::watch(const Run& run)
{
    const auto stop = std::make_shared<std::atomic<bool>>();
    const auto tape = waitFor(this, tr("Playing the run through…"), [run, stop] {
        return std::make_shared<const Tape>(run, stop.get());
    });
    *stop = true;
    if (!tape)
        return false;
    m_watchesRecord = m_stage->currentScreen() == m_records;
    m_game = gameOf((*tape)->run().start.maze->mode);
    m_controls.setKeySet(KeySet::Maze);
    m_stage->setSource(nullptr);
    m_backdrop.reset();
    m_watch->load(*tape);
    showGameScreen(*m_watch);
    return true;
}

void MainWindow::endWatching()
{
    if (m_play->session())
        showGameScreen(*m_play);
    else
        m_watchesRecord ? showRecords() : showHome();
    m_watch->unload();
}

void MainWindow::showRecords()
{
    leaveGames(m_game);
    m_records->setGame(m_game);
    showMenuScreen(m_records);
}

void MainWindow::chooseFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open"), {},
                                     tr("Mazes, boards, rulesets and runs (*.raymaze *.uncanny "
                                        "*.ruleseed *.rayrun *.json *.txt *.csv);;All files (*)"));
    if (!path.isEmpty())
        openFile(path);
}

void MainWindow::openFile(const QString& path)
{
    openText(QFileInfo(path).fileName(), readTextFile(path));
}

void MainWindow::openText(const QString& name, const Loaded<QString>& text)
{
    const Loaded<AnyFile> file = text.then(parseAnyFile);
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
