#pragma once

#include "core/base/Enums.h"

#include <cstdint>
#include <vector>

namespace raymaze {

/// What a formula is for. Each use allows the names of those before it too.
enum class FormulaUse { Code, Target, Opens };

/// The input that a value depends on, besides the board. Each input is a number from 0 to 9.
enum class Dependence { Nothing, Here, X, Y, Next, NextX, NextY, Side, Several };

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

inline constexpr EnumNames<FormulaName, 24> formulaNames{
    {"size", "start",  "startX", "startY",     "goal",    "goalX",  "goalY", "all",
     "top",  "bottom", "left",   "right",      "corners", "center", "here",  "x",
     "y",    "row",    "column", "neighbours", "next",    "nextX",  "nextY", "side"}};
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
/// Lists the names that a use allows, followed by all functions.
QStringList wordsAllowedIn(FormulaUse use);

} // namespace raymaze
