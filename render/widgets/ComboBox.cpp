#include "render/widgets/ComboBox.h"

#include "render/widgets/Announce.h"

namespace raymaze {

ComboBox::ComboBox()
{
    connect(this, &QComboBox::activated, this, [this] { announce(*this, currentText()); });
}

void ComboBox::focusInEvent(QFocusEvent* event)
{
    if (m_valueInDescription.isEmpty()) {
        m_valueInDescription = currentText() + ". ";
        setAccessibleDescription(m_valueInDescription + accessibleDescription());
    }
    QComboBox::focusInEvent(event);
}

void ComboBox::focusOutEvent(QFocusEvent* event)
{
    if (accessibleDescription().startsWith(m_valueInDescription))
        setAccessibleDescription(accessibleDescription().mid(m_valueInDescription.size()));
    m_valueInDescription.clear();
    QComboBox::focusOutEvent(event);
}

void ComboBox::setItems(const QStringList& texts, int current)
{
    while (count() > texts.size())
        removeItem(count() - 1);
    for (int index = 0; index < count(); ++index)
        setItemText(index, texts[index]);
    addItems(texts.mid(count()));
    setCurrentIndex(current);
}

} // namespace raymaze
