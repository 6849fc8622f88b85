#pragma once

#include "core/uncanny/Definitions.h"
#include "core/wording/TextSection.h"

#include <QCoreApplication>

namespace raymaze {

/// Writes a ruleset out, so that a person can solve a board by it.
class RulesWords {
    Q_DECLARE_TR_FUNCTIONS(RulesWords)

public:
    static TextSections rules(const Ruleset& rules, int size);
    static TextSection goal();
    /// Explains the moves for one size or, if none is given, for all sizes.
    static TextSection moves(const Ruleset& rules, std::optional<int> size);
    /// Explains how to find the sequence, without the table of words and orders.
    static TextSection sequence(const Ruleset& rules, int size);
    static bool usesWords(const Ruleset& rules, int size);
    static TextSection::Table wordsAndOrders(const Ruleset& rules);
    static TextSection mistakes(const Ruleset& rules);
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
    /// Returns the author's wording of a type, or else its formula in words.
    static QString describe(const OwnType& type);
    static QString name(Direction direction);
    static QString describe(Order order);

private:
    static QString describe(const Ruleset& rules, MoveType type, std::optional<int> size);
    static TextSection formulaCode(const Formula& formula, int size);
    static QString nearestTileRule();
    static TextSection bitsCode(const Ruleset& rules);
    static TextSection playfairCode(const Ruleset& rules);
    static TextSection labelCode(const Ruleset& rules);
};

} // namespace raymaze
