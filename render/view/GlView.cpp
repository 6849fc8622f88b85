#include "render/view/GlView.h"

#include "render/gl/GlRenderer.h"

namespace raymaze {

GlView::GlView(QWidget* parent) : QOpenGLWidget(parent)
{
    setFormat(glSurfaceFormat());
}

GlView::~GlView()
{
    releaseRenderer();
}

// Qt calls this again for each new context, as when the widget moves to another window.
void GlView::initializeGL()
{
    m_renderer = std::make_unique<GlRenderer>();
    m_contextWatch =
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlView::releaseRenderer);
}

void GlView::paintGL()
{
    if (const Scene* scene = sceneToPaint())
        m_renderer->render(*scene, size() * devicePixelRatio());
    else
        paintPlaceholder();
}

void GlView::releaseRenderer()
{
    disconnect(m_contextWatch);
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

} // namespace raymaze
