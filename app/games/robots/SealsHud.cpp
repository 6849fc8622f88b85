#include "app/games/robots/SealsHud.h"

#include "app/widgets/Look.h"
#include "core/robots/Damage.h"
#include "core/wording/FightWords.h"
#include "render/widgets/LiveWidgets.h"

#include <QPainter>

namespace raymaze {

SealsHud::SealsHud(const RobotsState& state) : PlateHud(Placement::Top), m_state(state)
{
    setLiveAccessibleName(this, LIVE_TR("Sealed exit"));
    onLanguageChange(this, [this] { describe(); });
}

QSize SealsHud::sizeHint() const
{
    return {look::scaled(380), look::scaled(46)};
}

void SealsHud::refresh(const Camera& /*camera*/, const FrameTime& /*moment*/)
{
    Picture now;
    for (const Robot& robot : m_state.robots) {
        if (!robot.isAlive())
            continue;
        now.generators += robot.kind == RobotKind::Generator ? 1 : 0;
        if (robot.isBoss() && !robot.isAsleep()) {
            now.boss = robot.kind;
            now.percentLeft = 100 - 100 * robot.hitsTaken / m_state.tuning.toughnessOf(robot.kind);
            now.isShielded = robot.isShielded;
        }
    }
    // The generators of a hive are no errand of their own.
    if (!now.boss &&
        std::ranges::any_of(m_state.robots, [](const Robot& robot) { return robot.isShielded; }))
        now.generators = 0;
    if (now == m_shown)
        return;
    m_shown = now;
    describe();
    showChange();
}

QString SealsHud::caption() const
{
    if (!m_shown.boss)
        return m_shown.generators > 0 ? tr("Destroy %n generator(s)", nullptr, m_shown.generators)
                                      : QString();
    const QString name = FightWords::name(*m_shown.boss);
    return m_shown.isShielded ? tr("%1 · shielded").arg(name) : name;
}

void SealsHud::describe()
{
    setAccessibleDescription(
        m_shown.boss ? tr("%1, %2% left").arg(caption()).arg(m_shown.percentLeft) : caption());
}

void SealsHud::paint(QPainter& painter) const
{
    if (caption().isEmpty())
        return;
    QFont font = look::font(look::Text::Body);
    font.setBold(true);
    painter.setFont(font);
    const QString text = painter.fontMetrics().elidedText(caption(), Qt::ElideRight, width() - 12);
    const int spare =
        m_shown.boss
            ? 0
            : std::max(width() - painter.fontMetrics().horizontalAdvance(text) - 32, 0) / 2;
    look::paintPlate(painter, rect().adjusted(spare, 0, -spare, 0));
    painter.setPen(look::text);
    painter.drawText(rect().adjusted(0, 0, 0, m_shown.boss ? -look::scaled(17) : 0),
                     Qt::AlignCenter, text);
    if (!m_shown.boss)
        return;

    // The bar has a part for each phase.
    constexpr double gap = 4;
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF part(12, height() - look::scaled(18), (width() - 24 + gap) / bossPhases - gap,
                look::scaled(10));
    for (int phase = 0; phase < bossPhases; ++phase) {
        QRectF filled = part;
        filled.setWidth(part.width() *
                        std::clamp(m_shown.percentLeft * bossPhases / 100.0 - phase, 0.0, 1.0));
        painter.fillRect(part, look::hud().hover);
        painter.fillRect(filled,
                         m_shown.isShielded ? QColor(0xc8, 0xa4, 0xff) : QColor(0xff, 0x6a, 0x5c));
        part.translate(part.width() + gap, 0);
    }
}

} // namespace raymaze
