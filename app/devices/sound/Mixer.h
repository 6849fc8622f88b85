#pragma once

#include "app/devices/sound/Performer.h"
#include "app/devices/sound/Sound.h"

#include <QObject>

#include <array>
#include <chrono>
#include <mutex>
#include <span>
#include <vector>

namespace raymaze {

class Settings;

/// The tone that guides a player's aim.
struct AimTone {
    /// How far the nearest robot is off the aim, to the right.
    double degrees = 0;
    bool isOnTarget = false;
};

/// Mixes every sound into one stereo stream. The audio thread may call mix() at any time.
class Mixer : public QObject {
    Q_OBJECT

public:
    explicit Mixer(const Settings& settings);

    /// Synthesises every sound ahead of its first use. Any thread may call it.
    void prepareSounds();

    void play(Sound sound, Bearing bearing = {});
    /// Sets the loudness and direction of the portal's hum, which loops until it is stopped.
    void setHum(Bearing bearing);
    void stopHum() { setHum({.loudness = 0}); }
    void setAimTone(std::optional<AimTone> tone);
    /// Fades over to other music and ambience.
    void setSoundtrack(Soundtrack soundtrack);
    bool playsSoundtrack() const;
    /// Lowers all but the cues for a while, as a warning does.
    void duck(std::chrono::milliseconds duration);

    /// Fills a buffer with interleaved left and right samples.
    void mix(std::span<std::int16_t> stream);
    /// Drops what has not been played yet.
    void silence();

signals:
    /// Sent whenever there is a sound to hear.
    void sounding();
    void soundtrackBegun();

private:
    struct Voice {
        std::span<const float> rest;
        StereoFrame gains;
        LowPass filter;
        bool isCue = false;
    };

    /// The gains of a lasting sound. They glide to what is wanted, because a jump would click.
    struct Glide {
        StereoFrame now{};
        StereoFrame wanted{};

        StereoFrame next(float fullSwingSeconds);
    };

    /// The music or the ambience. It fades one arrangement out before it begins the next.
    struct Layer {
        const Arrangement* wanted = nullptr;
        float volume = 0;

        const Arrangement* playing = nullptr;
        std::optional<Performer> performer;
        Glide gains;

        StereoFrame next();
    };

    std::span<const float> samplesOf(Sound sound);
    StereoFrame gainsOf(Bearing bearing, bool isCue) const;
    void followSettings();
    float nextOfAimTone();
    StereoFrame nextFrame();

    const Settings& m_settings;
    std::array<std::vector<float>, soundCount> m_samples; ///< each made when first needed
    std::array<std::once_flag, soundCount> m_synthesised;
    Soundtrack m_soundtrack;

    std::mutex m_mutex;
    std::vector<Voice> m_voices;
    std::span<const float> m_hum;
    Glide m_humGains;
    AimTone m_aimTone;
    Glide m_aimGains;
    double m_aimPhase = 0;
    Layer m_music;
    Layer m_ambience;
    Glide m_ducking{{1, 1}, {1, 1}};
    std::size_t m_duckedUntilFrame = 0;
    std::size_t m_frame = 0;
    bool m_isMono = false;
};

} // namespace raymaze
