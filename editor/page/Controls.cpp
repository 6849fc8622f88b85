#include "editor/page/Controls.h"

#include "render/widgets/Restyle.h"

#include <QScopedValueRollback>
#include <QToolTip>

namespace raymaze {

QScrollArea* scrolling(QWidget* content)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

LiveLabel* createParagraph(LiveText text, const char* style)
{
    auto* label = new LiveLabel(std::move(text));
    label->setWordWrap(true);
    if (style)
        label->setProperty(style, true);
    return label;
}

ComboBox* createChoice(const LiveText& name, const std::vector<LiveText>& items,
                       const std::function<void(int)>& choose)
{
    auto* box = new ComboBox;
    setLiveAccessibleName(box, name);
    addLiveItems(box, items);
    QObject::connect(box, &QComboBox::activated, box, choose);
    return box;
}

ComboBox* addChoiceRow(QFormLayout& form, const LiveText& name, const std::vector<LiveText>& items,
                       const std::function<void(int)>& choose)
{
    ComboBox* box = createChoice(name, items, choose);
    addLiveRow(form, name, box);
    return box;
}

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
    document.follow(this, [this] { refresh(); });
}

void NameField::refresh()
{
    if (text() != m_current())
        setText(m_current());
}

TextField::TextField(Document& document, std::function<QString()> current,
                     const std::function<void(const QString&, Document::Gesture)>& change,
                     int mostLines)
    : m_current(std::move(current))
{
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setUndoRedoEnabled(false);
    followLook(this, [this, mostLines] {
        setMinimumHeight(3 * fontMetrics().height());
        setMaximumHeight(mostLines * fontMetrics().height());
    });
    document.follow(this, [this] { refresh(); });
    connect(this, &QPlainTextEdit::textChanged, this,
            [this, change, typing = new TypingGesture(this)] {
                if (!m_isRefreshing)
                    change(toPlainText(), typing->gesture());
            });
}

void TextField::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    if (toPlainText() != m_current())
        setPlainText(m_current());
}

void TextField::focusOutEvent(QFocusEvent* event)
{
    emit editingFinished();
    QPlainTextEdit::focusOutEvent(event);
}

} // namespace raymaze
