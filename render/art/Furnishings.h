#pragma once

class QColor;
class QImage;

namespace raymaze {

// What gives one theme's walls their character. Each function paints onto the image that it is
// given.

/// A fluted column at each end, and a frieze.
void addColumns(QImage& wall, const QColor& colour);
/// A frame of posts and braces.
void addTimbers(QImage& wall, const QColor& colour);
void addCasks(QImage& wall, const QColor& colour);
void addIcicles(QImage& wall, const QColor& colour);
void addPipes(QImage& wall, const QColor& colour);
void addFurnace(QImage& wall, const QColor& colour);
/// Bars over something that glows.
void addGrating(QImage& floor, const QColor& glow);
void addBlossoms(QImage& hedge, const QColor& colour);
void addTrellis(QImage& hedge, const QColor& colour);

} // namespace raymaze
