#pragma once

#include "core/uncanny/BoardAnalysis.h"
#include "core/uncanny/Definitions.h"

#include <QWidget>

namespace raymaze {

/// A board as digits, with its exits as arrows. The shortest route is gold, its rivals are blue and
/// dashed, and traps are hatched. A tile that is never reached is faint.
class BoardDiagram : public QWidget {
    Q_OBJECT

public:
    /// Which findings are drawn.
    struct Layers {
        bool route = true;
        bool rivals = true;
        bool traps = true;
    };

    BoardDiagram();

    /// Shows a board, or nothing if there is none. The arrows are drawn only if there is a puzzle.
    void setBoard(const std::optional<BoardDefinition>& definition,
                  const std::optional<Puzzle>& puzzle, const BoardAnalysis& analysis);
    void setLayers(Layers layers);

protected:
    void paintEvent(QPaintEvent* event) override;
    std::optional<Square> tileUnder(QPointF point) const;
    /// Frames a tile and draws its jumps, which would be too many to draw for all tiles.
    void paintCursor(Square tile);
    /// Shows the exits for where a walk from the start ends, and may draw it in place of the route.
    void setWalk(const std::vector<Situation>& walk, bool hidesRoute);
    /// Returns the counters for which the exits are drawn.
    Counters counters() const
    {
        return m_walk.empty() ? m_puzzle->initialCounters() : m_walk.back().counters;
    }
    const std::optional<Puzzle>& puzzle() const { return m_puzzle; }

private:
    QRectF boundsOf(Square tile) const;
    void paintTile(QPainter& painter, Square tile) const;
    QTransform tilesToWidget() const;
    void paintTrap(QPainter& painter, Square tile) const;
    void paintSteps(QPainter& painter, const std::vector<Leg>& route) const;
    void paintWays(QPainter& painter) const;
    void paintBlockedLeg(QPainter& painter, Leg leg) const;

    std::optional<BoardDefinition> m_definition;
    std::optional<Puzzle> m_puzzle;
    BoardAnalysis m_analysis;
    Layers m_layers;
    std::vector<Situation> m_walk;
    bool m_walkHidesRoute = false;
};

/// Describes a puzzle's code, sequence and shortest route, each on a line of its own.
QString solutionSummary(const Puzzle& puzzle, const Route& route, bool spellsOutRoute = true);

/// Lists the figures, so that a line breaks only between two of them.
QString figuresSummary(const BoardFigures& figures);

} // namespace raymaze
