#include "app/play/MazeSetup.h"

#include "core/course/Par.h"
#include "core/pack/ContentKey.h"

namespace raymaze {

namespace {

/// Null for a run of another maze. The maze may have another name or look by now.
std::shared_ptr<const Replay> replayIn(const std::shared_ptr<const Maze>& maze, Run run,
                                       const ProgressCallback& reportProgress)
{
    if (contentKey(*run.start.maze) != contentKey(*maze))
        return nullptr;
    run.start.maze = maze;
    return std::make_shared<const Replay>(std::move(run), reportProgress);
}

} // namespace

MazeSetup MazeSetup::of(const Course& course, std::shared_ptr<const SavedGame> saved,
                        const Run* rival, const ProgressCallback& reportProgress)
{
    MazeSetup setup{course, mazeOf(course)};
    const Maze& maze = *setup.maze;
    if (hasPar(course))
        setup.parBasis = Par::basisOf(maze);
    if (maze.hasMechanisms())
        setup.stranding = std::make_shared<Stranding>(maze, maze.find(SquareKind::Start).front());
    if (rival)
        setup.rival = replayIn(setup.maze, *rival, reportProgress);

    if (saved && saved->maze()) {
        const auto progress = replayIn(setup.maze, saved->maze()->run, reportProgress);
        if (progress && progress->end().world().outcome == Outcome::Unfinished) {
            setup.saved = std::move(saved);
            setup.progress = progress;
        }
    }
    return setup;
}

} // namespace raymaze
