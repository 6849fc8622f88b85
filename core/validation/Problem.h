#pragma once

#include "core/maze/Maze.h"
#include "core/maze/Mode.h"

namespace raymaze {

/// One kind of fault in a maze, with every square that has it.
struct Problem {
    enum class Kind {
        NoStart,
        SeveralStarts,
        NoExit,
        SeveralExits,
        GapInOuterWall,
        ModeHasNoKeys,
        ModeHasNoRobots,
        ModeHasNoCells,
        ExitWalledOff,
        ExitLockedAway,
        DoorWithoutKey,
        KeyWalledOff,
        KeyBehindDoor,
        DoorCanBeWalkedRound,
        RobotNearStart,
    };

    Kind kind;
    std::vector<Square> squares;
    std::optional<KeyColour> colour;
    Mode mode{}; ///< of the maze

    /// A maze that has only warnings can be played.
    bool isWarning() const
    {
        return kind == Kind::DoorCanBeWalkedRound || kind == Kind::RobotNearStart;
    }
};

using Problems = std::vector<Problem>;

} // namespace raymaze
