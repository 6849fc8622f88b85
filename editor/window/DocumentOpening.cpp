#include "editor/window/DocumentOpening.h"

#include "core/base/Result.h"
#include "core/formats/JsonFields.h"
#include "core/formats/TextFile.h"
#include "core/import/Sketch.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "editor/board/BoardDocument.h"
#include "editor/board/BoardPage.h"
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
#include <QMessageBox>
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

std::unique_ptr<Document> createDocument(const AnyFile& file)
{
    using Pointer = std::unique_ptr<Document>;
    return std::visit(
        Overloaded{[](const Maze& maze) -> Pointer { return std::make_unique<MazeDocument>(maze); },
                   [](const RulesDefinition& rules) -> Pointer {
                       return std::make_unique<RulesDocument>(rules);
                   },
                   [](const BoardDefinition& board) -> Pointer {
                       return std::make_unique<BoardDocument>(board);
                   },
                   [](const Pack& pack) -> Pointer { return std::make_unique<PackDocument>(pack); },
                   [](const Run&) { return Pointer(); }},
        file);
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

FileQuestions::BeforeClosing FileQuestions::askBeforeClosing(QWidget* parent,
                                                             const Document& document)
{
    QMessageBox question(QMessageBox::Question, tr("Unsaved changes"), {},
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    const QString text = document.hasLostItsFile() ? tr("The file %1 is gone. Save it again?")
                                                   : tr("Save the changes to %1?");
    question.setText(text.arg(isolated(document.displayName())));
    switch (question.exec()) {
    case QMessageBox::Save: return BeforeClosing::Save;
    case QMessageBox::Discard: return BeforeClosing::Discard;
    default: return BeforeClosing::Cancel;
    }
}

FileQuestions::AboutChangedFile FileQuestions::askAboutChangedFile(QWidget* parent,
                                                                   const Document& document)
{
    // In the order of AboutChangedFile.
    const QStringList answers{tr("&Overwrite"), tr("Save &As…"), tr("&Reload")};
    const std::optional<int> answer =
        askQuestion(parent,
                    tr("Another program has changed %1 since you opened or saved it.")
                        .arg(isolated(document.displayName())),
                    answers);
    return answer ? AboutChangedFile(*answer) : AboutChangedFile::Cancel;
}

FileQuestions::AboutRecovery
FileQuestions::askAboutRecovery(QWidget* parent,
                                const std::vector<std::unique_ptr<RecoveryCopy>>& copies)
{
    QStringList names;
    for (const auto& copy : copies) {
        const QString origin = copy->origin();
        names << (origin.isEmpty() ? tr("(never saved)") : QFileInfo(origin).fileName());
    }
    QMessageBox question(QMessageBox::Question, tr("Unsaved work"), {},
                         QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("The editor ended with unsaved work. Open it again?") + "\n\n" +
                     names.join(", "));
    question.setDefaultButton(QMessageBox::Open);
    switch (question.exec()) {
    case QMessageBox::Open: return AboutRecovery::Open;
    case QMessageBox::Discard: return AboutRecovery::Discard;
    default: return AboutRecovery::Later;
    }
}

std::optional<Document::IdChoice> FileQuestions::askAboutId(QWidget* parent)
{
    // In the order of IdChoice.
    const QStringList answers{tr("The &Same Pack"), tr("A &New Pack")};
    const std::optional<int> answer = askQuestion(
        parent,
        tr("Is the new file the same pack, or a new one?") + "\n\n" +
            tr("A later edition of the same pack takes the earlier one's place in a player's list. "
               "A new pack gets an id of its own, and is listed beside it."),
        answers);
    return answer ? std::optional(Document::IdChoice(*answer)) : std::nullopt;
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
