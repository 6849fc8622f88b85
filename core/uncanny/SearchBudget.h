#pragma once

#include "core/uncanny/Ruleset.h"

namespace raymaze {

/// How many boards a search may try, if it tries `usual` ones under built-in rules. Long formulas
/// get fewer, so that giving up still takes seconds. It depends on no clock.
int affordableSteps(int usual, const Ruleset& rules);

} // namespace raymaze
