#pragma once

#include "core/formats/AnyFile.h"
#include "render/import/MazePicture.h"

namespace raymaze {

/// A file of any kind that Raymaze can open.
struct OpenedFile {
    AnyFile content;
    /// Empty for a picture.
    QString text;
    /// Set for a maze that was imported from another program's form.
    std::optional<ImportedMaze> imported;
};

/// The kind is told by the content alone. Raymaze's own formats come first.
Loaded<OpenedFile> openAnyFile(const QByteArray& bytes);

/// Takes the bytes for a maze, even if they could be a board.
Loaded<ImportedMaze> importMaze(const QByteArray& bytes, const ImportOptions& options = {});

} // namespace raymaze
