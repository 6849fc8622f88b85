#include "app/games/maze/MazeNarrator.h"

#include "app/devices/input/Controls.h"
#include "app/games/common/ControlHints.h"
#include "app/games/maze/GameHud.h"
#include "app/games/maze/MazeGame.h"
#include "app/profile/settings/Settings.h"
#include "core/wording/SquareWords.h"
#include "core/wording/ThingWords.h"
#include "core/world/Sight.h"
#include "render/widgets/Speech.h"

namespace raymaze {

MazeNarrator::MazeNarrator(const MazeGame& game, const Controls& controls, QWidget& view)
    : m_game(game), m_controls(controls), m_view(view)
{}

Square MazeNarrator::here() const
{
    return m_steppedTo.value_or(m_game.world().player.square());
}

Direction MazeNarrator::facing() const
{
    return nearestDirection(m_game.world().player.heading);
}

QString MazeNarrator::compassName(Direction direction)
{
    return QStringList{tr("East"), tr("South"), tr("West"), tr("North")}.at(int(direction));
}

QString MazeNarrator::sideName(Direction direction) const
{
    return QStringList{tr("Ahead"), tr("Right"), tr("Behind"), tr("Left")}.at(
        int(turned(direction, -int(facing()))));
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
            sights << tr("%1 at %2").arg(ThingWords::name(contents)).arg(length);
        if (world.blocksSight(square))
            break;
    }
    if (!world.trail.walked[first])
        sights.prepend(tr("new"));
    sights.prepend(tr("%1 %2", "a side, and how many squares are open on it")
                       .arg(sideName(direction))
                       .arg(length));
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

QString MazeNarrator::position() const
{
    QStringList parts{
        tr("%1, column %2, row %3.").arg(compassName(facing())).arg(here().x).arg(here().y),
        surroundings(), corridor(opposite(facing()))};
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
    m_steppedTo.reset();
    m_facingSpoken = facing();
    announce(m_view, compassName(facing()));
    announce(m_view, surroundings());
    if (m_game.world().ticks > 0)
        return;
    announce(m_view, SpokenKeys::hintAtList(m_controls));
    if (!m_controls.settings().isOn(Setting::StepMovement))
        announce(
            m_view,
            tr("To hear this after every step, switch on Move by steps in the Comfort settings."));
}

void MazeNarrator::follow(std::optional<Square> steppedTo)
{
    const bool hasStepped = steppedTo != here();
    const bool hasTurned = facing() != m_facingSpoken;
    m_steppedTo = steppedTo;
    m_facingSpoken = facing();
    if (!steppedTo || (!hasStepped && !hasTurned))
        return;
    announce(m_view, hasTurned ? compassName(facing()) + ". " + surroundings() : surroundings());
}

void MazeNarrator::reportWall()
{
    announce(m_view, tr("Wall."));
}

void MazeNarrator::reportHint(const std::vector<Square>& hint)
{
    // The first straight is told by its side, and the others by the turn into them.
    QStringList parts;
    Direction heading = facing();
    for (const auto& [way, steps] : straightsOf(hint)) {
        parts << tr("%1 %2", "a side, and how many squares are open on it")
                     .arg(sideName(turned(way, int(facing()) - int(heading))))
                     .arg(steps);
        heading = way;
    }
    if (!parts.isEmpty())
        announce(m_view, tr("Hint: %1.").arg(parts.join(", ")));
}

void MazeNarrator::perform(Action action)
{
    switch (action) {
    case Action::ReadKeys: announce(m_view, SpokenKeys::list(m_controls, KeySet::Maze)); break;
    case Action::ReadPosition: announce(m_view, position()); break;
    case Action::ReadGoal: announce(m_view, m_game.goal()); break;
    default: break;
    }
}

} // namespace raymaze
