#include "app/devices/sound/Voice.h"
#include "app/games/robots/RobotsPlay.h"
#include "core/wording/ExitWords.h"
#include "tests/support/Boards.h"
#include "tests/support/Fights.h"
#include "tests/support/SpeakingWindow.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

struct ListeningWindow : SpeakingWindow {
    const RobotsState& fight() const
    {
        return static_cast<const RobotsPlay&>(session().game()).state();
    }

    QString heardDuring(double seconds) const
    {
        QStringList texts;
        for (int frame = 0; frame < seconds * 20; ++frame) {
            pass(0.05);
            texts << heard();
        }
        return texts.join(u' ');
    }

    void walk(int steps) const
    {
        for (int step = 0; step < steps; ++step)
            heardAfterStep(Qt::Key_Up);
    }
};

} // namespace

/// Fights, maps and boards, for a player who only listens.
class ByEarTest : public QObject {
    Q_OBJECT

private slots:
    void theOwnVoiceReadsMenusAndGamesUnlessAScreenReaderRuns()
    {
        GameWindow game;
        Voice voice(game.profile.settings);
        QString said;
        connect(&voice, &Voice::spoke, this, [&said](const QString& text) { said += text; });
        const auto heardAfter = [&](Qt::Key key) {
            said.clear();
            game.tap(key);
            QCoreApplication::processEvents();
            voice.readFocus();
            QCoreApplication::processEvents();
            return said;
        };
        QCOMPARE(heardAfter(Qt::Key_Down), "");
        game.window.toggleSpeech();
        QVERIFY(heardAfter(Qt::Key_Down).startsWith("Home. Robots. Reach the portal"));
        QVERIFY(heardAfter(Qt::Key_Up).startsWith("Explore."));

        game.window.screens().menus().showWelcome();
        for (int tab = 0; tab < 2; ++tab)
            heardAfter(Qt::Key_Tab);
        QVERIFY(heardAfter(Qt::Key_Tab).startsWith("Move by steps. Off."));
        QCOMPARE(heardAfter(Qt::Key_Space), "On.");

        game.window.screens().open(customCourse(mazeFrom("######|#S..E#|######")));
        QVERIFY(heardAfter(Qt::Key_Return).contains("Ahead 3, new, Exit at 3"));
        voice.setScreenReaderRuns(true);
        QCOMPARE(heardAfter(Qt::Key_X), "");
    }

    void aRobotItsWarningItsBoltAndItsHitAreSpokenUnasked()
    {
        ListeningWindow game;
        game.startMazeBySteps("###########|#S......TE#|###########");
        const QString said = game.heardDuring(5);
        const QRegularExpression story("Robot: Turret, ahead, 7\\..*Warning, ahead\\..*"
                                       "Bolt, ahead\\..*Hit\\. Shield \\d\\d\\.");
        QVERIFY2(said.contains(story), qPrintable(said));
        QCOMPARE(said.count("Robot: Turret"), 1);
        QVERIFY(game.heardAfter(Qt::Key_X).startsWith(
            QString("Robot: Turret, ahead, 7. Shield %1, energy 100.").arg(game.fight().shield)));
    }

    void adviceThatComesWithEveryShotDoesNotDrownTheWarnings()
    {
        ListeningWindow game;
        game.profile.settings.set(Setting::NoDamage, 1);
        game.window.screens().open(
            customCourse(fightingHall({}, {{{12, 5}, bossThing(Boss::Ram)}})));
        game.tap(Qt::Key_Return);
        game.press(Qt::Key_Space);
        const QString said = game.heardDuring(9.5);
        QCOMPARE(said.count("It sleeps in its armour"), 1);
        QCOMPARE(said.count("Out of energy"), 1);
    }

    void aPlayerWhoStepsAsideWhenToldIsMissedByTheRam_data()
    {
        QTest::addColumn<SquareKind>("atTheLeft");
        QTest::addColumn<QString>("side");
        QTest::newRow("in the open") << SquareKind::Floor << "Left";
        QTest::newRow("beside a wall") << SquareKind::Wall << "Right";
        QTest::newRow("beside a gate that leads here") << SquareKind::GateSouth << "Right";
    }

