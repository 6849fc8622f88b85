#include "tests/support/Places.h"

#include "core/course/ModeMazes.h"
#include "core/course/Par.h"
#include "core/formats/RunFile.h"
#include "core/maze/Distances.h"
#include "core/maze/Generator.h"
#include "core/maze/Solver.h"
#include "core/pack/PackProgress.h"
#include "core/run/Bot.h"
#include "core/validation/Validation.h"
#include "core/world/Hint.h"
#include "core/world/Stepper.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raymaze::test {
namespace {

QJsonArray placeVectors()
{
    return QJsonDocument::fromJson(*readFile(TEST_DATA "/places.json")).array();
}

Maze mazeOfPlace(const QJsonValue& vector)
{
    return *parseMaze(QJsonDocument(vector["maze"].toObject()).toJson());
}

std::vector<Problem::Kind> kindsOfProblems(const Maze& maze)
{
    std::vector<Problem::Kind> kinds;
    std::ranges::transform(validate(maze), std::back_inserter(kinds), &Problem::kind);
    return kinds;
}

/// Gives a command for some time, and returns how often an event came of it.
int countWhile(World& world, Command command, double seconds, WorldEvent::Kind kind)
{
    int count = 0;
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
        walk(world, command);
        count += world.hasJust(kind) ? 1 : 0;
    }
    return count;
}

constexpr const char* ringRoad = "#######|#S#.#E#|#.###.#|#.....#|#######";

} // namespace

