#include "app/profile/PackLibrary.h"

#include "app/storage/Storage.h"
#include "core/formats/PackFile.h"
#include "core/pack/ContentKey.h"
#include "core/wording/BuiltInPacks.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace raymaze {
namespace {

bool isEditionOf(const Pack& one, const Pack& other)
{
    if (one.name.trimmed().isEmpty() || one.name != other.name || one.author != other.author)
        return false;
    std::set<QString> keys;
    for (const PackItem& item : one.items)
        keys.insert(contentKey(*item.content));
    keys.erase(QString());
    return std::ranges::any_of(other.items, [&keys](const PackItem& item) {
        return keys.contains(contentKey(*item.content));
    });
}

std::vector<PackLibrary::Entry> builtInEntries()
{
    std::vector<PackLibrary::Entry> entries;
    for (const QString& path : BuiltInPacks::paths())
        entries.push_back({path, BuiltInPacks::at(path)});
    return entries;
}

} // namespace

std::vector<PackLibrary::Entry> PackLibrary::read()
{
    std::vector<Entry> entries = builtInEntries();
    std::vector<Entry> added = readAdded();
    std::ranges::stable_sort(added, [](const Entry& one, const Entry& other) {
        return one.pack->name.toLower().localeAwareCompare(other.pack->name.toLower()) < 0;
    });
    std::ranges::move(added, std::back_inserter(entries));
    return entries;
}

std::vector<PackLibrary::Entry> PackLibrary::readAdded()
{
    std::vector<Entry> entries;
    for (const QFileInfo& file :
         QDir(m_storage.packsFolder()).entryInfoList({"*.raypack"}, QDir::Files)) {
        m_storage.load(file.filePath(), parsePack, [&](const Pack& pack) {
            entries.push_back({file.filePath(), std::make_shared<const Pack>(pack)});
        });
    }
    return entries;
}

void PackLibrary::add(const Pack& pack, const QString& fileText)
{
    // Named after its content, because a pack's name may not suit a file.
    const QByteArray bytes = fileText.toUtf8();
    const QString path = m_storage.packsFolder() + u'/' + keyOfBytes(bytes) + ".raypack";
    if (const Loaded<QByteArray> stored = readFile(path); stored && *stored == bytes)
        return;

    const std::vector<Entry> before = readAdded();
    QDir().mkpath(m_storage.packsFolder());
    if (!m_storage.write(path, bytes))
        return;
    for (const Entry& entry : before) {
        if (entry.path != path && isEditionOf(pack, *entry.pack))
            remove(entry.path);
    }
}

std::optional<PackLibrary::Found> PackLibrary::findItem(const QString& key)
{
    const auto findIn = [&key](const std::vector<Entry>& entries) -> std::optional<Found> {
        for (const Entry& entry : entries) {
            const std::vector<PackItem>& items = entry.pack->items;
            const auto item = std::ranges::find(
                items, key, [](const PackItem& each) { return contentKey(*each.content); });
            if (item != items.end())
                return Found{entry.pack, int(item - items.begin())};
        }
        return std::nullopt;
    };
    // The added ones take time to read.
    const std::optional<Found> builtIn = findIn(builtInEntries());
    return builtIn ? builtIn : findIn(readAdded());
}

void PackLibrary::remove(const QString& path)
{
    m_storage.remove(path);
}

} // namespace raymaze
