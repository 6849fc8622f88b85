#pragma once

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

    explicit BarChart(const QString& title);

    void setGroups(std::vector<Group> groups);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int legendWidth() const;
    void paintLegend(QPainter& painter) const;

    std::vector<Group> m_groups;
};

} // namespace raymaze
