#include "app/devices/sound/Mixer.h"

#include "app/devices/sound/Synth.h"
#include "app/profile/settings/Settings.h"

#include <algorithm>
#include <cmath>

namespace raymaze {

Mixer::Mixer(const Settings& settings) : m_settings(settings) {}

std::span<const float> Mixer::samplesOf(Sound sound)
{
    std::vector<float>& samples = m_samples[int(sound)];
    std::call_once(m_synthesised[int(sound)], [&] { samples = synthesise(sound); });
    return samples;
}

void Mixer::prepareSounds()
{
    for (int sound = 0; sound < soundCount; ++sound)
        samplesOf(Sound(sound));
}

Mixer::Gains Mixer::gainsOf(Bearing bearing) const
{
    // The volume is squared, because the ear hears ratios. Panning leaves some sound on the far
    // side, for players who hear with one ear.
    const auto volume =
        float(m_settings.isOn(Setting::Mute) ? 0 : m_settings.factor(Setting::Volume));
    const float gain = volume * volume * bearing.loudness;
    return {gain * std::sqrt(0.5F - 0.42F * bearing.pan),
            gain * std::sqrt(0.5F + 0.42F * bearing.pan)};
}

void Mixer::play(Sound sound, Bearing bearing)
{
    constexpr std::size_t maxVoices = 24;
    const Gains gains = gainsOf(bearing);
    if (gains == Gains{})
        return;
    const Voice voice{samplesOf(sound), gains};
    {
        const std::scoped_lock lock(m_mutex);
        if (m_voices.size() == maxVoices)
            m_voices.erase(m_voices.begin());
        m_voices.push_back(voice);
    }
    emit sounding();
}

void Mixer::setHum(Bearing bearing)
{
    const Gains gains = gainsOf(bearing);
    const bool isHeard = gains != Gains{};
    const std::span<const float> hum = isHeard ? samplesOf(Sound::PortalHum) : m_hum;
    {
        const std::scoped_lock lock(m_mutex);
        m_hum = hum;
        m_humTarget = gains;
    }
    if (isHeard)
        emit sounding();
}

void Mixer::silence()
{
    const std::scoped_lock lock(m_mutex);
    m_voices.clear();
}

Mixer::Gains Mixer::nextFrame()
{
    // A sudden change of the hum's loudness would click.
    constexpr float glide = 4.0F / samplesPerSecond;
    Gains frame{};
    for (const int ear : {0, 1}) {
        m_humGains[ear] += std::clamp(m_humTarget[ear] - m_humGains[ear], -glide, glide);
        frame[ear] = m_hum.empty() ? 0 : m_hum[m_humPlace % m_hum.size()] * m_humGains[ear];
    }
    ++m_humPlace;
    for (Voice& voice : m_voices) {
        if (voice.rest.empty())
            continue;
        for (const int ear : {0, 1})
            frame[ear] += voice.rest.front() * voice.gains[ear];
        voice.rest = voice.rest.subspan(1);
    }
    return frame;
}

void Mixer::mix(std::span<std::int16_t> stream)
{
    const std::scoped_lock lock(m_mutex);
    for (std::size_t index = 0; index + 1 < stream.size(); index += 2) {
        const Gains frame = nextFrame();
        // The tanh compresses many sounds at once, which would otherwise clip.
        for (const int ear : {0, 1})
            stream[index + ear] = std::int16_t(32'767 * std::tanh(frame[ear]));
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.rest.empty(); });
}

} // namespace raymaze
