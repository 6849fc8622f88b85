#include "app/uncanny/BoardStartPanel.h"

#include "app/play/ControlHints.h"
#include "app/play/PlayContext.h"
#include "app/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "app/widgets/ReadingView.h"
#include "core/wording/AnswerWords.h"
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
        content().addWidget(look::label(look::Text::Caption, [place] { return place->caption(); }));
    content().addWidget(look::label(look::Text::Caption, [&game] {
        return tr("Uncanny · %1").arg(breakable(RulesWords::nameAndAuthor(game.definition.rules)));
    }));
    content().addWidget(
        look::label(look::Text::Title, [&game] { return breakable(CourseWords::title(game)); }));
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
    content().addWidget(ControlHints::create(
        controls, {Append, Undo, Pencil, Map, Numbers, SwitchView, Reset, Coach, Pause}));

    addStartButtons(game.ticks, context);
}

} // namespace raymaze
