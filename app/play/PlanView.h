#pragma once

#include <QWidget>

namespace raymaze {

struct World;

/// A world from above.
class PlanView : public QWidget {
public:
    enum class Extent {
        Walked, ///< the map: the places walked, round the player
        Whole,  ///< the result: the whole maze, with the path
    };

    explicit PlanView(Extent extent) : m_extent(extent) {}

    /// The world must outlive its showing here.
    void setWorld(const World* world)
    {
        m_world = world;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Extent m_extent;
    const World* m_world = nullptr;
};

} // namespace raymaze
