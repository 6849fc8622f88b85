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
constexpr std::array<QRgb, boardSizes.size()> coloursOfSizes{0xffffffff, 0xffffe9b8, 0xff5fd0a0,
                                                             0xff4f86e0, 0xffa04cc0, 0xffa03030};

QColor colourOfSize(int size)
{
    return coloursOfSizes.at(size - boardSizes.front());
}

/// Bins of equal width for the lengths of routes.
struct LengthBins {
    /// Takes the least round width at which a few bins hold all the lengths.
    explicit LengthBins(const std::vector<int>& lengths)
    {
        if (lengths.empty())
            return;
        constexpr int mostBins = 7;
        constexpr std::array roundWidths{1, 2, 5};
        const auto [least, most] = std::ranges::minmax(lengths);
        for (int tried = 0, scale = 1; count == 0 || count > mostBins;
             scale *= ++tried % 3 == 0 ? 10 : 1) {
            width = roundWidths[tried % 3] * scale;
            first = least / width * width;
            count = indexOf(most) + 1;
        }
    }

    int indexOf(int length) const { return (length - first) / width; }
    QString label(int bin) const
    {
        const int from = first + bin * width;
        return width == 1 ? QString::number(from)
                          : QString("%1–%2").arg(from).arg(from + width - 1);
    }

    int first = 0;
    int width = 1;
    int count = 0;
};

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
    return int(m_sizes.size()) * 7 * fontMetrics().height() / 2;
}

void BarChart::setGroups(const std::vector<int>& sizes, std::vector<Group> groups)
{
    m_sizes = sizes;
    m_groups = std::move(groups);
    m_leastCeiling = 10;
    QStringList figures;
    for (const auto& [label, percents] : m_groups) {
        QStringList each;
        for (const double percent : percents)
            each << tr("%1%").arg(qRound(percent));
        figures << label + ": " + each.join(", ");
    }
    setAccessibleDescription(figures.join("; "));
    setToolTip(Qt::convertFromPlainText(figures.join(u'\n'), Qt::WhiteSpaceNormal));
    update();
}

double BarChart::ceiling() const
{
    double most = m_leastCeiling;
    for (const Group& group : m_groups) {
        for (const double percent : group.percents)
            most = std::max(most, 10 * std::ceil(std::min(percent, 100.0) / 10));
    }
    return most;
}

void BarChart::raiseCeilingTo(double percent)
{
    m_leastCeiling = std::max(m_leastCeiling, percent);
    update();
}

void BarChart::paintLegend(QPainter& painter) const
{
    for (int series = 0; series < std::ssize(m_sizes); ++series) {
        const int left = width() - legendWidth() + series * legendWidth() / int(m_sizes.size());
        const int side = fontMetrics().ascent() - 2;
        painter.fillRect(left, 3, side, side, colourOfSize(m_sizes[series]));
        painter.drawText(left + side + 4, fontMetrics().ascent(), tr("%1×%1").arg(m_sizes[series]));
    }
}

void BarChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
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
        for (int series = 0; series < std::ssize(m_sizes); ++series) {
            const double wide = 0.75 * pitch / double(m_sizes.size());
            const double tall = plot.height() * m_groups[index].percents[series] / most;
            painter.fillRect(
                QRectF(left + pitch / 8 + wide * series, plot.bottom() - tall, wide - 1, tall),
                colourOfSize(m_sizes[series]));
        }
        painter.drawText(
            QRectF(left, plot.bottom() + 2, pitch, line), Qt::AlignCenter | Qt::TextDontClip,
            fontMetrics().elidedText(m_groups[index].label, Qt::ElideRight, int(pitch)));
    }
}

StatsPlots::StatsPlots()
    : m_lengths(new BarChart(LIVE_TR("Boards by moves in the shortest route")))
    , m_crossings(new BarChart(LIVE_TR("Moves by the type crossed")))
    , m_traps(new BarChart(LIVE_TR("Share of traps")))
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
                          const std::vector<TileType>& types,
                          const std::vector<RulesetStats>& compared)
{
    std::vector<int> allLengths;
    for (const std::vector<RulesetStats>* each : {&sizes, &compared}) {
        for (const RulesetStats& stats : *each)
            std::ranges::copy(stats.routeLengths, std::back_inserter(allLengths));
    }
    const LengthBins bins(allLengths);
    const std::vector<double> zeros(sizes.size());
    std::vector<BarChart::Group> lengths(bins.count, {{}, zeros});
    for (int bin = 0; bin < bins.count; ++bin)
        lengths[bin].label = bins.label(bin);
    std::vector<BarChart::Group> crossings(types.size());
    for (std::size_t type = 0; type < types.size(); ++type)
        crossings[type].label = RulesWords::name(types[type]);
    BarChart::Group traps{tr("no way to win")};
    std::vector<int> series;
    for (const RulesetStats& stats : sizes) {
        for (const int length : stats.routeLengths)
            lengths[bins.indexOf(length)].percents[series.size()] +=
                100.0 / double(stats.routeLengths.size());
        for (std::size_t type = 0; type < types.size(); ++type)
            crossings[type].percents.push_back(100 * stats.crossingShare(types[type]));
        traps.percents.push_back(100 * stats.trapShare);
        series.push_back(stats.size);
    }
    m_lengths->setGroups(series, std::move(lengths));
    m_crossings->setGroups(series, std::move(crossings));
    m_traps->setGroups(series, {traps});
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
