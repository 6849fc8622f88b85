#include "app/play/MazeGame.h"

#include "app/play/FirstPerson.h"
#include "core/run/Run.h"

namespace raymaze {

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
