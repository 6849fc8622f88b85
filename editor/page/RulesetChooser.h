#pragma once

#include "core/uncanny/Definitions.h"

class QWidget;

namespace raymaze {

/// Asks for a ruleset's file and reads it. Gives nothing if the author cancels, or after saying why
/// the file cannot be read.
std::optional<RulesDefinition> askForRulesetFile(QWidget* parent);

} // namespace raymaze
