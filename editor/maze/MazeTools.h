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

/// Turns presses, drags and releases on the plan into edits, whether by mouse or by keyboard.
class MazeTools : public QObject {
    Q_OBJECT

public:
    explicit MazeTools(MazeDocument& document);

    Tool tool = Tool::Pencil;
    SquareKind brush = SquareKind::Wall;
    Mirrors mirrors;

    /// Starts a drag, or puts the stamp down. With `erases`, the drag erases, or the stamp is put
    /// away. An erasing drag of the Select tool picks its area up as a stamp.
    void press(Square square, bool erases = false);
    void dragTo(Square square);
    void release();
    bool isDragging() const { return m_drag.has_value(); }

    /// Returns the selected area, which may be empty.
    QRect selection() const;
    void select(const QRect& area);
    /// Returns the selection, or else the whole maze, as rows of text.
    QString copy() const;
    void clearSelection();

    /// Returns the piece of maze that each press puts down, if any. The maze grows to hold it.
    const std::optional<Maze>& stamp() const { return m_stamp; }
    void setStamp(std::optional<Maze> stamp);

    /// Flips or turns the stamp, or else the selection, or else the whole maze.
    void rearrange(const LiveText& undoText, void (*change)(Maze&));

signals:
    /// The selection or the stamp has changed.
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
        /// The area that the Select tool is moving, if any.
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
