#include "editor/page/RulesetChooser.h"

#include "core/formats/RulesFile.h"
#include "core/formats/TextFile.h"
#include "core/wording/FileErrorWords.h"
#include "editor/page/Page.h"
#include "render/widgets/Prompts.h"

#include <QFileDialog>

namespace raymaze {

std::optional<RulesDefinition> askForRulesetFile(QWidget* parent)
{
    const QString path = QFileDialog::getOpenFileName(
        parent, Page::tr("Choose a ruleset"), {}, Page::tr("Rulesets (*.ruleseed);;All files (*)"));
    if (path.isEmpty())
        return std::nullopt;
    const Loaded<RulesDefinition> file = readTextFile(path).then(parseRules);
    if (file)
        return *file;
    showWarning(parent, FileErrorWords::describe(path, file.error()));
    return std::nullopt;
}

} // namespace raymaze
