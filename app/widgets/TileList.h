#pragma once

#include "core/course/Par.h"
#include "render/widgets/LiveWidgets.h"

#include <QListWidget>

#include <functional>

namespace raymaze {

/// A grid of tiles to choose from, each with a picture, a title and two lines about it.
class TileList : public QListWidget {
    Q_OBJECT

public:
    struct Tile {
        QString title;
        QString state;
        QString finds;
        std::optional<Medal> medal;
        bool isLocked = false;
    };

    /// `pictureOf` is asked only for the tiles that come into view.
    TileList(const LiveText& name, std::function<QImage(int index, QSize size)> pictureOf);

    /// Replaces the tiles, and keeps the number of the current one.
    void setTiles(std::vector<Tile> tiles);
    const std::vector<Tile>& tiles() const { return m_tiles; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    void fitTiles();
    const QImage& picture(int index, QSize size);

    std::function<QImage(int, QSize)> m_pictureOf;
    std::vector<Tile> m_tiles;
    int m_titleLines = 1;
    std::map<int, QImage> m_pictures;
};

} // namespace raymaze
