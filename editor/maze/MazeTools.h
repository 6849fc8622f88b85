#pragma once

#include "editor/maze/Brushes.h"
#include "editor/maze/MazeDocument.h"

#include <QRect>
#include <QRegion>

namespace raymaze {

enum class Tool { Pencil, Corridor, Line, Rectangle, Fill, Select, Wand, Camera };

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
    Brush brush = SquareKind::Wall;
    /// The channel of the next switch or barrier.
    Channel channel = Channel::First;
    Mirrors mirrors;

    /// Makes the next prop, weapon or boss of the same sort as this thing.
    void rememberVariety(const Thing& thing);

    /// Starts a drag, or puts the stamp down. With `erases`, the drag erases, or the stamp is put
    /// away. An erasing drag of the Select tool picks its area up as a stamp.
    void press(Square square, bool erases = false);
    void dragTo(Square square);
    void release();
    /// Starts a drag that adds to the selection.
    void pressToAdd(Square square);
    bool isDragging() const { return m_drag.has_value(); }

    /// Returns the selected squares, which may be none.
    QRegion selectedRegion() const;
    /// Returns the rectangle round them, which is what is copied, moved, flipped or turned.
    QRect selection() const { return selectedRegion().boundingRect(); }
    void select(const QRegion& region);
    /// Returns the selection, or else the whole maze, as rows of text, or as a maze file if it has
    /// things.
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
        Brush paint;
        MazeDocument::Gesture gesture = Document::noGesture;
        std::shared_ptr<const Maze> before;
        /// The area that the Select tool is moving, if any.
        QRegion held;
        bool takesStamp = false;
        /// What stays selected, while more is added.
        QRegion kept;
    };

    QRegion heldAt(Square square) const;
    void rearrangeSelection(const LiveText& undoText, void (*change)(Maze&));
    void moveHeld(const Drag& drag, Square square);
    void drawTo(const Drag& drag, Square square);
    Thing thingToPlace(ThingKind kind);
    void putDown(const Maze& piece, Square corner, Maze maze, const LiveText& undoText);

    MazeDocument& m_document;
    std::optional<Drag> m_drag;
    bool m_isChanging = false;
    QRegion m_selection;
    std::optional<Maze> m_stamp;
    std::map<ThingKind, Thing> m_newThings;
};

} // namespace raymaze
