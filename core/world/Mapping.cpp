#include "core/world/Mapping.h"

#include "core/world/World.h"

namespace raymaze {

void addToMap(Trail& trail, const Maze& maze, Square square)
{
    if (trail.mapped[square])
        return;
    const auto isOpen = [&maze](Square part) {
        return specOf(maze.at(part)).solidity == Solidity::Open && !maze.has(ThingKind::Lock, part);
    };
    std::vector<Square> pending;
    const auto add = [&](Square part) {
        if (trail.mapped[part])
            return;
        trail.mapped[part] = true;
        trail.mappedFrom = lowerOf(trail.mappedFrom, part.centre());
        trail.mappedTo = higherOf(trail.mappedTo, part.centre());
        pending.push_back(part);
    };
    add(square);
    while (!pending.empty()) {
        const Square here = pending.back();
        pending.pop_back();
        for (const Direction side : allDirections) {
            const std::array block{here, here.next(side), here.next(turned(side, 1)),
                                   here.next(side).next(turned(side, 1))};
            const auto isMapped = [&trail](Square part) {
                return trail.mapped.valueOr(part, false);
            };
            if (!std::ranges::all_of(block, isMapped) && std::ranges::all_of(block, isOpen))
                std::ranges::for_each(block, add);
        }
    }
}

} // namespace raymaze
