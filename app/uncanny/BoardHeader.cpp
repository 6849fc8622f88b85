#include "app/uncanny/BoardHeader.h"

#include "app/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "app/widgets/Readout.h"
#include "core/wording/CourseWords.h"
#include "core/wording/LiveText.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

namespace raymaze {

BoardHeader::BoardHeader(const BoardSession& session)
    : m_session(session)
    , m_here(new Readout)
    , m_start(Readout::of(LIVE_TR("Start"), fixedText(tileName(session.puzzle().board.start))))
    , m_mistakes(new Readout)
    , m_time(new Readout)
{
    auto* goal = Readout::of(LIVE_TR("Goal"), fixedText(tileName(session.puzzle().board.goal)));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (Readout* readout : {m_here, m_start, goal})
        row->addWidget(readout);
    row->addStretch();
    row->addWidget(m_mistakes);
    row->addWidget(m_time);
    connect(&session, &BoardSession::progressChanged, this, &BoardHeader::refresh);
    connect(&session, &BoardSession::becameAssisted, this, &BoardHeader::refresh);
    followLanguage(this, [this] { refresh(); });
}

// The map shows the start too.
void BoardHeader::resizeEvent(QResizeEvent* /*event*/)
{
    m_start->setVisible(width() >= look::scaled(340));
}

void BoardHeader::refresh()
{
    const Progress& progress = m_session.progress();
    const bool countsStrikes = m_session.puzzle().rules.mistakes == Mistakes::Strikes;
    m_here->setCaption(tr("You"));
    m_here->setValue(tileName(progress.position));
    m_mistakes->setCaption(countsStrikes ? tr("Strikes") : tr("Failed"));
    m_mistakes->setValue(countsStrikes
                             ? tr("%1/%2").arg(progress.strikes).arg(Progress::strikesAllowed)
                             : QString::number(progress.failedAttempts));
    m_time->setCaption(m_session.game().isAssisted ? tr("Assisted") : tr("Time"));
    m_time->setValue(CourseWords::wholeSeconds(m_session.game().ticks));
}

} // namespace raymaze
