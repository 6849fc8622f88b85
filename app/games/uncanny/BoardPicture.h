#pragma once

#include "app/games/uncanny/MapPainter.h"
#include "core/base/Square.h"

#include <QWidget>

#include <optional>

namespace raymaze {

class BoardSession;
class Settings;

/// The current tile's picture, or the map of the whole board.
class BoardPicture : public QWidget {
    Q_OBJECT

public:
    enum class Extent { Tile, Map };

    BoardPicture(Extent extent, const BoardSession& session, const Settings& settings,
                 QWidget* parent);

    void setView(BoardViewOptions view);
    /// Marks on the map which way a walking player looks.
    void setFacing(std::optional<Direction> facing);

signals:
    /// `from` is the tile of the map on which it began, or else the player's.
    void swiped(raymaze::Square from, raymaze::Direction direction);
    /// Under rules that jump, a swipe from tile to tile gives this signal instead.
    void dragged(raymaze::Leg way, Qt::MouseButton button);
    void tileClicked(raymaze::Square tile);
    /// The player has right-clicked at one of a tile's edges, or in its middle.
    void markRequested(raymaze::Square tile, std::optional<raymaze::Direction> edge);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void nameTiles();
    QRect boundsOf(Square tile) const;
    std::optional<Square> tileAt(QPoint place) const;

    Extent m_extent;
    const BoardSession& m_session;
    const Settings& m_settings;
    BoardViewOptions m_view;
    std::optional<Direction> m_facing;
    QPoint m_pressedAt;
    std::vector<QWidget*> m_tiles; ///< blank, and there for screen readers
};

} // namespace raymaze
