#include "editor/window/DocumentOpening.h"

#include "core/formats/JsonFields.h"
#include "core/formats/TextFile.h"
#include "core/import/Sketch.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/Samples.h"
#include "editor/board/BoardDocument.h"
#include "editor/board/BoardPage.h"
#include "editor/document/RecoveryCopy.h"
#include "editor/maze/ImportDialog.h"
#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazePage.h"
#include "editor/pack/PackDocument.h"
#include "editor/pack/PackPage.h"
#include "editor/rules/RulesDocument.h"
#include "editor/rules/RulesPage.h"
#include "render/import/OpenedFile.h"
#include "render/widgets/Prompts.h"

#include <QFileInfo>

namespace raymaze {
namespace {

/// Creates the document of a file, or tells the author why it cannot be edited and returns null.
std::unique_ptr<Document> documentOrWarning(QWidget& parent, const QString& path,
                                            const Loaded<AnyFile>& file)
{
    if (!file) {
        showWarning(&parent, FileErrorWords::describe(path, file.error()));
        return nullptr;
    }
    std::unique_ptr<Document> document = createDocument(*file);
    if (!document)
        showWarning(&parent, FileErrorWords::describe(path, {FileError::Cause::NotEditable}));
    return document;
}

std::unique_ptr<Document> documentOfImport(MazeDocument::Import import)
{
    auto document = std::make_unique<MazeDocument>(import.result.maze);
    document->noteImport(std::move(import));
    return document;
}

std::unique_ptr<Document> documentOfBytes(QWidget& parent, const QString& path,
                                          const QByteArray& bytes)
{
    const auto read =
        runWithProgress(&parent, Document::tr("Opening…"),
                        [bytes](const ProgressCallback&) { return openAnyFile(bytes); });
    if (!read)
        return nullptr;
    const Loaded<OpenedFile>& opened = *read;
    if (!opened && opened.error().cause == FileError::Cause::NoMazeInPicture) {
        std::optional<MazeDocument::Import> import = ImportDialog::adjust(&parent, {bytes});
        return import ? documentOfImport(std::move(*import)) : nullptr;
    }
    if (!opened)
        return documentOrWarning(parent, path, opened.error());
    if (opened->imported)
        return documentOfImport({bytes, {}, *opened->imported});
    std::unique_ptr<Document> document = documentOrWarning(parent, path, opened->content);
    if (document && !Samples::isSample(path) && looksLikeJson(opened->text))
        document->setPath(QFileInfo(path).absoluteFilePath(), bytes);
    return document;
}

std::unique_ptr<Document> titled(std::unique_ptr<Document> document, const QString& title)
{
    if (document && !title.isEmpty())
        document->setWorkingTitle(fixedText(title));
    return document;
}

} // namespace

std::unique_ptr<Document> createDocument(const AnyFile& file)
{
    if (const auto* maze = std::get_if<Maze>(&file))
        return std::make_unique<MazeDocument>(*maze);
    if (const auto* rules = std::get_if<RulesDefinition>(&file))
        return std::make_unique<RulesDocument>(*rules);
    if (const auto* board = std::get_if<BoardDefinition>(&file))
        return std::make_unique<BoardDocument>(*board);
    if (const auto* pack = std::get_if<Pack>(&file))
        return std::make_unique<PackDocument>(*pack);
    return nullptr;
}

std::unique_ptr<Page> createPage(Document& document, RendererKind renderer)
{
    if (auto* maze = qobject_cast<MazeDocument*>(&document))
        return std::make_unique<MazePage>(*maze, renderer);
    if (auto* rules = qobject_cast<RulesDocument*>(&document))
        return std::make_unique<RulesPage>(*rules);
    if (auto* pack = qobject_cast<PackDocument*>(&document))
        return std::make_unique<PackPage>(*pack, renderer);
    return std::make_unique<BoardPage>(dynamic_cast<BoardDocument&>(document));
}

std::unique_ptr<Document> openDocument(QWidget& parent, const QString& path)
{
    const Loaded<QByteArray> content = readFile(path);
    if (!content)
        return documentOrWarning(parent, path, content.error());
    return titled(documentOfBytes(parent, path, *content), QFileInfo(path).completeBaseName());
}

std::unique_ptr<Document> openDocument(QWidget& parent, const ImportSource& source)
{
    return titled(documentOfBytes(parent, source.name, source.bytes), source.name);
}

std::unique_ptr<Document> openDocument(QWidget& parent, const RecoveryCopy& copy)
{
    std::unique_ptr<Document> document = documentOrWarning(parent, copy.path(), copy.read());
    if (document) {
        document->setPath(copy.origin(), copy.originAsItWas());
        document->undoStack().resetClean();
    }
    return document;
}

} // namespace raymaze
