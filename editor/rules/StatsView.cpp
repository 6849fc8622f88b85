#include "editor/rules/StatsView.h"

#include "core/wording/RulesWords.h"
#include "editor/board/BoardDiagram.h"
#include "editor/rules/BarChart.h"
#include "editor/rules/RulesDocument.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QGridLayout>
#include <QLabel>

#include <numeric>

namespace raymaze {

StatsView::StatsView(const RulesDocument& document)
    : m_document(document)
    , m_lengths(new BarChart(LIVE_TR("Boards by moves in the shortest route")))
    , m_crossings(new BarChart(LIVE_TR("Moves by the type crossed")))
    , m_traps(new BarChart(LIVE_TR("Tiles that are traps")))
{
    auto* grid = new QGridLayout(this);
    for (int index = 0; index < int(m_samples.size()); ++index) {
        m_samples[index] = new BoardDiagram;
        setLiveAccessibleName(m_samples[index],
                              [index] { return tr("Sample %1×%1 board").arg(boardSizes[index]); });
        QLabel* caption = m_captions[index] = new QLabel;

        caption->setWordWrap(true);
        caption->setAlignment(Qt::AlignTop);
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        followLook(caption, [caption] {
            caption->setFont(BarChart::smallFont());
            caption->setFixedHeight(5 * caption->fontMetrics().lineSpacing());
        });
        grid->addWidget(m_samples[index], 0, index);
        grid->addWidget(caption, 1, index);
        grid->setColumnStretch(index, 1);
    }
    grid->addWidget(m_lengths, 2, 0, 1, 2);
    grid->addWidget(m_traps, 2, 2);
    grid->addWidget(m_crossings, 3, 0, 1, 3);
    for (const auto& [row, stretch] : {std::pair(0, 3), {2, 2}, {3, 2}})
        grid->setRowStretch(row, stretch);

    const auto refresh = [this] {
        showSamples();
        showPlots();
    };
    connect(&document, &Document::problemsChanged, this, refresh);
    followLanguage(this, refresh);
}

void StatsView::showSamples()
{
    for (std::size_t index = 0; index < m_samples.size(); ++index) {
        const auto board =
            index < m_document.stats().size() ? m_document.stats()[index].sample : std::nullopt;
        if (!board) {
            m_samples[index]->setBoard({}, {});
            m_captions[index]->setText(
                std::ranges::all_of(m_document.problems(), &ProblemEntry::isWarning)
                    ? QString()
                    : tr("No %1×%1 sample: see the problems.").arg(boardSizes[index]));
            continue;
        }
        const Puzzle puzzle(*board, m_document.value().rules);
        m_samples[index]->setBoard(BoardDefinition{*board}, puzzle);
        m_samples[index]->setToolTip(solutionSummary(puzzle));
        m_captions[index]->setText(solutionSummary(puzzle, false));
    }
}

void StatsView::showPlots()
{
    constexpr int bandWidth = 15;
    constexpr int bands = 7;
    std::vector<BarChart::Group> lengths(bands);
    for (int band = 0; band < bands; ++band)
        lengths[band].label = band + 1 < bands ? tr("<%1").arg((band + 1) * bandWidth)
                                               : tr("%1+").arg(band * bandWidth);
    std::vector<BarChart::Group> crossings(moveTypeNames.spellings.size());
    for (std::size_t type = 0; type < crossings.size(); ++type)
        crossings[type].label = RulesWords::name(MoveType(type));
    BarChart::Group traps{tr("no way to the goal")};

    for (std::size_t series = 0; series < m_document.stats().size(); ++series) {
        const RulesetStats& stats = m_document.stats()[series];
        for (const int length : stats.routeLengths)
            lengths[std::min(length / bandWidth, bands - 1)].percents[series] +=
                100.0 / double(stats.routeLengths.size());
        const int moves = std::accumulate(stats.crossings.begin(), stats.crossings.end(), 0);
        for (std::size_t type = 0; type < crossings.size(); ++type)
            crossings[type].percents[series] = 100.0 * stats.crossings[type] / std::max(moves, 1);
        traps.percents[series] = 100 * stats.trapShare;
    }
    m_lengths->setGroups(std::move(lengths));
    m_crossings->setGroups(std::move(crossings));
    m_traps->setGroups({traps});
}

} // namespace raymaze
