#pragma once

#include "app/devices/sound/Sound.h"

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace raymaze {

inline constexpr int samplesPerSecond = 48'000;

/// A sample or a gain for the left ear, and one for the right.
using StereoFrame = std::array<float, 2>;

/// Shares a gain between the ears. Some is left on the far side, for players who hear with one ear.
inline StereoFrame panned(float gain, float pan)
{
    return {gain * std::sqrt(0.5F - 0.42F * pan), gain * std::sqrt(0.5F + 0.42F * pan)};
}

/// A filter of one pole that takes the high frequencies away. The default lets all through.
class LowPass {
public:
    LowPass() = default;
    explicit LowPass(float cutoffHertz)
        : m_share(1 - std::exp(-2 * std::numbers::pi_v<float> * cutoffHertz / samplesPerSecond))
    {}

    float pass(float sample) { return m_level += (sample - m_level) * m_share; }

private:
    float m_share = 1;
    float m_level = 0;
};

/// Returns a sound's mono samples, which lie between -1 and 1.
std::vector<float> synthesise(Sound sound);

} // namespace raymaze
