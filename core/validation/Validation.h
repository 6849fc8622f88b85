#pragma once

#include "core/base/ProgressCallback.h"
#include "core/maze/Maze.h"
#include "core/validation/UncannyValidation.h"

namespace raymaze {

/// One kind of fault in a maze, with every square that has it.
struct Problem {
    enum class Kind {
        NoStart,
        SeveralStarts,
        NoExit,
        SeveralExits,
        GapInOuterWall,

        ModeHasNoRobots,
        ModeHasNoCells,
        ExitWalledOff,
        ExitLockedAway,
        DoorWithoutKey,
        KeyWalledOff,
        KeyBehindDoor,
        DoorCanBeWalkedRound,
        RobotNearStart,
        TeleporterWithoutTwin,
        ExitBarred,
        KeyBarred,
        CanGetStranded,
        KeyWithoutDoor,
        MisplacedThing,
        EmptySign,
        LockCannotBeSolved,
        SecretNeeded,
        TooManyStates,
        SealOutOfReach,
        TooManySeals,
        CrampedBoss,
    };

    Kind kind;
    std::vector<Square> squares;
    std::optional<KeyColour> colour;
    /// The way from the start to the first of the squares, if getting there is the fault.
    std::vector<Square> way;
    /// The kind of a misplaced thing.
    ThingKind thing = ThingKind::Sign;
    /// What is wrong with the board of a lock.
    std::optional<UncannyProblem> ofBoard;

    /// Checks whether the maze can be played in spite of this problem.
    bool isWarning() const
    {
        return kind == Kind::DoorCanBeWalkedRound || kind == Kind::RobotNearStart ||
               kind == Kind::CanGetStranded || kind == Kind::KeyWithoutDoor ||
               kind == Kind::EmptySign || kind == Kind::SecretNeeded;
    }
};

using Problems = std::vector<Problem>;

/// Finds everything that is wrong with a maze, errors first. A maze without errors can be won. The
/// list is incomplete if `reportProgress` says to stop.
Problems validate(const Maze& maze, const ProgressCallback& reportProgress = {});

bool isPlayable(const Problems& problems);

} // namespace raymaze
