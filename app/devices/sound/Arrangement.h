#pragma once

#include "app/devices/sound/Soundtrack.h"

#include <array>
#include <string_view>

namespace raymaze {

/// A piece of music, or the ambience of a look: moving air, and a few parts that repeat. The parts
/// differ in length, so they drift against each other and the whole does not seem to repeat.
struct Arrangement {
    /// Noise that swells and fades.
    struct Air {
        float level = 0;
        float cutoffHertz = 300;
        float swellSeconds = 9;
    };

    struct Part {
        static constexpr int semitones = 25;

        /// One character for each step. A dot is a rest, and "a" to "y" are the semitones from the
        /// root upwards.
        std::string_view notes = ".";
        float rootHertz = 220;
        float stepSeconds = 1;
        float level = 0;
        float attackSeconds = 0.004F;
        /// The time in which a note fades to about a third.
        float decaySeconds = 1;
        /// The ratio of a second partial, which fades faster. A whole number sounds like a string,
        /// and any other like a bell.
        float overtone = 2;
        float pan = 0;
    };

    Air air;
    std::array<Part, 3> parts;
};

const Arrangement& arrangementOf(Music music);
const Arrangement& arrangementOf(Theme theme);

} // namespace raymaze
