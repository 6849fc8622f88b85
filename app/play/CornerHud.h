#pragma once

#include "app/play/GameHud.h"
#include "app/widgets/PaintCache.h"

namespace raymaze {

/// A plate in the HUD's corner, which is drawn anew only when it has changed.
class CornerHud : public GameHud {
protected:
    CornerHud() : GameHud(Placement::Corner) {}

    virtual void paint(QPainter& painter) const = 0;
    void showChange() { m_picture.invalidate(); }
    void paintEvent(QPaintEvent* /*event*/) final { m_picture.draw(); }

private:
    PaintCache m_picture{*this, [this](QPainter& painter) { paint(painter); }};
};

} // namespace raymaze
