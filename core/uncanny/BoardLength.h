#pragma once

#include "core/base/EnumNames.h"
#include "core/uncanny/BoardSearch.h"

namespace raymaze {

enum class BoardLength { Short, Medium, Long };

inline constexpr EnumNames<BoardLength, 3> boardLengthNames{{"short", "medium", "long"}};

/// Share codes depend on these ranges, so they must never change.
MoveRange movesOf(int size, BoardLength length);

} // namespace raymaze
