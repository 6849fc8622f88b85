#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/BoardAnalysis.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

/// A fault in a ruleset or a board. Unless it is a warning, it keeps that from being played.
struct UncannyProblem {
    /// The notes say which of the problem's fields a kind fills in.
    enum class Kind {
        WordLength,      ///< digit
        WordLetter,      ///< digit; text: the letter
        WordDoubledPair, ///< digit; text: the pair
        UnknownType,     ///< digit; text: its name; suggestion, if any is near
        ReservedName,    ///< text: the name
        TooManyOwnTypes,
        MistakeInType, ///< text: the type's name; field; mistake
        MistakeInCode, ///< size; field; mistake
        TooManyCounters,
        BadCounterName,      ///< index; text: the name
        EmptyCounterRange,   ///< index; text: the name
        MistakeInCounter,    ///< index; field; mistake
        MistakeInFinish,     ///< field; mistake
        TypeNeverOpens,      ///< text: the type's name; digit: one that has it
        CounterNeverRead,    ///< index; text: the name
        CounterNeverChanges, ///< index; text: the name
        NoBoardFound,        ///< size
        CodeNeedsDigits,     ///< size
        OnlyShortBoards,     ///< size
        EveryExitOpen,
        NoStart,
        NoGoal,
        StartIsGoal,
        TooManySituations,
        TooManyOperations,
        MissingDigit, ///< digit
        CodeHasNoValue,
        BadInitialValue, ///< index; text: the name; value, if it has one
        FinishNeverHolds,
        BlockedLeg, ///< leg
    };

    Kind kind;
    int digit = 0;
    QString text;
    int size = 0;
    Leg leg;
    QString suggestion;
    /// The field at fault, as the file names it.
    QString field;
    FormulaMistake mistake{};
    /// The position of a counter among those of the ruleset.
    int index = 0;
    std::optional<FormulaNumber> value;

    bool isOfAWord() const { return kind <= Kind::WordDoubledPair; }
    bool isWarning() const
    {
        return kind >= Kind::TypeNeverOpens && kind <= Kind::CounterNeverChanges;
    }
    bool isOfACounter() const
    {
        return (kind >= Kind::TooManyCounters && kind <= Kind::MistakeInCounter) ||
               kind == Kind::CounterNeverRead || kind == Kind::CounterNeverChanges ||
               kind == Kind::BadInitialValue;
    }
    bool isOfTheDigits() const { return kind >= Kind::MissingDigit; }
};

using UncannyProblems = std::vector<UncannyProblem>;

/// Checks that an own type may have a name: it is not empty, and no built-in type has it.
bool isFreeTypeName(const QString& name);

/// Finds the mistakes in words, types, counters and formulas. A ruleset that has none can be used
/// to generate and solve boards.
UncannyProblems validateFields(const Ruleset& rules);
/// Checks the fields, looks for idle parts, and then searches for a board of each size. That can
/// take seconds.
UncannyProblems validate(const Ruleset& rules, const ProgressCallback& reportProgress = {});

/// Checks the rules, the start and the goal. A board that passes has exits and a code, though
/// perhaps no solution.
UncannyProblems validateSetUp(const BoardDefinition& definition);
/// Says why a board that is set up has no solution, if it has none.
std::optional<UncannyProblem> obstacleOf(const Puzzle& puzzle, const BoardAnalysis& analysis);

/// Finds the errors of a board. It gives no warnings.
UncannyProblems validate(const BoardDefinition& definition);

} // namespace raymaze
