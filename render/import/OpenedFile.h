#pragma once

#include "core/formats/AnyFile.h"
#include "core/import/Sketch.h"

namespace raymaze {

/// A file of any kind that Raymaze can open.
struct OpenedFile {
    AnyFile content;
    /// Empty for a picture.
    QString text;
    /// Set for a maze that was imported from another program's form.
    std::optional<std::vector<Assumption>> assumptions;
};

/// The kind is told by the content alone. Raymaze's own formats are tried first.
Loaded<OpenedFile> openAnyFile(const QByteArray& bytes);

/// Takes the bytes for a maze, whatever else they could be.
Loaded<Sketch> importMaze(const QByteArray& bytes, Polarity polarity = Polarity::AsDrawn);

} // namespace raymaze
