#pragma once

#include "core/base/FileError.h"
#include "core/course/SavedGame.h"

namespace raymaze {

/// Reads a board that is under way. A game that loads can be played.
Loaded<UncannyGame> parseUncannyGame(const QString& text);
QByteArray uncannyGameFile(const UncannyGame& game);

/// Reads a saved game. A board that loads can be played, but a maze still has to be validated.
Loaded<SavedGame> parseSavedGame(const QString& text);
QByteArray savedGameFile(const SavedGame& saved);

} // namespace raymaze
