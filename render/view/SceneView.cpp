#include "render/view/SceneView.h"

#include "render/view/CpuView.h"
#include "render/view/GlView.h"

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

} // namespace raymaze
