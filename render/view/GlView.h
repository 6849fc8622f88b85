#pragma once

#include "render/view/SceneView.h"

#include <QOpenGLWidget>

namespace raymaze {

class GlRenderer;

/// Shows the GL renderer's picture. Construct one only after probeGl() has found OpenGL.
class GlView : public QOpenGLWidget, public SceneView {
public:
    explicit GlView(QWidget* parent);
    ~GlView() override;

    QWidget* widget() override { return this; }

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void releaseRenderer();

    std::unique_ptr<GlRenderer> m_renderer;
    QMetaObject::Connection m_contextWatch;
};

} // namespace raymaze
