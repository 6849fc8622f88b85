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
    void jumpTo(const Simulation& moment) override;
    Record result() const override { return {m_state.world.ticks}; }
    QString goal() const override;

private:
    Cues advance(Command command) override;

    ExploreState m_state;
};

} // namespace raymaze
