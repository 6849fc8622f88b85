#include "editor/maze/MazeDocument.h"

#include "core/formats/MazeFile.h"
#include "core/wording/ProblemWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeFixes.h"

namespace raymaze {

MazeDocument::MazeDocument(Maze maze)
    : ValueDocument(std::move(maze))
    , m_job(*this, [this](MazeAnalysis analysis) { adopt(std::move(analysis)); })
{
    // Each step keeps a whole maze, which is a megabyte at the largest.
    undoStack().setUndoLimit(1000);
    connect(this, &Document::changed, this, &MazeDocument::analyse);
    analyse();
}

Maze MazeDocument::blank()
{
    Maze maze{.grid = Grid<SquareKind>(17, 13, SquareKind::Floor)};
    drawRectangle(maze, areaOf(maze), SquareKind::Wall);
    place(maze, {1, 1}, SquareKind::Start);
    place(maze, {15, 11}, SquareKind::Exit);
    return maze;
}

QByteArray MazeDocument::bytes() const
{
    return mazeFile(value());
}

bool MazeDocument::accepts(const Maze& next)
{
    const bool couldHoldTooMany = next.grid.width() * next.grid.height() > Maze::maxRobots;
    if (!couldHoldTooMany || std::ssize(next.find(SquareKind::Robot)) <= Maze::maxRobots)
        return true;
    refuse(tr("Not changed: a maze holds at most %1 robots.").arg(Maze::maxRobots));
    return false;
}

void MazeDocument::refuse(const QString& reason)
{
    if (std::vector<ProblemEntry> list = problems(); list.empty() || list.front().text != reason) {
        list.insert(list.begin(), {reason, true});
        setProblems(std::move(list));
    }
}

void MazeDocument::apply(const MazeFix& fix)
{
    const std::shared_ptr<const Maze> before = snapshot();
    edit(fix.name, fix.apply);
    if (snapshot() == before)
        refuse(tr("Not changed: there is no free floor for it. Draw some first."));
}

void MazeDocument::analyse()
{
    m_job.cancel();
    if (!MazeAnalysis::takesLong(value())) {
        adopt(MazeAnalysis::of(value()));
        return;
    }
    m_analysis.reset();
    setProblems({{tr("Not checked yet"), true}});
    m_job.start([maze = snapshot()](const ProgressCallback&) { return MazeAnalysis::of(*maze); });
}

void MazeDocument::adopt(MazeAnalysis analysis)
{
    m_analysis = std::move(analysis);
    std::vector<ProblemEntry> list;
    for (const Problem& problem : m_analysis->problems) {
        ProblemEntry& entry =
            list.emplace_back(ProblemEntry{ProblemWords::describe(problem), problem.isWarning()});
        if (!problem.squares.empty())
            entry.place = problem.squares.front();
        if (const auto fix = MazeFixes::of(problem)) {
            entry.fixName = fix->name;
            entry.fix = [this, remedy = *fix] { apply(remedy); };
        }
    }
    setProblems(std::move(list));
}

} // namespace raymaze