    void aPlayerWhoStepsAsideWhenToldIsMissedByTheRam()
    {
        QFETCH(SquareKind, atTheLeft);
        QFETCH(QString, side);
        ListeningWindow game;
        game.profile.settings.set(Setting::StepMovement, 1);
        game.window.screens().open(
            customCourse(fightingHall({{{1, 4}, atTheLeft}}, {{{7, 5}, bossThing(Boss::Ram)}})));
        game.tap(Qt::Key_Return);
        QString said;
        for (int frame = 0; frame < 200 && !said.contains(u'!'); ++frame)
            said += game.heardDuring(0.05);
        const auto dodge = QRegularExpression("lowers its head.*" + side + " (\\d)!").match(said);
        QVERIFY2(dodge.hasMatch(), qPrintable(said));
        for (int step = 0; step < dodge.captured(1).toInt(); ++step)
            game.tap(side == "Left" ? Qt::Key_A : Qt::Key_D);
        said = game.heardDuring(2.5);
        QVERIFY2(said.contains("dazed"), qPrintable(said));
        QCOMPARE(game.fight().shield, 100);
    }

    void aResumedFightNamesItsRobotsThoughNoTimePasses()
    {
        const QString rows = "###########|#S......TE#|###########";
        ListeningWindow game;
        game.profile.settings.set(Setting::RobotsWait, 1);
        game.startMazeBySteps(rows);
        game.walk(1);
        game.window.screens().show(Menu::Home);
        QVERIFY(game.startMazeBySteps(rows).contains("Robot: Turret, ahead, 6."));
    }

    void whatIsInViewIsListedNearestFirstAndNothingBehindAWall()
    {
        ListeningWindow game;
        game.startMazeBySteps("#########|#a....#b#|#..S..#.#|#.....T.#|#E#######|#########");
        game.pass(0.05);
        QCOMPARE(
            game.heardAfter(Qt::Key_V),
            "Key: red triangle, behind left, 2. Exit, behind right, 3. Robot: Turret, ahead, 3.");
    }

    void aRobotOffTheAxisIsDestroyedByKeysAndTheStanceComesBack()
    {
        ListeningWindow game;
        game.startMazeBySteps("########|#S.....#|#......#|#....T.#|#E.....#|########");
        game.pass(0.05);
        const Angle heading = game.fight().world.player.heading;
        QVERIFY(!game.session().isAssisted());
        QVERIFY(game.heardAfter(Qt::Key_T).startsWith("Target: Robot: Turret"));
        game.press(Qt::Key_Space);
        QVERIFY(game.heardDuring(2).contains("Robot destroyed."));
        game.release(Qt::Key_Space);
        QCOMPARE(game.fight().world.player.heading, heading);
        QVERIFY(game.session().isAssisted());
        QVERIFY(*playThrough(game.session().run()).robots() == game.fight());
        QCOMPARE(game.heardAfter(Qt::Key_T), "No robot in view.");
    }

    void aGateIsPassableOrNotAndSideOpeningsAreCounted()
    {
        ListeningWindow game;
        game.startMazeBySteps("#########|###.#####|#S>...<E#|#.###.#.#|#.......#|#########");
        const QString said = game.heardAfter(Qt::Key_X);
        QVERIFY2(said.contains("Passable gate at 1, Impassable gate (Behind) at 5") &&
                     said.contains("Openings: Left at 2, Right at 4, Right at 6."),
                 qPrintable(said));
    }

