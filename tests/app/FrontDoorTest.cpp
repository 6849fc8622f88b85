#include "app/games/common/Scorekeeper.h"
#include "app/games/common/Today.h"
#include "app/profile/progress/Progress.h"
#include "core/course/ShareCode.h"
#include "core/formats/ProgressFiles.h"
#include "core/puzzle/PuzzleMaze.h"
#include "core/run/Bot.h"
#include "core/wording/CourseWords.h"
#include "render/plan/Glimpse.h"
#include "tests/support/Mazes.h"
#include "tests/support/PackWindow.h"
#include "tests/support/Packs.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"
#include "tests/support/VirtualPad.h"
#include "tests/support/Walking.h"

#include <QClipboard>

namespace raymaze::test {
namespace {

/// Hands in the bot's run of a course, as its screen does at the exit.
void finishByBot(Profile& profile, const Course& course)
{
    Run run = autoplay(RunStart::of(mazeOf(course), course.difficulty), 0);
    run.code = shareCode(course).value();
    Scorekeeper::of(profile)->submit(saveName(course), {.course = course,
                                                        .run = run,
                                                        .isWon = true,
                                                        .result = {int(run.commands.size())},
                                                        .parBasis = Par::basisOf(*run.start.maze)});
}

} // namespace

class FrontDoorTest : public QObject {
    Q_OBJECT

private slots:
    void threeEntersLeadFromTheWelcomeIntoTheHouse()
    {
        PackWindow game;
        game.window.screens().menus().showWelcome();
        game.settle();
        QVERIFY(!game.button("Numbers only"));
        for (int press = 0; press < 3; ++press)
            game.tap(Qt::Key_Return);
        QCOMPARE(game.session().phase(), Phase::Playing);
        QCOMPARE(game.session().run().start.maze->name, "The drive");
    }

    void theHouseStaysOnOfferAfterAnotherGame()
    {
        PackWindow game;
        finishByBot(game.profile, {Mode::Explore, Level{1}});
        QCOMPARE(game.continueOffer(), "Explore · Level 2");
        game.button("The House")->click();
        QCOMPARE(game.states().size(), 10);
    }

    void theLadderOpensLevelByLevelAndStaysOpen()
    {
        PackWindow game;
        finishByBot(game.profile, Course::of(puzzleSeries, Level{1}));
        finishByBot(game.profile, Course::of(puzzleSeries, FreePlay{1, 7}));
        game.window.screens().showGame(Game::Explore);
        game.settle();
        QVERIFY(game.button("Puzzle 1")->accessibleDescription().contains(", "));
        QVERIFY(game.button("Puzzle 2")->hasFocus() && !game.button("Puzzle 3")->isEnabled());
        QVERIFY(!game.button("Puzzle 4"));
        QCOMPARE(game.button("Grade 1")->accessibleDescription(), "1 solved");
        game.button("Classic mazes")->click();
        QVERIFY(game.button("Level 1")->isEnabled() && !game.button("Level 2")->isEnabled());

        keepLevelsOpen(game.profile);
        game.profile.records.clear({"explore/puzzle/level/1"});
        QCOMPARE(levelReached(Profile(game.storedFolders()), puzzleSeries), 2);
        game.window.screens().open(Course::of(puzzleSeries, FreePlay{1, 7}));
        QVERIFY(game.session().par() && game.session().race() && game.label("A clue: "));
    }

    void aSharedResultOpensItsGame()
    {
        PackWindow game;
        const Course course{Mode::Explore, Level{1}};
        game.profile.records.submit(recordName(Course::of(puzzleSeries, today())), {100});
        game.window.screens().open(course);
        game.tap(Qt::Key_Return);
        walkToTheExit(game, {Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A});
        game.pass(1);
        game.button("Share result")->click();
        const QStringList lines = QGuiApplication::clipboard()->text().split(u'\n');
        QVERIFY(lines.front().startsWith("Raymaze · Explore · Level 1 · 5×5 · " +
                                         CourseWords::clock(game.session().game().result().ticks)));
        QVERIFY(lines.front().contains(QRegularExpression(R"(\d{4}-\d\d-\d\d · streak: 1 day$)")));
        game.window.screens().show(Menu::Home);
        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Paste);
        QCOMPARE(recordName(game.session().course()), recordName(course));
    }

