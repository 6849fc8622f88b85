#pragma once

#include "app/sound/Sound.h"
#include "core/wording/LiveText.h"

#include <optional>
#include <vector>

namespace raymaze {

/// Something that happened in a game, as the player hears and reads of it.
struct Cue {
    std::optional<Sound> sound;
    /// Where it is heard from. With none, it is the player's own.
    std::optional<Vec2> place;
    LiveText message; ///< may be null
};
using Cues = std::vector<Cue>;

} // namespace raymaze
