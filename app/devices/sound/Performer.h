#pragma once

#include "app/devices/sound/Arrangement.h"
#include "app/devices/sound/Synth.h"
#include "core/base/Random.h"

#include <complex>

namespace raymaze {

/// Plays an arrangement for ever, one frame at a time. No sample is stored, so there is no loop
/// that could click. It never allocates, so the audio thread may create one.
class Performer {
public:
    explicit Performer(const Arrangement& arrangement);

    StereoFrame next();

private:
    /// One pitch of a part. Its partials never start anew: a note only raises their loudness.
    struct String {
        std::array<std::complex<double>, 2> phases{1, 1};
        std::array<std::complex<double>, 2> turns;
        float energy = 0;
        float loudness = 0;
    };

    struct Instrument {
        std::array<String, Arrangement::Part::semitones> strings;
        StereoFrame gains{};
        float attack = 0;
        float decay = 0;
        int framesAStep = 1;
    };

    StereoFrame nextOfAir();
    float nextOf(const Arrangement::Part& part, Instrument& instrument) const;

    const Arrangement* m_arrangement;
    std::array<Instrument, std::tuple_size_v<decltype(Arrangement::parts)>> m_instruments;
    Random m_random{RandomStream::Decoration, 0};
    std::array<std::array<LowPass, 2>, 2> m_airFilters;
    std::int64_t m_frame = 0;
};

} // namespace raymaze
