#pragma once

#include "app/games/maze/MazeGame.h"
#include "app/games/robots/Lookout.h"
#include "core/robots/RobotsState.h"
#include "render/scenery/Sparks.h"

#include <QCoreApplication>

namespace raymaze {

/// Runs Robots' rules, and supplies its sprites, sounds, HUD and texts.
class RobotsPlay : public MazeGame {
    Q_DECLARE_TR_FUNCTIONS(RobotsPlay)

public:
    struct Hit {
        Vec2 from; ///< a unit vector
        int tick = 0;

        /// Returns the strength of the hit's mark, which fades from 1 to 0.
        double strengthAt(const FrameTime& moment) const;
    };

    struct Shot {
        bool hasGlanced = false;
        int tick = 0;
    };

    /// The visible path of a shot or a pellet.
    struct Tracer {
        Vec2 from;
        Vec2 to;
        Weapon weapon = Weapon::Blaster;
        int tick = 0;

        /// Fades from 1 to 0.
        double strengthAt(const FrameTime& moment) const;
    };

    explicit RobotsPlay(const RunStart& start);

    const World& world() const override { return m_state.world; }
    std::vector<Tally> tallies() const override;
    void fill(Scene& scene, const FrameTime& moment) const override;
    void drawFromAbove(QPainter& painter, const Camera& camera,
                       const FrameTime& moment) const override;
    std::vector<Action> actions() const override;
    Cues amend(Command& command, Action action) override;
    bool help(Command& command, Help wanted) override;
    bool isBusy() const override;
    std::set<Square> sealsToGoTo() const override;
    std::vector<Sight> enemies() const override;
    bool isOnTarget() const override;
    bool isInFight() const override { return m_lookout.hasSeenOneLately(m_state); }
    QString gauges() const override;
    bool awaitsChoice() const override { return !m_state.offer.empty(); }
    Panel* createChoicePanel(const Controls& controls,
                             const std::function<void(int)>& choose) const override;
    QString stage() const override;
    QString standing() const override;
    Record result() const override;
    QString resultDetails() const override;
    QString goal() const override;
    std::vector<GameHud*> createHud() const override;

    const RobotsState& state() const { return m_state; }
    /// Returns the last shot that hit a robot or glanced off one.
    const std::optional<Shot>& lastShot() const { return m_lastShot; }
    const std::vector<Hit>& recentHits() const { return m_recentHits; }
    /// Returns those of the last shot.
    const std::vector<Tracer>& tracers() const { return m_tracers; }
    /// Returns the weapons that the player carries, or can find in the present maze.
    std::set<Weapon> weaponsAtHand() const;

private:
    Cues advance(Command command) override;
    void setState(const Simulation& moment) override;
    bool hasGone(Square square) const override { return m_state.takenPickups.contains(square); }
    void decorate(const RobotsEvent& event);
    void clearDecoration();

    RobotsState m_state;
    Lookout m_lookout;

    Sparks m_sparks;
    std::vector<Hit> m_recentHits;
    std::vector<Tracer> m_tracers;
    std::optional<Shot> m_lastShot;
};

} // namespace raymaze
