#pragma once

#include "app/play/CornerHud.h"
#include "core/maze/SquareKind.h"

#include <QCoreApplication>

namespace raymaze {

struct World;

/// A slot for each key of the maze: an outline until the key is held.
class KeysHud : public CornerHud {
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

} // namespace raymaze
