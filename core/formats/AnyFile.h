#pragma once

#include "core/formats/FileError.h"
#include "core/run/Run.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

using AnyFile = std::variant<Maze, Run, RulesDefinition, std::vector<BoardDefinition>>;

/// The kind is told by the content alone.
Loaded<AnyFile> parseAnyFile(const QString& text);

} // namespace raymaze
