#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/games/common/PlayContext.h"
#include "app/widgets/Panel.h"

namespace raymaze {

class PlayedPack;

/// Shows the list of a pack's items, or its ending.
class PackScreen : public PanelHost {
    Q_OBJECT

public:
    void showItems(const std::shared_ptr<PlayedPack>& pack, std::optional<int> current);
    void showEnding(const std::shared_ptr<PlayedPack>& pack);
    void unload() { setPanel(nullptr); }

signals:
    void destinationChosen(const raymaze::Destination& destination);
    void offerChosen(const raymaze::OpenRequest& request);
};

} // namespace raymaze
