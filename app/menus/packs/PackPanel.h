#pragma once

#include "app/menus/packs/PlayedPack.h"
#include "app/widgets/Panel.h"
#include "app/widgets/RowList.h"

namespace raymaze {

class MenuButton;

/// Lists a pack's items, each with its state, best result and medal.
class PackPanel : public Panel {
    Q_OBJECT

public:
    /// Selects the `current` item or, without one, the first item that is still to do.
    PackPanel(std::shared_ptr<PlayedPack> pack, std::optional<int> current);

signals:
    void itemChosen(int index);

private:
    void addHeading();
    void addPictureQuestion();
    void showCover();
    RowList::Row rowOf(int index) const;
    void showRows();
    QString detailsOfCurrent() const;
    bool mayPlayCurrent() const;
    void play();

    std::shared_ptr<PlayedPack> m_pack;
    std::vector<PlayedPack::State> m_states;
    RowList* m_list;
    QLabel* m_cover;
    LiveLabel* m_details;
    MenuButton* m_play;
};

} // namespace raymaze
