#include "core/base/Random.h"
#include "core/explore/Explore.h"
#include "core/formats/RunFile.h"
#include "core/formats/TextFile.h"
#include "core/maze/SearchTree.h"
#include "core/maze/Solver.h"
#include "core/run/Bot.h"
#include "core/run/Run.h"
#include "core/validation/Validation.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raymaze::test {
namespace {

QJsonArray mechanismVectors()
{
    return QJsonDocument::fromJson(readTextFile(TEST_DATA "/mechanisms.json")->toUtf8()).array();
}

Maze mazeOfVector(const QJsonValue& vector)
{
    return *parseMaze(QString::fromUtf8(QJsonDocument(vector["maze"].toObject()).toJson()));
}

/// Holds a command, and counts the teleports.
int walkFor(World& world, Command command, double seconds)
{
    int teleports = 0;
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
        walk(world, command);
        teleports += world.hasJust(WorldEvent::Kind::Teleported) ? 1 : 0;
    }
    return teleports;
}

} // namespace

class MechanismsTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchAgreesWithAnIndependentOne()
    {
        const QJsonArray vectors = mechanismVectors();
        QCOMPARE(vectors.size(), 40);
        for (const QJsonValue vector : vectors) {
            const Maze maze = mazeOfVector(vector);
            const Square start = maze.find(SquareKind::Start).front();
            const QJsonValue expected = vector["expected"];
            QCOMPARE(std::ssize(solve(maze, start).route) - 1, expected["steps"].toInt(-1));
            if (!expected["steps"].isNull())
                QCOMPARE(!Stranding(MazeGraph(maze), start).wayIn(MazeGraph(maze)).empty(),
                         expected["canStrand"].toBool());
        }
    }

    void theBotWinsEverySolvableMazeAndItsRunComesBackFromAFile()
    {
        int played = 0;
        for (const QJsonValue vector : mechanismVectors()) {
            const auto maze = std::make_shared<Maze>(mazeOfVector(vector));
            if (!isPlayable(validate(*maze)))
                continue;
            const Run run =
                autoplay(RunStart::of(maze, Difficulty::Normal), 0, 120 * ticksPerSecond);
            QCOMPARE(playThrough(*parseRun(QString::fromUtf8(runFile(run)))).world().outcome,
                     Outcome::Won);
            ++played;
        }
        QVERIFY(played > 10);
    }

    void aTeleporterKeepsTheHeadingAndWorksAgainOnlyAfterAStepOff()
    {
        World world = worldOf(mazeFrom("##########|#SX#E.X..#|##########"));
        QCOMPARE(walkFor(world, walkForward, 0.4), 1);
        QCOMPARE(world.player.square(), (Square{6, 1}));
        QCOMPARE(world.player.heading, angleOf(Direction::East));
        QCOMPARE(walkFor(world, {}, 1), 0);
        QCOMPARE(walkFor(world, walkForward, 2), 0);
        QCOMPARE(walkFor(world, {.forward = -Command::fullSpeed}, 3), 1);
        QCOMPARE(world.player.square(), (Square{1, 1}));
    }

    void aGateLetsNobodyBack()
    {
        World world = worldOf(mazeFrom("#######|#ES>..#|#######"));
        walkFor(world, walkForward, 2);
        QCOMPARE(world.player.square(), (Square{5, 1}));
        walkFor(world, {.forward = -Command::fullSpeed}, 3);
        QCOMPARE(world.player.square(), (Square{4, 1}));
    }

    void aSwitchOpensOneBarrierAndShutsTheOther()
    {
        World world = worldOf(mazeFrom("#########|#S/.=._E#|#########"));
        walkFor(world, walkForward, 4);
        QCOMPARE(world.player.square(), (Square{5, 1}));
        QCOMPARE(world.barriers, Barriers().flipped(Channel::First));
    }

    void aBarrierWaitsForWhoeverIsInIt()
    {
        World world = worldOf(mazeFrom("#######|#S_/.E#|#######"));
        while (world.barriers == Barriers())
            walk(world, walkForward);
        QVERIFY(!world.isShutBarrier({2, 1}));
        walkFor(world, walkForward, 0.4);
        QVERIFY(world.isShutBarrier({2, 1}));
    }

    // What the search proves holds only if the player can do nothing that it does not know of.
    void noWayOfWalkingLeavesTheStatesThatTheSearchKnows()
    {
        Random random(RandomStream::BotAim, 1);
        for (const QJsonValue vector : mechanismVectors()) {
            const Maze maze = mazeOfVector(vector);
            if (!isPlayable(validate(maze)))
                continue;
            const Grid<int> arrivals =
                firstArrivals(MazeGraph(maze), maze.find(SquareKind::Start).front());
            World world = worldOf(maze);
            for (int tick = 0; tick < 6000 && world.outcome == Outcome::Unfinished; ++tick) {
                if (tick % 40 == 0)
                    world.player.heading =
                        angleOf(Direction::East).turned(random.below(Angle::fullTurn));
                walk(world, walkForward);
                const Square square = world.playersState().square;
                QVERIFY(arrivals[square] >= 0 || isTeleporter(maze.at(square)));
            }
        }
    }

    void everyMazeIsWrittenInTheNewestVersion()
    {
        const auto versionOf = [](const Maze& maze) {
            return QJsonDocument::fromJson(mazeFile(maze))["version"].toInt();
        };
        Maze plain = mazeFrom("######|#SaAE#|######");
        QCOMPARE(versionOf(plain), 3);
        QCOMPARE(versionOf(mazeFrom("#####|#S>E#|#####")), 3);
        QCOMPARE(versionOf(mazeFrom("######|#SaRE#|######")), 3);
        plain.look = Theme::Garden;
        QCOMPARE(versionOf(plain), 3);
        QVERIFY(*parseMaze(QString::fromUtf8(mazeFile(plain))) == plain);
    }

    void theSearchByRegionsAgreesWithTheOneBySquares()
    {
        Random random(RandomStream::Decoration, 29);
        const QString symbols = QString("SEabcABC<>^v//=_XX##########").leftJustified(64, u'.');
        int strandedStates = 0;
        for (int round = 0; round < 300; ++round) {
            QString squares = symbols;
            shuffle(squares, random);
            QStringList rows{QString(10, u'#')};
            for (int row = 0; row < 8; ++row)
                rows << u'#' + squares.mid(8 * row, 8) + u'#';
            const Maze maze = mazeFrom((rows << rows.front()).join(u'|'));

            const Square start = maze.find(SquareKind::Start).front();
            QCOMPARE(Reach::from(MazeGraph(maze), {start}, Reach::AtExit::GoOn).keys(),
                     solve(maze, start).obtainable);
            const MazeGraph graph(maze);
            const Stranding stranding(graph, start);
            SearchTree tree(graph, {start});
            while (const std::optional<MazeState> state = tree.take()) {
                QCOMPARE(stranding.isStranded(*state), solve(graph, *state).route.empty());
                strandedStates += int(stranding.isStranded(*state));
                if (maze.at(state->square) != SquareKind::Exit)
                    tree.expand();
            }
        }
        QVERIFY(strandedStates > 1000);
    }

    void aHallOfTheMostStatesHasNoProblem()
    {
        const Maze hall = hallWithKeysAndSwitches(Maze::maxSide);
        QVERIFY(validate(hall).empty());
    }
};

RAYMAZE_TEST(MechanismsTest)

} // namespace raymaze::test

#include "MechanismsTest.moc"
