#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

/// A fault in a ruleset or a board. Each of them keeps it from being played.
struct UncannyProblem {
    enum class Kind {
        WordLength,      ///< digit
        WordLetter,      ///< digit; text: the letter
        WordDoubledPair, ///< digit; text: the pair
        UnknownType,     ///< digit; text: its name; suggestion, if any is near
        ReservedName,    ///< text: the name
        TooManyOwnTypes,
        MistakeInType, ///< text: the type's name; field; mistake
        MistakeInCode, ///< size; field; mistake
        NoBoardFound,  ///< size
        NoStart,
        NoGoal,
        StartIsGoal,
        MissingDigit, ///< digit
        CodeHasNoValue,
        BlockedLeg, ///< leg
    };

    Kind kind;
    int digit = 0;
    QString text;
    int size = 0;
    Leg leg;
    QString suggestion;
    /// As the file names it.
    QString field;
    FormulaMistake mistake{};

    bool isOfAWord() const { return kind <= Kind::WordDoubledPair; }
    bool isOfTheDigits() const { return kind >= Kind::MissingDigit; }
};

using UncannyProblems = std::vector<UncannyProblem>;

/// Whether an own type may have it: it is not empty, and no built-in type has it.
bool isFreeTypeName(const QString& name);

/// The mistakes in words, types and formulas. With none of these, a ruleset can be used to generate
/// and solve boards.
UncannyProblems validateFields(const Ruleset& rules);
/// Also searches for a board of each size, which takes up to a second if there is none.
UncannyProblems validate(const Ruleset& rules, const ProgressCallback& reportProgress = {});

/// With none of these, a board has exits and a code, though perhaps no solution.
UncannyProblems validateSetUp(const BoardDefinition& definition);
UncannyProblems validate(const BoardDefinition& definition);

} // namespace raymaze
