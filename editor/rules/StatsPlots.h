#pragma once

#include "core/uncanny/RulesetStats.h"
#include "core/wording/Translations.h"

#include <QWidget>

namespace raymaze {

/// A chart of percentages in groups of bars. Each group has a bar for each size of board. It is dim
/// while it is disabled.
class BarChart : public QWidget {
    Q_OBJECT

public:
    struct Group {
        QString label;
        /// One for each size.
        std::vector<double> percents;
    };

    /// Returns the font of the charts, and of the captions that go with them.
    static QFont smallFont();

    explicit BarChart(const LiveText& title);

    void setGroups(const std::vector<int>& sizes, std::vector<Group> groups);
    /// Returns the percentage at the top of the axis, which no bar exceeds.
    double ceiling() const;
    /// Makes the axis reach at least that high, so that it can match another chart's.
    void raiseCeilingTo(double percent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int legendWidth() const;
    void paintLegend(QPainter& painter) const;

    std::vector<int> m_sizes;
    std::vector<Group> m_groups;
    double m_leastCeiling = 10;
};

/// Plots of what a ruleset's boards are like: their lengths, their traps, and the types crossed.
class StatsPlots : public QWidget {
    Q_OBJECT

public:
    StatsPlots();

    /// Plots the statistics. `types` are those to give bars to, whether they are in use or not. The
    /// bins of the lengths fit those of `compared` too.
    void setStats(const std::vector<RulesetStats>& sizes, const std::vector<TileType>& types,
                  const std::vector<RulesetStats>& compared = {});
    /// Gives each plot and its counterpart in `other` the higher of their two axes.
    void shareAxesWith(StatsPlots& other);

private:
    BarChart* m_lengths;
    BarChart* m_crossings;
    BarChart* m_traps;
};

} // namespace raymaze
