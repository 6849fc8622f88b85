#include "editor/window/HistoryList.h"

#include "editor/document/Document.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

namespace raymaze {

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
    const QSignalBlocker unchosen(this);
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
