#pragma once

#include "core/base/Random.h"
#include "core/maze/Maze.h"

namespace raymaze {

enum class Algorithm { Backtracker, Wilson, Kruskal, Prim, Division };
inline constexpr EnumNames<Algorithm, 5> algorithmNames{
    {"backtracker", "wilson", "kruskal", "prim", "division"}};
inline constexpr auto allAlgorithms = algorithmNames.values();

inline constexpr Square generatedStart{1, 1};

/// Carves passages that join all cells into a spanning tree. The same arguments must give the same
/// tree in every release.
Grid<SquareKind> carveTree(int cellsWide, int cellsHigh, Algorithm algorithm, Seed seed);

/// Cuts a tree down to the largest connected part of a shape, which marks the squares that may be
/// open, and joins the branches that this has cut off.
void cutToShape(Grid<SquareKind>& tree, const Grid<bool>& shape, Seed seed);

/// Lists the cells in reading order.
std::vector<Square> cellsOf(const Grid<SquareKind>& grid);

} // namespace raymaze
