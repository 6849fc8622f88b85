#include "core/formats/BoardFile.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/BoardGenerator.h"
#include "editor/maze/MazeEdits.h"
#include "editor/pack/PackDocument.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Mazes.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/Packs.h"
#include "tests/support/ReadOnlyFolder.h"
#include "tests/support/Suite.h"

#include <QSpinBox>

namespace raymaze::test {
namespace {

Maze mazeCalled(const QString& name)
{
    Maze maze = MazeDocument::blank();
    maze.name = name;
    return maze;
}

/// With "first.raymaze" open in its second tab.
struct EditorWithFile : OpenEditor {
    EditorWithFile()
    {
        writeElsewhere("opened");
        tabs().openFile(path);
    }

    void writeElsewhere(const QString& name) const
    {
        QVERIFY(!writeFile(path, mazeFile(mazeCalled(name))));
    }
    QString nameOnDisk() const { return readTextFile(path).then(parseMaze)->name; }
    void rename(const QString& name) const { maze().change({}, mazeCalled(name)); }
    bool save() const { return tabs().save(tabs().currentIndex(), false); }
    bool saveAs() const { return tabs().save(tabs().currentIndex(), true); }

    /// Leaves the recovery copy of a document behind, and opens that in a new tab.
    void recoverFromACrash(const std::function<void()>& meanwhile = [] {}) const
    {
        QVERIFY(!RecoveryCopy(folder.filePath("recovery")).update(page().document()));
        meanwhile();
        const DialogAnswers answers({DialogAnswers::click("Open")});
        const int tabsBefore = tabs().count();
        tabs().offerRecovery();
        QCOMPARE(tabs().count(), tabsBefore + 1);
    }

    QString path = folder.filePath("first.raymaze");
};

} // namespace

/// The editor's documents and their files.
class EditorFilesTest : public QObject {
    Q_OBJECT

private slots:
    void anUnmodifiedDocumentFollowsItsFile()
    {
        const EditorWithFile editor;
        for (const char* name : {"changed", "changed again"}) {
            editor.writeElsewhere(name);
            QTRY_COMPARE(editor.maze().value().name, name);
            QVERIFY(!editor.maze().isModified());
        }
        editor.writeElsewhere("changed just before Save");
        QVERIFY(editor.save());
        QCOMPARE(editor.nameOnDisk(), "changed just before Save");
        QCOMPARE(editor.maze().value().name, "changed just before Save");
    }

    void aModifiedDocumentAsksBeforeItOverwrites_data()
    {
        QTest::addColumn<QString>("onDisk");
        QTest::addColumn<QString>("inEditor");
        QTest::newRow("Cancel") << "theirs" << "mine";
        QTest::newRow("Overwrite") << "mine" << "mine";
        QTest::newRow("Reload") << "theirs" << "theirs";
    }

    void aModifiedDocumentAsksBeforeItOverwrites()
    {
        const EditorWithFile editor;
        editor.rename("mine");
        editor.writeElsewhere("theirs");
        const DialogAnswers answers({DialogAnswers::click(QTest::currentDataTag())});
        editor.save();
        QVERIFY(answers.messages().value(0).contains("first.raymaze"));
        QTEST(editor.nameOnDisk(), "onDisk");
        QTEST(editor.maze().value().name, "inEditor");
        if (editor.maze().value().name == "theirs")
            editor.maze().undoStack().undo();
        QCOMPARE(editor.maze().value().name, "mine");
    }

    void aFileThatNoLongerOpensIsNotOverwrittenUnasked()
    {
        const EditorWithFile editor;
        QVERIFY(!writeFile(editor.path, "{half a file"));
        const DialogAnswers cancel({});
        QVERIFY(!editor.save());
        QCOMPARE(*readTextFile(editor.path), "{half a file");
    }

    void aDocumentWhoseFileIsGoneIsNotClosedUnasked()
    {
        const EditorWithFile editor;
        QVERIFY(QFile::remove(editor.path));
        const DialogAnswers answers({DialogAnswers::click("Save")});
        QVERIFY(editor.tabs().closeTab(1));
        QVERIFY(QFile::exists(editor.path));
    }

    void aRecoveredDocumentKnowsWhetherItsFileHasChanged()
    {
        const EditorWithFile editor;
        editor.rename("mine");
        editor.recoverFromACrash([&] { editor.writeElsewhere("opened"); });
        QVERIFY(!editor.maze().hasFileChanged());

        editor.writeElsewhere("theirs, before the copy");
        editor.recoverFromACrash();
        const DialogAnswers cancel({});
        QVERIFY(!editor.save());
        QCOMPARE(editor.nameOnDisk(), "theirs, before the copy");
    }

    void aDocumentWhoseFileIsGoneIsRecovered()
    {
        const EditorWithFile editor;
        QVERIFY(QFile::remove(editor.path));
        editor.recoverFromACrash();
        QCOMPARE(editor.maze().value().name, "opened");
    }

