
#include "core/formats/TextFile.h"
#include "editor/maze/CornerPicker.h"
#include "tests/support/Dialogs.h"
#include "tests/support/MazePictures.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMimeData>
#include <QPushButton>

namespace raymaze::test {
namespace {

void acceptOnceRead(QDialog& dialog)
{
    QPushButton* ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    if (QTest::qWaitFor([ok] { return ok->isEnabled(); }, 60'000))
        ok->click();
    else
        dialog.reject();
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void anImportSaysWhatWasAssumedAndIsNeverSavedOver()
    {
        OpenEditor editor;
        QVERIFY(!editor.command("Adjust the Import…")->isVisible());
        editor.tabs().openFile(TEST_DATA "/foreign/ones.txt");
        QVERIFY(editor.maze().path().isEmpty());
        const ProblemEntry notice = editor.maze().problems().back();
        QVERIFY(notice.text().contains("1 is read as wall"));

        const DialogAnswers answers({[](QDialog& dialog) {
            DialogAnswers::click("Swap wall and floor")(dialog);
            acceptOnceRead(dialog);
        }});
        notice.fix();
        QTRY_VERIFY(editor.maze().undoStack().canUndo());
        QVERIFY(editor.maze().value().isWall({2, 2}));
        editor.maze().undoStack().undo();
        QCOMPARE(editor.maze().source()->options.polarity, Polarity::Automatic);
    }

    void aSymbolGetsTheMeaningThatIsChosen()
    {
        OpenEditor editor;
        QGuiApplication::clipboard()->setText("XXXXXXX\nXs.~.eX\nXXXXXXX\n");
        editor.page().paste();
        QCOMPARE(editor.maze().value().at({3, 1}), SquareKind::Floor);
        const DialogAnswers answers({[](QDialog& dialog) {
            for (QComboBox* kinds : dialog.findChildren<QComboBox*>()) {
                if (kinds->accessibleName() == "Meaning of ~")
                    kinds->setCurrentIndex(int(keyOf(KeyColour::Red)));
            }
            acceptOnceRead(dialog);
        }});
        editor.command("Adjust the Import…")->trigger();
        QCOMPARE(editor.maze().value().at({3, 1}), keyOf(KeyColour::Red));
    }

    void cornersAreMovedByKeysOntoAnotherMaze()
    {
        const auto [wide, narrow, page] = TwoMazes();
        OpenEditor editor;
        QGuiApplication::clipboard()->setImage(page);
        editor.page().paste();
        QCOMPARE(editor.maze().value().grid.width(), wide.maze.grid.width());

        const DialogAnswers answers({[](QDialog& dialog) {
            auto* picker = dialog.findChild<CornerPicker*>();
            for (const int corner : {0, 1, 2, 3}) {
                while (picker->corners()[corner].x() < (corner % 3 == 0 ? 287 : 385))
                    QTest::keyClick(picker, Qt::Key_Right);
                QTest::keyClick(picker, Qt::Key_Space);
            }
            acceptOnceRead(dialog);
        }});
        editor.command("Adjust the Import…")->trigger();
        QCOMPARE(editor.maze().value().find(SquareKind::Wall), narrow.maze.find(SquareKind::Wall));
    }

    void aFileThatWasCopiedOpensWhenPasted()
    {
        OpenEditor editor;
        auto* copied = new QMimeData;
        copied->setUrls({QUrl::fromLocalFile(TEST_DATA "/foreign/scaled.png")});
        QGuiApplication::clipboard()->setMimeData(copied);
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.maze().source());
        QCOMPARE(editor.maze().source()->file, *readFile(TEST_DATA "/foreign/scaled.png"));
    }
};

RAYMAZE_TEST(ImportDialogTest)

} // namespace raymaze::test

#include "ImportDialogTest.moc"
