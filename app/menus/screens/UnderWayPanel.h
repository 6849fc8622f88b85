#pragma once

#include "app/games/common/Resumption.h"
#include "app/widgets/Panel.h"

namespace raymaze {

class MenuButton;
class RowList;

/// Lists every maze and board that the player has left unfinished, the latest first.
class UnderWayPanel : public Panel {
    Q_OBJECT

public:
    explicit UnderWayPanel(Profile& profile);

    /// Reads the saved games anew.
    void reload(int currentRow = 0);

signals:
    void chosen(const raymaze::OpenRequest& request);

private:
    void showRows();
    void resume();
    void askToGiveUp();

    Profile& m_profile;
    std::vector<Resumption> m_games;
    RowList* m_list;
    QLabel* m_none;
    MenuButton* m_resume;
    MenuButton* m_giveUp;
};

} // namespace raymaze
