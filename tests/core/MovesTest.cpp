#include "core/maze/Moves.h"

#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

std::vector<Direction> directionsFrom(const Maze& maze, MazeState state)
{
    std::vector<Direction> directions;
    for (const MazeMove& move : MazeGraph(maze).movesFrom(state))
        directions.push_back(move.direction);
    return directions;
}

} // namespace

class MovesTest : public QObject {
    Q_OBJECT
    using enum Direction;

private slots:
    // Stored runs depend on it, because a robot takes the first of equally short ways.
    void theOrderIsClockwiseFromEast()
    {
        const Maze maze = mazeFrom("#####|#...#|#.S.#|#..E#|#####");
        QCOMPARE(directionsFrom(maze, {{2, 2}, {}}), (std::vector{East, South, West, North}));
    }

    void aDoorOpensToTheKeyThatAMovePickedUp()
    {
        const Maze maze = mazeFrom("######|#aSAE#|######");
        const MazeState start{{2, 1}, {}};
        QCOMPARE(directionsFrom(maze, start), std::vector{West});
        const MazeState onTheKey = MazeGraph(maze).movesFrom(start).begin()->to;
        const MazeState backAgain = MazeGraph(maze).movesFrom(onTheKey).begin()->to;
        QCOMPARE(backAgain.square, start.square);
        QCOMPARE(directionsFrom(maze, backAgain), (std::vector{East, West}));
    }

    void noMoveLeavesAMazeWhoseWallIsOpen()
    {
        QCOMPARE(directionsFrom(mazeFrom("###|S.E|###"), {{0, 1}, {}}), std::vector{East});
    }
};

RAYMAZE_TEST(MovesTest)

} // namespace raymaze::test

#include "MovesTest.moc"
