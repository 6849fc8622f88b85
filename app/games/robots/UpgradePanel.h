#pragma once

#include "app/widgets/Panel.h"

#include <functional>

namespace raymaze {

class Controls;
struct RobotsState;

/// The choice of an upgrade between two floors.
class UpgradePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(UpgradePanel)

public:
    /// It calls `choose` with the index of the chosen one in the state's offer.
    UpgradePanel(const RobotsState& state, const Controls& controls,
                 const std::function<void(int)>& choose);
};

} // namespace raymaze
