#pragma once

#include <QCoreApplication>

#include <optional>

namespace raymaze {

enum class Idea;
struct Maze;
struct PuzzleFigures;

/// Puts a puzzle maze's idea and figures into words.
class PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(PuzzleWords)

public:
    /// Names the idea that a playable maze needs. Returns an empty text if it has none.
    static QString idea(const Maze& maze);
    /// Returns a line for each figure.
    static QStringList figures(const Maze& maze, const PuzzleFigures& figures);

private:
    static QString describe(Idea idea);
};

} // namespace raymaze
