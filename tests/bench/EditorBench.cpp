#include "core/base/Random.h"
#include "core/explore/Explore.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazePage.h"
#include "editor/maze/MazeTools.h"
#include "editor/maze/PlanCanvas.h"
#include "tests/bench/Bench.h"

#include <QCoreApplication>

namespace raymaze::bench {
namespace {

constexpr int editsTimed = 12;
constexpr int stepsTimed = 40;

Maze withThreeDoors(int cellsASide, Seed seed)
{
    return generateExploreMaze({cellsASide, cellsASide, seed}, 3).value();
}

/// With loops, so that a search meets most squares with every set of keys and either way of the
/// barriers.
Maze withEveryMechanism(int cellsASide, Seed seed)
{
    using enum SquareKind;
    Maze maze = withThreeDoors(cellsASide, seed);
    Random random(RandomStream::Decoration, seed);
    const auto anyOf = [&](SquareKind kind) {
        std::vector<Square> squares = maze.find(kind);
        std::erase_if(squares, [&](Square square) { return maze.grid.isOnEdge(square); });
        return squares[random.below(int(squares.size()))];
    };
    for (int loop = 0; loop < 3 * cellsASide; ++loop)
        maze.grid[anyOf(Wall)] = Floor;
    for (const SquareKind kind : {TeleporterX, TeleporterY, TeleporterZ, GateEast, GateSouth,
                                  GateWest, GateNorth, Switch, ShutBarrier, OpenBarrier}) {
        for (int copy = 0; copy < 2; ++copy)
            maze.grid[anyOf(Floor)] = kind;
    }
    return maze;
}

/// From a click of the pencil until the problem list is up to date.
/// Each edit has its own maze, because the work depends on where the keys lie.
std::function<void()> editsIn(int cellsASide, Maze (*make)(int, Seed) = withThreeDoors)
{
    std::vector<std::shared_ptr<MazeDocument>> documents;
    documents.reserve(editsTimed);
    for (Seed seed = 0; seed < editsTimed; ++seed)
        documents.push_back(std::make_shared<MazeDocument>(make(cellsASide, seed)));
    return [documents] {
        for (const auto& document : documents) {
            MazeTools tools(*document);
            tools.press({2, 2}, document->value().isWall({2, 2}));
            tools.release();
            while (!document->analysis())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    };
}

/// A maze's page in a window of 1280x800, at 16 pixels a square.
struct OpenPlan {
    explicit OpenPlan(int cellsASide) : document(generateMaze(cellsASide, 1))
    {
        page.resize(1280, 800);
        page.show();
        awaitAnalysis();
        canvas.zoomBy(canvas.shownArea().width() * 16 / canvas.width());
        canvas.centreOn({30, 20});
    }

    void awaitAnalysis() const
    {
        do
            QCoreApplication::processEvents();
        while (!document.analysis());
    }

    /// Each step is painted. The check of a large maze, which follows in the background, is left
    /// out.
    void drag(Tool tool)
    {
        tools.tool = tool;
        tools.select(tool == Tool::Select ? QRect(4, 4, 12, 12) : QRect());
        tools.press({10, 10});
        for (int step = 1; step <= stepsTimed; ++step) {
            tools.dragTo({10 + step / 2, 10 + (step + 1) / 2});
            page.repaint();
        }
        tools.release();
        document.undoStack().undo();
        document.cancelWork();
    }

    /// From the whole plan inward.
    void zoom()
    {
        canvas.fit();
        for (int step = 0; step < stepsTimed; ++step) {
            canvas.zoomBy(1.12);
            page.repaint();
        }
    }

    MazeDocument document;
    MazePage page{document, RendererKind::Cpu};
    PlanCanvas& canvas = *page.findChild<PlanCanvas*>();
    MazeTools tools{document};
};

void benchPlan(Figures& figures)
{
    using Work = void (*)(OpenPlan&);
    for (const auto& [key, name, work] : std::initializer_list<std::tuple<QString, QString, Work>>{
             {"paint", "Painting", [](OpenPlan& plan) { plan.drag(Tool::Pencil); }},
             {"drag", "Dragging a selection", [](OpenPlan& plan) { plan.drag(Tool::Select); }},
             {"zoom", "Zooming", [](OpenPlan& plan) { plan.zoom(); }}}) {
        OpenPlan smaller(32);
        OpenPlan large(maxCellsASide);
        auto ms = race(figures, {{key + "_65_ms", name + ", 65x65 squares", stepsTimed,
                                  [&, run = work] { run(smaller); }},
                                 {key + "_1025_ms", name + ", 1025x1025 squares", stepsTimed,
                                  [&, run = work] { run(large); }}});
        figures.push_back({key + "_scaling", "1025x1025 / 65x65",
                           ms[key + "_1025_ms"] / ms[key + "_65_ms"], "at most 2"});
    }
}

} // namespace

void benchEditor(Figures& figures)
{
    benchPlan(figures);
    auto ms = race(
        figures,
        {{"edit_26_ms", "An edit with its validation, 26x26 cells", editsTimed, editsIn(26)},
         {"edit_mechanisms_26_ms", "The same with every mechanism in use", editsTimed,
          editsIn(26, withEveryMechanism)},
         {"edit_260_ms", "An edit with its validation, 260x260 cells", editsTimed, editsIn(260)}});
    figures[figures.size() - 3].goal = "under 4";
    figures[figures.size() - 2].goal = "under 4";
    figures.push_back({"edit_scaling", "260x260 / 26x26, for 100 times the area",
                       ms["edit_260_ms"] / ms["edit_26_ms"], "at most 100"});
}

} // namespace raymaze::bench
