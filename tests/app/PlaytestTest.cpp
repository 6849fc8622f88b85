#include "core/formats/MazeFile.h"
#include "editor/page/Page.h"
#include "editor/window/DocumentTabs.h"
#include "editor/window/EditorWindow.h"
#include "tests/support/PackWindow.h"
#include "tests/support/Suite.h"

#include <QLineEdit>

namespace raymaze::test {
namespace {

/// The game, with the editor opened from it on a file.
struct GameAndEditor : PackWindow {
    /// A sample is named without its folder.
    explicit GameAndEditor(const QString& file)
    {
        window.editor().show(QDir(TEST_DATA "/formats/1").filePath(file));
        for (QWidget* candidate : QApplication::topLevelWidgets()) {
            if (auto* found = qobject_cast<EditorWindow*>(candidate))
                editor = found;
        }
        activate(*editor);
    }

    bool pressF5()
    {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F5);
        return QTest::qWaitForWindowActive(&window);
    }

    EditorWindow* editor = nullptr;
};

} // namespace

/// The trip from the editor by F5 into the game, and back.
class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void anUnsavedMazeIsPlayedAndMenuLeadsBack()
    {
        GameAndEditor game("maze.raymaze");
        const Document& document = game.editor->tabs().currentPage()->document();
        auto* nameField = game.editor->findChild<QLineEdit*>();
        nameField->setFocus();
        QTest::keyClicks(nameField, " and unsaved");
        QVERIFY(document.isModified());

        QVERIFY(game.pressF5());
        QVERIFY(*game.session().run().start.maze == std::get<Maze>(document.content()));
        game.tap(Qt::Key_Return);
        QCOMPARE(game.session().phase(), Phase::Playing);
        game.tap(Qt::Key_Escape);
        game.button("Back to the editor")->click();

        QVERIFY(QTest::qWaitForWindowActive(game.editor));
        QVERIFY(nameField->hasFocus());
        QVERIFY(document.isModified());
        QVERIFY(game.window.isVisible());
    }

    void aSolvedBoardStoresNothingAndLeadsBack()
    {
        GameAndEditor game("board.uncanny");
        QVERIFY(game.pressF5());
        game.tap(Qt::Key_Return);
        game.solveBoardByKeys();
        QVERIFY(game.label("Solved"));
        game.tap(Qt::Key_Escape);

        QVERIFY(QTest::qWaitForWindowActive(game.editor));
        QVERIFY(game.profile.records.all().empty());
        QVERIFY(!game.profile.progress.value().hasSolvedBoard);
    }

    void aPlaytestStoresNothingByAnyRoute_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("maze") << mazeFile(corridor(3));
        QTest::newRow("pack") << packFile({.name = "One", .items = {PackItem::of(corridor(3))}});
    }

    void aPlaytestStoresNothingByAnyRoute()
    {
        QFETCH(QByteArray, file);
        const Scratch files;
        GameAndEditor game(files.write("short", file));
        const auto stored = [&game] {
            return QDir(game.storedFolders().data)
                .entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        };
        const QStringList before = stored();
        QVERIFY(game.pressF5());
        game.finishMaze();
        game.button("Watch")->click();
        game.tap(Qt::Key_Escape);
        game.button("Race it")->click();
        game.finishMaze();
        QVERIFY(game.label("recorded run"));
        game.button("Retry")->click();
        game.pass(11);
        game.tap(Qt::Key_Escape);
        game.button("Back to the editor")->click();
        QVERIFY(QTest::qWaitForWindowActive(game.editor));
        QCOMPARE(stored(), before);
    }

    void aGameWindowThatWasHiddenGoesAgain()
    {
        GameAndEditor game("rules.ruleseed");
        game.window.hide();
        activate(*game.editor);
        QVERIFY(game.pressF5());
        game.tap(Qt::Key_Escape);
        QVERIFY(QTest::qWaitForWindowActive(game.editor));
        QVERIFY(!game.window.isVisible());
    }
};

RAYMAZE_TEST(PlaytestTest)

} // namespace raymaze::test

#include "PlaytestTest.moc"
