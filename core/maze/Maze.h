#pragma once

#include "core/base/Grid.h"
#include "core/maze/Mode.h"
#include "core/maze/SquareKind.h"
#include "core/maze/Theme.h"
#include "core/maze/Thing.h"

#include <QList>
#include <QString>

#include <set>

namespace raymaze {

/// What one square of a maze holds. It must not outlive the maze.
struct SquareContents {
    SquareKind kind = SquareKind::Floor;
    const Thing* thing = nullptr;

    bool has(ThingKind wanted) const { return thing && thing->kind == wanted; }
    /// It means something only on a switch or a barrier.
    Channel channel() const { return thing ? thing->channel : Channel::First; }
    /// Returns the robot that starts there, if any.
    std::optional<RobotKind> robot() const
    {
        return thing && thing->robot() ? thing->robot() : specOf(kind).robot;
    }
};

/// What earns the last part of a score in Robots: a quick way to the exit, or a good fight.
enum class Scoring { Speed, Fight };
inline constexpr EnumNames<Scoring, 2> scoringNames{{"speed", "fight"}};

/// A maze as it is drawn or generated. It may have problems: see validate().
struct Maze {
    static constexpr int maxSide = 1025;
    static constexpr int maxRobots = 10'000;
    static constexpr int maxThings = 10'000;
    static constexpr int maxPictures = 16;
    /// Of bosses and generators together.
    static constexpr int maxSeals = 16;

    Grid<SquareKind> grid;
    Mode mode = Mode::Explore;
    QString name;
    std::optional<Angle> facing;
    std::optional<Theme> look;
    Things things;
    Scoring scoring = Scoring::Speed;

    /// Counts everything outside the grid as wall.
    SquareKind at(Square square) const { return grid.valueOr(square, SquareKind::Wall); }
    /// A secret counts as wall.
    bool isWall(Square square) const { return specOf(at(square)).solidity == Solidity::Solid; }

    /// Checks that a square can be crossed either way at any time, and that this changes nothing.
    bool isAlwaysOpen(Square square) const;
    /// Lists the squares of one kind in reading order.
    std::vector<Square> find(SquareKind kind) const { return grid.find(kind); }

    /// Lists the squares on which robots start: those of the rows in reading order, and then the
    /// seals.
    std::vector<Square> robotSquares() const;
    /// Lists the squares of the bosses and generators, which keep the exit shut while they stand.
    std::set<Square> seals() const;
    bool has(SquareKind kind) const { return grid.holds(kind); }
    /// Replaces every square of one kind with floor.
    void removeAll(SquareKind kind);
    /// Checks for teleporters, gates, switches and barriers. Without them every move is reversible.
    bool hasMechanisms() const;

    SquareContents contentsOf(Square square) const
    {
        const auto found = things.find(square);
        return {at(square), found != things.end() ? &found->second : nullptr};
    }
    bool has(ThingKind wanted, Square square) const { return contentsOf(square).has(wanted); }
    /// Lists the squares with one kind of thing.
    std::set<Square> find(ThingKind kind) const;
    /// Lists the squares whose things have a property, such as `isToFind`.
    std::set<Square> findThings(bool ThingSpec::* property) const;
    bool canHold(ThingKind kind, Square square) const;
    /// Lists the channels that some switch or barrier has.
    std::vector<Channel> channels() const;
    /// Lists the different pictures that hang in the maze.
    QList<QByteArray> pictures() const;

    bool operator==(const Maze&) const = default;
};

/// A door between two walls is a panel across the middle of its square. Anywhere else a panel
/// could be walked round inside the square, so the door fills it.
enum class DoorShape { EastWestPanel, NorthSouthPanel, Block };

DoorShape doorShape(const Maze& maze, Square door);

/// Returns the maze's own `facing`, or else the direction of the start's first open side.
Angle startHeading(const Maze& maze, Square start);

bool isDeadEnd(const Maze& maze, Square square);

/// Adds a border of wall, which makes the grid two squares wider and higher.
Grid<SquareKind> withWallAllRound(const Grid<SquareKind>& grid);

} // namespace raymaze
