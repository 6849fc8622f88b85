#include "app/widgets/ReadingView.h"

#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTextTable>
#include <QtMath>

namespace raymaze {
namespace {

/// Returns the texts of the table row that a cursor is in. Outside a table there are none.
QStringList rowAround(const QTextCursor& cursor)
{
    QStringList cells;
    const QTextTable* table = cursor.currentTable();
    for (int column = 0; table && column < table->columns(); ++column) {
        const QTextTableCell cell = table->cellAt(table->cellAt(cursor).row(), column);
        QTextCursor text = cell.firstCursorPosition();
        text.setPosition(cell.lastPosition(), QTextCursor::KeepAnchor);
        if (text.hasSelection())
            cells << text.selectedText();
    }
    return cells;
}

} // namespace

ReadingView::ReadingView(const LiveText& name)
{
    setLiveAccessibleName(this, name);
    setReadOnly(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    document()->setDocumentMargin(0);
}

void ReadingView::focusInEvent(QFocusEvent* event)
{
    if (QAccessible::isActive()) {
        // Setting the flags changes the focus policy, which has to stay as it is.
        const Qt::FocusPolicy policy = focusPolicy();
        setTextInteractionFlags(textInteractionFlags() | Qt::TextSelectableByKeyboard);
        setFocusPolicy(policy);
    }
    QTextEdit::focusInEvent(event);
}

void ReadingView::keyPressEvent(QKeyEvent* event)
{
    const bool wasInTable = textCursor().currentTable() != nullptr;
    QTextEdit::keyPressEvent(event);
    if (wasInTable && !textCursor().currentTable()) {
        // After an announcement, Orca follows the caret only once it has heard of the focus again.
        QAccessibleEvent focus(this, QAccessible::Focus);
        QAccessible::updateAccessibility(&focus);
    } else if (event->matches(QKeySequence::MoveToNextLine) ||
               event->matches(QKeySequence::MoveToPreviousLine)) {
        // In a table the caret goes down one column, and a reader would skip the others.
        announce(*this, rowAround(textCursor()).join("; "));
    }
}

ReadableParagraph::ReadableParagraph(const LiveText& name, const LiveText& text, int mostLines)
    : ReadingView(name), m_mostLines(mostLines)
{
    setObjectName("paragraph");
    allowFocusIfNeeded();
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            &ReadableParagraph::allowFocusIfNeeded);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    followLanguage(this, [this, text] {
        setPlainText(text());
        updateGeometry();
    });
}

void ReadableParagraph::allowFocusIfNeeded()
{
    const bool scrolls = verticalScrollBar()->maximum() > 0;
    setFocusPolicy(scrolls || QAccessible::isActive() ? Qt::TabFocus : Qt::NoFocus);
}

void ReadableParagraph::resizeEvent(QResizeEvent* event)
{
    // Qt::ScrollBarAsNeeded will not do: once the bar appears it makes the lines wrap, and so
    // stays.
    const bool fits = wholeHeightAt(width()) <= height();
    setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    ReadingView::resizeEvent(event);
}

int ReadableParagraph::heightForWidth(int width) const
{
    return std::min(wholeHeightAt(width), m_mostLines * fontMetrics().lineSpacing() +
                                              fontMetrics().height() / 2 + 2 * frameWidth());
}

int ReadableParagraph::wholeHeightAt(int width) const
{
    QTextDocument measured(toPlainText());
    measured.setDefaultFont(font());
    measured.setDocumentMargin(0);
    measured.setTextWidth(width - 2 * frameWidth());
    return qCeil(measured.size().height()) + 2 * frameWidth();
}

QSize ReadableParagraph::sizeHint() const
{
    return {width(), heightForWidth(width())};
}

} // namespace raymaze