/// The rules of the things in a maze, and mazes in shapes.
class PlacesTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchAgreesWithAnIndependentOne()
    {
        QCOMPARE(placeVectors().size(), 40);
        for (const QJsonValue vector : placeVectors()) {
            const Maze maze = mazeOfPlace(vector);
            const MazeGraph graph(maze);
            const Square start = maze.find(SquareKind::Start).front();
            const QJsonValue expected = vector["expected"];
            QCOMPARE(std::ssize(solve(maze, start).route) - 1, expected["steps"].toInt(-1));
            if (!expected["steps"].isNull())
                QCOMPARE(!Stranding(graph, start).wayIn(graph).empty(),
                         expected["canStrand"].toBool());
            QVERIFY(*parseMaze(mazeFile(maze)) == maze);
        }
    }

    void theBotWinsEveryPlaceAndItsRunComesBackFromAFile()
    {
        int locksOpened = 0;
        for (const QJsonValue vector : placeVectors()) {
            const auto maze = std::make_shared<const Maze>(mazeOfPlace(vector));
            if (!isPlayable(validate(*maze)))
                continue;
            const Run run =
                autoplay(RunStart::of(maze, Difficulty::Normal), 0, 120 * ticksPerSecond);
            const Simulation replayed = playThrough(*parseRun(runFile(run)));
            QCOMPARE(replayed.world().outcome, Outcome::Won);
            locksOpened += int(std::ranges::count_if(run.commands, &Command::unlock));
        }
        QVERIFY(locksOpened > 0);
    }

    void parAndHintsKeepOffASecretThatIsNotNeeded()
    {
        const Maze maze = mazeWith(
            ringRoad, "{'kind': 'secret', 'at': [2, 1]}, {'kind': 'secret', 'at': [4, 1]}");
        QCOMPARE(solve(maze, {1, 1}).route.size(), 5U);
        QCOMPARE(Par::basisOf(maze), 8);
        QCOMPARE(hintFor(worldOf(maze)).at(1), (Square{1, 2}));
        QVERIFY(validate(maze).empty());
    }

    void ofSeveralSecretsOnlyTheNeededOneIsUsed()
    {
        const Maze maze = mazeWith("#########|#S#.#.#E#|#.###.###|#.....###|#########",
                                   "{'kind': 'secret', 'at': [2, 1]}, {'kind': 'secret', 'at': [4, "
                                   "1]}, {'kind': 'secret', 'at': [6, 1]}");
        const Problems problems = validate(maze);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].kind, Problem::Kind::SecretNeeded);
        QCOMPARE(problems[0].squares, (std::vector<Square>{{6, 1}}));
        QVERIFY(isPlayable(problems));
        QCOMPARE(routeStepsOf(maze), 10);
    }

    void aSecretOpensOnlyToAPushAndForGood()
    {
        World world = worldOf(mazeWith(
            ringRoad, "{'kind': 'secret', 'at': [2, 2]}, {'kind': 'secret', 'at': [2, 1]}"));
        // The player faces south, and brushes along both secrets.
        QCOMPARE(countWhile(world, {.forward = 100, .right = -30}, 1, WorldEvent::Kind::SecretNear),
                 2);
        QVERIFY(world.found.empty());
        world.player.position = {1.5, 2.5};
        QCOMPARE(countWhile(world, {.right = -100}, 1, WorldEvent::Kind::SecretOpened), 1);
        QCOMPARE(world.found, (std::set<Square>{{2, 2}}));
        QCOMPARE(world.player.square(), (Square{2, 2}));
        QVERIFY(!world.isWall({2, 2}) && world.isWall({2, 1}));
    }

    void aStepIntoASecretOpensIt()
    {
        World world = worldOf(mazeWith(ringRoad, "{'kind': 'secret', 'at': [2, 1]}"));
        Stepper stepper(world);
        QVERIFY(!stepper.step(world, Direction::West));
        QVERIFY(stepper.step(world, Direction::East));
        while (!stepper.isReady())
            walk(world, stepper.nextCommand(world));
        QCOMPARE(world.player.square(), (Square{2, 1}));
    }

    void aLockHoldsUntilTheRunSaysThatItWasSolved()
    {
        World world = worldOf(oneOfEverything());
        walk(world, {.unlock = true});
        QCOMPARE(countWhile(world, walkForward, 3, WorldEvent::Kind::LockReached), 1);
        QVERIFY(world.player.position.x < 4.5);
        QCOMPARE(world.playersState().square, (Square{3, 1}));
        QCOMPARE(world.found, (std::set<Square>{{2, 1}}));
        walk(world, {});
        QCOMPARE(countWhile(world, walkForward, 1, WorldEvent::Kind::LockReached), 1);
        walk(world, {.unlock = true});
        countWhile(world, walkForward, 2.2, WorldEvent::Kind::Switched);
        QCOMPARE(world.outcome, Outcome::Won);
        QCOMPARE(world.barriers, Barriers().flipped(Channel::Third));
    }

    void aSignIsReadFromTheNextSquareOnly()
    {
        World world = worldOf(
            mazeWith("#####|#S..#|#E###|#####", "{'kind': 'sign', 'at': [4, 1], 'text': 'End'}"));
        QCOMPARE(countWhile(world, walkForward, 0.4, WorldEvent::Kind::TextFaced), 0);
        QCOMPARE(countWhile(world, walkForward, 1, WorldEvent::Kind::TextFaced), 1);
        QCOMPARE(world.faced, (Square{4, 1}));
        walk(world, {.turn = 9000});
        QVERIFY(!world.faced);
        walk(world, {.turn = -9000});
        QCOMPARE(world.read, (std::vector<Square>{{4, 1}}));
    }

    void robotsNeitherSeeNorPassALockOrASecret()
    {
        Maze maze = mazeWith("#########|#R#S.R#E#|###.###.#|###.....#|#########",
                             "{'kind': 'secret', 'at': [2, 1]}", "robots");
        maze.things[{4, 1}] = oneOfEverything().things.at({4, 1});
        QVERIFY(validate(maze).empty());
        const Simulation game =
            playThrough({RunStart::of(std::make_shared<Maze>(maze), Difficulty::Hard),
                         std::vector<Command>(20 * ticksPerSecond)});
        QCOMPARE(game.robots()->shield, RobotsState::fullCharge);
    }

    void aRoomIsMappedWholeOnceItIsEntered()
    {
        World world = worldOf(mazeFrom("#########|#S....#E#|###...#.#|###.....#|#########"));
        QVERIFY(!world.trail.mapped[(Square{5, 3})]);
        countWhile(world, walkForward, 0.7, WorldEvent::Kind::Switched);
        QCOMPARE(world.trail.mapped.find(true).size(), 11U);
        QCOMPARE(world.trail.mappedTo, (Square{5, 3}).centre());
    }

    void faultsOfThingsAreNamed()
    {
        using enum Problem::Kind;
        for (const char* thing :
             {"{'kind': 'sign', 'at': [1, 2]}", "{'kind': 'secret', 'at': [0, 1]}",
              "{'kind': 'treasure', 'at': [1, 1]}",
              "{'kind': 'channel', 'at': [1, 2], 'channel': 2}"})
            QCOMPARE(kindsOfProblems(mazeWith(ringRoad, thing)), std::vector{MisplacedThing});
        QCOMPARE(kindsOfProblems(mazeWith(
                     ringRoad,
                     "{'kind': 'lock', 'at': [1, 2], 'board': {'tiles': ['111', '111', '111']}}")),
                 std::vector{LockCannotBeSolved});
        QCOMPARE(kindsOfProblems(mazeWith(ringRoad, "{'kind': 'sign', 'at': [1, 0], 'text': ' '}")),
                 std::vector{EmptySign});
        QCOMPARE(kindsOfProblems(mazeFrom("#####|#SaE#|#####")), std::vector{KeyWithoutDoor});
    }

    void moreThanTwentyMillionStatesAreRefused()
    {
        Maze maze = hallWithKeysAndSwitches(Maze::maxSide);
        QVERIFY(Reach::from(MazeGraph(maze), {{1, 1}}, Reach::AtExit::GoOn).isComplete());
        maze.things[maze.find(SquareKind::Switch).front()] = {.kind = ThingKind::Channel,
                                                              .channel = Channel::Second};
        QCOMPARE(kindsOfProblems(maze), std::vector{Problem::Kind::TooManyStates});
    }

    void aKeyCoversWhatChangesTheWayAndNothingElse()
    {
        const Maze whole = oneOfEverything();
        for (const auto& [square, thing] : whole.things) {
            Maze without = whole;
            without.things.erase(square);
            const bool matters = specOf(thing.kind).isDoor || thing.kind == ThingKind::Channel;
            QCOMPARE(contentKey(without) != contentKey(whole), matters);
        }
        QCOMPARE(contentKey(mazeWith("#####|#S/E#|#####",
                                     "{'kind': 'channel', 'at': [2, 1], 'channel': 1}")),
                 contentKey(mazeFrom("#####|#S/E#|#####")));
    }

    void aShapeIsFilledByOnePerfectMazeWithTheLongestRoute()
    {
        // A ring, and beside it a smaller part.
        Grid<bool> shape(41, 25);
        for (const Square square : shape.squares()) {
            const double radius = length(square.centre() - Vec2{12, 12});
            shape[square] = (radius > 4 && radius < 11) || (square.x > 32 && square.y < 8);
        }
        for (const Algorithm algorithm : allAlgorithms) {
            const Maze maze = generateTree({.cellsWide = 20,
                                            .cellsHigh = 12,
                                            .seed = 3,
                                            .algorithm = algorithm,
                                            .shape = shape});
            const Distances fromStart(maze, maze.find(SquareKind::Start));
            int cells = 0;
            for (const Square square : maze.grid.squares()) {
                QVERIFY(maze.isWall(square) || (shape[square] && fromStart.reaches(square)));
                QVERIFY(!isCell(square) || !shape[square] ||
                        maze.isWall(square) == (square.x > 32));
                if (isCell(square) && !maze.isWall(square)) {
                    const Distances fromCell(maze, square);
                    QVERIFY(fromCell.to(fromCell.reached().back()) <= routeStepsOf(maze));
                    ++cells;
                }
            }
            QCOMPARE(std::ssize(fromStart.reached()), 2 * cells - 1);
        }
        const Layout busy{
            .cellsWide = 20, .cellsHigh = 12, .loopsPercent = 30, .rooms = 2, .shape = shape};
        const Maze maze = MazeRecipe{Mode::Robots, busy, 1, 3}.generate().value();
        QVERIFY(isPlayable(validate(maze)) && maze.isWall({1, 1}) && maze.isWall({12, 12}));
    }
};

RAYMAZE_TEST(PlacesTest)

} // namespace raymaze::test

#include "PlacesTest.moc"
