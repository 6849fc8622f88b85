#pragma once

#include "core/validation/Validation.h"

// The single checks behind validate(). Each adds what it finds, and copes with any maze.
namespace raymaze {

void checkStartAndExit(const Maze& maze, Problems& problems);
void checkOuterWall(const Maze& maze, Problems& problems);
void checkSquaresSuitMode(const Maze& maze, Problems& problems);
void checkRobotsKeepAway(const Maze& maze, Problems& problems);

void checkDoorsHaveKeys(const Maze& maze, Problems& problems);
void checkSolvable(const Maze& maze, Problems& problems);
void checkDoorsBlock(const Maze& maze, Problems& problems);
void checkTeleporters(const Maze& maze, Problems& problems);
void checkStranding(const Maze& maze, Problems& problems);

/// Adds a problem for the squares that have a fault, if any has.
template <typename Predicate>
void reportWhere(const Maze& maze, Problems& problems, Problem::Kind kind, Predicate hasFault,
                 std::optional<KeyColour> colour = {})
{
    std::vector<Square> squares;
    for (const Square square : maze.grid.squares()) {
        if (hasFault(square, maze.grid[square]))
            squares.push_back(square);
    }
    if (!squares.empty())
        problems.push_back({kind, std::move(squares), colour});
}

} // namespace raymaze
