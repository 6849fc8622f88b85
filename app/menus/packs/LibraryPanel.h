#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/profile/progress/PackLibrary.h"
#include "app/widgets/Panel.h"

namespace raymaze {

class MenuButton;
class RowList;
struct Profile;

/// Lists the player's packs, each with how much of it is done.
class LibraryPanel : public Panel {
    Q_OBJECT

public:
    explicit LibraryPanel(Profile& profile);

    /// Shows the packs that are known at once, and the others as they are read.
    void reload();

signals:
    void chosen(const raymaze::OpenRequest& request);
    void addRequested();

private:
    void showEntries();
    void showRows();
    QString titleOf(const PackLibrary::Entry& entry) const;
    QImage coverOf(const PackLibrary::Entry& entry) const;
    void open();
    void askToRemove();

    Profile& m_profile;
    std::vector<PackLibrary::Entry> m_entries;
    /// The number of finished items in each entry.
    std::vector<int> m_finishedCounts;
    RowList* m_list;
    QLabel* m_reading;
    MenuButton* m_remove;
};

} // namespace raymaze
