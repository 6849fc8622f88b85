#include "editor/rules/StatsPlots.h"

#include "core/wording/RulesWords.h"
#include "editor/rules/BarChart.h"

#include <QGridLayout>

namespace raymaze {

StatsPlots::StatsPlots()
    : m_lengths(new BarChart(LIVE_TR("Boards by moves in the shortest route")))
    , m_crossings(new BarChart(LIVE_TR("Moves by the type crossed")))
    , m_traps(new BarChart(LIVE_TR("Tiles that are traps")))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_lengths, 0, 0);
    grid->addWidget(m_traps, 0, 1);
    grid->addWidget(m_crossings, 1, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 1);
}

void StatsPlots::setStats(const std::vector<RulesetStats>& sizes,
                          const std::vector<TileType>& types)
{
    constexpr int bandWidth = 15;
    constexpr int bands = 7;
    std::vector<BarChart::Group> lengths(bands);
    for (int band = 0; band < bands; ++band)
        lengths[band].label = band + 1 < bands ? tr("<%1").arg((band + 1) * bandWidth)
                                               : tr("%1+").arg(band * bandWidth);
    std::vector<BarChart::Group> crossings(types.size());
    for (std::size_t type = 0; type < types.size(); ++type)
        crossings[type].label = RulesWords::name(types[type]);
    BarChart::Group traps{tr("no way to the goal")};

    for (std::size_t series = 0; series < sizes.size(); ++series) {
        const RulesetStats& stats = sizes[series];
        for (const int length : stats.routeLengths)
            lengths[std::min(length / bandWidth, bands - 1)].percents[series] +=
                100.0 / double(stats.routeLengths.size());
        for (std::size_t type = 0; type < types.size(); ++type)
            crossings[type].percents[series] = 100 * stats.crossingShare(types[type]);
        traps.percents[series] = 100 * stats.trapShare;
    }
    m_lengths->setGroups(std::move(lengths));
    m_crossings->setGroups(std::move(crossings));
    m_traps->setGroups({traps});
}

void StatsPlots::shareAxesWith(StatsPlots& other)
{
    for (const auto chart :
         {&StatsPlots::m_lengths, &StatsPlots::m_crossings, &StatsPlots::m_traps}) {
        (this->*chart)->raiseCeilingTo((other.*chart)->ceiling());
        (other.*chart)->raiseCeilingTo((this->*chart)->ceiling());
    }
}

} // namespace raymaze
