#pragma once

#include "app/games/maze/GameHud.h"
#include "core/maze/RobotKind.h"

namespace raymaze {

struct RobotsState;

/// Shows what keeps the exit shut: the health of a boss that is awake, or else the generators that
/// stand.
class SealsHud : public PlateHud {
    Q_DECLARE_TR_FUNCTIONS(SealsHud)

public:
    explicit SealsHud(const RobotsState& state);

    void refresh(const Camera& camera, const FrameTime& moment) override;
    QSize sizeHint() const override;

private:
    struct Picture {
        std::optional<RobotKind> boss;
        int percentLeft = 0;
        bool isShielded = false;
        int generators = 0;
        bool operator==(const Picture&) const = default;
    };

    void paint(QPainter& painter) const override;
    QString caption() const;
    void describe();

    const RobotsState& m_state;
    Picture m_shown;
};

} // namespace raymaze
