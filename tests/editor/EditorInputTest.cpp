#include "core/base/Background.h"
#include "core/formats/BoardFile.h"
#include "core/maze/Generator.h"
#include "core/validation/Validation.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazePreview.h"
#include "editor/maze/MazeTools.h"
#include "editor/window/DocumentOpening.h"
#include "render/gl/GlSupport.h"
#include "render/print/Manual.h"
#include "render/print/PrintedPlan.h"
#include "tests/support/Mazes.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/Suite.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QThreadPool>

namespace raymaze::test {
namespace {

/// A key of some layout, with the PC scan code of its place.
void pressInLayout(char16_t symbol, int scanCode, Qt::KeyboardModifiers modifiers = {})
{
#ifndef Q_OS_WIN
    scanCode += 8;
#endif
    QKeyEvent press(QEvent::KeyPress, QChar(symbol).toUpper().unicode(), modifiers, scanCode, 0, 0,
                    modifiers ? QString() : QString(QChar(symbol)));
    QCoreApplication::sendEvent(QApplication::focusWidget(), &press);
}

DialogAnswers::Answer typeSize(int width, int height)
{
    return [=](QDialog& dialog) {
        const auto fields = dialog.findChildren<QSpinBox*>();
        fields.at(0)->setValue(width);
        fields.at(1)->setValue(height);
        dialog.accept();
    };
}

} // namespace

/// Input that must do what the author meant, and no more.
class EditorInputTest : public QObject {
    Q_OBJECT

private slots:
    void eitherDeleteKeyClearsTheSelection()
    {
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Backspace}) {
            const OpenEditor editor;
            editor.maze().change({}, mazeFrom("#######|#S.a.E#|#######"));
            editor.command("Select All")->trigger();
            pressKey(key);
            QVERIFY(editor.maze().value().find(SquareKind::RedKey).empty());
        }
    }

    void theFirstOpenGlPreviewDoesNotMakeTheWindowAgain()
    {
        if (probeGl() == GlSupport::None)
            QSKIP("There is no OpenGL here.");
        const QTemporaryDir folder;
        EditorWindow window({folder.filePath("recovery"), folder.filePath("editor.ini")},
                            RendererKind::Gl);
        window.begin(":/samples/gentle.ruleseed");
        const WId shown = window.winId();
        window.tabs().openFile(":/samples/three-courts.raymaze");
        QCOMPARE(window.tabs().count(), 2);
        QCOMPARE(window.winId(), shown);
    }

    void shrinkingSaysWhatWouldGoAndClosesTheWall()
    {
        const OpenEditor editor;
        const Maze whole = mazeFrom("#########|#S..a..E#|#.......#|#...A...#|#########");
        editor.maze().change({}, whole);
        const DialogAnswers answers({typeSize(5, 4), DialogAnswers::click("Cancel"), typeSize(5, 4),
                                     DialogAnswers::click("Resize")});
        editor.command("Resize…")->trigger();
        QCOMPARE(editor.maze().value(), whole);
        for (const char* piece : {"Exit", "Key: red triangle", "Door: red triangle"})
            QVERIFY2(answers.messages().value(0).contains(piece), piece);
        QVERIFY(!answers.messages().value(0).contains("Start"));

        editor.command("Resize…")->trigger();
        QVERIFY(editor.maze().value().grid == mazeFrom("#####|#S..#|#...#|#####").grid);
    }

    void shrinkingABoardSaysWhatWent()
    {
        const OpenEditor editor;
        editor.tabs().add(
            createDocument(*parseBoard("12345\n67890\n12345\n67890\n12345\nstart: A1\ngoal: E5")));
        auto* size = editor.page().findChild<QComboBox*>();
        QTest::keyClick(size, Qt::Key_Up);
        const auto labels = editor.page().findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) {
            return label->text().contains("Cut off: the goal.");
        }));
    }

    void aDragThatChangesNothingKeepsRedo()
    {
        MazeDocument document(MazeDocument::blank());
        document.edit({}, rotateClockwise);
        document.undoStack().setClean();
        document.edit({}, rotateClockwise);
        const Maze latest = document.value();
        document.undoStack().setIndex(0);

        MazeTools tools(document);
        tools.tool = Tool::Line;
        tools.press({0, 3});
        for (const Square square : {Square{5, 3}, {0, 3}, {6, 3}, {0, 3}})
            tools.dragTo(square);
        tools.release();
        QCOMPARE(document.value(), MazeDocument::blank());
        QCOMPARE(document.undoStack().count(), 2);
        document.undoStack().redo();
        QVERIFY(!document.isModified());
        document.undoStack().redo();
        QCOMPARE(document.value(), latest);
    }

    void aCancelledCheckCanBeStartedAgain()
    {
        MazeDocument document(generateMaze(200, 1));
        document.cancelWork();
        backgroundPool()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(!document.analysis());
        const ProblemEntry notChecked = document.problems().at(0);
        QVERIFY(notChecked.fix);
        notChecked.fix();
        QTRY_VERIFY_WITH_TIMEOUT(document.analysis(), 60'000);
        QVERIFY(document.problems().empty());
    }

    void cancelledWorkGoesNoFurther()
    {
        Maze maze = generateMaze(200, 1);
        place(maze, {0, 1}, SquareKind::Floor);
        int reports = 0;
        const auto cancelAtSecondReport = [&reports]() -> ProgressCallback {
            reports = 0;
            return [&reports](int /*percentDone*/) { return ++reports < 2; };
        };
        QVERIFY(!validate(maze).empty() && validate(maze, cancelAtSecondReport()).empty());
        QVERIFY(MazeAnalysis::withoutProblems(maze, cancelAtSecondReport()).route.empty());
        QVERIFY(planFileFor("plan.pdf", maze, true, cancelAtSecondReport()).isEmpty());
        const QByteArray manual =
            Manual({RulesChoice().inForce()}, {.numbersOnly = true}, cancelAtSecondReport())
                .fileFor("m.html");
        QVERIFY(manual.contains("A worked 4×4 example") &&
                !manual.contains("A worked 5×5 example"));
    }

#ifndef Q_OS_MACOS
    void toolKeysAndShortcutsWorkInARussianLayout()
    {
        const OpenEditor editor;
        pressInLayout(u'д', 38);
        QVERIFY(editor.command("Line")->isChecked());
        editor.maze().edit({}, rotateClockwise);
        pressInLayout(u'я', 44, Qt::ControlModifier);
        QVERIFY(!editor.maze().isModified());

        editor.page().findChild<QLineEdit*>()->setFocus();
        pressInLayout(u'з', 25);
        QCOMPARE(editor.maze().value().name, "з");
        QVERIFY(editor.command("Line")->isChecked());
        pressInLayout(u'ф', 30, Qt::ControlModifier);
        QCOMPARE(editor.page().findChild<QLineEdit*>()->selectedText(), "з");
    }

    void digitsNeedNoShiftOnAzerty()
    {
        const OpenEditor editor;
        pressInLayout(u'é', 3);
        QVERIFY(editor.command("Key: blue circle")->isChecked());

        pressKey(Qt::Key_B, Qt::ControlModifier);
        pressInLayout(u'&', 2);
        pressInLayout(u'ç', 10);
        pressInLayout(u'à', 11);
        pressInLayout(u'-', 7);
        QVERIFY(editor.page().document().bytes().contains("\"1906"));
    }
#endif

    void thePreviewsCameraStepsOutOfAWallAndBackAgain()
    {
        MazeDocument document(mazeFrom("######|#S..E#|######"));
        MazePreview preview(document, RendererKind::Cpu);
        preview.show();
        document.edit({}, [](Maze& maze) { place(maze, {1, 1}, SquareKind::Wall); });
        QCOMPARE(preview.camera().position, (Vec2{2.5, 1.5}));
        document.undoStack().undo();
        QCOMPARE(preview.camera().position, (Vec2{1.5, 1.5}));

        document.edit({}, [](Maze& maze) { fillRectangle(maze, areaOf(maze), SquareKind::Wall); });
        QVERIFY(preview.findChild<QLabel*>()->isVisible());
    }

    void aNewNameHasALimitAndAnOldOneIsKept()
    {
        const OpenEditor editor;
        auto* field = editor.page().findChild<QLineEdit*>();
        QTest::keyClicks(field, QString(90, u'x'));
        QCOMPARE(editor.maze().value().name.size(), 80);

        editor.maze().edit({}, [](Maze& maze) { maze.name = QString(200, u'y'); });
        QTest::keyClick(field, Qt::Key_Backspace);
        QTest::keyClicks(field, "z");
        QCOMPARE(editor.maze().value().name, QString(199, u'y'));
    }
};

RAYMAZE_TEST(EditorInputTest)

} // namespace raymaze::test

#include "EditorInputTest.moc"
