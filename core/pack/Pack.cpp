#include "core/pack/Pack.h"

#include "core/pack/PackProgress.h"

#include <algorithm>
#include <set>

namespace raymaze {
namespace {

/// Returns a pointer to the content's name, or null for unreadable content.
template <typename Content>
auto* nameIn(Content& content)
{
    auto* maze = std::get_if<Maze>(&content);
    auto* board = std::get_if<BoardDefinition>(&content);
    if (maze)
        return &maze->name;
    return board ? &board->name : nullptr;
}

} // namespace

PackItem PackItem::of(ItemContent content)
{
    PackItem item;
    if (QString* name = nameIn(content))
        std::swap(item.name, *name);
    item.content = std::make_shared<const ItemContent>(std::move(content));
    return item;
}

QString PackItem::nameInUse() const
{
    const QString* inner = nameIn(*content);
    return name.isEmpty() && inner ? *inner : name;
}

void PackItem::rename(const QString& newName)
{
    // Clear the content's own name, or it would show again when the item's name is emptied.
    if (const QString* inner = nameIn(*content); inner && !inner->isEmpty())
        content = of(*content).content;
    name = newName;
}

ItemContent PackItem::namedContent() const
{
    ItemContent named = *content;
    if (QString* inner = nameIn(named))
        *inner = nameInUse();
    return named;
}

bool PackItem::operator==(const PackItem& other) const
{
    return id == other.id && name == other.name && text == other.text &&
           sharedRules == other.sharedRules && formerKeys == other.formerKeys &&
           (content == other.content || *content == *other.content);
}

RulesChoice Pack::sharedChoice(const QString& key, int ruleseed) const
{
    RulesChoice choice = rulesets.at(key).choice(ruleseed);
    if (choice.name.isEmpty())
        choice.name = key;
    return choice;
}

bool Pack::usesRuleset(const PackItem& item, const QString& key) const
{
    if (!item.maze())
        return item.sharedRules == key;
    return std::ranges::any_of(item.maze()->things, [&](const auto& entry) {
        return entry.second.board && keyOfRules(entry.second.board->rules) == key;
    });
}

void Pack::setRuleset(const QString& key, const RulesDefinition& definition)
{
    // A lock is known to share a ruleset only by holding a copy of it as it was.
    const Pack before = *this;
    rulesets.insert_or_assign(key, definition);
    const auto updated = [&](BoardDefinition board) {
        board.rules = sharedChoice(key, board.rules.ruleseed);
        return board;
    };
    for (PackItem& item : items) {
        if (!before.usesRuleset(item, key))
            continue;
        if (item.board()) {
            item.content = std::make_shared<const ItemContent>(updated(*item.board()));
            continue;
        }
        Maze maze = *item.maze();
        for (auto& [square, thing] : maze.things) {
            if (thing.board && before.keyOfRules(thing.board->rules) == key)
                thing.board = std::make_shared<const BoardDefinition>(updated(*thing.board));
        }
        item.content = std::make_shared<const ItemContent>(std::move(maze));
    }
}

QString Pack::addRuleset(const RulesDefinition& definition)
{
    // Files may spell a key in any letter case.
    QStringList taken = builtInRulesNames.all();
    for (const auto& [key, ruleset] : rulesets)
        taken << key.toLower();
    for (const auto& [key, ruleset] : unreadableRulesets)
        taken << key.toLower();

    const QString given = definition.name.simplified().toLower();
    const QString stem = given.isEmpty() ? "rules" : given;
    QString key = stem;
    for (int number = 2; taken.contains(key); ++number)
        key = stem + u' ' + QString::number(number);
    rulesets.emplace(key, definition);
    return key;
}

QString Pack::keyOfRules(const RulesChoice& rules) const
{
    for (const auto& [key, ruleset] : rulesets) {
        if (rules == sharedChoice(key, rules.ruleseed) || rules == ruleset.choice(rules.ruleseed))
            return key;
    }
    return {};
}

void Pack::append(PackItem item)
{
    item.sharedRules.clear();
    if (item.board() && std::holds_alternative<Ruleset>(item.board()->rules.base)) {
        BoardDefinition board = *item.board();
        item.sharedRules = keyOfRules(board.rules);
        if (item.sharedRules.isEmpty())
            item.sharedRules = addRuleset({.rules = std::get<Ruleset>(board.rules.base),
                                           .name = board.rules.name,
                                           .author = board.rules.author});
        board.rules = sharedChoice(item.sharedRules, board.rules.ruleseed);
        item.content = std::make_shared<const ItemContent>(std::move(board));
    }
    items.push_back(std::move(item));
}

QList<QByteArray> Pack::framedPictures() const
{
    QList<QByteArray> files;
    if (!cover.isEmpty())
        files << cover;
    for (const PackItem& item : items) {
        if (const Maze* maze = item.maze())
            files << maze->pictures();
    }
    return files;
}

PackSummary PackSummary::of(const Pack& pack)
{
    return of(pack, itemKeys(pack));
}

PackSummary PackSummary::of(const Pack& pack, const QStringList& keys)
{
    PackSummary summary{pack.name, pack.author, pack.identity,         keys,
                        {},        pack.cover,  keyOfBytes(pack.cover)};
    for (qsizetype index = 0; index < keys.size(); ++index) {
        for (const QString& former : pack.items[index].formerKeys)
            summary.successors.emplace(former, keys[index]);
    }
    return summary;
}

qsizetype PackSummary::indexOf(const QString& key) const
{
    const auto successor = successors.find(key);
    return items.indexOf(items.contains(key) || successor == successors.end() ? key
                                                                              : successor->second);
}

bool PackSummary::supersedes(const PackSummary& other) const
{
    return !identity.id.isEmpty() && identity.id == other.identity.id &&
           identity.edition > other.identity.edition && countMissingFrom(other) == 0;
}

bool PackSummary::resembles(const PackSummary& other) const
{
    const auto readAlike = [](const QString& one, const QString& another) {
        return one.simplified().compare(another.simplified(), Qt::CaseInsensitive) == 0;
    };
    if (!identity.id.isEmpty() && identity.id == other.identity.id)
        return true;
    return !name.trimmed().isEmpty() && readAlike(name, other.name) &&
           readAlike(author, other.author);
}

int PackSummary::countMissingFrom(const PackSummary& other) const
{
    const std::set<QString> own(items.begin(), items.end());
    return int(std::ranges::count_if(other.items, [&](const QString& key) {
        return key.isEmpty() || (!own.contains(key) && !successors.contains(key));
    }));
}

} // namespace raymaze
