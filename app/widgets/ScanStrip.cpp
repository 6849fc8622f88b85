#include "app/widgets/ScanStrip.h"

#include "app/widgets/Look.h"
#include "render/widgets/Restyle.h"

#include <QPainter>

namespace raymaze {

ScanStrip::ScanStrip()
{
    followLook(this, [this] { setFixedHeight(look::scaled(22) + 14); });
}

void ScanStrip::setChoices(const QStringList& names, std::optional<int> current)
{
    m_names = names;
    m_current = current;
    setAccessibleName(names.value(current.value_or(0)));
    update();
}

void ScanStrip::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int gap = 4;
    const look::Scheme& scheme = look::slate();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look::font(look::Text::Body));
    painter.fillRect(rect(), scheme.base);
    if (!m_current) {
        painter.setPen(scheme.text);
        painter.drawText(rect(), Qt::AlignCenter, m_names.join(u' '));
        return;
    }

    // The choices that do not fit go on further pages, so that none moves while it is offered.
    std::vector<QRect> cells;
    std::vector<int> pages;
    for (const QString& name : m_names) {
        QRect cell(cells.empty() ? gap : cells.back().right() + gap, gap,
                   painter.fontMetrics().horizontalAdvance(name) + look::scaled(20),
                   height() - 2 * gap);
        const bool beginsPage = pages.empty() || cell.right() >= width();
        if (beginsPage)
            cell.moveLeft(gap);
        pages.push_back(pages.empty() ? 0 : pages.back() + int(beginsPage));
        cells.push_back(cell);
    }
    for (int index = 0; index < m_names.size(); ++index) {
        if (pages[index] != pages[*m_current])
            continue;
        const bool isOffered = index == m_current;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isOffered ? scheme.text : scheme.control);
        painter.drawRoundedRect(cells[index], 6, 6);
        painter.setPen(isOffered ? scheme.base : scheme.text);
        painter.drawText(cells[index], Qt::AlignCenter, m_names[index]);
    }
}

} // namespace raymaze
