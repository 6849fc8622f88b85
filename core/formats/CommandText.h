#pragma once

#include "core/base/FileError.h"
#include "core/world/Command.h"

#include <QStringList>

namespace raymaze {

/// A run's commands as lines of text, at about two characters for a tick in which something
/// changes. docs/files.md gives the code.
QStringList commandLines(const std::vector<Command>& commands);

/// A fault's place has the row and the column. No more than `maxTicks` are ever unpacked.
Loaded<std::vector<Command>> commandsFromLines(const QStringList& lines, int maxTicks);

} // namespace raymaze
