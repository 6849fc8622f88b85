#pragma once

#include "app/devices/sound/Sound.h"
#include "app/profile/settings/Actions.h"
#include "core/wording/Translations.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace raymaze {

class MazeGame;
class Mixer;
class Settings;
struct AimTone;

/// Something that happened in a game, as the player hears and reads of it.
struct Cue {
    std::optional<Sound> sound;
    /// Where the sound comes from. Without a place, it comes from the player.
    std::optional<Vec2> place;
    LiveText message; ///< may be null
    /// Words for a screen reader alone, because the HUD shows them in its own way. May be null.
    LiveText spoken;
    /// An action that the message invites, whose key is named after it.
    std::optional<Action> action;
    /// Its spoken words cut off whatever is being said.
    bool isUrgent = false;
    /// Every shot may bring its message again, which would drown the warnings if it were spoken.
    bool recurs = false;
};
using Cues = std::vector<Cue>;

/// Plays the sounds of one attempt at a maze from their directions, and keeps their captions.
class Listener {
public:
    /// The game must outlive it.
    Listener(Mixer& mixer, const MazeGame& game, const Settings& settings);
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

    void hear(const Cue& cue);
    /// Updates the hum of the nearest exit and the aiming tone, which sound only while the game
    /// runs.
    /// Call it in each frame.
    void listen(bool isRunning);
    /// Returns the captions that should show now, oldest first.
    QStringList captions() const;

private:
    struct Caption {
        Sound sound;
        Bearing::Side side;
        int endTick;
    };

    Bearing bearingOf(Sound sound, Vec2 place) const;

    std::optional<AimTone> aimTone() const;

    Mixer& m_mixer;
    const MazeGame& m_game;
    const Settings& m_settings;
    std::vector<Vec2> m_portals;
    Bearing m_hum{.loudness = 0};
    std::vector<Caption> m_captions;
};

} // namespace raymaze
