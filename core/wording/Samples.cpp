#include "core/wording/Samples.h"

#include "core/formats/PackFile.h"
#include "core/formats/TextFile.h"

#include <map>

namespace raymaze {

QList<Sample> Samples::all()
{
    return {{LIVE_TR("Three courts: a maze with loops"), ":/samples/three-courts.raymaze"},
            {LIVE_TR("Pillar hall: a robot arena"), ":/samples/pillar-hall.raymaze"},
            {LIVE_TR("Gentle: easy Uncanny rules"), ":/samples/gentle.ruleseed"},
            {LIVE_TR("Cruel: hard Uncanny rules"), ":/samples/cruel.ruleseed"},
            {LIVE_TR("Hills: Uncanny rules with formulas"), ":/samples/hills.ruleseed"},
            {LIVE_TR("Sampler: a pack of mazes and boards"), ":/samples/sampler.raypack"}};
}

QStringList BuiltInPacks::paths()
{
    return {":/samples/sampler.raypack", campaignOf(Mode::Explore), campaignOf(Mode::Robots),
            lessons, twentyBoards};
}

std::shared_ptr<const Pack> BuiltInPacks::at(const QString& path)
{
    static const auto packs = [] {
        std::map<QString, std::shared_ptr<const Pack>> byPath;
        for (const QString& each : paths()) {
            Pack pack = *readTextFile(each).then(parsePack);
            pack.isBuiltIn = true;
            byPath[each] = std::make_shared<const Pack>(std::move(pack));
        }
        return byPath;
    }();
    return packs.at(path);
}

QString BuiltInPacks::translated(const QString& text)
{
    return QCoreApplication::translate("BuiltInPacks", text.toUtf8().constData());
}

RulesChoice BuiltInPacks::translated(RulesChoice rules)
{
    rules.name = translated(rules.name);
    if (auto* ruleset = std::get_if<Ruleset>(&rules.base)) {
        for (TileType& type : ruleset->types) {
            if (auto* name = std::get_if<QString>(&type))
                *name = translated(*name);
        }
        for (OwnType& type : ruleset->ownTypes) {
            type.name = translated(type.name);
            type.text = translated(type.text);
        }
    }
    return rules;
}

} // namespace raymaze
