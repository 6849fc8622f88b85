#include "app/games/uncanny/BoardPanels.h"

#include "app/games/common/ControlHints.h"
#include "app/games/common/PlayContext.h"
#include "app/games/common/ResultParts.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/MapPainter.h"
#include "app/profile/settings/Settings.h"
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
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace raymaze {

namespace {

/// A small map with a way over it.
class RouteMap : public QWidget {
public:
    RouteMap(const BoardSession& session, const Settings& settings, std::vector<Square> path,
             QColor colour)
        : m_session(session), m_settings(settings), m_path(std::move(path)), m_colour(colour)
    {
        connect(&settings, &Settings::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        MapPainter(painter, m_session, m_settings, {{.showsNumbers = true}})
            .paintRoute(m_path, m_colour);
    }

private:
    const BoardSession& m_session;
    const Settings& m_settings;
    std::vector<Square> m_path;
    QColor m_colour;
};

} // namespace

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
    const Puzzle& puzzle = session.puzzle();
    if (!puzzle.rules.text.trimmed().isEmpty())
        content().addWidget(new ReadableParagraph(
            LIVE_TR("The rules"), [&puzzle] { return shortText(puzzle.rules.text); }));
    addLabel(look::Text::Body,
             puzzle.code.sequence.empty()
                 ? LIVE_TR("Append on the goal to finish.")
                 : LIVE_TR("Work out the sequence from the map and the rules. Walk to each of its "
                           "tiles and Append it, and last the goal."));
    if (puzzle.rules.jumps())
        addLabel(look::Text::Note,
                 LIVE_TR("To jump, click a tile, or use the cursor and Append's key."));
    if (game.definition.loggedSequence())
        content().addWidget(new ReadableParagraph(LIVE_TR("The module's log"), [&game] {
            return AnswerWords::againstLog(game.definition).join(u'\n');
        }));
    if (game.daily && !game.isFresh)
        addLabel(look::Text::Note, LIVE_TR("Only the first try at a daily board sets its time."));
    std::vector actions{Append, Undo, Pencil, Map, Numbers, Sums, SwitchView, Reset, Coach, Pause};
    if (puzzle.rules.jumps())
        std::erase_if(actions, [](Action action) { return action == Map || action == SwitchView; });
    content().addWidget(ControlHints::create(controls, actions));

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
    return tr("Only a new board of built-in rules, under ruleseed 1, sets a best time.");
}

BoardResultPanel::BoardResultPanel(const BoardSession& session, std::optional<Record> best,
                                   const PlayContext& context, const Settings& settings)
    : Panel(720)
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
    addRoutes(session, settings);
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
        content().addWidget(Sharing::resultButton(
            [&game] {
                QStringList parts{CourseWords::gameName(Game::Uncanny), CourseWords::title(game),
                                  CourseWords::clock(game.ticks)};
                return game.isAssisted ? parts << Sharing::assistedMark() : parts;
            },
            *code, *context.scorekeeper));
    setFocusProxy(leadsBack ? back : another);
}

void BoardResultPanel::addRoutes(const BoardSession& session, const Settings& settings)
{
    auto* grid = new QGridLayout;
    const auto add = [&](const LiveText& name, const std::vector<Square>& path,
                         const QColor& colour) {
        const int column = int(m_maps.size());
        QWidget* map = m_maps.emplace_back(new RouteMap(session, settings, path, colour));
        setLiveAccessibleName(map, name);
        map->setAccessibleDescription(CodeWords::tileNames(path));
        LiveLabel* caption = look::label(look::Text::Note, [name, moves = int(path.size()) - 1] {
            return tr("%1: %n move(s)", nullptr, moves).arg(name());
        });
        caption->setAlignment(Qt::AlignHCenter);
        grid->addWidget(map, 0, column, Qt::AlignHCenter);
        grid->addWidget(caption, 1, column);
        grid->setColumnStretch(column, 1);
    };
    add(LIVE_TR("Your route"), session.game().history.pathTo(session.progress()), look::gold);
    add(LIVE_TR("The shortest"), session.puzzle().solution().path(), look::accent);
    content().addLayout(grid);
}

// The maps take the room that the text leaves.
void BoardResultPanel::arrange()
{
    const int side = std::clamp(std::min(width() / 2 - 56, height() - look::scaled(350)), 110,
                                look::scaled(320));
    for (QWidget* map : m_maps)
        map->setFixedSize(side, side);
    Panel::arrange();
}

} // namespace raymaze
