#include "render/widgets/LiveLabel.h"

#include <QEvent>

namespace raymaze {

LiveLabel::LiveLabel(LiveText text)
{
    setTextFormat(Qt::PlainText);
    setLiveText(std::move(text));
}

void LiveLabel::setLiveText(LiveText text)
{
    m_text = std::move(text);
    setText(wordsOf(m_text));
}

void LiveLabel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange && m_text)
        setText(m_text());
    QLabel::changeEvent(event);
}

} // namespace raymaze
