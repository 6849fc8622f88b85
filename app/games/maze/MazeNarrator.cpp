#include "app/games/maze/MazeNarrator.h"

#include "app/devices/input/Controls.h"
#include "app/games/common/ControlHints.h"
#include "app/games/maze/GameHud.h"
#include "app/games/maze/MapGuide.h"
#include "app/games/maze/MazeGame.h"
#include "app/profile/settings/Settings.h"
#include "core/wording/SquareWords.h"
#include "core/wording/ThingWords.h"
#include "core/wording/WayWords.h"
#include "core/world/Sight.h"
#include "render/widgets/Speech.h"

namespace raymaze {

MazeNarrator::MazeNarrator(const MazeGame& game, MapGuide& map, const Controls& controls,
                           QWidget& view)
    : m_game(game), m_map(map), m_controls(controls), m_view(view)
{}

Square MazeNarrator::here() const
{
    return m_stance ? m_stance->square : m_game.world().player.square();
}

Direction MazeNarrator::facing() const
{
    return m_stance ? m_stance->facing : nearestDirection(m_game.world().player.heading);
}

QString MazeNarrator::sideName(Direction direction) const
{
    return WayWords::side(direction, facing());
}

/// Names what a square holds, for one who walks onto it in a direction.
QString MazeNarrator::nameAlong(Square square, Direction direction) const
{
    const SquareContents contents = m_game.mazeNow().contentsOf(square);
    const std::optional<Direction> arrows = specOf(contents.kind).gate;
    if (!arrows)
        return ThingWords::name(contents);
    return arrows == direction
               ? tr("Passable gate")
               : tr("Impassable gate (%1)", "with the side that its arrows point to")
                     .arg(sideName(*arrows));
}

/// Describes one corridor, as in "Left 4, new, red triangle key at 2."
QString MazeNarrator::corridor(Direction direction) const
{
    const World& world = m_game.world();
    const Maze& maze = m_game.mazeNow();
    const Square first = here().next(direction);
    if (maze.has(ThingKind::Secret, first))
        return tr("%1 wall, with a draught.").arg(sideName(direction));
    if (maze.isWall(first) && maze.things.contains(first))
        return tr("%1 wall, %2.")
            .arg(sideName(direction), ThingWords::name(maze.contentsOf(first)));
    if (maze.isWall(first))
        return tr("%1 wall.").arg(sideName(direction));

    QStringList sights;
    int length = 0;
    for (Square square = first; length < SeenSquares::range; square = square.next(direction)) {
        const SquareContents contents = maze.contentsOf(square);
        if (maze.isWall(square)) {
            if (contents.thing && specOf(contents.thing->kind).hasText)
                sights << tr("%1 at the end").arg(ThingWords::name(contents));
            break;
        }
        ++length;
        if (contents.kind != SquareKind::Floor || contents.thing)
            sights << tr("%1 at %2").arg(nameAlong(square, direction)).arg(length);
        if (world.blocksSight(square))
            break;
    }
    if (!world.trail.walked[first])
        sights.prepend(tr("new"));
    sights.prepend(WayWords::straight({direction, length}, facing()));
    return sights.join(", ") + u'.';
}

QString MazeNarrator::surroundings() const
{
    // The open ways come first, because the next key press cuts the rest off.
    QStringList open;
    QStringList walls;
    for (const int quarters : {0, -1, 1}) {
        const Direction side = turned(facing(), quarters);
        if (const SquareContents next = m_game.mazeNow().contentsOf(here().next(side));
            next.kind == SquareKind::Wall && !next.thing)
            walls << corridor(side);
        else
            open << corridor(side);
    }
    return open.isEmpty() ? tr("Wall ahead, left and right.") : (open + walls).join(u' ');
}

/// Says where ways branch off the corridor ahead.
QString MazeNarrator::sideOpenings() const
{
    const World& world = m_game.world();
    QStringList openings;
    Square before = here();
    for (int distance = 1; distance <= SeenSquares::range; ++distance) {
        const Square square = before.next(facing());
        if (world.blocksSight(square))
            break;
        for (const Direction side : {turned(facing(), -1), turned(facing(), 1)}) {
            if (!world.isWall(square.next(side)) && world.isWall(before.next(side)))
                openings << tr("%1 at %2").arg(sideName(side)).arg(distance);
        }
        before = square;
    }
    return openings.isEmpty() ? QString() : tr("Openings: %1.").arg(openings.join(", "));
}

/// Lists what is in sight all round, as the view from above shows it, the nearest first.
QString MazeNarrator::view() const
{
    constexpr std::size_t mostToRemember = 8;
    const World& world = m_game.world();
    const Vec2 eye = world.player.position;
    const auto distanceTo = [eye](const MazeGame::Sight& sight) {
        return length(sight.place - eye);
    };
    std::vector<MazeGame::Sight> sights = m_game.enemies();
    constexpr int range = int(SeenSquares::range);
    for (const Square offset : SquareRange(2 * range + 1, 2 * range + 1)) {
        const Square square{here().x + offset.x - range, here().y + offset.y - range};
        if (square == here() || world.isWall(square))
            continue;
        const SquareContents contents = m_game.mazeNow().contentsOf(square);
        if ((contents.kind != SquareKind::Floor || contents.thing) &&
            length(square.centre() - eye) <= range && isInSight(world, eye, square.centre()))
            sights.push_back({ThingWords::name(contents), square.centre()});
    }
    std::ranges::stable_sort(sights, {}, distanceTo);
    QStringList parts;
    sights.resize(std::min(sights.size(), mostToRemember));
    for (const auto& [name, place] : sights)
        parts << WayWords::sight(name, place, world.player);
    return parts.isEmpty() ? tr("Nothing in view.") : parts.join(u' ');
}

QString MazeNarrator::enemies() const
{
    QStringList parts;
    for (const auto& [name, place] : m_game.enemies())
        parts << WayWords::sight(name, place, m_game.world().player);
    return parts.join(u' ');
}

QString MazeNarrator::position() const
{
    QStringList parts{enemies(), m_game.gauges()};
    parts
        << tr("%1, column %2, row %3.").arg(WayWords::compass(facing())).arg(here().x).arg(here().y)
        << surroundings() << corridor(opposite(facing())) << sideOpenings();
    parts.removeAll(QString());
    for (const KeyColour colour : allKeyColours) {
        if (m_game.world().keys.has(colour))
            parts << tr("You have the %1 key.").arg(SquareWords::keyName(colour));
    }
    if (const World& world = m_game.world(); world.maze->has(SquareKind::Switch))
        parts << ChannelsHud::statesOf(world.maze->channels(), world.barriers);
    if (const std::optional<Square> faced = m_game.world().faced)
        parts << ThingWords::reading(*m_game.world().maze, *faced);
    return parts.join(u' ');
}

void MazeNarrator::greet()
{
    m_stance.reset();
    m_stanceSpoken = {here(), facing()};
    announce(m_view, enemies());
    announce(m_view, WayWords::compass(facing()));
    announce(m_view, surroundings());
    if (m_game.world().ticks > 0)
        return;
    announce(m_view, SpokenKeys::hintAtList(m_controls));
    if (!m_controls.settings().isOn(Setting::StepMovement))
        announce(
            m_view,
            tr("To hear this after every step, switch on Move by steps in the Comfort settings."));
}

void MazeNarrator::follow(const std::optional<Stance>& stance)
{
    m_stance = stance;
    if (m_map.noticeArrival())
        announce(m_view, tr("You are there."));
    const bool hasStepped = here() != m_stanceSpoken.square;
    const bool hasTurned = facing() != m_stanceSpoken.facing;
    m_stanceSpoken = {here(), facing()};
    if (stance && hasTurned)
        announce(m_view, WayWords::compass(facing()) + ". " + surroundings());
    else if (stance && hasStepped)
        announce(m_view, surroundings());
}

void MazeNarrator::remind(const QString& message)
{
    constexpr int ticksBetween = 10 * ticksPerSecond;
    const int now = m_game.world().ticks;
    const auto last = m_remindedAtTick.find(message);
    if (last != m_remindedAtTick.end() && now - last->second < ticksBetween)
        return;
    m_remindedAtTick[message] = now;
    announce(m_view, message);
}

void MazeNarrator::reportWall()
{
    announce(m_view, tr("Wall."));
}

void MazeNarrator::reportSidestep()
{
    announce(m_view, tr("Sidestep."));
}

void MazeNarrator::reportMap(bool isShown)
{
    announce(m_view, isShown ? tr("Map shown.") + u' ' + m_map.way(facing()) : tr("Map hidden."));
}

void MazeNarrator::reportHint(const std::vector<Square>& hint)
{
    if (const std::vector<Straight> straights = straightsOf(hint); !straights.empty())
        announce(m_view, tr("Hint: %1.").arg(WayWords::way(straights, facing())));
}

void MazeNarrator::perform(Action action)
{
    switch (action) {
    case Action::ReadKeys: announce(m_view, SpokenKeys::list(m_controls, KeySet::Maze)); break;
    case Action::ReadPosition: announce(m_view, position()); break;
    case Action::ReadGoal: announce(m_view, m_game.goal()); break;
    case Action::ReadView: announce(m_view, view()); break;
    case Action::ReadWay: announce(m_view, m_map.way(facing())); break;
    default: break;
    }
}

} // namespace raymaze
