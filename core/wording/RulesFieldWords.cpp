#include "core/wording/RulesFieldWords.h"

#include "core/wording/RulesWords.h"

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

QString RulesFieldWords::describe(const OwnType* type)
{
    if (!type)
        return "–";
    const QString formula =
        (type->formula.use() == FormulaUse::Target ? "target: " : "opens: ") + type->formula.text();
    return type->text.isEmpty() ? formula : tr("%1, “%2”").arg(formula, type->text);
}

QString RulesFieldWords::describe(const CodeRule& code)
{
    const auto* formula = std::get_if<Formula>(&code);
    return formula ? formula->text() : kindsOfCode().at(qsizetype(code.index()));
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
