#pragma once

#include "app/menus/packs/PlayedPack.h"
#include "app/widgets/Panel.h"
#include "app/widgets/TileList.h"

namespace raymaze {

class MenuButton;

/// Shows a pack's items as tiles, each with its picture, best result, medal and finds.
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
    TileList::Tile tileOf(int index) const;
    QImage pictureOf(int index, QSize size) const;
    void showTiles();
    QString detailsOfCurrent() const;
    bool mayPlayCurrent() const;
    void play();

    std::shared_ptr<PlayedPack> m_pack;
    std::vector<PlayedPack::State> m_states;
    TileList* m_list;
    QLabel* m_cover;
    LiveLabel* m_details;
    MenuButton* m_play;
};

} // namespace raymaze
