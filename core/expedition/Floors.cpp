#include "core/expedition/Floors.h"

#include "core/expedition/FloorLayout.h"
#include "core/expedition/Halls.h"

#include <QChar>

#include <algorithm>

namespace raymaze {
namespace {

struct FloorSpec {
    int hallsOnTheWay = 0;
    /// Four halls at least must stay open, so that they can form a loop.
    std::vector<Errand> errands;
    /// It lies where the player cannot miss it.
    std::optional<Weapon> weapon;
    bool hasTeleporter = false;
    /// A gate leads into its arena, so such a floor must have no generator outside.
    std::optional<Boss> boss;
};

FloorSpec specOfFloor(int floor)
{
    using enum Errand;
    const std::array<FloorSpec, floorsOfAnExpedition> floors{
        {{3, {Key, Supplies}},
         {3, {Generator, Supplies}, Weapon::Spread},
         {.hallsOnTheWay = 3, .errands = {Key, Supplies}, .boss = Boss::Overseer},
         {4, {Switch}, Weapon::Lance},
         {.hallsOnTheWay = 4, .errands = {Generator, Generator}, .hasTeleporter = true},
         {.hallsOnTheWay = 4, .errands = {Key}, .boss = Boss::Ram},
         {4, {Key, Switch}},
         {.hallsOnTheWay = 5, .errands = {Switch, Generator}, .hasTeleporter = true},
         {.hallsOnTheWay = 4, .errands = {Key, Switch}, .boss = Boss::Hive}}};
    return floors.at(floor);
}

struct Look {
    Theme theme;
    /// They are low or thin, because they stop no bolt and must hide no robot.
    std::array<Prop, 4> props;
};

constexpr std::array<Look, 3> looks{
    {{Theme::Station, {Prop::Crates, Prop::Lamp, Prop::Plant, Prop::Telescope}},
     {Theme::Glacier, {Prop::Brazier, Prop::Crates, Prop::Telescope, Prop::Lamp}},
     {Theme::Foundry, {Prop::Brazier, Prop::Table, Prop::Crates, Prop::Lamp}}}};

/// The squares from the middle of one hall to that of the next, and from an outer one to the edge.
constexpr int pitch = 17;
constexpr int margin = hallSide / 2 + 3;

/// Returns the encounters of a floor, in the order of its halls. It takes those that are left
/// unused longest among the ones that suit it, so that the fights grow and none soon comes again.
std::vector<Hall> dealEncounters(Seed seed, int floor)
{
    constexpr int floorsInUse = 4;
    Random random(RandomStream::Encounters, seed);
    std::vector<Hall> deck(encounters().begin(), encounters().end());
    shuffle(deck, random);
    std::ranges::stable_sort(deck, {}, &Hall::firstFloor);
    std::vector<Hall> dealt;
    for (int each = 0; each <= floor; ++each) {
        const FloorSpec spec = specOfFloor(each);
        dealt.clear();
        while (dealt.size() < spec.hallsOnTheWay + spec.errands.size() - (spec.boss ? 1 : 0)) {
            const auto next = std::ranges::find_if(deck, [each](const Hall& hall) {
                return hall.firstFloor <= std::max(each, 1) &&
                       hall.firstFloor + floorsInUse >= std::min(each, 7);
            });
            dealt.push_back(*next);
            std::rotate(next, next + 1, deck.end());
        }
        if (each > 0)
            shuffle(dealt, random);
    }
    return dealt;
}

/// Builds a floor's maze from its layout.
class FloorBuilder {
public:
    FloorBuilder(Seed seed, Difficulty difficulty, int floor)
        : m_difficulty(difficulty)
        , m_floor(floor)
        , m_spec(specOfFloor(floor))
        , m_look(looks.at(floor / 3))
        , m_random(RandomStream::Floors, Random(RandomStream::Floors, seed).next() + floor)
        , m_layout(FloorLayout::of(m_spec.hallsOnTheWay, m_spec.errands, m_random))
        , m_encounters(dealEncounters(seed, floor))
    {}

