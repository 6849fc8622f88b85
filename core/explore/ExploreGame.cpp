#include "core/explore/ExploreGame.h"

namespace raymaze {
namespace {

// Near enough that walking past the mouth of a corridor does not set its door talking.
constexpr double knockingDistance = 0.95;

void takeKey(ExploreState& state, std::vector<ExploreEvent>& events)
{
    const Square here = state.world.player.square();
    const auto colour = keyColour(state.world.maze->at(here));
    if (colour && !state.keys.has(*colour)) {
        state.keys = state.keys.with(*colour);
        events.push_back({ExploreEvent::Kind::KeyTaken, *colour, here});
    }
}

void tryDoors(ExploreState& state, std::vector<ExploreEvent>& events)
{
    World& world = state.world;
    const Square here = world.player.square();
    std::optional<ExploreEvent> refusal;
    for (const Square square : {here.next(Direction::East), here.next(Direction::South),
                                here.next(Direction::West), here.next(Direction::North), here}) {
        const auto colour = doorColour(world.maze->at(square));
        if (!colour)
            continue;
        if (!state.keys.has(*colour)) {
            if (length(square.centre() - world.player.position) < knockingDistance)
                refusal = {ExploreEvent::Kind::DoorNeedsKey, *colour, square};
        } else if (world.doorOpenedAtTick.try_emplace(square, world.ticks).second) {
            events.push_back({ExploreEvent::Kind::DoorOpened, *colour, square});
        }
    }
    if (refusal && state.waitingAt != refusal->square)
        events.push_back(*refusal);
    state.waitingAt = refusal ? std::optional(refusal->square) : std::nullopt;
}

} // namespace

std::vector<ExploreEvent> step(ExploreState& state, Command command)
{
    std::vector<ExploreEvent> events;
    if (state.world.outcome == Outcome::Unfinished) {
        walk(state.world, command);
        takeKey(state, events);
        tryDoors(state, events);
    }
    return events;
}

} // namespace raymaze
