#include "core/uncanny/Puzzle.h"

#include "core/uncanny/BoardAnalysis.h"

namespace raymaze {

int Route::steps() const
{
    return int(std::ranges::count_if(moves, &Move::goes));
}

std::vector<Square> Route::path() const
{
    std::vector<Square> tiles{origin};
    for (const Move move : moves) {
        if (move.goes())
            tiles.push_back(move.from(tiles.back()));
    }
    return tiles;
}

std::vector<Leg> Route::legs() const
{
    const std::vector<Square> tiles = path();
    std::vector<Leg> all;
    for (std::size_t index = 1; index < tiles.size(); ++index)
        all.push_back({tiles[index - 1], tiles[index]});
    return all;
}

QString Route::letters() const
{
    QString text;
    for (const Move move : moves)
        text += move.goes() ? letterOf(move.direction().value()) : u'A';
    return text;
}

Puzzle::Puzzle(const Board& playedBoard, Ruleset rulesInForce)
    : board(playedBoard), rules(std::move(rulesInForce)), code(codeOf(board, rules))
{}

Counters Puzzle::initialCounters() const
{
    const auto counters = moveRules().initialCounters();
    return counters ? *counters : Counters{};
}

std::optional<Situation> Puzzle::after(Situation before, Square to) const
{
    if (!board.isIn(to, exitsFrom(before.tile, before.counters)))
        return std::nullopt;
    return Situation{to, *moveRules().countersAfter(before.tile, to, before.counters),
                     code.appendedOn(to, code.appendedOn(before.tile, before.appended))};
}

Route Puzzle::solution() const
{
    return BoardAnalysis::of(*this).route;
}

} // namespace raymaze
