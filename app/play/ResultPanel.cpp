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

ResultPanel::ResultPanel(const Session& session, std::optional<Record> best) : Panel(500, 720)
{
    QLabel* title = look::label(look::Text::Title, headline(session));
    title->setAlignment(Qt::AlignCenter);
    content().addWidget(title);
    addFigures(session, best);

    auto* plan = new PlanView(PlanView::Extent::Whole);
    plan->setAccessibleName(tr("The maze, with the path that you walked"));
    plan->setWorld(&session.game().world());
    plan->setMinimumHeight(110);
    content().addWidget(plan, 1);
    addButtons(session);
}

QString ResultPanel::headline(const Session& session)
{
    const auto* level = std::get_if<Level>(&session.course().source);
    return level ? tr("Level %1 complete").arg(level->number) : tr("Maze complete");
}

void ResultPanel::addFigures(const Session& session, std::optional<Record> best)
{
    auto* row = new QHBoxLayout;
    const auto add = [row](const QString& caption, const QString& value) {
        auto* readout = new Readout(caption);
        readout->setValue(value);
        row->addWidget(readout, 1);
    };
    const Record result = session.game().result();
    add(tr("Time"), CourseWords::clock(result.ticks));
    const bool isRecord = !best || result.beats(*best);
    if (best)
        add(isRecord ? tr("Old best") : tr("Best"),
            CourseWords::record(session.course().mode, *best));
    content().addLayout(row);

    if (!recordName(session.course()))
        return;
    QLabel* line = look::label(look::Text::Body, verdict(session, best));
    line->setAlignment(Qt::AlignCenter);
    line->setProperty("cheerful", isRecord);
    content().addWidget(line);
}

QString ResultPanel::verdict(const Session& session, std::optional<Record> best)
{
    if (!best)
        return tr("Your first record here!");
    const Record result = session.game().result();
    // From the figures as they are shown, so that the sum comes out.
    const qint64 gained = hundredthsIn(best->ticks) - hundredthsIn(result.ticks);
    const QString seconds = QString::number(double(std::abs(gained)) / 100, 'f', 2);
    if (gained == 0)
        return tr("Level with your best.");
    return gained > 0 ? tr("A new best, by %1 s!").arg(seconds)
                      : tr("%1 s behind your best.").arg(seconds);
}

void ResultPanel::addButtons(const Session& session)
{
    using enum MenuButton::Weight;
    const bool hasNext = courseAfter(session.course(), 0).has_value();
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
