#pragma once

#include <array>
#include <optional>

namespace raymaze {

struct Course;
struct Maze;

enum class Medal { Gold, Silver, Bronze };
inline constexpr std::array allMedals{Medal::Gold, Medal::Silver, Medal::Bronze};

/// The times to beat in a maze.
class Par {
public:
    /// From the steps of the shortest route, with its detours for keys.
    explicit Par(int routeSteps);

    /// Whole seconds. Gold is par itself.
    int ticksFor(Medal medal) const;
    std::optional<Medal> medalFor(int ticks) const;

private:
    int m_seconds;
};

/// Only some modes have one. Free play has none, because its records span many mazes.
bool hasPar(const Course& course);

/// `maze` is the course's.
std::optional<Par> parOf(const Course& course, const Maze& maze);

} // namespace raymaze
