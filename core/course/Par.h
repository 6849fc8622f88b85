#pragma once

#include <array>
#include <optional>

namespace raymaze {

struct Course;
struct Maze;

enum class Medal { Gold, Silver, Bronze };
inline constexpr std::array allMedals{Medal::Gold, Medal::Silver, Medal::Bronze};

/// The times to beat in a maze of Explore.
class Par {
public:
    /// The maze must be playable.
    explicit Par(const Maze& maze);

    /// Whole seconds. Gold is par itself.
    int ticksFor(Medal medal) const;
    std::optional<Medal> medalFor(int ticks) const;

private:
    int m_seconds;
};

/// Only Explore's levels and its daily maze have one.
std::optional<Par> parOf(const Course& course);

} // namespace raymaze
