#include "app/games/Games.h"
#include "app/menus/screens/DailyPanel.h"
#include "core/formats/BoardFile.h"
#include "core/pack/PackProgress.h"
#include "core/run/Bot.h"
#include "core/wording/Samples.h"
#include "tests/support/Dialogs.h"
#include "tests/support/PackWindow.h"
#include "tests/support/SavedGames.h"
#include "tests/support/StripedPictures.h"
#include "tests/support/Suite.h"
#include "tests/support/VirtualPad.h"

#include <QSignalSpy>

namespace raymaze::test {

namespace {

int ticksOf(const GameWindow& game)
{
    return game.session().game().world().ticks;
}

void playFor(GameWindow& game, const Course& course, double seconds)
{
    game.window.screens().open(course);
    game.tap(Qt::Key_Return);
    game.pass(seconds);
}

/// Steers by a list of commands, wherever in it the game stands.
struct Script : CommandSource {
    Command nextCommand(const World& world) override { return commands.at(world.ticks); }

    std::vector<Command> commands;
};

} // namespace

/// Every game that was left can be taken up again.
class ResumingTest : public QObject {
    Q_OBJECT

private slots:
    void quittingInAMazeAndContinuingGoesOnWhereItStood()
    {
        const Scratch home;
        std::optional<World> left;
        {
            PackWindow game(home.folders());
            playFor(game, {Mode::Explore, Level{4}}, 0);
            game.press(Qt::Key_W);
            game.tap(Qt::Key_M);
            game.pass(31.5);
            left = game.session().game().world();
            game.window.close();
        }
        PackWindow game(home.folders());
        QCOMPARE(game.continueOffer(), "Explore · Level 4 · 0:31");
        game.tap(Qt::Key_Return);
        QVERIFY(game.button("Resume at 0:31")->hasFocus());
        game.tap(Qt::Key_Return);
        const World& world = game.session().game().world();
        QCOMPARE(world.ticks, left->ticks);
        QVERIFY(world.player == left->player && world.trail == left->trail);
        QVERIFY(game.named("Map")->isVisible());
    }

    void aResumedRunIsTheSameTickForTick_data()
    {
        QTest::addColumn<bool>("hasRobots");
        QTest::newRow("Explore") << false;
        QTest::newRow("Robots") << true;
    }

    void aResumedRunIsTheSameTickForTick()
    {
        QFETCH(bool, hasRobots);
        const Course course{hasRobots ? Mode::Robots : Mode::Explore, Level{4}};
        const Run straight = autoplay(RunStart::of(mazeOf(course), course.difficulty), 0);
        const Scratch home;
        Script script;
        script.commands = straight.commands;

        // Each sitting lasts two seconds, and begins with nothing but the stored data.
        for (bool isOver = false; !isOver;) {
            Profile profile(home.folders());
            const MazeSetup setup =
                MazeSetup::of(course, profile.savedGames.find(saveName(course)));
            Session session(setup, createMazeGame, script, profile.settings);
            MazeKeeper keeper(session, setup, PlayContext::ofPlayer(profile, Menu::Home));
            session.play();
            for (int frame = 0; frame < 20 && session.phase() == Phase::Playing; ++frame)
                session.advance(std::chrono::milliseconds(100));
            isOver = session.phase() != Phase::Playing;
            if (isOver)
                keeper.submit();
            else
                keeper.save();
        }

        const Profile profile(home.folders());
        QCOMPARE(profile.records.best(recordName(course)), Replay(straight).result());
        QVERIFY(profile.records.bestRun(recordName(course)).value().commands == straight.commands);
        QVERIFY(profile.savedGames.names().isEmpty());
    }

