#include "app/packs/LibraryPanel.h"

#include "app/packs/RowList.h"
#include "app/profile/FinishedItems.h"
#include "app/profile/Profile.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/PackWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

#include <algorithm>

namespace raymaze {

LibraryPanel::LibraryPanel(Profile& profile)
    : Panel(640, 560)
    , m_profile(profile)
    , m_list(new RowList(LIVE_TR("Packs")))
    , m_remove(MenuButton::create(LIVE_TR("Remove…"), this, &LibraryPanel::askToRemove))
{
    addTitleRow(look::label(look::Text::Title, LIVE_TR("Packs")));
    content().addWidget(look::label(
        look::Text::Note, LIVE_TR("A pack holds mazes and boards that an author has put together. "
                                  "To add one, open its file or drop it here.")));
    content().addWidget(m_list, 1);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        MenuButton::create(LIVE_TR("Open"), this, &LibraryPanel::open, MenuButton::Weight::Primary),
        1);
    buttons->addWidget(MenuButton::create(LIVE_TR("Add…"), this, &LibraryPanel::addRequested));
    buttons->addWidget(m_remove);
    content().addLayout(buttons);
    setFocusProxy(m_list);

    connect(m_list, &RowList::activated, this, &LibraryPanel::open);
    connect(m_list, &RowList::currentItemChanged, this, [this] {
        const int row = m_list->currentRow();
        m_remove->setEnabled(row >= 0 && !m_entries[row].pack->isBuiltIn);
    });
    onLanguageChange(this, [this] { showRows(); });
}

void LibraryPanel::reload()
{
    m_profile.records.synchronise();
    m_profile.packProgress.synchronise();
    const int row = m_list->currentRow();
    m_list->clear();
    m_entries = m_profile.packs.read();
    m_finishedCounts.clear();
    for (const PackLibrary::Entry& entry : m_entries)
        m_finishedCounts.push_back(finishedItemCount(m_profile, *entry.pack));
    showRows();
    m_list->setCurrentRow(std::clamp(row, 0, int(m_entries.size()) - 1));
}

void LibraryPanel::showRows()
{
    std::vector<RowList::Row> rows;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const Pack& pack = *m_entries[index].pack;
        rows.push_back({RulesWords::withAuthor(PackWords::title(pack), pack.author),
                        tr("%1 of %2 done").arg(m_finishedCounts[index]).arg(pack.items.size())});
    }
    m_list->setRows(rows);
}

void LibraryPanel::open()
{
    emit chosen(m_entries.at(m_list->currentRow()).pack);
}

void LibraryPanel::askToRemove()
{
    const PackLibrary::Entry entry = m_entries.at(m_list->currentRow());
    const QString question =
        tr("Remove the pack %1?").arg(breakable(PackWords::title(*entry.pack))) + "\n\n" +
        tr("Your progress is kept, in case you add it again.");
    if (!askQuestion(this, question, {tr("Remove")}))
        return;
    m_profile.packs.remove(entry.path);
    reload();
    setFocus();
}

} // namespace raymaze
