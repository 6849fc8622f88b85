#pragma once

#include "app/devices/sound/Sound.h"

#include <QObject>

#include <array>
#include <mutex>
#include <span>
#include <vector>

namespace raymaze {

class Settings;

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

    /// Fills a buffer with interleaved left and right samples.
    void mix(std::span<std::int16_t> stream);
    /// Drops what has not been played yet.
    void silence();

signals:
    /// Sent whenever there is something to hear.
    void sounding();

private:
    using Gains = std::array<float, 2>;
    struct Voice {
        std::span<const float> rest;
        Gains gains;
    };

    std::span<const float> samplesOf(Sound sound);
    Gains gainsOf(Bearing bearing) const;
    Gains nextFrame();

    const Settings& m_settings;
    std::array<std::vector<float>, soundCount> m_samples; ///< each made when first needed
    std::array<std::once_flag, soundCount> m_synthesised;

    std::mutex m_mutex;
    std::vector<Voice> m_voices;
    std::span<const float> m_hum;
    std::size_t m_humPlace = 0;
    Gains m_humGains{};
    Gains m_humTarget{};
};

} // namespace raymaze
