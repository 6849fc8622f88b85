#include "core/wording/RulesFieldWords.h"

#include "core/uncanny/BoardTrials.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"

#include <set>

namespace raymaze {

namespace {

template <auto member>
RulesFieldWords::Choice choiceOf(const QString& label, const QStringList& values)
{
    return {label, values, [](const Ruleset& rules) { return int(rules.*member); },
            [](Ruleset& rules, int value) {
                rules.*member = std::remove_reference_t<decltype(rules.*member)>(value);
            }};
}

} // namespace

std::vector<RulesFieldWords::Choice> RulesFieldWords::choices()
{
    return {
        choiceOf<&Ruleset::pick>(tr("Open neighbours"),
                                 {tr("closest"), tr("closest and furthest")}),
        choiceOf<&Ruleset::targetOffset>(tr("Target offset"),
                                         {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}),
        choiceOf<&Ruleset::borderTurnsBack>(tr("Border, off the board"),
                                            {tr("is dropped"), tr("turns back")}),
        choiceOf<&Ruleset::grouping>(tr("Groups (4×4)"),
                                     {tr("quadrants"), tr("rows"), tr("columns")}),
        choiceOf<&Ruleset::orderFrom>(tr("Order from (5×5)"), {tr("the goal"), tr("the start")}),
        choiceOf<&Ruleset::specialNumber>(tr("Special number (6×6)"),
                                          {tr("sum"), tr("quadrant products")}),
        choiceOf<&Ruleset::mistakes>(tr("Mistakes"), {tr("forgiving"), tr("strikes")})};
}

QString RulesFieldWords::withWording(const QString& formula, const QString& wording)
{
    return wording.isEmpty() ? formula : tr("%1, “%2”").arg(formula, wording);
}

QString RulesFieldWords::describe(const OwnType* type)
{
    if (!type)
        return "–";
    const QString reach = type->reach == MoveReach::Step
                              ? QString()
                              : "reach: " + moveReachNames.of(type->reach) + ", ";
    return withWording(reach +
                           (type->formula.use() == FormulaUse::Target ? "target: " : "opens: ") +
                           type->formula.text(),
                       type->text);
}

QString RulesFieldWords::describe(const Ruleset& rules, const QString& counter)
{
    const auto found = std::ranges::find(rules.counters, counter, &Counter::name);
    if (found == rules.counters.end())
        return "–";
    return withWording(QString("initial: %1, update: %2, min: %3, max: %4")
                           .arg(found->initial.text(), found->update.text(),
                                QString::number(found->min), QString::number(found->max)),
                       found->text);
}

QString RulesFieldWords::describe(const CodeRule& code)
{
    const auto* own = std::get_if<OwnCode>(&code);
    if (!own)
        return kindsOfCode().at(qsizetype(code.index()));
    return withWording(own->formula.text() + (own->digits > 1
                                                  ? ", digits: " + QString::number(own->digits)
                                                  : QString()),
                       own->text);
}

QList<QStringList> RulesFieldWords::differences(const Ruleset& first, const Ruleset& second)
{
    QList<QStringList> rows;
    const auto compare = [&](const QString& label, const auto& valueIn) {
        if (valueIn(first) != valueIn(second))
            rows.append({label, valueIn(first), valueIn(second)});
    };
    for (int digit = 0; digit < digitCount; ++digit)
        compare(labelOfType(digit),
                [digit](const Ruleset& rules) { return RulesWords::name(rules.types[digit]); });
    std::set<QString> ownNames;
    for (const Ruleset* rules : {&first, &second})
        std::ranges::transform(rules->ownTypes, std::inserter(ownNames, ownNames.end()),
                               &OwnType::name);
    for (const QString& name : ownNames)
        compare(tr("Own type “%1”").arg(RulesWords::name(TileType(name))),
                [&name](const Ruleset& rules) { return describe(rules.ownType(name)); });
    QStringList counters = first.counterNames() + second.counterNames();
    counters.removeDuplicates();
    for (const QString& name : std::as_const(counters))
        compare(tr("Counter “%1”").arg(shortName(name)),
                [&name](const Ruleset& rules) { return describe(rules, name); });
    compare(tr("Finish"),
            [](const Ruleset& rules) { return rules.finish ? rules.finish->text() : "–"; });
    compare(tr("Digits of generated boards"), [](const Ruleset& rules) {
        const DigitList digits = listOf(rules.digits);
        return RulesWords::listOf({digits.begin(), digits.end()});
    });
    compare(tr("Introduction"), [](const Ruleset& rules) { return shortName(rules.text); });
    for (const int size : boardSizes)
        compare(labelOfCode(size),
                [size](const Ruleset& rules) { return describe(rules.codeFor(size)); });
    for (const Choice& choice : choices())
        compare(choice.label,
                [&choice](const Ruleset& rules) { return choice.values.at(choice.get(rules)); });
    for (int digit = 0; digit < digitCount; ++digit)
        compare(labelOfWord(digit), [digit](const Ruleset& rules) { return rules.words[digit]; });
    for (int digit = 0; digit < digitCount; ++digit)
        compare(labelOfOrder(digit),
                [digit](const Ruleset& rules) { return orderNames.of(rules.orders[digit]); });
    return rows;
}

} // namespace raymaze
