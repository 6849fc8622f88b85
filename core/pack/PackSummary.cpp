#include "core/pack/PackSummary.h"

#include "core/pack/ContentKey.h"

#include <set>

namespace raymaze {

PackSummary PackSummary::of(const Pack& pack)
{
    return {pack.name, pack.author, pack.identity, itemKeys(pack)};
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
    return int(std::ranges::count_if(
        other.items, [&own](const QString& key) { return key.isEmpty() || !own.contains(key); }));
}

} // namespace raymaze
