#include "editor/rules/FormulaField.h"

#include "core/wording/FormulaHelp.h"
#include "core/wording/FormulaWords.h"
#include "core/wording/UserText.h"
#include "editor/page/Controls.h"
#include "editor/rules/StatsPlots.h"
#include "render/widgets/Keys.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace raymaze {

FormulaField::FormulaField(const LiveText& name, int lines)
    : m_completer(new QCompleter(QStringList(), this)), m_note(createParagraph())
{
    setLiveAccessibleName(this, name);
    setTabChangesFocus(true);
    // Undo belongs to the document.
    setUndoRedoEnabled(false);
    followLook(this, [this, lines] {
        setFixedHeight(lines * fontMetrics().lineSpacing() + 24);
        markMistake();
    });
    m_note->setAlignment(Qt::AlignTop);
    followLanguage(this, [this] { setAccessibleDescription(noteText()); });

    m_completer->setWidget(this);
    m_completer->popup()->setObjectName("completions");
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &FormulaField::complete);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (toPlainText() != m_formula.text())
            emit edited(toPlainText());
    });
}

void FormulaField::setFormula(const Formula& formula)
{
    m_formula = formula;
    if (toPlainText() != formula.text()) {
        // The field may normalise a file's spaces and line ends, which must not count as an edit.
        const QSignalBlocker blocker(this);
        setPlainText(formula.text());
        moveCursor(QTextCursor::End);
    }
    markMistake();
    // Only an author's names and numbers are longer than this.
    constexpr int longestOwnWord = 24;
    m_note->setLiveText([this] { return breakable(noteText(), longestOwnWord); });
    setAccessibleDescription(noteText());
}

QString FormulaField::noteText() const
{
    if (m_noteIfEmpty && m_formula.text().trimmed().isEmpty())
        return m_noteIfEmpty();
    const FormulaMistake* mistake = m_formula.mistake();
    if (!mistake)
        return FormulaWords::sentence(m_formula);
    return tr("✗ Column %1: %2").arg(mistake->column()).arg(FormulaMistakeWords::cause(*mistake));
}

QTextCursor FormulaField::cursorOver(TextRange range) const
{
    const int last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(std::clamp(range.start, 0, last));
    cursor.setPosition(std::clamp(range.end, 0, last), QTextCursor::KeepAnchor);
    return cursor;
}

void FormulaField::markMistake()
{
    QList<QTextEdit::ExtraSelection> marks;
    if (const FormulaMistake* mistake = m_formula.mistake()) {
        // What is missing at the end is marked on the last character.
        const TextRange range = mistake->range.length() > 0
                                    ? mistake->range
                                    : TextRange{mistake->range.start - 1, mistake->range.end};
        QTextCharFormat format;
        format.setBackground(QColor(0xb0, 0x18, 0x10));
        format.setForeground(Qt::white);
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        marks.append({cursorOver(range), format});
    }
    setExtraSelections(marks);
}

void FormulaField::showMistake()
{
    if (const FormulaMistake* mistake = m_formula.mistake())
        setTextCursor(cursorOver(mistake->range));
    setFocus();
}

QTextCursor FormulaField::wordBeingTyped() const
{
    TextRange word{textCursor().position(), textCursor().position()};
    while (word.start > 0 && document()->characterAt(word.start - 1).isLetter())
        --word.start;
    return cursorOver(word);
}

void FormulaField::offerCompletions(bool evenForNoLetters)
{
    const QString typed = wordBeingTyped().selectedText();
    QStringList words = m_formula.allowedWords() << "and" << "mod" << "not" << "or";
    words.sort(Qt::CaseInsensitive);
    static_cast<QStringListModel*>(m_completer->model())->setStringList(words);
    m_completer->setCompletionPrefix(typed);
    const bool isComplete =
        m_completer->completionCount() == 1 && words.contains(typed, Qt::CaseInsensitive);
    if (isComplete || (typed.isEmpty() && !evenForNoLetters)) {
        m_completer->popup()->hide();
        return;
    }
    QRect place = cursorRect(
        cursorOver({wordBeingTyped().selectionStart(), wordBeingTyped().selectionStart()}));
    place.translate(viewport()->pos());
    place.setWidth(9 * fontMetrics().height());
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void FormulaField::complete(const QString& word)
{
    QTextCursor cursor = wordBeingTyped();
    const bool needsBrackets =
        formulaFunctions.find(word) && document()->characterAt(cursor.position()) != u'(';
    cursor.insertText(needsBrackets ? word + u'(' : word);
    setTextCursor(cursor);
}

QKeySequence FormulaField::completionKeys()
{
    return Shortcuts(QString("Ctrl+Space")).keys.front();
}

void FormulaField::keyPressEvent(QKeyEvent* event)
{
    const bool isOffering = m_completer->popup()->isVisible();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter ||
        (isOffering && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape))) {
        // An ignored key goes to the completer. Enter is always ignored, as a formula has one line.
        event->ignore();
        return;
    }
    if (event->keyCombination() == completionKeys()[0]) {
        offerCompletions(true);
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
    const bool isLetter = !event->text().isEmpty() && event->text().front().isLetter();
    if (isLetter || (isOffering && event->key() == Qt::Key_Backspace))
        offerCompletions(false);
    else if (event->key() != Qt::Key_Shift)
        m_completer->popup()->hide();
}

void FormulaField::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit editingFinished();
}

FormulaReferenceView::FormulaReferenceView(FormulaUse use) : m_formula({}, use)
{
    setLiveAccessibleName(this, LIVE_TR("Formula reference"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    followLook(this, [this] { setFont(BarChart::smallFont()); });
    followLanguage(this, [this] { refresh(); });
}

void FormulaReferenceView::setFormula(const Formula& formula)
{
    if (formula.use() == m_formula.use() && formula.context() == m_formula.context())
        return;
    m_formula = formula;
    refresh();
}

void FormulaReferenceView::refresh()
{
    QString html;
    for (const auto& [title, entries] : FormulaReference::topics(m_formula)) {
        html += "<p style='margin: 8px 0 2px 0'><u>" + title.toHtmlEscaped() + "</u></p>";
        for (const auto& [written, meaning] : entries)
            html +=
                QString(
                    "<p style='margin: 0 0 1px 10px; text-indent: -10px'><b>%1</b>&nbsp; %2</p>")
                    .arg(written.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    setHtmlInPlace(*this, html);
}

} // namespace raymaze
