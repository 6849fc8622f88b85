#include "app/packs/PackScreen.h"

#include "app/packs/EndingPanel.h"
#include "app/packs/PackPanel.h"

namespace raymaze {

void PackScreen::showItems(const std::shared_ptr<PlayedPack>& pack, std::optional<int> current)
{
    auto* panel = new PackPanel(pack, current);
    connect(panel, &PackPanel::itemChosen, this, [this, pack](int index) {
        emit destinationChosen(PackDestination{pack, PackDestination::Kind::Item, index});
    });
    connect(panel, &Panel::backRequested, this,
            [this, pack] { emit destinationChosen(pack->context().exit); });
    setPanel(panel);
}

void PackScreen::showEnding(const std::shared_ptr<PlayedPack>& pack)
{
    auto* panel = new EndingPanel(pack);
    connect(panel, &EndingPanel::left, this,
            [this, pack] { emit destinationChosen(pack->context().exit); });
    connect(panel, &Panel::backRequested, this, [this, pack] {
        emit destinationChosen(pack->context().chosenFrom(PackDestination{pack}).exit);
    });
    setPanel(panel);
}

} // namespace raymaze
