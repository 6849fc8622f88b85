#pragma once

#include "app/play/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/course/Game.h"

namespace raymaze {

class RecordTile;
struct Profile;

/// A day's three games, each with the player's result.
class DailyPanel : public Panel {
    Q_OBJECT

public:
    explicit DailyPanel(Profile& profile);

    void setDay(Daily day, Game focused);

signals:
    void chosen(const raymaze::OpenRequest& request);

private:
    void refresh();
    static QString notYetDone(int size);
    Course course(Mode mode) const;
    UncannyGame board() const;

    Profile& m_profile;
    Daily m_day;
    QLabel* m_title;
    std::array<RecordTile*, allGames.size()> m_tiles{};
};

} // namespace raymaze
