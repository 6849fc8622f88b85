#pragma once

#include "app/profile/storage/StoredFolder.h"
#include "core/course/SavedGame.h"

namespace raymaze {

/// The mazes and boards that are under way, each under its saveName(). If two running copies have
/// the same game, the one in which the player did something last prevails.
class SavedGames : public StoredFolder<SavedGame> {
public:
    /// It takes over the one unfinished board that earlier releases kept.
    explicit SavedGames(Storage& storage);

    /// The one that was played last comes first.
    QStringList names(std::optional<Game> ofGame = {}) const;
};

} // namespace raymaze
