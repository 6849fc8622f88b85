#include "app/widgets/Readout.h"

#include "render/widgets/Restyle.h"

#include <QAccessibleWidget>
#include <QPainter>
#include <QRegularExpression>

namespace raymaze {
namespace {

constexpr QMargins readoutPadding(11, 6, 11, 4);

/// Tells a screen reader the figure when it asks, rather than at every change of a running clock.
class AccessibleReadout : public QAccessibleWidget {
public:
    explicit AccessibleReadout(Readout* readout)
        : QAccessibleWidget(readout, QAccessible::StaticText)
    {}

    static QAccessibleInterface* create(const QString& /*className*/, QObject* object)
    {
        auto* readout = qobject_cast<Readout*>(object);
        return readout ? new AccessibleReadout(readout) : nullptr;
    }

    QString text(QAccessible::Text kind) const override
    {
        const QString plain = QAccessibleWidget::text(kind);
        return kind == QAccessible::Name ? plain + u' ' + static_cast<Readout*>(widget())->value()
                                         : plain;
    }
};

} // namespace

Readout::Readout(Backing backing)
{
    if (backing == Backing::Plate) {
        m_plate.emplace(*this, [this](QPainter& painter) {
            look::paintPlate(painter, rect());
            paint(painter, look::hud(), rect(), accessibleName(), m_value);
        });
    }
    QAccessible::installFactory(&AccessibleReadout::create);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

Readout* Readout::of(const LiveText& caption, const LiveText& value)
{
    auto* readout = new Readout;
    followLanguage(readout, [=] {
        readout->setCaption(caption());
        readout->setValue(value());
    });
    return readout;
}

void Readout::setCaption(const QString& caption)
{
    if (caption == accessibleName())
        return;
    setAccessibleName(caption);
    updateGeometry();
    showChange();
}

void Readout::setValue(const QString& value)
{
    if (value == m_value)
        return;
    const bool changesWidth = value.size() != m_value.size();
    m_value = value;
    if (changesWidth)
        updateGeometry();
    showChange();
}

QSize Readout::sizeHint() const
{
    static const QRegularExpression digit("\\d");
    const QFontMetrics caption(look::font(look::Text::Caption));
    const QFontMetrics figure(look::font(look::Text::Figure));
    const int width = std::max(caption.horizontalAdvance(accessibleName()),
                               figure.horizontalAdvance(QString(m_value).replace(digit, "0")));
    return QSize(width + 2, caption.height() + figure.height()).grownBy(readoutPadding);
}

QSize Readout::minimumSizeHint() const
{
    constexpr int longestUncut = 8;
    return m_value.size() <= longestUncut
               ? sizeHint()
               : sizeHint().boundedTo({look::scaled(90), QWIDGETSIZE_MAX});
}

void Readout::paintEvent(QPaintEvent* /*event*/)
{
    if (m_plate) {
        m_plate->draw();
        return;
    }
    QPainter painter(this);
    paint(painter, look::slate(), rect(), accessibleName(), m_value);
}

void Readout::showChange()
{
    if (m_plate)
        m_plate->invalidate();
    else
        update();
}

void Readout::paint(QPainter& painter, const look::Scheme& scheme, const QRect& bounds,
                    const QString& caption, const QString& value)
{
    const QRect inside = bounds.marginsRemoved(readoutPadding);
    painter.setFont(look::font(look::Text::Caption));
    painter.setPen(scheme.muted);
    painter.drawText(inside, Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, caption);
    painter.setFont(look::font(look::Text::Figure));
    painter.setPen(scheme.text);
    painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(value, Qt::ElideRight, inside.width() + 4));
}

} // namespace raymaze
