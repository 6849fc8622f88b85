#pragma once

#include "core/formula/Evaluation.h"

namespace raymaze {

/// A formula with the board's numbers filled in, step by step to its value, as in
/// "sum([3, 8, 0, 4]) mod 10 → 15 mod 10 → 5". The evaluation must be of that formula.
QString workingOf(const Formula& formula, Evaluation& evaluation);

} // namespace raymaze
