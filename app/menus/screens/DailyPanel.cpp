#include "app/menus/screens/DailyPanel.h"

#include "app/games/uncanny/NewGames.h"
#include "app/menus/screens/Calendar.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/ChoiceTile.h"
#include "core/course/ModeMazes.h"
#include "core/wording/CourseWords.h"
#include "core/wording/Samples.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

namespace raymaze {

DailyPanel::DailyPanel(Profile& profile)
    : Panel(780)
    , m_profile(profile)
    , m_title(look::label(look::Text::Title))
    , m_streak(look::label(look::Text::Body))
    , m_calendar(
          new Calendar(allDailyGames.size(),
                       [&profile](QDate date) {
                           return int(std::ranges::count_if(allDailyGames, [&](DailyGame game) {
                               return hasFinishedDaily(profile.records.all(), game, {date});
                           }));
                       }))
    , m_body(new QHBoxLayout)
{
    addTitleRow(m_title);
    addLabel(
        look::Text::Body,
        LIVE_TR(
            "Everybody gets the same games, new at midnight UTC. Each can be played for a week."));
    m_streak->setProperty("emphasised", true);
    content().addWidget(m_streak);
    auto* games = new QVBoxLayout;
    games->setSpacing(4);
    for (const DailyGame game : allDailyGames) {
        RecordTile* tile = m_tiles[int(game)] = new RecordTile(Qt::AlignLeft);
        games->addWidget(tile);
        connect(tile, &QPushButton::clicked, this, [this, game, series = seriesOf(game)] {
            emit chosen(series ? OpenRequest(course(*series))
                               : OpenRequest(dailyGame(m_day, isFirstTry(game), game)));
        });
    }
    m_body->setSpacing(16);
    m_body->addLayout(games, 1);
    m_body->addWidget(m_calendar, 1);
    content().addLayout(m_body);
    connect(m_calendar, &Calendar::chosen, this, [this](QDate day) {
        m_day = {day};
        refresh();
    });
    onLanguageChange(this, [this] {
        if (m_day.date.isValid())
            refresh();
    });
}

void DailyPanel::setToday(Daily today, Game focused)
{
    m_today = m_day = today;
    m_calendar->setToday(today.date);
    refresh();
    setFocusProxy(
        m_tiles[int(*std::ranges::find(allDailyGames, std::optional(focused), gameOfDaily))]);
}

void DailyPanel::arrange()
{
    m_body->setDirection(width() >= look::scaled(620) ? QBoxLayout::LeftToRight
                                                      : QBoxLayout::TopToBottom);
    Panel::arrange();
}

void DailyPanel::refresh()
{
    const Records& records = m_profile.records.all();
    const int streak = dailyStreak(records, m_today);
    m_streak->setText(streak > 0 ? tr("Your streak: %n day(s)", nullptr, streak)
                                 : tr("Finish one game a day to build a streak."));
    m_title->setText(CourseWords::daily(m_day));
    const bool isOver = m_day.date.daysTo(m_today.date) >= Daily::daysOffered;
    for (const DailyGame game : allDailyGames) {
        RecordTile& tile = *m_tiles[int(game)];
        if (const std::optional<Series> series = seriesOf(game))
            showMaze(tile, *series);
        else
            showBoard(tile, game);
        if (isOver && !hasFinishedDaily(records, game, m_day)) {
            tile.setContent(tile.accessibleName(), tr("Not played in its week"));
            tile.setEnabled(false);
        }
    }
}

void DailyPanel::showMaze(RecordTile& tile, Series series)
{
    const Course shown = course(series);
    QString title = series.style == MazeStyle::Puzzle ? tr("Puzzle maze")
                                                      : CourseWords::gameName(gameOf(series.mode));
    if (series.isExpedition())
        title = CourseWords::name(series.style);
    if (specOf(series.mode).hasDifficulty)
        title += " · " + CourseWords::difficulty(shown.difficulty);
    tile.setRecord(title, m_profile, recordName(shown),
                   notYetDone(CourseWords::sizeOrGrade(shown)));
    tile.showSavedGame(m_profile, saveName(shown));
}

void DailyPanel::showBoard(RecordTile& tile, DailyGame game)
{
    const UncannyGame board = outlineOf(game, m_day);
    const QString invitation = board.logic
                                   ? BuiltInPacks::translated(definitionOf(board.logic->rules).name)
                                   : notYetDone(CourseWords::size(m_day.boardSize()));
    tile.setRecord(board.logic ? tr("Logic maze") : CourseWords::gameName(Game::Uncanny), m_profile,
                   board.recordName(),
                   isFirstTry(game) ? invitation : tr("Only the first try sets a time"));
    tile.showSavedGame(m_profile, saveName(board));
}

QString DailyPanel::notYetDone(const QString& size)
{
    return tr("%1 · not yet done").arg(size);
}

Course DailyPanel::course(Series series) const
{
    return Course::of(series, m_day, m_profile.settings.difficulty());
}

bool DailyPanel::isFirstTry(DailyGame game) const
{
    return !m_profile.progress.value().hasBegun(game, m_day.date);
}

} // namespace raymaze
