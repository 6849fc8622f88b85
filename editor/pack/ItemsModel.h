#pragma once

#include "core/pack/Pack.h"

#include <QAbstractListModel>
#include <QIcon>

#include <map>

namespace raymaze {

class PackDocument;

/// A pack's items, each with its thumbnail, length and problems. A thumbnail is drawn in the
/// background once its row has been shown. Moving a row edits the pack.
class ItemsModel : public QAbstractListModel {
    Q_OBJECT

public:
    ItemsModel(PackDocument& document, QObject* parent);

    /// Sets the size of the thumbnails, in device pixels.
    void setThumbnailSide(int side);
    void refreshAll();

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& sourceParent, int sourceRow, int count,
                  const QModelIndex& destinationParent, int destinationChild) override;

signals:
    /// This is private to the model. It lets data(), which is const, ask for a thumbnail.
    void thumbnailNeeded(int row) const;

private:
    void followChange();
    QStringList linesOf(int row) const;
    void drawThumbnail(int row);

    PackDocument& m_document;
    int m_rowCount;
    int m_thumbnailSide = 64;
    /// An icon is null while it is being drawn.
    std::map<std::shared_ptr<const ItemContent>, QIcon> m_thumbnails;
    QIcon m_blank;
};

} // namespace raymaze
