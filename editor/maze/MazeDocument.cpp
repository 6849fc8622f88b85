#include "editor/maze/MazeDocument.h"

#include "core/formats/MazeFile.h"
#include "core/maze/Solver.h"
#include "core/validation/Validation.h"
#include "core/wording/ImportWords.h"
#include "core/wording/PackWords.h"
#include "core/wording/ProblemWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeFixes.h"
#include "render/art/PackPictures.h"

#include <ranges>

namespace raymaze {

namespace {

bool takesLongerThanAFrame(const Maze& maze)
{
    // Mechanisms multiply the states that are searched.
    const int squares = maze.grid.width() * maze.grid.height();
    if (squares > 150 * 150)
        return true;
    const int furtherChannels = std::max(int(maze.channels().size()) - 1, 0);
    return (squares << furtherChannels > 80 * 80 && maze.hasMechanisms()) ||
           maze.find(ThingKind::Lock).size() > 4 || maze.find(ThingKind::Secret).size() > 8 ||
           maze.seals().size() > 4;
}

MazeAnalysis analyseOnTwoThreads(const Maze& maze, const ProgressCallback& reportProgress = {})
{
    // Validation only asks whether to go on. Its 0 is ignored, since progress never goes backwards.
    ProgressCallback isStillWanted;
    if (reportProgress)
        isStillWanted = [&](int /*percentDone*/) { return reportProgress(0); };
    // If no thread of the pool is free for it, result() runs it on this one.
    const QFuture<Problems> problems =
        QtConcurrent::run(backgroundPool(), [&] { return validate(maze, isStillWanted); });
    MazeAnalysis analysis = MazeAnalysis::withoutProblems(maze, reportProgress);
    analysis.problems = problems.result();
    return analysis;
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

bool MazeDocument::accepts(const Maze& next)
{
    if (std::ssize(next.things) > Maze::maxThings || next.pictures().size() > Maze::maxPictures) {
        refuse([] {
            return tr("Not changed: a maze holds at most %1 things, and %2 different pictures.")
                .arg(Maze::maxThings)
                .arg(Maze::maxPictures);
        });
        return false;
    }
    // Looking for robots is much quicker than counting them, so that is done first.
    const auto isRobot = [](SquareKind kind) { return specOf(kind).robot.has_value(); };
    const bool couldHoldTooMany = std::ssize(next.grid.values()) > Maze::maxRobots &&
                                  std::ranges::any_of(allSquareKinds, [&](SquareKind kind) {
                                      return isRobot(kind) && next.has(kind);
                                  });
    if (!couldHoldTooMany || std::ranges::count_if(next.grid.values(), isRobot) <= Maze::maxRobots)
        return true;
    refuse([] { return tr("Not changed: a maze holds at most %1 robots.").arg(Maze::maxRobots); });
    return false;
}

void MazeDocument::apply(const MazeFix& fix)
{
    const auto finish = [this, name = fix.name](std::optional<Maze> mended) {
        if (mended)
            change(name, std::move(*mended));
        else
            refuse(LIVE_TR("Not changed: that would not leave fewer problems. There may be no free "
                           "floor for it."));
    };
    if (takesLongerThanAFrame(value()))
        runInBackground(
            [fix, maze = snapshot()](const ProgressCallback&) { return fix.appliedTo(*maze); },
            finish);
    else
        finish(fix.appliedTo(value()));
}

void MazeDocument::analyse()
{
    cancelWork();
    if (!takesLongerThanAFrame(value())) {
        setAnalysis(value().hasMechanisms() ? analyseOnTwoThreads(value())
                                            : MazeAnalysis::of(value()));
        return;
    }
    // A drag comes here at every step, and need not build the list again.
    const bool saysOnlyNotChecked = !m_analysis && problems().size() == 1;
    m_analysis.reset();
    if (!saysOnlyNotChecked)
        setProblems({notCheckedYet([this] { analyse(); })});
    if (m_isAnalysisHeld)
        return;
    runInBackground(
        [maze = snapshot()](const ProgressCallback& reportProgress) {
            return analyseOnTwoThreads(*maze, reportProgress);
        },
        [this](MazeAnalysis analysis) { setAnalysis(std::move(analysis)); });
}

void MazeDocument::setAnalysis(MazeAnalysis analysis)
{
    m_analysis = std::move(analysis);
    listProblems();
}

void MazeDocument::listProblems()
{
    std::vector<ProblemEntry> list;
    for (const Problem& problem : m_analysis.value().problems) {
        ProblemEntry& entry = list.emplace_back(ProblemEntry{
            [problem] { return ProblemWords::describe(problem); }, problem.isWarning()});
        if (!problem.squares.empty())
            entry.place = problem.squares.front();
        if (const auto fix = MazeFixes::of(problem)) {
            entry.fixName = fix->name;
            entry.fix = [this, remedy = *fix] { apply(remedy); };
        }
    }
    if (const QList<QByteArray> pictures = value().pictures();
        pictures != m_checkedPictures || !m_pictureFaults.empty()) {
        m_checkedPictures = pictures;
        m_pictureFaults = faultsOfPictures(value());
    }
    for (const FileError& fault : m_pictureFaults)
        list.push_back({[fault] { return PackWords::describe(fault); }, false,
                        Square{fault.place.column - 1, fault.place.row - 1}});
    if (const Import* import = source(); import && import->result.maze.grid == value().grid) {
        list.push_back({[said = import->result.assumptions] { return ImportWords::notice(said); },
                        true,
                        {},
                        LIVE_TR("Adjust…"),
                        [this] { emit adjustmentRequested(); }});
    }
    setProblems(std::move(list));
}

void MazeDocument::holdAnalysis(bool isHeld)
{
    m_isAnalysisHeld = isHeld;
    if (!isHeld && !m_analysis)
        analyse();
}

void MazeDocument::noteImport(Import import)
{
    constexpr int mostKept = 8;
    if (std::ssize(m_imports) == mostKept)
        m_imports.erase(m_imports.begin());
    m_imports.push_back(std::move(import));
    emit sourceChanged();
    // A check that is still under way lists the notice when it ends.
    if (m_analysis)
        listProblems();
}

void MazeDocument::replaceBy(Import import)
{
    Maze maze = import.result.maze;
    maze.name = value().name;
    change(LIVE_TR("Import"), std::move(maze));
    noteImport(std::move(import));
}

const MazeDocument::Import* MazeDocument::source() const
{
    const Import* found = nullptr;
    for (const Import& import : std::views::reverse(m_imports)) {
        if (import.result.maze.grid == value().grid)
            return &import;
        if (!found && areaOf(import.result.maze) == areaOf(value()))
            found = &import;
    }
    return found;
}

Playtest MazeDocument::playtestFrom(Square start) const
{
    Maze maze = value();
    place(maze, start, SquareKind::Start);
    const KeyRing obtainable = solve(maze, start).obtainable;
    for (const Square square : maze.grid.squares()) {
        const SquareSpec& spec = specOf(maze.at(square));
        if (const auto colour = spec.key ? spec.key : spec.lock; colour && !obtainable.has(*colour))
            maze.grid[square] = SquareKind::Floor;
    }
    return {maze, 0, consents()};
}

} // namespace raymaze
