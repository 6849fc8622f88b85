#include "app/play/MazeGame.h"

#include "app/explore/ExplorePlay.h"
#include "app/play/FirstPerson.h"
#include "app/robots/RobotsPlay.h"
#include "core/run/Run.h"

namespace raymaze {

std::unique_ptr<MazeGame> MazeGame::create(const RunStart& start)
{
    if (start.maze->mode == Mode::Robots)
        return std::make_unique<RobotsPlay>(start);
    return std::make_unique<ExplorePlay>(start);
}

Cues MazeGame::tick(Command command)
{
    const Player before = world().player;
    Cues cues = advance(command);
    if (hasTakenStep(before, world().player))
        cues.push_back({Sound::Step});
    if (world().outcome != Outcome::Unfinished)
        cues.push_back({world().outcome == Outcome::Won ? Sound::Won : Sound::Lost});
    return cues;
}

} // namespace raymaze
