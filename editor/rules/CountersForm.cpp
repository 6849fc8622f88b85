#include "editor/rules/CountersForm.h"

#include "core/wording/FormulaHelp.h"
#include "core/wording/RulesFieldWords.h"
#include "editor/page/Controls.h"
#include "editor/rules/FormulaField.h"
#include "render/widgets/Speech.h"

#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>

namespace raymaze {

CountersForm::CountersForm(RulesDocument& document)
    : PartsForm(
          document,
          {LIVE_TR("Counter"),
           LIVE_TR(
               "A counter is a number that is remembered from move to move, such as fuel or the "
               "way that you last went. Add one from an example. Its name then works in formulas."),
           LIVE_TR("✗ A counter needs a name of letters that means nothing else in a formula."),
           mostCounters})
{
    m_initial = addFormula(LIVE_TR("Begins at"), &Counter::initial, 1);
    m_update = addFormula(LIVE_TR("After a move"), &Counter::update, 2);
    m_text = createWordingField(
        document,
        [this] {
            return shown() < std::ssize(rules().counters) ? rules().counters[shown()].text
                                                          : QString();
        },
        [this](const QString& text, Document::Gesture gesture) {
            editShown([&text](Counter& counter) { counter.text = text; }, gesture);
        });
    addLiveRow(fields(), LIVE_TR("Wording"), m_text);
    m_min = createBound(LIVE_TR("Lowest"), &Counter::min);
    m_max = createBound(LIVE_TR("Highest"), &Counter::max);
    m_rangeNote = createParagraph({}, "muted");
    fields().addRow(m_rangeNote);
    addFinish();
    follow();
}

FormulaField* CountersForm::addFormula(const LiveText& name, Formula Counter::* member, int lines)
{
    auto* field = new FormulaField(name, lines);
    connect(field, &FormulaField::edited, this,
            [this, member, typing = new TypingGesture(field)](const QString& text) {
                editShown(
                    [&](Counter& counter) { counter.*member = {text, (counter.*member).use()}; },
                    typing->gesture());
            });
    fields().addRow(new LiveLabel(name));
    fields().addRow(field);
    fields().addRow(field->note());
    return field;
}

QSpinBox* CountersForm::createBound(const LiveText& name, int Counter::* member)
{
    auto* box = new QSpinBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(-Counter::limit, Counter::limit);
    connect(box, &QSpinBox::valueChanged, this,
            [this, member, typing = new TypingGesture(box)](int value) {
                editShown([&](Counter& counter) { counter.*member = value; }, typing->gesture());
            });
    addLiveRow(fields(), name, box);
    return box;
}

void CountersForm::addFinish()
{
    m_finish = new FormulaField(LIVE_TR("Finish"), 1);
    m_finish->setNoteIfEmpty(
        LIVE_TR("Optional: what must hold for the goal to count, such as fuel = 0."));
    connect(m_finish, &FormulaField::edited, this,
            [this, typing = new TypingGesture(m_finish)](const QString& text) {
                const auto finish = text.trimmed().isEmpty()
                                        ? std::nullopt
                                        : std::optional(Formula(text, FormulaUse::Finish));
                edit(
                    LIVE_TR("Change the finish"),
                    [&finish](Ruleset& edited) { edited.finish = finish; }, typing->gesture());
            });
    auto* label = new LiveLabel(LIVE_TR("Finish"));
    label->setContentsMargins(0, 12, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_finish, m_finish->note()})
        addBelow(widget);
    document().follow(this, [this] {
        const FormulaContext context{rules().counterNames()};
        m_finish->setFormula(rules().finish.value_or(Formula({}, FormulaUse::Finish, context)));
        reference().setFormula({{}, FormulaUse::Update, context});
    });
}

void CountersForm::editShown(const std::function<void(Counter&)>& apply, Document::Gesture gesture)
{
    edit(
        LIVE_TR("Change a counter"), [&](Ruleset& edited) { apply(edited.counters.at(shown())); },
        gesture);
}

QStringList CountersForm::names() const
{
    return rules().counterNames();
}

QStringList CountersForm::descriptions() const
{
    QStringList all;
    for (const QString& name : names())
        all << name + RulesFieldWords::describe(rules(), name);
    return all;
}

void CountersForm::fillAddMenu(QMenu& menu)
{
    for (const Counter& counter : ExampleTypes::counters())
        offer(menu, counter.name, counter.update.text(),
              [counter](Ruleset& edited) { addCounter(edited, counter); });
}

void CountersForm::copyShown(Ruleset& edited) const
{
    addCounter(edited, edited.counters.at(shown()));
}

void CountersForm::removeShown(Ruleset& edited) const
{
    edited.counters.erase(edited.counters.begin() + shown());
}

bool CountersForm::renameShown(Ruleset& edited, const QString& name) const
{
    if (!canRenameCounter(edited, shown(), name))
        return false;
    edited.renameCounter(shown(), name);
    return true;
}

void CountersForm::showFields()
{
    const Counter& counter = rules().counters.at(shown());
    m_initial->setFormula(counter.initial);
    m_update->setFormula(counter.update);
    m_text->refresh();
    m_rangeNote->setLiveText(
        counter.min > counter.max
            ? LIVE_TR("✗ The lowest value is above the highest.")
            : LIVE_TR("A move that would take it out of this range is refused."));
    for (const auto& [box, value] : {std::pair(m_min, counter.min), {m_max, counter.max}}) {
        const QSignalBlocker blocker(box);
        if (box->value() != value)
            box->setValue(value);
    }
}

void CountersForm::showMistake(int index)
{
    showPart(index);
    const Counter& counter = rules().counters.at(index);
    if (counter.initial.mistake())
        m_initial->showMistake();
    else if (counter.update.mistake())
        m_update->showMistake();
    else if (counter.min > counter.max)
        m_min->setFocus();
}

void CountersForm::showMistakeInFinish()
{
    m_finish->showMistake();
}

} // namespace raymaze
