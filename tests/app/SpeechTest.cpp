#include "app/widgets/ReadingView.h"
#include "editor/board/BoardGrid.h"
#include "editor/maze/PlanCanvas.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/SpeakingWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/Tour.h"
#include "tests/support/VirtualPad.h"

namespace raymaze::test {
namespace {

constexpr std::array arrowKeys{Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up};

/// Follows the moves of a board until it stands where a move inside the board is refused, and
/// returns that move's key.
Qt::Key walkToARefusal(const SpeakingWindow& game)
{
    const Puzzle& puzzle = game.board().puzzle();
    for (const Move move : wayToFinish(puzzle, game.board().progress()).moves) {
        const Square here = game.board().progress().position;
        for (const Direction side : allDirections) {
            if (puzzle.board.contains(here.next(side)) && !puzzle.after({here}, here.next(side)))
                return arrowKeys[int(side)];
        }
        game.tap(move.direction() ? arrowKeys[int(*move.direction())] : Qt::Key_Space);
    }
    qFatal("The board refuses nothing");
}

} // namespace

class SpeechTest : public QObject {
    Q_OBJECT

private slots:
    void aJumpIsAimedByEarAndItsCounterIsSpoken()
    {
        SpeakingWindow game;
        QVERIFY(game.startBoard({slantBoard()}).contains("A1, 2, slant 0"));
        game.heardAfter(Qt::Key_Right);
        QCOMPARE(game.heardAfter(Qt::Key_Right), "C1, 1, 2 right.");
        QCOMPARE(game.heardAfter(Qt::Key_Space), "C1, 1, slant 1.");
        game.heardAfter(Qt::Key_H);
        QCOMPARE(game.heardAfter(Qt::Key_U), "Row 1: 2, 4, 1, 4, sum 11.");
    }

    void aKeyReleasesATextThatWaitsForTheOneBefore()
    {
        SpeakingWindow game;
        game.heard();
        announce(game.window, QString("A long text. ").repeated(20));
        QCoreApplication::processEvents();
        announce(game.window, "The next.");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Shift);
        QVERIFY(game.heard().endsWith("The next."));
    }

    void aStrandedPlayerHearsNoOldHint()
    {
        SpeakingWindow game;
        game.startMazeBySteps("#######|#S>...#|#E#####|#######");
        QVERIFY(game.heardAfter(Qt::Key_H).contains("Hint:"));
        game.heardAfterStep(Qt::Key_Up);
        game.heardAfterStep(Qt::Key_Up);
        game.pass(2);
        game.settle();
        QVERIFY(game.label("Stranded"));
        game.tap(Qt::Key_Escape);
        const QString said = game.heardAfter(Qt::Key_H);
        QVERIFY2(said.contains("No way to the exit") && !said.contains("Hint:"), qPrintable(said));
    }

    void aBoardSpeaksItsArrivalEveryMoveAndItsResult()
    {
        SpeakingWindow game;
        const QString arrival = game.startBoard(generatedGame(4, 7, {}).value());
        const Board& board = game.board().puzzle().board;
        QVERIFY2(arrival.contains(
                     QString("Board, 4 by 4. You are on %1, %2, start. The goal is %3. F2 lists")
                         .arg(tileName(board.start))
                         .arg(board.at(board.start))
                         .arg(tileName(board.goal))),
                 qPrintable(arrival));

        const Qt::Key refused = walkToARefusal(game);
        // The same words twice are spoken twice.
        for (int attempt = 0; attempt < 2; ++attempt)
            QVERIFY(game.heardAfter(refused).startsWith("Refused. "));
        QVERIFY(game.heardAfter(Qt::Key_R).startsWith("Reset. Back on " + tileName(board.start)));

        QString last;
        for (const Move move : wayToFinish(game.board().puzzle(), game.board().progress()).moves) {
            const std::optional<Direction> side = move.direction();
            last = game.heardAfter(side ? arrowKeys[int(*side)] : Qt::Key_Space);
            const Square here = game.board().progress().position;
            const QString expected = side
                                         ? QString("%1, %2").arg(tileName(here)).arg(board.at(here))
                                         : "Appended " + tileName(here);
            QVERIFY2(last.startsWith(expected) || game.board().progress().isSolved,
                     qPrintable(last));
        }
        QVERIFY2(last.contains("Time"), qPrintable(last));
        QVERIFY(game.named("Solved")->isAncestorOf(QApplication::focusWidget()));
    }

