#pragma once

#include "app/profile/storage/StoredFolder.h"
#include "core/course/SavedGame.h"

namespace raymaze {

/// The mazes and boards that are under way, each under its saveName(). If two running copies have
/// the same game, the one in which the player did something last prevails.
class SavedGames : public StoredFolder<SavedGame> {
public:
    /// Also moves the one unfinished board that earlier releases kept into the folder.
    explicit SavedGames(Storage& storage);

    /// Lists the saved games, the one that was played last first.
    QStringList names(std::optional<Game> ofGame = {}) const;
};

} // namespace raymaze
