#pragma once

#include "core/board/Board.h"
#include "core/course/SavedGame.h"

#include <QCoreApplication>
#include <QRect>
#include <QTransform>

#include <span>

class QColor;
class QPainter;
class QPainterPath;

namespace raymaze {

class BoardSession;
struct BoardSums;
enum class Showing;
class Settings;

/// How a board is being shown.
struct BoardViewOptions : BoardView {
    /// The keys and buttons write on the map, and do not move the player.
    bool holdsPencil = false;
};

/// Where the tiles of a map lie.
struct MapLayout {
    /// `hasTotals` leaves room for them to the right of the tiles and below.
    MapLayout(int side, int boardSize, bool hasTotals);

    QTransform tilesToPixels() const
    {
        return QTransform::fromTranslate(margin, margin).scale(pitch, pitch);
    }

    QRect boundsOf(Square tile) const
    {
        return QRect(margin + tile.x * pitch, margin + tile.y * pitch, pitch, pitch)
            .adjusted(1, 1, -2, -2);
    }

    /// The room above and to the left of the tiles, for the names of columns and rows.
    int margin;
    int pitch;
};

/// Paints a board with all that lies on it: the player, the start and the goal, the marks, and what
/// the coach points at.
class MapPainter {
    Q_DECLARE_TR_FUNCTIONS(MapPainter)

public:
    MapPainter(QPainter& painter, const BoardSession& session, const Settings& settings,
               BoardViewOptions view);

    void paintPicture(const QRect& bounds, Square tile) const;
    /// `facing` is that of a walking player.
    void paintMap(std::optional<Direction> facing) const;
    /// Paints the bare board with a way over it.
    void paintRoute(std::span<const Square> path, const QColor& colour) const;

private:
    Showing showingOf(int digit) const;
    void paintTiles() const;
    void paintLineNames() const;
    void paintTotals(const BoardSums& totals) const;
    void paintTrail() const;
    void paintStart() const;
    void paintGoal() const;
    void paintPlayer(std::optional<Direction> facing) const;
    void paintOutline(const QPainterPath& outline, Square tile, const QColor& colour,
                      const QString& name) const;

    QPainter& m_painter;
    const BoardSession& m_session;
    const Board& m_board;
    const Settings& m_settings;
    BoardViewOptions m_view;
    MapLayout m_layout;
};

} // namespace raymaze
