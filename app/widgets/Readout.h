#pragma once

#include "app/widgets/Look.h"
#include "app/widgets/PaintCache.h"
#include "core/wording/Translations.h"

#include <QWidget>

#include <optional>

namespace raymaze {

/// A figure under a small caption. Unlike a label, it can change in every frame without
/// disturbing the layout.
class Readout : public QWidget {
    Q_OBJECT

public:
    enum class Backing { Bare, Plate };

    explicit Readout(Backing backing = Backing::Bare);
    /// Creates a readout whose texts change only with the language.
    static Readout* of(const LiveText& caption, const LiveText& value);

    /// Paints a readout, for a widget that shows several of them itself.
    static void paint(QPainter& painter, const look::Scheme& scheme, const QRect& bounds,
                      const QString& caption, const QString& value);

    void setCaption(const QString& caption);
    const QString& value() const { return m_value; }
    void setValue(const QString& value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showChange();

    /// Only a readout with a plate has a cache, because it lies over the 3D view.
    std::optional<PaintCache> m_plate;
    QString m_value;
};

} // namespace raymaze
