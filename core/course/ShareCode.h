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

    /// Nothing if the rules allow no board.
    std::optional<UncannyGame> game() const;

    bool operator==(const BoardRecipe&) const = default;
};

using SharedGame = std::variant<Course, BoardRecipe>;

struct ShareCodeError {
    /// One that no code has. With none, the characters do not add up.
    std::optional<QChar> character;
    bool hasSeveralCodes = false;
};

/// A code must keep its meaning in every release. What was not generated has none.
std::optional<QString> shareCode(const Course& course);
std::optional<QString> shareCode(const UncannyGame& game);
Result<SharedGame, ShareCodeError> parseShareCode(QStringView text);
/// The same, but the code may stand in the middle of a message.
Result<SharedGame, ShareCodeError> findShareCode(const QString& text);

/// What the run's code names, if that is indeed the run's maze. If not, the maze by itself.
Course courseOf(const Run& run);

} // namespace raymaze
