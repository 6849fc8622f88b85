#pragma once

#include "app/play/GameHud.h"
#include "core/maze/SquareKind.h"

#include <QCoreApplication>

namespace raymaze {

class ExplorePlay;

/// A slot for each key of the maze: an outline until the key is held.
class ExploreHud : public GameHud {
    Q_DECLARE_TR_FUNCTIONS(ExploreHud)

public:
    explicit ExploreHud(const ExplorePlay& game);

    void refresh(const Camera& camera, const FrameTime& moment) override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describe();

    const ExplorePlay& m_game;
    std::vector<KeyColour> m_slots;
    KeyRing m_shown;
};

} // namespace raymaze
