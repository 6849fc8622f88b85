#pragma once

#include "core/uncanny/Board.h"
#include "core/uncanny/Documents.h"
#include "editor/wording/Passage.h"

#include <QCoreApplication>

namespace raymaze {

/// Writes a ruleset out, so that a person can solve a board by it.
class RulesWords {
    Q_DECLARE_TR_FUNCTIONS(RulesWords)

public:
    static Passages rules(const Ruleset& rules, int size);
    static Passage goal();
    static Passage moves(const Ruleset& rules, int size);
    static Passage sequence(const Ruleset& rules, int size);
    static Passage mistakes(const Ruleset& rules);
    /// Tables for those who work without a calculator.
    static Passages aids();
    /// Who designed the puzzle.
    static QString credit();

    /// As in "Released, Raymaze variant 42".
    static QString name(const RulesChoice& choice);
    /// Its author's name for it, or else what it was made from.
    static QString name(const RulesDocument& document);
    static QString name(MoveType type);
    static QString name(Direction direction);
    static QString describe(Order order);

private:
    static QString describe(const Ruleset& rules, MoveType type, int size);
    static Passage bitsCode(const Ruleset& rules);
    static Passage playfairCode(const Ruleset& rules);
    static Passage labelCode(const Ruleset& rules);
};

} // namespace raymaze
