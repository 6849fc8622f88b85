#include "core/uncanny/PencilMarks.h"

#include <algorithm>

namespace raymaze {

namespace {

std::optional<int> addToOrder(TileOrder& order, Square tile, int last)
{
    for (int place = 1; place <= last; ++place) {
        if (order.try_emplace(place, tile).second)
            return place;
    }
    return std::nullopt;
}

void eraseFromOrder(TileOrder& order, Square tile)
{
    std::erase_if(order, [tile](const auto& entry) { return entry.second == tile; });
}

} // namespace

std::optional<ExitMark> markOf(const ExitMarks& marks, Leg exit)
{
    const auto found = marks.find(exit);
    return found != marks.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<ExitMark> PencilMarks::cycleExit(Leg exit)
{
    const std::optional<ExitMark> before = markOf(exits, exit);
    if (before == ExitMark::Shut)
        exits.erase(exit);
    else
        exits[exit] = before ? ExitMark::Shut : ExitMark::Open;
    return markOf(exits, exit);
}

std::optional<int> PencilMarks::addNumber(Square tile)
{
    return addToOrder(numbers, tile, lastNumber);
}

std::optional<int> PencilMarks::addLetter(Square tile)
{
    eraseFromOrder(letters, tile);
    return addToOrder(letters, tile, lastLetter);
}

void PencilMarks::erase(Square tile)
{
    std::erase_if(exits, [tile](const auto& entry) { return entry.first.from == tile; });
    eraseFromOrder(numbers, tile);
    eraseFromOrder(letters, tile);
}

std::vector<int> PencilMarks::numbersOn(Square tile) const
{
    std::vector<int> found;
    for (const auto& [number, numbered] : numbers) {
        if (numbered == tile)
            found.push_back(number);
    }
    return found;
}

QString PencilMarks::letterOn(Square tile) const
{
    const auto found = std::ranges::find(letters, tile, &TileOrder::value_type::second);
    return found != letters.end() ? QString(letter(found->first)) : QString();
}

} // namespace raymaze
