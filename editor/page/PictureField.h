#pragma once

#include "editor/document/Document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace raymaze {

/// Shows one picture of a document, and lets the author choose another. One that came with the file
/// stays blurred until they ask for it.
class PictureField : public QWidget {
    Q_OBJECT

public:
    /// `change` gets an empty file if the picture is removed, which only an optional one can be.
    PictureField(Document& document, std::function<QByteArray()> current,
                 std::function<void(const QByteArray&)> change, bool isOptional);

    /// Reads the picture again. Call it when `current` has come to refer to another one.
    void refresh();

private:
    void choose();

    Document& m_document;
    std::function<QByteArray()> m_current;
    std::function<void(const QByteArray&)> m_change;
    bool m_isOptional;
    /// What is shown, so that an edit elsewhere need not decode it again.
    std::optional<std::pair<QByteArray, Consent>> m_shown;
    QLabel* m_preview;
    QPushButton* m_choose;
    QPushButton* m_show;
    QPushButton* m_remove;
};

} // namespace raymaze
