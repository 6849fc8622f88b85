#pragma once

#include "core/uncanny/RulesetStats.h"
#include "core/wording/Translations.h"

#include <QWidget>

namespace raymaze {

/// Groups of bars, one in each group for each size of board, in per cent.
class BarChart : public QWidget {
    Q_OBJECT

public:
    struct Group {
        QString label;
        std::array<double, 3> percents{};
    };

    /// The font of the charts, and of the captions that go with them.
    static QFont smallFont();

    explicit BarChart(const LiveText& title);

    void setGroups(std::vector<Group> groups);
    /// The per cent at the top of the axis, which the bars fit under.
    double ceiling() const;
    /// For an axis that another chart shares.
    void raiseCeilingTo(double percent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int legendWidth() const;
    void paintLegend(QPainter& painter) const;

    std::vector<Group> m_groups;
    double m_leastCeiling = 10;
};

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
