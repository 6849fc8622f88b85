#include "app/menus/packs/PackLoader.h"

#include "app/profile/progress/Profile.h"
#include "core/pack/PackProgress.h"
#include "core/wording/UserText.h"
#include "render/widgets/Prompts.h"

namespace raymaze {

bool PackLoader::waitForLibrary() const
{
    const QFuture<void> reading = m_profile.packs.refresh();
    return reading.isFinished() || waitWithProgress(&m_window, tr("Reading your packs…"), reading);
}

std::optional<std::shared_ptr<const Pack>> PackLoader::read(const QString& source) const
{
    const auto reading = m_profile.packs.read(source);
    if (!waitWithProgress(&m_window, tr("Reading the pack…"), QFuture<void>(reading)))
        return std::nullopt;
    return reading.result();
}

std::optional<PackRequest> PackLoader::findItem(const SavedGame& saved) const
{
    const auto requestIn = [&](const QString& source) -> std::optional<PackRequest> {
        const auto pack = read(source);
        if (!pack)
            return std::nullopt;
        const auto summary = runWithProgress(
            &m_window, tr("Reading the pack…"), [pack = *pack](const ProgressCallback&) {
                return pack ? PackSummary::of(*pack) : PackSummary();
            });
        if (!summary)
            return std::nullopt;
        const int index = int(summary->indexOf(saved.item()));
        return index < 0 ? PackRequest()
                         : PackRequest{.pack = *pack, .source = source, .firstItem = index};
    };

    std::optional<PackRequest> request =
        saved.pack.isEmpty() ? PackRequest() : requestIn(saved.pack);
    if (!request || request->pack)
        return request;
    if (!waitForLibrary())
        return std::nullopt;
    const auto other = m_profile.packs.entryWithItem(saved.item(), saved.pack);
    return other ? requestIn(other->source) : PackRequest();
}

std::shared_ptr<PlayedPack> PackLoader::load(PackRequest request, const PlayContext& context) const
{
    if (!request.pack) {
        const auto pack = read(request.source);
        if (pack && !*pack)
            showWarning(&m_window, tr("This pack is gone, or can no longer be read."));
        if (!pack || !*pack)
            return nullptr;
        request.pack = *pack;
    }
    std::optional<PlayedPack::Checked> checked = runWithProgress(
        &m_window, tr("Checking the pack…"), [pack = request.pack](const ProgressCallback& report) {
            return PlayedPack::Checked::of(*pack, report);
        });
    if (!checked)
        return nullptr;

    if (!request.fileText.isEmpty() &&
        !addToLibrary({request.source, checked->summary}, {request.pack, request.fileText}))
        return nullptr;
    return std::make_shared<PlayedPack>(request, std::move(*checked), m_profile, context);
}

bool PackLoader::addToLibrary(const PackLibrary::Entry& entry, const PackLibrary::Copy& copy) const
{
    if (!waitForLibrary())
        return false;
    QStringList replaced;
    std::vector<PackLibrary::Entry> alike;
    for (const PackLibrary::Entry& kept : m_profile.packs.entries()) {
        if (kept.source == entry.source)
            return true;
        if (kept.isBuiltIn())
            continue;
        if (entry.summary.supersedes(kept.summary))
            replaced << kept.source;
        else if (entry.summary.resembles(kept.summary))
            alike.push_back(kept);
    }

    if (!alike.empty()) {
        const PackLibrary::Entry closest =
            std::ranges::min(alike, {}, [&entry](const PackLibrary::Entry& kept) {
                return std::pair(kept.summary.identity.id != entry.summary.identity.id,
                                 entry.summary.countMissingFrom(kept.summary));
            });
        const std::optional<int> answer = askQuestion(&m_window, question(closest, entry.summary),
                                                      {tr("Keep both"), tr("Replace")});
        if (!answer)
            return false;
        if (answer == 1)
            replaced << closest.source;
    }
    m_profile.packs.add(entry, copy, replaced);
    return true;
}

QString PackLoader::question(const PackLibrary::Entry& kept, const PackSummary& added)
{
    const auto describe = [](const PackSummary& pack) {
        const QString items = tr("%n item(s)", nullptr, int(pack.items.size()));
        const int edition = pack.identity.edition;
        return edition > 0 ? tr("edition %1, %2").arg(QString::number(edition), items) : items;
    };
    const int missing = added.countMissingFrom(kept.summary);
    return QStringList{
        tr("You already have a pack like this one: %1").arg(breakable(kept.title())),
        tr("Yours: %1").arg(describe(kept.summary)) + u'\n' +
            tr("This one: %1").arg(describe(added)),
        missing > 0 ? tr("Replace deletes your copy, and with it %n item(s) that this one lacks.",
                         nullptr, missing)
                    : tr("Replace deletes your copy. This one has all of its items.")}
        .join("\n\n");
}

} // namespace raymaze
