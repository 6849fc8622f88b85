#include "editor/window/DocumentOpening.h"

#include "core/formats/JsonFields.h"
#include "core/formats/TextFile.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/Samples.h"
#include "editor/maze/MazeDocument.h"
#include "editor/window/DocumentKinds.h"
#include "editor/window/FileQuestions.h"
#include "render/import/OpenedFile.h"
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

} // namespace

std::unique_ptr<Document> openDocument(QWidget& parent, const QString& path)
{
    const Loaded<QByteArray> content = readFile(path);
    const Loaded<OpenedFile> opened = content.then(openAnyFile);
    const Loaded<AnyFile> file =
        opened.then([](const OpenedFile& whole) { return Loaded<AnyFile>(whole.content); });
    std::unique_ptr<Document> document = documentOrWarning(parent, path, file);
    if (!document)
        return nullptr;

    if (auto* maze = qobject_cast<MazeDocument*>(document.get()); maze && opened->assumptions)
        maze->noteImport({*content, Polarity::AsDrawn, *opened->assumptions});
    if (!Samples::isSample(path) && looksLikeJson(opened->text))
        document->setPath(QFileInfo(path).absoluteFilePath(), *content);
    document->setWorkingTitle(fixedText(QFileInfo(path).completeBaseName()));
    return document;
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
