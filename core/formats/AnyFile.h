#pragma once

#include "core/pack/Pack.h"
#include "core/run/Run.h"

namespace raymaze {

using AnyFile = std::variant<Maze, Run, RulesDefinition, BoardDefinition, Pack>;

/// The kind is told by the content alone.
Loaded<AnyFile> parseAnyFile(const QString& text);

/// A pack as it is, or a maze or a board as a pack of that one item. A list of boards, and such an
/// item if it has no name, are named after the file.
Loaded<Pack> asPack(const AnyFile& file, const QString& fileName = {});

} // namespace raymaze
