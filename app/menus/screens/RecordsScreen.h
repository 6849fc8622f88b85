#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/course/Game.h"

class QTreeView;

namespace raymaze {

class ChoiceRow;
class MenuButton;
class RecordsModel;
struct Profile;
struct Run;

/// Lists the records of the three games, with their history and totals, and lets the player play,
/// watch or clear them.
class RecordsScreen : public Panel {
    Q_OBJECT

public:
    explicit RecordsScreen(Profile& profile);

    /// Shows a game's records, which it reads afresh.
    void setGame(Game game);

signals:
    void runChosen(const raymaze::Run& run);
    void chosen(const raymaze::OpenRequest& request);

private:
    void addButtons();
    void fitColumns();
    void refreshButtons();
    std::optional<QString> currentName() const;
    LiveText totals() const;
    QString historyOfCurrent() const;
    void play();
    void watch();
    void askToClear(const QStringList& names, const QString& question);

    Profile& m_profile;
    Game m_game = Game::Explore;
    RecordsModel* m_model;
    ChoiceRow* m_games;
    QTreeView* m_list;
    QLabel* m_none;
    LiveLabel* m_totals;
    LiveLabel* m_history;
    MenuButton* m_play = nullptr;
    MenuButton* m_watch = nullptr;
    MenuButton* m_clear = nullptr;
    MenuButton* m_clearAll = nullptr;
};

} // namespace raymaze
