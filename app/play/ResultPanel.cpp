#include "app/play/ResultPanel.h"

#include "app/play/PlanView.h"
#include "app/play/ResultFigures.h"
#include "app/play/Session.h"
#include "app/play/Sharing.h"
#include "app/widgets/Look.h"
#include "app/widgets/Medals.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/CourseWords.h"
#include "render/widgets/LiveWidgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

namespace {

constexpr int uprightResultWidth = 500;

bool isWon(const Session& session)
{
    return session.game().world().outcome == Outcome::Won;
}

} // namespace

ResultPanel::ResultPanel(const Session& session, std::optional<Record> best,
                         std::optional<Record> toBeat, bool hasSuccessor)
    : Panel(uprightResultWidth, 760), m_body(new QVBoxLayout)
{
    const bool counts = isWon(session) && session.recordName();
    const bool isRecord = counts && (!best || session.game().result().beats(*best));
    addCentred(look::Text::Title, [&session] { return headline(session); });
    const Record result = session.game().result();
    auto* figures = new ResultFigures(gameOf(session.course().mode), result, session.isAssisted());
    figures->addBest(best, isRecord);
    content().addLayout(figures);
    addCentred(look::Text::Note, [&session] { return details(session); });
    if (isWon(session) && toBeat)
        addCentred(look::Text::Body, [=] {
            return CourseWords::verdictOfRace(result, *toBeat);
        })->setProperty("emphasised", result.beats(*toBeat));
    else if (counts)
        addCentred(look::Text::Body, [=] {
            return CourseWords::verdict(result, best);
        })->setProperty("emphasised", isRecord);

    if (const auto par = session.par(); par && !session.isAssisted())
        content().addWidget(new MedalRow(*par, result.ticks));

    if (counts && session.isAssisted())
        addCentred(look::Text::Note,
                   LIVE_TR("Assisted runs have records of their own, and win no medals."));

    addPlan(session);
    addButtons(session, hasSuccessor && isWon(session));
}

void ResultPanel::addPlan(const Session& session)
{
    auto* summary = new QVBoxLayout;
    while (QLayoutItem* item = content().takeAt(0)) {
        if (item->layout())
            summary->addLayout(item->layout());
        else
            summary->addItem(item);
    }
    // A defeat does not give the way away.
    auto* plan = new PlanView(session.game(),
                              isWon(session) ? PlanView::Extent::Whole : PlanView::Extent::Walked);
    setLiveAccessibleName(plan, LIVE_TR("The maze, with the path that you walked"));

    plan->setMinimumHeight(60);
    m_body->addLayout(summary);
    m_body->addWidget(plan, 1);
    content().addLayout(m_body, 1);
}

// In a low window the plan would be a postage stamp below the figures, so it stands beside them.
void ResultPanel::arrange()
{
    const bool isLow = height() < look::scaled(560) && width() >= look::scaled(600);
    setWidest(isLow ? 760 : uprightResultWidth);
    m_body->setDirection(isLow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_body->setStretch(0, isLow ? 3 : 0);
    m_body->setStretch(1, 2);
    m_body->itemAt(0)->setAlignment(isLow ? Qt::AlignVCenter : Qt::Alignment());
    Panel::arrange();
}

QString ResultPanel::headline(const Session& session)
{
    if (!isWon(session))
        return tr("Shield down");
    const auto* level = std::get_if<Level>(&session.course().source);
    return level ? tr("Level %1 complete").arg(level->number) : tr("Maze complete");
}

QString ResultPanel::details(const Session& session)
{
    if (!session.race() || session.race()->splits().empty())
        return session.game().resultDetails();
    QStringList splits;
    for (const qint64 behind : session.race()->splits())
        splits << CourseWords::split(behind);
    return tr("At the doors, against the ghost: %1").arg(splits.join(" · "));
}

void ResultPanel::addButtons(const Session& session, bool hasNext)
{
    using enum MenuButton::Weight;

    auto* row = new QHBoxLayout;
    if (hasNext)
        row->addWidget(
            MenuButton::create(LIVE_TR("Next"), this, &ResultPanel::nextRequested, Primary));
    row->addWidget(MenuButton::create(LIVE_TR("Retry"), this, &ResultPanel::retryRequested,
                                      hasNext ? Plain : Primary));
    row->addWidget(MenuButton::create(LIVE_TR("Menu"), this, &Panel::backRequested));
    content().addLayout(row);
    setFocusProxy(row->itemAt(0)->widget());

    auto* sharing = new QHBoxLayout;
    for (MenuButton* button :
         {MenuButton::create(LIVE_TR("Watch"), this, &ResultPanel::watchRequested),
          Sharing::saveButton(session.run(), session.course())}) {
        button->setProperty("compact", true);
        sharing->addWidget(button, 1);
    }
    if (!session.run().code.isEmpty())
        sharing->addWidget(Sharing::copyButton(session.run().code), 1);
    content().addLayout(sharing);
}

} // namespace raymaze
