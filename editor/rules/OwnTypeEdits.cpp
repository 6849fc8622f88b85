#include "editor/rules/OwnTypeEdits.h"

#include "core/validation/UncannyValidation.h"

#include <algorithm>

namespace raymaze {

bool canRenameOwnType(const Ruleset& rules, int index, const QString& name)
{
    for (int other = 0; other < std::ssize(rules.ownTypes); ++other) {
        if (other != index && rules.ownTypes[other].name.toLower() == name.toLower())
            return false;
    }
    return isFreeTypeName(name);
}

void renameOwnType(Ruleset& rules, int index, const QString& name)
{
    std::ranges::replace(rules.types, TileType(rules.ownTypes.at(index).name), TileType(name));
    rules.ownTypes.at(index).name = name;
}

void addOwnType(Ruleset& rules, OwnType type)
{
    const QString stem = type.name;
    for (int number = 2; !canRenameOwnType(rules, int(rules.ownTypes.size()), type.name); ++number)
        type.name = (stem + u' ' + QString::number(number)).trimmed();
    rules.ownTypes.push_back(std::move(type));
}

void removeOwnType(Ruleset& rules, int index, const Ruleset& base)
{
    for (int digit = 0; digit < digitCount; ++digit) {
        if (rules.types[digit] == TileType(rules.ownTypes.at(index).name))
            rules.types[digit] = base.types[digit];
    }
    rules.ownTypes.erase(rules.ownTypes.begin() + index);
}

} // namespace raymaze
