#pragma once

#include "core/base/Result.h"
#include "core/course/Course.h"
#include "core/uncanny/UncannyGame.h"

namespace raymaze {

struct Run;

/// What a generated board is made from.
struct BoardRecipe {
    int size = 0;
    Seed seed = 0;
    BuiltInRules rules = BuiltInRules::Draft;
    int ruleseed = plainRuleseed;
    std::optional<BoardLength> length;
    /// If this is set, only the seed counts besides.
    std::optional<LogicCourse> logic;

    /// Generates the board. Returns nothing if none is found under the rules.
    std::optional<UncannyGame> game(const ProgressCallback& reportProgress = {}) const;

    bool operator==(const BoardRecipe&) const = default;
};

using SharedGame = std::variant<Course, BoardRecipe>;

/// Why a text could not be read as a share code.
struct ShareCodeError {
    /// A character that no code contains. If it is not set, the code as a whole is invalid.
    std::optional<QChar> character;
    bool hasSeveralCodes = false;
};

/// These return the share code of a generated game. A code must keep its meaning in every release.
std::optional<QString> shareCode(const Course& course);
std::optional<QString> shareCode(const UncannyGame& game);
Result<SharedGame, ShareCodeError> parseShareCode(QStringView text);
/// Reads a code that may stand in the middle of a message.
Result<SharedGame, ShareCodeError> findShareCode(const QString& text);

/// Returns the course that a run's code names, if the run is really of that maze. Otherwise it
/// returns the run's maze as a custom course.
Course courseOf(const Run& run);

} // namespace raymaze
