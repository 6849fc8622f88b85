#pragma once

#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "core/base/Geometry.h"
#include "render/widgets/Restyle.h"

#include <QEvent>
#include <QPainter>
#include <QPixmap>
#include <QWidget>

#include <optional>

namespace raymaze {

struct Camera;

/// A dot in the middle of a view, which gives the eye something still to rest on. It shows only if
/// the settings ask for it.
class CentreDot : public QWidget {
public:
    CentreDot(const Settings& settings, QWidget* view) : QWidget(view), m_settings(settings)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        followLook(this, [this] { place(); });
        view->installEventFilter(this);
        connect(&settings, &Settings::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    bool eventFilter(QObject* /*view*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            place();
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_settings.isOn(Setting::CentreDot))
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(look::night, 1.5));
        painter.setBrush(look::text);
        painter.drawEllipse(QRectF(rect()).adjusted(1, 1, -1, -1));
    }

private:
    void place()
    {
        resize(look::scaled(10), look::scaled(10));
        move(parentWidget()->rect().center() - rect().center());
    }

    const Settings& m_settings;
};

/// Darkens the edges of a 3D view while it moves, if the settings ask for that. Motion at the edges
/// is the main cause of motion sickness.
class Vignette : public QWidget {
public:
    Vignette(const Settings& settings, QWidget* view);

    /// Adapts the shade to the camera's motion. Call it for each frame, with the game's time.
    void follow(const Camera& camera, double seconds);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Sample {
        Vec2 position;
        Vec2 forward;
        double seconds = 0;
    };

    const Settings& m_settings;
    std::optional<Sample> m_last;
    double m_strength = 0;
    QPixmap m_shade;
};

} // namespace raymaze
