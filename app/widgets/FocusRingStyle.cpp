#include "app/widgets/FocusRingStyle.h"

#include <QPainter>
#include <QStyleOptionComplex>

namespace raymaze {

void FocusRingStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                        QPainter* painter, const QWidget* widget) const
{
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control != CC_ComboBox || !option->state.testFlag(State_HasFocus))
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(option->palette.text(), 2));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(option->rect.adjusted(1, 1, -1, -1), 3, 3);
    painter->restore();
}

} // namespace raymaze
