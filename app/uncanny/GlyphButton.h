#pragma once

#include "app/widgets/MenuButton.h"
#include "core/maze/Square.h"

#include <QPainterPath>

namespace raymaze {

/// A button beside a board that shows a shape in place of a text.
class GlyphButton : public MenuButton {
public:
    /// The shape lies within a distance of 1 from the origin.
    GlyphButton(const QPainterPath& glyph, QWidget* parent);

    static QPainterPath arrow(Direction direction);
    /// It bends back to the left for undo, and to the right for redo.
    static QPainterPath returningArrow(Direction direction);
    static QPainterPath pencil();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPainterPath m_glyph;
};

} // namespace raymaze
