#pragma once

#include <QWidget>

class QLabel;

namespace raymaze {

class BarChart;
class BoardDiagram;
class RulesDocument;

/// What a ruleset does to the puzzle: a sample board of each size, and plots over many.
class StatsView : public QWidget {
    Q_OBJECT

public:
    explicit StatsView(const RulesDocument& document);

private:
    void showSamples();
    void showPlots();

    const RulesDocument& m_document;
    std::array<BoardDiagram*, 3> m_samples{};
    std::array<QLabel*, 3> m_captions{};
    BarChart* m_lengths;
    BarChart* m_crossings;
    BarChart* m_traps;
};

} // namespace raymaze
