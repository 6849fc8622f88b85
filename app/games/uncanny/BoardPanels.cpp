#include "app/games/uncanny/BoardPanels.h"

#include "app/games/common/ControlHints.h"
#include "app/games/common/PlayContext.h"
#include "app/games/common/ResultParts.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/ReadingView.h"
#include "core/course/ShareCode.h"
#include "core/wording/AnswerWords.h"
#include "core/wording/CodeWords.h"
#include "core/wording/CourseWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

BoardStartPanel::BoardStartPanel(const BoardSession& session, const PlayContext& context,
                                 const Controls& controls)
{
    using enum Action;
    const UncannyGame& game = session.game();
    const std::optional<PackPlace>& place = context.place;
    if (place)
        addLabel(look::Text::Caption, [place] { return place->caption(); });
    addLabel(look::Text::Caption, [&game] {
        return tr("Uncanny · %1").arg(breakable(RulesWords::nameAndAuthor(game.definition.rules)));
    });
    addLabel(look::Text::Title, [&game] { return breakable(CourseWords::title(game)); });
    if (!game.definition.author.trimmed().isEmpty())
        addLabel(look::Text::Note, [&game] {
            return tr("Board by %1").arg(breakable(shortName(game.definition.author)));
        });
    if (place)
        place->addTextTo(content());
    addLabel(look::Text::Body, LIVE_TR("Work out the sequence from the map and the rules. Walk to "
                                       "each of its tiles and Append it, and last the goal."));
    if (game.definition.loggedSequence())
        content().addWidget(new ReadableParagraph(LIVE_TR("The module's log"), [&game] {
            return AnswerWords::againstLog(game.definition).join(u'\n');
        }));
    if (game.daily && !game.isFresh)
        addLabel(look::Text::Note, LIVE_TR("Only the first try at a daily board sets its time."));
    content().addWidget(ControlHints::create(
        controls, {Append, Undo, Pencil, Map, Numbers, SwitchView, Reset, Coach, Pause}));

    addStartButtons(game.ticks, context);
}

QString BoardResultPanel::verdict(const UncannyGame& game, std::optional<Record> best,
                                  bool keepsResults)
{
    if (!keepsResults)
        return tr("Playing from the editor sets no record.");
    if (game.recordName())
        return CourseWords::verdict({game.ticks}, best);
    if (game.daily)
        return tr("Only the first try at a daily board sets its time.");
    return tr("Only a new board of Draft or Released, under ruleseed 1, sets a best time.");
}

BoardResultPanel::BoardResultPanel(const BoardSession& session, std::optional<Record> best,
                                   const PlayContext& context)
    : Panel(480)
{
    const UncannyGame& game = session.game();
    const Record result{game.ticks};
    const bool keepsResults = context.scorekeeper->keepsResults();
    const bool isRecord = keepsResults && game.recordName() && (!best || result.beats(*best));
    addCentred(look::Text::Title, LIVE_TR("Solved"));

    auto* figures = new ResultFigures(Game::Uncanny, result, game.isAssisted);
    figures->addBest(best, isRecord);
    figures->add(LIVE_TR("Failed"), fixedText(QString::number(game.progress.failedAttempts)));
    content().addLayout(figures);

    addCentred(look::Text::Body, [&game, best, keepsResults] {
        return verdict(game, best, keepsResults);
    })->setProperty("emphasised", isRecord);
    if (!session.puzzle().code.sequence.empty())
        addCentred(look::Text::Note, [&code = session.puzzle().code] {
            return tr("The code was %1, and the sequence %2.")
                .arg(code.text(), CodeWords::tileNames(code.sequence));
        });

    using enum MenuButton::Weight;
    const bool leadsBack = !context.isFromMenus() && !context.next;
    auto* another =
        MenuButton::create(context.next ? LIVE_TR("Next") : LIVE_TR("New board"), this,
                           &BoardResultPanel::nextRequested, leadsBack ? Plain : Primary);
    auto* back = MenuButton::create(context.exitName(), this, &Panel::backRequested,
                                    leadsBack ? Primary : Plain);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(another);
    buttons->addWidget(back);
    content().addLayout(buttons);
    if (const auto code = shareCode(game))
        content().addWidget(Sharing::copyButton(*code));
    setFocusProxy(leadsBack ? back : another);
}

} // namespace raymaze
