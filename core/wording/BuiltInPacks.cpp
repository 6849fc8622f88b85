#include "core/wording/BuiltInPacks.h"

#include "core/formats/PackFile.h"
#include "core/formats/TextFile.h"

#include <QCoreApplication>

#include <map>

namespace raymaze {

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
