#include "app/play/Hud.h"

#include "app/play/CourseWords.h"
#include "app/play/GameHud.h"
#include "app/play/PlanView.h"
#include "app/play/Session.h"
#include "app/widgets/Look.h"
#include "app/widgets/Readout.h"

#include <QGridLayout>
#include <QLabel>

namespace raymaze {
namespace {

constexpr int messageTicks = 3 * ticksPerSecond;

} // namespace

Hud::Hud()
    : m_course(new Readout({}, Readout::Backing::Plate))
    , m_time(new Readout(tr("Time"), Readout::Backing::Plate))
    , m_best(new Readout(tr("Best"), Readout::Backing::Plate))
    , m_message(look::label(look::Text::Body))
    , m_map(new PlanView(PlanView::Extent::Walked))
    , m_bottomRow(new QHBoxLayout)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_course->setMaximumWidth(320);
    m_message->setObjectName("message");
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(false);
    m_map->setAccessibleName(tr("Map"));

    auto* topRow = new QHBoxLayout;
    topRow->addWidget(m_course);
    topRow->addStretch();
    topRow->addWidget(m_time);
    topRow->addWidget(m_best);
    m_bottomRow->addStretch();
    m_bottomRow->addWidget(m_map, 0, Qt::AlignBottom);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(8);
    column->addLayout(topRow);
    column->addWidget(m_message, 0, Qt::AlignHCenter);
    column->addStretch();
    column->addLayout(m_bottomRow);
    m_map->hide();
}

void Hud::setSession(const Session* session, std::optional<Record> best)
{
    m_session = session;
    qDeleteAll(std::exchange(m_gameParts, {}));
    m_map->setWorld(session ? &session->game().world() : nullptr);
    m_messageEndTick = 0;
    if (!session)
        return;

    const Course& course = session->course();
    m_course->setCaption(CourseWords::gameName(gameOf(course.mode)));
    m_course->setValue(CourseWords::title(course));
    m_best->setValue(best ? CourseWords::record(course.mode, *best) : tr("–"));
    m_best->setVisible(recordName(course).has_value());
    m_gameParts = session->game().createHud();
    for (GameHud* part : m_gameParts) {
        if (part->placement() == GameHud::Placement::Corner) {
            m_bottomRow->insertWidget(0, part, 0, Qt::AlignBottom);
            continue;
        }
        part->setParent(this);
        part->setGeometry(rect());
        part->lower();
        part->show();
    }
}

void Hud::refresh(const Camera& camera, const Moment& moment)
{
    const int ticks = m_session->game().world().ticks;
    m_time->setValue(CourseWords::clock(ticks));
    m_message->setVisible(ticks < m_messageEndTick);
    for (GameHud* part : m_gameParts)
        part->refresh(camera, moment);
    m_map->update();
}

void Hud::say(const QString& text)
{
    m_message->setText(text);
    m_messageEndTick = m_session->game().world().ticks + messageTicks;
}

void Hud::setMapShown(bool isShown)
{
    m_map->setVisible(isShown);
}

bool Hud::isMapShown() const
{
    return !m_map->isHidden();
}

void Hud::resizeEvent(QResizeEvent* /*event*/)
{
    for (GameHud* part : m_gameParts) {
        if (part->placement() == GameHud::Placement::Overlay)
            part->setGeometry(rect());
    }
    const int shorter = std::min(width(), height());
    const int margin = shorter / 45;
    layout()->setContentsMargins(margin, margin, margin, margin);
    m_map->setFixedSize(QSize(shorter, shorter) * 0.38);
}

} // namespace raymaze
