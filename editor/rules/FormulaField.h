#pragma once

#include "core/formula/Formula.h"
#include "core/formula/Vocabulary.h"
#include "core/wording/Translations.h"

#include <QPlainTextEdit>
#include <QTextEdit>

class QCompleter;

namespace raymaze {

class LiveLabel;

/// A field to type a formula in. It completes names, and underlines a mistake.
class FormulaField : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Returns the keys that list every name.
    static QKeySequence completionKeys();

    explicit FormulaField(const LiveText& name, int lines = 3);

    const Formula& formula() const { return m_formula; }
    /// Shows a formula. The cursor stays where it is if the text is the same.
    void setFormula(const Formula& formula);
    /// Lets the field be empty, in which case its note is the given text.
    void setNoteIfEmpty(const LiveText& note) { m_noteIfEmpty = note; }
    /// Returns the label that names the mistake, or else puts the formula into words. The caller
    /// places it under the field.
    LiveLabel* note() const { return m_note; }
    /// Takes the focus, with the cursor on the mistake.
    void showMistake();

signals:
    void edited(const QString& text);
    void editingFinished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QTextCursor cursorOver(TextRange range) const;
    /// Returns a cursor that selects the letters just before the text cursor.
    QTextCursor wordBeingTyped() const;
    void offerCompletions(bool evenForNoLetters);
    void complete(const QString& word);
    void markMistake();
    QString noteText() const;

    Formula m_formula{{}, FormulaUse::Code};
    QCompleter* m_completer;
    LiveLabel* m_note;
    LiveText m_noteIfEmpty;
};

/// The names, functions and operators of formulas, to stand beside a formula's field.
class FormulaReferenceView : public QTextEdit {
    Q_OBJECT

public:
    explicit FormulaReferenceView(FormulaUse use);

    /// Shows what may be used in this formula.
    void setFormula(const Formula& formula);

private:
    void refresh();

    Formula m_formula;
};

} // namespace raymaze
