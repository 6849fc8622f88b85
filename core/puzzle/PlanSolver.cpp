#include "core/puzzle/PlanSolver.h"

#include <bit>

namespace raymaze {
namespace {

constexpr std::uint32_t everyState = 0xffffffff;
constexpr std::array<std::uint32_t, allChannels.size()> statesWithFlipped{0xaaaaaaaa, 0xcccccccc,
                                                                          0xf0f0f0f0, 0xff00ff00};
constexpr std::uint32_t statesWithKey = 0xffff0000;

std::uint32_t statesThatPass(Floorplan::Slot way, Direction direction)
{
    if (isBarrier(way.kind)) {
        const std::uint32_t flipped = statesWithFlipped[int(way.channel)];
        return way.kind == SquareKind::ShutBarrier ? flipped : ~flipped;
    }
    if (doorColour(way.kind))
        return statesWithKey;
    return gatesAllow(SquareKind::Floor, way.kind, direction) ? everyState : 0;
}

} // namespace

inline PlanSolver::States PlanSolver::Link::follow(States before) const
{
    const States states = before & allowed;
    if (from != to)
        return states;
    if (slot.kind != SquareKind::Switch)
        return states << Barriers::combinations;
    const States flipped = statesWithFlipped[int(slot.channel)];
    const int shift = 1 << int(slot.channel);
    return (states & flipped) >> shift | (states & ~flipped) << shift;
}

PlanSolver::PlanSolver(const Floorplan& plan)
    : m_side(plan.side()), m_start(indexOf(plan.start())), m_exit(indexOf(plan.exit()))
{
    Q_ASSERT(plan.side() <= mostRoomsASide * squaresPerCell + 1);
    m_links.reserve(3 * StatesByRoom().size());
    for (int index = 0; index < std::ssize(StatesByRoom()); ++index) {
        if (index != m_exit && plan.isRoom(roomAt(index)))
            addLinksFrom(plan, roomAt(index));
    }
}

void PlanSolver::addLinksFrom(const Floorplan& plan, Square room)
{
    const int from = indexOf(room);
    for (const Direction side : allDirections) {
        const Square way = room.next(side);
        if (const Floorplan::Slot slot = plan.at(way); slot.kind != SquareKind::Wall)
            m_links.push_back(
                {from, indexOf(way.next(side)), way, slot, statesThatPass(slot, side)});
    }
    const Floorplan::Slot item = plan.at(room);
    if (isTeleporter(item.kind)) {
        const Square twin = plan.twinOf(room);
        m_links.push_back({from, indexOf(twin), std::min(room, twin), item, everyState});
    } else if (plan.hasItem(room)) {
        m_links.push_back({from, from, room, item, everyState});
    }
}

std::optional<int> PlanSolver::fewestMoves(std::optional<Square> bare) const
{
    StatesByRoom visited{};
    visited[m_start] = 1;
    for (int moves = 0; visited[m_exit] == 0; ++moves) {
        StatesByRoom next = visited;
        for (const Link& link : m_links) {
            if (link.place != bare)
                next[link.to] |= link.follow(visited[link.from]);
            else if (!isCell(link.place))
                next[link.to] |= visited[link.from];
        }
        if (next[m_exit] != 0)
            return moves + 1;
        if (next == visited)
            break;
        visited = next;
    }
    return std::nullopt;
}

PlanSolver::StatesByRoom PlanSolver::reached() const
{
    StatesByRoom states{};
    states[m_start] = 1;
    for (StatesByRoom before{}; before != states;) {
        before = states;
        for (const Link& link : m_links)
            states[link.to] |= link.follow(states[link.from]);
    }
    return states;
}

bool PlanSolver::canStrand() const
{
    StatesByRoom winning{};
    winning[m_exit] = everyState;
    for (StatesByRoom before{}; before != winning;) {
        before = winning;
        // Backwards, a flip is the same as forwards, and a key is put down.
        for (const Link& link : m_links)
            winning[link.from] |= keyColour(link.slot.kind)
                                      ? winning[link.to] >> Barriers::combinations
                                      : link.follow(winning[link.to]);
    }
    return !std::ranges::equal(reached(), winning,
                               [](States found, States wins) { return (found & ~wins) == 0; });
}

Grid<bool> PlanSolver::roomsReached() const
{
    const StatesByRoom states = reached();
    Grid<bool> rooms(m_side, m_side);
    for (const Square place : rooms.squares())
        rooms[place] = isCell(place) && states[indexOf(place)] != 0;
    return rooms;
}

std::vector<RouteStep> PlanSolver::thriftiest() const
{
    // The search's squares are the indices of rooms, in one row.
    const auto forEachMove = [this](MazeState from, const auto& add) {
        if (from.square.x == m_exit)
            add(MazeState::inLayer({m_exit, 0}, MazeState::layers - 1), {.kind = SquareKind::Exit});
        for (const Link& link : std::ranges::equal_range(m_links, from.square.x, {}, &Link::from)) {
            const States after = link.follow(States(1) << from.layer());
            // A step without a piece stands for the room that it ends in, so that a return to it
            // shows.
            const bool isPlain =
                link.slot.kind == SquareKind::Floor || isTeleporter(link.slot.kind);
            if (after != 0)
                add(MazeState::inLayer({link.to, 0}, std::countr_zero(after)),
                    {Floorplan::middleOf(isPlain ? roomAt(link.to) : link.place), link.slot.kind,
                     link.slot.channel});
        }
    };
    std::vector<RouteStep> route =
        thriftiestRoute(int(StatesByRoom().size()), 1, {m_start, 0}, forEachMove);
    if (!route.empty())
        route.front().square = Floorplan::middleOf(roomAt(m_start));
    return route;
}

} // namespace raymaze
