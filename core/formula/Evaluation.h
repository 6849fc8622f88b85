#pragma once

#include "core/board/Board.h"
#include "core/formula/Formula.h"

#include <array>
#include <bitset>
#include <limits>
#include <span>

namespace raymaze {

/// Marks an undefined result, such as that of dividing by 0. Every operation passes it on.
inline constexpr FormulaNumber noValue = std::numeric_limits<FormulaNumber>::min();

/// Evaluates a formula on one board, for any number of its tiles. It never allocates.
class Evaluation {
public:
    /// The value of a list.
    struct Entries {
        std::array<FormulaNumber, Board::maxTiles> numbers;
        int count = 0;

        std::span<FormulaNumber> all() { return {numbers.data(), std::size_t(count)}; }
    };

    /// The formula must have no mistake. It and the board must outlive the evaluation.
    Evaluation(const Formula& formula, const Board& board)
        : m_whole(formula.expression()), m_board(board)
    {}

    /// Sets the tile that the player is leaving, which a tile type's formula refers to.
    void standOn(Square tile)
    {
        input(Dependence::Here) = m_board.at(tile);
        input(Dependence::X) = tile.x;
        input(Dependence::Y) = tile.y;
    }

    /// Sets the tile that the move in question leads to. Call standOn() first.
    void aimAt(Square next)
    {
        const int dx = next.x - input(Dependence::X);
        const int dy = next.y - input(Dependence::Y);
        input(Dependence::Next) = m_board.at(next);
        input(Dependence::NextX) = next.x;
        input(Dependence::NextY) = next.y;
        input(Dependence::Dx) = dx;
        input(Dependence::Dy) = dy;
        input(Dependence::Distance) = std::max(std::abs(dx), std::abs(dy));
        // This is the Direction of a step, and only steps have a side.
        input(Dependence::Side) = dy == 0 ? 1 - dx : 2 - dy;
    }
    void setCounters(Counters counters)
    {
        std::ranges::copy(counters, &input(Dependence::FirstCounter));
    }

    std::optional<FormulaNumber> value() { return valueOf(m_whole); }
    /// Evaluates a part of the formula, which must not be a list.
    std::optional<FormulaNumber> valueOf(const Expression& part)
    {
        const FormulaNumber result = evaluate(part);
        return result == noValue ? std::nullopt : std::optional(result);
    }
    /// Counts the operations so far, where one on a list counts once for each entry.
    qint64 operations() const { return m_operations; }
    /// Fills in the entries of a name that stands for a list.
    void list(FormulaName name, Entries& entries) const;

private:
    static constexpr std::size_t memoSize = 256;
    /// The cached values of a part, indexed by the one input that it depends on.
    using Memo = std::array<FormulaNumber, memoSize>;

    int& input(Dependence which) { return m_inputs[int(which)]; }
    int input(Dependence which) const { return m_inputs[int(which)]; }
    Square here() const { return {input(Dependence::X), input(Dependence::Y)}; }

    /// Does what number() does, for callers into which that should not be inlined.
    FormulaNumber evaluate(const Expression& part);
    FormulaNumber number(const Expression& part);
    FormulaNumber compute(const Expression& part);
    FormulaNumber numberOfBoard(FormulaName name) const;
    FormulaNumber call(FormulaFunction function, std::span<const Expression> arguments);
    FormulaNumber aggregate(FormulaFunction function, std::span<const Expression> arguments);
    void list(const Expression& part, Entries& entries);

    const Expression& m_whole;
    const Board& m_board;
    std::array<int, int(Dependence::Several)> m_inputs{};
    qint64 m_operations = 0;
    /// For each memo, a bit for each value that has been cached.
    std::array<std::bitset<memoSize>, Expression::mostMemos> m_known{};
    std::array<Memo, Expression::mostMemos> m_memos;
};

} // namespace raymaze
