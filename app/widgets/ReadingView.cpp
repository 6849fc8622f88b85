#include "app/widgets/ReadingView.h"

#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QAccessible>
#include <QtMath>

namespace raymaze {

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
        // The flags bring a focus policy of their own.
        const Qt::FocusPolicy policy = focusPolicy();
        setTextInteractionFlags(textInteractionFlags() | Qt::TextSelectableByKeyboard);
        setFocusPolicy(policy);
    }
    QTextEdit::focusInEvent(event);
}

ReadableParagraph::ReadableParagraph(const LiveText& name, const LiveText& text) : ReadingView(name)
{
    setObjectName("paragraph");
    setFocusPolicy(QAccessible::isActive() ? Qt::TabFocus : Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    followLanguage(this, [this, text] {
        setPlainText(text());
        updateGeometry();
    });
}

int ReadableParagraph::heightForWidth(int width) const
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
