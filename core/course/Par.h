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
    /// The one number that a maze's par follows from: the steps of the shortest route, or else a
    /// perfect score.
    static int basisOf(const Maze& maze);

    Par(Mode mode, int basis) : m_isScore(specOf(mode).hasScore), m_basis(basis) {}

    bool isScore() const { return m_isScore; }
    /// Whole seconds, or a round score. Gold is par itself.
    Record needed(Medal medal) const;
    std::optional<Medal> medalFor(Record result) const;

private:
    bool m_isScore;
    int m_basis;
};

/// Free play has none, because its records span many mazes.
bool hasPar(const Course& course);

} // namespace raymaze
