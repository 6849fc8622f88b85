#pragma once

#include "core/pack/Pack.h"

#include <QImage>

namespace raymaze {

/// Paints a picture that gives nothing away: a sketch of the view from a maze's start, in the
/// colours of its look, or a board without its digits.
QImage glimpseOf(const ItemContent& content, QSize size);

} // namespace raymaze
