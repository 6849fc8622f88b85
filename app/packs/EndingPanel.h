#pragma once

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

} // namespace raymaze
