#pragma once

class QPainter;
class QRect;

namespace raymaze {

struct ImportedMaze;

/// Lets the file that a maze was imported from show through its plan, and marks the squares in
/// doubt. The painter and `visible` are in squares.
void paintSource(QPainter& painter, const ImportedMaze& source, const QRect& visible);

} // namespace raymaze
