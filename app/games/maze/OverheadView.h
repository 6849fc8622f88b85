#pragma once

#include "app/games/maze/Session.h"
#include "core/world/Sight.h"
#include "render/scene/Scene.h"
#include "render/scenery/Props.h"

#include <QWidget>

namespace raymaze {

class MazeGame;

/// The view from above, which takes the place of the 3D view. North is up, the player is in the
/// middle, and only what they have seen is there.
class OverheadView : public QWidget {
public:
    /// The game must outlive it.
    explicit OverheadView(const MazeGame& game);

    /// Called for each frame.
    void refresh(const Camera& camera, const FrameTime& moment, Guidance guidance);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawGuidance(QPainter& painter) const;

    const MazeGame& m_game;
    double m_squaresAcross;
    SeenSquares m_seen;
    Camera m_camera;
    FrameTime m_moment;
    Guidance m_guidance;
};

} // namespace raymaze
