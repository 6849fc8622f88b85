#pragma once

#include "core/base/Enums.h"
#include "render/gl/GlSupport.h"

#include <functional>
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
RendererKind chooseRenderer(RendererChoice choice, const std::function<GlSupport()>& probe);

/// A widget that shows a scene, by either renderer. Other widgets may lie on top of it.
class SceneView {
public:
    /// Creates a view, which the parent owns.
    static SceneView* create(RendererKind kind, QWidget* parent);

    virtual ~SceneView() = default;
    virtual QWidget* widget() = 0;

    /// Draws the scene as it is by the time of the next paint. Null shows a plain background.
    void present(std::shared_ptr<const Scene> scene);

    bool waitsForArt() const;

protected:
    /// Returns as much of the scene as can be drawn by now: all of it, all but its sprites, or
    /// nothing. While art is missing, it schedules another paint.
    const Scene* sceneToPaint();
    /// Paints what shows while there is no scene to paint.
    void paintPlaceholder();

private:
    /// Paints the view again once more of the art is ready.
    void awaitArt(bool hadTextures);

    std::shared_ptr<const Scene> m_scene;
    std::shared_ptr<Scene> m_withoutSprites;
    bool m_awaitsArt = false;
};

} // namespace raymaze