    void recordsHaveAHistoryAndTotalsAndCanBePlayed()
    {
        PackWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        for (const int ticks : {1200, 600, 2400})
            game.profile.records.submit("explore/level/2", {ticks});
        game.profile.records.submit("uncanny/released/5/short", {600});
        game.window.screens().show(Menu::RecordList);
        QVERIFY(game.label("1 record · 3 games finished · 0:35 in all"));
        QVERIFY(game.label("The latest results: 0:20.00 · 0:05.00 · 0:10.00"));
        QCOMPARE(Profile(game.storedFolders()).records.finishes("explore/level/2"),
                 game.profile.records.finishes("explore/level/2"));
        game.button("Play")->click();
        QCOMPARE(recordName(game.session().course()), "explore/level/2");

        activate(game.window);
        game.window.screens().show(Menu::RecordList);
        game.button("Uncanny")->click();
        game.button("Play")->click();
        QCOMPARE(game.board().game().recordName(), "uncanny/released/5/short");
        game.profile.records.clear({"explore/level/2"});
        QCOMPARE(game.profile.records.finishes("explore/level/2"), Finishes());
    }

    void aRecordFromBeforeTheHistoryCountsOnce()
    {
        const Scratch scratch;
        scratch.write("records.json", recordsFile({{"explore/level/1", {500}}}));
        Profile profile(scratch.folders());
        profile.records.submit("explore/level/1", {700});
        QCOMPARE(profile.records.finishes("explore/level/1").count, 2);
        QCOMPARE(profile.records.finishes("explore/level/1").ticks, 1200);
    }

    void theCalendarShowsOldDaysAndOffersOnlyWhatWasFinishedThen()
    {
        PackWindow game;
        const Daily old{today().date.addMonths(-1).addDays(-7)};
        game.profile.records.submit(recordName({Mode::Explore, old}), {1200});
        game.window.screens().show(Menu::Dailies);
        QVERIFY(!game.button("The month after")->isEnabled());
        const QString name = old.name() + ": 1 of 6 done";
        for (int month = 0; month < 2 && !game.button(name); ++month)
            game.button("The month before")->click();
        game.button(name)->click();
        QVERIFY(game.button("Explore")->isEnabled() && !game.button("Puzzle maze")->isEnabled());
    }

    void severalItemsAreOpenAtATime()
    {
        PackWindow game;
        Pack pack{.name = "Five", .inOrder = true, .openAtOnce = 2};
        for (int length = 1; length <= 5; ++length)
            pack.items.push_back(PackItem::of(corridor(length)));
        game.open(pack);
        QCOMPARE(game.states().count("Locked"), 3);
        VirtualPad pad(game.window.controls().gamepad());
        activate(game.window);
        game.settle();
        pad.tap(PadButton::Right);
        pad.tap(PadButton::A);
        game.finishMaze();
        game.tap(Qt::Key_Escape);
        QCOMPARE(game.states().front(), "Not yet done");
        QCOMPARE(game.states().mid(2), (QStringList{"Not yet done", "Locked", "Locked"}));
    }

    void aPictureOfWhatIsUnvisitedGivesNothingAway()
    {
        const QSize size(64, 36);
        const QImage glimpse = glimpseOf(mazeFrom("#######|#S..#E#|###...#|#######"), size);
        QCOMPARE(glimpseOf(mazeFrom("#######|#S..#a#|###.E.#|#######"), size), glimpse);
        QVERIFY(glimpseOf(mazeFrom("#######|#S...E#|###...#|#######"), size) != glimpse);
    }

    void theCommandLinePrintsAPuzzleMaze()
    {
        QCOMPARE(cli("maze --mode explore --puzzle 1 --seed 2").output, mazeFile(puzzleMaze(1, 2)));
        for (const char* wrong :
             {"--mode robots --puzzle 1 --seed 2", "--mode explore --puzzle 6 --seed 2",
              "--mode explore --puzzle 1", "--mode explore --puzzle 1 --seed 2 --rooms 1"})
            QCOMPARE(cli(QString("maze ") + wrong).status, 2);
    }
};

RAYMAZE_TEST(FrontDoorTest)

} // namespace raymaze::test

#include "FrontDoorTest.moc"
