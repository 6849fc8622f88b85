#include "core/uncanny/Puzzle.h"

namespace raymaze {

int Route::steps() const
{
    return int(std::ssize(moves) - std::ranges::count(moves, Move::Append));
}

std::vector<std::pair<Square, Direction>> Route::stepsFrom(Square tile) const
{
    std::vector<std::pair<Square, Direction>> result;
    for (const Move move : moves) {
        if (const auto side = directionOf(move)) {
            result.emplace_back(tile, *side);
            tile = tile.next(*side);
        }
    }
    return result;
}

QString Route::letters() const
{
    QString text;
    for (const Move move : moves)
        text += move == Move::Append ? u'A' : letterOf(Direction(move));
    return text;
}

Puzzle::Puzzle(const Board& playedBoard, Ruleset rulesInForce)
    : board(playedBoard)
    , rules(std::move(rulesInForce))
    , exits(board, rules)
    , code(codeOf(board, rules))
{}

Route Puzzle::routeFrom(Square position, int appended) const
{
    Route route;
    if (!code.hasSequence())
        return route;
    for (int stop = appended; stop <= code.sequence.size(); ++stop) {
        const Square target = stopAfter(stop);
        const std::optional<int> distance = exits.distance(position, target);
        if (!distance)
            return {.blocked = Leg{position, target}};
        for (int left = *distance; left > 0; --left) {
            const Direction side = *std::ranges::find_if(boardDirections, [&](Direction way) {
                return exits.allows(position, way) &&
                       exits.distance(position.next(way), target) == left - 1;
            });
            route.moves.push_back(moveTowards(side));
            position = position.next(side);
        }
        route.moves.push_back(Move::Append);
    }
    return route;
}

} // namespace raymaze
