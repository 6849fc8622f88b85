#pragma once

class QColor;
class QImage;

namespace raymaze {

// The ornaments that give each theme its character. Each function paints onto the image that it is
// given.

/// Adds a fluted column at each end, and a frieze.
void addColumns(QImage& wall, const QColor& colour);
/// Adds a frame of posts and braces.
void addTimbers(QImage& wall, const QColor& colour);
void addCasks(QImage& wall, const QColor& colour);
void addIcicles(QImage& wall, const QColor& colour);
void addPipes(QImage& wall, const QColor& colour);
void addFurnace(QImage& wall, const QColor& colour);
/// Adds bars over something that glows.
void addGrating(QImage& floor, const QColor& glow);
void addBlossoms(QImage& hedge, const QColor& colour);
void addTrellis(QImage& hedge, const QColor& colour);

} // namespace raymaze
