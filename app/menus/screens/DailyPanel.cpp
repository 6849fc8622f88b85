#include "app/menus/screens/DailyPanel.h"

#include "app/games/uncanny/NewGames.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/ChoiceTile.h"
#include "core/course/ModeMazes.h"
#include "core/wording/CourseWords.h"
#include "core/wording/Samples.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

namespace raymaze {

DailyPanel::DailyPanel(Profile& profile)
    : Panel(520)
    , m_profile(profile)
    , m_title(look::label(look::Text::Title))
    , m_streak(look::label(look::Text::Body))
    , m_week(
          new ChoiceRow(LIVE_TR("The last seven days"), std::vector<LiveText>(Daily::daysOffered)))
{
    addTitleRow(m_title);
    addLabel(look::Text::Body, LIVE_TR("Everybody gets the same four games, new at midnight UTC."));
    for (const DailyGame game : allDailyGames) {
        RecordTile* tile = m_tiles[int(game)] = new RecordTile(Qt::AlignLeft);
        content().addWidget(tile);
        connect(tile, &QPushButton::clicked, this, [this, game, mode = mazeModeOf(game)] {
            emit chosen(mode ? OpenRequest(course(*mode))
                             : OpenRequest(dailyGame(m_day, isFirstTry(game), game)));
        });
    }
    m_streak->setProperty("emphasised", true);
    content().addWidget(m_streak);
    content().addWidget(m_week);
    connect(m_week, &ChoiceRow::chosen, this, [this](int index) {
        m_day = dayAt(index);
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
    m_week->setCurrent(Daily::daysOffered - 1);
    refresh();
    setFocusProxy(
        m_tiles[int(*std::ranges::find(allDailyGames, std::optional(focused), gameOfDaily))]);
}

void DailyPanel::resizeEvent(QResizeEvent* event)
{
    Panel::resizeEvent(event);
    fitWeek();
}

Daily DailyPanel::dayAt(int index) const
{
    return {m_today.date.addDays(index + 1 - Daily::daysOffered)};
}

void DailyPanel::showWeek()
{
    const Records& records = m_profile.records.all();
    const int streak = dailyStreak(records, m_today);
    m_streak->setText(streak > 0 ? tr("Your streak: %n day(s)", nullptr, streak)
                                 : tr("Finish one game a day to build a streak."));
    for (int index = 0; index < Daily::daysOffered; ++index) {
        const Daily day = dayAt(index);
        QString dots;
        for (const DailyGame game : allDailyGames)
            dots += hasFinishedDaily(records, game, day) ? u'●' : u'○';
        m_week->button(index)->setLiveText(fixedText(
            QStringList{QString::number(day.date.day()), dots.left(2), dots.mid(2)}.join(u'\n')));
        m_week->button(index)->setAccessibleName(
            tr("%1: %2 of %3 done").arg(day.name()).arg(dots.count(u'●')).arg(dots.size()));
    }
    fitWeek();
}

void DailyPanel::fitWeek()
{
    m_week->fitTo(width() - 4 * fontMetrics().height());
}

void DailyPanel::refresh()
{
    showWeek();
    m_title->setText(CourseWords::daily(m_day));
    for (const DailyGame game : allDailyGames) {
        if (const std::optional<Mode> mode = mazeModeOf(game))
            showMaze(*m_tiles[int(game)], *mode);
        else
            showBoard(*m_tiles[int(game)], game);
    }
}

void DailyPanel::showMaze(RecordTile& tile, Mode mode)
{
    QString title = CourseWords::gameName(gameOf(mode));
    if (specOf(mode).hasDifficulty)
        title += " · " + CourseWords::difficulty(course(mode).difficulty);
    tile.setRecord(title, m_profile, recordName(course(mode)),
                   notYetDone(mazesOf(mode).dailyCells));
    tile.showSavedGame(m_profile, saveName(course(mode)));
}

void DailyPanel::showBoard(RecordTile& tile, DailyGame game)
{
    const UncannyGame board = outlineOf(game, m_day);
    const QString invitation = board.logic
                                   ? BuiltInPacks::translated(definitionOf(board.logic->rules).name)
                                   : notYetDone(m_day.boardSize());
    tile.setRecord(board.logic ? tr("Logic maze") : CourseWords::gameName(Game::Uncanny), m_profile,
                   board.recordName(),
                   isFirstTry(game) ? invitation : tr("Only the first try sets a time"));
    tile.showSavedGame(m_profile, saveName(board));
}

QString DailyPanel::notYetDone(int size)
{
    return tr("%1 · not yet done").arg(CourseWords::size(size));
}

Course DailyPanel::course(Mode mode) const
{
    return {mode, m_day, m_profile.settings.difficulty()};
}

bool DailyPanel::isFirstTry(DailyGame game) const
{
    return !m_profile.progress.value().hasBegun(game, m_day.date);
}

} // namespace raymaze
