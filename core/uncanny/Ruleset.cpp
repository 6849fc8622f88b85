#include "core/uncanny/Ruleset.h"

#include "core/uncanny/RuleseedRandom.h"

#include <algorithm>

namespace raymaze {

QString spellingOf(const TileType& type)
{
    const auto* builtIn = std::get_if<MoveType>(&type);
    return builtIn ? moveTypeNames.of(*builtIn) : std::get<QString>(type);
}

CodeRule codeRuleSpelled(const QString& text)
{
    if (text.trimmed().compare("none", Qt::CaseInsensitive) == 0)
        return NoCode();
    return Formula(text, FormulaUse::Code);
}

Ruleset Ruleset::builtIn(BuiltInRules which)
{
    using enum MoveType;
    using enum Order;
    Ruleset rules{
        .types = {Goal, Goal, Total, Total, Cross, Cross, Border, Border, Corners, Corners},
        .targetOffset = 1,
        .words = {"SUPRGMNG", "UNCANXNY", "TRACTORX", "INCREDBL", "ONLYOHIO", "SKIBDITL",
                  "JMBOJOSH", "WHISTLNG", "FORGORXD", "TROLFACE"},
        .orders = {Rlud, Lrud, Lrdu, Rldu, Udlr, Udrl, Dulr, Durl, LrudSnake, RludSnake}};
    if (which == BuiltInRules::Released) {
        rules.types = {Goal,  Goal,      Center,    Center, Total,
                       Total, CornerSum, CornerSum, Border, Border};
        rules.pick = Pick::ClosestAndFurthest;
        rules.targetOffset = 0;
        rules.borderTurnsBack = true;
        rules.orderFrom = OrderFrom::Start;
        rules.specialNumber = SpecialNumber::QuadrantProducts;
        rules.mistakes = Mistakes::Strikes;
    }
    return rules;
}

const OwnType* Ruleset::ownType(const TileType& type) const
{
    const auto* name = std::get_if<QString>(&type);
    const auto found = name ? std::ranges::find(ownTypes, *name, &OwnType::name) : ownTypes.end();
    return found != ownTypes.end() ? &*found : nullptr;
}

bool Ruleset::hasOwnRules() const
{
    return !ownTypes.empty() || codes != decltype(codes)() ||
           std::ranges::any_of(
               types, [](const TileType& type) { return std::holds_alternative<QString>(type); });
}

std::vector<int> Ruleset::digitsOf(const TileType& type) const
{
    std::vector<int> digits;
    for (int digit = 0; digit < digitCount; ++digit) {
        if (types[digit] == type)
            digits.push_back(digit);
    }
    return digits;
}

std::vector<TileType> Ruleset::typesInUse() const
{
    std::vector<TileType> used;
    for (const TileType& type : types) {
        if (std::ranges::count(used, type) == 0)
            used.push_back(type);
    }
    return used;
}

Ruleset RulesChoice::inForce() const
{
    const auto* builtIn = std::get_if<BuiltInRules>(&base);
    Ruleset rules = builtIn ? Ruleset::builtIn(*builtIn) : std::get<Ruleset>(base);
    if (ruleseed == plainRuleseed)
        return rules;

    RuleseedRandom random(ruleseed);
    shuffle(rules.types, random);
    rules.grouping = Grouping(random.below(3));
    shuffle(rules.words, random);
    shuffle(rules.orders, random);
    return rules;
}

} // namespace raymaze
