#pragma once

#include "core/base/FileError.h"

#include <QStringList>

namespace raymaze {

/// Blanks the numbers or letters that a spreadsheet has above a board's columns and beside its
/// rows. Everything else keeps its line and column. Fails if they could as well be tiles.
Loaded<QStringList> withoutHeaders(QStringList lines);

} // namespace raymaze
