#pragma once

#include "core/formats/AnyFile.h"
#include "editor/document/Document.h"
#include "editor/document/RecoveryCopy.h"
#include "render/view/SceneView.h"

#include <QCoreApplication>

#include <memory>
#include <vector>

// Makes documents of files. The author is told of any that cannot be edited.

class QWidget;

namespace raymaze {

class Document;
class Page;
class RecoveryCopy;
struct ImportSource;

// Which document and page edit each kind of file. PackPart chooses those of a pack's parts.

/// Null for a kind of file that is not edited.
std::unique_ptr<Document> createDocument(const AnyFile& file);
std::unique_ptr<Page> createPage(Document& document, RendererKind renderer);

/// What the editor asks before work could be lost.
class FileQuestions {
    Q_DECLARE_TR_FUNCTIONS(FileQuestions)

public:
    enum class BeforeClosing { Save, Discard, Cancel };
    enum class AboutChangedFile { Overwrite, SaveAs, Reload, Cancel };
    enum class AboutRecovery { Open, Discard, Later };

    static BeforeClosing askBeforeClosing(QWidget* parent, const Document& document);
    static AboutChangedFile askAboutChangedFile(QWidget* parent, const Document& document);
    static AboutRecovery askAboutRecovery(QWidget* parent,
                                          const std::vector<std::unique_ptr<RecoveryCopy>>& copies);

    /// For Save As. Nothing if the author cancels.
    static std::optional<Document::IdChoice> askAboutId(QWidget* parent);
};

/// Null if that fails. A sample and plain text get no path, so that saving asks for another.
std::unique_ptr<Document> openDocument(QWidget& parent, const QString& path);
std::unique_ptr<Document> openDocument(QWidget& parent, const ImportSource& source);

struct RecoveredDocument {
    std::unique_ptr<Document> document;
    std::unique_ptr<RecoveryCopy> copy;
};

/// Asks about the copies that a crash has left in the folder, and gives those to be opened.
std::vector<RecoveredDocument> recoverDocuments(QWidget& parent, const QString& folder);

} // namespace raymaze
