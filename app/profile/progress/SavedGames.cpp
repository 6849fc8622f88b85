#include "app/profile/progress/SavedGames.h"

#include "core/formats/SavedGameFile.h"

namespace raymaze {

namespace {

bool wasPlayedLater(const SavedGame& stored, const SavedGame& offered)
{
    // A time in the future comes from a clock that has been set back since.
    const QDateTime soon = QDateTime::currentDateTimeUtc().addSecs(1);
    return stored.playedAt > offered.playedAt && stored.playedAt <= soon;
}

Loaded<SavedGame> readUnfinishedBoard(const QString& path)
{
    return readTextFile(path).then(parseUncannyGame).then([&path](const UncannyGame& game) {
        return Loaded<SavedGame>(
            {.state = SavedBoard{game}, .playedAt = QFileInfo(path).lastModified()});
    });
}

} // namespace

SavedGames::SavedGames(Storage& storage)
    : StoredFolder(storage, storage.dataPath("games"), ".json",
                   textFormat(parseSavedGame, savedGameFile), wasPlayedLater)
{
    const QString oldPath = storage.dataPath("uncanny.json");
    if (const auto old = load(oldPath, readUnfinishedBoard))
        put(saveName(old->board()->game), *old, {oldPath});
}

QStringList SavedGames::names(std::optional<Game> ofGame) const
{
    QStringList names;
    for (const Entry& entry : entries()) {
        if (!ofGame || entry.name.startsWith(gameNames.of(*ofGame) + u'-'))
            names << entry.name;
    }
    return names;
}

} // namespace raymaze
