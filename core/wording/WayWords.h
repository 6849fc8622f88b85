#pragma once

#include "core/base/Square.h"

#include <QCoreApplication>

namespace raymaze {

struct Player;

/// Says where things are and how to get there, for a player who listens.
class WayWords {
    Q_DECLARE_TR_FUNCTIONS(WayWords)

public:
    static QString compass(Direction direction);
    /// Names a direction as the player sees it, as in "Left".
    static QString side(Direction direction, Direction facing);
    /// Adds a number of squares to that, as in "Left 4".
    static QString straight(Straight straight, Direction facing);
    /// Tells the first straight by its side, and the others by the turn into them. Of a long way
    /// it tells the beginning and the length.
    static QString way(const std::vector<Straight>& straights, Direction facing);
    /// Says how far one square lies from another, as in "North 2, East 3".
    static QString offset(Square from, Square to);

    /// Names the nearest of eight directions, as in "ahead left".
    static QString bearing(Vec2 place, const Player& player);
    /// Adds a name and a distance to that, as in "Turret, ahead left, 6."
    static QString sight(const QString& name, Vec2 place, const Player& player);
};

} // namespace raymaze
