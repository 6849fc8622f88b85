#include "editor/pack/RulesetsTab.h"

#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"
#include "editor/pack/PackDocument.h"
#include "editor/page/Controls.h"
#include "editor/page/FormDialog.h"
#include "editor/rules/RulesDocument.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace raymaze {

RulesetsTab::RulesetsTab(PackDocument& document) : m_document(document), m_list(new QListWidget)
{
    setLiveAccessibleName(m_list, LIVE_TR("Shared rulesets"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(3);
    m_open =
        createLiveButton(LIVE_TR("Open the ruleset"), [this] { emit openRequested(currentKey()); });
    m_repair = createLiveButton(LIVE_TR("Repair its boards"), [this] {
        m_document.repair(m_document.repairableBoardsUsing(currentKey()));
    });
    m_remove = createLiveButton(LIVE_TR("Remove"), [this] { remove(); });
    LiveLabel* hint =
        createParagraph(LIVE_TR("Any board of the pack can choose these as its rules. Only a "
                                "ruleset that no board uses can be removed."),
                        "muted");

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->addWidget(
        createLiveButton(LIVE_TR("New ruleset"), [this] { add(RulesDocument::blank()); }));
    column->addWidget(createLiveButton(LIVE_TR("From a file…"), [this] {
        if (const std::optional<RulesDefinition> file = askForRulesetFile(this))
            add(*file);
    }));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_open, m_repair, m_remove, hint})
        column->addWidget(widget);
    column->addStretch();

    auto* row = new QHBoxLayout(this);
    row->addWidget(m_list, 3);
    row->addWidget(scrolling(side), 2);
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::activated, m_open, &QPushButton::click);
    connect(m_list, &QListWidget::currentRowChanged, this, &RulesetsTab::refreshButtons);
    connect(&document, &Document::changed, this, &RulesetsTab::refresh);
    connect(&document, &PackDocument::checked, this, &RulesetsTab::refresh);
    followLanguage(this, [this] { refresh(); });
}

QString RulesetsTab::effectOf(const PackDocument& document, const QString& key)
{
    const std::vector<int> boards = document.boardsUsing(key);
    QStringList broken;
    for (const int index : boards) {
        if (const ItemReport* report = document.reportOf(index); report && !report->isPlayable())
            broken << QString::number(index + 1);
    }
    if (boards.empty())
        return tr("No board uses it.");
    QString use = tr("Used by %n board(s).", nullptr, int(boards.size()));
    if (broken.isEmpty())
        return use;

    constexpr int mostListed = 8;
    const QString numbers =
        broken.mid(0, mostListed).join(", ") + (broken.size() > mostListed ? ", …" : "");
    return use + " ⚠ " + tr("It breaks %n: item(s) %1.", nullptr, int(broken.size())).arg(numbers);
}

void RulesetsTab::add(const RulesDefinition& definition)
{
    QString key;
    m_document.edit(LIVE_TR("Add a ruleset"),
                    [&](Pack& pack) { key = pack.addRuleset(definition); });
    m_list->setCurrentRow(int(m_keys.indexOf(key)));
}

void RulesetsTab::remove()
{
    m_list->setFocus();
    m_document.edit(LIVE_TR("Remove a ruleset"), [key = currentKey()](Pack& pack) {
        pack.rulesets.erase(key);
        pack.unreadableRulesets.erase(key);
    });
}

QString RulesetsTab::currentKey() const
{
    return m_keys.value(m_list->currentRow());
}

void RulesetsTab::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void RulesetsTab::refresh()
{
    // A screen reader would read out the new current row, even of a hidden list.
    if (!isVisible())
        return;
    const Pack& pack = m_document.value();
    const int row = std::max(m_list->currentRow(), 0);
    m_list->clear();
    m_keys.clear();
    for (const auto& [key, definition] : pack.rulesets) {
        m_keys << key;
        m_list->addItem(RulesWords::nameAndAuthor(pack.sharedChoice(key)) + u'\n' +
                        effectOf(m_document, key));
    }
    for (const auto& [key, unreadable] : pack.unreadableRulesets) {
        m_keys << key;
        m_list->addItem(shortName(key) + u'\n' + tr("Cannot be read"));
    }
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    refreshButtons();
}

void RulesetsTab::refreshButtons()
{
    const QString key = currentKey();
    m_open->setEnabled(m_document.value().rulesets.contains(key));
    m_repair->setEnabled(!key.isEmpty() && !m_document.repairableBoardsUsing(key).empty());
    m_remove->setEnabled(!key.isEmpty() && m_document.boardsUsing(key).empty());
}

} // namespace raymaze
