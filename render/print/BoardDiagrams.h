#pragma once

#include "core/uncanny/Puzzle.h"
#include "render/art/TilePictures.h"
#include "render/print/Diagram.h"

#include <span>

namespace raymaze {

// Square diagrams of Uncanny for paper. They need no colour to be read.

/// The digits, with a ring on the start and a frame on the goal.
Diagram diagramOfBoard(const Board& board, const QString& description);
/// Covers the tiles of that diagram with pictures, each of which shows its digit.
void paintPicturesOnBoard(QPainter& painter, const QRectF& diagram, const Board& board,
                          const TilePictures& pictures, PicturePolicy policy);
/// The digits, with an arrow for each exit.
Diagram diagramOfExits(const Puzzle& puzzle, const QString& description);
/// A walk over these tiles, of which the last is appended.
Diagram diagramOfWalk(const Board& board, std::span<const Square> tiles,
                      const QString& description);
/// The letters A to Y as an order lays them out, on a line that follows them.
Diagram diagramOfOrder(Order order, const QString& description);

} // namespace raymaze
