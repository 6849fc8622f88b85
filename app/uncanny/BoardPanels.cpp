#include "app/uncanny/BoardPanels.h"

#include "app/play/ControlHints.h"
#include "app/play/ResultFigures.h"
#include "app/play/Sharing.h"
#include "app/uncanny/BoardSession.h"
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

BoardStartPanel::BoardStartPanel(const BoardSession& session, const Controls& controls,
                                 bool replacesUnfinished, const std::optional<PackPlace>& place)
    : Panel(520)
{
    using enum Action;
    const UncannyGame& game = session.game();
    if (place)
        content().addWidget(look::label(look::Text::Caption, [place] { return place->caption(); }));
    content().addWidget(look::label(look::Text::Caption, [&game] {
        return tr("Uncanny · %1").arg(breakable(RulesWords::nameAndAuthor(game.definition.rules)));
    }));
    content().addWidget(look::label(look::Text::Title, [&game] { return title(game); }));
    if (!game.definition.author.trimmed().isEmpty())
        content().addWidget(look::label(look::Text::Note, [&game] {
            return tr("Board by %1").arg(breakable(shortName(game.definition.author)));
        }));
    if (place)
        place->addTextTo(content());
    content().addWidget(look::label(
        look::Text::Body, LIVE_TR("Work out the sequence from the map and the rules. Walk to "
                                  "each of its tiles and Append it, and last the goal.")));
    if (game.definition.loggedSequence())
        content().addWidget(new ReadableParagraph(LIVE_TR("The module's log"), [&game] {
            return AnswerWords::againstLog(game.definition).join(u'\n');
        }));
    if (game.daily && !game.isFresh)
        content().addWidget(look::label(
            look::Text::Note, LIVE_TR("Only the first try at a daily board sets its time.")));
    if (replacesUnfinished) {
        QLabel* warning =
            look::label(look::Text::Note, LIVE_TR("Starting gives up your unfinished board."));
        warning->setProperty("emphasised", true);
        content().addWidget(warning);
    }
    content().addWidget(ControlHints::create(
        controls, {Append, Undo, Pencil, Map, Numbers, SwitchView, Reset, Coach, Pause}));

    auto* start = MenuButton::create(game.ticks > 0 ? LIVE_TR("Resume") : LIVE_TR("Start"), this,
                                     &BoardStartPanel::startRequested, MenuButton::Weight::Primary);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start, 1);
    buttons->addWidget(MenuButton::create(LIVE_TR("Help"), this, &BoardStartPanel::helpRequested));
    buttons->addWidget(MenuButton::create(LIVE_TR("Menu"), this, &Panel::backRequested));
    content().addLayout(buttons);
    setFocusProxy(start);
}

QString BoardStartPanel::title(const UncannyGame& game)
{
    if (game.daily)
        return CourseWords::daily(*game.daily);
    if (game.isGuided)
        return tr("Guided board");
    if (!game.definition.name.trimmed().isEmpty())
        return breakable(shortName(game.definition.name));
    const QString board = tr("%1 board").arg(CourseWords::size(game.definition.board.size));
    return game.length ? board + " · " + CourseWords::length(*game.length) : board;
}

QString BoardResultPanel::verdict(const UncannyGame& game, std::optional<Record> best,
                                  bool isPlaytest)
{
    if (game.recordName())
        return CourseWords::verdict({game.ticks}, best);
    if (isPlaytest)
        return tr("Playing from the editor sets no record.");
    if (game.daily)
        return tr("Only the first try at a daily board sets its time.");
    return tr("Only a new board of Draft or Released, under ruleseed 1, sets a best time.");
}

BoardResultPanel::BoardResultPanel(const BoardSession& session, std::optional<Record> best,
                                   bool isPlaytest, bool isInPack)
    : Panel(480)
{
    const UncannyGame& game = session.game();
    const Record result{game.ticks};
    const bool isRecord = game.recordName() && (!best || result.beats(*best));
    addCentred(look::Text::Title, LIVE_TR("Solved"));

    auto* figures = new ResultFigures(Game::Uncanny, result, game.isAssisted);
    figures->addBest(best, isRecord);
    figures->add(LIVE_TR("Failed"), fixedText(QString::number(game.progress.failedAttempts)));
    content().addLayout(figures);

    addCentred(look::Text::Body, [&game, best, isPlaytest] {
        return verdict(game, best, isPlaytest);
    })->setProperty("emphasised", isRecord);
    if (!session.puzzle().code.sequence.empty())
        addCentred(look::Text::Note, [&code = session.puzzle().code] {
            return tr("The code was %1, and the sequence %2.")
                .arg(code.text(), CodeWords::tileNames(code.sequence));
        });

    using enum MenuButton::Weight;
    const bool leadsBack = isPlaytest && !isInPack;
    auto* another =
        isInPack
            ? MenuButton::create(LIVE_TR("Next"), this, &BoardResultPanel::nextRequested, Primary)
            : MenuButton::create(LIVE_TR("New board"), this, &BoardResultPanel::anotherRequested,
                                 leadsBack ? Plain : Primary);
    auto* back = MenuButton::create(isPlaytest ? LIVE_TR("Back to the editor") : LIVE_TR("Menu"),
                                    this, &Panel::backRequested, leadsBack ? Primary : Plain);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(another);
    buttons->addWidget(back);
    content().addLayout(buttons);
    if (const auto code = shareCode(game))
        content().addWidget(Sharing::copyButton(*code));
    setFocusProxy(leadsBack ? back : another);
}

} // namespace raymaze
