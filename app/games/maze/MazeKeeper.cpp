#include "app/games/maze/MazeKeeper.h"

#include "core/pack/PackProgress.h"

namespace raymaze {

MazeKeeper::MazeKeeper(const Session& session, const MazeSetup& setup, const PlayContext& context)
    : m_session(session)
    , m_scorekeeper(context.scorekeeper)
    , m_friendsRun(setup.rival)
    , m_saveName(saveName(setup.course, setup.rival ? &setup.rival->run() : nullptr))
    , m_pack(context.packToSave(setup.saved.get()))
    , m_showsMap(setup.saved && setup.saved->maze()->showsMap)
{
    if (setup.saved) {
        m_locks->boards = setup.saved->maze()->locks;
        m_markers = setup.saved->maze()->markers;
    }
    m_locks->saveMaze = [this](const QDateTime& playedAt) { save(playedAt); };
}

MazeKeeper::~MazeKeeper()
{
    // The screen of a lock may hold its keeper for longer.
    m_locks->saveMaze = {};
}

bool MazeKeeper::counts() const
{
    return m_scorekeeper->keepsResults() && m_session.recordName();
}

bool MazeKeeper::willBeAssisted() const
{
    return m_session.isAssisted() || m_session.hasHelpFromSettings();
}

std::optional<QString> MazeKeeper::expectedRecordName() const
{
    return recordName(m_session.course(), willBeAssisted());
}

bool MazeKeeper::earnsMedals() const
{
    return !willBeAssisted();
}

std::shared_ptr<const Replay> MazeKeeper::findGhost() const
{
    if (!specOf(m_session.course().mode).hasGhost)
        return nullptr;
    if (m_friendsRun)
        return m_friendsRun;

    // In free play, the best run is usually of another maze.
    const auto best = m_scorekeeper->bestRun(expectedRecordName());
    return best && contentKey(*best->start.maze) == contentKey(*m_session.run().start.maze)
               ? std::make_shared<Replay>(*best)
               : nullptr;
}

std::optional<Record> MazeKeeper::friendsResult() const
{
    const bool hasWon = m_friendsRun && m_friendsRun->end().world().outcome == Outcome::Won;
    return hasWon ? std::optional(m_friendsRun->result()) : std::nullopt;
}

void MazeKeeper::beginAttempt()
{
    if (m_session.run().commands.empty()) {
        m_locks->boards.clear();
        m_markers.clear();
    }
    m_bestBefore = m_scorekeeper->best(expectedRecordName());
    if (!m_ghost || m_ghost->result() != m_bestBefore)
        m_ghost = findGhost();
}

void MazeKeeper::toggleMap()
{
    m_showsMap = !m_showsMap;
    save();
}

void MazeKeeper::save(const QDateTime& playedAt)
{
    if (m_session.phase() != Phase::Playing && m_session.phase() != Phase::Paused)
        return;
    SavedMaze maze{.run = m_session.run(),
                   .showsMap = m_showsMap,
                   .locks = m_locks->boards,
                   .markers = m_markers};
    if (const auto* custom = std::get_if<CustomMaze>(&m_session.course().source))
        maze.item = custom->key;
    if (m_friendsRun)
        maze.rival = std::shared_ptr<const Run>(m_friendsRun, &m_friendsRun->run());
    m_scorekeeper->save(m_saveName, {std::move(maze), m_pack, playedAt});
}

void MazeKeeper::passTime(std::chrono::nanoseconds elapsed)
{
    if (m_autosave.isDueAfter(elapsed))
        save();
}

void MazeKeeper::submit()
{
    const MazeGame& game = m_session.game();
    m_bestBefore = m_scorekeeper->submit(m_saveName, {.course = m_session.course(),
                                                      .run = m_session.run(),
                                                      .isWon = game.world().outcome == Outcome::Won,
                                                      .result = game.result(),
                                                      .parBasis = m_session.parBasis(),
                                                      .found = game.world().found,
                                                      .pack = m_pack});
}

} // namespace raymaze
