#include "app/screens/DailyPanel.h"

#include "app/profile/Profile.h"
#include "app/uncanny/NewGames.h"
#include "app/widgets/RecordTile.h"
#include "core/wording/CourseWords.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

DailyPanel::DailyPanel(Profile& profile)
    : Panel(520), m_profile(profile), m_title(look::label(look::Text::Title))
{
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(MenuButton::create(tr("Back"), this, &Panel::backRequested));
    content().addLayout(header);
    content().addWidget(look::label(
        look::Text::Body, tr("Everybody gets the same three games, new at midnight UTC.")));
    for (const Game game : allGames) {
        RecordTile* tile = m_tiles[int(game)] = new RecordTile(Qt::AlignLeft);
        content().addWidget(tile);
        connect(tile, &QPushButton::clicked, this, [this, mode = mazeModeOf(game)] {
            emit chosen(mode ? OpenRequest(course(*mode)) : OpenRequest(board()));
        });
    }
}

void DailyPanel::setDay(Daily day, Game focused)
{
    m_day = day;
    m_title->setText(CourseWords::daily(day));
    const auto fill = [this](Game game, const std::optional<QString>& name, const QString& state) {
        QString title = CourseWords::gameName(game);
        if (game == Game::Robots)
            title += " · " + CourseWords::difficulty(course(Mode::Robots).difficulty);
        m_tiles[int(game)]->setRecord(title, m_profile.records, name, state);
    };
    const auto open = [](int size) { return tr("%1 · not yet done").arg(CourseWords::size(size)); };
    fill(Game::Explore, recordName(course(Mode::Explore)), open(Daily::exploreCells));
    fill(Game::Robots, recordName(course(Mode::Robots)), open(Daily::robotsCells));
    const UncannyGame game = board();
    const UncannyGame firstTry{.definition = game.definition, .isFresh = true, .daily = day};
    fill(Game::Uncanny, firstTry.recordName(),
         !game.isFresh    ? tr("Only the first try sets a time")
         : game.ticks > 0 ? tr("Begun, at %1").arg(CourseWords::wholeSeconds(game.ticks))
                          : open(day.boardSize()));
    setFocusProxy(m_tiles[int(focused)]);
}

Course DailyPanel::course(Mode mode) const
{
    return {mode, m_day, m_profile.settings.choice<Difficulty>(Setting::Difficulty)};
}

UncannyGame DailyPanel::board() const
{
    if (const auto& unfinished = m_profile.unfinishedBoard.game();
        unfinished && unfinished->daily == m_day)
        return *unfinished;
    return dailyGame(m_day,
                     m_day.date.toJulianDay() > m_profile.settings.value(Setting::LastDailyBoard));
}

} // namespace raymaze
