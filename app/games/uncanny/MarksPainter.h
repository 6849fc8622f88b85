#pragma once

#include "app/games/uncanny/MapPainter.h"
#include "core/uncanny/BoardHighlight.h"
#include "core/uncanny/PencilMarks.h"

#include <QFont>

namespace raymaze {

/// Paints what is written on a map: the player's marks, the exits tried, and what the coach points
/// at.
class MarksPainter {
public:
    MarksPainter(QPainter& painter, const BoardSession& session, const MapLayout& layout);

    /// Whether a mark may stand at a tile's upper edge.
    static bool usesTopOf(const BoardSession& session, Square tile);

    void paintAreas() const;
    void paintCursor(bool holdsPencil) const;
    /// Paints the numbers, letters and captions.
    void paintWriting() const;
    void paintExits(bool withTried) const;

private:
    enum class Hand { Pencil, Tried, Coach };

    QRect boundsOf(const BoardHighlight::Area& area) const;
    void paintCaption(const BoardHighlight::Area& area) const;
    /// Paints a label against the given corner or side of `room`, wrapped to its width.
    void paintTag(const QRect& room, Qt::Alignment alignment, const QString& text,
                  const QColor& colour) const;
    void paintExit(Leg exit, ExitMark mark, Hand hand) const;
    void paintStep(Square tile, Direction side, ExitMark mark, Hand hand) const;

    QPainter& m_painter;
    const BoardSession& m_session;
    const MapLayout& m_layout;
    QFont m_font;
};

} // namespace raymaze
