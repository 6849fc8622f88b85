#pragma once

#include "core/uncanny/Ruleset.h"

namespace raymaze {

// Changes to a ruleset's own types that keep the digits' types in step with them.

/// Whether the own type at that index may take a name. Letter case makes no difference.
bool canRenameOwnType(const Ruleset& rules, int index, const QString& name);
void renameOwnType(Ruleset& rules, int index, const QString& name);
/// At the end. If its name is taken, it gets a number.
void addOwnType(Ruleset& rules, OwnType type);
/// Its digits get their types from the base again.
void removeOwnType(Ruleset& rules, int index, const Ruleset& base);

} // namespace raymaze
