#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/course/Game.h"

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
    bool isFirstTry(bool isLogicMaze) const;
    /// `game` needs only what names its record and its saved game.
    void showBoard(RecordTile& tile, const QString& title, const UncannyGame& game,
                   const QString& invitation);

    Profile& m_profile;
    Daily m_today;
    /// The day that is shown.
    Daily m_day;
    QLabel* m_title;
    QLabel* m_streak;
    ChoiceRow* m_week;
    std::array<RecordTile*, allGames.size()> m_tiles{};
    RecordTile* m_logicTile = nullptr;
};

} // namespace raymaze
