#include "core/puzzle/Additions.h"

namespace raymaze {
namespace {

using Slot = Floorplan::Slot;

/// Puts pieces on a plan, and remembers whether any of them found no place.
class Placer {
public:
    Placer(Floorplan& plan, const std::vector<Square>& route, int grade, Random& random)
        : m_plan(plan), m_route(route), m_grade(grade), m_random(random)
    {}

    bool addAny()
    {
        switch (m_random.below(10)) {
        case 0: addDoorAndKey(); break;
        case 1: addSwitch(); break;
        case 2:
            addSwitch();
            block(Where::OnRoute, anyBarrier());
            break;
        case 3: addTeleporters(); break;
        case 4: addSecondSwitch(); break;
        case 5: // A way round, which the obstacle makes necessary.
            put(newWay(), {SquareKind::Floor});
            block(Where::OnRoute, anyObstacle());
            break;
        case 6:
            block(Where::NewWay, anyObstacle());
            block(Where::OnRoute, anyObstacle());
            break;
        case 7: block(Where::NewWay, anyObstacle()); break;
        default: block(Where::OnRoute, anyObstacle());
        }
        return m_fits && isPlain();
    }

private:
    enum class Where { OnRoute, NewWay };

    template <typename Places, typename IsWanted>
    std::optional<Square> pick(const Places& places, IsWanted isWanted)
    {
        std::vector<Square> wanted;
        for (const Square place : places) {
            if (isWanted(place))
                wanted.push_back(place);
        }
        if (wanted.empty())
            return std::nullopt;
        return wanted[m_random.below(int(wanted.size()))];
    }

    bool isBare(Square place) const { return m_plan.at(place).kind == SquareKind::Floor; }

    std::optional<Square> emptyRoom()
    {
        return pick(m_plan.places(),
                    [this](Square place) { return isCell(place) && isBare(place); });
    }

    std::optional<Square> wayOnRoute()
    {
        return pick(m_route, [this](Square place) { return !isCell(place) && isBare(place); });
    }

    std::optional<Square> newWay()
    {
        return pick(m_plan.places(), [this](Square place) {
            return m_plan.at(place).kind == SquareKind::Wall && m_plan.isBetweenRooms(place);
        });
    }

    /// Nothing may hide the exit from the start.
    void put(std::optional<Square> place, Slot slot)
    {
        const bool isOpaque = slot.kind == SquareKind::Wall ||
                              slot.kind == SquareKind::ShutBarrier || doorColour(slot.kind);
        m_fits = m_fits && place && !(isOpaque && m_plan.showsExit(*place));
        if (place)
            m_plan[*place] = slot;
    }

    /// Puts an obstacle into a way. A gate is turned to fit it.
    void block(Where where, Slot obstacle)
    {
        const std::optional<Square> way = where == Where::OnRoute ? wayOnRoute() : newWay();
        if (const std::optional<Direction> gate = specOf(obstacle.kind).gate;
            way && gate && !m_plan.isRoom(way->next(*gate)))
            obstacle.kind = gateTowards(turned(*gate, 1));

        put(way, obstacle);
    }

    int channelsInUse() const
    {
        return int(std::ranges::count_if(allChannels, [this](Channel channel) {
            return m_plan.count(SquareKind::Switch, channel) > 0;
        }));
    }

    int keysInUse() const
    {
        return int(std::ranges::count_if(
            allKeyColours, [this](KeyColour colour) { return m_plan.count(keyOf(colour)) > 0; }));
    }

    Slot barrierOf(Channel channel)
    {
        return {m_random.below(2) == 0 ? SquareKind::ShutBarrier : SquareKind::OpenBarrier,
                channel};
    }

    Slot anyBarrier() { return barrierOf(Channel(m_random.below(channelsInUse()))); }

    Slot anyObstacle()
    {
        const int choice = m_random.below(6);
        if (choice < 3 && channelsInUse() > 0)
            return anyBarrier();
        if (choice == 3 && keysInUse() > 0)
            return {doorOf(KeyColour(m_random.below(keysInUse())))};
        return {gateTowards(Direction(m_random.below(4)))};
    }

    void addDoorAndKey()
    {
        const int keys = keysInUse();
        m_fits = keys < (m_grade + 1) / 2;
        if (!m_fits)
            return;
        put(emptyRoom(), {keyOf(KeyColour(keys))});
        block(Where::OnRoute, {doorOf(KeyColour(keys))});
    }

    bool hasBarrierBeside(Square room, Channel channel) const
    {
        return std::ranges::any_of(allDirections, [&](Direction side) {
            const Slot way = m_plan.at(room.next(side));
            return isBarrier(way.kind) && way.channel == channel;
        });
    }

    /// A switch shares its room with one of its barriers, so that the player sees what it does.
    void addSwitchOf(Channel channel)
    {
        const std::optional<Square> room = emptyRoom();
        put(room, {SquareKind::Switch, channel});
        if (!room || hasBarrierBeside(*room, channel))
            return;
        const Square way = room->next(Direction(m_random.below(4)));
        m_fits = m_fits && m_plan.isBetweenRooms(way) &&
                 (isBare(way) || m_plan.at(way).kind == SquareKind::Wall);
        put(way, barrierOf(channel));
    }

    void addSwitch()
    {
        const int channels = channelsInUse();
        m_fits = channels < 1 + m_grade / 2;
        if (m_fits)
            addSwitchOf(Channel(channels));
    }

    void addSecondSwitch()
    {
        m_fits = channelsInUse() > 0;
        const Slot barrier = anyBarrier();
        addSwitchOf(barrier.channel);
        if (m_random.below(2) == 0)
            block(Where::OnRoute, barrier);
    }

    /// The pair takes over from a way, which is walled up or blocked.
    void addTeleporters()
    {
        const int pairs =
            m_plan.count(SquareKind::TeleporterX) / 2 + m_plan.count(SquareKind::TeleporterY) / 2;
        m_fits = pairs < 1 + m_grade / 4;
        put(emptyRoom(), {allTeleporters[pairs]});
        put(emptyRoom(), {allTeleporters[pairs]});
        block(Where::OnRoute, m_random.below(2) == 0 ? Slot() : anyObstacle());
    }

    /// Keeps out what meets the figures and is dull, such as one switch with a dozen barriers.
    bool isPlain() const
    {
        const auto isModest = [this](Channel channel) {
            return m_plan.count(SquareKind::Switch, channel) <= 2 &&
                   m_plan.count(SquareKind::ShutBarrier, channel) +
                           m_plan.count(SquareKind::OpenBarrier, channel) <=
                       3;
        };
        int gates = 0;
        for (const Square place : m_plan.places()) {
            const SquareKind kind = m_plan.at(place).kind;
            gates += specOf(kind).gate ? 1 : 0;
            // A switch or a teleporter needs a wall to stand by, and no room may be walled in.
            const bool needsWall = kind == SquareKind::Switch || isTeleporter(kind);
            if ((needsWall && m_plan.countWays(place) == 4) ||
                (m_plan.isRoom(place) && m_plan.countWays(place) == 0) ||
                (doorColour(kind) && m_plan.count(kind) > 2))
                return false;
        }
        return gates <= 2 + (m_grade + 1) / 2 && std::ranges::all_of(allChannels, isModest);
    }

    Floorplan& m_plan;
    const std::vector<Square>& m_route;
    int m_grade;
    Random& m_random;
    bool m_fits = true;
};

} // namespace

bool addPieces(Floorplan& plan, const std::vector<Square>& routePlaces, int grade, Random& random)
{
    return Placer(plan, routePlaces, grade, random).addAny();
}

} // namespace raymaze
