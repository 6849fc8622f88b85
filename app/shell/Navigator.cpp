#include "app/shell/Navigator.h"

#include "app/games/Games.h"
#include "app/input/Controls.h"
#include "app/packs/PackScreen.h"
#include "app/play/PlayScreen.h"
#include "app/profile/Profile.h"
#include "app/race/WatchScreen.h"
#include "app/shell/FileOpener.h"
#include "app/shell/ScreenStack.h"
#include "app/uncanny/BoardSession.h"
#include "app/uncanny/UncannyScreen.h"
#include "core/base/Background.h"
#include "render/widgets/ProgressDialog.h"
#include "render/widgets/Prompts.h"

#include <QtConcurrentRun>

namespace raymaze {

Navigator::Navigator(Profile& profile, Controls& controls, Mixer& mixer, FileOpener& files,
                     ScreenStack& stack)
    : m_profile(profile)
    , m_controls(controls)
    , m_stack(stack)
    , m_menus(profile, stack, files)
    , m_play(new PlayScreen(profile, controls, mixer, createMazeGame))
    , m_watch(new WatchScreen(controls, mixer))
    , m_uncanny(new UncannyScreen(profile, controls, mixer))
    , m_pack(new PackScreen(profile))
{
    m_stack.addScreen(m_play);
    m_stack.addScreen(m_watch);
    m_stack.addScreen(m_uncanny);
    m_stack.addScreen(m_pack);
    connectMenus();
    connectGames(files);
    connectPacks(files);
    connect(&files, &FileOpener::opened, this, &Navigator::open);
}

void Navigator::connectMenus()
{
    connect(&m_menus, &MenuScreens::gameChosen, this, &Navigator::showGame);
    connect(&m_menus, &MenuScreens::chosen, this, &Navigator::open);
    connect(&m_menus, &MenuScreens::codeEntered, this,
            [this](const OpenRequest& request) { openShared(request); });
    connect(&m_menus, &MenuScreens::settingsRequested, this, &Navigator::settingsRequested);
    connect(&m_menus, &MenuScreens::runChosen, this, [this](const Run& run) {
        if (const auto request = requestToOpen(run))
            playBack(run);
        else
            showWarning(m_stack.window(), tr("This run cannot be played."),
                        request.error().join(u'\n'));
    });
}

void Navigator::connectGames(FileOpener& files)
{
    // Through this object, which is gone before the stack begins to destroy its screens.
    const auto wake = [this] { m_stack.wake(); };
    connect(m_play, &PlayScreen::needsFrame, this, wake);
    connect(m_play, &PlayScreen::courseRequested, this,
            [this](const Course& course) { openCourse(course); });
    connect(m_play, &PlayScreen::helpRequested, &m_menus, &MenuScreens::showHelp);
    connect(m_play, &PlayScreen::settingsRequested, this, &Navigator::settingsRequested);
    connect(m_play, &PlayScreen::watchRequested, this, &Navigator::playBack);
    connect(m_play, &PlayScreen::left, this, &Navigator::leaveCourse);

    connect(m_watch, &WatchScreen::needsFrame, this, wake);
    connect(m_watch, &WatchScreen::raceRequested, this, &Navigator::openShared);
    connect(m_watch, &WatchScreen::left, this, &Navigator::endWatching);

    connect(m_uncanny, &UncannyScreen::needsFrame, this, wake);
    connect(m_uncanny, &UncannyScreen::helpRequested, &m_menus, &MenuScreens::showHelp);
    connect(m_uncanny, &UncannyScreen::settingsRequested, this, &Navigator::settingsRequested);
    connect(m_uncanny, &UncannyScreen::fileRequested, &files, &FileOpener::choose);
    connect(m_uncanny, &UncannyScreen::left, this, [this] {
        if (const auto& place = m_uncanny->packPlace()) {
            leaveItem(place->index);
            return;
        }
        emit gameLeft();
        const BoardSession* board = m_uncanny->session();
        show(board && board->game().daily ? Menu::Dailies : Menu::Home);
    });
}

void Navigator::connectPacks(FileOpener& files)
{
    connect(m_pack, &PackScreen::itemChosen, this, &Navigator::openItem);
    connect(m_pack, &PackScreen::left, this, [this] {
        if (const std::optional<Game> game = m_pack->pack()->offeredBy())
            showGame(*game);
        else
            show(Menu::Packs);
    });
    connect(m_uncanny, &UncannyScreen::packRequested, this, &Navigator::open);
    connect(m_uncanny, &UncannyScreen::pasted, &files,
            [&files](const QString& text) { files.openPasted(text.toUtf8()); });
    connect(m_pack, &PackScreen::playtestLeft, this, [this] { leaveItem(0); });
    connect(m_play, &PlayScreen::nextItemRequested, this,
            [this] { openItemAfter(m_play->packPlace().value().index); });
    connect(m_uncanny, &UncannyScreen::nextItemRequested, this,
            [this] { openItemAfter(m_uncanny->packPlace().value().index); });
}

void Navigator::leaveCourse(const Course& course)
{
    if (const auto& place = m_play->packPlace()) {
        leaveItem(place->index);
        return;
    }
    emit gameLeft();
    if (std::holds_alternative<CustomMaze>(course.source))
        show(Menu::Home);
    else
        show(std::holds_alternative<Daily>(course.source) ? Menu::Dailies : Menu::Levels);
}

void Navigator::leaveGames()
{
    emit movedOn();
    unloadGames();
}

void Navigator::unloadGames()
{
    m_watch->unload();
    m_play->unload();
    m_uncanny->unload();
    m_uncanny->setPlaytest(false);
    m_uncanny->setPackPlace({});
}

void Navigator::setGame(Game game)
{
    m_menus.setGame(game);
    m_controls.setKeySet(game == Game::Uncanny ? KeySet::Uncanny : KeySet::Maze);
}

void Navigator::show(Menu menu)
{
    leaveGames();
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

void Navigator::open(const OpenRequest& request)
{
    if (const auto* run = std::get_if<Run>(&request)) {
        // Before anything is put away, so that Cancel leaves the player where they were.
        if (const auto replay = playThroughWithProgress(*run)) {
            leaveGames();
            watch(replay);
        }
    } else if (const auto* course = std::get_if<Course>(&request)) {
        openCourse(*course);
    } else if (const auto* pack = std::get_if<PackRequest>(&request)) {
        openPack(*pack, false);
    } else {
        openUncanny(request, false);
    }
}

void Navigator::openPlaytest(const OpenRequest& request)
{
    if (const auto* course = std::get_if<Course>(&request))
        openCourse({course->mode, CustomMaze{mazeOf(*course)}});
    else if (const auto* pack = std::get_if<PackRequest>(&request))
        openPack(*pack, true);
    else
        openUncanny(request, true);
}

void Navigator::openCourse(const Course& course, std::shared_ptr<const Replay> rival)
{
    leaveGames();
    loadCourse(course, std::move(rival), {});
}

void Navigator::openUncanny(const OpenRequest& request, bool isPlaytest)
{
    leaveGames();
    loadUncanny(request, isPlaytest, {});
}

void Navigator::loadCourse(const Course& course, std::shared_ptr<const Replay> rival,
                           std::optional<PackPlace> place)
{
    setGame(gameOf(course.mode));
    m_stack.clearView();
    m_play->load(course, std::move(rival), std::move(place));
    m_stack.showGame(m_play);
}

void Navigator::loadUncanny(const OpenRequest& request, bool isPlaytest,
                            std::optional<PackPlace> place)
{
    setGame(Game::Uncanny);
    m_stack.clearView();
    m_uncanny->setPlaytest(isPlaytest);
    m_uncanny->setPackPlace(std::move(place));
    if (const auto* game = std::get_if<UncannyGame>(&request))
        m_uncanny->load(*game);
    else
        m_uncanny->chooseBoard(std::get<RulesChoice>(request));
    m_stack.showGame(m_uncanny);
}

void Navigator::openPack(const PackRequest& request, bool isPlaytest)
{
    if (!m_pack->load(request, isPlaytest))
        return;
    leaveGames();
    if (request.firstItem && m_pack->pack()->reportOf(*request.firstItem).isPlayable()) {
        openItem(*request.firstItem);
    } else {
        m_pack->showItems();
        m_stack.showMenu(m_pack);
    }
}

void Navigator::openItem(int index)
{
    unloadGames();
    const PlayedPack& pack = *m_pack->pack();
    const OpenRequest request = pack.requestFor(index);
    if (const auto* course = std::get_if<Course>(&request))
        loadCourse(*course, nullptr, pack.placeOf(index));
    else
        loadUncanny(request, pack.isPlaytest(), pack.placeOf(index));
}

void Navigator::openItemAfter(int index)
{
    if (const std::optional<int> next = m_pack->pack()->itemAfter(index)) {
        openItem(*next);
        return;
    }
    unloadGames();
    m_pack->showEnding();
    m_stack.showMenu(m_pack);
}

void Navigator::leaveItem(int index)
{
    emit gameLeft();
    if (m_pack->pack()->isPlaytest()) {
        show(Menu::Home);
        return;
    }
    leaveGames();
    m_pack->showItems(index);
    m_stack.showMenu(m_pack);
}

void Navigator::openShared(const OpenRequest& request, std::shared_ptr<const Replay> rival)
{
    const auto* course = std::get_if<Course>(&request);
    if (course && specOf(course->mode).hasDifficulty)
        m_profile.settings.store(Setting::Difficulty, int(course->difficulty));
    if (course)
        openCourse(*course, std::move(rival));
    else
        open(request);
}

std::shared_ptr<const Replay> Navigator::playThroughWithProgress(const Run& run)
{
    const auto work = QtConcurrent::run(
        backgroundPool(), [run](QPromise<std::shared_ptr<const Replay>>& promise) {
            promise.addResult(std::make_shared<const Replay>(run, reportTo(promise)));
        });
    if (!waitWithProgress(m_stack.window(), tr("Playing the run through…"), QFuture<void>(work)))
        return nullptr;
    return work.result();
}

void Navigator::watch(const std::shared_ptr<const Replay>& replay)
{
    m_afterWatching = m_menus.shows(Menu::RecordList) ? Menu::RecordList : Menu::Home;
    setGame(gameOf(replay->run().start.maze->mode));
    m_stack.clearView();
    m_watch->load(replay);
    m_stack.showGame(m_watch);
}

void Navigator::playBack(const Run& run)
{
    if (const auto replay = playThroughWithProgress(run)) {
        watch(replay);
        m_watch->play();
    }
}

void Navigator::endWatching()
{
    if (m_play->session())
        m_stack.showGame(m_play);
    else
        show(m_afterWatching);
    m_watch->unload();
}

} // namespace raymaze
