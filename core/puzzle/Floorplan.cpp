#include "core/puzzle/Floorplan.h"

#include "core/maze/Solver.h"

namespace raymaze {
namespace {

void clearRoom(Maze& maze, Square middle)
{
    for (const Square offset : SquareRange(3, 3))
        maze.grid[{middle.x - 1 + offset.x, middle.y - 1 + offset.y}] = SquareKind::Floor;
}

Square anyCornerOf(Square room, Random& random)
{
    const auto side = Direction(random.below(4));
    return Floorplan::middleOf(room).next(side).next(turned(side, 1));
}

Maze withoutSpareWalls(const Maze& maze)
{
    Square low{maze.grid.width(), maze.grid.height()};
    Square high;
    for (const Square square : maze.grid.squares()) {
        if (maze.isWall(square))
            continue;
        low = {std::min(low.x, square.x - 1), std::min(low.y, square.y - 1)};
        high = {std::max(high.x, square.x + 1), std::max(high.y, square.y + 1)};
    }
    Maze cut = maze;
    cut.grid = Grid<SquareKind>(high.x - low.x + 1, high.y - low.y + 1);
    for (const Square square : cut.grid.squares())
        cut.grid[square] = maze.at({square.x + low.x, square.y + low.y});
    cut.things.clear();
    for (const auto& [square, thing] : maze.things)
        cut.things.emplace(Square{square.x - low.x, square.y - low.y}, thing);
    return cut;
}

} // namespace

Floorplan::Floorplan(int roomsASide, int rooms, Random& random)
    : m_slots(squaresPerCell * roomsASide + 1, squaresPerCell * roomsASide + 1)
{
    const int roomsToExit = 1 + random.below(2);
    std::vector<Square> laid;
    while (laid.empty() || !m_slots.contains(laid.back())) {
        laid = {{squaresPerCell * random.below(roomsASide) + 1,
                 squaresPerCell * random.below(roomsASide) + 1}};
        m_facing = Direction(random.below(4));
        while (std::ssize(laid) <= roomsToExit)
            laid.push_back(cellBeyond(laid.back(), m_facing));
    }
    m_start = laid.front();
    m_exit = laid.back();
    for (Square place = m_start; place != m_exit; place = place.next(m_facing))
        m_slots[place].kind = SquareKind::Floor;
    m_slots[m_start].kind = SquareKind::Start;
    m_slots[m_exit].kind = SquareKind::Exit;

    // New rooms grow from the latest ones, so that there are wings and not only alcoves.
    while (std::ssize(laid) < rooms) {
        const int count = int(laid.size());
        const int one = random.below(count);
        const Square from = laid[std::max(one, random.below(count))];
        const auto side = Direction(random.below(4));
        const Square room = cellBeyond(from, side);
        if (!m_slots.contains(room) || isRoom(room))
            continue;
        m_slots[room].kind = m_slots[from.next(side)].kind = SquareKind::Floor;
        laid.push_back(room);
    }

    // The exit is seen through a gate that opens the wrong way, and is reached from behind.
    for (const Square way : places()) {
        if (isBetweenRooms(way) && random.below(2) == 0)
            m_slots[way].kind = SquareKind::Floor;
    }
    m_slots[m_exit.next(opposite(m_facing))].kind = gateTowards(opposite(m_facing));
}

bool Floorplan::isBetweenRooms(Square place) const
{
    const Direction along = place.x % squaresPerCell == 0 ? Direction::East : Direction::South;
    return isRoom(place.next(along)) && isRoom(place.next(opposite(along)));
}

bool Floorplan::showsExit(Square way) const
{
    return manhattanDistance(m_start, way) + manhattanDistance(way, m_exit) ==
           manhattanDistance(m_start, m_exit);
}

int Floorplan::countWays(Square room) const
{
    return int(std::ranges::count_if(allDirections, [&](Direction side) {
        return at(room.next(side)).kind != SquareKind::Wall;
    }));
}

int Floorplan::count(SquareKind kind, Channel channel) const
{
    return int(std::ranges::count_if(
        m_slots.values(), [=](Slot slot) { return slot.kind == kind && slot.channel == channel; }));
}

bool Floorplan::hasItem(Square place) const
{
    return isRoom(place) && at(place).kind != SquareKind::Floor && place != m_start &&
           place != m_exit;
}

Square Floorplan::twinOf(Square teleporter) const
{
    for (int y = 1; y < side(); y += squaresPerCell) {
        for (int x = 1; x < side(); x += squaresPerCell) {
            if (Square{x, y} != teleporter && m_slots[{x, y}].kind == m_slots[teleporter].kind)
                return {x, y};
        }
    }
    return teleporter;
}

bool Floorplan::isCorridor(Square room) const
{
    return at(room).kind == SquareKind::Floor && countWays(room) == 2;
}

bool Floorplan::isWide(Square way) const
{
    constexpr int oneWayIn = 3;
    return at(way).kind == SquareKind::Floor && (way.x + 2 * way.y) % oneWayIn == 0 &&
           std::ranges::none_of(allDirections,
                                [&](Direction side) { return isCorridor(way.next(side)); });
}

void Floorplan::removeRoom(Square room)
{
    m_slots[room] = {};
    for (const Direction side : allDirections)
        m_slots[room.next(side)] = {};
}

void Floorplan::removeSpareRooms(const Grid<bool>& reached)
{
    for (const Square room : places()) {
        if (isRoom(room) && !reached[room])
            removeRoom(room);
    }
    while (true) {
        std::vector<Square> spare;
        for (const Square room : places()) {
            if (isCell(room) && at(room).kind == SquareKind::Floor && countWays(room) == 1)
                spare.push_back(room);
        }
        if (spare.size() <= 1)
            return;
        removeRoom(spare.front());
    }
}

// Whoever only walks through a room must not step on its switch or teleporter.
Square Floorplan::standIn(Square room) const
{
    const SquareKind kind = at(room).kind;
    if (countWays(room) > 1 && (kind == SquareKind::Switch || isTeleporter(kind))) {
        for (const Direction side : allDirections) {
            if (at(room.next(side)).kind == SquareKind::Wall)
                return middleOf(room).next(side);
        }
    }
    return middleOf(room);
}

Maze Floorplan::build() const
{
    Maze maze{.grid = {2 * m_slots.width() - 1, 2 * m_slots.height() - 1, SquareKind::Wall},
              .facing = angleOf(m_facing)};
    for (const Square place : places()) {
        const Slot slot = at(place);
        if (slot.kind == SquareKind::Wall)
            continue;
        Square square = middleOf(place);
        if (isCell(place)) {
            if (!isCorridor(place))
                clearRoom(maze, square);
            for (const Direction side : allDirections) {
                if (at(place.next(side)).kind != SquareKind::Wall)
                    maze.grid[square.next(side)] = SquareKind::Floor;
            }
            square = standIn(place);
        } else if (isWide(place)) {
            for (const Direction side : allDirections) {
                if (!isRoom(place.next(side)))
                    maze.grid[square.next(side)] = SquareKind::Floor;
            }
        }
        maze.grid[square] = slot.kind;
        if (slot.channel != Channel::First)
            maze.things[square] = {.kind = ThingKind::Channel, .channel = slot.channel};
    }
    return maze;
}

void Floorplan::addLandmarks(Maze& maze, Random& random) const
{
    using enum Prop;
    const bool isOutdoors = maze.look == Theme::Temple || maze.look == Theme::Garden;
    std::vector props =
        isOutdoors ? std::vector{Tower,   Tree,      King,  Fountain, Statue, Well,
                                 Brazier, Telescope, Plant, Lamp,     Crates}
                   : std::vector{Clock,   Piano,     Bookcase, Machine, Statue, Mirror, Fountain,
                                 Brazier, Telescope, Crates,   Table,   Plant,  Lamp,   Chair};
    shuffle(props, random);
    // The busiest rooms come first, because no landmark stands twice.
    for (const int ways : {4, 3, 2}) {
        for (const Square room : places()) {
            if (props.empty() || !isRoom(room) || isCorridor(room) || countWays(room) != ways)
                continue;
            maze.things[anyCornerOf(room, random)] = {.kind = ThingKind::Prop,
                                                      .prop = props.back()};
            props.pop_back();
        }
    }
}

void Floorplan::hideTreasure(Maze& maze, Random& random) const
{
    const Thing treasure{ThingKind::Treasure};
    const Grid<int> arrivals = firstArrivals(MazeGraph(maze), middleOf(m_start));
    std::vector<std::pair<Square, Direction>> closets;
    for (const Square room : places()) {
        // What lies beyond the exit is out of reach for whoever walks straight to it.
        if (!isRoom(room) || room == m_exit || arrivals[middleOf(room)] < 0)
            continue;
        if (at(room).kind == SquareKind::Floor && countWays(room) == 1)
            maze.things[middleOf(room)] = treasure;
        for (const Direction side : allDirections) {
            const Square beyond = cellBeyond(room, side);
            if (m_slots.contains(beyond) && !isRoom(beyond) &&
                standIn(room) != middleOf(room).next(side))
                closets.emplace_back(room, side);
        }
    }
    if (closets.empty())
        return;
    const auto [room, side] = closets[random.below(int(closets.size()))];
    const Square closet = middleOf(cellBeyond(room, side));
    const Square secret = isCorridor(room) ? middleOf(room).next(side) : middleOf(room.next(side));
    for (Square square = closet; square != secret; square = square.next(opposite(side)))
        maze.grid[square] = SquareKind::Floor;
    maze.things[secret] = {ThingKind::Secret};
    maze.things[closet] = treasure;
}

Maze Floorplan::furnish(Random& random) const
{
    Maze maze = build();
    // A look that is added later must not change these mazes.
    constexpr int looks = int(Theme::Garden) + 1;
    maze.look = Theme(random.below(looks));
    addLandmarks(maze, random);
    hideTreasure(maze, random);
    return withoutSpareWalls(maze);
}

} // namespace raymaze
