#pragma once

#include "core/validation/UncannyValidation.h"

namespace raymaze {

// What a ruleset does shows only on boards, so these try it on a few hundred random ones.

/// Warns of each type that never opens anything, and each counter that nothing reads or changes.
/// Rules that have mistakes get no warnings.
UncannyProblems findIdleParts(const Ruleset& rules);

/// Says why the generator has found no board of these sizes. The rules must have no mistakes.
UncannyProblems explainMissingBoards(const Ruleset& rules, const std::vector<int>& sizes);

} // namespace raymaze
