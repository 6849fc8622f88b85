#pragma once

#include "core/wording/TextSection.h"
#include "editor/board/BoardDiagram.h"

namespace raymaze {

/// A diagram whose tiles can be pointed at, with the mouse or with the arrow keys.
class SampleBoard : public BoardDiagram {
    Q_OBJECT

public:
    SampleBoard();

    /// How the exits of the tile under the mouse, or else of the cursor's, were worked out.
    std::optional<TextSection> working() const;
    bool isUnderMouse() const { return m_underMouse.has_value(); }

signals:
    /// At another tile, or at none.
    void pointed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Square> pointedTile() const;

    std::optional<Square> m_underMouse;
    Square m_cursor;
};

} // namespace raymaze
