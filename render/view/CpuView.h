#pragma once

#include "render/cpu/CpuRenderer.h"
#include "render/view/SceneView.h"

#include <QWidget>

#include <array>
#include <chrono>

namespace raymaze {

/// Chooses how many of the screen's pixels, each way, one rendered pixel covers, so that a slow
/// machine loses sharpness before it loses 60 frames a second.
class ResolutionScaler {
public:
    static constexpr int coarsest = 4;
    /// The time for rendering alone. The rest of a sixtieth of a second is for showing the picture.
    static constexpr std::chrono::microseconds budget{10'000};

    int factor() const { return m_factor; }
    /// Records how long a picture took at the present factor.
    void add(std::chrono::nanoseconds took);

private:
    int m_factor = 1;
    std::array<std::chrono::nanoseconds, 15> m_times{};
    std::size_t m_count = 0;
};

/// Shows the CPU renderer's picture, at the screen's own resolution if that is fast enough.
class CpuView : public QWidget, public SceneView {
public:
    explicit CpuView(QWidget* parent);

    QWidget* widget() override { return this; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws straight into the window's memory. Returns false if that is not possible.
    bool drawInPlace(const Scene& scene, const QPainter& painter);

    CpuRenderer m_renderer;
    ResolutionScaler m_scaler;
};

} // namespace raymaze
