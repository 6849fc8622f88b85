#include "editor/window/EditorWindow.h"

#include "core/formats/TextFile.h"
#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazeEdits.h"
#include "editor/page/Page.h"
#include "editor/window/DocumentOpening.h"
#include "editor/window/DocumentTabs.h"
#include "tests/support/Mazes.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTimer>

namespace raymaze::test {
namespace {

constexpr const char* victimsFolder = "RAYMAZE_TEST_VICTIM";

void answerNextQuestion(QMessageBox::StandardButton answer)
{
    QTimer::singleShot(0, [answer] {
        qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(answer)->click();
    });
}

} // namespace

class EditorWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyboardAloneDrawsUndoesAndPlays()
    {
        const OpenEditor editor;
        int plays = 0;
        connect(&editor.window, &EditorWindow::playRequested, this, [&] { ++plays; });
        pressKey(Qt::Key_Right);
        pressKey(Qt::Key_Down, Qt::ShiftModifier | Qt::ControlModifier);
        QVERIFY(editor.maze().value().isWall({2, 11}));
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        pressKey(Qt::Key_1);
        pressKey(Qt::Key_Space);
        QCOMPARE(editor.maze().value().at({2, 11}), SquareKind::RedKey);
        pressKey(Qt::Key_F5);
        QCOMPARE(plays, 1);

        editor.maze().edit({}, [](Maze& maze) { place(maze, {0, 0}, SquareKind::Floor); });
        pressKey(Qt::Key_F5);
        QCOMPARE(plays, 1);
    }

