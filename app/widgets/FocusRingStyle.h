#pragma once

#include <QProxyStyle>

namespace raymaze {

/// Qt's Fusion style, with a clear ring round a combo box that has the focus. A border from the
/// style sheet would cost the box its arrow.
class FocusRingStyle : public QProxyStyle {
public:
    FocusRingStyle() : QProxyStyle("Fusion") {}

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
};

} // namespace raymaze