    void strikesAreCounted()
    {
        SpeakingWindow game;
        game.startBoard(generatedGame(4, 7, {BuiltInRules::Released}).value());
        const Qt::Key refused = walkToARefusal(game);
        for (const char* words : {"Strike 1. ", "Strike 2. ", "Third strike. "})
            QVERIFY(game.heardAfter(refused).startsWith(words));
    }

    void theReviewCursorReadsTheBoardAndMovesNobody()
    {
        SpeakingWindow game;
        game.startBoard(generatedGame(4, 7, {}).value());
        const Board& board = game.board().puzzle().board;
        for (int step = 0; step < 4; ++step) {
            game.tap(Qt::Key_I);
            game.tap(Qt::Key_J);
        }
        QVERIFY(game.heardAfter(Qt::Key_I).startsWith("Edge. A1, "));
        QVERIFY(game.heardAfter(Qt::Key_K).startsWith(QString("A2, %1").arg(board.at({0, 1}))));
        QVERIFY(game.heardAfter(Qt::Key_L).startsWith(QString("B2, %1").arg(board.at({1, 1}))));
        QCOMPARE(game.heardAfter(Qt::Key_U), QString("Row 2: %1, %2, %3, %4.")
                                                 .arg(board.at({0, 1}))
                                                 .arg(board.at({1, 1}))
                                                 .arg(board.at({2, 1}))
                                                 .arg(board.at({3, 1})));
        QCOMPARE(game.heardAfter(Qt::Key_O), QString("Column B: %1, %2, %3, %4.")
                                                 .arg(board.at({1, 0}))
                                                 .arg(board.at({1, 1}))
                                                 .arg(board.at({1, 2}))
                                                 .arg(board.at({1, 3})));
        QCOMPARE(game.board().progress(), Progress{board.start});

        QVERIFY(game.heardAfter(Qt::Key_X).startsWith("You are on " + tileName(board.start)));
        QVERIFY(game.heardAfter(Qt::Key_G).startsWith("The goal is " + tileName(board.goal)));
        QCOMPARE(game.heardAfter(Qt::Key_T), "Nothing appended yet.");
        game.tap(Qt::Key_Space);
        QCOMPARE(game.heardAfter(Qt::Key_T), "1 appended: " + tileName(board.start) + u'.');
        QVERIFY(game.heardAfter(Qt::Key_F2).contains("U: Read out the row."));

        VirtualPad pad(game.window.controls().gamepad());
        pad.tap(PadButton::LeftStick);
        QVERIFY(game.heard().startsWith("You are on "));
        pad.push(Gamepad::Stick::Right, {board.start.x == 0 ? 1.0 : -1.0, 0});
        QVERIFY(game.heard().startsWith(
            tileName({board.start.x == 0 ? 1 : board.start.x - 1, board.start.y})));
    }

