#pragma once

#include "app/cli/Commands.h"
#include "core/uncanny/Definitions.h"
#include "render/art/TilePictures.h"

// The options of the commands that write a pack, a sheet or a manual.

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

inline QCommandLineOption fileToWrite()
{
    return {{"o", "output"}, Cli::tr("The file to write."), "OUT"};
}

inline QCommandLineOption blurOption()
{
    return {"blur", Cli::tr("Adds the pictures, blurred from digit T up. 0 blurs none."), "T"};
}

/// Numbers only, unless that option is given.
inline PicturePolicy chosenPictures(Arguments& arguments)
{
    if (!arguments.has("blur"))
        return {.numbersOnly = true};
    return {.blurThreshold = int(arguments.wholeNumber("blur", -1000, 1000))};
}

} // namespace raymaze
