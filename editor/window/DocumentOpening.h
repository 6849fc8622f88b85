#pragma once

#include "editor/page/Page.h"
#include "render/view/SceneView.h"

#include <memory>

// Makes the document and the page for each kind of file. PackPart does so for the parts of a pack.
namespace raymaze {

class RecoveryCopy;
struct ImportSource;

/// Returns null for a kind of file that cannot be edited.
std::unique_ptr<Document> createDocument(const AnyFile& file);
std::unique_ptr<Page> createPage(Document& document, RendererKind renderer);

/// Opens a file, or tells the author why not and returns null. A sample or a file that is not in
/// Raymaze's own format gets no path, so that saving asks for one.
std::unique_ptr<Document> openDocument(QWidget& parent, const QString& path);
std::unique_ptr<Document> openDocument(QWidget& parent, const ImportSource& source);
/// Opens the work that a crash left behind, as a modified document under its old path.
std::unique_ptr<Document> openDocument(QWidget& parent, const RecoveryCopy& copy);

} // namespace raymaze
