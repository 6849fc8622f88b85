#pragma once

#include "core/formats/FileError.h"
#include "core/run/Run.h"
#include "core/uncanny/Documents.h"

namespace raymaze {

using AnyFile = std::variant<Maze, Run, RulesDocument, std::vector<BoardDocument>>;

/// The kind is told by the content alone.
Loaded<AnyFile> parseAnyFile(const QString& text);

} // namespace raymaze
