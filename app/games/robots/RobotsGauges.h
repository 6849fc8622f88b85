#pragma once

#include "app/games/maze/GameHud.h"

#include <QCoreApplication>

namespace raymaze {

struct RobotsState;

/// Shield, energy, score and robots left.
class RobotsGauges : public PlateHud {
    Q_DECLARE_TR_FUNCTIONS(RobotsGauges)

public:
    explicit RobotsGauges(const RobotsState& state);

    void refresh(const Camera& camera, const FrameTime& moment) override;
    QSize sizeHint() const override;

private:
    struct Figures {
        int shield = 0;
        int energy = 0;
        int score = 0;
        int robotsLeft = 0;

        bool operator==(const Figures&) const = default;
    };

    void paint(QPainter& painter) const override;
    void describe();

    const RobotsState& m_state;
    Figures m_shown;
};

} // namespace raymaze
