#pragma once

#include "core/maze/Theme.h"
#include "render/art/Model.h"

namespace raymaze {

/// Builds a gate in the manner of a theme. From the side on which it may be entered, its leaves
/// stand open under a lit arrow. From the other they are barred, under a red bar.
Model gateModel(Theme theme, bool isOpen);

} // namespace raymaze
