#pragma once

#include "app/profile/settings/Actions.h"
#include "core/world/Stepper.h"

#include <QCoreApplication>

#include <map>
#include <optional>
#include <vector>

class QWidget;

namespace raymaze {

class Controls;
class MapGuide;
class MazeGame;

/// Tells the player of a screen reader what lies around them, in one attempt at a maze.
class MazeNarrator {
    Q_DECLARE_TR_FUNCTIONS(MazeNarrator)

public:
    /// The arguments must outlive the narrator.
    MazeNarrator(const MazeGame& game, MapGuide& map, const Controls& controls, QWidget& view);

    /// Describes the surroundings when the game starts or resumes.
    void greet();
    /// Speaks when a player who moves by steps has stepped or turned. Call it in each frame.
    void follow(const std::optional<Stance>& stance);
    void reportWall();
    void reportSidestep();
    void reportMap(bool isShown);
    void reportHint(const std::vector<Square>& hint);
    /// Says a message that may come with every shot, unless it was said a moment ago.
    void remind(const QString& message);
    /// Answers the actions that read something out.
    void perform(Action action);

    Direction facing() const;

private:
    Square here() const;
    QString sideName(Direction direction) const;
    QString nameAlong(Square square, Direction direction) const;
    QString corridor(Direction direction) const;
    QString surroundings() const;
    QString sideOpenings() const;
    QString view() const;
    QString enemies() const;
    QString position() const;

    const MazeGame& m_game;
    MapGuide& m_map;
    const Controls& m_controls;
    QWidget& m_view;
    std::optional<Stance> m_stance;
    Stance m_stanceSpoken;
    std::map<QString, int> m_remindedAtTick;
};

} // namespace raymaze
