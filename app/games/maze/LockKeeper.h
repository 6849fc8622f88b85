#pragma once

#include "app/games/common/Scorekeeper.h"

#include <functional>

namespace raymaze {

/// The scorekeeper of the boards on a maze's locks. They set no records, and one that the player
/// steps back from is saved as a part of the maze.
class LockKeeper : public Scorekeeper {
public:
    std::shared_ptr<const SavedGame> savedGame(const QString& name) const override
    {
        const auto found = boards.find(name);
        return found != boards.end() ? std::make_shared<const SavedGame>(SavedGame{found->second})
                                     : nullptr;
    }

    void save(const QString& name, const SavedGame& game) override
    {
        boards.insert_or_assign(name, *game.board());
        if (saveMaze)
            saveMaze(game.playedAt);
    }

    using Scorekeeper::submit;
    std::optional<Record> submit(const QString& name, const UncannyGame& game,
                                 const QString& /*pack*/) override
    {
        solved = game;
        boards.erase(name);
        return std::nullopt;
    }

    std::map<QString, SavedBoard> boards;
    /// The board that was solved last, until the maze takes it.
    std::optional<UncannyGame> solved;
    std::function<void(const QDateTime& playedAt)> saveMaze;
};

} // namespace raymaze