    void theMapTellsTheWayToWhatIsUntakenAndOfNothingUnseen()
    {
        ListeningWindow game;
        game.startMazeBySteps("#######|#S....#|##.####|##.a.E#|#######");
        game.walk(4);
        QCOMPARE(game.heardAfter(Qt::Key_U), "Not yet taken: Behind 3, Left 1.");
        QCOMPARE(game.heardAfter(Qt::Key_M), "Map shown. Not yet taken: Behind 3, Left 1.");
        game.heardAfter(Qt::Key_N);
        QCOMPARE(game.heardAfter(Qt::Key_Up), "Wall.");
        QCOMPARE(game.heardAfter(Qt::Key_Left), "West 1. Open: East, West.");
        QCOMPARE(game.heardAfter(Qt::Key_Space), "Not yet taken: Behind 3, Left 1.");
        QCOMPARE(game.heardAfter(Qt::Key_Down), "Not on the map.");
        QCOMPARE(game.heardAfter(Qt::Key_Space), "Start: Behind 4.");
        game.tap(Qt::Key_N);
        QCOMPARE(game.heardAfter(Qt::Key_U), "Start: Behind 4.");
        QVERIFY(!game.session().isAssisted());
    }

    void aWayOnTheMapFlipsTheSwitchThatItNeeds()
    {
        ListeningWindow game;
        game.startMazeBySteps("#########|#/.S.=.E#|#########");
        // Two steps onto the switch leave the barrier shut again.
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Down, Qt::Key_Up,
                                  Qt::Key_Up, Qt::Key_Up})
            game.heardAfterStep(key);
        QCOMPARE(game.heardAfter(Qt::Key_U),
                 "Shut barrier: orange diamond, Not yet taken: Behind 3, Behind 4.");
    }

    void aMarkerIsFoundAgainAfterTheGameWasLeft()
    {
        const QString rows = "########|#S....E#|########";
        ListeningWindow game;
        game.startMazeBySteps(rows);
        game.walk(1);
        game.heardAfter(Qt::Key_N);
        QCOMPARE(game.heardAfter(Qt::Key_Return), "Marker 1 set.");
        game.tap(Qt::Key_N);
        game.walk(2);
        game.window.screens().show(Menu::Home);
        game.startMazeBySteps(rows);
        game.heardAfter(Qt::Key_N);
        game.heardAfter(Qt::Key_Space);
        QCOMPARE(game.heardAfter(Qt::Key_Space), "Marker 1: Behind 2.");
        QCOMPARE(game.heardAfter(Qt::Key_Return), "Marker 1 removed.");

        // The map stands still, so nothing else saves the game before it is left.
        QCOMPARE(game.heardAfter(Qt::Key_Return), "Marker 1 set.");
        game.heardAfter(Qt::Key_Right);
        game.heardAfter(Qt::Key_Return);
        const SavedGames& saved = game.profile.savedGames;
        QCOMPARE(saved.find(saved.names().front())->maze()->markers.size(), 2U);
    }

    void aBoardReadsItsReachAndItsRulesNumbersButDoesNoSums()
    {
        ListeningWindow game;
        game.startBoard(generatedGame(4, 7, {}).value());
        const Board& digits = game.board().puzzle().board;
        QVERIFY(
            game.heardAfter(Qt::Key_G).contains(QString("shows %1.").arg(digits.at(digits.goal))));
        const QString reach = game.heardAfter(Qt::Key_Q);
        for (const Direction side : allDirections) {
            const Square next = digits.start.next(side);
            QCOMPARE(reach.contains(ExitWords::nameOf({digits.start, next})),
                     digits.contains(next));
        }
        const QString numbers = game.heardAfter(Qt::Key_B);
        QVERIFY2(numbers.contains(QRegularExpression("rule .*[A-D][1-4]: \\d")) &&
                     !numbers.contains("sum"),
                 qPrintable(numbers));
    }

    void aTableIsSpokenAsSentences()
    {
        TextSection section("Exits");
        section << TextSection::Table{
            {"Way", "Why", "Exit"}, {"up", "off by 3", "shut"}, {"right", "off by 0", "✓ open"}};
        QCOMPARE(section.spoken(), "Exits. up: off by 3, shut. right: off by 0, open.");
    }
};

RAYMAZE_TEST(ByEarTest)

} // namespace raymaze::test

#include "ByEarTest.moc"
