#pragma once

#include "core/base/Enums.h"

#include <cstdint>
#include <vector>

namespace raymaze {

/// What a formula is for. Each use allows the names of those before it too.
enum class FormulaUse { Code, Initial, Finish, Target, Update, Opens };

constexpr bool allowsCounters(FormulaUse use)
{
    return use >= FormulaUse::Finish;
}

inline constexpr int mostCounters = 4;
/// The values of a ruleset's counters, in their order. Those that it does not have stay 0.
using Counters = std::array<std::int8_t, mostCounters>;

/// The input that a value depends on, besides the board. No input has a range of more than 256.
enum class Dependence {
    Nothing,
    Here,
    X,
    Y,
    Next,
    NextX,
    NextY,
    Dx,
    Dy,
    Distance,
    Side,
    FirstCounter,
    Several = FirstCounter + mostCounters
};

enum class FormulaName {
    Size,
    Start,
    StartX,
    StartY,
    Goal,
    GoalX,
    GoalY,
    All,
    Top,
    Bottom,
    Left,
    Right,
    Corners,
    Center,
    Here,
    X,
    Y,
    Row,
    Column,
    Neighbours,
    Next,
    NextX,
    NextY,
    Dx,
    Dy,
    Distance,
    Side,
};

enum class FormulaFunction { Sum, Product, Min, Max, Count, Abs, Tile, If };

enum class FormulaOperator {
    Or,
    And,
    Not,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Plus,
    Minus,
    Times,
    Divide,
    Mod,
    Negate,
    Power,
};

inline constexpr EnumNames<FormulaName, 27> formulaNames{
    {"size",   "start",      "startX", "startY",  "goal",   "goalX", "goalY", "all",      "top",
     "bottom", "left",       "right",  "corners", "center", "here",  "x",     "y",        "row",
     "column", "neighbours", "next",   "nextX",   "nextY",  "dx",    "dy",    "distance", "side"}};
inline constexpr EnumNames<FormulaFunction, 8> formulaFunctions{
    {"sum", "product", "min", "max", "count", "abs", "tile", "if"}};

/// From the loosest to the tightest.
enum class Precedence { Or, And, Not, Comparison, Sum, Product, Negation, Power };

/// Where a name is allowed, and what kind of value it has.
struct NameSpec {
    FormulaUse firstUse;
    Dependence dependence;
    bool isList = false;
};

NameSpec specOf(FormulaName name);
Precedence precedenceOf(FormulaOperator operation);
/// Returns nothing for a function that takes any number of arguments, as sum() does.
std::optional<int> argumentCountOf(FormulaFunction function);

/// Looks a name up in its British or American spelling.
std::optional<FormulaName> formulaNameSpelled(QStringView word);
std::vector<FormulaName> namesAllowedIn(FormulaUse use);

} // namespace raymaze
