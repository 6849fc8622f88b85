#pragma once

#include "app/widgets/Panel.h"

namespace raymaze {

class MazeGame;

/// The map at the size of the window, to pan and to zoom. The game is paused behind it.
class MapPanel : public Panel {
    Q_OBJECT

public:
    /// The game must outlive it.
    explicit MapPanel(const MazeGame& game);
};

} // namespace raymaze
