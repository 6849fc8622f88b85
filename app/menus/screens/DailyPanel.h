#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/course/DailyGame.h"

class QBoxLayout;

namespace raymaze {

class Calendar;
class RecordTile;
struct Profile;

/// Offers a day's games, each with the player's result, beside a calendar and the streak.
class DailyPanel : public Panel {
    Q_OBJECT

public:
    explicit DailyPanel(Profile& profile);

    void setToday(Daily today, Game focused);

signals:
    void chosen(const raymaze::OpenRequest& request);

protected:
    void arrange() override;

private:
    void refresh();
    static QString notYetDone(const QString& size);
    Course course(Series series) const;
    bool isFirstTry(DailyGame game) const;
    void showMaze(RecordTile& tile, Series series);
    void showBoard(RecordTile& tile, DailyGame game);

    Profile& m_profile;
    Daily m_today;
    /// The day that is shown.
    Daily m_day;
    QLabel* m_title;
    QLabel* m_streak;
    Calendar* m_calendar;
    QBoxLayout* m_body;
    std::array<RecordTile*, allDailyGames.size()> m_tiles{};
};

} // namespace raymaze
