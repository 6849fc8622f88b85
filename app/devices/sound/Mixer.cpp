#include "app/devices/sound/Mixer.h"

#include "app/devices/sound/Synth.h"
#include "app/profile/settings/Settings.h"

#include <algorithm>
#include <cmath>

namespace raymaze {

namespace {

/// Returns the gain of one of the volumes, under the main one.
float volumeOf(const Settings& settings, Setting setting)
{
    const double volume = settings.isOn(Setting::Mute)
                              ? 0
                              : settings.factor(Setting::Volume) * settings.factor(setting);
    // The volume is squared, because the ear hears ratios.
    return float(volume * volume);
}

void addTo(StereoFrame& frame, StereoFrame samples, StereoFrame gains)
{
    for (const int ear : {0, 1})
        frame[ear] += samples[ear] * gains[ear];
}

} // namespace

StereoFrame Mixer::Glide::next(float fullSwingSeconds)
{
    const float step = 1 / (fullSwingSeconds * samplesPerSecond);
    for (const int ear : {0, 1})
        now[ear] = std::clamp(wanted[ear], now[ear] - step, now[ear] + step);
    return now;
}

StereoFrame Mixer::Layer::next()
{
    constexpr float fadeSeconds = 2;
    if (playing != wanted && gains.now == StereoFrame{}) {
        playing = wanted;
        if (playing)
            performer.emplace(*playing);
    }
    gains.wanted.fill(playing && playing == wanted ? volume : 0);
    StereoFrame frame{};
    if (gains.next(fadeSeconds) != StereoFrame{})
        addTo(frame, performer->next(), gains.now);
    return frame;
}

Mixer::Mixer(const Settings& settings) : m_settings(settings)
{
    followSettings();
    connect(&settings, &Settings::changed, this, &Mixer::followSettings);
}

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

void Mixer::followSettings()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_music.wanted = m_soundtrack.music ? &arrangementOf(*m_soundtrack.music) : nullptr;
        m_music.volume = volumeOf(m_settings, Setting::MusicVolume);
        m_ambience.wanted =
            m_soundtrack.ambience ? &arrangementOf(*m_soundtrack.ambience) : nullptr;
        m_ambience.volume = volumeOf(m_settings, Setting::AmbienceVolume);
        m_isMono = m_settings.isOn(Setting::Mono);
    }
    if (playsSoundtrack())
        emit soundtrackBegun();
}

void Mixer::setSoundtrack(Soundtrack soundtrack)
{
    if (soundtrack == m_soundtrack)
        return;
    m_soundtrack = soundtrack;
    followSettings();
}

bool Mixer::playsSoundtrack() const
{
    return (m_soundtrack.music && volumeOf(m_settings, Setting::MusicVolume) > 0) ||
           (m_soundtrack.ambience && volumeOf(m_settings, Setting::AmbienceVolume) > 0);
}

StereoFrame Mixer::gainsOf(Bearing bearing, bool isCue) const
{
    constexpr float throughAWall = 0.7F;
    return panned(volumeOf(m_settings, isCue ? Setting::CuesVolume : Setting::EffectsVolume) *
                      bearing.loudness * (bearing.isMuffled ? throughAWall : 1),
                  bearing.pan);
}

void Mixer::play(Sound sound, Bearing bearing)
{
    constexpr std::size_t maxVoices = 24;
    constexpr float muffledHertz = 600;
    const StereoFrame gains = gainsOf(bearing, isCue(sound));
    if (gains == StereoFrame{})
        return;
    const Voice voice{samplesOf(sound), gains,
                      bearing.isMuffled ? LowPass(muffledHertz) : LowPass(), isCue(sound)};
    if (isWarning(sound))
        duck(std::chrono::milliseconds(voice.rest.size() * 1000 / samplesPerSecond));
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
    const StereoFrame gains = gainsOf(bearing, isCue(Sound::PortalHum));
    const bool isHeard = gains != StereoFrame{};
    const std::span<const float> hum = isHeard ? samplesOf(Sound::PortalHum) : m_hum;
    {
        const std::scoped_lock lock(m_mutex);
        m_hum = hum;
        m_humGains.wanted = gains;
    }
    if (isHeard)
        emit sounding();
}

void Mixer::setAimTone(std::optional<AimTone> tone)
{
    constexpr float loudness = 0.2F;
    constexpr double degreesToFullPan = 30;
    StereoFrame gains{};
    if (tone)
        gains = gainsOf({loudness, float(std::clamp(tone->degrees / degreesToFullPan, -1.0, 1.0))},
                        true);
    {
        const std::scoped_lock lock(m_mutex);
        m_aimTone = tone.value_or(m_aimTone);
        m_aimGains.wanted = gains;
    }
    if (gains != StereoFrame{})
        emit sounding();
}

void Mixer::duck(std::chrono::milliseconds duration)
{
    const std::scoped_lock lock(m_mutex);
    m_duckedUntilFrame = std::max<std::size_t>(
        m_duckedUntilFrame, m_frame + duration.count() * samplesPerSecond / 1000);
}

void Mixer::silence()
{
    const std::scoped_lock lock(m_mutex);
    m_voices.clear();
}

/// The tone climbs two octaves, most steeply over the last degrees. On target it trills above that.
float Mixer::nextOfAimTone()
{
    constexpr std::size_t framesOfATrill = samplesPerSecond / 14;
    const double trill = m_frame / framesOfATrill % 2 == 0 ? 1047 : 1319;
    const double climb = 880 / std::exp2(2 * std::sqrt(std::abs(m_aimTone.degrees) / 180));
    m_aimPhase =
        std::fmod(m_aimPhase + (m_aimTone.isOnTarget ? trill : climb) / samplesPerSecond, 1);
    return float(std::sin(2 * std::numbers::pi * m_aimPhase));
}

StereoFrame Mixer::nextFrame()
{
    constexpr float glideSeconds = 0.25F;
    constexpr float duckedGain = 0.4F;
    m_ducking.wanted.fill(m_frame < m_duckedUntilFrame ? duckedGain : 1);

    StereoFrame cues{};
    StereoFrame others = m_music.next();
    addTo(others, m_ambience.next(), {1, 1});
    const float hum = m_hum.empty() ? 0 : m_hum[m_frame % m_hum.size()];
    addTo(cues, {hum, hum}, m_humGains.next(glideSeconds));
    if (m_aimGains.next(glideSeconds) != StereoFrame{}) {
        const float tone = nextOfAimTone();
        addTo(cues, {tone, tone}, m_aimGains.now);
    }
    for (Voice& voice : m_voices) {
        if (voice.rest.empty())
            continue;
        const float sample = voice.filter.pass(voice.rest.front());
        addTo(voice.isCue ? cues : others, {sample, sample}, voice.gains);
        voice.rest = voice.rest.subspan(1);
    }
    ++m_frame;

    StereoFrame frame = cues;
    addTo(frame, others, m_ducking.next(glideSeconds));
    if (m_isMono)
        frame.fill((frame[0] + frame[1]) / 2);
    return frame;
}

void Mixer::mix(std::span<std::int16_t> stream)
{
    const std::scoped_lock lock(m_mutex);
    for (std::size_t index = 0; index + 1 < stream.size(); index += 2) {
        const StereoFrame frame = nextFrame();
        // The tanh compresses many sounds at once, which would otherwise clip.
        for (const int ear : {0, 1})
            stream[index + ear] = std::int16_t(32'767 * std::tanh(frame[ear]));
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.rest.empty(); });
}

} // namespace raymaze
