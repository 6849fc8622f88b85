#include "app/shell/Navigator.h"

#include "app/input/Controls.h"
#include "app/play/PlayScreen.h"
#include "app/race/WatchScreen.h"
#include "app/shell/FileOpener.h"
#include "app/shell/Profile.h"
#include "app/shell/Stage.h"
#include "app/uncanny/BoardSession.h"
#include "app/uncanny/UncannyScreen.h"
#include "editor/window/Prompts.h"
#include "editor/window/Waiting.h"

#include <QMainWindow>

namespace raymaze {

Navigator::Navigator(Profile& profile, Controls& controls, Mixer& mixer, FileOpener& files,
                     RendererKind renderer, QMainWindow& window)
    : m_profile(profile)
    , m_controls(controls)
    , m_stage(std::make_unique<Stage>(profile.settings, renderer, &window))
    , m_menus(profile, *m_stage, files)
    , m_play(new PlayScreen(profile, controls, mixer))
    , m_watch(new WatchScreen(controls, mixer))
    , m_uncanny(new UncannyScreen(profile, controls, mixer))
{
    window.setCentralWidget(m_stage.get());
    m_stage->addScreen(m_play);
    m_stage->addScreen(m_watch);
    m_stage->addScreen(m_uncanny);
    connectMenus();
    connectGames(files);
    connect(&files, &FileOpener::opened, this, &Navigator::open);
}

Navigator::~Navigator()
{
    // Hiding a game sends signals.
    m_play->disconnect();
    m_watch->disconnect();
    m_uncanny->disconnect();
}

void Navigator::connectMenus()
{
    connect(&m_menus, &MenuScreens::gameChosen, this, &Navigator::showGame);
    connect(&m_menus, &MenuScreens::chosen, this, &Navigator::open);
    connect(&m_menus, &MenuScreens::codeEntered, this,
            [this](const Opening& opening) { openShared(opening); });
    connect(&m_menus, &MenuScreens::settingsRequested, this, &Navigator::settingsRequested);
    connect(&m_menus, &MenuScreens::runChosen, this, [this](const Run& run) {
        if (const auto opening = openingOf(run))
            playBack(run);
        else
            showWarning(m_stage->window(), tr("This run cannot be played."),
                        opening.error().join(u'\n'));
    });
}

void Navigator::connectGames(FileOpener& files)
{
    connect(m_play, &PlayScreen::needsFrame, m_stage.get(), &Stage::wake);
    connect(m_play, &PlayScreen::courseRequested, this,
            [this](const Course& course) { openCourse(course); });
    connect(m_play, &PlayScreen::helpRequested, &m_menus, &MenuScreens::showHelp);
    connect(m_play, &PlayScreen::settingsRequested, this, &Navigator::settingsRequested);
    connect(m_play, &PlayScreen::watchRequested, this, &Navigator::playBack);
    connect(m_play, &PlayScreen::left, this, &Navigator::leaveCourse);

    connect(m_watch, &WatchScreen::needsFrame, m_stage.get(), &Stage::wake);
    connect(m_watch, &WatchScreen::raceRequested, this, &Navigator::openShared);
    connect(m_watch, &WatchScreen::left, this, &Navigator::endWatching);

    connect(m_uncanny, &UncannyScreen::needsFrame, m_stage.get(), &Stage::wake);
    connect(m_uncanny, &UncannyScreen::helpRequested, &m_menus, &MenuScreens::showHelp);
    connect(m_uncanny, &UncannyScreen::settingsRequested, this, &Navigator::settingsRequested);
    connect(m_uncanny, &UncannyScreen::fileRequested, &files, &FileOpener::choose);
    connect(m_uncanny, &UncannyScreen::left, this, [this] {
        emit gameLeft();
        const BoardSession* board = m_uncanny->session();
        show(board && board->game().daily ? Menu::Dailies : Menu::Home);
    });
}

void Navigator::rebuild()
{
    m_menus.rebuild();
    m_play->rebuild();
    m_watch->rebuild();
    m_uncanny->rebuild();
    m_stage->currentScreen()->setFocus();
}

void Navigator::leaveCourse(const Course& course)
{
    emit gameLeft();
    if (std::holds_alternative<CustomMaze>(course.source))
        show(Menu::Home);
    else
        show(std::holds_alternative<Daily>(course.source) ? Menu::Dailies : Menu::Levels);
}

void Navigator::unloadGames()
{
    emit movedOn();
    m_stage->setSource(nullptr);
    m_watch->unload();
    m_play->unload();
    m_uncanny->unload();
    m_uncanny->setTrial(false);
}

void Navigator::setGame(Game game)
{
    m_menus.setGame(game);
    m_controls.setKeySet(game == Game::Uncanny ? KeySet::Uncanny : KeySet::Maze);
}

template <typename Screen>
void Navigator::showGameScreen(Screen& screen)
{
    m_stage->setSource(&screen);
    m_stage->showScreen(&screen);
}

void Navigator::show(Menu menu)
{
    unloadGames();
    m_menus.show(menu);
}

void Navigator::showGame(Game game)
{
    if (game == Game::Uncanny) {
        openUncanny(m_uncanny->lastRules(), false);
        return;
    }
    setGame(game);
    show(Menu::Levels);
}

void Navigator::open(const Opening& opening)
{
    if (const auto* run = std::get_if<Run>(&opening)) {
        unloadGames();
        if (!watch(*run))
            show(Menu::Home);
    } else if (const auto* course = std::get_if<Course>(&opening)) {
        openCourse(*course);
    } else {
        openUncanny(opening, false);
    }
}

void Navigator::openOnTrial(const Opening& opening)
{
    // A maze from a file stores nothing anyway.
    std::holds_alternative<Course>(opening) ? open(opening) : openUncanny(opening, true);
}

void Navigator::openCourse(const Course& course, std::shared_ptr<const Tape> rival)
{
    unloadGames();
    setGame(gameOf(course.mode));
    m_menus.dropBackdrop();
    m_play->load(course, std::move(rival));
    showGameScreen(*m_play);
}

void Navigator::openUncanny(const Opening& opening, bool isTrial)
{
    unloadGames();
    setGame(Game::Uncanny);
    m_menus.dropBackdrop();
    m_uncanny->setTrial(isTrial);
    if (const auto* game = std::get_if<UncannyGame>(&opening))
        m_uncanny->load(*game);
    else
        m_uncanny->chooseBoard(std::get<RulesChoice>(opening));
    showGameScreen(*m_uncanny);
}

void Navigator::openShared(const Opening& opening, std::shared_ptr<const Tape> rival)
{
    const auto* course = std::get_if<Course>(&opening);
    if (course && course->mode == Mode::Robots)
        m_profile.settings.store(Setting::Difficulty, int(course->difficulty));
    course ? openCourse(*course, std::move(rival)) : open(opening);
}

bool Navigator::watch(const Run& run)
{
    const auto stop = std::make_shared<std::atomic<bool>>();
    const auto tape = waitFor(m_stage->window(), tr("Playing the run through…"), [run, stop] {
        return std::make_shared<const Tape>(run, stop.get());
    });
    *stop = true;
    if (!tape)
        return false;
    m_afterWatching = m_menus.shows(Menu::RecordList) ? Menu::RecordList : Menu::Home;
    setGame(gameOf((*tape)->run().start.maze->mode));
    m_menus.dropBackdrop();
    m_watch->load(*tape);
    showGameScreen(*m_watch);
    return true;
}

void Navigator::playBack(const Run& run)
{
    if (watch(run))
        m_watch->play();
}

void Navigator::endWatching()
{
    if (m_play->session())
        showGameScreen(*m_play);
    else
        show(m_afterWatching);
    m_watch->unload();
}

} // namespace raymaze
