#pragma once

#include <QPlainTextEdit>

namespace raymaze {

/// The player's notes. Typing = after a sum works it out.
class NotesEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NotesEdit(const QString& notes);

signals:
    /// Esc was pressed.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace raymaze
