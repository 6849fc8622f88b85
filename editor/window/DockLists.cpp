#include "editor/window/DockLists.h"

#include "editor/document/Document.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace raymaze {

ProblemList::ProblemList()
    : m_list(new QListWidget)
    , m_fix(new QPushButton)
    , m_progress(new QProgressBar)
    , m_cancel(new QPushButton)
{
    setLiveAccessibleName(m_list, LIVE_TR("Problems"));
    m_list->setMinimumHeight(44);
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setLiveAccessibleName(m_progress, LIVE_TR("Work in the background"));
    m_progress->setFixedWidth(120);
    m_progress->setTextVisible(false);
    m_fix->setProperty("primary", true);
    setFocusProxy(m_list);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 2, 6, 6);
    row->addWidget(m_list, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_fix, m_progress, m_cancel})
        row->addWidget(widget, 0, Qt::AlignTop);

    const auto choose = [this] {
        showCurrent();
        if (const ProblemEntry* problem = currentProblem(); problem && problem->place)
            emit placeChosen(*problem->place);
    };
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemList::showCurrent);
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemActivated, this, choose);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        // The fix is copied, because it replaces the list that holds it.
        const std::function<void()> fix = m_document->problems().at(m_list->currentRow()).fix;
        fix();
    });
    setDocument(nullptr);
    followLanguage(this, [this] { showTexts(); });
}

void ProblemList::setDocument(Document* document)
{
    if (m_document) {
        m_document->disconnect(this);
        m_cancel->disconnect(m_document);
    }
    m_document = document;
    if (document) {
        connect(document, &Document::problemsChanged, this, &ProblemList::refresh);
        // This is queued, so that it is known by then whether a check has begun in the background.
        connect(document, &Document::problemsChanged, this, &ProblemList::announceNewProblem,
                Qt::QueuedConnection);
        connect(document, &Document::progressed, this, &ProblemList::showProgress);
        connect(m_cancel, &QPushButton::clicked, document, &Document::cancelWork);
    }
    showProgress(-1);
    refresh();
    m_known = problemTexts();
}

const ProblemEntry* ProblemList::currentProblem() const
{
    const auto index = std::size_t(m_list->currentRow());
    return m_document && index < m_document->problems().size() ? &m_document->problems()[index]
                                                               : nullptr;
}

QStringList ProblemList::problemTexts() const
{
    QStringList texts;
    if (m_document) {
        for (const ProblemEntry& problem : m_document->problems())
            texts << problem.text();
    }
    return texts;
}

void ProblemList::announceNewProblem()
{
    if (!m_cancel->isHidden())
        return;
    const QStringList before = std::exchange(m_known, problemTexts());
    const auto news = std::ranges::find_if(
        m_known, [&before](const QString& text) { return !before.contains(text); });
    if (news != m_known.end())
        announce(*this, *news);
    else if (m_known.isEmpty() && !before.isEmpty())
        announce(*this, tr("No problems"));
}

void ProblemList::refresh()
{
    m_list->clear();
    if (m_document) {
        // With no problems, one row says so.
        const int count = int(m_document->problems().size());
        m_list->addItems(QStringList(std::max(count, 1)));
        if (count > 0)
            m_list->setCurrentRow(0);
    }
    showTexts();
}

void ProblemList::showTexts()
{
    m_cancel->setText(tr("Cancel"));
    for (int row = 0; m_document && row < m_list->count(); ++row) {
        const std::vector<ProblemEntry>& problems = m_document->problems();
        m_list->item(row)->setText(problems.empty() ? tr("No problems") : problems[row].text());
    }
    showCurrent();
}

void ProblemList::showCurrent()
{
    const ProblemEntry* problem = currentProblem();
    const bool hasFix = problem && problem->fix;
    showButton(*m_fix, hasFix && m_cancel->isHidden());
    if (hasFix)
        m_fix->setText(problem->fixName());
}

// When a focused button is hidden, Qt would move the focus into the document, to a field that the
// next key overwrites.
void ProblemList::showButton(QPushButton& button, bool isShown)
{
    if (!isShown && button.hasFocus())
        m_list->setFocus();
    button.setVisible(isShown);
}

void ProblemList::showProgress(int percent)
{
    m_progress->setValue(std::max(percent, 0));
    m_progress->setVisible(percent >= 0);
    showButton(*m_cancel, percent >= 0);
    showCurrent();
}

HistoryList::HistoryList()
{
    setLiveAccessibleName(this, LIVE_TR("History"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(1);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (m_document && row >= 0)
            m_document->undoStack().setIndex(row);
    });
    followLanguage(this, [this] { refresh(); });
}

void HistoryList::setDocument(Document* document)
{
    if (m_document)
        m_document->undoStack().disconnect(this);
    m_document = document;
    if (document)
        connect(&document->undoStack(), &QUndoStack::indexChanged, this, &HistoryList::refresh,
                Qt::QueuedConnection);
    refresh();
}

void HistoryList::refresh()
{
    const QSignalBlocker blocker(this);
    const int rows = m_document ? m_document->undoStack().count() + 1 : 0;
    while (count() > rows)
        delete takeItem(count() - 1);
    for (int row = 0; row < rows; ++row) {
        QListWidgetItem* step = row < count() ? item(row) : new QListWidgetItem(this);
        step->setText(row == 0 ? tr("The beginning") : m_document->nameOfStep(row - 1));
    }
    if (m_document)
        setCurrentRow(m_document->undoStack().index());
}

} // namespace raymaze
