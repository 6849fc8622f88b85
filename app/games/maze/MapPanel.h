#pragma once

#include "app/widgets/Panel.h"
#include "core/base/Square.h"

namespace raymaze {

class MapGuide;
class MazeGame;

/// The map at the size of the window, with a cursor that reads it out and sets markers. The game is
/// paused behind it.
class MapPanel : public Panel {
    Q_OBJECT

public:
    /// The game and the guide must outlive it. Ways are told for a player who faces that way.
    MapPanel(const MazeGame& game, MapGuide& guide, Direction facing);
};

} // namespace raymaze
