#pragma once

#include "core/course/Course.h"
#include "core/course/Game.h"
#include "core/run/Run.h"
#include "core/uncanny/UncannyGame.h"
#include "core/world/MapWays.h"

#include <QDateTime>

namespace raymaze {

/// How the player has chosen to view a board.
struct BoardView {
    bool isWalking = false;
    bool showsMap = true;
    bool showsNumbers = false;
    bool showsSums = false;

    bool operator==(const BoardView&) const = default;
};

struct SavedBoard {
    UncannyGame game;
    /// Missing if the board was saved by a release that did not store the view.
    std::optional<BoardView> view;
};

/// A maze game that is under way. Its state is restored by replaying its run.
struct SavedMaze {
    Course course() const;

    Run run;
    /// CustomMaze::key, if the maze was not generated.
    QString item;
    /// The recorded run that the player is racing, if any.
    std::shared_ptr<const Run> rival;
    bool showsMap = false;
    /// The boards of the locks that the player has stepped back from, by their saveName().
    std::map<QString, SavedBoard> locks;
    MapMarkers markers;
};

/// A game that was left before its end, with all that is needed to take it up again.
struct SavedGame {
    const SavedMaze* maze() const { return std::get_if<SavedMaze>(&state); }
    const SavedBoard* board() const { return std::get_if<SavedBoard>(&state); }
    int ticks() const;
    /// Returns the game's key among the items of a pack, or an empty string if it cannot be one.
    QString item() const;
    /// Checks whether the game is played as the item of a pack.
    bool isOfPack() const;

    std::variant<SavedMaze, SavedBoard> state;
    /// The location of the pack that the game belongs to. Empty if it is played by itself.
    QString pack;
    /// When the player last did anything. A clock that runs by itself does not count.
    QDateTime playedAt;
};

// These return the name under which a game is saved. Opening a game of the same name resumes the
// saved one, so the names must never change. Each begins with the name of its Game.

/// Gives a race another name than the player's own attempt at the same maze.
QString saveName(const Course& course, const Run* rival = nullptr);
QString saveName(const UncannyGame& game);
/// Returns what the names of all freely played expeditions at a difficulty begin with.
QString startOfExpeditionSaveNames(Difficulty difficulty);

} // namespace raymaze
