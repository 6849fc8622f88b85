#pragma once

#include "app/games/common/PlayContext.h"
#include "app/widgets/Panel.h"

namespace raymaze {

class PlayedPack;

/// What follows a pack's last item: how much of it is done, and the medals won.
class EndingPanel : public Panel {
    Q_OBJECT

public:
    explicit EndingPanel(const std::shared_ptr<const PlayedPack>& pack);

signals:
    void left();

private:
    void addMedals(const PlayedPack& pack);
};

/// Shows the list of a pack's items, or its ending.
class PackScreen : public PanelHost {
    Q_OBJECT

public:
    void showItems(const std::shared_ptr<PlayedPack>& pack, std::optional<int> current);
    void showEnding(const std::shared_ptr<PlayedPack>& pack);
    void unload() { setPanel(nullptr); }

signals:
    void destinationChosen(const raymaze::Destination& destination);
};

} // namespace raymaze
