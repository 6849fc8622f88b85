#include "render/view/SceneView.h"

#include "render/frame/Placeholder.h"
#include "render/view/CpuView.h"
#include "render/view/GlView.h"

#include <QPainter>
#include <QTimer>

namespace raymaze {

RendererKind chooseRenderer(RendererChoice choice, const std::function<GlSupport()>& probe)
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
    m_withoutSprites.reset();
    widget()->update();
}

bool SceneView::waitsForArt() const
{
    return m_scene && !m_scene->isPainted();
}

const Scene* SceneView::sceneToPaint()
{
    m_withoutSprites.reset();
    if (!waitsForArt())
        return m_scene.get();
    const bool hasTextures = m_scene->textures->painting().isDone();
    if (!m_awaitsArt)
        awaitArt(hasTextures);
    if (hasTextures) {
        m_withoutSprites = std::make_shared<Scene>(*m_scene);
        m_withoutSprites->sprites.clear();
        m_withoutSprites->spriteSets.clear();
    }
    return m_withoutSprites.get();
}

void SceneView::awaitArt(bool hadTextures)
{
    m_awaitsArt = true;
    QTimer::singleShot(std::chrono::milliseconds(10), widget(), [this, hadTextures] {
        m_awaitsArt = false;
        if (waitsForArt() && m_scene->textures->painting().isDone() == hadTextures)
            awaitArt(hadTextures);
        else
            widget()->update();
    });
}

void SceneView::paintPlaceholder()
{
    constexpr int placeholderWidth = 256;
    QPainter painter(widget());
    const QRect area = widget()->rect();
    if (!m_scene) {
        painter.fillRect(area, widget()->palette().base());
        return;
    }
    const QSize size = area.size().scaled(placeholderWidth, placeholderWidth, Qt::KeepAspectRatio);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, placeholderOf(*m_scene, size.expandedTo({1, 1})));
}

} // namespace raymaze
