#pragma once

#include "core/base/FileError.h"
#include "core/uncanny/UncannyGame.h"

namespace raymaze {

/// A board that is under way, as a saved game holds it. What loads can be played.
Loaded<UncannyGame> parseUncannyGame(const QString& text);
QByteArray uncannyGameFile(const UncannyGame& game);

} // namespace raymaze
