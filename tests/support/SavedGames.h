#pragma once

#include "app/profile/progress/Profile.h"

namespace raymaze::test {

/// Of the boards that are under way, the one that was played last.
inline std::optional<UncannyGame> latestBoard(const Profile& profile)
{
    const QStringList names = profile.savedGames.names(Game::Uncanny);
    const auto saved = names.isEmpty() ? nullptr : profile.savedGames.find(names.front());
    return saved ? std::optional(saved->board()->game) : std::nullopt;
}

/// `minute` says when the player last did something.
inline void saveBoard(Profile& profile, const UncannyGame& game, int minute = 0)
{
    profile.savedGames.put(
        saveName(game),
        {.state = SavedBoard{game}, .playedAt = QDateTime::fromSecsSinceEpoch(60 * minute)});
}

} // namespace raymaze::test
