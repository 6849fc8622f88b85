#include "editor/board/BoardDocument.h"
#include "editor/board/BoardGrid.h"
#include "editor/pack/PackDocument.h"
#include "editor/rules/FormulaField.h"
#include "editor/rules/RulesDocument.h"
#include "editor/rules/StatsPlots.h"
#include "editor/window/DocumentOpening.h"
#include "tests/support/Boards.h"
#include "tests/support/Dialogs.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QSignalSpy>
#include <QSpinBox>
#include <QToolButton>

namespace raymaze::test {
namespace {

constexpr int patienceForLogic = 240'000;

bool showsLabel(const QWidget& parent, const QString& part)
{
    return std::ranges::any_of(parent.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->text().simplified().contains(part);
    });
}

QToolButton* firstToolNamed(const QWidget& parent, const QString& name)
{
    const QList<QToolButton*> all = parent.findChildren<QToolButton*>();
    return *std::ranges::find(all, name, &QWidget::accessibleName);
}

} // namespace

class LogicEditingTest : public QObject {
    Q_OBJECT

private slots:
    void theFiguresFollowEachKeyAndAWalkPicksTheSituation()
    {
        OpenEditor editor;
        editor.tabs().add(createDocument(slantBoard()));
        const auto* grid = editor.page().findChild<BoardGrid*>();
        QVERIFY(showsLabel(editor.page(), "Moves: 4 · Shortest solutions: 1"));
        editor.command("Step On")->trigger();
        QVERIFY(grid->describeWalk().endsWith("on C1, slant 1."));
        pressKey(Qt::Key_Down);
        pressKey(Qt::Key_Return);
        QVERIFY(grid->describeWalk().endsWith("does not let you go down."));
        pressKey(Qt::Key_Left);
        pressKey(Qt::Key_Return);
        QVERIFY(grid->describeWalk().endsWith("on B2, slant 0."));
        pressKey(Qt::Key_4);
        QVERIFY(!showsLabel(editor.page(), "Moves: 4"));
        QVERIFY(grid->describeWalk().endsWith("on B2, slant 0."));
    }

    void improveIsOneUndoStep()
    {
        BoardDocument document(
            logicBoard(LogicRules::Jumping, "21312|13231|32123|12312|23121|start: A1|goal: E5"));
        const BoardDefinition before = document.value();
        QSignalSpy improved(&document, &BoardDocument::improved);
        document.improve({{9, 12}, true, 5});
        QVERIFY(improved.wait(patienceForLogic));
        QCOMPARE(document.analysis().figures->shortest->count, 1);
        QVERIFY(document.analysis().route.steps() >= 9);
        document.undoStack().undo();
        QCOMPARE(document.value(), before);
    }

    void aCounterIsRenamedInEveryFormulaAndItsMistakesAreShown()
    {
        OpenEditor editor;
        editor.tabs().add(createDocument(definitionOf(LogicRules::Knight)));
        auto& document = dynamic_cast<RulesDocument&>(editor.page().document());
        editor.page().showPlace({int(RulesPart::Counter), 0});
        auto* name = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        name->selectAll();
        // Its first letter is a name of the language, which must not get into the formulas.
        QTest::keyClicks(name, "xmas");
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(document.value().rules.finish->text(), "xmas = 2");
        QVERIFY(!document.hasMistakes());
        name->selectAll();
        QTest::keyClicks(name, "row");
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(document.value().rules.counterNames(), QStringList{"xmas"});
        editor.page().showPlace({int(RulesPart::Finish), 0});
        QTest::keyClicks(QApplication::focusWidget(), " + dx");
        QVERIFY(document.problems().front().text().contains("\"finish\", column 12"));
        document.undoStack().setIndex(0);
        QCOMPARE(document.value().rules, definitionOf(LogicRules::Knight).rules);
    }

    void aSampleIsDrawnAgainAndOpenedAndStalePlotsAreDim()
    {
        OpenEditor editor;
        editor.tabs().add(createDocument(RulesDocument::blank()));
        auto& document = dynamic_cast<RulesDocument&>(editor.page().document());
        document.startFrom(definitionOf(LogicRules::NoLeftTurn));
        const auto* plots = editor.page().findChild<StatsPlots*>();
        QVERIFY(!plots->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(plots->isEnabled(), patienceForLogic);
        QVERIFY(document.problems().empty());
        firstToolNamed(editor.page(), "Draw another sample")->click();
        firstToolNamed(editor.page(), "Open the sample as a board")->click();
        const BoardDefinition& opened =
            dynamic_cast<BoardDocument&>(editor.page().document()).value();
        QCOMPARE(opened.board, document.measured()->stats.front().boards.at(1));
        QCOMPARE(opened.rules, definitionOf(LogicRules::NoLeftTurn).choice());
    }

    void aPackIsFilledWithASeriesThatSharesItsRules()
    {
        OpenEditor editor;
        editor.tabs().add(createDocument(Pack()));
        const DialogAnswers answers({[](QDialog& dialog) {
            const QList<QComboBox*> choices = dialog.findChildren<QComboBox*>();
            dialog.findChild<QSpinBox*>()->setValue(3);
            choices[0]->setCurrentText("Number jumping");
            choices[1]->setCurrentText("5×5");
            choices[2]->setCurrentText("5×5");
            dialog.accept();
        }});
        editor.command("Generate a Graded Series…")->trigger();
        const Pack& pack = dynamic_cast<PackDocument&>(editor.page().document()).value();
        QCOMPARE(pack.items.size(), 3U);
        QCOMPARE(pack.items.back().sharedRules, "number jumping");
    }
};

RAYMAZE_TEST(LogicEditingTest)

} // namespace raymaze::test

#include "LogicEditingTest.moc"