    void anyNumberOfGamesAreUnderWayAndEachPlaceShowsItsOwn()
    {
        PackWindow game;
        const Daily day{{2027, 1, 1}};
        playFor(game, {Mode::Explore, Level{1}}, 3);
        playFor(game, {Mode::Robots, FreePlay{7, 5}, Difficulty::Easy}, 2);
        playFor(game, {Mode::Explore, day}, 4);
        for (const UncannyGame& board : {dailyGame(day, true), UncannyGame{sampleBoard()}}) {
            game.window.screens().open(board);
            game.tap(Qt::Key_Return);
        }

        game.window.screens().show(Menu::UnderWay);
        QCOMPARE(game.column(0),
                 (QStringList{"Uncanny · 4×4 board · Draft", "Uncanny · Daily 2027-01-01",
                              "Explore · Daily 2027-01-01", "Robots · Free play · 7×7 · Easy",
                              "Explore · Level 1"}));
        game.list().setCurrentRow(3);
        game.tap(Qt::Key_Return);
        QCOMPARE(ticksOf(game), 2 * ticksPerSecond);
        QCOMPARE(game.session().course().difficulty, Difficulty::Easy);

        game.window.screens().showGame(Game::Explore);
        game.button("Classic mazes")->click();
        QCOMPARE(game.button("Level 1")->accessibleDescription(), "Under way, at 0:03");
        game.window.screens().show(Menu::Dailies);
        game.window.findChild<DailyPanel*>()->setToday(day, Game::Explore);
        QCOMPARE(game.button("Explore")->accessibleDescription(), "Under way, at 0:04");
        QVERIFY(game.button("Uncanny")->accessibleDescription().startsWith("Under way"));
        game.button("Uncanny")->click();
        QCOMPARE(game.board().game().recordName(), "uncanny/daily/2027-01-01");
    }

    void aGameIsGivenUpOnlyAfterAQuestionAndAllOfItWorksByGamepad()
    {
        PackWindow game;
        playFor(game, {Mode::Explore, Level{1}}, 1);
        game.continueOffer();
        VirtualPad pad(game.window.controls().gamepad());
        for (const PadButton button : {PadButton::Right, PadButton::A})
            pad.tap(button);
        QTRY_VERIFY(game.button("Give up…"));
        const DialogAnswers answers(
            {DialogAnswers::click("Cancel"), DialogAnswers::click("Give up")});
        game.button("Give up…")->click();
        QCOMPARE(game.states(), QStringList{"0:01"});
        game.button("Give up…")->click();
        QVERIFY(game.label("No game is under way") && game.button("Back")->hasFocus());
        QCOMPARE(game.continueOffer(), "");
    }

    void aPacksBoardComesBackInItsOwnPackWithItsViewAndItsNext()
    {
        PackWindow game;
        game.open({.name = "Another", .items = {PackItem::of(sampleBoard())}});
        game.open({.name = "Stripes",
                   .items = {PackItem::of(sampleBoard()), named("After", corridor(1))},
                   .pictures = stripedPictures()});
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_N, Qt::Key_M})
            game.tap(key);

