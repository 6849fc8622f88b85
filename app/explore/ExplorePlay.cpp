#include "app/explore/ExplorePlay.h"

#include "core/run/Run.h"

namespace raymaze {

ExplorePlay::ExplorePlay(const RunStart& start)
    : MazeGame(*start.maze), m_state{World(start.maze, start.walking)}
{}

Cues ExplorePlay::advance(Command command)
{
    step(m_state, command);
    return {};
}

void ExplorePlay::jumpTo(const Simulation& moment)
{
    m_state = *moment.explore();
}

QString ExplorePlay::goal() const
{
    const auto doors = std::ranges::count_if(
        world().maze->grid.values(), [](SquareKind kind) { return doorColour(kind).has_value(); });
    if (doors == 0)
        return tr("Find the green portal, as quickly as you can.");
    return tr("Find the green portal. On the way, open %n door(s): a key has the colour and the "
              "shape of its door.",
              nullptr, int(doors));
}

} // namespace raymaze
