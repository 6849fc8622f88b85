#pragma once

#include "app/screens/RecordRows.h"
#include "app/widgets/Panel.h"

class QTreeWidget;

namespace raymaze {

class ChoiceRow;
class MenuButton;
struct Profile;
struct Run;

/// Every record of the three games, to watch or to clear.
class RecordsScreen : public Panel {
    Q_OBJECT

public:
    explicit RecordsScreen(Profile& profile);

    /// Reads the records again.
    void setGame(Game game);

signals:
    void runChosen(const raymaze::Run& run);

private:
    void addButtons();
    void showRows();
    void refreshButtons();
    const RecordRow* currentRow() const;
    void watch();
    void askToClear(const QStringList& names, const QString& question);

    Profile& m_profile;
    Game m_game = Game::Explore;
    std::vector<RecordRow> m_rows;
    ChoiceRow* m_games;
    QTreeWidget* m_list;
    QLabel* m_none;
    MenuButton* m_watch = nullptr;
    MenuButton* m_clear = nullptr;
    MenuButton* m_clearAll = nullptr;
};

} // namespace raymaze
