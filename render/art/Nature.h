#pragma once

#include "render/scene/Colour.h"

class QImage;

namespace raymaze {

// Textures of natural surfaces. Each tiles in both directions.

QImage paintHedge();
/// Paints gravel or sand, with tufts of grass or drifts in the second colour.
QImage paintGround(QRgb grit, QRgb patches, float patchCover);
/// Paints crystals with flat faces.
QImage paintIce(QRgb light, QRgb dark, int crystalsASide);
QImage paintSky(QRgb clear, QRgb cloud, QRgb cloudShadow);

} // namespace raymaze
