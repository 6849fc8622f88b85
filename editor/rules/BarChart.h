#pragma once

#include "core/wording/LiveText.h"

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

} // namespace raymaze
