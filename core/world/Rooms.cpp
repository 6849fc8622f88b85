#include "core/world/Rooms.h"

#include "core/world/Collision.h"

namespace raymaze {
namespace {

// At this distance from the middle of a doorway, the player is just clear of its door.
constexpr double doorClearance = Player::radius + doorThickness / 2 + 0.005;

std::shared_ptr<const Maze> floorPlanOf(const Board& board)
{
    const int side = board.size * Rooms::pitch + 1;
    Maze maze{.grid = Grid<SquareKind>(side, side, SquareKind::Wall)};
    for (const Square square : maze.grid.squares()) {
        if (square.x % Rooms::pitch != 0 && square.y % Rooms::pitch != 0)
            maze.grid[square] = SquareKind::Floor;
    }
    for (const Square tile : board.tiles()) {
        for (const Direction way : allDirections) {
            if (board.contains(tile.next(way)))
                maze.grid[Rooms::middleOf(tile).next(way).next(way)] = SquareKind::RedDoor;
        }
    }
    maze.grid[Rooms::middleOf(board.start)] = SquareKind::Start;
    return std::make_shared<Maze>(std::move(maze));
}

} // namespace

Rooms::Rooms(const Puzzle& puzzle, const Progress& progress, Direction facing)
    : m_puzzle(puzzle), m_world(floorPlanOf(puzzle.board), WalkTuning::current())
{
    enter(progress, facing);
}

void Rooms::setTile(Square tile, Counters counters)
{
    m_tile = tile;
    m_counters = counters;
    m_exits = m_puzzle.exitsFrom(tile, counters);
    m_world.doorOpenedAtTick.clear();
    for (const Direction side : allDirections) {
        if (isOpen(side))
            m_world.doorOpenedAtTick[doorway(side)] = m_world.ticks;
    }
}

void Rooms::enter(const Progress& progress, Direction facing)
{
    setTile(progress.position, countersOf(m_puzzle, progress));
    m_world.player = {.position = middleOf(m_tile).centre(), .heading = angleOf(facing)};
}

std::optional<Direction> Rooms::advance(Command command)
{
    walk(m_world, command);
    const Player& player = m_world.player;
    const auto side = std::ranges::find(allDirections, player.square(),
                                        [this](Direction way) { return doorway(way); });
    if (side == allDirections.end()) {
        m_hasUsedDoorway = false;
        return std::nullopt;
    }
    const double beyond =
        dot(player.position - doorway(*side).centre(), angleOf(*side).direction());
    if (isOpen(*side)) {
        if (beyond < doorClearance)
            return std::nullopt;
        const Square next = m_tile.next(*side);
        setTile(next, *m_puzzle.moveRules().countersAfter(m_tile, next, m_counters));
    } else if (m_hasUsedDoorway || beyond < -doorClearance) {
        return std::nullopt;
    }
    m_hasUsedDoorway = true;
    return *side;
}

} // namespace raymaze
