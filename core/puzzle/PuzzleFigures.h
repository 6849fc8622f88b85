#pragma once

#include "core/base/ProgressCallback.h"
#include "core/maze/Maze.h"

#include <optional>
#include <vector>

namespace raymaze {

inline constexpr int lastPuzzleGrade = 5;

/// The kinds of piece. Switches and barriers are one kind, and keys are no pieces.
enum class PieceKind { Door, Gate, Teleporter, Barrier };

constexpr std::optional<PieceKind> pieceKindOf(SquareKind kind)
{
    if (doorColour(kind))
        return PieceKind::Door;
    if (specOf(kind).gate)
        return PieceKind::Gate;
    if (isTeleporter(kind))
        return PieceKind::Teleporter;
    return hasChannel(kind) ? std::optional(PieceKind::Barrier) : std::nullopt;
}

/// Lists a maze's pieces. A pair of teleporters is one piece, which stands at the first of them.
std::vector<Square> piecesOf(const Maze& maze);

int countPieceKinds(const Maze& maze);

/// Returns the start and where each move of a shortest route ends, with secrets as walls. It is
/// empty if there is no such route.
std::vector<Square> routeWithoutSecrets(const Maze& maze);

/// Checks whether the fewest steps differ from `steps` with floor in place of a piece.
bool pieceMatters(const Maze& maze, Square piece, int steps);

/// What makes a maze a puzzle. All figures take secrets as walls.
struct PuzzleFigures {
    /// Returns nothing if the maze cannot be finished without a secret, or if the work is stopped.
    static std::optional<PuzzleFigures> of(const Maze& maze,
                                           const ProgressCallback& reportProgress = {});

    static constexpr int leastPieces(int grade) { return 2 * grade + 1; }
    static constexpr int leastKinds(int grade) { return std::min(grade, 3); }
    static constexpr int longestSide(int grade) { return 9 + 4 * grade; }

    /// Checks all that a puzzle maze of that grade must have.
    bool meets(int grade) const;

    int pieces = 0;
    int kinds = 0;
    /// The pieces that do not matter.
    std::vector<Square> idle;
    int steps = 0;
    /// The fewest steps with floor in place of all pieces. Without teleporters there may be no
    /// route.
    std::optional<int> bareSteps;
    bool canStrand = false;
    int side = 0;
};

} // namespace raymaze
