#pragma once

#include "app/games/maze/GameHud.h"
#include "core/robots/Gun.h"
#include "core/robots/RobotsState.h"

#include <QCoreApplication>
#include <QPixmap>

namespace raymaze {

class RobotsPlay;

/// How long the beam of a shot shows.
inline constexpr double beamTicks = 12;

/// Returns the time since the player's last shot, or nothing before the first.
inline std::optional<double> ticksSinceShot(const RobotsState& state, double tick)
{
    if (state.gunReadyAtTick == 0)
        return std::nullopt;
    return tick - (state.gunReadyAtTick - ticksBetweenShots);
}

/// The gun, its beam, the crosshair, and the marks that point to where hits came from.
class GunSight : public GameHud {
    Q_DECLARE_TR_FUNCTIONS(GunSight)

public:
    explicit GunSight(const RobotsPlay& game);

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
        double beam = 0;   ///< fades from 1
        double recoil = 0; ///< fades from 1
        double landed = 0; ///< of the last shot that met a robot; fades from 1
        bool hasGlanced = false;
        std::vector<HitMark> hits;

        bool operator==(const Picture&) const = default;
    };

    void describe();
    double unit() const;
    void paintGun(QPainter& painter);
    void paintCrosshair(QPainter& painter) const;
    void paintHitMarks(QPainter& painter) const;
    void paintLandedShot(QPainter& painter) const;
    void paintEdgeGlow(QPainter& painter) const;
    QRegion edgeRegion() const;

    const RobotsPlay& m_game;
    Picture m_shown;
    QPixmap m_gun;
};

} // namespace raymaze
