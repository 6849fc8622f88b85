#pragma once

#include "editor/maze/MazeDocument.h"

#include <QRect>

namespace raymaze {

enum class Tool { Pencil, Corridor, Line, Rectangle, Fill, Select, Camera };

/// The middle lines of the maze across which drawing is repeated.
struct Mirrors {
    bool leftToRight = false;
    bool topToBottom = false;
};

/// What pressing, dragging and releasing on the plan does, by mouse or by keyboard.
class MazeTools : public QObject {
    Q_OBJECT

public:
    explicit MazeTools(MazeDocument& document);

    Tool tool = Tool::Pencil;
    SquareKind brush = SquareKind::Wall;
    Mirrors mirrors;

    /// `erases` takes back what the tool would draw, or puts the stamp away. With the selecting
    /// tool it takes the area as a stamp.
    void press(Square square, bool erases = false);
    void dragTo(Square square);
    void release();
    bool isDragging() const { return m_drag.has_value(); }

    /// Empty if there is none.
    QRect selection() const;
    void select(const QRect& area);
    /// The selection, or else the whole maze, as rows of text.
    QString copy() const;
    void clearSelection();

    /// While there is one, each press puts a copy of it down. The maze grows if it must.
    const std::optional<Maze>& stamp() const { return m_stamp; }
    void setStamp(std::optional<Maze> stamp);

    /// Flips or turns the stamp, or else the selection, or else the whole maze.
    void rearrange(const LiveText& undoText, void (*change)(Maze&));

signals:
    /// The selection or the stamp is another.
    void changed();
    void cameraPlaced(raymaze::Square square);
    void cameraAimed(raymaze::Square square);

private:
    struct Drag {
        Square anchor;
        Square last;
        SquareKind kind;
        MazeDocument::Gesture gesture;
        std::shared_ptr<const Maze> before;
        /// What the selecting tool has taken hold of, if anything.
        QRect held;
        bool takesStamp = false;
    };

    QRect heldAt(Square square) const;
    void moveHeld(const Drag& drag, Square square);
    void drawTo(const Drag& drag, Square square);
    void putDown(const Grid<SquareKind>& piece, Square corner, Maze maze, const LiveText& undoText);

    MazeDocument& m_document;
    std::optional<Drag> m_drag;
    bool m_isChanging = false;
    QRect m_selection;
    std::optional<Maze> m_stamp;
};

} // namespace raymaze
