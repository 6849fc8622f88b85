#include "core/expedition/FloorLayout.h"

#include <algorithm>

namespace raymaze {
namespace {

constexpr int slotsASide = 4;

/// Adds a room in a free slot beside its parent. Returns false if the slot that it drew is not
/// free.
bool addRoom(FloorLayout& layout, FloorLayout::Room room, Random& random)
{
    room.slot =
        layout.rooms[room.parent].slot.next(Direction(random.below(int(allDirections.size()))));
    if (std::min(room.slot.x, room.slot.y) < 0 ||
        std::max(room.slot.x, room.slot.y) >= slotsASide ||
        std::ranges::count(layout.rooms, room.slot, &FloorLayout::Room::slot) > 0)
        return false;
    layout.rooms.push_back(room);
    return true;
}

/// Lists the rooms that may get further doorways.
std::vector<int> openHalls(const FloorLayout& layout)
{
    std::vector<int> halls;
    for (int index = 1; index < std::ssize(layout.rooms); ++index) {
        if (index != layout.exitRoom && !layout.rooms[index].openedBy)
            halls.push_back(index);
    }
    return halls;
}

std::optional<FloorLayout> tryLayout(int hallsOnTheWay, const std::vector<Errand>& errands,
                                     Random& random)
{
    const int column = random.below(slotsASide);
    FloorLayout layout{.rooms = {{.slot = {column, random.below(slotsASide)}, .parent = 1}},
                       .exitRoom = hallsOnTheWay};
    for (int parent = 0; parent < hallsOnTheWay; ++parent) {
        if (!addRoom(layout, {.parent = parent}, random))
            return std::nullopt;
    }
    // The first key or switch opens the exit's hall, and a second one the hall of the first.
    int shutRoom = layout.exitRoom;
    for (const Errand errand : errands) {
        if (errand == Errand::Key || errand == Errand::Switch) {
            layout.rooms[shutRoom].openedBy = errand;
            shutRoom = int(layout.rooms.size());
        }
        const std::vector<int> parents = openHalls(layout);
        if (!addRoom(layout,
                     {.parent = parents[random.below(int(parents.size()))], .errand = errand},
                     random))
            return std::nullopt;
    }
    const std::vector<int> halls = openHalls(layout);
    for (const int later : halls) {
        for (const int earlier : halls) {
            if (earlier < later && layout.rooms[later].parent != earlier &&
                manhattanDistance(layout.rooms[earlier].slot, layout.rooms[later].slot) == 1)
                layout.loops.emplace_back(earlier, later);
        }
    }
    // A switch needs a side of its hall without a doorway.
    const auto isHemmedIn = [&layout](const FloorLayout::Room& room) {
        return room.errand == Errand::Switch &&
               std::ranges::all_of(allDirections, [&](Direction side) {
                   return std::ranges::count(layout.rooms, room.slot.next(side),
                                             &FloorLayout::Room::slot) > 0;
               });
    };
    return layout.loops.empty() || std::ranges::any_of(layout.rooms, isHemmedIn)
               ? std::nullopt
               : std::optional(layout);
}

} // namespace

FloorLayout FloorLayout::of(int hallsOnTheWay, const std::vector<Errand>& errands, Random& random)
{
    while (true) {
        if (const std::optional<FloorLayout> layout = tryLayout(hallsOnTheWay, errands, random))
            return *layout;
    }
}

} // namespace raymaze