    void aListOfBoardsThatHasBecomeAPackIsRecoveredWithoutItsFile()
    {
        const EditorWithFile editor;
        const QString path = editor.folder.filePath("list.uncanny");
        QVERIFY(!writeFile(path, boardLine(sampleBoard()).repeated(2)));
        editor.tabs().openFile(path);
        dynamic_cast<PackDocument&>(editor.page().document()).insert({}, zooPack().items);
        editor.recoverFromACrash();
        QCOMPARE(editor.page().document().path(), QString());
    }

    void aFileHasOneTab()
    {
        const EditorWithFile editor;
        editor.rename("unsaved in its own tab");
        editor.tabs().setCurrentIndex(0);
        editor.rename("newcomer");
        const DialogAnswers answers({DialogAnswers::typeFileName(editor.path),
                                     DialogAnswers::click("OK"),
                                     DialogAnswers::typeFileName(editor.path)});
        QVERIFY(!editor.saveAs());
        QTRY_VERIFY(answers.messages().value(0).contains("another tab"));
        QCOMPARE(editor.nameOnDisk(), "opened");

        editor.tabs().setCurrentIndex(1);
        editor.maze().undoStack().undo();
        editor.tabs().setCurrentIndex(0);
        QVERIFY(editor.saveAs());
        QCOMPARE(editor.tabs().count(), 1);
        QCOMPARE(editor.maze().value().name, "newcomer");
        QCOMPARE(editor.nameOnDisk(), "newcomer");
    }

    void everyBoardOfAFileIsKeptAndCanBeEdited()
    {
        const OpenEditor editor;
        std::vector<BoardDefinition> boards;
        QByteArray lines;
        for (Seed seed = 0; seed < 10; ++seed) {
            boards.push_back(generatedGame(4, seed, {}).value().definition);
            lines += boardLine(boards.back());
        }
        const QString path = editor.folder.filePath("ten.uncanny");
        QVERIFY(!writeFile(path, lines));
        editor.tabs().openFile(path);
        const DialogAnswers answers({DialogAnswers::typeFileName(path)});
        QVERIFY(editor.tabs().save(1, false));
        QCOMPARE(*readFile(path), lines);

        pressKey(Qt::Key_Return);
        for (int turn = 0; turn < 3; ++turn)
            pressKey(Qt::Key_PageDown);
        QVERIFY(!editor.page().document().isModified());
        pressKey(Qt::Key_P);
        pressKey(Qt::Key_PageDown);
        QVERIFY(editor.tabs().save(1, false));
        lines.replace(boardLine(boards[3]), boardLine({.board = boards[3].board, .pinned = 1}));
        QCOMPARE(*readFile(path), lines);

        // Undo goes to the board that it changes, and Play starts there.
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.page().document().playtest().firstItem, 3);
    }

    void aNameWithADotGetsItsExtension()
    {
        const OpenEditor editor;
        const QString typed = editor.folder.filePath("maze v1.2");
        const DialogAnswers answers(
            {DialogAnswers::typeFileName(typed), DialogAnswers::typeFileName(typed)});
        QVERIFY(editor.tabs().save(0, true));
        QCOMPARE(editor.maze().path(), typed + ".raymaze");

        // The file dialog could not know that this one would be replaced.
        QVERIFY(!editor.tabs().save(0, true));
        QVERIFY(answers.messages().value(0).contains("maze v1.2.raymaze"));
    }

#ifdef Q_OS_LINUX
    void aReadOnlyFolderIsNamedAsTheCause()
    {
        const EditorWithFile editor;
        editor.rename("mine");
        {
            const ReadOnlyFolder folder(editor.folder.path());
            QVERIFY(!editor.save());
        }
        const QString message = editor.window.findChild<QMessageBox*>()->text();
        QVERIFY2(message.contains("the folder " + editor.folder.path() + " is read-only"),
                 qPrintable(message));
    }

    void aFullDiskLeavesTheRecentFilesAndTheDocumentWhole()
    {
        const EditorWithFile editor;
        const QString longName = editor.folder.filePath(QString(200, u'x') + ".raymaze");
        QVERIFY(QFile::copy(editor.path, longName));
        const QString recentFiles = *readTextFile(editor.folder.filePath("editor.ini"));
        editor.rename("mine");
        {
            const FullDisk disk(200);
            QVERIFY(!editor.save());
            editor.tabs().openFile(longName);
        }
        QCOMPARE(editor.nameOnDisk(), "opened");
        QCOMPARE(*readTextFile(editor.folder.filePath("editor.ini")), recentFiles);
    }
#endif
};

RAYMAZE_TEST(EditorFilesTest)

} // namespace raymaze::test

#include "EditorFilesTest.moc"
