#include "app/devices/sound/Performer.h"

#include <numbers>

namespace raymaze {

Performer::Performer(const Arrangement& arrangement) : m_arrangement(&arrangement)
{
    for (auto& ear : m_airFilters)
        ear.fill(LowPass(arrangement.air.cutoffHertz));
    for (std::size_t index = 0; index < m_instruments.size(); ++index) {
        const Arrangement::Part& part = arrangement.parts[index];
        Instrument& instrument = m_instruments[index];
        instrument.gains = panned(part.level, part.pan);
        instrument.attack = 1 / (part.attackSeconds * samplesPerSecond);
        instrument.decay = 1 - 1 / (part.decaySeconds * samplesPerSecond);
        instrument.framesAStep = int(std::lround(part.stepSeconds * samplesPerSecond));
        for (int semitone = 0; semitone < Arrangement::Part::semitones; ++semitone) {
            const double turn = 2 * std::numbers::pi * part.rootHertz * std::exp2(semitone / 12.0) /
                                samplesPerSecond;
            instrument.strings[semitone].turns = {std::polar(1.0, turn),
                                                  std::polar(1.0, turn * part.overtone)};
        }
    }
}

StereoFrame Performer::nextOfAir()
{
    const Arrangement::Air& air = m_arrangement->air;
    if (air.level == 0)
        return {};
    const double swells = double(m_frame) / samplesPerSecond / air.swellSeconds;
    // The filters let less through the lower they cut, which this makes up for.
    const auto gain = float(air.level * std::sqrt(samplesPerSecond / air.cutoffHertz) *
                            (0.7 + 0.3 * std::sin(2 * std::numbers::pi * swells)));
    StereoFrame frame{};
    for (const int ear : {0, 1}) {
        frame[ear] = gain * float(m_random.within(-1, 1));
        for (LowPass& filter : m_airFilters[ear])
            frame[ear] = filter.pass(frame[ear]);
    }
    return frame;
}

float Performer::nextOf(const Arrangement::Part& part, Instrument& instrument) const
{
    constexpr float inaudible = 0.0002F;
    if (m_frame % instrument.framesAStep == 0) {
        const char note = part.notes[m_frame / instrument.framesAStep % part.notes.size()];
        if (note != '.')
            instrument.strings.at(note - 'a').energy = 1;
    }
    double sample = 0;
    for (String& string : instrument.strings) {
        if (string.energy + string.loudness < inaudible)
            continue;
        string.energy *= instrument.decay;
        string.loudness += (string.energy - string.loudness) * instrument.attack;
        for (const int partial : {0, 1})
            string.phases[partial] *= string.turns[partial];
        sample += string.loudness *
                  (string.phases[0].imag() + 0.4 * string.loudness * string.phases[1].imag());
    }
    return float(sample);
}

StereoFrame Performer::next()
{
    StereoFrame frame = nextOfAir();
    for (std::size_t index = 0; index < m_instruments.size(); ++index) {
        const float sample = nextOf(m_arrangement->parts[index], m_instruments[index]);
        for (const int ear : {0, 1})
            frame[ear] += sample * m_instruments[index].gains[ear];
    }
    ++m_frame;
    return frame;
}

} // namespace raymaze
