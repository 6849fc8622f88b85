#include "editor/maze/MazeDraft.h"

#include "core/formats/MazeFile.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeFixes.h"
#include "editor/wording/ProblemWords.h"

namespace raymaze {

MazeDraft::MazeDraft(Maze maze)
    : ValueDocument(std::move(maze))
    , m_job(*this, [this](MazeAnalysis analysis) { adopt(std::move(analysis)); })
{
    // Each step keeps a whole maze, which is a megabyte at the largest.
    undoStack().setUndoLimit(1000);
    connect(this, &Document::changed, this, &MazeDraft::analyse);
    analyse();
}

Maze MazeDraft::blank()
{
    Maze maze{.tiles = Grid<Tile>(17, 13, Tile::Floor)};
    drawRectangle(maze, areaOf(maze), Tile::Wall);
    place(maze, {1, 1}, Tile::Start);
    place(maze, {15, 11}, Tile::Exit);
    return maze;
}

QByteArray MazeDraft::bytes() const
{
    return mazeFile(value());
}

bool MazeDraft::accepts(const Maze& next)
{
    const bool couldHoldTooMany = next.tiles.width() * next.tiles.height() > Maze::maxRobots;
    if (!couldHoldTooMany || std::ssize(next.find(Tile::Robot)) <= Maze::maxRobots)
        return true;
    refuse(tr("Not changed: a maze holds at most %1 robots.").arg(Maze::maxRobots));
    return false;
}

void MazeDraft::refuse(const QString& reason)
{
    if (std::vector<Issue> list = issues(); list.empty() || list.front().text != reason) {
        list.insert(list.begin(), {reason, true});
        setIssues(std::move(list));
    }
}

void MazeDraft::apply(const MazeFix& fix)
{
    const std::shared_ptr<const Maze> before = snapshot();
    edit(fix.name, fix.apply);
    if (snapshot() == before)
        refuse(tr("Not changed: there is no free floor for it. Draw some first."));
}

void MazeDraft::analyse()
{
    m_job.cancel();
    if (!MazeAnalysis::takesLong(value())) {
        adopt(MazeAnalysis::of(value()));
        return;
    }
    m_analysis.reset();
    setIssues({{tr("Not checked yet"), true}});
    m_job.start([maze = snapshot()](const KeepGoing&) { return MazeAnalysis::of(*maze); });
}

void MazeDraft::adopt(MazeAnalysis analysis)
{
    m_analysis = std::move(analysis);
    std::vector<Issue> list;
    for (const Problem& problem : m_analysis->problems) {
        Issue& issue =
            list.emplace_back(Issue{ProblemWords::describe(problem), problem.isWarning()});
        if (!problem.squares.empty())
            issue.place = problem.squares.front();
        if (const auto fix = MazeFixes::of(problem)) {
            issue.fixName = fix->name;
            issue.fix = [this, remedy = *fix] { apply(remedy); };
        }
    }
    setIssues(std::move(list));
}

} // namespace raymaze
