#pragma once

#include "app/profile/settings/Actions.h"
#include "core/base/Square.h"

#include <QCoreApplication>

#include <optional>
#include <vector>

class QWidget;

namespace raymaze {

class Controls;
class MazeGame;

/// Tells the player of a screen reader what lies around them, in one attempt at a maze.
class MazeNarrator {
    Q_DECLARE_TR_FUNCTIONS(MazeNarrator)

public:
    /// The arguments must outlive the narrator.
    MazeNarrator(const MazeGame& game, const Controls& controls, QWidget& view);

    /// Describes the surroundings when the game starts or resumes.
    void greet();
    /// Speaks when a player who moves by steps has stepped or turned. Call it in each frame.
    void follow(std::optional<Square> steppedTo);
    void reportWall();
    void reportHint(const std::vector<Square>& hint);
    /// Answers the actions that read something out.
    void perform(Action action);

private:
    Square here() const;
    Direction facing() const;
    static QString compassName(Direction direction);
    QString sideName(Direction direction) const;
    QString corridor(Direction direction) const;
    QString surroundings() const;
    QString position() const;

    const MazeGame& m_game;
    const Controls& m_controls;
    QWidget& m_view;
    std::optional<Square> m_steppedTo;
    Direction m_facingSpoken = Direction::East;
};

} // namespace raymaze
