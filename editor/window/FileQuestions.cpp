#include "editor/window/FileQuestions.h"

#include "core/wording/UserText.h"
#include "editor/document/Document.h"
#include "editor/document/RecoveryCopy.h"
#include "render/widgets/Prompts.h"

#include <QFileInfo>
#include <QMessageBox>

namespace raymaze {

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

} // namespace raymaze
