#include "app/games/robots/RobotsGauges.h"

#include "app/widgets/Look.h"
#include "app/widgets/Readout.h"
#include "core/robots/RobotsGame.h"
#include "render/art/CombatArt.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QPainter>

namespace raymaze {
namespace {

void paintGauge(QPainter& painter, const QRectF& row, Supply supply, int charge)
{
    const double sign = row.height();
    painter.save();
    painter.translate(row.left() + sign / 2, row.center().y());
    painter.scale(sign * 0.46, sign * 0.46);
    paintSupplySign(painter, supply);
    painter.restore();

    painter.setFont(look::font(look::Text::Heading));
    painter.setPen(look::text);
    painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(charge));

    QRectF bar = row.adjusted(sign + 8, sign * 0.27,
                              -painter.fontMetrics().horizontalAdvance("000") - 8, -sign * 0.27);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look::hud().hover);
    painter.drawRoundedRect(bar, 3, 3);
    bar.setWidth(bar.width() * charge / RobotsState::fullCharge);
    painter.setBrush(supplyTint(supply));
    painter.drawRoundedRect(bar, 3, 3);
}

} // namespace

RobotsGauges::RobotsGauges(const RobotsState& state) : m_state(state)
{
    setLiveAccessibleName(this, LIVE_TR("Gauges"));
    onLanguageChange(this, [this] { describe(); });
}

QSize RobotsGauges::sizeHint() const
{
    return {look::scaled(232), look::scaled(108) + 8};
}

void RobotsGauges::refresh(const Camera& /*camera*/, const FrameTime& /*moment*/)
{
    const Figures now{m_state.shield, int(m_state.energy), scoreOf(m_state).total(),
                      m_state.robotsLeft()};
    if (now == m_shown)
        return;
    m_shown = now;
    describe();
    showChange();
}

void RobotsGauges::describe()
{
    setAccessibleDescription(tr("Shield %1, energy %2, score %3, robots left %4")
                                 .arg(m_shown.shield)
                                 .arg(m_shown.energy)
                                 .arg(m_shown.score)
                                 .arg(m_shown.robotsLeft));
}

void RobotsGauges::paint(QPainter& painter) const
{
    look::paintPlate(painter, rect());
    painter.setRenderHint(QPainter::Antialiasing);
    const int split = width() * 47 / 100;
    const int top = look::scaled(41) + 9;
    Readout::paint(painter, look::hud(), {0, 0, split, top}, tr("Score"),
                   QString::number(m_shown.score));
    Readout::paint(painter, look::hud(), {split, 0, width() - split, top}, tr("Robots left"),
                   QString::number(m_shown.robotsLeft));
    const QRectF row(11, top + 3, width() - 22, look::scaled(25));
    paintGauge(painter, row, Supply::Shield, m_shown.shield);
    paintGauge(painter, row.translated(0, look::scaled(29)), Supply::Energy, m_shown.energy);
}

} // namespace raymaze
