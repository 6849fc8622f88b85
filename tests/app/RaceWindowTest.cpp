#include "app/games/watch/Playback.h"
#include "app/games/watch/WatchScreen.h"
#include "app/menus/screens/DailyPanel.h"
#include "app/menus/screens/RecordsScreen.h"
#include "core/course/ShareCode.h"
#include "core/formats/RunFile.h"
#include "core/formats/TextFile.h"
#include "core/robots/RobotsLevels.h"
#include "core/run/Bot.h"
#include "core/wording/CourseWords.h"
#include "render/art/PickupArt.h"
#include "render/scene/Scene.h"
#include "tests/support/Suite.h"
#include "tests/support/Walking.h"

#include <QClipboard>
#include <QDir>
#include <QMessageBox>
#include <QTreeView>

namespace raymaze::test {
namespace {

using namespace std::chrono_literals;

struct RacingWindow : GameWindow {
    void win() const { walkToTheExit(*this, {Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A}); }

    void start(const Course& course)
    {
        window.screens().open(course);
        tap(Qt::Key_Return);
    }

    void showDailies(Daily day)
    {
        window.screens().show(Menu::Dailies);
        window.findChild<DailyPanel*>()->setToday(day, Game::Explore);
    }

    void openDaily(Game game, Daily day)
    {
        showDailies(day);
        button(CourseWords::gameName(game))->click();
    }

    qsizetype countOf(const SpriteImage& image) const
    {
        return std::ranges::count(window.screens().play().nextFrame({})->sprites, &image,
                                  &Sprite::image);
    }

    const Playback& playback() const { return *window.screens().watching().playback(); }

    qsizetype runFiles() const
    {
        return QDir(storedFolders().data + "/runs").entryList(QDir::Files).size();
    }
};

} // namespace

class RaceWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theBestRunComesBackAsAGhostWithSplits()
    {
        RacingWindow game;
        game.start({Mode::Explore, Level{3}});
        QCOMPARE(game.countOf(ghostSprite()), 0);
        game.pass(2);
        game.win();
        game.button("Retry")->click();
        QCOMPARE(game.countOf(ghostSprite()), 1);
        game.win();
        QVERIFY(game.label("Against the ghost: 2.00\u00a0s\u00a0won"));
        QVERIFY(game.named("Ahead"));
        QCOMPARE(game.runFiles(), 1);
        QCOMPARE(Replay(game.profile.records.bestRun("explore/level/3").value()).result(),
                 game.session().game().result());

        game.window.screens().open(Course{Mode::Explore, Level{3}});
        game.button("Ghost: on")->click();
        game.button("Start")->click();
        QCOMPARE(game.countOf(ghostSprite()), 0);
    }

    void aFightWithTheMouseAtAnUnevenFrameRateReplaysExactly()
    {
        RacingWindow game;
        game.start({Mode::Robots, Level{8}});
        PlayScreen& view = game.window.screens().play();
        Random random(RandomStream::Decoration, 3);
        game.press(Qt::Key_W);
        game.press(Qt::Key_Space);
        for (int frame = 0; frame < 400; ++frame) {
            const QPointF place(random.within(400, 800), 300);
            QMouseEvent move(QEvent::MouseMove, place, view.mapToGlobal(place), {}, {}, {});
            QCoreApplication::sendEvent(&view, &move);
            view.nextFrame(
                std::chrono::microseconds(random.below(frame % 50 == 0 ? 400'000 : 40'000)));
        }
        const Run read = *parseRun(QString::fromUtf8(runFile(game.session().run())));
        QVERIFY(std::ranges::count(read.commands, 0, &Command::turn) <
                std::ssize(read.commands) - 200);
        World replayed = playThrough(read).world();
        replayed.maze = game.session().game().world().maze;
        QVERIFY(replayed == game.session().game().world());
        QCOMPARE(Replay(read).result(), game.session().game().result());
    }

