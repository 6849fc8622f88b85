#include "editor/window/EditorWindow.h"

#include "core/formats/TextFile.h"
#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazeEdits.h"
#include "editor/page/Page.h"
#include "editor/window/DocumentKinds.h"
#include "editor/window/DocumentTabs.h"
#include "tests/support/Mazes.h"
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

struct Studio {
    Studio()
    {
        window.begin();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not get the focus");
    }

    MazeDocument& maze() const
    {
        return dynamic_cast<MazeDocument&>(window.tabs().currentPage()->document());
    }

    QTemporaryDir folder;
    EditorWindow window{{folder.filePath("recovery"), folder.filePath("editor.ini")},
                        RendererKind::Cpu};
};

void answerNextQuestion(QMessageBox::StandardButton answer)
{
    QTimer::singleShot(0, [answer] {
        qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(answer)->click();
    });
}

void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

} // namespace

class EditorWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyboardAloneDrawsUndoesAndPlays()
    {
        const Studio studio;
        int plays = 0;
        connect(&studio.window, &EditorWindow::playRequested, this, [&] { ++plays; });
        pressKey(Qt::Key_Right);
        pressKey(Qt::Key_Down, Qt::ShiftModifier | Qt::ControlModifier);
        QVERIFY(studio.maze().value().isWall({2, 11}));
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        pressKey(Qt::Key_1);
        pressKey(Qt::Key_Space);
        QCOMPARE(studio.maze().value().at({2, 11}), SquareKind::RedKey);
        pressKey(Qt::Key_F5);
        QCOMPARE(plays, 1);

        studio.maze().edit({}, [](Maze& maze) { place(maze, {0, 0}, SquareKind::Floor); });
        pressKey(Qt::Key_F5);
        QCOMPARE(plays, 1);
    }

    void tabLeadsFromThePlanToTheProperties()
    {
        const Studio studio;
        QSet<QWidget*> reached;
        for (int press = 0; press < 12; ++press) {
            pressKey(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        QVERIFY(reached.contains(studio.window.findChild<QLineEdit*>()));
        QVERIFY(reached.contains(studio.window.findChild<QComboBox*>()));
    }

    void aRuleseedCountsAsItIsTyped()
    {
        const Studio studio;
        for (const Qt::Key kind : {Qt::Key_B, Qt::Key_R}) {
            pressKey(kind, Qt::ControlModifier);
            Page& page = *studio.window.tabs().currentPage();
            auto* field = page.findChild<QSpinBox*>();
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
        const Studio studio;
        const QString path = studio.folder.filePath("sheet.csv");
        QVERIFY(!writeFile(path, "3,8,0,4\n2,1,2,9\n7,6,0,1\n0,4,5,2\n"));
        studio.window.tabs().openFile(path);
        const Document& document = studio.window.tabs().currentPage()->document();
        QCOMPARE(document.path(), "");
        QCOMPARE(document.displayName(), "sheet.uncanny");
        studio.window.tabs().openFile(path);
        QCOMPARE(studio.window.tabs().count(), 2);
    }

    void aKeyboardDragEndsWithShift()
    {
        const Studio studio;
        pressKey(Qt::Key_Down);
        pressKey(Qt::Key_Right, Qt::ShiftModifier);
        pressKey(Qt::Key_L);
        pressKey(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(studio.maze().undoStack().count(), 2);
        QVERIFY(studio.maze().value().isWall({2, 2}));
    }

    void aFailedSaveSaysWhyAndLosesNothing()
    {
        const Studio studio;
        const QString path = studio.folder.filePath("maze");
        QVERIFY(!studio.maze().saveAs(path));
        studio.maze().edit({}, rotateClockwise);
        studio.maze().setPath(path + "/inside-a-file");
        QVERIFY(!studio.window.tabs().save(0, false));
        QVERIFY(studio.window.findChild<QMessageBox*>()->text().contains("cannot be written"));
        QVERIFY(studio.maze().isModified());
        QCOMPARE(*readTextFile(path).then(parseMaze), MazeDocument::blank());
    }

    void unsavedWorkIsMarkedAndAskedAbout()
    {
        Studio studio;
        studio.maze().edit({}, rotateClockwise);
        QVERIFY(studio.window.tabs().tabText(0).endsWith(QString::fromUtf8("•")));
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!studio.window.close());
        studio.window.tabs().writeRecoveryCopies();
        QVERIFY(RecoveryCopy::leftBehindIn(studio.folder.filePath("recovery")).empty());
        answerNextQuestion(QMessageBox::Discard);
        QVERIFY(studio.window.close());
        QVERIFY(QDir(studio.folder.filePath("recovery")).isEmpty());
    }

    void aDroppedFileOpensAndItsNamesStayText()
    {
        Studio studio;
        Maze maze = MazeDocument::blank();
        maze.name = "<b>&\"";
        const QString path = studio.folder.filePath("a&b.raymaze");
        QVERIFY(!writeFile(path, mazeFile(maze)));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&studio.window, &enter);
        QCoreApplication::sendEvent(&studio.window, &drop);
        QCOMPARE(studio.window.tabs().tabText(1), "a&&b.raymaze");
        QCOMPARE(studio.window.tabs().currentPage()->findChild<QLineEdit*>()->text(), maze.name);
        QVERIFY(readTextFile(studio.folder.filePath("editor.ini"))->contains("a&b.raymaze"));
    }

    // The test runs a second time in a process of its own, as the victim.
    void workIsRecoveredAfterTheProcessIsKilled()
    {
        if (const QString folder = qEnvironmentVariable(victimsFolder); !folder.isEmpty()) {
            DocumentTabs bench(folder, RendererKind::Cpu);
            bench.add(createDocument(MazeDocument::blank()));
            bench.currentPage()->document().setPath("lost.raymaze");
            dynamic_cast<MazeDocument&>(bench.currentPage()->document()).edit({}, rotateClockwise);
            bench.writeRecoveryCopies();
            std::puts("copied");
            std::fflush(stdout);
            std::ignore = std::getchar();
        }
        const Studio studio;
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimsFolder, studio.folder.filePath("recovery"));
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"EditorWindowTest", QTest::currentTestFunction()});
        while (!victim.readAll().contains("copied"))
            QVERIFY(victim.waitForReadyRead());
        QVERIFY(RecoveryCopy::leftBehindIn(studio.folder.filePath("recovery")).empty());
        victim.kill();
        QVERIFY(victim.waitForFinished());

        answerNextQuestion(QMessageBox::Open);
        studio.window.tabs().offerRecovery();
        QCOMPARE(areaOf(studio.maze().value()).size(),
                 areaOf(MazeDocument::blank()).size().transposed());
        QCOMPARE(studio.maze().path(), "lost.raymaze");
        QVERIFY(studio.maze().isModified());
    }
};

RAYMAZE_TEST(EditorWindowTest)

} // namespace raymaze::test

#include "EditorWindowTest.moc"
