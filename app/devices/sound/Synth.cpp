#include "app/devices/sound/Synth.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace raymaze {
namespace {

constexpr double fullCircle = 2 * std::numbers::pi;

/// One part of a sound: a tone whose pitch glides, or noise whose low-pass cut-off glides.
struct SoundLayer {
    enum class Timbre { Pure, Bell, Buzz, Noise };

    Timbre timbre;
    double fromHertz;
    double toHertz;
    double seconds;
    double gain;
    double delay = 0;
    double attack = 0.02; ///< the share of its time that it takes to reach its peak
};

std::vector<SoundLayer> arpeggio(std::initializer_list<double> pitches, double gap, double gain)
{
    std::vector<SoundLayer> layers;
    for (const double hertz : pitches)
        layers.push_back({SoundLayer::Timbre::Bell, hertz, hertz, 6 * gap, gain,
                          gap * double(layers.size()), 0.008});
    return layers;
}

std::vector<SoundLayer> recipeOf(Sound sound)
{
    using enum SoundLayer::Timbre;
    switch (sound) {
    case Sound::Count: break;
    case Sound::Step: return {{Noise, 900, 250, 0.09, 0.16, 0, 0.06}, {Pure, 95, 60, 0.08, 0.1}};
    case Sound::Key: return arpeggio({880, 1109, 1319}, 0.07, 0.2);
    case Sound::Door: return {{Noise, 250, 700, 0.45, 0.5, 0, 0.4}, {Pure, 80, 50, 0.22, 0.4, 0.3}};
    case Sound::Locked:
        return {{Bell, 210, 190, 0.08, 0.3},
                {Bell, 170, 150, 0.12, 0.3, 0.1},
                {Noise, 3000, 1500, 0.04, 0.15},
                {Noise, 3000, 1500, 0.04, 0.15, 0.1}};
    case Sound::Won: return arpeggio({523, 659, 784, 1047}, 0.11, 0.2);
    case Sound::Lost: return {{Buzz, 260, 55, 0.9, 0.25}, {Noise, 1500, 100, 0.7, 0.3}};
    case Sound::RobotWarns:
        return {{Buzz, 330, 990, 0.5, 0.26, 0, 0.8}, {Pure, 336, 1010, 0.5, 0.16, 0, 0.8}};
    case Sound::RobotFires: return {{Buzz, 520, 110, 0.26, 0.4}, {Noise, 2500, 400, 0.15, 0.25}};
    case Sound::RobotHit: return {{Bell, 1400, 1250, 0.14, 0.25}, {Noise, 6000, 2000, 0.05, 0.2}};
    case Sound::RobotDestroyed: return {{Noise, 3500, 90, 0.8, 0.7}, {Pure, 120, 38, 0.5, 0.45}};
    case Sound::Shot:
        return {{Pure, 1500, 220, 0.13, 0.15},
                {Buzz, 700, 90, 0.16, 0.14},
                {Pure, 160, 50, 0.16, 0.42, 0, 0.01},
                {Noise, 6000, 700, 0.08, 0.25, 0, 0.01}};
    case Sound::PlayerHit: return {{Pure, 150, 48, 0.28, 0.5}, {Noise, 2200, 250, 0.2, 0.4}};
    case Sound::Cell: return arpeggio({587, 880}, 0.06, 0.22);
    case Sound::Teleport:
        return {{Pure, 220, 1760, 0.4, 0.22, 0, 0.3},
                {Pure, 330, 2640, 0.4, 0.1, 0.05, 0.3},
                {Noise, 600, 5000, 0.45, 0.2, 0, 0.5}};
    case Sound::Gate:
        return {{Bell, 700, 660, 0.05, 0.2},
                {Bell, 930, 880, 0.07, 0.2, 0.07},
                {Noise, 1800, 900, 0.12, 0.12}};
    case Sound::Switch:
        return {{Bell, 310, 280, 0.07, 0.35},
                {Noise, 4000, 1200, 0.04, 0.25},
                {Noise, 160, 420, 0.55, 0.55, 0.08, 0.3},
                {Pure, 62, 48, 0.3, 0.35, 0.3}};
    case Sound::Barred: return {{Pure, 110, 70, 0.16, 0.4}, {Noise, 700, 200, 0.1, 0.25}};
    case Sound::Treasure: return arpeggio({1568, 2093, 1760, 2637, 3136}, 0.045, 0.13);
    case Sound::Draught:
        return {{Noise, 500, 1400, 1.0, 0.22, 0, 0.5}, {Pure, 760, 900, 0.9, 0.04, 0.05, 0.5}};
    case Sound::SecretOpens:
        return {{Noise, 120, 320, 0.7, 0.7, 0, 0.3},
                {Bell, 659, 659, 0.5, 0.14, 0.3},
                {Bell, 932, 932, 0.7, 0.14, 0.45}};
    case Sound::TurretWarns:
        return {{Buzz, 1180, 1180, 0.09, 0.2},
                {Buzz, 1320, 1320, 0.09, 0.2, 0.16},
                {Buzz, 1570, 1570, 0.14, 0.2, 0.32}};
    case Sound::HunterRuns:
        return {{Buzz, 900, 2100, 0.16, 0.2, 0, 0.3}, {Buzz, 2100, 1200, 0.28, 0.2, 0.14}};
    case Sound::HunterWarns:
        return {{Noise, 2500, 8000, 0.45, 0.3, 0, 0.8}, {Buzz, 100, 130, 0.45, 0.2, 0, 0.7}};
    case Sound::Discharge: return {{Noise, 9000, 900, 0.3, 0.5}, {Buzz, 120, 60, 0.3, 0.35}};
    case Sound::GuardWarns: return {{Buzz, 70, 190, 0.8, 0.34, 0, 0.7}, {Bell, 260, 240, 0.2, 0.3}};
    case Sound::ShotGlances: return {{Bell, 2600, 3400, 0.2, 0.2}, {Bell, 520, 500, 0.08, 0.2}};
    case Sound::SpreadShot:
        return {{Noise, 7000, 300, 0.3, 0.6, 0, 0.005},
                {Pure, 170, 42, 0.26, 0.6, 0, 0.005},
                {Bell, 620, 560, 0.05, 0.14, 0.32},
                {Noise, 3000, 1200, 0.06, 0.16, 0.42}};
    case Sound::LanceCharges:
        return {{Pure, 180, 1250, 0.62, 0.16, 0, 0.9}, {Pure, 271, 1880, 0.62, 0.07, 0, 0.9}};
    case Sound::LanceShot:
        return {{Buzz, 1300, 70, 0.5, 0.3, 0, 0.005},
                {Noise, 9000, 500, 0.4, 0.35, 0, 0.005},
                {Pure, 110, 36, 0.45, 0.55}};
    case Sound::WeaponChanged:
        return {{Noise, 2500, 900, 0.05, 0.22}, {Bell, 330, 300, 0.07, 0.22, 0.1}};
    case Sound::WeaponTaken: return arpeggio({294, 440, 587, 880}, 0.07, 0.22);
    case Sound::Dash: return {{Noise, 400, 3500, 0.22, 0.35, 0, 0.4}};
    case Sound::Spark: return {{Noise, 9000, 3000, 0.1, 0.22}, {Buzz, 2400, 1500, 0.08, 0.08}};
    case Sound::HitAbsorbed: return {{Bell, 1047, 784, 0.4, 0.3}, {Bell, 523, 392, 0.4, 0.2}};
    case Sound::GeneratorWarns:
        return {{Buzz, 110, 220, 0.6, 0.25, 0, 0.7},
                {Bell, 440, 440, 0.1, 0.15},
                {Bell, 440, 440, 0.1, 0.15, 0.25}};
    case Sound::BossRoars:
        return {{Buzz, 55, 110, 0.7, 0.45, 0, 0.6},
                {Buzz, 112, 48, 1.0, 0.45, 0.5, 0.1},
                {Noise, 200, 900, 1.3, 0.35, 0, 0.4}};
    case Sound::FanWarns: return arpeggio({330, 392, 466, 554, 659}, 0.13, 0.24);
    case Sound::RingWarns:
        return {{Pure, 220, 440, 1.0, 0.24, 0, 0.8}, {Pure, 227, 455, 1.0, 0.24, 0, 0.8}};
    case Sound::ChargeWarns:
        return {{Buzz, 60, 130, 0.4, 0.4, 0, 0.6}, {Buzz, 70, 190, 0.65, 0.42, 0.4, 0.7}};
    case Sound::BeamWarns:
        return {{Pure, 700, 2100, 1.0, 0.18, 0, 0.85}, {Noise, 1500, 7000, 1.0, 0.14, 0, 0.85}};
    case Sound::Volley:
        return {{Buzz, 420, 80, 0.4, 0.42},
                {Buzz, 560, 105, 0.4, 0.25, 0.03},
                {Noise, 3000, 300, 0.3, 0.35}};
    case Sound::Charge:
        return {{Noise, 300, 900, 0.8, 0.6, 0, 0.15}, {Buzz, 150, 95, 0.8, 0.35, 0, 0.1}};
    case Sound::Beam:
        return {{Buzz, 196, 185, 2.6, 0.26, 0, 0.55},
                {Buzz, 199, 188, 1.5, 0.2, 0, 0.03},
                {Noise, 4000, 3000, 2.6, 0.1, 0, 0.5}};
    case Sound::Crash:
        return {{Noise, 2500, 70, 0.7, 0.8, 0, 0.005},
                {Pure, 90, 30, 0.6, 0.6},
                {Bell, 310, 290, 0.6, 0.25}};
    case Sound::BossFalls:
        return {{Noise, 4000, 60, 1.9, 0.75},
                {Pure, 100, 26, 1.2, 0.55},
                {Noise, 2500, 90, 0.8, 0.5, 0.35},
                {Noise, 2000, 80, 0.9, 0.4, 0.75}};
    case Sound::ExitOpens: return arpeggio({392, 523, 659, 784, 1047}, 0.12, 0.16);
    case Sound::Append: return arpeggio({392, 587}, 0.08, 0.22);
    case Sound::Refused: return {{Buzz, 147, 139, 0.25, 0.2}, {Buzz, 156, 147, 0.25, 0.15}};
    case Sound::PortalHum: break;
    }
    return {};
}

double waveAt(SoundLayer::Timbre timbre, double phase)
{
    if (timbre == SoundLayer::Timbre::Bell)
        return 0.7 * std::sin(phase) + 0.2 * std::sin(2 * phase) + 0.1 * std::sin(5.4 * phase);
    double sum = std::sin(phase);
    for (int overtone = 2; timbre == SoundLayer::Timbre::Buzz && overtone <= 6; ++overtone)
        sum += std::sin(overtone * phase) / overtone;
    return timbre == SoundLayer::Timbre::Buzz ? 0.6 * sum : sum;
}

void addSoundLayer(std::vector<float>& samples, const SoundLayer& layer)
{
    const auto first = std::size_t(layer.delay * samplesPerSecond);
    const auto count = std::size_t(layer.seconds * samplesPerSecond);
    samples.resize(std::max(samples.size(), first + count));
    std::minstd_rand noise{unsigned(count)};
    double phase = 0;
    double filtered = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double share = double(index) / double(count);
        const double step = fullCircle * layer.fromHertz *
                            std::pow(layer.toHertz / layer.fromHertz, share) / samplesPerSecond;
        phase += step;
        filtered +=
            (double(noise()) / std::minstd_rand::max() * 2 - 1 - filtered) * step / (1 + step);
        // The envelope starts and ends at zero, or the sound would click.
        const double envelope = share < layer.attack
                                    ? share / layer.attack
                                    : std::pow((1 - share) / (1 - layer.attack), 2.5);
        const double wave = layer.timbre == SoundLayer::Timbre::Noise
                                ? filtered * 0.45 / std::sqrt(step)
                                : waveAt(layer.timbre, phase);
        samples[first + index] += float(layer.gain * envelope * wave);
    }
}

/// Returns one second of the portal's hum. Its pitches are whole hertz, so that it loops without a
/// seam.
std::vector<float> hum()
{
    std::vector<float> samples(samplesPerSecond);
    for (const auto& [hertz, gain] :
         {std::pair(110, 0.14), {111, 0.05}, {165, 0.08}, {220, 0.05}, {332, 0.02}}) {
        for (int index = 0; index < samplesPerSecond; ++index)
            samples[index] += float(gain * std::sin(fullCircle * hertz * index / samplesPerSecond));
    }
    return samples;
}

} // namespace

std::vector<float> synthesise(Sound sound)
{
    if (sound == Sound::PortalHum)
        return hum();
    std::vector<float> samples;
    for (const SoundLayer& layer : recipeOf(sound))
        addSoundLayer(samples, layer);
    for (float& sample : samples)
        sample = std::tanh(sample);
    return samples;
}

} // namespace raymaze
