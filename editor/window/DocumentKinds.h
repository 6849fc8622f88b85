#pragma once

#include "core/formats/AnyFile.h"
#include "render/view/SceneView.h"

namespace raymaze {

class Document;
class Page;

// Which document and page edit each kind of file. PackPart chooses those of a pack's parts.

/// Null for a kind of file that is not edited.
std::unique_ptr<Document> createDocument(const AnyFile& file);
std::unique_ptr<Page> createPage(Document& document, RendererKind renderer);

} // namespace raymaze