    void aFriendsRunIsWatchedAndRaced()
    {
        RacingWindow game;
        const Course course{Mode::Explore, Level{4}};
        Run run = autoplay(RunStart::of(mazeOf(course), Difficulty::Normal), 0);
        run.code = shareCode(course).value();
        const QString path = game.storedFolders().data + "/friend.rayrun";
        QVERIFY(!writeFile(path, runFile(run)));
        game.window.files().open(path);
        QVERIFY(game.label("Level 4"));
        game.tap(Qt::Key_Return);
        const auto ticksInAFrame = [&] {
            const int before = game.playback().tick();
            game.window.screens().watching().nextFrame(50ms);
            return game.playback().tick() - before;
        };
        QCOMPARE(ticksInAFrame(), 6);
        game.tap(Qt::Key_Up);
        QCOMPARE(ticksInAFrame(), 12);
        game.profile.settings.store(Setting::HighContrast, 1);
        game.settle();
        QCOMPARE(ticksInAFrame(), 12);
        game.tap(Qt::Key_Space);
        QCOMPARE(ticksInAFrame(), 0);
        game.tap(Qt::Key_End);
        game.tap(Qt::Key_Left);
        QCOMPARE(game.playback().tick(), int(run.commands.size()) - 2 * ticksPerSecond);
        game.tap(Qt::Key_P);
        for (int frame = 0; frame < 30; ++frame)
            ticksInAFrame();
        QCOMPARE(game.playback().game().world().outcome, Outcome::Won);
        QVERIFY(game.profile.records.all().empty());

        game.button("Race it")->click();
        QVERIFY(game.label("To beat"));
        game.tap(Qt::Key_Return);
        QCOMPARE(game.countOf(ghostSprite()), 1);
        game.pass(30);
        game.win();
        QVERIFY(game.label("behind the recorded run"));
        game.button("Watch")->click();
        game.tap(Qt::Key_Escape);
        game.tap(Qt::Key_Escape);
        QVERIFY(game.label("Level 4 complete"));
    }

    void aHintShowsATrailForAWhileAndTheRunIsAssisted()
    {
        RacingWindow game;
        game.start({});
        game.tap(Qt::Key_H);
        QCOMPARE(game.countOf(trailSprite()), 30);
        game.pass(8);
        QCOMPARE(game.countOf(trailSprite()), 0);
        game.win();
        QCOMPARE(game.profile.records.all().size(), 1U);
        QVERIFY(game.profile.records.bestRun("explore/level/1/assisted").value().start.hadHelp);
        game.button("Retry")->click();
        QVERIFY(!game.session().isAssisted());
    }

