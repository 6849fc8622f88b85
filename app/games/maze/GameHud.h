#pragma once

#include "app/widgets/PaintCache.h"
#include "core/maze/SquareKind.h"

#include <QCoreApplication>
#include <QWidget>

namespace raymaze {

class Settings;
struct Camera;
struct FrameTime;
struct World;

/// How far a gun reaches to the right of the view's middle, as a share of the view's shorter side.
inline constexpr double gunReach = 0.46;

/// A part of the HUD that belongs to one game.
class GameHud : public QWidget {
public:
    enum class Placement {
        Corner,  ///< at the bottom left
        Top,     ///< in the middle of the top row
        Overlay, ///< over the whole 3D view, and left out from above
    };

    explicit GameHud(Placement placement) : m_placement(placement) {}

    Placement placement() const { return m_placement; }

    virtual void followSettings(const Settings& /*settings*/) {}
    /// Called for each frame.
    virtual void refresh(const Camera& camera, const FrameTime& moment) = 0;

private:
    Placement m_placement;
};

/// A plate of the HUD, which is drawn anew only when it has changed.
class PlateHud : public GameHud {
protected:
    explicit PlateHud(Placement placement = Placement::Corner) : GameHud(placement) {}

    virtual void paint(QPainter& painter) const = 0;
    void showChange() { m_picture.invalidate(); }
    void paintEvent(QPaintEvent* /*event*/) final { m_picture.draw(); }

private:
    PaintCache m_picture{*this, [this](QPainter& painter) { paint(painter); }};
};

/// Shows each key of the maze, as an outline until the player holds it.
class KeysHud : public PlateHud {
    Q_DECLARE_TR_FUNCTIONS(KeysHud)

public:
    explicit KeysHud(const World& world);

    void refresh(const Camera& camera, const FrameTime& moment) override;
    QSize sizeHint() const override;

private:
    void paint(QPainter& painter) const override;
    void describe();

    const World& m_world;
    std::vector<KeyColour> m_slots;
    KeyRing m_shown;
};

/// Shows the shape of each channel, on a slider that stands to the right while it is flipped.
class ChannelsHud : public PlateHud {
    Q_DECLARE_TR_FUNCTIONS(ChannelsHud)

public:
    explicit ChannelsHud(const World& world);

    /// Says how each channel stands, as in "green star flipped".
    static QStringList statesOf(const std::vector<Channel>& channels, Barriers barriers);

    void refresh(const Camera& camera, const FrameTime& moment) override;
    QSize sizeHint() const override;

private:
    void paint(QPainter& painter) const override;

    const World& m_world;
    std::vector<Channel> m_slots;
    Barriers m_shown;
};

} // namespace raymaze
