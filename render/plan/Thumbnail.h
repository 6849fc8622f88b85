#pragma once

#include "core/pack/Pack.h"

#include <QImage>

namespace raymaze {

/// A small square picture of a maze or a board. A board shows its digits, and never a picture.
QImage thumbnailOf(const ItemContent& content, int side);

} // namespace raymaze
