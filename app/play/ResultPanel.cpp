#include "app/play/ResultPanel.h"

#include "app/play/CourseWords.h"
#include "app/play/PlanView.h"
#include "app/play/Session.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/Readout.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

namespace {

bool isWon(const Session& session)
{
    return session.game().world().outcome == Outcome::Won;
}

} // namespace

ResultPanel::ResultPanel(const Session& session, std::optional<Record> best) : Panel(500, 720)
{
    const bool counts = isWon(session) && session.recordName();
    const bool isRecord = counts && (!best || session.game().result().beats(*best));
    addCentred(look::Text::Title, headline(session));
    addFigures(session, best, isRecord);
    addCentred(look::Text::Note, session.game().resultDetails());
    if (counts)
        addCentred(look::Text::Body, CourseWords::verdict(session.game().result(), best))
            ->setProperty("cheerful", isRecord);

    // A defeat does not give the way away.
    auto* plan = new PlanView(isWon(session) ? PlanView::Extent::Whole : PlanView::Extent::Walked);
    plan->setAccessibleName(tr("The maze, with the path that you walked"));
    plan->setWorld(&session.game().world());
    plan->setMinimumHeight(100);
    content().addWidget(plan, 1);
    addButtons(session);
}

QString ResultPanel::headline(const Session& session)
{
    if (!isWon(session))
        return tr("Shield down");
    const auto* level = std::get_if<Level>(&session.course().source);
    return level ? tr("Level %1 complete").arg(level->number) : tr("Maze complete");
}

void ResultPanel::addFigures(const Session& session, std::optional<Record> best, bool isRecord)
{
    auto* row = new QHBoxLayout;
    const auto add = [row](const QString& caption, const QString& value) {
        row->addWidget(Readout::of(caption, value), 1);
    };
    const Mode mode = session.course().mode;
    const Record result = session.game().result();
    add(session.isAssisted() ? tr("Time, assisted") : tr("Time"), CourseWords::clock(result.ticks));
    if (mode == Mode::Robots)
        add(tr("Score"), CourseWords::record(mode, result));
    if (best)
        add(isRecord ? tr("Old best") : tr("Best"), CourseWords::record(mode, *best));
    content().addLayout(row);
}

void ResultPanel::addButtons(const Session& session)
{
    using enum MenuButton::Weight;
    const bool hasNext = isWon(session) && courseAfter(session.course(), 0);
    auto* row = new QHBoxLayout;
    if (hasNext)
        row->addWidget(MenuButton::create(tr("Next"), this, &ResultPanel::nextRequested, Primary));
    row->addWidget(MenuButton::create(tr("Retry"), this, &ResultPanel::retryRequested,
                                      hasNext ? Plain : Primary));
    row->addWidget(MenuButton::create(tr("Menu"), this, &Panel::backRequested));
    content().addLayout(row);
    setFocusProxy(row->itemAt(0)->widget());
}

} // namespace raymaze
