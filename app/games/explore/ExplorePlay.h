#pragma once

#include "app/games/maze/MazeGame.h"
#include "core/explore/Explore.h"

#include <QCoreApplication>

namespace raymaze {

class Settings;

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

/// The text of Explore's help page.
class ExploreHelp {
    Q_DECLARE_TR_FUNCTIONS(ExploreHelp)

public:
    static QString html(const Settings& settings);
};

} // namespace raymaze
