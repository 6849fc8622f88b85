#include "app/games/maze/ResultPanel.h"

#include "app/games/common/ResultParts.h"
#include "app/games/common/Scorekeeper.h"
#include "app/games/maze/MazeKeeper.h"
#include "app/games/maze/PlanView.h"
#include "app/games/maze/Session.h"
#include "app/widgets/Look.h"
#include "app/widgets/Medals.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/Readout.h"
#include "core/wording/CourseWords.h"
#include "render/widgets/LiveWidgets.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>

namespace raymaze {

namespace {

constexpr int uprightResultWidth = 500;

bool isWon(const Session& session)
{
    return session.game().world().outcome == Outcome::Won;
}

bool isResult(const Session& session)
{
    return MazeOutcome::isResult(session.course(), isWon(session));
}

} // namespace

ResultPanel::ResultPanel(const Session& session, const MazeKeeper& keeper,
                         const PlayContext& context, const QString& retryKey)
    : Panel(uprightResultWidth, 760), m_body(new QVBoxLayout)
{
    if (session.race() && session.race()->rival().end().world().outcome == Outcome::Won &&
        isWon(session))
        m_stretches = tellingStretches(session.run(), session.race()->rival().run());
    const std::optional<Record> best = keeper.bestBefore();
    const std::optional<Record> toBeat = keeper.friendsResult();
    const bool counts = isResult(session) && keeper.counts();
    const bool isRecord = counts && (!best || session.game().result().beats(*best));
    addCentred(look::Text::Title, [&session] { return headline(session); });
    const Record result = session.game().result();
    auto* figures = new ResultFigures(gameOf(session.course().mode), result, session.isAssisted());
    figures->addBest(best, isRecord);
    content().addLayout(figures);
    constexpr int talliesInARow = 3;
    auto* tallies = new QGridLayout;
    for (const auto& [caption, value] : session.game().tallies())
        tallies->addWidget(Readout::of(caption, value), tallies->count() / talliesInARow,
                           tallies->count() % talliesInARow);
    content().addLayout(tallies);
    addCentred(look::Text::Note, [this, &session] { return details(session); });
    if (isWon(session) && toBeat)
        addCentred(look::Text::Body, [=] {
            return CourseWords::verdictOfRace(result, *toBeat);
        })->setProperty("emphasised", result.beats(*toBeat));
    else if (counts)
        addCentred(look::Text::Body, [=] {
            return CourseWords::verdict(result, best);
        })->setProperty("emphasised", isRecord);

    if (const auto par = session.par(); par && !session.isAssisted() && isWon(session))
        content().addWidget(new MedalRow(*par, result));

    if (counts && session.isAssisted())
        addCentred(look::Text::Note,
                   LIVE_TR("Assisted runs have records of their own, and win no medals."));

    addPlan(session);
    addButtons(session, context, retryKey);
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
    plan->setStretches(m_stretches);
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
    if (session.course().series().isExpedition())
        return tr("Expedition complete");
    if (session.course().style == MazeStyle::Puzzle)
        return tr("Puzzle solved");
    const auto* level = std::get_if<Level>(&session.course().source);
    return level ? tr("Level %1 complete").arg(level->number) : tr("Maze complete");
}

QStringList ResultPanel::summary(const Session& session)
{
    const Course& course = session.course();
    const Record result = session.game().result();
    QStringList parts{CourseWords::gameName(gameOf(course.mode)), CourseWords::title(course),
                      CourseWords::sizeOrGrade(course)};
    if (specOf(course.mode).hasDifficulty)
        parts << CourseWords::difficulty(course.difficulty);
    if (course.series().isExpedition())
        parts << (isWon(session) ? headline(session) : session.game().stage());
    parts << (isResult(session) ? CourseWords::record(gameOf(course.mode), result)
                                : headline(session));
    if (session.isAssisted())
        parts << Sharing::assistedMark();
    else if (const auto medal =
                 session.par() && isWon(session) ? session.par()->medalFor(result) : std::nullopt)
        parts << MedalRow::name(*medal);
    return parts;
}

QString ResultPanel::details(const Session& session) const
{
    if (m_stretches.empty())
        return session.game().resultDetails();
    QStringList parts;
    for (const Stretch& stretch : m_stretches) {
        const QString pattern = stretch.ticksLost > 0
                                    ? tr("%1 s lost near %2", "near a time on the clock")
                                    : tr("%1 s won near %2", "near a time on the clock");
        parts << pattern
                     .arg(CourseWords::seconds(hundredthsIn(stretch.ticksLost)),
                          CourseWords::wholeSeconds(stretch.toTick))
                     .replace(u' ', QChar::Nbsp);
    }
    return tr("Against the ghost: %1").arg(parts.join(" · "));
}

void ResultPanel::addButtons(const Session& session, const PlayContext& context,
                             const QString& retryKey)
{
    using enum MenuButton::Weight;
    const bool hasNext = isResult(session) && (context.next || courseAfter(session.course(), 0));

    auto* row = new QHBoxLayout;
    if (hasNext)
        row->addWidget(MenuButton::create(
            session.course().series().isExpedition() ? LIVE_TR("New expedition") : LIVE_TR("Next"),
            this, &ResultPanel::nextRequested, Primary));
    const auto retry = [retryKey] {
        return retryKey.isEmpty() ? tr("Retry")
                                  : tr("Retry (%1)").arg(retryKey == "&" ? "&&" : retryKey);
    };
    MenuButton* again =
        MenuButton::create(retry, this, &ResultPanel::retryRequested, hasNext ? Plain : Primary);
    setLiveAccessibleName(again, LIVE_TR("Retry"));
    row->addWidget(again);
    row->addWidget(MenuButton::create(context.exitName(), this, &Panel::backRequested));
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
        sharing->addWidget(Sharing::resultButton([&session] { return summary(session); },
                                                 session.run().code, *context.scorekeeper),
                           1);
    content().addLayout(sharing);
}

} // namespace raymaze
