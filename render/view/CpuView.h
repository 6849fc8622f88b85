#pragma once

#include "render/cpu/CpuRenderer.h"
#include "render/view/ResolutionScaler.h"
#include "render/view/SceneView.h"

#include <QWidget>

namespace raymaze {

/// Shows the CPU renderer's picture, at the screen's own resolution if that is fast enough.
class CpuView : public QWidget, public SceneView {
public:
    explicit CpuView(QWidget* parent);

    QWidget* widget() override { return this; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Straight into the window's memory. Returns whether that is possible.
    bool drawInPlace(const Scene& scene, const QPainter& painter);

    CpuRenderer m_renderer;
    ResolutionScaler m_scaler;
};

} // namespace raymaze