    void aMazeIsWalkedByEar()
    {
        SpeakingWindow game;
        QVERIFY(
            game.startMazeBySteps("#######|#S..AE#|##.####|##a####|#######")
                .contains("East. Ahead 3, new, Door: red triangle at 3. Left wall. Right wall."));
        QCOMPARE(game.heardAfterStep(Qt::Key_A), "Wall.");
        QCOMPARE(game.heardAfterStep(Qt::Key_Up), "Ahead 2, new, Door: red triangle at 2. Right 2, "
                                                  "new, Key: red triangle at 2. Left wall.");
        QVERIFY(game.heardAfter(Qt::Key_H).contains("Hint: Right 2."));
        QVERIFY(game.heardAfterStep(Qt::Key_Right)
                    .startsWith("South. Ahead 2, new, Key: red triangle at 2."));
        game.heardAfterStep(Qt::Key_Up);
        QVERIFY(game.heardAfterStep(Qt::Key_Up).contains("You have the red triangle key"));
        QCOMPARE(game.heardAfter(Qt::Key_X), "South, column 2, row 3. Wall ahead, left and right. "
                                             "Behind 2. You have the red triangle key.");

        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up})
            game.heardAfterStep(key);
        game.pass(1);
        QCOMPARE(game.session().game().world().outcome, Outcome::Won);
    }

    void aTableIsReadRowByRow()
    {
        SpeakingWindow game;
        game.startBoard(generatedGame(4, 7, {}).value());
        game.named("Rules")->setFocus();
        QString heard;
        for (int line = 0; line < 60; ++line)
            heard += game.heardAfter(Qt::Key_Down);
        QVERIFY2(heard.contains("Digit; Type; Rule."), qPrintable(heard));
        QVERIFY2(heard.contains("0, 1; goal; "), qPrintable(heard));
    }

    void aComboBoxSaysItsValue()
    {
        SpeakingWindow game;
        game.window.screens().menus().showWelcome();
        QVERIFY(game.heardAfter(Qt::Key_Tab).contains("Follow the system. Stops head bob"));
        QCOMPARE(game.heardAfter(Qt::Key_Down), "On.");
    }

    void oneAnnouncementDoesNotCutOffAnother()
    {
        const SpeakingWindow game;
        game.heard();
        announce(*QApplication::focusWidget(), "First");
        announce(*QApplication::focusWidget(), "Second");
        QCOMPARE(game.heard(), "First. Second.");
    }

    void everyScreenSpeaksWhenItOpens()
    {
        SpeakingWindow game;
        QStringList nameless;
        tourTheGames(game, [&](const QString& screen, QWidget& window) {
            // A reader names the frame or the dialog that the focus has entered.
            const QWidget* place = window.focusWidget();
            while (place && place != &window &&
                   (!qobject_cast<const QFrame*>(place) || place->accessibleName().isEmpty()))
                place = place->parentWidget();
            const bool isPlayed = !Controls::actionsToScan().empty();
            if (!place || (place == &game.window && !isPlayed && screen != "watch"))
                nameless << screen;
            // An announcement is carried by a widget of no size.
            const auto* heard = qobject_cast<QWidget*>(game.focus());
            if (&window == &game.window && heard != QApplication::focusWidget() &&
                (!heard || heard->width() > 0))
                nameless << screen + " has lost the reader";
        });
        QCOMPARE(nameless.join(", "), "");
    }

    void longTextsAreReadLineByLine()
    {
        SpeakingWindow game;
        const auto goesDownALine = [&](const QString& name) {
            auto* text = qobject_cast<ReadingView*>(game.named(name));
            game.settle();
            text->setFocus(Qt::TabFocusReason);
            game.tap(Qt::Key_Down);
            return text->isVisible() && (text->focusPolicy() & Qt::TabFocus) != 0 &&
                   text->textCursor().position() > 0;
        };
        game.window.screens().showGame(Game::Uncanny);
        QVERIFY(goesDownALine("Content notice"));
        game.window.screens().menus().showHelp();
        QVERIFY(goesDownALine("Help"));
        game.startBoard(generatedGame(4, 7, {}).value());
        QVERIFY(goesDownALine("Rules"));
        game.tap(Qt::Key_Escape);
        QVERIFY(game.heardAfter(Qt::Key_C).startsWith("Coach"));
        QVERIFY(goesDownALine("The coach's answer"));
    }

    void theEditorSpeaksItsCursorAndANewProblem()
    {
        const ScreenReader reader;
        OpenEditor editor;
        const auto heardAfter = [&](Qt::Key key) {
            reader.heard();
            pressKey(key);
            return reader.heard();
        };
        editor.window.findChild<PlanCanvas*>()->setFocus();
        QVERIFY(
            heardAfter(Qt::Key_Right).contains(QRegularExpression(R"(^\w+, row \d+, column \d+)")));

        editor.maze().edit(fixedText("Bury the exit"), [](Maze& maze) {
            maze.grid[maze.find(SquareKind::Exit).front()] = SquareKind::Wall;
        });
        QVERIFY(reader.heard().contains(editor.maze().problems().front().text()));

        editor.window.begin(TEST_DATA "/formats/1/board.uncanny");
        editor.page().findChild<BoardGrid*>()->setFocus();
        QVERIFY(heardAfter(Qt::Key_Down).contains(QRegularExpression(R"(^[A-F]\d, \d)")));
    }
};

RAYMAZE_TEST(SpeechTest)

} // namespace raymaze::test

#include "SpeechTest.moc"
