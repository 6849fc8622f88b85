#pragma once

#include "core/uncanny/Puzzle.h"
#include "render/art/TilePictures.h"
#include "render/print/Diagram.h"

#include <span>

namespace raymaze {

// Square diagrams of Uncanny for paper. They need no colour to be read.

/// Shows the digits, with a ring on the start and a frame on the goal.
Diagram diagramOfBoard(const Board& board, const QString& description);
/// Covers the tiles of a diagramOfBoard() with pictures, each of which shows its digit.
void paintPicturesOnBoard(QPainter& painter, const QRectF& diagram, const Board& board,
                          const TilePictures& pictures, PicturePolicy policy);
/// Shows the digits, with an arrow for each exit. The rules must have fixed steps.
Diagram diagramOfExits(const Puzzle& puzzle, const QString& description);
/// Shows the digits, with an arrow for each of the moves.
Diagram diagramOfMoves(const Board& board, const std::vector<Leg>& moves,
                       const QString& description);
/// Shows a walk over these tiles, which ends on the tile to append.
Diagram diagramOfWalk(const Board& board, std::span<const Square> tiles,
                      const QString& description);
/// Shows the letters A to Y as an order lays them out, on a line that follows them.
Diagram diagramOfOrder(Order order, const QString& description);

} // namespace raymaze
