#include "editor/maze/MazeDocument.h"

#include "core/base/Background.h"
#include "core/formats/MazeFile.h"
#include "core/validation/Validation.h"
#include "core/wording/ProblemWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeFixes.h"

#include <QtConcurrentRun>

namespace raymaze {

namespace {

bool takesLongerThanAFrame(const Maze& maze)
{
    return maze.grid.width() * maze.grid.height() > 150 * 150;
}

void analyseOnTwoThreads(QPromise<MazeAnalysis>& promise, const std::shared_ptr<const Maze>& maze)
{
    const auto isStillWanted = [&promise](int /*percentDone*/) { return !promise.isCanceled(); };
    // If no thread of the pool is free for it, result() runs it on this one.
    const QFuture<Problems> problems =
        QtConcurrent::run(backgroundPool(), [&] { return validate(*maze, isStillWanted); });
    MazeAnalysis analysis = MazeAnalysis::withoutProblems(*maze, reportTo(promise));
    analysis.problems = problems.result();
    promise.addResult(std::move(analysis));
}

} // namespace

MazeDocument::MazeDocument(Maze maze) : ValueDocument(std::move(maze))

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

bool MazeDocument::replaceContent(const LiveText& undoText, const AnyFile& file)
{
    const auto* maze = std::get_if<Maze>(&file);
    if (maze)
        change(undoText, *maze);
    return maze != nullptr;
}

bool MazeDocument::accepts(const Maze& next)
{
    const bool couldHoldTooMany = next.grid.width() * next.grid.height() > Maze::maxRobots;
    if (!couldHoldTooMany || std::ssize(next.robotSquares()) <= Maze::maxRobots)
        return true;
    refuse([] { return tr("Not changed: a maze holds at most %1 robots.").arg(Maze::maxRobots); });
    return false;
}

void MazeDocument::apply(const MazeFix& fix)
{
    const std::shared_ptr<const Maze> before = snapshot();
    edit(fix.name, fix.apply);
    if (snapshot() == before)
        refuse(LIVE_TR("Not changed: there is no free floor for it. Draw some first."));
}

void MazeDocument::analyse()
{
    cancelWork();
    if (!takesLongerThanAFrame(value())) {
        adopt(MazeAnalysis::of(value()));
        return;
    }
    m_analysis.reset();
    setProblems(
        {{LIVE_TR("Not checked yet"), true, {}, LIVE_TR("Check now"), [this] { analyse(); }}});
    QFuture<MazeAnalysis> work =
        QtConcurrent::run(backgroundPool(), analyseOnTwoThreads, snapshot());
    followWork(QFuture<void>(work), [this, work]() mutable { adopt(work.takeResult()); });
}

void MazeDocument::adopt(MazeAnalysis analysis)
{
    m_analysis = std::move(analysis);
    std::vector<ProblemEntry> list;
    for (const Problem& problem : m_analysis->problems) {
        ProblemEntry& entry = list.emplace_back(ProblemEntry{
            [problem] { return ProblemWords::describe(problem); }, problem.isWarning()});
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
