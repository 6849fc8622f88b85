#pragma once

#include <QWidget>

namespace raymaze {

class MazeGame;

/// A game's maze from above.
class PlanView : public QWidget {
public:
    enum class Extent {
        Walked, ///< the map: the places walked, round the player
        Whole,  ///< the result: the whole maze, with the path
    };

    /// The game must outlive it.
    PlanView(const MazeGame& game, Extent extent) : m_game(game), m_extent(extent) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const MazeGame& m_game;
    Extent m_extent;
};

} // namespace raymaze
