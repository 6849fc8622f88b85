#pragma once

#include "core/uncanny/Puzzle.h"

namespace raymaze {

/// A ruleset with its name, its author and its origin, as a file holds it.
struct RulesDefinition {
    struct Base {
        BuiltInRules rules = BuiltInRules::Draft;
        int ruleseed = plainRuleseed;

        bool operator==(const Base&) const = default;
    };

    Ruleset rules;
    QString name;
    /// What the ruleset was made from. It has no effect on the rules.
    std::optional<Base> base;
    QString author;

    /// Returns the base, or Draft if there is none.
    RulesChoice baseChoice() const
    {
        return base ? RulesChoice{base->rules, base->ruleseed} : RulesChoice();
    }

    /// Returns the ruleset in the form that a board holds.
    RulesChoice choice(int ruleseed = plainRuleseed) const
    {
        return {rules, ruleseed, name, author};
    }
    bool operator==(const RulesDefinition&) const = default;
};

/// What the log of the original module says about one of its boards.
struct LoggedAnswer {
    Board board;
    /// The tiles to append, without the final goal.
    std::vector<Square> sequence;

    bool operator==(const LoggedAnswer&) const = default;
};

/// A board with its rules and its name, as a file holds it. It may have problems: see validate().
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

    /// Returns the log's sequence, or null if there is none or the board or its rules have changed.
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
