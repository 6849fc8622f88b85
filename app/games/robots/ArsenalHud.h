#pragma once

#include "app/games/maze/GameHud.h"
#include "core/robots/RobotsState.h"

namespace raymaze {

/// Shows the weapons, with the one in hand marked, and the signs of the upgrades.
class ArsenalHud : public PlateHud {
    Q_DECLARE_TR_FUNCTIONS(ArsenalHud)

public:
    /// Each of `weapons` gets a slot, which is empty until the player carries it.
    ArsenalHud(const RobotsState& state, std::set<Weapon> weapons);

    void refresh(const Camera& camera, const FrameTime& moment) override;
    QSize sizeHint() const override;

private:
    struct Picture {
        std::set<Weapon> carried;
        Weapon inHand = Weapon::Blaster;
        /// The upgrades that have been set off, and whose time is not over.
        std::set<Upgrade> running;
        bool operator==(const Picture&) const = default;
    };

    void paint(QPainter& painter) const override;
    void describe();
    int weaponsHeight() const;

    const RobotsState& m_state;
    std::set<Weapon> m_slots;
    Picture m_shown;
};

} // namespace raymaze
