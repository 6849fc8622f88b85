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

/// Opens a file, whose kind is told by its content alone. Raymaze's own formats are tried first.
Loaded<OpenedFile> openAnyFile(const QByteArray& bytes);

/// Opens a file as a maze, even if it could be read as a board.
Loaded<ImportedMaze> importMaze(const QByteArray& bytes, const ImportOptions& options = {});

} // namespace raymaze
