#include "render/widgets/LiveWidgets.h"

#include "render/widgets/Restyle.h"

#include <QAbstractTextDocumentLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QEvent>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>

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

void setLiveAccessibleName(QWidget* widget, const LiveText& name)
{
    followLanguage(widget, [widget, name] { widget->setAccessibleName(name()); });
}

void setLiveWindowTitle(QWidget* widget, const LiveText& title)
{
    followLanguage(widget, [widget, title] { widget->setWindowTitle(title()); });
}

void addLiveItems(QComboBox* box, const std::vector<LiveText>& items)
{
    const int first = box->count();
    for (const LiveText& item : items)
        box->addItem(item());
    onLanguageChange(box, [box, first, items] {
        for (int index = 0; index < int(items.size()); ++index)
            box->setItemText(first + index, items[index]());
        // Nothing else makes a combo box forget the least width of its old texts.
        QEvent change(QEvent::StyleChange);
        QCoreApplication::sendEvent(box, &change);
    });
}

void addLiveRow(QFormLayout& form, const LiveText& label, QWidget* field)
{
    auto* name = new LiveLabel(label);
    name->setBuddy(field);
    form.addRow(name, field);
}

QPushButton* createLiveButton(const LiveText& text, const std::function<void()>& run)
{
    auto* button = new QPushButton;
    followLanguage(button, [button, text] { button->setText(text()); });
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

QMenu* addLiveMenu(QWidget* parent, const LiveText& title)
{
    auto* menu = new QMenu(parent);
    followLanguage(menu, [menu, title] { menu->setTitle(title()); });
    parent->addAction(menu->menuAction());
    return menu;
}

QAction* addLiveAction(QMenu* menu, const LiveText& text, const Shortcuts& shortcuts,
                       const std::function<void()>& run)
{
    QAction* action = menu->addAction(text(), menu, run);
    action->setShortcuts(shortcuts.keys);
    onLanguageChange(action, [action, text] { action->setText(text()); });
    return action;
}

void setHtmlInPlace(QTextEdit& view, const QString& html)
{
    const int scrolled = view.verticalScrollBar()->value();
    view.setHtml(html);
    // A long page is laid out bit by bit, and cannot be scrolled down until that is done.
    view.document()->documentLayout()->blockBoundingRect(view.document()->lastBlock());
    view.verticalScrollBar()->setValue(scrolled);
}

} // namespace raymaze
