#pragma once

#include "editor/document/Document.h"

#include <QCoreApplication>

#include <memory>
#include <vector>

class QWidget;

namespace raymaze {

class RecoveryCopy;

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

} // namespace raymaze
