#include "core/robots/RobotsLevels.h"

#include "core/maze/Distances.h"
#include "core/maze/GridWalk.h"
#include "core/validation/Validation.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

void verifyPlacement(const Maze& maze)
{
    QVERIFY(validate(maze).empty());
    const Distances walk(maze, Square{1, 1});
    for (const Square square : maze.grid.squares()) {
        const SquareKind kind = maze.at(square);
        if (kind == SquareKind::Robot)
            QVERIFY(walk.to(square) > 10 && !isLineClear(maze, square.centre(), {1.5, 1.5}));
        const bool isSideEnd =
            isDeadEnd(maze, square) && kind != SquareKind::Start && kind != SquareKind::Exit;
        QCOMPARE(kind == SquareKind::ShieldCell || kind == SquareKind::EnergyCell, isSideEnd);
    }
}

int robotsIn(const Maze& maze)
{
    return int(maze.find(SquareKind::Robot).size());
}

} // namespace

class RobotsLevelsTest : public QObject {
    Q_OBJECT
    using enum Difficulty;

private slots:
    void levelsGrowAsTheTableSays()
    {
        for (int level = 1; level <= 110; ++level) {
            const int cells = std::min(5 + 2 * level, 20);
            for (const auto& [difficulty, robots] :
                 {std::pair(Easy, level + 1), {Normal, 2 * level + 1}, {Hard, 3 * level + 1}}) {
                const Maze maze = robotsLevel(level, difficulty);
                QCOMPARE(maze.grid.width(), 2 * cells + 1);
                QCOMPARE(robotsIn(maze), std::min(robots, cells * cells / 4));
                QCOMPARE(maze.find(SquareKind::Wall),
                         robotsLevel(level, Easy).find(SquareKind::Wall));
                verifyPlacement(maze);
            }
        }
    }

    void noRobotStartsWithinFiveCellsOrInSight()
    {
        for (Seed seed = 0; seed < 1000 && !QTest::currentTestFailed(); ++seed) {
            const Maze maze = robotsFreePlay(13, seed, Hard);
            QCOMPARE(robotsIn(maze), 13);
            verifyPlacement(maze);
            verifyPlacement(generateRobotsMaze(2 + int(seed % 12), seed, 1000));
        }
    }

    void eachDifficultyChangesAllFiveValues()
    {
        const auto values = [](Difficulty difficulty) {
            const RobotsTuning tuning = RobotsTuning::current(difficulty);
            return QList<double>{double(robotsIn(robotsFreePlay(13, 1, difficulty))),
                                 tuning.robotSpeed, tuning.warningTicks / 120.0,
                                 tuning.reloadTicks / 120.0, double(tuning.boltDamage)};
        };
        QCOMPARE(values(Easy), (QList<double>{5, 0.8, 1.0, 2.5, 10}));
        QCOMPARE(values(Normal), (QList<double>{9, 1.1, 0.7, 1.8, 15}));
        QCOMPARE(values(Hard), (QList<double>{13, 1.5, 0.45, 1.2, 25}));
    }

    // Players' records depend on these. A failure here is a fault in the change, not in the hash.
    void levelsAndSeedsNeverChange()
    {
        QCOMPARE(fingerprint(3, 122, [](int n) { return robotsLevel(n / 3, Difficulty(n % 3)); }),
                 "ab915510efdc0fc3");
        QCOMPARE(
            fingerprint(0, 299,
                        [](int n) { return robotsFreePlay(4 + n % 20, n, Difficulty(n % 3)); }),
            "565e9932f6fc5d53");
    }
};

RAYMAZE_TEST(RobotsLevelsTest)

} // namespace raymaze::test

#include "RobotsLevelsTest.moc"
