#include "core/validation/Validation.h"

#include "core/maze/Solver.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {

class ValidationTest : public QObject {
    Q_OBJECT
    using enum Problem::Kind;
    using Kinds = std::vector<Problem::Kind>;

private slots:
    void findsProblems_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<Kinds>("kinds");
        QTest::addColumn<bool>("playable");
        const auto row = [](const char* name, const char* rows, const Kinds& kinds,
                            bool playable = false) {
            QTest::newRow(name) << rows << kinds << playable;
        };
        row("sound", "#######|#S.aAE#|#######", {}, true);
        row("keys in a chain", "##########|#cAbSaBCE#|##########", {}, true);
        row("one wall", "#", {NoStart, NoExit});
        row("two of each", "######|#SSEE#|######", {SeveralStarts, SeveralExits});
        row("gap", "##.#|#SE#|####", {GapInOuterWall});
        row("walled off", "#####|#S#E#|#####", {ExitWalledOff});
        row("corners only touch", "####|#S##|##E#|####", {ExitWalledOff});
        row("no key", "#####|#SAE#|#####", {DoorWithoutKey, ExitLockedAway});
        row("key behind its door", "######|#SAaE#|######", {KeyBehindDoor, ExitLockedAway});
        row("keys behind each other", "########|#bASBaE#|########",
            {KeyBehindDoor, KeyBehindDoor, ExitLockedAway});
        row("key walled off", "#######|#a#SAE#|#######", {KeyWalledOff, ExitLockedAway});
        row("way round", "#######|#Sa.AE#|#.###.#|#.....#|#######", {DoorCanBeWalkedRound}, true);
        row("double door", "######|#SaAE#|#..A.#|######", {}, true);
        row("cell in Explore", "#####|#S+E#|#####", {ModeHasNoCells});
        row("key among robots", "###############|#Sa.........RE#|###############", {KeyWithoutDoor},
            true);
        row("lone teleporter", "#####|#SXE#|#####", {TeleporterWithoutTwin});
        row("three teleporters", "#######|#SEXXX#|#######", {TeleporterWithoutTwin});
        row("gate the wrong way", "#####|#S<E#|#####", {ExitBarred});
        row("barrier and no switch", "#####|#S=E#|#####", {ExitBarred});
        row("pit", "######|#.<SE#|######", {CanGetStranded}, true);
        row("robot ten steps away", "##############|#S.........RE#|##############",
            {RobotNearStart}, true);
    }

    void findsProblems()
    {
        QFETCH(QString, rows);
        const Problems problems = validate(mazeFrom(rows));
        Kinds found;
        std::ranges::transform(problems, std::back_inserter(found), &Problem::kind);
        QTEST(found, "kinds");
        QTEST(isPlayable(problems), "playable");
    }

    void robotsDoNotBelongInExplore()
    {
        Maze maze = mazeFrom("#####|#SRE#|#####");
        maze.mode = Mode::Explore;
        QCOMPARE(validate(maze).at(0).kind, ModeHasNoRobots);
    }

    void namesTheDoorThatBlocks()
    {
        const Problem blocked = validate(mazeFrom("########|#SaA.BE#|########")).back();
        QCOMPARE(blocked.squares, (std::vector{Square{5, 1}}));
        QCOMPARE(blocked.colour, KeyColour::Blue);
    }

    void theSolutionFetchesKeys()
    {
        const std::vector<Square> expected{{2, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}};
        QCOMPARE(solve(mazeFrom("######|#aSAE#|######"), Square{2, 1}).route, expected);
    }
};

RAYMAZE_TEST(ValidationTest)

} // namespace raymaze::test

#include "ValidationTest.moc"
