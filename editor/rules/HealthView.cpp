#include "editor/rules/HealthView.h"

#include "editor/board/BoardDiagram.h"
#include "editor/rules/BarChart.h"
#include "editor/rules/RulesDraft.h"
#include "editor/wording/RulesWords.h"

#include <QGridLayout>
#include <QLabel>

#include <numeric>

namespace raymaze {

HealthView::HealthView(const RulesDraft& draft)
    : m_draft(draft)
    , m_lengths(new BarChart(tr("Boards by moves in the shortest route")))
    , m_crossings(new BarChart(tr("Moves by the type crossed")))
    , m_traps(new BarChart(tr("Tiles that are traps")))
{
    auto* grid = new QGridLayout(this);
    for (int index = 0; index < int(m_samples.size()); ++index) {
        m_samples[index] = new BoardDiagram;
        m_samples[index]->setAccessibleName(tr("Sample %1×%1 board").arg(boardSizes[index]));
        QLabel* caption = m_captions[index] = new QLabel;
        caption->setFont(m_lengths->font());
        caption->setWordWrap(true);
        caption->setAlignment(Qt::AlignTop);
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        caption->setFixedHeight(5 * caption->fontMetrics().lineSpacing());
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
    connect(&draft, &Document::issuesChanged, this, refresh);
    refresh();
}

void HealthView::showSamples()
{
    for (std::size_t index = 0; index < m_samples.size(); ++index) {
        const auto board =
            index < m_draft.health().size() ? m_draft.health()[index].sample : std::nullopt;
        if (!board) {
            m_samples[index]->setBoard({}, {});
            m_captions[index]->setText(
                std::ranges::all_of(m_draft.issues(), &Issue::isWarning)
                    ? QString()
                    : tr("No %1×%1 sample: see the problems.").arg(boardSizes[index]));
            continue;
        }
        const Puzzle puzzle(*board, m_draft.value().rules);
        m_samples[index]->setBoard(BoardDocument{*board}, puzzle);
        m_samples[index]->setToolTip(solutionSummary(puzzle));
        m_captions[index]->setText(solutionSummary(puzzle, false));
    }
}

void HealthView::showPlots()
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

    for (std::size_t series = 0; series < m_draft.health().size(); ++series) {
        const Health& health = m_draft.health()[series];
        for (const int length : health.routeLengths)
            lengths[std::min(length / bandWidth, bands - 1)].percents[series] +=
                100.0 / double(health.routeLengths.size());
        const int moves = std::accumulate(health.crossings.begin(), health.crossings.end(), 0);
        for (std::size_t type = 0; type < crossings.size(); ++type)
            crossings[type].percents[series] = 100.0 * health.crossings[type] / std::max(moves, 1);
        traps.percents[series] = 100 * health.trapShare;
    }
    m_lengths->setGroups(std::move(lengths));
    m_crossings->setGroups(std::move(crossings));
    m_traps->setGroups({traps});
}

} // namespace raymaze
