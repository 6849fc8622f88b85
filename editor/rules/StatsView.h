#pragma once

#include <QWidget>

#include <array>

class QLabel;
class QStackedWidget;
class QTextEdit;

namespace raymaze {

class StatsPlots;
class LiveLabel;
class RulesDocument;
class SampleBoard;

/// What a ruleset does to the puzzle: a sample board of each size, and plots over many. The working
/// for a tile that is pointed at takes the place of the plots.
class StatsView : public QWidget {
    Q_OBJECT

public:
    explicit StatsView(const RulesDocument& document);

private:
    void showSamples();
    void showWorking();

    const RulesDocument& m_document;
    std::array<SampleBoard*, 3> m_samples{};
    std::array<QLabel*, 3> m_captions{};
    LiveLabel* m_hint;
    QStackedWidget* m_below;
    StatsPlots* m_plots;
    QTextEdit* m_working;
};

} // namespace raymaze
