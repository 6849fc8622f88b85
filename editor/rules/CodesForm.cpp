#include "editor/rules/CodesForm.h"

#include "core/wording/RulesFieldWords.h"
#include "editor/page/Controls.h"
#include "editor/rules/FormulaField.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QBoxLayout>

namespace raymaze {

CodesForm::CodesForm(RulesDocument& document) : m_document(document)
{
    auto* fields = new QWidget;
    auto* column = new QVBoxLayout(fields);
    for (const int size : boardSizes)
        addSize(*column, size);
    column->addWidget(
        createParagraph(LIVE_TR("Each digit of a formula's result leads to the nearest tile that "
                                "has it. With no code, the player only walks to the goal."),
                        "muted"));
    column->addStretch();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(scrolling(fields), 3);
    row->addWidget(new FormulaReferenceView(FormulaUse::Code), 2);
}

void CodesForm::addSize(QVBoxLayout& column, int size)
{
    const LiveText label = [size] { return RulesFieldWords::labelOfCode(size); };
    auto* kind = new ComboBox;
    setLiveAccessibleName(kind, label);
    FormulaField* field = m_fields[size] =
        new FormulaField([size] { return tr("Formula for the code on %1×%1").arg(size); });
    auto* row = new QHBoxLayout;
    row->addWidget(new LiveLabel(label));
    row->addWidget(kind, 1);
    column.addLayout(row);
    column.addWidget(field);
    column.addWidget(field->note());

    // The field keeps its formula while another kind is chosen.
    field->setFormula({"sum(top) * sum(bottom)", FormulaUse::Code});
    connect(kind, &QComboBox::activated, this, [this, size, field](int index) {
        const std::array<CodeRule, 3> kinds{BuiltInCode(), NoCode(), field->formula()};
        changeCode(size, kinds.at(index));
    });
    connect(field, &FormulaField::edited, this,
            [this, size, typing = new TypingGesture(field)](const QString& text) {
                changeCode(size, codeRuleSpelled(text), typing->gesture());
            });
    const auto refresh = [=, this] {
        const CodeRule& code = m_document.value().rules.codeFor(size);
        const auto* formula = std::get_if<Formula>(&code);
        kind->setItems(RulesFieldWords::kindsOfCode(), int(code.index()));
        if (formula)
            field->setFormula(*formula);
        else if (field->hasFocus())
            kind->setFocus();
        field->setVisible(formula != nullptr);
        field->note()->setVisible(formula != nullptr);
    };
    connect(&m_document, &Document::changed, this, refresh);
    followLanguage(this, refresh);
}

void CodesForm::changeCode(int size, const CodeRule& code, Document::Gesture gesture)
{
    m_document.editRules(
        LIVE_TR("Change a code"),
        [&](Ruleset& rules) { rules.codes.at(size - boardSizes.front()) = code; }, gesture);
}

void CodesForm::showMistake(int size)
{
    m_fields.at(size)->showMistake();
}

} // namespace raymaze
