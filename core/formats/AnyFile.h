#pragma once

#include "core/pack/Pack.h"
#include "core/run/Run.h"

namespace raymaze {

using AnyFile = std::variant<Maze, Run, RulesDefinition, BoardDefinition, Pack>;

/// Reads any of Raymaze's files, telling its kind by the content alone.
Loaded<AnyFile> parseAnyFile(const QString& text);

/// Returns a pack as it is, and wraps a maze or a board in a pack of one item. A list of boards,
/// and a wrapped item that has no name, are named after the file.
Loaded<Pack> asPack(const AnyFile& file, const QString& fileName = {});

} // namespace raymaze
