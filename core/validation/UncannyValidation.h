#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

/// A fault in a ruleset or a board. Each of them keeps it from being played.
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
    /// The field at fault, as the file names it.
    QString field;
    FormulaMistake mistake{};

    bool isOfAWord() const { return kind <= Kind::WordDoubledPair; }
    bool isOfTheDigits() const { return kind >= Kind::MissingDigit; }
};

using UncannyProblems = std::vector<UncannyProblem>;

/// Checks that an own type may have a name: it is not empty, and no built-in type has it.
bool isFreeTypeName(const QString& name);

/// Finds the mistakes in words, types and formulas. A ruleset that has none can be used to generate
/// and solve boards.
UncannyProblems validateFields(const Ruleset& rules);
/// Checks the fields, and then searches for a board of each size. That can take a second.
UncannyProblems validate(const Ruleset& rules, const ProgressCallback& reportProgress = {});

/// Checks the rules, the start and the goal. A board that passes has exits and a code, though
/// perhaps no solution.
UncannyProblems validateSetUp(const BoardDefinition& definition);
UncannyProblems validate(const BoardDefinition& definition);

} // namespace raymaze
