#pragma once

#include "app/profile/PackLibrary.h"
#include "app/widgets/Panel.h"

namespace raymaze {

class MenuButton;
class RowList;
struct Profile;

/// The packs that the player has, each with how much of it is done.
class LibraryPanel : public Panel {
    Q_OBJECT

public:
    explicit LibraryPanel(Profile& profile);

    /// Reads the library anew.
    void reload();

signals:
    void chosen(const std::shared_ptr<const raymaze::Pack>& pack);
    void addRequested();

private:
    void showRows();
    void open();
    void askToRemove();

    Profile& m_profile;
    std::vector<PackLibrary::Entry> m_entries;
    /// For each entry.
    std::vector<int> m_finishedCounts;
    RowList* m_list;
    MenuButton* m_remove;
};

} // namespace raymaze
