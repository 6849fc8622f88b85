#include "core/uncanny/Ruleset.h"

#include "core/uncanny/RuleseedRandom.h"

namespace raymaze {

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
