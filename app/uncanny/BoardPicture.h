#pragma once

#include "core/maze/Square.h"

#include <QWidget>

namespace raymaze {

class BoardSession;
class Settings;

/// The current tile's picture, or the map of the whole board. A swipe across either, or a click
/// on a neighbour in the map, asks for a move.
class BoardPicture : public QWidget {
    Q_OBJECT

public:
    enum class Extent { Tile, Map };

    BoardPicture(Extent extent, const BoardSession& session, const Settings& settings,
                 QWidget* parent);

    void setNumbersShown(bool areShown);
    /// Marks the review cursor on the map, unless the player stands there.
    void setReviewed(Square tile);
    /// Marks on the map which way a walking player looks.
    void setFacing(std::optional<Direction> facing);

signals:
    void moveRequested(raymaze::Direction direction);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void nameTiles();
    int labelMargin() const;
    QRect boundsOf(Square tile) const;
    void paintTile(QPainter& painter, const QRect& bounds, Square tile) const;
    void paintMap(QPainter& painter) const;

    Extent m_extent;
    const BoardSession& m_session;
    const Settings& m_settings;
    bool m_showsNumbers = false;
    std::optional<Direction> m_facing;
    std::optional<Square> m_reviewed;
    QPoint m_pressedAt;
    std::vector<QWidget*> m_tiles; ///< blank, and there for screen readers
};

} // namespace raymaze
