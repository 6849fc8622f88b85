#pragma once

#include "app/cli/Commands.h"
#include "core/uncanny/Definitions.h"
#include "render/art/TilePictures.h"

// The options that several commands share.
namespace raymaze {

/// The rules that --rules and --ruleseed name.
struct ChosenRules {
    RulesChoice choice;
    std::optional<RulesDefinition> file; ///< the ruleset file, if --rules names one

    /// Returns the ruleset with the ruleseed applied.
    RulesDefinition definition() const;
};

/// Returns the options --rules and --ruleseed.
QList<QCommandLineOption> rulesOptions();
int chosenRuleseed(Arguments& arguments);
/// Reads the chosen rules, and fails if they or the arguments have mistakes. Call it after all
/// other options have been read.
Result<ChosenRules, ExitStatus> chosenRules(Arguments& arguments, Console& console);

inline QCommandLineOption outputOption()
{
    return {{"o", "output"}, Cli::tr("The file to write."), "OUT"};
}

inline QCommandLineOption blurOption()
{
    return {"blur", Cli::tr("Adds the pictures, blurred from digit T up. 0 blurs none."), "T"};
}

/// Returns the blur that --blur asks for. Without that option, numbers replace the pictures.
inline PicturePolicy chosenPictures(Arguments& arguments)
{
    if (!arguments.has("blur"))
        return {.numbersOnly = true};
    return {.blurThreshold = int(arguments.wholeNumber("blur", -1000, 1000))};
}

} // namespace raymaze
