#pragma once

#include "editor/maze/MazeDocument.h"

#include <QRect>

namespace raymaze {

/// What pressing, dragging and releasing on the plan does, by mouse or by keyboard.
class MazeTools : public QObject {
    Q_OBJECT

public:
    enum class Tool { Pencil, Line, Rectangle, Fill, Select, Camera };

    explicit MazeTools(MazeDocument& document);

    Tool tool = Tool::Pencil;
    SquareKind brush = SquareKind::Wall;

    /// `erases` paints floor, whatever the brush.
    void press(Square square, bool erases = false);
    void dragTo(Square square);
    void release() { m_drag.reset(); }
    bool isDragging() const { return m_drag.has_value(); }

    /// Empty if there is none.
    QRect selection() const;
    void select(const QRect& area);
    /// The selection, or else the whole maze, as rows of text.
    QString copy() const;
    void clearSelection();
    /// At the cursor, or at the corner of a selection that it is in. The maze grows if it must.
    [[nodiscard]] std::optional<FileError> pasteText(const QString& text, Square cursor);

signals:
    void selectionChanged();
    void cameraPlaced(raymaze::Square square);
    void cameraAimed(raymaze::Square square);

private:
    struct Drag {
        Square anchor;
        Square last;
        SquareKind kind;
        MazeDocument::Gesture gesture;
        std::shared_ptr<const Maze> before;
    };

    MazeDocument& m_document;
    std::optional<Drag> m_drag;
    QRect m_selection;
};

} // namespace raymaze
