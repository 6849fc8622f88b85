#pragma once

#include "core/uncanny/Definitions.h"
#include "core/wording/TextSection.h"

#include <QCoreApplication>

#include <span>

namespace raymaze {

/// Where a board is solved. Paper has no Append, no Reset and no mistakes.
enum class Medium { Screen, Paper };

/// Writes a ruleset out, so that a person can solve a board by it.
class RulesWords {
    Q_DECLARE_TR_FUNCTIONS(RulesWords)

public:
    /// Writes all that a player needs beside a board of one size.
    static TextSections rules(const Ruleset& rules, int size);
    /// Leaves out all about Append, for a lock that opens as soon as its goal is reached.
    static TextSections rulesOfLock(const Ruleset& rules, int size);

    /// Says what to do on boards of these sizes.
    static TextSection goal(const Ruleset& rules, std::span<const int> sizes,
                            Medium medium = Medium::Screen);
    /// Explains the moves for one size or, if none is given, for all sizes.
    /// Leaves out the digits that the ruleset does not use.
    static TextSection moves(const Ruleset& rules, std::optional<int> size);
    /// Explains the counters and the finish. There is no section if the rules have neither.
    static TextSections counters(const Ruleset& rules, Medium medium = Medium::Screen);
    /// Explains how to find the sequence on these sizes, without the table of words and orders.
    /// Sizes with the same code share a section, and there is none if no size has a code.
    static TextSections sequences(const Ruleset& rules, std::span<const int> sizes);
    /// Lists the conventions of arithmetic that the formulas need, if any.
    static TextSections conventions(const Ruleset& rules, std::span<const int> sizes);
    static bool usesWords(const Ruleset& rules, int size);
    static TextSection::Table wordsAndOrders(const Ruleset& rules);
    static TextSection mistakes(const Ruleset& rules, std::span<const int> sizes);
    /// Returns tables for those who work without a calculator.
    static TextSections aids(const Ruleset& rules);
    /// Says who designed the puzzle.
    static QString credit();

    /// Returns a name such as "Released, Raymaze variant 42".
    static QString name(const RulesChoice& choice);
    /// Returns a name such as "Draft, ruleseed 42" or "Owls, by Ada".
    static QString nameAndAuthor(const RulesChoice& choice)
    {
        return withAuthor(name(choice), choice.author);
    }
    /// Returns the name that the author gave a ruleset, or else says what it was made from.
    static QString name(const RulesDefinition& definition);
    static QString name(const TileType& type);
    /// Returns a text such as "Owls, by Ada", or the name alone if there is no author.
    static QString withAuthor(const QString& name, const QString& author);
    /// Returns the author's wording of a type, or else its reach and its formula in words.
    static QString describe(const OwnType& type);
    static QString describe(const Counter& counter);
    static QString describe(const OwnCode& code);
    /// Names the tiles that a reach leads to, as in "the four neighbours".
    static QString describe(MoveReach reach);
    /// Lists digits, as in "0, 3–9".
    static QString listOf(const std::vector<int>& digits);
    /// Lists the counters with their values, as in "fuel 7, keys 0".
    static QString values(const Ruleset& rules, Counters counters);
    static QString name(Direction direction);
    static QString describe(Order order);

private:
    static QString describe(const Ruleset& rules, MoveType type, std::optional<int> size);
    static TextSection ownCode(const OwnCode& code, TextSection section);
    static TextSection bitsCode(const Ruleset& rules);
    static TextSection playfairCode(const Ruleset& rules);
    static TextSection labelCode(const Ruleset& rules);
};

} // namespace raymaze
