#include "core/run/Bot.h"
#include "core/wording/Samples.h"
#include "render/art/PackPictures.h"
#include "render/cpu/CpuRenderer.h"
#include "tests/support/Mazes.h"
#include "tests/support/PackWindow.h"
#include "tests/support/Packs.h"
#include "tests/support/Places.h"
#include "tests/support/StripedPictures.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"

#include <QJsonDocument>
#include <QPainter>

namespace raymaze::test {
namespace {

/// Starts the corridor with one of everything, and walks up to its lock.
void walkToTheLock(PackWindow& game)
{
    game.tap(Qt::Key_Return);
    game.pass(0.1);
    game.press(Qt::Key_W);
    game.pass(1.5);
    game.release(Qt::Key_W);
    QTRY_VERIFY(game.window.screens().uncanny().session());
    game.settle();
}

/// Looks down the middle of the view for a blue stripe, which blurring mixes with the cyan ones.
bool showsSharpPicture(PackWindow& game)
{
    const QImage view =
        CpuRenderer(1).render(*game.window.screens().play().nextFrame({}), {320, 240});
    for (int y = 0; y < view.height(); ++y) {
        const QRgb pixel = view.pixel(view.width() / 2, y);
        if (qBlue(pixel) > 120 && qGreen(pixel) < qBlue(pixel) / 3)
            return true;
    }
    return false;
}

Maze facingAPicture()
{
    Maze maze = mazeFrom("#####|#ES.#|#####");
    maze.things[{4, 1}] = {
        .kind = ThingKind::Picture, .text = "<i>Stripes</i>", .picture = stripedPictures().front()};
    return maze;
}

} // namespace

/// Things in the window and on the command line, and The House.
class PlacesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aLockStopsTheMazeAndOpensWhenItsGoalIsReached()
    {
        PackWindow game;
        game.open({.name = "All",
                   .ending = "The <b>end</b>.",
                   .items = {PackItem::of(oneOfEverything())}});
        game.tap(Qt::Key_Return);
        walkToTheLock(game);
        const int ticks = game.session().game().world().ticks;
        game.tap(Qt::Key_Up);
        const Square reached = game.board().progress().position;
        game.pass(1);
        QCOMPARE(game.session().game().world().ticks, ticks);

        game.button("Leave the lock")->click();
        QTRY_COMPARE(game.session().phase(), Phase::Playing);
        game.pass(0.1);
        walkToTheLock(game);
        QCOMPARE(game.board().progress().position, reached);
        for (const Qt::Key key :
             {Qt::Key_Up, Qt::Key_Right, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right})
            game.tap(key);
        QTRY_COMPARE(game.session().phase(), Phase::Playing);
        const SavedGames& saved = game.profile.savedGames;
        QCOMPARE(std::ranges::count(saved.find(saved.names().front())->maze()->run.commands, true,
                                    [](const Command& command) { return command.unlock; }),
                 1);
        game.press(Qt::Key_W);
        game.pass(1);
        QCOMPARE(game.named("Switches")->accessibleDescription(), "The violet cross is flipped.");
        game.pass(3);
        game.release(Qt::Key_W);
        QCOMPARE(playThrough(game.session().run()).world().outcome, Outcome::Won);
        QCOMPARE(game.profile.records.all().size(), 1U);
        QVERIFY(game.profile.savedGames.names().isEmpty());
        QCOMPARE(game.session().game().tallies().at(0).value(), "1 of 2");
        QCOMPARE(game.session().game().tallies().at(1).value(), "0 of 1");

        game.tap(Qt::Key_Return);
        game.settle();
        QCOMPARE(qobject_cast<QTextEdit*>(game.named("The ending"))->toPlainText(),
                 "The <b>end</b>.");
        game.tap(Qt::Key_Escape);
        game.settle();
        QCOMPARE(game.items()->tiles().front().finds, "Found: 1 of 3");
    }

    void aBoardThatWasLeftAtALockIsSavedWithItsMaze()
    {
        PackWindow game;
        game.window.screens().open(customCourse(oneOfEverything()));
        walkToTheLock(game);
        game.tap(Qt::Key_Up);
        game.window.screens().show(Menu::Home);
        QCOMPARE(game.profile.savedGames.names().size(), 1);

        PackWindow later(game.storedFolders());
        later.window.screens().open(ResumeRequest{later.profile.savedGames.names().front()});
        walkToTheLock(later);
        QCOMPARE(later.board().progress().position, (Square{0, 2}));
    }

