#include "editor/page/NameField.h"

#include "core/wording/UserText.h"
#include "editor/page/NameValidator.h"
#include "editor/page/TypingGesture.h"

#include <QToolTip>

namespace raymaze {

NameField::NameField(Document& document, std::function<QString()> current,
                     const std::function<void(const QString&, Document::Gesture)>& change)
    : m_current(std::move(current))
{
    setValidator(new NameValidator(m_current, this));
    connect(this, &QLineEdit::inputRejected, this, [this] {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           tr("A name has at most %1 characters.").arg(longestName), this);
    });
    connect(this, &QLineEdit::textEdited, this,
            [change, typing = new TypingGesture(this)](const QString& text) {
                change(text, typing->gesture());
            });
    refresh();
    connect(&document, &Document::changed, this, &NameField::refresh);
}

void NameField::refresh()
{
    if (text() != m_current())
        setText(m_current());
}

} // namespace raymaze
