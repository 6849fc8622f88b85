#pragma once

#include "core/formats/BoardFile.h"
#include "core/wording/FormulaHelp.h"

namespace raymaze::test {

/// A board as plain text, with | between its lines.
inline BoardDefinition boardFrom(QString lines)
{
    const Loaded<BoardDefinition> definition = parseBoard(lines.replace(u'|', u'\n'));
    if (!definition)
        qFatal("Not a board:\n%s", qPrintable(lines));
    return *definition;
}

/// Draft. Its sequence begins B2 C1 A3 and passes over the goal, C2. The start's one exit is right.
inline BoardDefinition sampleBoard()
{
    return boardFrom("3804|2129|7601|0452|start: A3|goal: C2");
}

/// Two own types, a code by formula on 4x4, and none on 5x5.
inline Ruleset rulesWithFormulas()
{
    Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
    rules.ownTypes = {{"mirror", {"9 - here", FormulaUse::Target}},
                      {"uphill", {"next > here", FormulaUse::Opens}, "Climb."}};
    rules.types[2] = rules.types[3] = QString("mirror");
    rules.types[4] = rules.types[5] = QString("uphill");
    rules.codes = {Formula("sum(top) * goal", FormulaUse::Code), NoCode(), BuiltInCode()};
    return rules;
}

/// Draft, with every type but the goal type written as a formula.
inline Ruleset draftAsFormulas()
{
    Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
    for (const MoveType type :
         {MoveType::Total, MoveType::Cross, MoveType::Border, MoveType::Corners}) {
        rules.ownTypes.push_back(ExampleTypes::copyOf(type));
        std::ranges::replace(rules.types, TileType(type), TileType(rules.ownTypes.back().name));
    }
    return rules;
}

/// The corners type lets at most twelve tiles be entered, and these long words leave next to no 5x5
/// board. The search from seed 0 finds none.
inline Ruleset hopelessRules()
{
    Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
    rules.types.fill(MoveType::Corners);
    rules.words.fill("ABCDEFGHIJKLMNOP");
    return rules;
}

} // namespace raymaze::test
