#include "core/maze/Generator.h"

#include "core/explore/Explore.h"
#include "core/maze/Distances.h"
#include "core/validation/Validation.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <set>

namespace raymaze::test {
namespace {

void verifyPerfect(const Maze& maze, int cells)
{
    QCOMPARE(maze.grid.width(), 2 * cells + 1);
    QCOMPARE(maze.grid.height(), 2 * cells + 1);
    QCOMPARE(maze.at({1, 1}), SquareKind::Start);
    QVERIFY(!maze.isWall(Square::at(Vec2{1.5, 1.5} + startHeading(maze, {1, 1}).direction())));

    // Connected, with one passage fewer than cells: a spanning tree.
    const Distances walk(maze, Square{1, 1});
    int sections = 0;
    int farthest = 0;
    for (const Square square : maze.grid.squares()) {
        QVERIFY(!isCell(square) || walk.reaches(square));
        QVERIFY(square.x % 2 == 1 || square.y % 2 == 1 || maze.isWall(square));
        sections += !isCell(square) && !maze.isWall(square) ? 1 : 0;
        farthest = std::max(farthest, walk.to(square));
    }
    QCOMPARE(sections, cells * cells - 1);

    const Square exit = maze.find(SquareKind::Exit).at(0);
    QCOMPARE(walk.to(exit), farthest);
    QVERIFY(isDeadEnd(maze, exit));
    QVERIFY(validate(maze).empty());
}

void verifyDoors(const Maze& maze, int count)
{
    const Distances walk(maze, Square{1, 1});
    const std::vector<Square> route = walk.routeTo(maze.find(SquareKind::Exit).at(0));
    const int spacing = int(route.size()) / (count + 1);
    KeyRing keys;
    Square previousDoor{1, 1};
    for (int index = 0; index < 3; ++index) {
        const KeyColour colour = allKeyColours[index];
        QCOMPARE(maze.find(doorOf(colour)).size(), index < count ? 1U : 0U);
        QCOMPARE(maze.find(keyOf(colour)).size(), index < count ? 1U : 0U);
        if (index >= count)
            continue;
        const Square door = maze.find(doorOf(colour))[0];
        const Square key = maze.find(keyOf(colour))[0];
        QCOMPARE(route.at(walk.to(door)), door);
        QVERIFY(std::abs(walk.to(door) - (index + 1) * spacing) <= spacing / 2 + 1);
        QVERIFY(doorShape(maze, door) != DoorShape::Block);

        QVERIFY(isDeadEnd(maze, key));
        QCOMPARE(std::ranges::count(route, key), 0);
        QCOMPARE(std::ranges::count(walk.routeTo(key), previousDoor), 1);
        const Distances beforeDoor(maze, Square{1, 1}, keys);
        QVERIFY(beforeDoor.reaches(key));
        QVERIFY(!beforeDoor.reaches(route.back()));
        keys = keys.with(colour);
        previousDoor = door;
    }
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void seededMazesArePerfect()
    {
        for (Seed seed = 0; seed < 1200 && !QTest::currentTestFailed(); ++seed) {
            const int cells = 2 + int(seed % 29);
            const Maze maze = generateMaze(cells, seed);
            verifyPerfect(maze, cells);
            verifyDoors(maze, 0);
        }
    }

    void theLargestMazeIsPerfect() { verifyPerfect(generateMaze(maxCellsASide, 1), 512); }

    void levelsFollowTheTableWithEachKeyBeforeItsDoor()
    {
        constexpr std::array earlyDoors{0, 0, 1, 1, 2, 2};
        std::set<QStringList> distinct;
        for (int level = 1; level <= 1030 && !QTest::currentTestFailed(); ++level) {
            const Maze maze = exploreLevel(level);
            verifyPerfect(maze, std::min(level + 4, 26));
            verifyDoors(maze, level <= 6 ? earlyDoors[level - 1] : 3);
            QVERIFY(distinct.insert(rowsFromGrid(maze.grid)).second);
        }
    }

    // Players' records depend on these. A failure here is a fault in the change, not in the hash.
    void levelsAndSeedsNeverChange()
    {
        QCOMPARE(fingerprint(1, 30, exploreLevel), "67f426c25124a4f4");
        QCOMPARE(fingerprint(31, 200, exploreLevel), "276fb7caebabb621");
        QCOMPARE(
            fingerprint(0, 999,
                        [](int seed) { return generateMaze(2 + seed % 29, seed * 4'299'266U); }),
            "7d254ccaa5790e6e");
    }
};

RAYMAZE_TEST(GeneratorTest)

} // namespace raymaze::test

#include "GeneratorTest.moc"
