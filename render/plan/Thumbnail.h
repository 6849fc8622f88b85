#pragma once

#include "core/pack/Pack.h"
#include "render/plan/PlanPainter.h"

#include <QImage>

namespace raymaze {

/// Paints a small picture of a maze or a board. A board shows digits, never pictures.
QImage thumbnailOf(const ItemContent& content, QSize size, Secrets secrets = Secrets::Shown);

} // namespace raymaze