    void tabLeadsFromThePlanToTheProperties()
    {
        const OpenEditor editor;
        QSet<QWidget*> reached;
        for (int press = 0; press < 12; ++press) {
            pressKey(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        QVERIFY(reached.contains(editor.window.findChild<QLineEdit*>()));
        for (QComboBox* choice : editor.window.findChildren<QComboBox*>())
            QCOMPARE(reached.contains(choice), choice->isVisible());
    }

    void aRuleseedCountsAsItIsTyped()
    {
        const OpenEditor editor;
        for (const Qt::Key kind : {Qt::Key_B, Qt::Key_R}) {
            pressKey(kind, Qt::ControlModifier);
            Page& page = *editor.window.tabs().currentPage();
            const QList<QSpinBox*> fields = page.findChildren<QSpinBox*>();
            QSpinBox* field = *std::ranges::find(fields, "Ruleseed", &QWidget::accessibleName);
            field->selectAll();
            QTest::keyClicks(field, "550");
            QVERIFY(page.document().bytes().contains("550"));
            QCOMPARE(page.document().undoStack().count(), 1);
            QTest::keyClick(field, Qt::Key_Return);
            QTest::keyClick(field, Qt::Key_7);
            QCOMPARE(page.document().undoStack().count(), 2);
        }
    }

    void plainTextIsNeverSavedOver()
    {
        const OpenEditor editor;
        const QString path = editor.folder.filePath("sheet.csv");
        QVERIFY(!writeFile(path, "3,8,0,4\n2,1,2,9\n7,6,0,1\n0,4,5,2\n"));
        editor.window.tabs().openFile(path);
        const Document& document = editor.window.tabs().currentPage()->document();
        QCOMPARE(document.path(), "");
        QCOMPARE(document.displayName(), "sheet.uncanny");
        editor.window.tabs().openFile(path);
        QCOMPARE(editor.window.tabs().count(), 2);
    }

    void aKeyboardDragEndsWithShift()
    {
        const OpenEditor editor;
        pressKey(Qt::Key_Down);
        pressKey(Qt::Key_Right, Qt::ShiftModifier);
        pressKey(Qt::Key_L);
        pressKey(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(editor.maze().undoStack().count(), 2);
        QVERIFY(editor.maze().value().isWall({2, 2}));
    }

    void aFailedSaveSaysWhyAndLosesNothing()
    {
        const OpenEditor editor;
        const QString path = editor.folder.filePath("maze");
        QVERIFY(!editor.maze().saveAs(path));
        editor.maze().edit({}, rotateClockwise);
        editor.maze().setPath(path + "/inside-a-file");
        QVERIFY(!editor.window.tabs().save(0, false));
        QVERIFY(editor.window.findChild<QMessageBox*>()->text().contains("cannot be written"));
        QVERIFY(editor.maze().isModified());
        QCOMPARE(*readTextFile(path).then(parseMaze), MazeDocument::blank());
    }

    void unsavedWorkIsMarkedAndAskedAbout()
    {
        OpenEditor editor;
        editor.maze().edit({}, rotateClockwise);
        QVERIFY(editor.window.tabs().tabText(0).endsWith(QString::fromUtf8("•")));
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        editor.window.tabs().writeRecoveryCopies();
        QVERIFY(RecoveryCopy::leftBehindIn(editor.folder.filePath("recovery")).empty());
        answerNextQuestion(QMessageBox::Discard);
        QVERIFY(editor.window.close());
        QVERIFY(QDir(editor.folder.filePath("recovery")).isEmpty());
    }

    void aDroppedFileOpensAndItsNamesStayText()
    {
        OpenEditor editor;
        Maze maze = MazeDocument::blank();
        maze.name = "<b>&\"";
        const QString path = editor.folder.filePath("a&b.raymaze");
        QVERIFY(!writeFile(path, mazeFile(maze)));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window, &enter);
        QCoreApplication::sendEvent(&editor.window, &drop);
        QCOMPARE(editor.window.tabs().tabText(1), "a&&b.raymaze");
        QCOMPARE(editor.window.tabs().currentPage()->findChild<QLineEdit*>()->text(), maze.name);
        QVERIFY(readTextFile(editor.folder.filePath("editor.ini"))->contains("a&b.raymaze"));
    }

    // The test runs a second time in a process of its own, as the victim.
    void controlAndTabChangesTheDocumentEvenFromADropDownList()
    {
        OpenEditor editor;
        DocumentTabs& tabs = editor.window.tabs();
        tabs.add(createDocument(MazeDocument::blank()));
        const QList<QComboBox*> lists = tabs.currentPage()->findChildren<QComboBox*>();
        (*std::ranges::find_if(lists, &QWidget::isVisible))->setFocus();
        pressKey(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(tabs.currentIndex(), 0);
    }

    void workIsRecoveredAfterTheProcessIsKilled()
    {
        if (const QString folder = qEnvironmentVariable(victimsFolder); !folder.isEmpty()) {
            DocumentTabs tabs(folder, RendererKind::Cpu);
            tabs.add(createDocument(MazeDocument::blank()));
            tabs.currentPage()->document().setPath("lost.raymaze");
            dynamic_cast<MazeDocument&>(tabs.currentPage()->document()).edit({}, rotateClockwise);
            tabs.writeRecoveryCopies();
            std::puts("copied");
            std::fflush(stdout);
            std::ignore = std::getchar();
        }
        OpenEditor editor;
        // QProcess's child shares this thread's memory until it starts its program. The thread
        // sanitizer takes that for a fork, and from then on no longer sees the thread's locks.
        editor.window.hide();
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimsFolder, editor.folder.filePath("recovery"));
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"EditorWindowTest", QTest::currentTestFunction()});
        while (!victim.readAll().contains("copied"))
            QVERIFY(victim.waitForReadyRead());
        QVERIFY(RecoveryCopy::leftBehindIn(editor.folder.filePath("recovery")).empty());
        victim.kill();
        QVERIFY(victim.waitForFinished());

        answerNextQuestion(QMessageBox::Open);
        editor.window.tabs().offerRecovery();
        QCOMPARE(areaOf(editor.maze().value()).size(),
                 areaOf(MazeDocument::blank()).size().transposed());
        QCOMPARE(editor.maze().path(), "lost.raymaze");
        QVERIFY(editor.maze().isModified());
    }
};

RAYMAZE_TEST(EditorWindowTest)

} // namespace raymaze::test

#include "EditorWindowTest.moc"
