#pragma once

#include "core/uncanny/Board.h"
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
    static TextSection moves(const Ruleset& rules, int size);
    static TextSection sequence(const Ruleset& rules, int size);
    static TextSection mistakes(const Ruleset& rules);
    /// Tables for those who work without a calculator.
    static TextSections aids();
    /// Who designed the puzzle.
    static QString credit();

    /// As in "Released, Raymaze variant 42".
    static QString name(const RulesChoice& choice);
    /// Its author's name for it, or else what it was made from.
    static QString name(const RulesDefinition& definition);
    static QString name(MoveType type);
    static QString name(Direction direction);
    static QString describe(Order order);

private:
    static QString describe(const Ruleset& rules, MoveType type, int size);
    static TextSection bitsCode(const Ruleset& rules);
    static TextSection playfairCode(const Ruleset& rules);
    static TextSection labelCode(const Ruleset& rules);
};

} // namespace raymaze
