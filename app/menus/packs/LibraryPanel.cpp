#include "app/menus/packs/LibraryPanel.h"

#include "app/games/common/PictureQuestion.h"
#include "app/games/common/Scorekeeper.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/RowList.h"
#include "core/wording/RulesWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "render/art/PackPictures.h"
#include "render/art/Painting.h"
#include "render/plan/Glimpse.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

#include <algorithm>

namespace raymaze {

LibraryPanel::LibraryPanel(Profile& profile)
    : Panel(640, 680)
    , m_profile(profile)
    , m_list(new RowList(LIVE_TR("Packs"), {54, 36}))
    , m_reading(look::label(look::Text::Note, LIVE_TR("More packs are being read…")))
    , m_remove(MenuButton::create(LIVE_TR("Remove…"), this, &LibraryPanel::askToRemove))
{
    addTitleRow(look::label(look::Text::Title, LIVE_TR("Packs")));
    addLabel(look::Text::Note, LIVE_TR("A pack holds mazes and boards that an author has put "
                                       "together. To add one, open its file or drop it here."));

    content().addWidget(m_list, 1);
    content().addWidget(m_reading);

    addRow({MenuButton::create(LIVE_TR("Open"), this, &LibraryPanel::open,
                               MenuButton::Weight::Primary),
            MenuButton::create(LIVE_TR("Add…"), this, &LibraryPanel::addRequested), m_remove});
    setFocusProxy(m_list);

    connect(m_list, &RowList::activated, this, &LibraryPanel::open);
    connect(m_list, &RowList::currentItemChanged, this, [this] {
        const int row = m_list->currentRow();
        m_remove->setEnabled(row >= 0 && !m_entries[row].isBuiltIn());
    });
    const auto refresh = [this] {
        if (isVisible())
            showEntries();
    };
    connect(&profile.packs, &PackLibrary::changed, this, refresh);
    // The settings say which covers are blurred.
    connect(&profile.settings, &Settings::changed, this, refresh);
    onLanguageChange(this, [this] { showRows(); });
}

void LibraryPanel::reload()
{
    m_profile.packs.refresh();
    showEntries();
}

void LibraryPanel::showEntries()
{
    const int row = std::max(m_list->currentRow(), 0);
    const QString current = row < std::ssize(m_entries) ? m_entries[row].source : QString();
    m_list->clear();
    m_entries = m_profile.packs.entries();
    m_reading->setVisible(m_profile.packs.isReading());
    const FinishedItems finished(m_profile);
    m_finishedCounts.clear();
    for (const PackLibrary::Entry& entry : m_entries)
        m_finishedCounts.push_back(finished.countIn(entry.summary));
    showRows();

    const auto same = std::ranges::find(m_entries, current, &PackLibrary::Entry::source);
    m_list->setCurrentRow(same != m_entries.end() ? int(same - m_entries.begin())
                                                  : std::min(row, int(m_entries.size()) - 1));
}

QString LibraryPanel::titleOf(const PackLibrary::Entry& entry) const
{
    const QString title = RulesWords::withAuthor(entry.title(), entry.summary.author);
    const int edition = entry.summary.identity.edition;
    const bool hasNamesake =
        std::ranges::any_of(m_entries, [&entry](const PackLibrary::Entry& other) {
            return other.summary.name == entry.summary.name && other.source != entry.source;
        });
    return hasNamesake && edition > 0 ? tr("%1 · edition %2").arg(title, QString::number(edition))
                                      : title;
}

// Every row gets a picture of one size, so that the titles line up.
QImage LibraryPanel::coverOf(const PackLibrary::Entry& entry) const
{
    const PackSummary& pack = entry.summary;
    QImage tile(108, 72, QImage::Format_RGB32);
    if (pack.cover.isEmpty() && entry.isBuiltIn())
        return glimpseOf(*BuiltInPacks::at(entry.source)->items.front().content, tile.size());
    tile.fill(look::night);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    if (pack.cover.isEmpty()) {
        painter.strokePath(spiral({38, 20, 32, 32}), QPen(look::accent.darker(200), 4));
    } else {
        const bool isSharp =
            isFramedPictureSharp(pack.coverKey, *Scorekeeper::of(m_profile), m_profile.settings);
        const QImage cover =
            framedPicture(pack.cover, isSharp)
                .scaled(tile.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        painter.drawImage(tile.rect().center() - cover.rect().center(), cover);
    }
    painter.end();
    return tile;
}

void LibraryPanel::showRows()
{
    std::vector<RowList::Row> rows;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const PackLibrary::Entry& entry = m_entries[index];
        rows.push_back(
            {titleOf(entry),
             tr("%1 of %2 done").arg(m_finishedCounts[index]).arg(entry.summary.items.size())});
        rows.back().cover = coverOf(entry);
    }
    m_list->setRows(rows);
}

void LibraryPanel::open()
{
    emit chosen(PackRequest{.source = m_entries.at(m_list->currentRow()).source});
}

void LibraryPanel::askToRemove()
{
    const PackLibrary::Entry entry = m_entries.at(m_list->currentRow());
    const QString question = tr("Remove the pack %1?").arg(breakable(entry.title())) + "\n\n" +
                             tr("Your progress is kept, in case you add it again.");
    if (!askQuestion(this, question, {tr("Remove")}))
        return;
    m_profile.packs.remove(entry.source);
    reload();
    setFocus();
}

} // namespace raymaze
