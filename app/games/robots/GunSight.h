#pragma once

#include "app/games/maze/GameHud.h"
#include "core/robots/Gun.h"
#include "core/robots/RobotsState.h"

#include <QCoreApplication>

namespace raymaze {

class RobotsPlay;

/// The crosshair, and the marks that point to where hits came from and to warnings out of view.
class GunSight : public GameHud {
    Q_DECLARE_TR_FUNCTIONS(GunSight)

public:
    explicit GunSight(const RobotsPlay& game);

    void followSettings(const Settings& settings) override;
    void refresh(const Camera& camera, const FrameTime& moment) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct HitMark {
        double degrees = 0; ///< to the right of straight ahead
        double strength = 0;

        bool operator==(const HitMark&) const = default;
    };

    struct Picture {
        bool isOnTarget = false;
        /// How far a weapon has charged, up to 1.
        double charge = 0;
        double landed = 0; ///< of the last shot that met a robot; fades from 1
        bool hasGlanced = false;
        std::vector<HitMark> hits;
        /// In whole degrees to the right of straight ahead.
        std::vector<int> warnings;

        bool operator==(const Picture&) const = default;
    };

    void describe();
    double unit() const;
    void paintWarnings(QPainter& painter) const;
    void paintCrosshair(QPainter& painter) const;
    void paintHitMarks(QPainter& painter) const;
    void paintLandedShot(QPainter& painter) const;
    void paintEdgeGlow(QPainter& painter) const;
    QRegion edgeRegion() const;

    const RobotsPlay& m_game;
    Picture m_shown;
    bool m_glowsWhenHit = true;
};

} // namespace raymaze
