#pragma once

#include "core/formats/BoardFile.h"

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
