#include "editor/rules/CodesForm.h"

#include "core/wording/RulesFieldWords.h"
#include "editor/page/Controls.h"
#include "editor/rules/FormulaField.h"
#include "editor/rules/PartsForm.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFormLayout>
#include <QSpinBox>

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
    column->addWidget(createParagraph(
        LIVE_TR("Samples, the manual and new games leave out a size that is not offered. A board "
                "of that size can still be made, and has no code."),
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
    // The fields keep their values while another kind is chosen.
    field->setFormula({"sum(top) * sum(bottom)", FormulaUse::Code});
    const auto editOwn = [this, size](const std::function<void(OwnCode&)>& apply,
                                      Document::Gesture gesture) {
        CodeRule code = m_document.value().rules.codeEntry(size);
        if (auto* own = std::get_if<OwnCode>(&code))
            apply(*own);
        changeCode(size, code, gesture);
    };
    const auto currentWording = [this, size, kept = QString()]() mutable {
        if (const auto* own = std::get_if<OwnCode>(&m_document.value().rules.codeEntry(size)))
            kept = own->text;
        return kept;
    };
    TextField* wording = createWordingField(
        m_document, currentWording, [editOwn](const QString& text, Document::Gesture gesture) {
            editOwn([&text](OwnCode& code) { code.text = text; }, gesture);
        });
    auto* digits = new QSpinBox;
    digits->setButtonSymbols(QAbstractSpinBox::NoButtons);
    digits->setRange(1, OwnCode::mostDigits);
    connect(digits, &QSpinBox::valueChanged, this,
            [editOwn, typing = new TypingGesture(digits)](int count) {
                editOwn([count](OwnCode& code) { code.digits = count; }, typing->gesture());
            });
    auto* details = new QWidget;
    auto* form = new QFormLayout(details);
    form->setContentsMargins(0, 0, 0, 8);
    form->addRow(field);
    form->addRow(field->note());
    addLiveRow(*form, LIVE_TR("Wording"), wording);
    addLiveRow(*form, LIVE_TR("Fill with zeros to"), digits);
    column.addWidget(details);

    connect(kind, &QComboBox::activated, this, [=, this](int index) {
        const std::array<CodeRule, 3> kinds{
            BuiltInCode(), NoCode(),
            OwnCode{field->formula(), digits->value(), wording->toPlainText()}};
        changeCode(size, kinds.at(index));
    });
    connect(field, &FormulaField::edited, this,
            [=, this, typing = new TypingGesture(field)](const QString& text) {
                CodeRule code = codeRuleSpelled(text);
                if (auto* own = std::get_if<OwnCode>(&code))
                    *own = {own->formula, digits->value(), wording->toPlainText()};
                changeCode(size, code, typing->gesture());
            });
    const auto refresh = [=, this] {
        const CodeRule& code = m_document.value().rules.codeEntry(size);
        const auto* own = std::get_if<OwnCode>(&code);
        QStringList kinds = RulesFieldWords::kindsOfCode();
        if (!isUsualBoardSize(size))
            kinds.front() = tr("size not offered");
        kind->setItems(kinds, int(code.index()));
        if (own) {
            const QSignalBlocker blocker(digits);
            field->setFormula(own->formula);
            digits->setValue(own->digits);

        } else if (details->isAncestorOf(QApplication::focusWidget())) {
            kind->setFocus();
        }
        details->setVisible(own != nullptr);
    };
    connect(&m_document, &Document::changed, this, refresh);
    followLanguage(this, refresh);
}

void CodesForm::changeCode(int size, const CodeRule& code, Document::Gesture gesture)
{
    m_document.editRules(
        LIVE_TR("Change a code"), [&](Ruleset& rules) { rules.codeEntry(size) = code; }, gesture);
}

void CodesForm::showMistake(int size)
{
    m_fields.at(size)->showMistake();
}

} // namespace raymaze
