#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/course/DailyGame.h"

namespace raymaze {

class ChoiceRow;
class RecordTile;
struct Profile;

/// Offers a day's games, each with the player's result, and a choice of the last seven days.
class DailyPanel : public Panel {
    Q_OBJECT

public:
    explicit DailyPanel(Profile& profile);

    void setToday(Daily today, Game focused);

signals:
    void chosen(const raymaze::OpenRequest& request);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showWeek();
    void fitWeek();
    Daily dayAt(int index) const;
    static QString notYetDone(int size);
    Course course(Mode mode) const;
    bool isFirstTry(DailyGame game) const;
    void showMaze(RecordTile& tile, Mode mode);
    void showBoard(RecordTile& tile, DailyGame game);

    Profile& m_profile;
    Daily m_today;
    /// The day that is shown.
    Daily m_day;
    QLabel* m_title;
    QLabel* m_streak;
    ChoiceRow* m_week;
    std::array<RecordTile*, allDailyGames.size()> m_tiles{};
};

} // namespace raymaze