    void aCodeIsCopiedInPauseAndPastedAtHome()
    {
        RacingWindow game;
        const auto copyAndPaste = [&] {
            game.tap(Qt::Key_Escape);
            game.button("Copy share code")->click();
            game.profile.settings.store(Setting::Difficulty, int(Difficulty::Easy));
            game.window.screens().show(Menu::Home);
            QTest::keySequence(QApplication::focusWidget(), QKeySequence::Paste);
        };

        game.start({Mode::Robots, FreePlay{13, 77}, Difficulty::Hard});
        const Maze maze = *game.session().game().world().maze;
        copyAndPaste();
        QVERIFY(*game.session().game().world().maze == maze);
        QCOMPARE(game.profile.settings.choice<Difficulty>(Setting::Difficulty), Difficulty::Easy);

        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.openDaily(Game::Uncanny, {{2027, 1, 1}});
        game.tap(Qt::Key_Return);
        const BoardDefinition board = game.board().game().definition;
        copyAndPaste();
        QVERIFY(game.board().game().definition == board && !game.board().game().recordName());

        QGuiApplication::clipboard()->setText(QGuiApplication::clipboard()->text().chopped(1));
        game.window.screens().show(Menu::Home);
        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Paste);
        QVERIFY(game.label("not valid"));
        QGuiApplication::clipboard()->setText("#####\r\n#S E#\r\n#####");
        game.button("Paste")->click();
        QVERIFY(game.label("Unnamed maze"));
    }

    void aRaceOfRobotsIsOnTheRunsDifficulty()
    {
        RacingWindow game;
        const auto maze = std::make_shared<Maze>(robotsLevel(1, Difficulty::Easy));
        game.window.screens().open(autoplay(RunStart::of(maze, Difficulty::Easy), 0));
        game.button("Race it")->click();
        QCOMPARE(game.session().course().difficulty, Difficulty::Easy);
        QVERIFY(game.label("To beat") && game.label("run: Easy") && !game.button("Hard"));
    }

    void theDailyGamesShowWhatIsDone()
    {
        RacingWindow game;
        const Daily day{{2027, 1, 1}};
        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.profile.records.submit("explore/daily/2027-01-01", {ticksPerSecond * 10});
        game.openDaily(Game::Uncanny, day);
        game.tap(Qt::Key_Return);
        game.solveBoardByKeys();
        game.button("Menu")->click();
        QVERIFY(game.label("midnight UTC"));

        game.showDailies(day);
        QCOMPARE(game.button("Explore")->accessibleDescription(), "0:10.00, Gold");
        QCOMPARE(game.button("Robots · Normal")->accessibleDescription(), "11×11 · not yet done");
        QCOMPARE(game.button("Uncanny")->accessibleDescription(),
                 CourseWords::clock(game.profile.records.best("uncanny/daily/2027-01-01")->ticks));
    }

    void aDailyBoardCountsOnce()
    {
        RacingWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        for (const char* verdict : {"first record", "Only the first try"}) {
            game.openDaily(Game::Uncanny, {{2027, 1, 1}});
            game.tap(Qt::Key_Return);
            game.solveBoardByKeys();
            QVERIFY(game.label(verdict));
        }
        QVERIFY(game.profile.records.best("uncanny/daily/2027-01-01"));
    }

    void aDailyBoardThatWasSeenAndGivenUpSetsNoRecord()
    {
        RacingWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        for (const int day : {1, 2, 1}) {
            game.window.screens().show(Menu::Home);
            for (const QString& name : game.profile.savedGames.names())
                game.profile.savedGames.remove(name);
            game.openDaily(Game::Uncanny, {{2027, 1, day}});
            game.tap(Qt::Key_Return);
        }
        QCOMPARE(game.board().game().recordName(), std::nullopt);
    }

    void aDailyBoardThatWasSkippedStillSetsARecord()
    {
        RacingWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        for (const int day : {2, 7, 4}) {
            game.openDaily(Game::Uncanny, {{2027, 1, day}});
            game.tap(Qt::Key_Return);
            QCOMPARE(game.board().game().recordName(),
                     QString("uncanny/daily/2027-01-0%1").arg(day));
        }
        QCOMPARE(
            Profile(game.storedFolders()).progress.value().begunDays.at(DailyGame::Board).skipped,
            (std::set<QDate>{{2027, 1, 1}, {2027, 1, 3}, {2027, 1, 5}, {2027, 1, 6}}));
    }

    void aSlowerRunIsKeptIfAnotherCopyHasClearedTheBest()
    {
        RacingWindow game;
        game.profile.records.submit("explore/level/1", {1});
        game.start({});
        Profile(game.storedFolders()).records.clear({"explore/level/1"});
        game.win();
        QVERIFY(game.profile.records.hasRun("explore/level/1"));
        QVERIFY(game.label("first record"));
    }

    void severalWarningsShareOneBox()
    {
        RacingWindow game;
        for (const char* name : {"first.rayrun", "second.rayrun"})
            game.window.files().open(game.scratch.write(name, "{\"version\": 1,"));
        const auto boxes = game.window.findChildren<QMessageBox*>();
        QCOMPARE(boxes.size(), 1);
        QCOMPARE(boxes.front()->text().count("cut off"), 2);
    }

    void clearedRecordsStayClearedAndLevelsStayOpen()
    {
        RacingWindow game;
        game.start({});
        game.win();
        for (const char* name : {"explore/level/10", "explore/level/2", "explore/daily/2027-01-01",
                                 "robots/hard/free/13"})
            game.profile.records.submit(name, {600});
        Profile otherCopy(game.storedFolders());
        game.window.screens().show(Menu::RecordList);
        const QAbstractItemModel* list =
            game.window.findChild<RecordsScreen*>()->findChild<QTreeView*>()->model();
        QStringList rows;
        for (int row = 0; row < list->rowCount(); ++row)
            rows << list->index(row, 0).data().toString();
        QCOMPARE(rows.join(u'|'), "Level 1|Level 2|Level 10|Daily 2027-01-01");
        QCOMPARE(list->index(1, 1).data(), "Gold");

        game.button("Clear all…")->click();
        QCOMPARE(game.profile.records.all().size(), 5U);
        game.button("Clear")->click();
        otherCopy.records.submit("uncanny/draft/4", {5});
        otherCopy.storage.finishWriting();
        QCOMPARE(Profile(game.storedFolders()).records.all().size(), 2U);
        QCOMPARE(game.runFiles(), 0);
        game.window.screens().showGame(Game::Explore);
        QVERIFY(game.button("Level 11")->isEnabled() && !game.button("Level 12")->isEnabled());
    }
};

RAYMAZE_TEST(RaceWindowTest)

} // namespace raymaze::test

#include "RaceWindowTest.moc"
