#include "tests/support/PackWindow.h"

#include "app/menus/screens/RecordsModel.h"
#include "app/profile/progress/Progress.h"
#include "core/formats/MazeFile.h"
#include "core/pack/PackProgress.h"
#include "core/wording/Samples.h"
#include "render/cpu/CpuRenderer.h"
#include "tests/support/Dialogs.h"
#include "tests/support/StripedPictures.h"
#include "tests/support/Suite.h"
#include "tests/support/VirtualPad.h"

#include <QDropEvent>
#include <QMimeData>
#include <QSignalSpy>

namespace raymaze::test {
namespace {

BoardDefinition boardWithoutZero()
{
    Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
    rules.codes.fill(NoCode());
    BoardDefinition board = boardFrom("1111|1111|1111|1111|start: A1|goal: D4");
    board.rules.base = rules;
    return board;
}

} // namespace

class PackWindowTest : public QObject {
    Q_OBJECT

private slots:
    void itemsOpenInOrderAndTheLastHasAnEnding()
    {
        PackWindow game;
        game.open(zooPack());
        QCOMPARE(game.states(), (QStringList{"Not yet done", "Locked", "Locked"}));
        game.tap(Qt::Key_Right);
        game.tap(Qt::Key_Return);
        QVERIFY(!game.window.screens().uncanny().session());

        game.tap(Qt::Key_Left);
        game.tap(Qt::Key_Return);
        QVERIFY(game.label("Zoo · 1 of 3"));
        QVERIFY(game.named("The author's text"));
        game.finishMaze();
        game.button("Next")->click();
        game.tap(Qt::Key_Return);
        game.solveBoardByKeys();
        game.button("Next")->click();
        game.finishMaze();
        game.button("Next")->click();
        QVERIFY(game.label("Pack complete"));
        QVERIFY(game.label("2 × Gold"));

        game.tap(Qt::Key_Return);
        QCOMPARE(game.states().filter("Done: ").size(), 3);
    }

    void aNewerCopyKeepsTheProgressOfWhatDidNotChange()
    {
        PackWindow game;
        Pack pack = zooPack();
        pack.inOrder = false;
        game.open(pack);
        for (const int index : {0, 2}) {
            game.items()->setCurrentRow(index);
            game.tap(Qt::Key_Return);
            game.finishMaze();
            game.button("Menu")->click();
        }

        pack.items = {named("Renamed", corridor(2)), named("Gate", corridor(5)), pack.items[1]};
        const DialogAnswers answers({DialogAnswers::click("Replace")});
        game.open(pack);
        QVERIFY(game.states()[0].startsWith("Done: "));
        QCOMPARE(game.states().mid(1), QStringList(2, "Not yet done"));

        Profile restarted(game.storedFolders());
        QVERIFY(addedPacks(restarted) == std::vector{PackSummary::of(pack)});
        QCOMPARE(restarted.packProgress.value().finished.size(), 2);
    }

    void packsWithoutANameDoNotReplaceEachOther()
    {
        PackWindow game;
        game.open({.items = {PackItem::of(corridor(1))}});
        game.open({.items = {PackItem::of(corridor(1)), PackItem::of(corridor(2))}});
        QCOMPARE(addedPacks(game.profile).size(), 2U);
    }

    void aGamepadLeadsFromHomeIntoAnItem()
    {
        PackWindow game;
        VirtualPad pad(game.window.controls().gamepad());
        game.button("Packs")->setFocus();
        for (const PadButton button :
             {PadButton::A, PadButton::Down, PadButton::A, PadButton::Right, PadButton::A})
            pad.tap(button);
        QTRY_VERIFY(game.label("The detour"));
        pad.tap(PadButton::B);
        QCOMPARE(game.items()->currentRow(), 1);
    }

    void aBrokenItemIsSkipped()
    {
        PackWindow game;
        Pack pack = zooPack();
        pack.items[1] = PackItem::of(Unreadable{1});
        game.open(pack);
        QCOMPARE(game.states()[1], "Cannot be played");
        game.tap(Qt::Key_Return);
        game.finishMaze();
        game.button("Next")->click();
        QVERIFY(game.label("Way out"));
    }

