#pragma once

#include "app/widgets/Panel.h"

namespace raymaze {

struct World;

/// Shows again the signs and the pictures' texts that the player has read, the latest first.
class SignsPanel : public Panel {
    Q_OBJECT

public:
    /// The world must outlive it.
    explicit SignsPanel(const World& world);
};

} // namespace raymaze
