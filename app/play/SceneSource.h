#pragma once

#include <QRect>

#include <chrono>
#include <memory>
#include <optional>

namespace raymaze {

struct Scene;

/// Something that ScreenStack shows behind its screens: a game, or the menus' backdrop.
class SceneSource {
public:
    virtual ~SceneSource() = default;

    /// While it is, the stack asks for frame after frame.
    virtual bool isMoving() const = 0;
    /// Moves on by the time since the last frame, which is zero after a rest.
    virtual std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) = 0;
    /// The part of the stack that the scene fills, if not all of it.
    virtual std::optional<QRect> viewArea() const { return std::nullopt; }
};

} // namespace raymaze
