#pragma once

#include "core/base/FileError.h"
#include "core/world/Command.h"

#include <QStringList>

namespace raymaze {

/// Encodes a run's commands as lines of text, at about two characters for a tick in which something
/// changes. docs/files.md describes the encoding.
QStringList commandLines(const std::vector<Command>& commands);

/// Decodes commands, but never more than `maxTicks`. An error gives the row and the column.
Loaded<std::vector<Command>> commandsFromLines(const QStringList& lines, int maxTicks);

} // namespace raymaze
