#include "editor/window/DocumentOpening.h"

#include "core/formats/JsonFields.h"
#include "core/formats/TextFile.h"
#include "core/import/ImportSource.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/Samples.h"
#include "editor/maze/ImportDialog.h"
#include "editor/maze/MazeDocument.h"
#include "editor/window/DocumentKinds.h"
#include "editor/window/FileQuestions.h"
#include "render/import/OpenedFile.h"
#include "render/widgets/ProgressDialog.h"
#include "render/widgets/Prompts.h"

#include <QFileInfo>
#include <QWidget>

namespace raymaze {
namespace {

/// Null, after telling the author why, if the file cannot be edited.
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
        runWithProgress(&parent, FileQuestions::tr("Opening…"),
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

std::vector<RecoveredDocument> recoverDocuments(QWidget& parent, const QString& folder)
{
    auto copies = RecoveryCopy::leftBehindIn(folder);
    if (copies.empty())
        return {};
    using enum FileQuestions::AboutRecovery;
    const auto answer = FileQuestions::askAboutRecovery(&parent, copies);
    std::vector<RecoveredDocument> recovered;
    for (auto& copy : copies) {
        if (answer == Discard)
            copy->discard();
        if (answer != Open)
            continue;
        if (auto document = documentOrWarning(parent, copy->path(), copy->read())) {
            document->setPath(copy->origin(), copy->originAsItWas());
            document->undoStack().resetClean();
            recovered.push_back({std::move(document), std::move(copy)});
        }
    }
    return recovered;
}

} // namespace raymaze
