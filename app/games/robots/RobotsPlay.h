#pragma once

#include "app/games/maze/MazeGame.h"
#include "core/robots/RobotsState.h"
#include "render/scenery/Sparks.h"

#include <QCoreApplication>

namespace raymaze {

class Settings;

/// Robots, as the shell plays it.
class RobotsPlay : public MazeGame {
    Q_DECLARE_TR_FUNCTIONS(RobotsPlay)

public:
    struct Hit {
        Vec2 from; ///< a unit vector
        int tick = 0;

        /// Of its mark, which fades from 1 to 0.
        double strengthAt(const FrameTime& moment) const;
    };

    struct Shot {
        bool hasGlanced = false;
        int tick = 0;
    };

    explicit RobotsPlay(const RunStart& start);

    const World& world() const override { return m_state.world; }
    SquareKind kindNow(Square square) const override;
    void jumpTo(const Simulation& moment) override;
    void fill(Scene& scene, const FrameTime& moment) const override;
    void drawFromAbove(QPainter& painter, const Camera& camera,
                       const FrameTime& moment) const override;
    Record result() const override;
    QString resultDetails() const override;
    QString goal() const override;
    std::vector<GameHud*> createHud() const override;

    const RobotsState& state() const { return m_state; }
    /// The last one that met a robot, if any has.
    const std::optional<Shot>& lastShot() const { return m_lastShot; }
    /// The last few hits that the player took.
    const std::vector<Hit>& recentHits() const { return m_recentHits; }

private:
    Cues advance(Command command) override;
    void decorate(const RobotsEvent& event);
    Cues cuesOf(const RobotsEvent& event) const;

    RobotsState m_state;

    Sparks m_sparks;
    std::vector<Hit> m_recentHits;
    std::optional<Shot> m_lastShot;
};

/// The text of Robots' help page.
class RobotsHelp {
    Q_DECLARE_TR_FUNCTIONS(RobotsHelp)

public:
    static QString html(const Settings& settings);
};

} // namespace raymaze
