#include "render/view/SceneView.h"

#include "render/view/CpuView.h"
#include "render/view/GlView.h"

#include <QTimer>

namespace raymaze {

RendererKind chooseRenderer(RendererChoice choice, GlSupport (*probe)())
{
    if (choice == RendererChoice::Cpu)
        return RendererKind::Cpu;
    const GlSupport least =
        choice == RendererChoice::Gl ? GlSupport::Software : GlSupport::Hardware;
    return probe() >= least ? RendererKind::Gl : RendererKind::Cpu;
}

SceneView* SceneView::create(RendererKind kind, QWidget* parent)
{
    if (kind == RendererKind::Gl)
        return new GlView(parent);
    return new CpuView(parent);
}

void SceneView::present(std::shared_ptr<const Scene> scene)
{
    m_scene = std::move(scene);
    widget()->update();
}

bool SceneView::waitsForArt() const
{
    return m_scene && !m_scene->isPainted();
}

const Scene* SceneView::sceneToPaint()
{
    if (!waitsForArt())
        return m_scene.get();
    if (!m_willTryAgain) {
        m_willTryAgain = true;
        QTimer::singleShot(std::chrono::milliseconds(15), widget(), [this] {
            m_willTryAgain = false;
            widget()->update();
        });
    }
    return nullptr;
}

} // namespace raymaze
