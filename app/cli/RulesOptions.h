#pragma once

#include "app/cli/Commands.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

/// --rules and --ruleseed.
QList<QCommandLineOption> rulesOptions();

/// What those options name.
struct ChosenRules {
    RulesChoice choice;
    /// If they name a file.
    std::optional<RulesDefinition> file;

    /// With the ruleseed applied.
    RulesDefinition definition() const;
};

int chosenRuleseed(Arguments& arguments);
/// The rules have no mistakes. Call it after the other options have been asked for.
Result<ChosenRules, ExitStatus> chosenRules(Arguments& arguments, Console& console);

} // namespace raymaze