    Maze build()
    {
        makeGrid();

        stamp(0, lobby());
        auto encounter = m_encounters.begin();
        for (int room = 1; room < std::ssize(m_layout.rooms); ++room)
            stamp(room, isArena(room) ? arenaOf(*m_spec.boss) : *encounter++);
        for (int room = 1; room < std::ssize(m_layout.rooms); ++room)
            digEntrance(room);
        for (const auto& [earlier, later] : m_layout.loops)
            digLoop(earlier, later);
        furnishAlcoves();
        m_maze.facing = angleOf(sideTowards(0, 1));
        return std::move(m_maze);
    }

private:
    void makeGrid()
    {
        Square last;
        m_firstSlot = m_layout.rooms.front().slot;
        for (const FloorLayout::Room& room : m_layout.rooms) {
            m_firstSlot = {std::min(m_firstSlot.x, room.slot.x),
                           std::min(m_firstSlot.y, room.slot.y)};
            last = {std::max(last.x, room.slot.x), std::max(last.y, room.slot.y)};
        }
        m_maze = {.grid = {(last.x - m_firstSlot.x) * pitch + 2 * margin + 1,
                           (last.y - m_firstSlot.y) * pitch + 2 * margin + 1, SquareKind::Wall},
                  .mode = Mode::Robots,
                  .look = m_look.theme,
                  .scoring = Scoring::Fight};
    }

    bool isArena(int room) const { return room == m_layout.exitRoom && m_spec.boss; }

    Direction sideTowards(int room, int other) const
    {
        return directionBetween(m_layout.rooms[room].slot, m_layout.rooms[other].slot).value();
    }

    /// Returns the square that lies `ahead` of a room's middle towards one side, and then to the
    /// right.
    Square squareAt(int room, Direction side, int ahead, int right = 0) const
    {
        const Square slot = m_layout.rooms[room].slot;
        const Vec2 offset = vectorOf(side) * ahead + rightOf(vectorOf(side)) * right;
        return {(slot.x - m_firstSlot.x) * pitch + margin + int(offset.x),
                (slot.y - m_firstSlot.y) * pitch + margin + int(offset.y)};
    }

    /// Every difficulty makes the same draws, so that it has the same walls.
    bool happens(int percent) { return m_random.below(100) < percent; }
    int drawSign() { return happens(50) ? 1 : -1; }

    void stamp(int room, const Hall& hall)
    {
        const Direction inwards = opposite(sideTowards(room, m_layout.rooms[room].parent));
        const int mirror = drawSign();
        const int half = hall.side / 2;
        for (const Square place : SquareRange(hall.side, hall.side))
            put(hall.rows[place.y * hall.side + place.x],
                squareAt(room, inwards, half - place.y, (place.x - half) * mirror), room);
    }

    void put(char symbol, Square square, int room)
    {
        const auto kindOf = [](char32_t wanted) {
            return *std::ranges::find(allSquareKinds, char(wanted), symbolOf);
        };

        m_maze.grid[square] = SquareKind::Floor;
        switch (symbol) {
        case 'k': putPrize(square, room); break;
        case 'p':
            m_maze.things[square] = {.kind = ThingKind::Prop,
                                     .prop = m_look.props.at(room % m_look.props.size())};
            break;
        case 'B':
            m_maze.things[square] = {.kind = ThingKind::Boss, .boss = m_spec.boss.value()};
            break;
        case 'O': m_maze.things[square] = {ThingKind::Generator}; break;
        case '+':
            if (happens(std::array{30, 20, 18}.at(int(m_difficulty))) || isArena(room))
                m_maze.grid[square] = SquareKind::ShieldCell;
            break;
        case 'r':
        case 't':
        case 'h':
            if (happens(std::array{0, 5, 15}.at(int(m_difficulty)) + 11 * m_floor))
                m_maze.grid[square] = kindOf(QChar::toUpper(char32_t(symbol)));
            break;
        default: m_maze.grid[square] = kindOf(char32_t(symbol));
        }
    }

    void putPrize(Square square, int room)
    {
        const std::optional<Errand> errand = m_layout.rooms[room].errand;
        if (room == m_layout.exitRoom)
            m_maze.grid[square] = SquareKind::Exit;
        else if (errand == Errand::Key)
            m_maze.grid[square] = keyOf(keyColourOfFloor());
        else if (errand == Errand::Generator)
            m_maze.things[square] = {ThingKind::Generator};
        else if (errand == Errand::Supplies)
            m_maze.grid[square] = SquareKind::ShieldCell;
        else if (happens(50))
            m_maze.things[square] = {ThingKind::Treasure};
    }

    KeyColour keyColourOfFloor() const { return allKeyColours.at(m_floor / 3); }

