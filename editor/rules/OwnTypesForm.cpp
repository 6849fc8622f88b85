#include "editor/rules/OwnTypesForm.h"

#include "core/wording/FormulaHelp.h"
#include "core/wording/RulesFieldWords.h"
#include "editor/page/Controls.h"
#include "editor/rules/FormulaField.h"
#include "render/widgets/Speech.h"

#include <QFormLayout>
#include <QMenu>

namespace raymaze {

OwnTypesForm::OwnTypesForm(RulesDocument& document)
    : PartsForm(document,
                {LIVE_TR("Own type"),
                 LIVE_TR("An own type is a rule for leaving a tile, which you write as a formula. "
                         "Add one from an example, and give it some digits."),
                 LIVE_TR("✗ A type needs a name that no other type has."), Ruleset::mostOwnTypes})
{
    m_digits = new DigitButtons(
        LIVE_TR("Digit %1 has this type"), [this, &document](int digit, bool hasType) {
            edit(LIVE_TR("Change a rule"), [&](Ruleset& edited) {
                edited.types[digit] = hasType ? TileType(names().at(shown()))
                                              : document.value().baseRules().types[digit];
            });
        });
    addLiveRow(fields(), LIVE_TR("Digits"), m_digits);
    m_reach = addChoiceRow(fields(), LIVE_TR("Reach"),
                           {LIVE_TR("Step: four neighbours"), LIVE_TR("King: eight around it"),
                            LIVE_TR("Knight: two and one"), LIVE_TR("Rook: row and column"),
                            LIVE_TR("Bishop: diagonals"), LIVE_TR("Queen: rook and bishop")},
                           [this](int index) {
                               editShown(LIVE_TR("Change a reach"),
                                         [index](OwnType& type) { type.reach = MoveReach(index); });
                           });
    m_use =
        createChoice(LIVE_TR("The formula gives"),
                     {LIVE_TR("Target: a number"), LIVE_TR("Opens: yes or no")}, [this](int index) {
                         editShown(LIVE_TR("Change a formula"), [index](OwnType& type) {
                             type.formula = {type.formula.text(),
                                             index == 0 ? FormulaUse::Target : FormulaUse::Opens};
                         });
                     });
    addLiveRow(fields(), LIVE_TR("Kind"), m_use);
    for (ComboBox* box : {m_reach, m_use})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    m_formula = new FormulaField(LIVE_TR("Formula"));
    connect(m_formula, &FormulaField::edited, this,
            [this, typing = new TypingGesture(m_formula)](const QString& text) {
                editShown(
                    LIVE_TR("Change a formula"),
                    [&text](OwnType& type) { type.formula = {text, type.formula.use()}; },
                    typing->gesture());
            });
    fields().addRow(m_formula);
    fields().addRow(m_formula->note());
    m_text = createWordingField(
        document,
        [this] {
            return shown() < std::ssize(rules().ownTypes) ? rules().ownTypes[shown()].text
                                                          : QString();
        },
        [this](const QString& text, Document::Gesture gesture) {
            editShown(
                LIVE_TR("Change a wording"), [&text](OwnType& type) { type.text = text; }, gesture);
        });
    addLiveRow(fields(), LIVE_TR("Wording"), m_text);
    follow();
}

void OwnTypesForm::editShown(const LiveText& undoText, const std::function<void(OwnType&)>& apply,
                             Document::Gesture gesture)
{
    edit(undoText, [&](Ruleset& edited) { apply(edited.ownTypes.at(shown())); }, gesture);
}

QStringList OwnTypesForm::names() const
{
    QStringList all;
    std::ranges::transform(rules().ownTypes, std::back_inserter(all), &OwnType::name);
    return all;
}

QStringList OwnTypesForm::descriptions() const
{
    QStringList all;
    for (const OwnType& type : rules().ownTypes)
        all << type.name + RulesFieldWords::describe(&type);
    return all;
}

void OwnTypesForm::fillAddMenu(QMenu& menu)
{
    const auto offerType = [&](const OwnType& type) {
        offer(menu, type.name, type.formula.text(),
              [type](Ruleset& edited) { addOwnType(edited, type); });
    };
    std::ranges::for_each(ExampleTypes::gallery(), offerType);
    menu.addSeparator();
    for (const MoveType type : moveTypeNames.values())
        offerType(ExampleTypes::copyOf(type));
}

void OwnTypesForm::copyShown(Ruleset& edited) const
{
    addOwnType(edited, edited.ownTypes.at(shown()));
}

void OwnTypesForm::removeShown(Ruleset& edited) const
{
    removeOwnType(edited, shown(), document().value().baseRules());
}

bool OwnTypesForm::renameShown(Ruleset& edited, const QString& name) const
{
    if (!canRenameOwnType(edited, shown(), name))
        return false;
    renameOwnType(edited, shown(), name);
    return true;
}

void OwnTypesForm::showFields()
{
    const OwnType& type = rules().ownTypes.at(shown());
    DigitSet digits;
    for (const int digit : rules().digitsOf(type.name))
        digits.set(digit);
    m_digits->setDigits(digits);
    m_reach->setCurrentIndex(int(type.reach));
    m_use->setCurrentIndex(type.formula.use() == FormulaUse::Target ? 0 : 1);
    m_formula->setFormula(type.formula);
    reference().setFormula(type.formula);
    m_text->refresh();
}

void OwnTypesForm::showMistake(int index)
{
    showPart(index);
    if (rules().ownTypes.at(index).formula.mistake())
        m_formula->showMistake();
}

} // namespace raymaze
