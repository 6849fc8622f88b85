#pragma once

#include "core/formats/AnyFile.h"
#include "render/view/SceneView.h"

namespace raymaze {

class Document;
class Page;

// The one place that knows every kind of document, and the page that edits it.

/// Null for a kind of file that is not edited.
std::unique_ptr<Document> createDocument(const AnyFile& file);
std::unique_ptr<Page> createPage(Document& document, RendererKind renderer);

} // namespace raymaze
