#pragma once

#include "core/base/FileError.h"
#include "core/course/SavedGame.h"

namespace raymaze {

/// A board that is under way, as a saved game holds it. What loads can be played.
Loaded<UncannyGame> parseUncannyGame(const QString& text);
QByteArray uncannyGameFile(const UncannyGame& game);

/// A saved maze still has to be validated before it is played. A saved board that loads can be.
Loaded<SavedGame> parseSavedGame(const QString& text);
QByteArray savedGameFile(const SavedGame& saved);

} // namespace raymaze