    /// Digs a passage round two baffles, which keep one hall's fight out of the next. Returns the
    /// gaps
    /// beside them, the nearer first. They are never in line.
    std::array<Square, 2> digPassage(int from, int to)
    {
        constexpr int first = hallSide / 2 + 1;
        constexpr int last = pitch - first;
        const Direction side = sideTowards(from, to);
        const int nearLane = m_random.below(3) - 1;
        const int farLane = (nearLane + 2 + m_random.below(2)) % 3 - 1;
        for (int ahead = first; ahead <= last; ++ahead) {
            for (int right = -1; right <= 1; ++right) {
                const bool isBaffle = (ahead == first + 1 && right != nearLane) ||
                                      (ahead == last - 1 && right != farLane);
                if (!isBaffle)
                    m_maze.grid[squareAt(from, side, ahead, right)] = SquareKind::Floor;
            }
        }
        return {squareAt(from, side, first + 1, nearLane), squareAt(from, side, last - 1, farLane)};
    }

    void digEntrance(int room)
    {
        const int parent = m_layout.rooms[room].parent;
        const auto [nearGap, farGap] = digPassage(parent, room);
        if (const std::optional<Errand> errand = m_layout.rooms[room].openedBy)
            m_maze.grid[nearGap] =
                errand == Errand::Key ? doorOf(keyColourOfFloor()) : SquareKind::ShutBarrier;
        if (parent == 0 && m_spec.weapon)
            m_maze.things[nearGap] = {.kind = ThingKind::Weapon, .weapon = *m_spec.weapon};
        if (isArena(room))
            m_maze.grid[farGap] = gateTowards(sideTowards(parent, room));
    }

    /// Half of the loops are shortcuts that lead only back.
    void digLoop(int earlier, int later)
    {
        const Square gap = digPassage(later, earlier).front();
        if (happens(50))
            m_maze.grid[gap] = gateTowards(sideTowards(later, earlier));
    }

    /// Draws a side of a hall that has neither a doorway nor an alcove yet.
    std::optional<Direction> drawFreeSide(int room)
    {
        std::array sides = allDirections;
        shuffle(sides, m_random);
        for (const Direction side : sides) {
            const Square square = squareAt(room, side, hallSide / 2 + 1);
            if (m_maze.isWall(square) && m_maze.isWall(square.next(side)))
                return side;
        }
        return std::nullopt;
    }

    /// Puts a piece at the end of an alcove, where nobody steps on it by chance.
    void digAlcove(int room, Direction side, SquareKind piece)
    {
        const Square mouth = squareAt(room, side, hallSide / 2 + 1);
        m_maze.grid[mouth] = SquareKind::Floor;
        m_maze.grid[mouth.next(side)] = piece;
    }

    void digSecret(int room, Direction side)
    {
        constexpr int behindWall = hallSide / 2 + 2;
        m_maze.things[squareAt(room, side, behindWall - 1, m_random.below(3) - 1)] = {
            ThingKind::Secret};
        m_maze.grid[squareAt(room, side, behindWall, -1)] = SquareKind::ShieldCell;
        m_maze.grid[squareAt(room, side, behindWall, 0)] = SquareKind::Floor;
        m_maze.grid[squareAt(room, side, behindWall, 1)] = SquareKind::Floor;
        m_maze.things[squareAt(room, side, behindWall, 1)] = {ThingKind::Treasure};
    }

    void furnishAlcoves()
    {
        const int lastRoom = int(m_layout.rooms.size()) - 1;
        for (int room = 1; room <= lastRoom; ++room) {
            if (m_layout.rooms[room].errand == Errand::Switch)
                digAlcove(room, drawFreeSide(room).value(), SquareKind::Switch);
        }
        if (m_spec.hasTeleporter) {
            const std::optional<Direction> here = drawFreeSide(lastRoom);
            const std::optional<Direction> there = drawFreeSide(m_layout.exitRoom - 1);
            if (here && there) {
                digAlcove(lastRoom, *here, SquareKind::TeleporterX);
                digAlcove(m_layout.exitRoom - 1, *there, SquareKind::TeleporterX);
            }
        }
        const int firstTried = m_random.below(lastRoom);
        for (int tried = 0; tried < lastRoom; ++tried) {
            const int room = 1 + (firstTried + tried) % lastRoom;
            if (const auto side = room != m_layout.exitRoom ? drawFreeSide(room) : std::nullopt) {
                digSecret(room, *side);
                return;
            }
        }
    }

    Difficulty m_difficulty;
    int m_floor;
    FloorSpec m_spec;
    Look m_look;
    Random m_random;
    FloorLayout m_layout;
    std::vector<Hall> m_encounters;
    Square m_firstSlot;
    Maze m_maze;
};

} // namespace

Maze expeditionFloor(Seed seed, Difficulty difficulty, int floor)
{
    return FloorBuilder(seed, difficulty, floor).build();
}

} // namespace raymaze
