#pragma once

#include "core/base/Enums.h"
#include "render/gl/GlSupport.h"

#include <memory>

class QWidget;

namespace raymaze {

struct Scene;

/// The renderer that the player asks for, and the one that is used.
enum class RendererChoice { Auto, Gl, Cpu };
enum class RendererKind { Gl, Cpu };

inline constexpr EnumNames<RendererChoice, 3> rendererNames{{"auto", "gl", "cpu"}};

/// Chooses the renderer. Emulated OpenGL is far slower than the CPU renderer, so it is used only on
/// request. The probe is not called if the choice is the CPU renderer.
RendererKind chooseRenderer(RendererChoice choice, GlSupport (*probe)());

/// A widget that shows a scene, by either renderer. Other widgets may lie on top of it.
class SceneView {
public:
    /// Creates a view, which the parent owns.
    static SceneView* create(RendererKind kind, QWidget* parent);

    virtual ~SceneView() = default;
    virtual QWidget* widget() = 0;

    /// Draws the scene as it is by the time of the next paint. Null shows black, and so does a
    /// scene whose art is still being painted.
    void present(std::shared_ptr<const Scene> scene);

    bool waitsForArt() const;

protected:
    /// Returns the scene for a paint event. While its art is not ready, it returns null and
    /// schedules another paint.
    const Scene* sceneToPaint();

private:
    std::shared_ptr<const Scene> m_scene;
    bool m_willTryAgain = false;
};

} // namespace raymaze
