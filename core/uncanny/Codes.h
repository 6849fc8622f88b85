#pragma once

#include "core/uncanny/Ruleset.h"

#include <QVarLengthArray>

// How each size turns a board into a code, and the code into tiles. Each kind keeps its
// intermediate results for the coach to explain. None allocates, which keeps the generator fast.
namespace raymaze {

inline constexpr int longestCode = 20;

using TileSequence = QVarLengthArray<Square, longestCode>;

/// A board's code, and the sequence of tiles that it leads to.
struct Code {
    QVarLengthArray<char, longestCode> characters;
    /// The tiles to append, without the final goal. Empty if the board lacks a needed digit.
    TileSequence sequence;
    std::optional<int> missingDigit;

    /// False if an author's formula has no value on this board.
    bool hasValue = true;

    bool hasSequence() const { return hasValue && !missingDigit; }
    /// Counts the tiles that are appended once the player has appended all that they can on a tile.
    int appendedOn(Square tile, int appendedBefore) const
    {
        while (appendedBefore < sequence.size() && sequence[appendedBefore] == tile)
            ++appendedBefore;
        return appendedBefore;
    }
    QString text() const { return QString::fromLatin1(characters.data(), characters.size()); }
};

/// 4x4: four groups of 16 bits make a number, and its digits lead from tile to nearest tile.
struct BitsCode : Code {
    struct Group {
        std::array<Square, 4> tiles;
        int number = 0;
        bool hasStart = false;
        bool hasGoal = false;

        std::uint16_t bits() const
        {
            return std::uint16_t(hasStart << 15 | hasGoal << 14 | number);
        }
    };

    BitsCode(const Board& board, const Ruleset& rules);

    std::array<Group, 4> groups;
};

/// 5x5: a word is encrypted on one Playfair square, and its letters are looked up on another.
struct PlayfairCode : Code {
    static constexpr int side = 5;
    enum class PairRule { SameRow, SameColumn, Rectangle };

    /// Where each of the letters A to Y lies.
    using LetterPlaces = std::array<Square, std::size_t(side) * side>;

    /// The goal digit's word must be valid.
    PlayfairCode(const Board& board, const Ruleset& rules);

    static LetterPlaces layOut(Order order);
    PairRule ruleFor(QChar first, QChar second) const;

    QStringView word;
    Square orderTile;
    Order order;
    LetterPlaces firstSquare;
    LetterPlaces secondSquare;
};

/// 6x6: a number in base 36, whose characters are the labels of tiles.
struct LabelCode : Code {
    LabelCode(const Board& board, const Ruleset& rules);

    std::array<int, 4> quadrantProducts{1, 1, 1, 1};
    int number = 0;
    /// The label of each tile, in reading order. They are not set if a digit is missing.
    std::array<char, Board::maxTiles> labels{};
};

/// An author's code: the digits of a formula's result lead from tile to tile, as on 4x4.
struct FormulaCode : Code {
    FormulaCode(const Board& board, const OwnCode& rule);
};

Code codeOf(const Board& board, const Ruleset& rules);

} // namespace raymaze
