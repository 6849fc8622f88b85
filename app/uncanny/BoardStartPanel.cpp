#include "app/uncanny/BoardStartPanel.h"

#include "app/play/ControlHints.h"
#include "app/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/ReadingView.h"
#include "core/wording/AnswerWords.h"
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

} // namespace raymaze
