#pragma once

#include <QWidget>

namespace raymaze {

/// The part of the HUD that belongs to one game. It sits in the bottom left corner.
class GameHud : public QWidget {
public:
    /// Called before each frame.
    virtual void refresh() = 0;
};

} // namespace raymaze
