#pragma once

#include "render/cpu/Kernel.h"

namespace raymaze {

/// Draws the part of a sprite that lies in rows `from` to `to` - 1. `pixels` is row 0.
void drawBillboard(const Kernel& kernel, const Billboard& billboard, const ColumnGroup* groups,
                   int from, int to, QRgb* pixels, qsizetype stride);

} // namespace raymaze
