#pragma once

#include "core/course/Course.h"
#include "core/course/Game.h"
#include "core/run/Run.h"
#include "core/uncanny/UncannyGame.h"

#include <QDateTime>

namespace raymaze {

/// A maze that is under way. Playing its run through gives all else.
struct SavedMaze {
    Course course() const;

    Run run;
    /// CustomMaze::key, if the maze was not generated.
    QString item;
    /// The recorded run that the player is racing, if any.
    std::shared_ptr<const Run> rival;
    bool showsMap = false;
};

/// The player's switches for showing a board.
struct BoardView {
    bool isWalking = false;
    bool showsMap = true;
    bool showsNumbers = false;

    bool operator==(const BoardView&) const = default;
};

struct SavedBoard {
    UncannyGame game;
    /// Nothing for a board from a release that did not keep it.
    std::optional<BoardView> view;
};

/// A game that was left before its end, with all that is needed to take it up again.
struct SavedGame {
    const SavedMaze* maze() const { return std::get_if<SavedMaze>(&state); }
    const SavedBoard* board() const { return std::get_if<SavedBoard>(&state); }
    int ticks() const;
    /// Its key among the items of a pack. Empty for what cannot be such an item.
    QString item() const;
    /// Whether it is played as the item of a pack.
    bool isOfPack() const;

    std::variant<SavedMaze, SavedBoard> state;
    /// Where the pack is found whose item this is. Empty if it is played by itself.
    QString pack;
    /// When the player last did anything. A clock that runs by itself does not count.
    QDateTime playedAt;
};

// The name under which a game is saved. Opening a game of the same name takes the saved one up
// again, so these names must never change. Each begins with the name of its Game.

/// A race is saved apart from the player's own attempt at its maze.
QString saveName(const Course& course, const Run* rival = nullptr);
QString saveName(const UncannyGame& game);

} // namespace raymaze
