#include "core/uncanny/BoardLength.h"

namespace raymaze {

MoveRange movesOf(int size, BoardLength length)
{
    // A 4x4 board has some twenty tiles to append, so a search finds few with fewer moves.
    static constexpr std::array<std::array<MoveRange, 3>, boardSizes.size()> ranges{{
        {{{16, 28}, {40, 55}, {65, 100}}},
        {{{10, 18}, {24, 34}, {45, 70}}},
        {{{5, 9}, {12, 18}, {24, 40}}},
    }};
    return ranges.at(size - boardSizes.front()).at(int(length));
}

} // namespace raymaze
