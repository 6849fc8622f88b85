#pragma once

#include "app/games/maze/GameHud.h"
#include "core/maze/Weapon.h"

#include <QPixmap>

namespace raymaze {

class RobotsPlay;

/// The weapon in the player's hand, with its recoil, its muzzle flash and its shots.
class GunView : public GameHud {
public:
    explicit GunView(const RobotsPlay& game);

    void refresh(const Camera& camera, const FrameTime& moment) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Streak {
        QPointF end;
        double strength = 0; ///< fades from 1
        bool operator==(const Streak&) const = default;
    };

    struct Picture {
        Weapon weapon = Weapon::Blaster;
        /// How far recoil, walking and a change of weapon have moved the gun.
        QPoint shift;
        double flash = 0;  ///< fades from 1
        double charge = 0; ///< grows to 1
        std::vector<Streak> streaks;
        bool operator==(const Picture&) const = default;
    };

    double unit() const;
    QRect restingPlace() const;
    QPoint shiftAt(const FrameTime& moment) const;
    std::vector<Streak> streaksAt(const Camera& camera, const FrameTime& moment) const;
    QRect boundsOf(const Picture& picture) const;
    void paintStreak(QPainter& painter, QPointF muzzle, const Streak& streak) const;

    const RobotsPlay& m_game;
    Picture m_shown;
    double m_takenAtTick = -1000;
    /// The weapon in hand, at its size on screen.
    QPixmap m_gun;
};

} // namespace raymaze
