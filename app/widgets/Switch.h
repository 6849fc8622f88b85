#pragma once

#include "app/widgets/Look.h"

#include <QCheckBox>

namespace raymaze {

/// A check box drawn as a switch, whose state shows in the knob's place as well as in colour.
class Switch : public QCheckBox {
public:
    Switch() { setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed); }

    QSize sizeHint() const override { return {look::scaled(56), look::scaled(32)}; }

protected:
    bool hitButton(const QPoint& place) const override { return rect().contains(place); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace raymaze
