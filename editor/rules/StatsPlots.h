#pragma once

#include "core/uncanny/RulesetStats.h"

#include <QWidget>

namespace raymaze {

class BarChart;

/// Plots of what a ruleset's boards are like: their lengths, their traps, and the types crossed.
class StatsPlots : public QWidget {
    Q_OBJECT

public:
    StatsPlots();

    /// The types need not be in use.
    void setStats(const std::vector<RulesetStats>& sizes, const std::vector<TileType>& types);
    /// Each plot gets the higher of its own axis and that of its counterpart.
    void shareAxesWith(StatsPlots& other);

private:
    BarChart* m_lengths;
    BarChart* m_crossings;
    BarChart* m_traps;
};

} // namespace raymaze
