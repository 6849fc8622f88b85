#include "editor/rules/StatsPlots.h"

#include "core/board/Board.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QApplication>
#include <QGridLayout>
#include <QPainter>
#include <QTextDocument>

namespace raymaze {
namespace {

// These go from light to dark, so that the series can be told apart without seeing colour.
constexpr std::array<QRgb, 3> seriesColours{0xffffe9b8, 0xff5fd0a0, 0xff4f86e0};

} // namespace

QFont BarChart::smallFont()
{
    QFont font = QApplication::font();
    font.setPixelSize(QFontInfo(font).pixelSize() * 4 / 5);
    return font;
}

BarChart::BarChart(const LiveText& title)
{
    setLiveAccessibleName(this, title);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    const auto fitToTitle = [this, title] {
        setFont(smallFont());
        setMinimumSize(fontMetrics().horizontalAdvance(title()) + 4, 6 * fontMetrics().height());
    };
    followLook(this, fitToTitle);
    onLanguageChange(this, fitToTitle);
}

int BarChart::legendWidth() const
{
    return 11 * fontMetrics().height();
}

void BarChart::setGroups(std::vector<Group> groups)
{
    m_groups = std::move(groups);
    m_leastCeiling = 10;
    QStringList figures;
    for (const auto& [label, percents] : m_groups)
        figures << tr("%1: %2%, %3%, %4%")
                       .arg(label, QString::number(qRound(percents[0])),
                            QString::number(qRound(percents[1])),
                            QString::number(qRound(percents[2])));
    setAccessibleDescription(figures.join("; "));
    setToolTip(Qt::convertFromPlainText(figures.join(u'\n'), Qt::WhiteSpaceNormal));
    update();
}

double BarChart::ceiling() const
{
    double most = m_leastCeiling;
    for (const Group& group : m_groups)
        most = std::max(most, 10 * std::ceil(std::ranges::max(group.percents) / 10));
    return most;
}

void BarChart::raiseCeilingTo(double percent)
{
    m_leastCeiling = std::max(m_leastCeiling, percent);
    update();
}

void BarChart::paintLegend(QPainter& painter) const
{
    for (int series = 0; series < int(boardSizes.size()); ++series) {
        const int left = width() - legendWidth() + series * legendWidth() / 3;
        const int side = fontMetrics().ascent() - 2;
        painter.fillRect(left, 3, side, side, QColor(seriesColours[series]));
        painter.drawText(left + side + 4, fontMetrics().ascent(),
                         tr("%1×%1").arg(boardSizes[series]));
    }
}

void BarChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, accessibleName());
    if (width() > fontMetrics().horizontalAdvance(accessibleName()) + legendWidth() + 10)
        paintLegend(painter);
    const double most = ceiling();

    const int line = fontMetrics().height();
    const double axis = fontMetrics().horizontalAdvance(tr("%1%").arg(100));
    const QRectF plot(axis + 4, 1.8 * line, width() - axis - 8, height() - 3 * line);
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = plot.bottom() - share * plot.height();
        painter.setPen(palette().button().color());
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(0, y - line, axis, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1%").arg(share * most));
    }
    for (std::size_t index = 0; index < m_groups.size(); ++index) {
        const double pitch = plot.width() / double(m_groups.size());
        const double left = plot.left() + double(index) * pitch;
        for (int series = 0; series < 3; ++series) {
            const double tall = plot.height() * m_groups[index].percents[series] / most;
            painter.fillRect(QRectF(left + pitch * (0.125 + 0.25 * series), plot.bottom() - tall,
                                    pitch * 0.25 - 1, tall),
                             QColor(seriesColours[series]));
        }
        painter.drawText(
            QRectF(left, plot.bottom() + 2, pitch, line), Qt::AlignCenter | Qt::TextDontClip,
            fontMetrics().elidedText(m_groups[index].label, Qt::ElideRight, int(pitch)));
    }
}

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
