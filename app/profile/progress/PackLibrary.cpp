#include "app/profile/progress/PackLibrary.h"

#include "core/base/Background.h"
#include "core/formats/AnyFile.h"
#include "core/formats/PackFile.h"
#include "core/pack/PackProgress.h"
#include "core/wording/PackWords.h"
#include "core/wording/Samples.h"
#include "render/art/PackPictures.h"

#include <QBuffer>
#include <QJsonArray>
#include <QtConcurrentRun>

#include <algorithm>

namespace raymaze {

namespace {

Loaded<PackLibrary::Copy> parseCopy(const QString& text)
{
    Loaded<Pack> pack = parsePack(text);
    if (!pack)
        return pack.error();
    return PackLibrary::Copy{std::make_shared<const Pack>(std::move(*pack)), text};
}

QByteArray fileOfCopy(const PackLibrary::Copy& copy)
{
    return copy.text.toUtf8();
}

const std::vector<PackLibrary::Entry>& builtInEntries()
{
    static const auto entries = [] {
        std::vector<PackLibrary::Entry> all;
        for (const QString& path : BuiltInPacks::paths())
            all.push_back({path, PackSummary::of(*BuiltInPacks::at(path))});
        return all;
    }();
    return entries;
}

QJsonObject indexEntryOf(const PackSummary& summary, qint64 stamp)
{
    QJsonArray successors;
    for (const auto& [former, key] : summary.successors)
        successors.append(QJsonArray{former, key});
    return {{"stamp", stamp},
            {"successors", successors},
            {"cover", QString::fromLatin1(summary.cover.toBase64())},
            {"coverKey", summary.coverKey},
            {"name", summary.name},
            {"author", summary.author},
            {"id", summary.identity.id},
            {"edition", summary.identity.edition},
            {"items", summary.items.join(u' ')}};
}

PackSummary summaryInIndex(const QJsonObject& entry)
{
    PackSummary summary{.name = entry["name"].toString(),
                        .author = entry["author"].toString(),
                        .identity = {entry["id"].toString(), entry["edition"].toInt()},
                        .items = entry["items"].toString().split(u' '),
                        .cover = QByteArray::fromBase64(entry["cover"].toString().toLatin1()),
                        .coverKey = entry["coverKey"].toString()};
    for (const auto& pair : entry["successors"].toArray())
        summary.successors.emplace(pair.toArray().at(0).toString(),
                                   pair.toArray().at(1).toString());
    return summary;
}

/// The index keeps only a small copy of the cover, so that it stays quick to read.
PackSummary summaryToIndex(const Pack& pack)
{
    PackSummary summary = PackSummary::of(pack);
    QBuffer small;
    if (const Loaded<QImage> cover = decodePackPicture(pack.cover))
        cover->scaled(128, 128, Qt::KeepAspectRatio, Qt::SmoothTransformation).save(&small, "PNG");
    summary.cover = small.data();
    return summary;
}

} // namespace

bool PackLibrary::Entry::isBuiltIn() const
{
    return source.startsWith(u':');
}

QString PackLibrary::Entry::title() const
{
    return PackWords::title({.name = summary.name, .isBuiltIn = isBuiltIn()});
}

QString PackLibrary::sourceOfCopy(const QString& text)
{
    // Named after its content, because a pack's name may not suit a file.
    return keyOfBytes(text.toUtf8());
}

PackLibrary::PackLibrary(Storage& storage)
    : m_copies(storage, storage.dataPath("packs"), ".raypack", textFormat(parseCopy, fileOfCopy))
    , m_index(storage, storage.dataPath("pack-index.json"), cacheFormat(), Worth::Dispensable)
{
    // A pack that the player opens need not wait for the index.
    m_reader.setMaxThreadCount(2);
    // The home screen needs these, and its window is built meanwhile.
    m_reader.start([] { builtInEntries(); });
    connect(&m_reading, &QFutureWatcherBase::resultsReadyAt, this, &PackLibrary::changed);
    connect(&m_reading, &QFutureWatcherBase::finished, this, &PackLibrary::changed);
    connect(this, &PackLibrary::changed, this, &PackLibrary::takeReadings);
}

PackLibrary::~PackLibrary()
{
    takeReadings();
    m_reading.cancel();
    m_reading.waitForFinished();
}

QFuture<void> PackLibrary::refresh()
{
    takeReadings();
    std::map<QString, Indexed> present;
    std::vector<Indexed> unread;
    for (const auto& [source, changed] : m_copies.entries()) {
        const qint64 stamp = changed.toMSecsSinceEpoch();
        const QJsonObject entry = m_index.value().value(source).toObject();
        if (m_known.contains(source))
            present.insert(m_known.extract(source));
        else if (!entry.isEmpty())
            present[source] = {source, entry["stamp"].toInteger(), summaryInIndex(entry)};
        if (!present.contains(source) || present[source].stamp != stamp)
            unread.push_back({source, stamp});
    }
    m_known = std::move(present);

    for (const QString& source : m_index.value().keys()) {
        if (!m_known.contains(source))
            m_index.change([source](QJsonObject& index) { index.remove(source); });
    }
    if (!unread.empty() && (m_reading.future().isFinished() || m_reading.isCanceled()))
        readInBackground(std::move(unread));
    return QFuture<void>(m_reading.future());
}

void PackLibrary::readInBackground(std::vector<Indexed> unread)
{
    m_readingsTaken = 0;
    m_reading.setFuture(QtConcurrent::run(&m_reader, [this, unread = std::move(unread)](
                                                         QPromise<Indexed>& promise) {
        const ProgressCallback reportProgress = reportTo(promise);
        for (std::size_t done = 0;
             done < unread.size() && mayGoOn(reportProgress, done, unread.size()); ++done) {
            const Indexed& file = unread[done];
            if (const auto copy = m_copies.find(file.source))
                promise.addResult(Indexed{file.source, file.stamp, summaryToIndex(*copy->pack)});
        }
    }));
}

void PackLibrary::takeReadings()
{
    for (; m_readingsTaken < m_reading.future().resultCount(); ++m_readingsTaken) {
        const Indexed read = m_reading.resultAt(m_readingsTaken);
        // It may have been removed meanwhile.
        if (!m_copies.contains(read.source))
            continue;
        m_known[read.source] = read;
        m_index.change([source = read.source, entry = indexEntryOf(read.summary, read.stamp)](
                           QJsonObject& index) { index.insert(source, entry); });
    }
}

std::vector<PackLibrary::Entry> PackLibrary::entries()
{
    takeReadings();
    std::vector<Entry> added;
    added.reserve(m_known.size());
    for (const auto& [source, indexed] : m_known)
        added.push_back({source, indexed.summary});
    std::ranges::stable_sort(added, [](const Entry& one, const Entry& other) {
        const int order =
            one.summary.name.toLower().localeAwareCompare(other.summary.name.toLower());
        return order != 0 ? order < 0
                          : one.summary.identity.edition > other.summary.identity.edition;
    });
    std::vector<Entry> all = builtInEntries();
    std::ranges::move(added, std::back_inserter(all));
    return all;
}

std::optional<PackLibrary::Entry> PackLibrary::entryWithItem(const QString& key,
                                                             const QString& source)
{
    std::vector<Entry> all = entries();
    std::ranges::stable_partition(all, std::not_fn(&Entry::isBuiltIn));
    std::ranges::stable_partition(all, [&](const Entry& entry) { return entry.source == source; });
    const auto found = std::ranges::find_if(
        all, [&key](const Entry& entry) { return entry.summary.indexOf(key) >= 0; });
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

QFuture<std::shared_ptr<const Pack>> PackLibrary::read(const QString& source)
{
    return QtConcurrent::run(&m_reader, [this, source] { return readNow(source); });
}

std::shared_ptr<const Pack> PackLibrary::readNow(const QString& source) const
{
    if (BuiltInPacks::paths().contains(source))
        return BuiltInPacks::at(source);
    if (QDir::isRelativePath(source)) {
        const auto copy = m_copies.find(source);
        return copy ? copy->pack : nullptr;
    }
    // Reading a pipe could block for ever.
    if (!QFileInfo(source).isFile())
        return nullptr;
    Loaded<Pack> pack = readTextFile(source).then(parsePack).then(
        [&source](const Pack& unnamed) { return asPack(unnamed, source); });
    return pack ? std::make_shared<const Pack>(std::move(*pack)) : nullptr;
}

void PackLibrary::add(const Entry& entry, Copy copy, const QStringList& replacedSources)
{
    QStringList replacedPaths;
    for (const QString& source : replacedSources) {
        replacedPaths << m_copies.pathOf(source);
        m_known.erase(source);
    }
    m_copies.put(entry.source, std::move(copy), replacedPaths);
    // It has no stamp, so the next refresh() puts it in the index.
    m_known[entry.source] = {entry.source, 0, entry.summary};
}

void PackLibrary::remove(const QString& source)
{
    m_copies.remove(source);
    m_known.erase(source);
}

} // namespace raymaze
