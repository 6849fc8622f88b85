#include "editor/rules/BarChart.h"

#include "core/board/Board.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QApplication>
#include <QPainter>
#include <QTextDocument>

namespace raymaze {
namespace {

// From light to dark, and always in this order, so that they need no colour to be told apart.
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

} // namespace raymaze
