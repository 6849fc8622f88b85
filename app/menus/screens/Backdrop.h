#pragma once

#include "app/games/common/GameScreen.h"
#include "core/maze/Maze.h"

class QWidget;

namespace raymaze {

class Settings;

/// The hall behind the menus, with the camera drifting round its portal.
class Backdrop : public SceneSource {
public:
    /// The camera stands still while `window` is not the active window.
    Backdrop(const Settings& settings, const QWidget& window);

    bool isMoving() const override;
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override;
    Soundtrack soundtrack() const override { return {Music::Menus}; }

private:
    const Settings& m_settings;
    const QWidget& m_window;
    Maze m_hall;
    std::shared_ptr<Scene> m_scene;
    double m_seconds = 0;
};

} // namespace raymaze
