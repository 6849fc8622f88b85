#include "core/puzzle/PlanChanges.h"

namespace raymaze {
namespace {

using Slot = Floorplan::Slot;

template <typename IsWanted>
Square anyPlace(const Floorplan& plan, Random& random, IsWanted isWanted)
{
    while (true) {
        const Square place{random.below(plan.side()), random.below(plan.side())};
        if (isWanted(place))
            return place;
    }
}

Square anyEmptyRoom(const Floorplan& plan, Random& random)
{
    return anyPlace(plan, random, [&plan](Square place) {
        return isCell(place) && plan.at(place).kind == SquareKind::Floor;
    });
}

Square anyRoomWithItem(const Floorplan& plan, Random& random)
{
    return anyPlace(plan, random, [&plan](Square place) { return plan.hasItem(place); });
}

/// Doors and barriers are drawn from the keys and switches that the plan has.
Slot anyWay(const Floorplan& plan, Square way, Random& random)
{
    const int choice = random.below(10);
    if (choice < 2)
        return {};
    if (choice < 4)
        return {SquareKind::Floor};
    const bool isSecondSort = random.below(2) == 0;
    const Slot opener = plan.at(anyRoomWithItem(plan, random));
    if (choice < 6 || isTeleporter(opener.kind)) {
        const Direction along =
            plan.isRoom(way.next(Direction::East)) ? Direction::East : Direction::South;
        return {gateTowards(isSecondSort ? opposite(along) : along)};
    }
    if (const std::optional<KeyColour> key = keyColour(opener.kind))
        return {doorOf(*key)};
    return {isSecondSort ? SquareKind::ShutBarrier : SquareKind::OpenBarrier, opener.channel};
}

bool changeWay(Floorplan& plan, Random& random)
{
    const Square way =
        anyPlace(plan, random, [&plan](Square place) { return plan.isBetweenRooms(place); });
    const Slot before = plan.at(way);
    const auto [kind, channel] = plan[way] = anyWay(plan, way, random);
    const bool isOpaque =
        kind == SquareKind::Wall || kind == SquareKind::ShutBarrier || doorColour(kind);
    // These limits keep out what meets the figures and is dull, such as one switch with a dozen
    // barriers.
    const int barriers =
        plan.count(SquareKind::ShutBarrier, channel) + plan.count(SquareKind::OpenBarrier, channel);
    return plan.at(way) != before && !(isOpaque && plan.showsExit(way)) && barriers <= 3 &&
           (!doorColour(kind) || plan.count(kind) <= 2);
}

} // namespace

void putIntoAnyRoom(Floorplan& plan, Slot item, Random& random)
{
    plan[anyEmptyRoom(plan, random)] = item;
}

bool changeAtRandom(Floorplan& plan, Random& random)
{
    if (random.below(5) > 0)
        return changeWay(plan, random);
    const Square from = anyRoomWithItem(plan, random);
    const Square to = anyEmptyRoom(plan, random);
    std::swap(plan[from], plan[to]);
    return true;
}

} // namespace raymaze
