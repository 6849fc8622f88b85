#pragma once

#include "core/uncanny/Puzzle.h"

namespace raymaze {

/// A ruleset as its author keeps it.
struct RulesDefinition {
    struct Base {
        BuiltInRules rules = BuiltInRules::Draft;
        int ruleseed = plainRuleseed;

        bool operator==(const Base&) const = default;
    };

    Ruleset rules;
    QString name;
    /// Only says what it was made from.
    std::optional<Base> base;
    QString author;

    /// Draft, if there is no base.
    RulesChoice baseChoice() const
    {
        return base ? RulesChoice{base->rules, base->ruleseed} : RulesChoice();
    }

    /// The ruleset as a board holds it.
    RulesChoice choice(int ruleseed = plainRuleseed) const
    {
        return {rules, ruleseed, name, author};
    }
    bool operator==(const RulesDefinition&) const = default;
};

/// What the log of the original module says about one of its boards.
struct LoggedAnswer {
    Board board;
    /// Without the final goal.
    std::vector<Square> sequence;

    bool operator==(const LoggedAnswer&) const = default;
};

/// A board as its author keeps it. It may have problems: see validate().
struct BoardDefinition {
    Board board;
    RulesChoice rules;
    bool hasStart = true;
    bool hasGoal = true;
    /// The tiles that the editor must not change by itself.
    TileSet pinned = 0;
    QString name;
    QString author;
    std::optional<LoggedAnswer> logged;

    /// Null unless the board is still that of a log, and under its rules.
    const std::vector<Square>* loggedSequence() const
    {
        const bool holds =
            logged && logged->board == board && rules == RulesChoice{BuiltInRules::Released};
        return holds ? &logged->sequence : nullptr;
    }
    bool isPinned(Square tile) const { return (pinned & board.setOf(tile)) != 0; }
    bool operator==(const BoardDefinition&) const = default;
};

} // namespace raymaze
