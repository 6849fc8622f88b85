#include "app/games/maze/MapGuide.h"

#include "app/games/maze/MazeGame.h"
#include "core/wording/ThingWords.h"
#include "core/wording/WayWords.h"

namespace raymaze {

MapGuide::MapGuide(const MazeGame& game, MapMarkers& markers, std::function<void()> saveMarkers)
    : m_game(game), m_markers(markers), m_saveMarkers(std::move(saveMarkers))
{}

QString MapGuide::toggleMarker(Square square)
{
    if (const auto removed = m_markers.extract(square)) {
        m_saveMarkers();
        return tr("Marker %1 removed.").arg(removed.mapped());
    }
    int number = 1;
    while (std::ranges::count(m_markers, number, &MapMarkers::value_type::second) > 0)
        ++number;
    m_markers[square] = number;
    m_saveMarkers();
    return tr("Marker %1 set.").arg(number);
}

QString MapGuide::nameOf(Square square, const MapWays& ways) const
{
    QStringList names;
    if (m_markers.contains(square))
        names << tr("Marker %1").arg(m_markers.at(square));
    if (const SquareContents contents = m_game.mazeNow().contentsOf(square);
        contents.kind != SquareKind::Floor || contents.thing)
        names << ThingWords::name(contents);
    if (ways.isUntaken(square))
        names << tr("Not yet taken");
    return names.join(", ");
}

QString MapGuide::describe(Square square) const
{
    const World& world = m_game.world();
    const Square here = world.playersState().square;
    QStringList parts{nameOf(square, MapWays(world)),
                      square == here ? tr("You") : WayWords::offset(here, square)};
    parts.removeAll(QString());
    QStringList sides;
    for (const Direction side : allDirections) {
        if (isOnMap(world, square.next(side)))
            sides << WayWords::compass(side);
    }
    return tr("%1. Open: %2.").arg(parts.join(". "), sides.join(", "));
}

std::optional<Square> MapGuide::chooseNextPlace()
{
    const World& world = m_game.world();
    const MapWays ways(world);
    std::vector<Square> places = ways.reached();
    // What cannot be reached now, such as a locked door, comes last.
    for (const Square square : world.maze->grid.squares()) {
        if (isOnMap(world, square) && !ways.reaches(square))
            places.push_back(square);
    }
    std::erase_if(places, [&](Square square) {
        return square == world.playersState().square || nameOf(square, ways).isEmpty();
    });
    if (places.empty())
        return std::nullopt;
    const auto last = std::ranges::find(places, m_destination);
    m_destination = last == places.end() || last + 1 == places.end() ? places.front() : last[1];
    return m_destination;
}

QString MapGuide::way(Direction facing) const
{
    const MapWays ways(m_game.world());
    const auto untaken = std::ranges::find_if(
        ways.reached(), [&ways](Square square) { return ways.isUntaken(square); });
    if (!m_destination && untaken == ways.reached().end())
        return tr("The map shows no untaken way that you can reach.");
    const Square place = m_destination ? *m_destination : *untaken;
    const QString name = nameOf(place, ways);
    const QString directions =
        ways.reaches(place) ? WayWords::way(ways.to(place), facing) : tr("no way there now");
    return name.isEmpty() ? directions + u'.' : tr("%1: %2.").arg(name, directions);
}

bool MapGuide::noticeArrival()
{
    const World& world = m_game.world();
    const bool hasArrived =
        m_destination == world.player.square() ||
        std::ranges::any_of(world.events, [this](const WorldEvent& event) {
            return event.kind == WorldEvent::Kind::Teleported && event.square == m_destination;
        });
    if (hasArrived)
        m_destination.reset();
    return hasArrived;
}

} // namespace raymaze
