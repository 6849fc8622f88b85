#pragma once

#include "core/base/FileError.h"
#include "core/uncanny/UncannyGame.h"

namespace raymaze {

/// The unfinished board in a player's stored data. What loads can be played.
Loaded<UncannyGame> parseUncannyGame(const QString& text);
QByteArray uncannyGameFile(const UncannyGame& game);

} // namespace raymaze
