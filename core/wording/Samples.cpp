#include "core/wording/Samples.h"

#include "core/formats/PackFile.h"
#include "core/formats/TextFile.h"
#include "core/pack/PackProgress.h"
#include "core/uncanny/LogicMazes.h"

#include <map>
#include <mutex>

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
    return {house,
            ":/samples/sampler.raypack",
            campaignOf(Mode::Explore),
            campaignOf(Mode::Robots),
            lessons,
            logicMazes,
            twentyBoards};
}

std::shared_ptr<const Pack> BuiltInPacks::at(const QString& path)
{
    // Each is read when it is first wanted, so that the program starts sooner.
    static std::mutex mutex;
    static std::map<QString, std::shared_ptr<const Pack>> packs;
    const std::scoped_lock lock(mutex);
    if (!packs.contains(path)) {
        Pack pack = *readTextFile(path).then(parsePack);
        pack.isBuiltIn = true;
        packs[path] = std::make_shared<const Pack>(std::move(pack));
    }
    return packs.at(path);
}

bool BuiltInPacks::hasPicture(const QString& key)
{
    static const auto keys = [] {
        std::set<QString> all;
        for (const QString& path : paths()) {
            for (const QByteArray& file : at(path)->framedPictures())
                all.insert(keyOfBytes(file));
        }
        return all;
    }();
    return keys.contains(key);
}

bool BuiltInPacks::hasThingsOf(const Maze& maze)
{
    return std::ranges::any_of(paths(), [&maze](const QString& path) {
        return std::ranges::any_of(at(path)->items, [&maze](const PackItem& item) {
            return item.maze() && item.maze()->things == maze.things;
        });
    });
}

QString BuiltInPacks::translated(const QString& text)
{
    return text.isEmpty() ? text
                          : QCoreApplication::translate("BuiltInPacks", text.toUtf8().constData());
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
        ruleset->text = translated(ruleset->text);
        for (int index = 0; index < std::ssize(ruleset->counters); ++index) {
            ruleset->counters[index].text = translated(ruleset->counters[index].text);
            ruleset->renameCounter(index, translated(ruleset->counters[index].name));
        }
    }
    return rules;
}

RulesDefinition BuiltInPacks::translated(LogicRules which)
{
    const RulesChoice choice = translated(definitionOf(which).choice());
    return {choice.inForce(), choice.name};
}

} // namespace raymaze