        for (const Menu from : {Menu::Home, Menu::UnderWay, Menu::Levels}) {
            game.window.screens().show(Menu::Packs);
            PackWindow later(game.storedFolders());
            later.window.screens().go(from == Menu::Levels ? Destination(Game::Uncanny) : from);
            later.tap(Qt::Key_Return);
            QVERIFY(later.label("Stripes · 1 of 2"));
            later.tap(Qt::Key_Return);
            QVERIFY(!later.board().pictures().isBuiltIn());
            QCOMPARE(tileName(later.board().progress().position), "B3");
            QVERIFY(!later.button("Numbers")->isChecked() && !later.button("Map")->isChecked());
            if (from == Menu::Levels) {
                later.solveBoardByKeys();
                later.button("Next")->click();
                QVERIFY(later.label("After"));
            }
        }
    }

    void aBoardOfAListComesBackWithItsNextAndWithoutItOnceTheListIsGone()
    {
        PackWindow game;
        const QString list = game.scratch.write(
            "list.uncanny", boardLine(sampleBoard()) + boardLine(guidedGame().definition));
        game.window.files().open(list);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Return, Qt::Key_Right})
            game.tap(key);
        for (const bool isThere : {true, false}) {
            QVERIFY(isThere || QFile::remove(list));
            game.continueOffer();
            game.button("Continue")->click();
            QCOMPARE(game.label("list · 1 of 2") != nullptr, isThere);
            QCOMPARE(tileName(game.board().progress().position), "B3");
        }
    }

    void aPacksMazeComesBackAtItsOwnDifficultyAndInALaterEdition()
    {
        PackWindow game;
        Pack pack{.name = "Arena",
                  .items = {named("Guarded", mazeFrom("#######|#S...E#|#######|#R....#|#######"))},
                  .identity = {"arena", 1}};
        game.open(pack);
        game.tap(Qt::Key_Return);
        game.button("Hard")->click();
        game.tap(Qt::Key_Return);
        game.pass(2);
        game.profile.settings.store(Setting::Difficulty, int(Difficulty::Easy));
        pack.items.insert(pack.items.begin(), named("New", corridor(1)));
        pack.identity.edition = 2;
        game.open(pack);
        QCOMPARE(game.states(), (QStringList{"Not yet done", "Under way, at 0:02"}));

        QCOMPARE(game.continueOffer(), "Arena · Guarded · Hard · 0:02");
        game.button("Continue")->click();
        QVERIFY(game.label("Arena · 2 of 2") && game.button("Hard")->isChecked());
        QCOMPARE(ticksOf(game), 2 * ticksPerSecond);
    }

    void aRaceComesBackWithItsRivalAndLeavesTheOwnAttemptAlone()
    {
        PackWindow game;
        const Course course = customCourse(corridor(30));
        playFor(game, course, 1);
        game.window.screens().open(autoplay(RunStart::of(mazeOf(course), course.difficulty), 0));
        game.button("Race it")->click();
        game.tap(Qt::Key_Return);
        game.pass(3);
        const std::optional<Vec2> ghost = game.session().race().value().ghostAt(1);

        game.continueOffer();
        game.button("Continue")->click();
        QVERIFY(game.label("To beat"));
        QVERIFY(ghost && game.session().race().value().ghostAt(1) == ghost);
        game.window.screens().open(course);
        QCOMPARE(ticksOf(game), ticksPerSecond);
    }

    void aHintBeforeThePauseStillCountsAfterIt()
    {
        PackWindow game;
        playFor(game, customCourse(corridor(3)), 1);
        game.tap(Qt::Key_H);
        game.continueOffer();
        game.button("Continue")->click();
        game.finishMaze();
        QVERIFY(game.profile.records.all().begin()->first.endsWith(assistedSuffix));
    }

    void continueGoesOnWithACampaignAfterTheDailyBoard()
    {
        PackWindow game;
        for (const Mode mode : allModes)
            game.profile.packProgress.add(
                {.finished = {
                     {itemKeys(*BuiltInPacks::at(BuiltInPacks::campaignOf(mode)))[0], {}}}});
        game.window.screens().open(dailyGame({{2027, 1, 1}}, true));
        game.tap(Qt::Key_Return);
        game.solveBoardByKeys();
        QVERIFY(game.continueOffer().endsWith("2 of 12"));
        game.button("Continue")->click();
        QVERIFY(game.label("2 of 12"));
    }

    void continueGoesOnWithTheLevelsWhenNothingElseIsLeft()
    {
        PackWindow game;
        game.profile.records.submit("explore/level/1", {100});
        QCOMPARE(game.continueOffer(), "Explore · Level 2");
    }

    void restartAsksOnceMoreThanAMinuteWouldBeLost()
    {
        PackWindow game;
        playFor(game, {Mode::Explore, Level{2}}, 60);
        game.tap(Qt::Key_R);
        QCOMPARE(ticksOf(game), 0);

        game.pass(61);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_R, Qt::Key_W, Qt::Key_D})
            game.tap(key);
        QVERIFY(game.label("You have played for 1:01"));
        game.tap(Qt::Key_Return);
        QCOMPARE(game.session().phase(), Phase::Playing);
        QCOMPARE(ticksOf(game), 61 * ticksPerSecond);

        game.tap(Qt::Key_Escape);
        game.button("Restart")->click();
        game.button("Keep it")->click();
        QVERIFY(game.label("Paused"));
        game.tap(Qt::Key_R);
        game.tap(Qt::Key_Escape);
        QCOMPARE(game.session().phase(), Phase::Paused);
        QVERIFY(game.label("Paused"));
        game.continueOffer();
        game.button("Continue")->click();
        for (const int ticks : {61 * ticksPerSecond, 0}) {
            game.button("Restart")->click();
            QCOMPARE(ticksOf(game), ticks);
        }
    }

    void aBoardRestartsAfterTheSameQuestionAndIsThenNoLongerFresh()
    {
        PackWindow game;
        UncannyGame board = dailyGame({{2027, 1, 1}}, true);
        board.ticks = 61 * ticksPerSecond;
        board.notes = "mine";
        saveBoard(game.profile, board);
        game.window.screens().open(dailyGame({{2027, 1, 1}}, false));
        game.button("Restart")->click();
        QCOMPARE(game.board().game(), board);
        game.button("Restart")->click();
        const UncannyGame restarted = latestBoard(game.profile).value();
        QVERIFY(restarted.notes.isEmpty() && restarted.daily && !restarted.recordName());
    }

    void aDamagedGameIsSetAsideAndTheOthersStay()
    {
        PackWindow game;
        playFor(game, {Mode::Explore, Level{1}}, 1);
        playFor(game, {Mode::Explore, Level{2}}, 1);
        game.continueOffer();
        game.profile.storage.finishWriting();
        const QString name = "games/" + saveName({Mode::Explore, Level{2}}) + ".json";
        game.scratch.write(name, "{\"for");

        const QSignalSpy trouble(&game.profile.storage, &Storage::trouble);
        QCOMPARE(game.continueOffer(), "Explore · Level 1 · 0:01");
        QTRY_COMPARE(trouble.size(), 1);
        QCOMPARE(game.scratch.read(name + ".damaged"), "{\"for");
    }

    void aSavedMazeThatCannotBePlayedIsRefused()
    {
        PackWindow game;
        const Course broken = customCourse(mazeFrom("#####|#..E#|#####"));
        game.profile.savedGames.put(
            saveName(broken),
            {.state = SavedMaze{{RunStart::of(mazeOf(broken), broken.difficulty)}},
             .playedAt = QDateTime::currentDateTimeUtc()});
        game.profile.storage.finishWriting();
        game.continueOffer();
        game.button("Continue")->click();
        QVERIFY(!game.window.screens().play().session());
        QVERIFY(game.window.findChild<QMessageBox*>()->text().contains("no start"));
    }

    void aGameIsSavedAfterTheClockHasBeenSetBack()
    {
        PackWindow game;
        const UncannyGame board{sampleBoard()};
        Profile(game.storedFolders())
            .savedGames.put(saveName(board),
                            {.state = SavedBoard{board},
                             .playedAt = QDateTime::currentDateTimeUtc().addSecs(7200)});
        game.window.screens().open(board);
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_Right);
        QVERIFY(game.board().progress() != board.progress);
        QCOMPARE(latestBoard(Profile(game.storedFolders())).value().progress,
                 game.board().progress());
    }

    void anIdleCopyDoesNotBringBackABoardThatAnotherHasEnded()
    {
        PackWindow idle;
        const UncannyGame board{sampleBoard()};
        idle.window.screens().open(board);
        idle.tap(Qt::Key_Return);
        Profile(idle.storedFolders()).savedGames.remove(saveName(board));
        idle.passOnBoard(6);
        QVERIFY(!latestBoard(Profile(idle.storedFolders())));
        idle.tap(Qt::Key_Right);
        QVERIFY(latestBoard(Profile(idle.storedFolders())));
    }

    void anIdleCopyLeavesTheBoardThatWasPlayedInAnother()
    {
        PackWindow idle;
        idle.window.screens().open(UncannyGame{sampleBoard()});
        idle.tap(Qt::Key_Return);
        {
            Profile other(idle.storedFolders());
            const UncannyGame played{.definition = sampleBoard(), .notes = "the other copy's"};
            other.savedGames.put(
                saveName(played),
                {.state = SavedBoard{played},
                 .playedAt = other.savedGames.find(saveName(played))->playedAt.addMSecs(1)});
        }
        idle.passOnBoard(6);
        QCOMPARE(latestBoard(Profile(idle.storedFolders())).value().notes, "the other copy's");
        idle.tap(Qt::Key_Right);
        QCOMPARE(latestBoard(Profile(idle.storedFolders())).value().progress,
                 idle.board().progress());
    }
};

RAYMAZE_TEST(ResumingTest)

} // namespace raymaze::test

#include "ResumingTest.moc"
