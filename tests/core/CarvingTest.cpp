#include "core/course/ModeMazes.h"
#include "core/maze/Distances.h"
#include "core/validation/MazeAnalysis.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

int deadEndsOf(const Maze& maze)
{
    return int(std::ranges::count_if(cellsOf(maze.grid),
                                     [&](Square cell) { return isDeadEnd(maze, cell); }));
}

} // namespace

class CarvingTest : public QObject {
    Q_OBJECT

private slots:
    void eachAlgorithmGivesATreeWithItsShareOfDeadEnds()
    {
        constexpr std::array percentOfDeadEnds{10.0, 29.5, 30.6, 32.2, 26.9};
        for (const Algorithm algorithm : allAlgorithms) {
            const Maze maze = generateTree({250, 160, 1, algorithm});
            const MazeAnalysis analysis = MazeAnalysis::of(maze);
            QVERIFY(analysis.isPerfect && analysis.problems.empty());
            QCOMPARE(std::ssize(analysis.route) - 1, analysis.farthest);
            const double percent = 100.0 * deadEndsOf(maze) / (250 * 160);
            QVERIFY2(std::abs(percent - percentOfDeadEnds[int(algorithm)]) < 0.5,
                     QByteArray::number(percent));
        }
    }

    void wilsonMakesEveryTreeEquallyOften()
    {
        constexpr int treesOfThreeByThree = 192;
        constexpr int expected = 100;
        std::map<QString, int> counts;
        for (Seed seed = 0; seed < treesOfThreeByThree * expected; ++seed)
            ++counts[rowsFromGrid(carveTree(3, 3, Algorithm::Wilson, seed)).join(QString())];
        QCOMPARE(counts.size(), std::size_t(treesOfThreeByThree));
        double chiSquared = 0;
        for (const auto& [tree, count] : counts)
            chiSquared += double(count - expected) * (count - expected) / expected;
        // What chance exceeds once in a thousand times, with 191 degrees of freedom.
        QVERIFY2(chiSquared < 257, QByteArray::number(chiSquared));
    }

    void loopsOpenTheirShareOfTheDeadEnds()
    {
        for (const Algorithm algorithm : allAlgorithms) {
            const int before = deadEndsOf(generateTree({30, 20, 3, algorithm}));
            for (const int percent : {30, 100}) {
                const Maze maze =
                    MazeRecipe{.layout = {30, 20, 3, algorithm, percent}}.generate().value();
                QVERIFY(std::abs(deadEndsOf(maze) - before * (100 - percent) / 100.0) <= 1.5);
            }
        }
    }

    void noLoopOrRoomLeadsRoundADoorAndTheExitIsFarthest()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            const Layout layout{20, 14, seed, allAlgorithms[seed % allAlgorithms.size()], 50, 3};
            const Maze maze = MazeRecipe{allModes[seed % 2], layout, 2, 5}.generate().value();
            QVERIFY(MazeAnalysis::of(maze).problems.empty());
            const Distances fromStart(maze, generatedStart);
            const int toExit = fromStart.to(maze.find(SquareKind::Exit).front());
            for (const Square cell : cellsOf(maze.grid))
                QVERIFY(fromStart.to(cell) <= toExit);
        }
        QVERIFY(!MazeRecipe({.layout = {.rooms = 2}}).generate());
    }

    void theMazesOfARecipeNeverChange()
    {
        QCOMPARE(
            fingerprint(
                0, 19,
                [](int index) {
                    const Layout layout{15,        11,       Seed(index), allAlgorithms[index % 5],
                                        index * 5, index % 3};
                    return MazeRecipe{allModes[index % 2], layout, index % 2, 4}.generate().value();
                }),
            "97dba1cccb1e2bc7");
    }
};

RAYMAZE_TEST(CarvingTest)

} // namespace raymaze::test

#include "CarvingTest.moc"
