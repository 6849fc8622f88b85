#include "app/games/common/Resumption.h"
#include "core/course/ShareCode.h"
#include "core/formats/AnyFile.h"
#include "core/formats/BoardRows.h"
#include "core/formats/ProgressFiles.h"
#include "core/formats/RulesFile.h"
#include "core/formats/RunFile.h"
#include "core/formats/SavedGameFile.h"
#include "core/maze/Solver.h"
#include "core/pack/PackProgress.h"
#include "core/run/Replay.h"
#include "core/uncanny/BoardGenerator.h"
#include "editor/document/Document.h"
#include "editor/document/RecoveryCopy.h"
#include "editor/window/EditorWindow.h"
#include "render/art/PackPictures.h"
#include "render/view/SceneView.h"
#include "tests/support/Boards.h"
#include "tests/support/Mazes.h"
#include "tests/support/PackWindow.h"
#include "tests/support/SavedGames.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QSignalSpy>

namespace raymaze::test {
namespace {

template <typename Content>
Content firstVersionOf(const QString& name)
{
    return std::get<Content>(*readTextFile(TEST_DATA "/formats/1/" + name).then(parseAnyFile));
}

/// A copy, since opening takes locks.
struct StoredHome : Scratch {
    explicit StoredHome(const QString& folder)
    {
        const QDir source(TEST_DATA "/formats/" + folder);
        for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString copy = filePath(source.relativeFilePath(files.next()));
            QDir().mkpath(QFileInfo(copy).path());
            QFile::copy(files.filePath(), copy);
        }
    }
};

} // namespace

class ReleasedFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void filesOfVersion1Open()
    {
        const auto maze = firstVersionOf<Maze>("maze.raymaze");
        QVERIFY(maze.grid == mazeFrom("#######|#S..A.#|#.###.#|#..a#E#|#######").grid);
        QCOMPARE(maze.name, "Tiny");
        QCOMPARE(maze.facing, Angle::fromDegrees(45));

        const BoardDefinition board = firstVersionOf<BoardDefinition>("board.uncanny");
        QCOMPARE(rowsFromBoard(board.board).join(u' '), "06935 08275 78194 82654 53606");
        QVERIFY(board == (BoardRecipe{5, 7, BuiltInRules::Released, 9}).game().value().definition);
        QVERIFY(firstVersionOf<RulesDefinition>("rules.ruleseed").rules ==
                RulesChoice{.ruleseed = 42}.inForce());

        const Replay run(firstVersionOf<Run>("run.rayrun"));
        QCOMPARE(run.end().world().outcome, Outcome::Won);
        QCOMPARE(run.ticks(), 4052);
        QCOMPARE(recordName(courseOf(run.run())), "explore/level/3");
    }

    void packsOfVersion1Open()
    {
        const auto pack = firstVersionOf<Pack>("pack.raypack");
        QCOMPARE(pack.name, "Midnight Zoo");
        QVERIFY(pack.inOrder);
        QCOMPARE(pack.pictures.size(), 10);
        QVERIFY(faultsOfPictures(pack).empty());
        QCOMPARE(pack.items.at(0).text, "Shown before it starts.");
        QCOMPARE(pack.items.at(1).board()->rules.name, "Hills");

        const auto progress =
            readTextFile(TEST_DATA "/formats/1/pack-progress.json").then(parsePackProgress);
        QCOMPARE(progress->finished.at(contentKey(*pack.items.at(0).content)).parBasis, 14);
        QCOMPARE(progress->finished.at(contentKey(*pack.items.at(1).content)).name, "Owls");
        QVERIFY(progress->agreedPictures.contains(picturesKey(pack)));
    }

    void filesOfVersion3Open()
    {
        const RulesDefinition rules =
            *readTextFile(TEST_DATA "/formats/3/rules.ruleseed").then(parseRules);
        QCOMPARE(rules.rules.counterNames(), (QStringList{"fuel", "slant"}));
        QCOMPARE(rules.rules.reachOf(1), MoveReach::Queen);
        QCOMPARE(std::get<OwnCode>(rules.rules.codeFor(5)).digits, 2);
        const BoardDefinition board =
            *readTextFile(TEST_DATA "/formats/3/board.uncanny").then(parseBoard);
        QCOMPARE(board.rules, rules.choice());
        const UncannyGame game =
            *readTextFile(TEST_DATA "/formats/3/uncanny.json").then(parseUncannyGame);
        QCOMPARE(game.logic, (LogicCourse{LogicRules::Slant, LogicGrade::Easy}));
        QCOMPARE(game.progress.counters, Counters{1});
    }

    void aHistoryOfVersion1Opens()
    {
        const QDateTime at = QDateTime::fromString("2026-12-31T20:15:00.250Z", Qt::ISODateWithMs);
        QCOMPARE(*readTextFile(TEST_DATA "/formats/1/history.json").then(parseHistory),
                 (History{{"robots/easy/level/1", {3, 12000, {{at, {3866, 1553}}}}}}));
    }

    void aMazeOfVersion3Opens()
    {
        const Maze maze = *readTextFile(TEST_DATA "/formats/3/maze.raymaze").then(parseMaze);
        QCOMPARE(maze.things.size(), 9U);
        QCOMPARE(maze.find(ThingKind::Lock).size(), 1U);
    }

    void aRunAndPackProgressWithThingsOpen()
    {
        const Run run = *readTextFile(TEST_DATA "/formats/3/run.rayrun").then(parseRun);
        QVERIFY(!run.start.maze->find(ThingKind::Lock).empty());
        QCOMPARE(playThrough(run).world().outcome, Outcome::Won);
        const PackProgress progress =
            *readTextFile(TEST_DATA "/formats/2/pack-progress.json").then(parsePackProgress);
        QCOMPARE(progress.finished.size(), 10U);
        QVERIFY(progress.finished.begin()->second.found.size() >= 2);
    }

    void filesOfVersion2Open()
    {
        const RulesDefinition rules =
            *readTextFile(TEST_DATA "/formats/2/rules.ruleseed").then(parseRules);
        QCOMPARE(rules.rules, rulesWithFormulas());
        QCOMPARE(rules.author, "The Raymaze project");
        const BoardDefinition board =
            *readTextFile(TEST_DATA "/formats/2/board.uncanny").then(parseBoard);
        QCOMPARE(board.rules, rules.choice());
        QCOMPARE(board.board, generateBoard(4, 7, rules.rules).value());
        QCOMPARE(
            readTextFile(TEST_DATA "/formats/2/uncanny.json").then(parseUncannyGame)->definition,
            board);
    }

    void aMazeAndARunOfVersion2Open()
    {
        const Maze maze = *readTextFile(TEST_DATA "/formats/2/maze.raymaze").then(parseMaze);
        QVERIFY(maze.look && maze.has(SquareKind::Guard));
        QCOMPARE(routeStepsOf(maze), 73);
        const Run run = *readTextFile(TEST_DATA "/formats/2/run.rayrun").then(parseRun);
        QVERIFY(*run.start.maze == maze);
        QCOMPARE(playThrough(run).score(), 2168);
    }

    void aPackOfVersion2Opens()
    {
        const Pack pack = *readTextFile(TEST_DATA "/formats/2/pack.raypack").then(parsePack);
        QCOMPARE(pack.identity.id.size(), 24);
        QCOMPARE(pack.identity.edition, 1);
        QCOMPARE(itemKeys(pack), itemKeys(firstVersionOf<Pack>("pack.raypack")));
    }

    void savedGamesOfVersion1Open()
    {
        const SavedGame maze =
            *readTextFile(TEST_DATA "/formats/1/saved-maze.json").then(parseSavedGame);
        QCOMPARE(saveName(maze.maze()->course()), "explore-4029");
        QVERIFY(maze.maze()->showsMap && maze.ticks() > 3 * ticksPerSecond);
        const SavedGame board =
            *readTextFile(TEST_DATA "/formats/1/saved-board.json").then(parseSavedGame);
        QCOMPARE(saveName(board.board()->game), "uncanny-item-5d479ba1ad5339b621c56fe1");
        QCOMPARE(board.pack, "bc47988f733dc2a105a6e193");
        QCOMPARE(board.board()->view, (BoardView{.showsMap = false, .showsNumbers = true}));
    }

    void settingsOfVersion1Open()
    {
        using enum Setting;
        const StoredHome home("1/home");
        const Profile profile(home.folders());
        const std::map<Setting, int> stored{{FieldOfView, 100},
                                            {HeadBob, 1},
                                            {Brightness, 130},
                                            {Renderer, int(RendererChoice::Cpu)},
                                            {Filtering, 0},
                                            {FrameCap, int(raymaze::FrameCap::Fps120)},
                                            {TurnSpeed, 200},
                                            {MouseSensitivity, 250},
                                            {DragSensitivity, 60},
                                            {CaptureMouse, 0},
                                            {FireMode, int(raymaze::FireMode::Toggle)},
                                            {ReducedMotion, int(raymaze::ReducedMotion::On)},
                                            {WideFieldOfView, 1},
                                            {SnapTurning, 1},
                                            {CentreDot, 1},
                                            {GameSpeed, 75},
                                            {AimAssist, 1},
                                            {TextSize, 150},
                                            {HighContrast, 1},
                                            {Captions, 1},
                                            {BlurImageThreshold, 7},
                                            {NumbersOnly, 1},
                                            {Volume, 35},
                                            {Mute, 1},
                                            {Language, int(raymaze::Language::Spanish)},
                                            {Difficulty, int(raymaze::Difficulty::Hard)},
                                            {Ghost, 0}};
        for (const auto& [setting, value] : stored)
            QVERIFY2(profile.settings.value(setting) == value, specOf(setting).key);
        QCOMPARE(profile.settings.bindings().actionFor({Qt::Key_I, Qt::Key_I}), Action::Forward);
    }

    void progressMovesOutOfTheSettingsOfVersion1()
    {
        const PlayerProgress wanted{.levelsReached = {{Mode::Explore, 12}, {Mode::Robots, 4}},
                                    .hasSeenPictureNotice = true,
                                    .hasSolvedBoard = true,
                                    .begunDays = {{DailyGame::Board, {{2026, 12, 25}}}}};
        const StoredHome home("1/home");
        QCOMPARE(Profile(home.folders()).progress.value(), wanted);
        QVERIFY(QFile::remove(home.filePath("settings.ini")));
        QCOMPARE(Profile(home.folders()).progress.value(), wanted);
        QCOMPARE(*readTextFile(TEST_DATA "/formats/1/progress.json").then(parseProgress), wanted);
    }

    void storedDataOfVersion1Opens()
    {
        const StoredHome home("1/home");
        const Profile profile(home.folders());
        QCOMPARE(profile.records.all().size(), 6U);
        QCOMPARE(profile.records.best(recordName({Mode::Robots, Level{2}, Difficulty::Hard})),
                 (Record{5000, 2100}));
        QCOMPARE(profile.records.best(recordName({Mode::Explore, FreePlay{8}}, true)),
                 Record{7000});
        QCOMPARE(profile.records.best(recordName({Mode::Explore, Daily{{2026, 12, 25}}})),
                 Record{9000});
        QCOMPARE(
            Replay(profile.records.bestRun(recordName({Mode::Explore, Level{3}})).value()).ticks(),
            4052);

        const UncannyGame game = latestBoard(profile).value();
        QVERIFY(game.definition == (BoardRecipe{4, game.seed.value()}).game().value().definition);
        QCOMPARE(game.progress.appended, (std::vector<Square>{{2, 2}}));
        QCOMPARE(game.ticks, 97);

        const auto copies = RecoveryCopy::leftBehindIn(profile.storage.recoveryFolder());
        QCOMPARE(copies.size(), 1U);
        QCOMPARE(std::get<Maze>(*copies.front()->read()).grid.width(), 17);
    }

    void aFolderThatWasPlayedInWithTheFirstReleaseOpensWhole()
    {
        const StoredHome home("1/played");
        const QByteArray settingsFile = home.read("settings.ini");
        Profile profile(home.folders());
        const QSignalSpy trouble(&profile.storage, &Storage::trouble);
        QCoreApplication::sendPostedEvents(&profile.storage);
        QCOMPARE(trouble.size(), 0);
        QCOMPARE(home.read("settings.ini"), settingsFile);

        // In that file, no setting has its default.
        const QSettings stored(home.filePath("settings.ini"), QSettings::IniFormat);
        const Scratch empty;
        const Profile fresh(empty.folders());
        int changed = 0;
        for (const SettingSpec& spec : settingTable()) {
            const bool differs =
                profile.settings.value(spec.setting) != fresh.settings.value(spec.setting);
            QVERIFY2(differs == stored.contains(spec.key), spec.key);
            changed += int(differs);
        }
        QCOMPARE(changed, 26);
        QCOMPARE(profile.settings.bindings().actionFor({Qt::Key_I, Qt::Key_I}), Action::Forward);

        QCOMPARE(profile.records.all(),
                 (Records{{"explore/level/1", {2030}}, {"robots/easy/level/1", {3877, 1651}}}));
        for (const auto& [name, record] : profile.records.all())
            QCOMPARE(Replay(profile.records.bestRun(name).value()).result(), record);
        QVERIFY(profile.progress.value().hasSolvedBoard);

        const UncannyGame game = latestBoard(profile).value();
        QCOMPARE(game.progress.appended, (std::vector<Square>{{1, 4}, {2, 2}}));
        QCOMPARE(game.notes, "sum 133");

        const auto copies = RecoveryCopy::leftBehindIn(profile.storage.recoveryFolder());
        QCOMPARE(copies.size(), 1U);
        const Maze unsaved = std::get<Maze>(*copies.front()->read());
        QCOMPARE(unsaved.name, "Half done");
        QVERIFY(unsaved.isWall({8, 5}));
    }

    void aFolderThatWasPlayedInWithTheSecondReleaseOpensWhole()
    {
        const StoredHome home("2/played");
        // The second start finds what the first has migrated.
        for (int start = 0; start < 2; ++start) {
            PackWindow game(home.folders());
            const Profile& profile = game.profile;
            QVERIFY(profile.settings.isOn(Setting::Captions) &&
                    profile.settings.isOn(Setting::StepMovement));
            QCOMPARE(profile.records.all().size(), 6U);
            QCOMPARE(profile.records.best("uncanny/daily/2026-12-31"), Record{1746});
            for (const auto& [name, record] : profile.records.all())
                QVERIFY(name.startsWith("uncanny") ||
                        Replay(profile.records.bestRun(name).value()).result() == record);
            QVERIFY(profile.progress.value().hasBegun(DailyGame::Board, {2026, 12, 31}));
            QCOMPARE(RecoveryCopy::leftBehindIn(profile.storage.recoveryFolder()).size(), 1U);

            game.window.screens().show(Menu::Packs);
            QTRY_COMPARE(game.states().last(2), (QStringList{"1 of 2 done", "2 of 5 done"}));
            QCOMPARE(game.continueOffer(), "Midnight Zoo · Owls · 0:03");
            game.button("Continue")->click();
            QVERIFY(game.label("Midnight Zoo · 2 of 2") && !game.board().pictures().isBuiltIn());
            QCOMPARE(game.board().game().notes, "owls hoot");
            QCOMPARE(game.board().progress(), (Progress{{3, 0}, {{3, 0}, {3, 0}}}));
            QVERIFY(!game.board().game().triedExits.empty());
            QCOMPARE(profile.packProgress.value().agreedPictures.size(), 1U);
            game.settle();
            QVERIFY(!game.window.findChild<QMessageBox*>());
        }
        QVERIFY(!QFile::exists(home.filePath("uncanny.json")));
    }

    void aFolderThatWasPlayedInWithTheThirdReleaseOpensWhole()
    {
        const StoredHome home("3/played");
        PackWindow game(home.folders());
        const Profile& profile = game.profile;
        QCOMPARE(profile.records.all(),
                 (Records{{"explore/maze/6b671732cb491fa88b70bbc6", {1331}},
                          {"robots/expedition/easy/free/9/assisted", {174552, 35961}}}));
        for (const auto& [name, record] : profile.records.all())
            QCOMPARE(Replay(profile.records.bestRun(name).value()).result(), record);
        QCOMPARE(profile.packProgress.value().finished.size(), 1U);

        const UncannyGame board = latestBoard(profile).value();
        QCOMPARE(board.progress.position, (Square{2, 2}));
        QCOMPARE(board.notes, "try D3");
        const auto copies = RecoveryCopy::leftBehindIn(profile.storage.recoveryFolder());
        QCOMPARE(copies.size(), 1U);
        QCOMPARE(std::get<Maze>(*copies.front()->read()).things.at({1, 0}).text, "Mind the step");

        game.window.screens().open(ResumeRequest{"robots-easy-0201-W61H-VJ2"});
        QVERIFY(game.button("Resume at 0:15"));
        game.window.screens().open(ResumeRequest{"explore-maze-fbcde28de97f2f28e1c39857"});
        QTRY_VERIFY(game.label("The House · 2 of 10"));
        QCOMPARE(game.session().game().world().ticks, 112);
        QVERIFY(!game.window.findChild<QMessageBox*>());
    }

    void storedDataWithPencilMarksAndALastVisitOpens()
    {
        const StoredHome home("2/home");
        Profile profile(home.folders());
        for (const Setting setting : {Setting::FromAbove, Setting::StepMovement, Setting::Vignette})
            QVERIFY(profile.settings.isOn(setting));
        QVERIFY(std::holds_alternative<ResumeRequest>(Resumption::of(profile).value().request));
        QVERIFY(QWidget().restoreGeometry(profile.lastVisit.windowGeometry()));
        QVERIFY(profile.progress.value().hasBegun(DailyGame::Board, {2026, 12, 31}));
        QVERIFY(!profile.progress.value().hasBegun(DailyGame::Board, {2026, 12, 30}));

        const UncannyGame game = latestBoard(profile).value();
        QCOMPARE(game.length, BoardLength::Long);
        QCOMPARE(game.pencil.numbersOn({1, 3}), std::vector{7});
        QVERIFY(!game.triedExits.empty());

        const EditorWindow editor({home.filePath("recovery"), profile.storage.editorStatePath()},
                                  RendererKind::Cpu);
        const auto isLastFile = [](const QAction* action) {
            return action->text().contains("three-courts");
        };
        for (QMenu* menu : editor.findChildren<QMenu*>())
            emit menu->aboutToShow();
        QVERIFY(std::ranges::any_of(editor.findChildren<QAction*>(), isLastFile));
    }
};

RAYMAZE_TEST(ReleasedFormatsTest)

} // namespace raymaze::test

#include "ReleasedFormatsTest.moc"
