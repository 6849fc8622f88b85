#pragma once

#include "core/base/Daily.h"
#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

// The built-in rulesets for logic mazes. Share codes and daily games name them, so neither their
// order, their rules nor their grades may ever change.

enum class LogicRules {
    Jumping,
    Parity,
    NoLeftTurn,
    Knight,
    Total,
    Tides,
    Fuel,
    Slant,
    Echo,
    Stride
};
inline constexpr EnumNames<LogicRules, 10> logicRulesNames{{"jumping", "parity", "no-left-turn",
                                                            "knight", "total", "tides", "fuel",
                                                            "slant", "echo", "stride"}};

enum class LogicGrade { Easy, Medium, Hard };
inline constexpr EnumNames<LogicGrade, 3> logicGradeNames{{"easy", "medium", "hard"}};

/// Returns one of the rulesets. Its names and texts are in English: see BuiltInPacks::translated().
const RulesDefinition& definitionOf(LogicRules rules);

/// An endless supply of boards: one of the rulesets, at one grade.
struct LogicCourse {
    /// The rulesets take turns from day to day.
    static LogicCourse ofDay(Daily daily);

    BoardRequest request(Seed seed) const;
    bool operator==(const LogicCourse&) const = default;

    LogicRules rules = LogicRules::Jumping;
    LogicGrade grade = LogicGrade::Easy;
};

} // namespace raymaze
