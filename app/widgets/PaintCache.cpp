#include "app/widgets/PaintCache.h"

#include "render/widgets/Restyle.h"

#include <QPainter>
#include <QWidget>

namespace raymaze {

PaintCache::PaintCache(QWidget& widget, std::function<void(QPainter&)> paint)
    : m_widget(widget), m_paint(std::move(paint))
{
    followLook(&widget, [this] { invalidate(); });
    onLanguageChange(&widget, [this] { invalidate(); });
}

void PaintCache::invalidate()
{
    m_picture = {};
    m_widget.update();
}

void PaintCache::draw()
{
    if (const QSize pixels = m_widget.size() * m_widget.devicePixelRatio();
        m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(m_widget.devicePixelRatio());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        m_paint(painter);
    }
    QPainter(&m_widget).drawPixmap(0, 0, m_picture);
}

} // namespace raymaze
