#include "app/cli/Options.h"

#include "core/formats/RulesFile.h"
#include "core/validation/UncannyValidation.h"
#include "core/wording/ProblemWords.h"

#include <QFile>

namespace raymaze {

QList<QCommandLineOption> rulesOptions()
{
    return {{"rules", Cli::tr("draft (the default), released, or a ruleset file."), "RULES"},
            {"ruleseed", Cli::tr("Varies the rules. The default, 1, changes nothing."), "N"}};
}

RulesDefinition ChosenRules::definition() const
{
    if (file && choice.ruleseed == plainRuleseed)
        return *file;
    RulesDefinition varied{.rules = choice.inForce(), .author = choice.author};
    if (const auto* builtIn = std::get_if<BuiltInRules>(&choice.base))
        varied.base = {*builtIn, choice.ruleseed};
    return varied;
}

int chosenRuleseed(Arguments& arguments)
{
    return arguments.has("ruleseed") ? int(arguments.wholeNumber("ruleseed", 0, lastRuleseed))
                                     : plainRuleseed;
}

Result<ChosenRules, ExitStatus> chosenRules(Arguments& arguments, Console& console)
{
    const int ruleseed = chosenRuleseed(arguments);
    if (arguments.error())
        return ExitStatus::BadInput;
    const QString source = arguments.has("rules") ? arguments.text("rules")
                                                  : builtInRulesNames.of(BuiltInRules::Draft);
    if (const auto builtIn = builtInRulesNames.find(source))
        return ChosenRules{{*builtIn, ruleseed}};
    if (source != "-" && !QFile::exists(source)) {
        arguments.reject("rules", Cli::tr("draft, released or a ruleset file that exists"));
        return ExitStatus::BadInput;
    }
    const std::optional<RulesDefinition> file = console.read(source, parseRules);
    if (!file)
        return ExitStatus::BadInput;
    if (!console.confirmNone(source, ProblemWords::describe(validateFields(file->rules))))
        return ExitStatus::HasProblems;
    return ChosenRules{file->choice(ruleseed), file};
}

} // namespace raymaze
