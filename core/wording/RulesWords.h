#pragma once

#include "core/board/Board.h"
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
    /// Without a size, it holds for all of them.
    static TextSection moves(const Ruleset& rules, std::optional<int> size);
    /// Without the table of words and orders.
    static TextSection sequence(const Ruleset& rules, int size);
    static bool usesWords(const Ruleset& rules, int size);
    static TextSection::Table wordsAndOrders(const Ruleset& rules);
    static TextSection mistakes(const Ruleset& rules);
    /// Tables for those who work without a calculator.
    static TextSections aids(const Ruleset& rules);
    /// Who designed the puzzle.
    static QString credit();

    /// As in "Released, Raymaze variant 42".
    static QString name(const RulesChoice& choice);
    /// As in "Draft, ruleseed 42" or "Owls, by Ada".
    static QString nameAndAuthor(const RulesChoice& choice)
    {
        return withAuthor(name(choice), choice.author);
    }
    /// Its author's name for it, or else what it was made from.
    static QString name(const RulesDefinition& definition);
    static QString name(const TileType& type);
    /// As in "Owls, by Ada". Without an author it is the name alone.
    static QString withAuthor(const QString& name, const QString& author);
    /// Its author's wording, or else its formula in words.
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
