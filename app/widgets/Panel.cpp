#include "app/widgets/Panel.h"

#include "app/widgets/KeyHints.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/ReadingView.h"
#include "app/widgets/Readout.h"
#include "render/widgets/Restyle.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStackedLayout>

namespace raymaze {

Panel::Panel(int widest, int tallest)
    : m_widest(widest)
    , m_tallest(tallest)
    , m_scroller(new QScrollArea)
    , m_card(new QFrame)
    , m_content(new QVBoxLayout(m_card))
{
    m_card->setObjectName("card");
    auto* page = new QWidget;
    page->setObjectName("panelContent");
    auto* column = new QVBoxLayout(page);
    if (tallest > 0) {
        column->addWidget(m_card);
    } else {
        column->addStretch();
        column->addWidget(m_card);
        column->addStretch();
    }

    m_scroller->setObjectName("panel");
    m_scroller->setWidget(page);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->viewport()->setAutoFillBackground(false);
    (new QStackedLayout(this))->addWidget(m_scroller);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (focused && isVisible() && m_card->isAncestorOf(focused))
            m_scroller->ensureWidgetVisible(focused, 0, 16);
    });
    afterRestyle(this, [this] {
        arrange();
        if (isVisible())
            describeCard();
    });
}

void Panel::addLabel(look::Text role, const LiveText& text) const
{
    m_content->addWidget(look::label(role, text));
}

void Panel::addRow(std::initializer_list<QWidget*> widgets) const
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    row->setStretch(0, 1);
    m_content->addLayout(row);
}

void Panel::addTitleRow(QLabel* title, QWidget* button)
{
    m_back = MenuButton::create(LIVE_TR("Back"), this, &Panel::backRequested);
    if (button)
        addRow({title, button, m_back});
    else
        addRow({title, m_back});
}

QLabel* Panel::addCentred(look::Text role, const LiveText& text) const
{
    QLabel* line = look::label(role, text);
    line->setAlignment(Qt::AlignCenter);
    m_content->addWidget(line);
    line->setHidden(line->text().isEmpty());
    return line;
}

bool Panel::isBesideCard(const QMouseEvent& click) const
{
    return !m_card->rect().contains(m_card->mapFromGlobal(click.globalPosition().toPoint()));
}

void Panel::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Panel::arrange()
{
    const bool isTight = width() < look::scaled(500) || height() < look::scaled(480);
    const int padding = isTight ? 14 : 26;
    m_content->setContentsMargins(padding, padding - 4, padding, padding);
    m_content->setSpacing(isTight ? 7 : 12);

    // The card is limited by margins rather than a maximum size, so that wrapped text is measured
    // at its true width.
    const int least = isTight ? 6 : 16;
    const int beside = std::max(least, (contentsRect().width() - look::scaled(m_widest)) / 2);
    const int above =
        m_tallest > 0 ? std::max(least, (height() - look::scaled(m_tallest)) / 2) : least;
    m_scroller->widget()->layout()->setContentsMargins(beside, above, beside, above);
}

void Panel::showEvent(QShowEvent* /*event*/)
{
    describeCard();
}

/// Makes the card's texts the accessible description of its first control. When the focus enters a
/// card, a screen reader says only the card's name and the control that has the focus.
void Panel::describeCard()
{
    QStringList texts;
    for (const QWidget* part : m_card->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const auto* label = qobject_cast<const QLabel*>(part);
        if (label && label->property("isTitle").toBool())
            m_card->setAccessibleName(label->text());
        else if (label && !label->isHidden() && !label->buddy())
            texts << label->text();
        else if (const auto* paragraph = qobject_cast<const ReadableParagraph*>(part))
            texts << paragraph->toPlainText();
        else if (const auto* readout = qobject_cast<const Readout*>(part))
            texts << readout->accessibleName() + u' ' + readout->value();
        else if (const auto* hints = qobject_cast<const KeyHints*>(part))
            texts << hints->plainText();
    }
    QWidget* first = focusProxy();
    if (first && (first == m_described || first->accessibleDescription().isEmpty())) {
        m_described = first;
        first->setAccessibleDescription(texts.join(u'\n'));
    }
}

void Panel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), QColor(0, 0, 0, 100));
}

void Panel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit backRequested();
    else
        QWidget::keyPressEvent(event);
}

PanelHost::PanelHost()
{
    (new QGridLayout(this))->setContentsMargins({});
}

void PanelHost::addLayer(QWidget* layer)
{
    static_cast<QGridLayout*>(layout())->addWidget(layer, 0, 0);
}

void PanelHost::setPanel(Panel* panel, QWidget* focusWithout)
{
    Panel* old = std::exchange(m_panel, panel);
    if (panel) {
        addLayer(panel);
        panel->show();
    }
    // The focus goes by proxy, because passing it on from focusInEvent() would leave a screen
    // reader on this widget.
    QWidget* focus = panel ? panel : focusWithout;
    setFocusProxy(focus != this ? focus : nullptr);
    if (focus && isVisible())
        focus->setFocus();
    // The old panel is deleted later, because one of its own buttons may have led here.
    if (old) {
        old->hide();
        old->installEventFilter(this);
        old->deleteLater();
    }
}

// A panel that waits to be deleted must not retranslate, because its texts may refer to objects
// that are gone.
bool PanelHost::eventFilter(QObject* /*replacedPanel*/, QEvent* event)
{
    return event->type() == QEvent::LanguageChange;
}

} // namespace raymaze
