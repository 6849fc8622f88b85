#pragma once

#include "core/base/Records.h"
#include "core/maze/Mode.h"

#include <array>
#include <optional>

namespace raymaze {

struct Course;
struct Maze;

enum class Medal { Gold, Silver, Bronze };
inline constexpr std::array allMedals{Medal::Gold, Medal::Silver, Medal::Bronze};

/// The times to beat in a maze or, in a game that has scores, the scores.
class Par {
public:
    /// Returns the number from which a maze's par follows: the steps of the shortest route or, in a
    /// game with scores, a perfect score.
    static int basisOf(const Maze& maze);

    Par(Mode mode, int basis) : m_isScore(specOf(mode).hasScore), m_basis(basis) {}

    bool isScore() const { return m_isScore; }
    /// Returns the result that earns a medal, in whole seconds or as a round score. Gold is par.
    Record needed(Medal medal) const;
    std::optional<Medal> medalFor(Record result) const;

private:
    bool m_isScore;
    int m_basis;
};

/// Checks whether a course has a par. Free play by size has none, because its records span many
/// mazes.
bool hasPar(const Course& course);

} // namespace raymaze
