#include "app/shell/Navigator.h"

#include "app/devices/input/Controls.h"
#include "app/games/Games.h"
#include "app/games/maze/PlayScreen.h"
#include "app/games/uncanny/UncannyScreen.h"
#include "app/games/watch/WatchScreen.h"
#include "app/menus/packs/PackScreen.h"
#include "app/profile/progress/Profile.h"
#include "app/shell/FileOpener.h"
#include "app/shell/ScreenStack.h"
#include "core/base/Overloaded.h"
#include "core/course/ShareCode.h"
#include "core/wording/ProblemWords.h"
#include "render/widgets/Prompts.h"

namespace raymaze {

namespace {

/// Returns the menu that offers such a game, to which Leave returns.
Destination menuOffering(const OpenRequest& request)
{
    if (const auto* course = std::get_if<Course>(&request)) {
        if (std::holds_alternative<Daily>(course->source))
            return Menu::Dailies;
        if (std::holds_alternative<CustomMaze>(course->source))
            return Menu::Home;
        return gameOf(course->mode);
    }
    if (const auto* board = std::get_if<UncannyGame>(&request))
        return board->daily ? Destination(Menu::Dailies) : Game::Uncanny;
    if (const auto* pack = std::get_if<PackRequest>(&request))
        return pack->offeredBy ? Destination(*pack->offeredBy) : Menu::Packs;
    return Menu::Home;
}

} // namespace

Navigator::Navigator(Profile& profile, Controls& controls, Mixer& mixer, FileOpener& files,
                     ScreenStack& stack)
    : m_profile(profile)
    , m_controls(controls)
    , m_stack(stack)
    , m_menus(profile, stack, files)
    , m_packLoader(profile, *stack.window())
    , m_play(new PlayScreen(profile.settings, controls, mixer, createMazeGame))
    , m_watch(new WatchScreen(controls, mixer))
    , m_uncanny(new UncannyScreen(profile, controls, mixer))
    , m_pack(new PackScreen)
{
    for (GameScreen* screen : std::initializer_list<GameScreen*>{m_play, m_watch, m_uncanny}) {
        m_stack.addScreen(screen);
        // A screen asks for a frame while the stack destroys it. This object is gone by then, so
        // connecting through it keeps that call from reaching the stack.
        connect(screen, &GameScreen::needsFrame, this, [this] { m_stack.wake(); });
        connect(screen, &GameScreen::helpRequested, &m_menus, &MenuScreens::showHelp);
        connect(screen, &GameScreen::settingsRequested, this, &Navigator::settingsRequested);
        connect(screen, &GameScreen::destinationChosen, this, &Navigator::go);
    }
    m_stack.addScreen(m_pack);
    connect(m_pack, &PackScreen::destinationChosen, this, &Navigator::go);
    connect(m_pack, &PackScreen::offerChosen, this,
            [this](const OpenRequest& request) { open(request); });
    connectMenus();
    connectGames(files);
    connect(&files, &FileOpener::opened, this,
            [this](const OpenRequest& request, const std::optional<ImportSource>& imported) {
                open(atChosenDifficulty(request), imported);
            });
}

void Navigator::connectMenus()
{
    connect(&m_menus, &MenuScreens::gameChosen, this, &Navigator::showGame);
    connect(&m_menus, &MenuScreens::chosen, this,
            [this](const OpenRequest& request) { open(request); });
    connect(&m_menus, &MenuScreens::settingsRequested, this, &Navigator::settingsRequested);
    connect(&m_menus, &MenuScreens::runChosen, this, [this](const Run& run) {
        if (confirmPlayable(run.start, tr("This run cannot be played.")) &&
            watch(run, courseOf(run), PlayContext::ofPlayer(m_profile, Menu::RecordList)))
            m_watch->play();
    });
}

void Navigator::connectGames(FileOpener& files)
{
    connect(m_play, &PlayScreen::courseRequested, this,
            [this](const Course& course) { openMaze(course, PlayContext(m_play->context())); });
    connect(m_play, &PlayScreen::lockRequested, this,
            [this](const UncannyGame& board, const PlayContext& context) {
                makeWayFor(m_play, Game::Uncanny);
                m_uncanny->open(board, context);
                m_stack.showGame(m_uncanny);
            });
    connect(m_play, &PlayScreen::watchRequested, this, [this] {
        const Session& session = *m_play->session();
        if (watch(Run(session.run()), Course(session.course()), PlayContext(m_play->context())))
            m_watch->play();
    });

    connect(m_watch, &WatchScreen::raceRequested, this,
            [this](const Course& course, const Run& rival) {
                openMaze(course, PlayContext(m_watch->context()), std::make_shared<Run>(rival));
            });
    connect(m_watch, &WatchScreen::closed, this, &Navigator::endWatching);

    connect(m_uncanny, &UncannyScreen::offerChosen, this,
            [this](const OpenRequest& request) { open(request); });
    connect(m_uncanny, &UncannyScreen::fileRequested, &files, &FileOpener::choose);
    connect(m_uncanny, &UncannyScreen::pasted, &files,
            [&files](const QString& text) { files.openPasted(text.toUtf8()); });
}

void Navigator::unloadGames(const GameScreen* except)
{
    // A lock's board goes first, because it is saved with its maze.
    m_uncanny->unload();
    if (except != m_play)
        m_play->unload();
    m_watch->unload();
    m_pack->unload();
}

void Navigator::setGame(Game game)
{
    m_menus.setGame(game);
    m_controls.setKeySet(game == Game::Uncanny ? KeySet::Uncanny : KeySet::Maze);
}

void Navigator::makeWayFor(const GameScreen* screen, Game game)
{
    unloadGames(screen);
    setGame(game);
    m_stack.clearView();
}

void Navigator::go(const Destination& destination)
{
    std::visit(Overloaded{[this](Menu menu) { show(menu); }, [this](Game game) { showGame(game); },
                          [this](const PackDestination& page) { goInPack(page); },
                          [this](const ImportSource& source) { emit adjustmentRequested(source); },
                          [this](BackToMaze) { returnToMaze(); },
                          [this](BackToEditor) {
                              emit editorVisitEnded();
                              show(Menu::Home);
                          }},
               destination);
}

void Navigator::show(Menu menu)
{
    emit movedOn();
    unloadGames();
    m_menus.show(menu);
}

void Navigator::showGame(Game game)
{
    if (game == Game::Uncanny) {
        open(m_uncanny->lastRules());
        return;
    }
    setGame(game);
    show(Menu::Levels);
}

OpenRequest Navigator::atChosenDifficulty(OpenRequest request) const
{
    if (auto* course = std::get_if<Course>(&request))
        course->difficulty = m_profile.settings.difficulty();
    return request;
}

void Navigator::open(const OpenRequest& request, const std::optional<ImportSource>& imported)
{
    emit movedOn();
    m_profile.refresh();
    PlayContext context = PlayContext::ofPlayer(m_profile, menuOffering(request));
    context.imported = imported;
    openIn(request, context);
}

void Navigator::openIn(const OpenRequest& request, const PlayContext& context)
{
    // Pausing saves a game, and the request may be for the very game that is being played.
    m_play->pause();
    m_uncanny->pause();

    const auto openBoards = [&](const auto& boardOrRules) {
        makeWayFor(m_uncanny, Game::Uncanny);
        m_uncanny->open(boardOrRules, context);
        m_stack.showGame(m_uncanny);
    };
    std::visit(Overloaded{[&](const Course& course) { openMaze(course, context); },
                          [&](const UncannyGame& board) { openBoards(board); },
                          [&](const RulesChoice& rules) { openBoards(rules); },
                          [&](const Run& run) {
                              if (watch(run, courseOf(run), context))
                                  m_play->unload();
                          },
                          [&](const PackRequest& pack) { openPack(pack, context); },
                          [&](const ResumeRequest& saved) { resume(saved.name); }},
               request);
}

void Navigator::openMaze(const Course& course, const PlayContext& context,
                         const std::shared_ptr<const Run>& rival)
{
    const auto saved = context.scorekeeper->savedGame(saveName(course, rival.get()));
    const std::optional<MazeSetup> setup = runWithProgress(
        m_stack.window(), saved ? tr("Going back to where you were…") : tr("Preparing the maze…"),
        [course, saved, rival](const ProgressCallback& reportProgress) {
            return MazeSetup::of(course, saved, rival.get(), reportProgress);
        });
    if (!setup)
        return;
    makeWayFor(m_play, gameOf(course.mode));
    m_play->load(*setup, context);
    m_stack.showGame(m_play);
}

void Navigator::openPack(const PackRequest& request, const PlayContext& context)
{
    const std::shared_ptr<PlayedPack> pack = m_packLoader.load(request, context);
    if (!pack)
        return;
    int item = request.firstItem.value_or(pack->itemCount());
    // An author who tests an item wants that one, or to see what is wrong with it.
    while (item < pack->itemCount() && !pack->reportOf(item).isPlayable())
        item = context.isFromMenus() ? item + 1 : pack->itemCount();
    goInPack(item < pack->itemCount() ? PackDestination{pack, PackDestination::Kind::Item, item}
                                      : PackDestination{pack});
}

void Navigator::goInPack(const PackDestination& page)
{
    if (page.kind == PackDestination::Kind::Item) {
        openIn(page.pack->requestFor(*page.index), page.pack->contextOf(*page.index));
        return;
    }
    unloadGames();
    m_profile.refresh();
    if (page.kind == PackDestination::Kind::List)
        m_pack->showItems(page.pack, page.index);
    else
        m_pack->showEnding(page.pack);
    m_stack.showMenu(m_pack);
}

void Navigator::resume(const QString& name)
{
    const std::shared_ptr<const SavedGame> saved = m_profile.savedGames.find(name);
    if (!saved) {
        // Another running copy has finished it.
        show(Menu::UnderWay);
        return;
    }
    const std::optional<PackRequest> item =
        saved->isOfPack() ? m_packLoader.findItem(*saved) : PackRequest();
    if (!item)
        return;

    const SavedMaze* maze = saved->maze();
    OpenRequest request = maze ? OpenRequest(maze->course()) : saved->board()->game;
    PlayContext context =
        PlayContext::ofPlayer(m_profile, menuOffering(item->pack ? *item : request));
    if (item->pack) {
        const std::shared_ptr<PlayedPack> pack = m_packLoader.load(*item, context);
        if (!pack)
            return;
        // A game goes on as it began, even if its item has changed in a later edition.
        if (pack->keyOf(*item->firstItem) == saved->item() &&
            pack->reportOf(*item->firstItem).isPlayable())
            request = pack->requestFor(*item->firstItem);
        context = pack->contextOf(*item->firstItem);
    }

    if (!maze) {
        openIn(request, context);
    } else if (confirmPlayable(maze->run.start, tr("This game cannot be taken up again."))) {
        Course course = std::get<Course>(request);
        course.difficulty = maze->run.start.difficulty;
        openMaze(course, context, maze->rival);
    }
}

bool Navigator::confirmPlayable(const RunStart& start, const QString& refusal)
{
    const std::optional<QStringList> reasons =
        runWithProgress(m_stack.window(), tr("Checking the maze…"),
                        [start](const ProgressCallback& reportProgress) {
                            return ProblemWords::reasonsAgainstPlaying(start, reportProgress);
                        });
    if (reasons && !reasons->isEmpty())
        showWarning(m_stack.window(), refusal, reasons->join(u'\n'));
    return reasons && reasons->isEmpty();
}

bool Navigator::watch(const Run& run, const Course& course, const PlayContext& context)
{
    const auto replay =
        runWithProgress(m_stack.window(), tr("Playing the run through…"),
                        [run](const ProgressCallback& reportProgress) {
                            return std::make_shared<const Replay>(run, reportProgress);
                        });
    if (!replay)
        return false;
    // The maze stays loaded, because its result panel comes back after watching.
    makeWayFor(m_play, gameOf(course.mode));
    m_watch->load(*replay, course, context);
    m_stack.showGame(m_watch);
    return true;
}

void Navigator::endWatching()
{
    if (m_play->session()) {
        m_stack.showGame(m_play);
        m_watch->unload();
    } else {
        go(Destination(m_watch->context().exit));
    }
}

void Navigator::returnToMaze()
{
    makeWayFor(m_play, gameOf(m_play->session()->course().mode));
    m_stack.showGame(m_play);
    m_play->returnFromLock();
}

} // namespace raymaze
