#pragma once

#include "core/formats/BoardFile.h"
#include "core/uncanny/LogicMazes.h"
#include "core/uncanny/Puzzle.h"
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

/// The moves whose letters are R, D, L, U, A and X, which is Reset.
inline constexpr std::array plainMoves{Move::towards(Direction::East),
                                       Move::towards(Direction::South),
                                       Move::towards(Direction::West),
                                       Move::towards(Direction::North),
                                       Move::append(),
                                       Move::reset()};

inline Move moveOfLetter(QChar letter)
{
    return plainMoves.at(QStringView(u"RDLUAX").indexOf(letter));
}

/// Returns a move's position in plainMoves, for looking up its key.
inline std::size_t indexOfMove(Move move)
{
    return std::ranges::find(plainMoves, move) - plainMoves.begin();
}

/// Lists the plain moves whose keys make a move. Under rules that jump, they steer the cursor.
inline std::vector<Move> pressesFor(Move move, bool jumps)
{
    if (!jumps || !move.goes())
        return {move};
    std::vector presses(std::abs(move.dx), moveOfLetter(move.dx > 0 ? u'R' : u'L'));
    presses.insert(presses.end(), std::abs(move.dy), moveOfLetter(move.dy > 0 ? u'D' : u'U'));
    presses.push_back(Move::append());
    return presses;
}

/// Draft. Its sequence begins B2 C1 A3 and passes over the goal, C2. The start's one exit is right.
inline BoardDefinition sampleBoard()
{
    return boardFrom("3804|2129|7601|0452|start: A3|goal: C2");
}

/// A board as plain text, under one of the built-in rulesets for logic mazes.
inline BoardDefinition logicBoard(LogicRules rules, const QString& lines)
{
    BoardDefinition definition = boardFrom(lines);
    definition.rules = definitionOf(rules).choice();
    return definition;
}

/// Jumps that are straight and diagonal in turn. Its one solution is A1 C1 B2 B3 C4.
inline BoardDefinition slantBoard()
{
    return logicBoard(LogicRules::Slant, "2414|4144|4144|4444|start: A1|goal: C4");
}

/// Steps with a tank that begins at 4. Right from the start, 7 is too much to burn.
inline BoardDefinition fuelBoard()
{
    return logicBoard(LogicRules::Fuel, "378|447|735|start: A1|goal: C3");
}

/// Two own types, a code by formula on 4x4, and none on 5x5.
inline Ruleset rulesWithFormulas()
{
    Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
    rules.ownTypes = {{"mirror", {"9 - here", FormulaUse::Target}},
                      {"uphill", {"next > here", FormulaUse::Opens}, "Climb."}};
    rules.types[2] = rules.types[3] = QString("mirror");
    rules.types[4] = rules.types[5] = QString("uphill");
    rules.codeEntry(4) = codeRuleSpelled("sum(top) * goal");
    rules.codeEntry(5) = NoCode();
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
