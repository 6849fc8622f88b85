#pragma once

#include "core/base/Vec2.h"

#include <QPixmap>
#include <QWidget>

#include <optional>

namespace raymaze {

class Settings;
struct Camera;

/// Darkens the edges of a 3D view while it moves, if the settings ask for that. Motion at the edges
/// is what most upsets the stomach.
class Vignette : public QWidget {
public:
    Vignette(const Settings& settings, QWidget* view);

    /// Called for each frame, with the game's time.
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
