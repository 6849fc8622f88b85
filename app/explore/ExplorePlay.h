#pragma once

#include "app/play/MazeGame.h"
#include "core/explore/ExploreGame.h"

#include <QCoreApplication>

namespace raymaze {

/// Explore, as the shell plays it.
class ExplorePlay : public MazeGame {
    Q_DECLARE_TR_FUNCTIONS(ExplorePlay)

public:
    explicit ExplorePlay(const RunStart& start);

    const World& world() const override { return m_state.world; }
    bool stillHolds(Square square) const override;
    void jumpTo(const Simulation& moment) override;
    void fill(Scene& scene, const FrameTime& moment) const override;
    Record result() const override { return {m_state.world.ticks}; }
    QString goal() const override;
    std::vector<GameHud*> createHud() const override;

    KeyRing keysHeld() const override { return m_state.keys; }
    KeyRing keysInMaze() const { return m_keysInMaze; }

private:
    Cues advance(Command command) override;
    static Cue cueOf(const ExploreEvent& event);

    ExploreState m_state;
    std::vector<Square> m_props;
    std::vector<Square> m_doors;
    KeyRing m_keysInMaze;
};

} // namespace raymaze