    void theKeysOfALocksBoardDoNotTurnThePlayer()
    {
        PackWindow game;
        game.window.screens().open(customCourse(oneOfEverything()));
        walkToTheLock(game);
        game.profile.settings.set(Setting::StepMovement, 1);
        const Angle heading = game.session().game().world().player.heading;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_R, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right,
                                  Qt::Key_Up, Qt::Key_Right, Qt::Key_Right})
            game.tap(key);
        QTRY_COMPARE(game.session().phase(), Phase::Playing);
        QCOMPARE(game.session().game().world().player.heading, heading);
    }

    void aCopyThatIsIdleAtALockDoesNotBringBackAMazeThatAnotherHasEnded()
    {
        PackWindow idle;
        idle.window.screens().open(customCourse(oneOfEverything()));
        walkToTheLock(idle);
        Profile(idle.storedFolders()).savedGames.remove(idle.profile.savedGames.names().front());
        idle.passOnBoard(6);
        QVERIFY(Profile(idle.storedFolders()).savedGames.names().isEmpty());
        idle.tap(Qt::Key_Up);
        QCOMPARE(Profile(idle.storedFolders()).savedGames.names().size(), 1);
    }

    void aPictureIsBlurredUntilAgreedAndItsTextIsShownAndKept()
    {
        PackWindow game;
        game.window.screens().open(customCourse(facingAPicture()));
        QVERIFY(!showsSharpPicture(game));
        game.button("Show its pictures")->click();
        QVERIFY(showsSharpPicture(game));
        game.profile.settings.set(Setting::NumbersOnly, 1);
        QVERIFY(!showsSharpPicture(game));

        game.tap(Qt::Key_Return);
        QVERIFY(!game.label("Stripes"));
        game.press(Qt::Key_W);
        game.pass(0.5);
        game.release(Qt::Key_W);
        QCOMPARE(game.label("<i>Stripes</i>")->textFormat(), Qt::PlainText);
        game.tap(Qt::Key_Escape);
        game.button("Signs")->click();
        game.settle();
        QCOMPARE(qobject_cast<QTextEdit*>(QApplication::focusWidget())->toPlainText(),
                 "Picture: <i>Stripes</i>");
    }

    void aPlayerIsAskedWhetherTheBlurHoldsAndCanTakeTheAnswerBack()
    {
        PackWindow game;
        const Pack pack{
            .name = "Stripes", .items = {PackItem::of(corridor(1))}, .pictures = stripedPictures()};
        const auto consent = [&] {
            return game.profile.packProgress.value().consentTo(picturesKey(pack));
        };
        game.open(pack);
        game.button("Show its pictures")->click();
        QVERIFY(game.label("Should that hold for these too?"));
        QCOMPARE(consent(), Consent::UnderSettings);
        game.button("No, show all sharp")->click();
        QCOMPARE(consent(), Consent::Unblurred);
        QVERIFY(hasSharpPixel(
            TilePictures::ofPack(pack.pictures, consent())->tile(9, Showing::Blurred)));
        game.button("Follow my settings")->click();
        QCOMPARE(consent(), Consent::UnderSettings);
    }

    void anItemInheritsTheProgressAndMedalOfItsFormerKeyButNoGhost()
    {
        PackWindow game;
        Pack pack{.name = "Two",
                  .inOrder = true,
                  .items = {PackItem::of(corridor(1)), PackItem::of(corridor(2))},
                  .identity = {"two", 1}};
        game.open(pack);
        game.tap(Qt::Key_Return);
        game.finishMaze();
        pack.items[0] = PackItem::of(corridor(4));
        pack.items[0].formerKeys = {contentKey(corridor(1))};
        pack.identity.edition = 2;
        game.open(pack);
        QCOMPARE(addedPacks(game.profile).size(), 1U);
        QCOMPARE(game.states().back(), "Not yet done");
        QCOMPARE(game.items()->tiles().front().medal, Medal::Gold);
        game.items()->setCurrentRow(0);
        game.tap(Qt::Key_Return);
        QVERIFY(!game.session().race());
    }

    void aGameOfAnEarlierEditionGoesOnInItsPack()
    {
        PackWindow game;
        Pack pack{.name = "Zoo", .items = {PackItem::of(corridor(9))}, .identity = {"zoo", 1}};
        game.open(pack);
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_Return);
        game.pass(1);
        pack.items = {PackItem::of(corridor(4))};
        pack.items[0].formerKeys << contentKey(corridor(9));
        ++pack.identity.edition;
        game.open(pack);
        game.window.screens().open(ResumeRequest{game.profile.savedGames.names().front()});
        QVERIFY(game.label("Zoo · 1 of 1"));
        QVERIFY(game.session().run().start.maze->grid == corridor(9).grid);
    }

    void theSignsOfTheHouseAreKnownInARunToo()
    {
        for (const PackItem& item : BuiltInPacks::at(BuiltInPacks::house)->items)
            QVERIFY(
                BuiltInPacks::hasThingsOf(*parseMaze(QString::fromUtf8(mazeFile(*item.maze())))));
        QVERIFY(!BuiltInPacks::hasThingsOf(oneOfEverything()));
    }

    void aNewPlayerIsOfferedTheHouse()
    {
        PackWindow game;
        game.settle();
        QCOMPARE(QApplication::focusWidget(), game.button("The House"));
        game.tap(Qt::Key_Return);
        QVERIFY(game.label("The drive") && !game.button("Show its pictures"));
    }

    void theHouseIsSoundAndTheBotFinishesEachPlace()
    {
        const auto house = BuiltInPacks::at(BuiltInPacks::house);
        QCOMPARE(house->items.size(), 10U);
        for (const PackItem& item : house->items) {
            const auto maze = std::make_shared<Maze>(*item.maze());
            // A place that could strand a player, or that needed a secret, would have a warning.
            QVERIFY2(validate(*maze).empty() && faultsOfPictures(*maze).empty(),
                     qPrintable(item.name));
            const Reach reach = Reach::from(
                MazeGraph(*maze), {maze->find(SquareKind::Start).front()}, Reach::AtExit::Stop);
            for (const auto& [square, thing] : maze->things) {
                const auto isReached = [&reach, from = square](Direction side) {
                    return reach.contains(from.next(side));
                };
                QVERIFY2(std::ranges::any_of(allDirections, isReached), qPrintable(item.name));
            }
            QVERIFY(!maze->find(ThingKind::Treasure).empty() &&
                    !maze->find(ThingKind::Secret).empty());
            const Run run =
                autoplay(RunStart::of(maze, Difficulty::Normal), 0, 300 * ticksPerSecond);
            QVERIFY2(playThrough(run).world().outcome == Outcome::Won, qPrintable(item.name));
        }
    }

    void checkTakesSecretsAndOnlySolvableLocksAsOpen()
    {
        Maze maze = oneOfEverything();
        const auto checked = [&maze] {
            return QJsonDocument::fromJson(cli("check - --json", mazeFile(maze)).output);
        };
        QCOMPARE(checked()["steps"].toInt(), 9);
        BoardDefinition board = *maze.things.at({4, 1}).board;
        board.board.digits.fill(1);
        maze.things.at({4, 1}).board = std::make_shared<BoardDefinition>(board);
        maze.things.at({3, 0}).picture = "no picture";
        QVERIFY(checked()["steps"].isNull());
        QCOMPARE(checked()["problems"][0]["code"].toString(), "lock-cannot-be-solved");
        QCOMPARE(checked()["problems"][1]["code"].toString(), "bad-picture");

        maze = mazeWith("#####|#S#E#|#####", "{'kind': 'secret', 'at': [2, 1]}");
        QCOMPARE(checked()["steps"].toInt(), 2);
        QCOMPARE(checked()["problems"][0]["code"].toString(), "secret-needed");
    }

    void mazeFillsTheDarkPartOfAPicture()
    {
        QImage picture(60, 40, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        const auto generated = [&picture] {
            QBuffer file;
            picture.save(&file, "PNG");
            return cli("maze --mode explore --size 6x4 --seed 1 --shape -", file.data());
        };
        QCOMPARE(generated().status, 2);
        QPainter(&picture).fillRect(27, 0, 33, 26, Qt::black);
        const Maze maze = *parseMaze(generated().output);
        for (const Square cell : SquareRange(6, 4))
            QCOMPARE(maze.isWall({2 * cell.x + 1, 2 * cell.y + 1}), cell.x < 3 || cell.y > 2);
    }
};

RAYMAZE_TEST(PlacesWindowTest)

} // namespace raymaze::test

#include "PlacesWindowTest.moc"
