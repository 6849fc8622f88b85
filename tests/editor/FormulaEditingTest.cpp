#include "core/formats/RulesFile.h"
#include "editor/board/BoardDocument.h"
#include "editor/rules/CompareDialog.h"
#include "editor/rules/FormulaField.h"
#include "editor/rules/OwnTypesForm.h"
#include "editor/rules/RulesDocument.h"
#include "editor/rules/StatsPlots.h"
#include "editor/rules/StatsView.h"
#include "editor/window/DocumentOpening.h"
#include "tests/support/Boards.h"
#include "tests/support/OpenEditor.h"
#include "tests/support/Suite.h"

#include <QCompleter>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextEdit>
#include <QToolButton>

namespace raymaze::test {

namespace {

constexpr int patience = 240'000;

template <typename Widget>
Widget* widgetNamed(const QWidget& parent, const QString& name)
{
    const QList<Widget*> all = parent.findChildren<Widget*>();
    const auto found = std::ranges::find(all, name, &QWidget::accessibleName);
    return found != all.end() ? *found : nullptr;
}

/// The editor on the rules with formulas, with the cursor in that of the mirror type.
struct FormulaEditor : OpenEditor {
    FormulaEditor()
    {
        tabs().add(createDocument(RulesDefinition{rulesWithFormulas()}));
        page().showPlace({int(RulesPart::OwnType), 0});
        field = widgetNamed<FormulaField>(page(), "Formula");
        field->setFocus();
    }
    RulesDocument& document() const { return dynamic_cast<RulesDocument&>(page().document()); }
    const Ruleset& rules() const { return document().value().rules; }

    FormulaField* field = nullptr;
};

} // namespace

class FormulaEditingTest : public QObject {
    Q_OBJECT

private slots:
    void theDigitsFollowATypeThatIsRenamedOrRemoved()
    {
        Ruleset rules = rulesWithFormulas();
        for (const char* taken : {"", "Total", "UPHILL"})
            QVERIFY(!canRenameOwnType(rules, 0, taken));
        renameOwnType(rules, 0, "glass");
        QCOMPARE(spellingOf(rules.types[2]), "glass");
        addOwnType(rules, rules.ownTypes.front());
        QCOMPARE(rules.ownTypes.back().name, "glass 2");
        removeOwnType(rules, 0, RulesChoice().inForce());
        QCOMPARE(spellingOf(rules.types[2]), "total");
        QCOMPARE(spellingOf(rules.types[4]), "uphill");
    }

    void typingCompletesNamesMarksMistakesAndIsOneStep()
    {
        const FormulaEditor editor;
        editor.field->selectAll();
        QTest::keyClicks(editor.field, "1 + su");
        QCOMPARE(editor.field->extraSelections().at(0).cursor.selectedText(), "su");
        QVERIFY(editor.document().problems().at(0).text().contains("column 5"));
        QTest::keyClick(editor.field->findChild<QCompleter*>()->popup(), Qt::Key_Return);
        QTest::keyClicks(editor.field, "row)");
        QCOMPARE(editor.rules().ownTypes[0].formula.text(), "1 + sum(row)");
        QVERIFY(editor.field->extraSelections().isEmpty());
        QCOMPARE(editor.document().undoStack().count(), 1);
        editor.document().undoStack().undo();
        QCOMPARE(editor.field->toPlainText(), "9 - here");
    }

    void aTypeIsAddedFromTheGalleryNamedAndGivenADigit()
    {
        const FormulaEditor editor;
        const QList<QPushButton*> buttons =
            editor.page().findChild<OwnTypesForm*>()->findChildren<QPushButton*>();
        QMenu* gallery = (*std::ranges::find(buttons, "Add", &QPushButton::text))->menu();
        emit gallery->aboutToShow();
        gallery->actions().at(2)->trigger();
        QTest::keyClicks(QApplication::focusWidget(), "goals");
        widgetNamed<QToolButton>(editor.page(), "Digit 9 has this type")->click();
        QCOMPARE(editor.rules().ownType(editor.rules().types[9])->formula.text(),
                 "max(neighbours)");
        QCOMPARE(spellingOf(parseRules(editor.document().bytes())->rules.types[9]), "goals");
    }

    void theSamplesOutliveAMistakeAndExplainTheirTiles()
    {
        const FormulaEditor editor;
        RulesDocument& document = editor.document();
        QTRY_VERIFY_WITH_TIMEOUT(document.isMeasuredAsItIs(), patience);
        QTest::keyClicks(editor.field, " +");
        QVERIFY(document.hasMistakes());
        QCOMPARE(document.measured()->rules, rulesWithFormulas());
        auto* sample = widgetNamed<SampleBoard>(editor.page(), "Sample 4×4 board");
        sample->setFocus();
        QTest::keyClick(sample, Qt::Key_Right);
        QVERIFY(widgetNamed<QTextEdit>(editor.page(), "The working for a tile")
                    ->toPlainText()
                    .startsWith("The exits of B1"));

        // Other changes still show while a word is wrong.
        Ruleset rules = rulesWithFormulas();
        rules.words[0] = "ODD";
        rules.targetOffset = 3;
        document.changeRules(rules);
        QTRY_COMPARE_WITH_TIMEOUT(document.measured()->rules.targetOffset, 3, patience);
        QVERIFY(std::ranges::all_of(document.measured()->stats, [](const RulesetStats& stats) {
            return !stats.boards.empty();
        }));
        QCOMPARE(document.problems().size(), 1U);
    }

    void aComparisonListsWhatDiffersAndSharesItsAxes()
    {
        QWidget parent;
        const CompareDialog dialog(&parent, {.rules = rulesWithFormulas(), .name = "<b>Owls"});
        const QString differences =
            widgetNamed<QTextEdit>(dialog, "The fields that differ")->toPlainText();
        for (const char* words : {"<b>Owls", "Type for 2", "target: 9 - here", "Code on 5×5"})
            QVERIFY2(differences.contains(words), words);
        QVERIFY(!differences.contains("Type for 0") && !differences.contains("6×6"));

        const QList<BarChart*> charts = dialog.findChildren<BarChart*>();
        QCOMPARE(charts.size(), 6);
        const QString empty = charts[0]->accessibleDescription();
        QTRY_VERIFY_WITH_TIMEOUT(charts[0]->accessibleDescription() != empty &&
                                     charts[3]->accessibleDescription() != empty,
                                 patience);
        for (int index = 0; index < 3; ++index)
            QCOMPARE(charts[index]->ceiling(), charts[index + 3]->ceiling());
    }

    void generateKeepsPinsAndTheNameAndIsOneStep()
    {
        BoardDefinition before = sampleBoard();
        before.pinned = 0b1111;
        before.name = "First";
        BoardDocument document(before);
        QSignalSpy generated(&document, &BoardDocument::generated);
        document.generate({30, 35}, 1);
        QVERIFY(generated.wait(patience));
        const int steps = document.puzzle()->solution().steps();
        QVERIFY(steps >= 30 && steps <= 35);
        QVERIFY(document.bytes().contains("\"3804\"") && document.bytes().contains("First"));
        document.undoStack().undo();
        QCOMPARE(document.value(), before);
    }
};

RAYMAZE_TEST(FormulaEditingTest)

} // namespace raymaze::test

#include "FormulaEditingTest.moc"
