#include "core/maze/Stranding.h"
#include "core/validation/Checks.h"

namespace raymaze {

void checkTeleporters(const Maze& maze, Problems& problems)
{
    for (const SquareKind kind : allTeleporters) {
        if (std::vector<Square> ends = maze.find(kind); !ends.empty() && ends.size() != 2)
            problems.push_back({Problem::Kind::TeleporterWithoutTwin, std::move(ends)});
    }
}

void checkStranding(const Maze& maze, Problems& problems)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    if (starts.size() != 1 || !maze.hasMechanisms())
        return;
    const Stranding stranding(maze, starts.front());
    // To be stranded from the start is an error, which another check reports.
    if (const std::vector<Square> way = stranding.wayIn(maze); way.size() > 1)
        problems.push_back({.kind = Problem::Kind::CanGetStranded,
                            .squares = {way.back()},
                            .way = MazeGraph(maze).squaresTouched(way)});
}

} // namespace raymaze