    void aBoardThatWasBegunGoesOn()
    {
        PackWindow game;
        game.open({.name = "One", .items = {PackItem::of(sampleBoard())}});
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_Escape})
            game.tap(key);
        game.button("Menu")->click();
        QVERIFY(game.states().front().startsWith("Under way"));
        game.tap(Qt::Key_Return);
        QCOMPARE(tileName(game.board().progress().position), "B3");
    }

    void aDroppedPackIsAddedAndCanBeRemoved()
    {
        PackWindow game;
        Pack pack = zooPack();
        pack.name = "../<b>Zoo";
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(game.scratch.write("zoo.raypack", packFile(pack)))});
        QDragEnterEvent enter(QPoint(9, 99), Qt::CopyAction, &dragged, {}, {});
        QDropEvent drop({9, 99}, Qt::CopyAction, &dragged, {}, {});
        QCoreApplication::sendEvent(&game.window, &enter);
        QCoreApplication::sendEvent(&game.window, &drop);
        QTRY_VERIFY(game.label(pack.name));
        QCOMPARE(game.label(pack.name)->textFormat(), Qt::PlainText);

        game.tap(Qt::Key_Escape);
        QCOMPARE(game.states().last(), "0 of 3 done");
        QVERIFY(!game.button("Remove…")->isEnabled());
        game.tap(Qt::Key_End);
        const DialogAnswers answers({DialogAnswers::click("Remove")});
        game.button("Remove…")->click();
        QCOMPARE(game.states().size(), BuiltInPacks::paths().size());
        QVERIFY(QDir(game.storedFolders().data + "/packs").isEmpty());
        QVERIFY(QFile::exists(game.scratch.filePath("zoo.raypack")));
    }

    void aDamagedProgressFileLosesNothingElse()
    {
        PackWindow game;
        game.open(zooPack());
        game.tap(Qt::Key_Return);
        game.finishMaze();
        game.profile.storage.finishWriting();
        game.scratch.write("pack-progress.json", "{ damaged");

        Profile restarted(game.storedFolders());
        QCOMPARE(QDir(game.scratch.path()).entryList({"pack-progress*damaged*"}).size(), 1);
        QCOMPARE(restarted.records.all().size(), 1);
        QCOMPARE(addedPacks(restarted).size(), 1U);
        QVERIFY(FinishedItems(restarted).contains({.items = {contentKey(corridor(1))}}, 0));
    }

    void aCoverFollowsTheSettingsWhileItShows()
    {
        PackWindow game;
        game.open({.name = "Stripes",
                   .items = {PackItem::of(corridor(1))},
                   .cover = stripedPictures().front()});
        const auto cover = [&game] {
            return qobject_cast<QLabel*>(game.named("Cover"))->pixmap().toImage();
        };
        const QImage blurred = cover();
        game.button("Show its pictures")->click();
        QVERIFY(cover() != blurred);
        game.profile.settings.set(Setting::NumbersOnly, 1);
        QCOMPARE(cover(), blurred);
        QVERIFY(game.button("Show all sharp"));
    }

    void ownPicturesAreSharpOnlyIfAgreedAndAllowed_data()
    {
        QTest::addColumn<bool>("agrees");
        QTest::addColumn<int>("threshold");
        QTest::addColumn<bool>("numbersOnly");
        QTest::addColumn<bool>("isSharp");
        QTest::newRow("all") << true << 0 << false << true;
        QTest::newRow("not agreed") << false << 0 << false << false;
        QTest::newRow("blurred") << true << 1 << false << false;
        QTest::newRow("numbers") << true << 0 << true << false;
    }

    void ownPicturesAreSharpOnlyIfAgreedAndAllowed()
    {
        QFETCH(bool, agrees);
        QFETCH(int, threshold);
        QFETCH(bool, numbersOnly);
        QFETCH(bool, isSharp);
        PackWindow game;
        game.profile.settings.store(Setting::BlurImageThreshold, threshold);
        game.profile.settings.store(Setting::NumbersOnly, numbersOnly ? 1 : 0);
        // The digit 0 is never blurred, so this board has none.
        game.open({.name = "Stripes",
                   .items = {PackItem::of(boardWithoutZero())},
                   .pictures = stripedPictures()});
        if (agrees)
            game.button("Show its pictures")->click();
        if (threshold > 0 || numbersOnly) {
            game.button("Yes, keep my setting")->click();
            game.items()->setFocus();
        }
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_Return);
        game.settle();
        QCOMPARE(hasSharpPixel(game.window.grab().toImage()), isSharp);

        game.tap(Qt::Key_V);
        CpuRenderer renderer(1);
        const auto scene = game.window.screens().uncanny().nextFrame({});
        QCOMPARE(hasSharpPixel(renderer.render(*scene, {480, 240})), isSharp);
    }

    void aMazeFromAFileHasMedalsARecordAndAGhostUnderAnyName()
    {
        PackWindow game;
        game.window.files().open(game.scratch.write("my corridor.raymaze", mazeFile(corridor(3))));
        QVERIFY(game.session().par());
        game.finishMaze();
        QCOMPARE(game.session().run().start.maze->name, "my corridor");

        game.window.files().open(game.scratch.write("copy.raymaze", mazeFile(corridor(3))));
        QVERIFY(game.label("Your best"));
        QVERIFY(game.session().race());

        game.window.screens().show(Menu::RecordList);
        const RecordRow row =
            RecordRow::of(*game.profile.records.all().begin(), game.profile, Game::Explore);
        QCOMPARE(row.course, "my corridor");
        QCOMPARE(row.medal, Medal::Gold);
    }

    void aPlaytestStartsAtTheItemAndStoresNothing()
    {
        PackWindow game;
        game.window.screens().openIn(
            PackRequest{.pack = std::make_shared<Pack>(zooPack()), .firstItem = 1},
            PlayContext::ofPlaytest());
        game.tap(Qt::Key_Return);
        game.solveBoardByKeys();
        const QSignalSpy movedOn(&game.window.screens(), &Navigator::movedOn);
        const QSignalSpy left(&game.window.screens(), &Navigator::editorVisitEnded);
        game.button("Next")->click();
        game.finishMaze();
        game.button("Next")->click();
        QCOMPARE(movedOn.size(), 0);
        game.button("Back to the editor")->click();
        QCOMPARE(left.size(), 1);
        QVERIFY(game.profile.records.all().empty());
        QVERIFY(game.profile.packProgress.value() == PackProgress());
        QVERIFY(addedPacks(game.profile).empty() && game.profile.savedGames.names().isEmpty());
    }
};

RAYMAZE_TEST(PackWindowTest)

} // namespace raymaze::test

#include "PackWindowTest.moc"
