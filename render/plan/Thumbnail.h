#pragma once

#include "core/pack/Pack.h"

#include <QImage>

namespace raymaze {

/// Paints a small square picture of a maze or a board. A board shows digits, never pictures.
QImage thumbnailOf(const ItemContent& content, int side);

} // namespace raymaze
