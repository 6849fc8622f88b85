#include "core/formats/TextFile.h"
#include "core/wording/Samples.h"
#include "tests/support/BoardWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/SavedGames.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QDialog>

namespace raymaze::test {

class SolvingAidsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewcomerIsLedThroughTheLessonsAndKeepsTheUnfinishedBoard()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        game.window.screens().showGame(Game::Uncanny);
        game.button("Lessons")->click();
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_Up);
        QVERIFY(game.textNamed("The author's text").startsWith("The exits of A2"));
        QCOMPARE(game.board().highlight().exitsOf, game.board().progress().position);
        for (std::size_t lesson = 0; lesson < BuiltInPacks::at(BuiltInPacks::lessons)->items.size();
             ++lesson) {
            game.solveBoardByKeys();
            game.tap(Qt::Key_Return);
        }
        QVERIFY(game.button("Twenty boards")->hasFocus());
        game.button("A new board")->click();
        QCOMPARE(game.button("Lessons")->accessibleDescription(), "13 of 13 done");
        QCOMPARE(latestBoard(game.profile).value().definition, sampleBoard());
    }

    void aPacksBoardIsContinuedInItsPack()
    {
        BoardWindow game;
        game.window.screens().open(
            PackRequest{.pack = BuiltInPacks::at(BuiltInPacks::twentyBoards), .firstItem = 2});
        game.tap(Qt::Key_Return);
        game.window.screens().showGame(Game::Uncanny);
        game.button("Continue")->click();
        QVERIFY(game.label("3 of 20"));
    }

    void aLengthIsRememberedAndHasItsOwnRecord()
    {
        BoardWindow game;
        game.window.screens().showGame(Game::Uncanny);
        game.button("Medium")->click();
        game.window.screens().showGame(Game::Uncanny);
        QVERIFY(game.label("12 to 18 moves"));
        game.button(QString::fromUtf8("6×6"))->click();
        game.tap(Qt::Key_Return);
        game.solveBoardByKeys();
        QVERIFY(game.profile.records.all().contains("uncanny/draft/6/medium"));
        game.button("New board")->click();
        QCOMPARE(game.board().game().length, BoardLength::Medium);
    }

    void thePencilWritesByKeysAndMouseMovesNobodyAndIsStored()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_Right, Qt::Key_Space, Qt::Key_V, Qt::Key_I,
                                  Qt::Key_Up, Qt::Key_1, Qt::Key_2, Qt::Key_Space, Qt::Key_Z})
            game.tap(key);
        QTest::keyClick(game.window.windowHandle(), Qt::Key_Left, Qt::ShiftModifier);
        game.tap(Qt::Key_Escape);
        QVERIFY(!game.label("Paused"));
        QCOMPARE(game.board().progress(), Progress{sampleBoard().board.start});

        game.settle();
        QWidget* map = game.named("Board map");
        const QRect corner = game.named("A1, 3")->geometry();
        for (int click = 0; click < 2; ++click)
            QTest::mouseClick(map, Qt::RightButton, {}, {corner.right() - 2, corner.center().y()});

        const PencilMarks expected{.exits = {{{{1, 2}, {1, 1}}, ExitMark::Open},
                                             {{{1, 1}, {0, 1}}, ExitMark::Open},
                                             {{{0, 0}, {1, 0}}, ExitMark::Shut}},
                                   .numbers = {{1, {1, 2}}, {12, {1, 1}}},
                                   .letters = {{1, {1, 2}}}};
        QCOMPARE(latestBoard(Profile(game.storedFolders())).value().pencil, expected);
    }

    void undoWorksAfterARestartAndTheExitsTriedShowIfWanted()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        game.tap(Qt::Key_Right);
        game.tap(Qt::Key_Space);
        game.start(latestBoard(Profile(game.storedFolders())).value());
        game.tap(Qt::Key_Z);
        game.button("Undo")->click();
        QCOMPARE(game.board().progress(), Progress{sampleBoard().board.start});
        const QImage withExits = game.named("Board map")->grab().toImage();
        game.profile.settings.set(Setting::TriedExits, 0);
        QVERIFY(game.named("Board map")->grab().toImage() != withExits);
        game.tap(Qt::Key_Y);
        QCOMPARE(tileName(game.board().progress().position), "B3");
    }

    void theCoachExplainsTheTileUnderTheCursor()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        game.tap(Qt::Key_C);
        game.button("Exits")->click();
        game.tap(Qt::Key_I);
        QVERIFY(game.textNamed("The coach's answer").startsWith("The exits of A2"));
        QCOMPARE(game.board().highlight().exitsOf, (Square{0, 1}));
        game.tap(Qt::Key_C);
        QCOMPARE(game.board().highlight(), BoardHighlight());
    }

    void onlyLookingAtTheMistakeMakesASolveAssisted()
    {
        BoardWindow game;
        game.start({.definition = sampleBoard(), .progress = {sampleBoard().board.goal}});
        game.tap(Qt::Key_Space);
        QVERIFY(game.button("Show my mistake"));
        QVERIFY(!game.board().game().isAssisted);
        QCOMPARE(game.board().highlight(), BoardHighlight());
        game.tap(Qt::Key_Return);
        QVERIFY(game.board().game().isAssisted);
        QVERIFY(game.textNamed("The coach's answer").contains("should have been on B2"));
    }

    void theBoardStaysWhenAnotherWindowHasTheFocusButNotBehindADialog()
    {
        BoardWindow game;
        game.start({sampleBoard()});
        QWidget manual;
        activate(manual);
        QVERIFY(game.named("Board map")->isVisible());
        QDialog dialog(&game.window);
        dialog.setModal(true);
        activate(dialog);
        QVERIFY(game.label("Paused"));
    }

    void aPastedLogGivesItsBoard()
    {
        BoardWindow game;
        game.window.screens().showGame(Game::Uncanny);
        QGuiApplication::clipboard()->setText(*readTextFile(TEST_DATA "/module-log.txt"));
        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Paste);
        QVERIFY(game.textNamed("The module's log").contains("same sequence"));
    }
};

RAYMAZE_TEST(SolvingAidsTest)

} // namespace raymaze::test

#include "SolvingAidsTest.moc"
