#pragma once

#include "app/games/maze/MazeGame.h"
#include "core/explore/Explore.h"

#include <QCoreApplication>

namespace raymaze {

class Settings;

/// Runs Explore's rules, and supplies its texts.
class ExplorePlay : public MazeGame {
    Q_DECLARE_TR_FUNCTIONS(ExplorePlay)

public:
    static QString helpHtml(const Settings& settings);

    explicit ExplorePlay(const RunStart& start);

    const World& world() const override { return m_state.world; }
    Record result() const override { return {m_state.world.ticks}; }
    QString goal() const override;

private:
    Cues advance(Command command) override;
    void setState(const Simulation& moment) override;

    ExploreState m_state;
};

} // namespace raymaze
