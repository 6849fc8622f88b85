#include "core/base/Random.h"
#include "core/explore/ExploreLevels.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeTools.h"
#include "tests/bench/Bench.h"

#include <QCoreApplication>

namespace raymaze::bench {
namespace {

constexpr int editsTimed = 12;

Maze withThreeDoors(int cellsASide, Seed seed)
{
    return generateExploreMaze(cellsASide, seed, 3).value();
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
        std::erase_if(squares, [&](Square square) {
            return std::min(square.x, square.y) == 0 ||
                   std::max(square.x, square.y) == 2 * cellsASide;
        });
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
            while (!document->analysis())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    };
}

} // namespace

void benchEditor(Figures& figures)
{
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
