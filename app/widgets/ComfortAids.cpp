#include "app/widgets/ComfortAids.h"

#include "render/scene/Scene.h"

namespace raymaze {

Vignette::Vignette(const Settings& settings, QWidget* view) : QWidget(view), m_settings(settings)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Vignette::follow(const Camera& camera, double seconds)
{
    // It opens slowly, so that stopping and starting cannot make it flash.
    constexpr double secondsToClose = 0.25;
    constexpr double secondsToOpen = 1.5;
    constexpr double slowestMotion = 0.1; // squares or radians a second

    const Sample last = m_last.value_or(Sample{camera.position, camera.forward, seconds});
    m_last = {camera.position, camera.forward, seconds};
    const double elapsed = std::abs(seconds - last.seconds);
    const bool moves =
        length(camera.position - last.position) + length(camera.forward - last.forward) >
        slowestMotion * elapsed;

    double strength =
        std::clamp(m_strength + elapsed / (moves ? secondsToClose : -secondsToOpen), 0.0, 1.0);
    if (!m_settings.isOn(Setting::Vignette))
        strength = 0;
    if (strength != m_strength)
        update();
    m_strength = strength;
}

void Vignette::paintEvent(QPaintEvent* /*event*/)
{
    if (m_strength == 0)
        return;

    // Drawing a gradient takes far longer than copying it.
    if (m_shade.size() != size()) {
        m_shade = QPixmap(size());
        m_shade.fill(Qt::transparent);
        QRadialGradient shade(0.5, 0.5, 0.56);
        shade.setCoordinateMode(QGradient::ObjectMode);
        shade.setStops({{0.45, QColor(0, 0, 0, 0)},
                        {0.62, QColor(0, 0, 0, 90)},
                        {0.82, QColor(0, 0, 0, 225)},
                        {1, Qt::black}});
        QPainter(&m_shade).fillRect(rect(), shade);
    }
    QPainter painter(this);
    painter.setOpacity(m_strength);
    painter.drawPixmap(0, 0, m_shade);
}

} // namespace raymaze
