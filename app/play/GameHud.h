#pragma once

#include <QWidget>

namespace raymaze {

struct Camera;
struct FrameTime;

/// A part of the HUD that belongs to one game.
class GameHud : public QWidget {
public:
    enum class Placement {
        Corner,  ///< at the bottom left
        Overlay, ///< over the whole 3D view, and left out from above
    };

    explicit GameHud(Placement placement) : m_placement(placement) {}

    Placement placement() const { return m_placement; }

    /// Called for each frame.
    virtual void refresh(const Camera& camera, const FrameTime& moment) = 0;

private:
    Placement m_placement;
};

} // namespace raymaze
