#include "editor/pack/ItemsModel.h"

#include "core/base/Background.h"
#include "core/wording/PackWords.h"
#include "editor/pack/PackDocument.h"
#include "render/plan/Thumbnail.h"

#include <QtConcurrentRun>

namespace raymaze {
namespace {

QIcon iconOfThumbnail(const QImage& thumbnail)
{
    const QPixmap picture = QPixmap::fromImage(thumbnail);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

ItemsModel::ItemsModel(PackDocument& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_rowCount(document.itemCount())
{
    connect(&document, &Document::changed, this, &ItemsModel::followChange);
    connect(&document, &PackDocument::checked, this, &ItemsModel::refreshAll);
    connect(this, &ItemsModel::thumbnailNeeded, this, &ItemsModel::drawThumbnail,
            Qt::QueuedConnection);
}

void ItemsModel::setThumbnailSide(int side)
{
    if (side == m_thumbnailSide && !m_blank.isNull())
        return;
    m_thumbnailSide = side;
    m_blank = iconOfThumbnail(thumbnailOf(Unreadable{}, {side, side}));
    m_thumbnails.clear();
    refreshAll();
}

void ItemsModel::refreshAll()
{
    if (m_rowCount > 0)
        emit dataChanged(index(0), index(m_rowCount - 1));
}

void ItemsModel::followChange()
{
    std::erase_if(m_thumbnails, [this](const auto& thumbnail) {
        return std::ranges::find(m_document.value().items, thumbnail.first, &PackItem::content) ==
               m_document.value().items.end();
    });
    if (m_rowCount == m_document.itemCount()) {
        refreshAll();
        return;
    }
    beginResetModel();
    m_rowCount = m_document.itemCount();
    endResetModel();
}

int ItemsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

QStringList ItemsModel::linesOf(int row) const
{
    const PackItem& item = m_document.value().items[row];
    QString state = tr("Not checked yet");
    if (const ItemReport* report = m_document.reportOf(row)) {
        QStringList parts{PackWords::length(item, *report)};
        const int count = int(PackWords::problems(item, *report).size());
        if (count > 0)
            parts << "⚠ " + (report->isPlayable() ? tr("%n warning(s)", nullptr, count)
                                                  : tr("%n problem(s)", nullptr, count));
        parts.removeAll(QString());
        state = parts.join(" · ");
    }
    return {PackWords::numberedTitle(m_document.value(), row), PackWords::kind(item), state};
}

QVariant ItemsModel::data(const QModelIndex& index, int role) const
{
    // A view may ask after the document has changed, but before this model has heard of it.
    if (!index.isValid() || index.row() >= m_document.itemCount())
        return {};
    if (role == Qt::DisplayRole)
        return linesOf(index.row()).join(u'\n');
    if (role == Qt::AccessibleTextRole)
        return linesOf(index.row()).join(", ");
    if (role != Qt::DecorationRole)
        return {};

    const auto thumbnail = m_thumbnails.find(m_document.value().items[index.row()].content);
    if (thumbnail == m_thumbnails.end())
        emit thumbnailNeeded(index.row());
    return thumbnail == m_thumbnails.end() || thumbnail->second.isNull() ? m_blank
                                                                         : thumbnail->second;
}

void ItemsModel::drawThumbnail(int row)
{
    if (row >= m_document.itemCount())
        return;
    const std::shared_ptr<const ItemContent> content = m_document.value().items[row].content;
    if (!m_thumbnails.emplace(content, QIcon()).second)
        return;

    auto* drawing = new QFutureWatcher<QImage>(this);
    connect(drawing, &QFutureWatcherBase::finished, this, [this, drawing, content] {
        if (const auto place = m_thumbnails.find(content);
            place != m_thumbnails.end() && drawing->result().width() == m_thumbnailSide) {
            place->second = iconOfThumbnail(drawing->result());
            emit dataChanged(index(0), index(m_rowCount - 1), {Qt::DecorationRole});
        }
        drawing->deleteLater();
    });
    drawing->setFuture(QtConcurrent::run(backgroundPool(), [content, side = m_thumbnailSide] {
        return thumbnailOf(*content, {side, side});
    }));
}

Qt::ItemFlags ItemsModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled
                           : Qt::ItemIsDropEnabled;
}

bool ItemsModel::moveRows(const QModelIndex& /*sourceParent*/, int sourceRow, int count,
                          const QModelIndex& /*destinationParent*/, int destinationChild)
{
    // Qt counts the destination with the row still in its old place.
    const int to = destinationChild > sourceRow ? destinationChild - 1 : destinationChild;
    if (count != 1 || to == sourceRow)
        return false;
    m_document.move(sourceRow, to);
    return true;
}

} // namespace raymaze
