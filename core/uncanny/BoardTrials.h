#pragma once

#include "core/base/Random.h"
#include "core/uncanny/Exits.h"

namespace raymaze {

// The steps that the board searches share. Any change here gives existing seeds other boards.

/// The digits that a search may use, in rising order.
using DigitList = QVarLengthArray<std::uint8_t, digitCount>;
DigitList listOf(DigitSet digits);

/// Makes a random board that holds each of the digits, as far as it has tiles enough.
Board randomBoard(int size, const DigitList& digits, Random& random);

/// Makes one small random change, which never removes the last tile of a digit.
Board slightlyChanged(Board board, const DigitList& digits, Random& random);

/// The tiles that a search must leave alone.
struct Pins {
    /// Gives the pinned tiles of a board their digits back, and the start and the goal if they
    /// were on such tiles.
    Board appliedTo(Board board) const;
    /// Counts what the pins have spoilt: the digits that the board lacks although its other tiles
    /// have room for them, other digits on those tiles, and a goal on the start.
    int faultsOf(const Board& board, DigitSet digits) const;

    TileSet tiles = 0;
    Board original;
};

/// Measures how far boards of one size are from being solvable. The searches minimise this.
class BoardFaults {
public:
    /// The rules must outlive this, have no mistakes, and have fixed steps.
    BoardFaults(int size, const Ruleset& rules);

    /// Counts the shut exits that would have to open for the route to be walked. A missing digit
    /// counts for more, and 0 means solvable. It stops counting once the sum is over `enough`.
    int of(const Board& board, int enough = std::numeric_limits<int>::max()) const;

    /// The faults, and the moves of a shortest route. A blocked leg adds its Manhattan distance.
    struct Estimate {
        int faults = 0;
        int moves = 0;
    };
    Estimate estimate(const Board& board) const;

private:
    int exitsLacking(const Exits& exits, TileSet from, TileSet to) const;

    const Ruleset& m_rules;
    Exits m_everyExit;
};

/// Returns how many boards a search may try, if it tries `usual` ones under built-in rules. Long
/// formulas get fewer, so that giving up still takes only seconds. It reads no clock.
int affordableSteps(int usual, const Ruleset& rules);

} // namespace raymaze
