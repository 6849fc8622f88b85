#include "render/view/CpuView.h"

#include <QElapsedTimer>
#include <QPaintEngine>
#include <QPainter>

#include <algorithm>

namespace raymaze {
namespace {

/// Returns the window's own pixels, if the painter paints on them unscaled and in the renderer's
/// format, and else null.
QImage* backingImageOf(const QPainter& painter, qreal pixelRatio)
{
    QPaintDevice* device = painter.paintEngine()->paintDevice();
    const QTransform transform = painter.deviceTransform();
    if (device->devType() != QInternal::Image || transform.type() > QTransform::TxScale ||
        transform.m11() != pixelRatio || transform.m22() != pixelRatio)
        return nullptr;
    auto* image = static_cast<QImage*>(device);
    // The picture is opaque, so an alpha channel makes no difference.
    const bool hasFormat = image->format() == QImage::Format_RGB32 ||
                           image->format() == QImage::Format_ARGB32_Premultiplied;
    return hasFormat ? image : nullptr;
}

} // namespace

void ResolutionScaler::add(std::chrono::nanoseconds took)
{
    m_times[m_count++] = took;
    if (m_count < m_times.size())
        return;
    m_count = 0;
    std::ranges::sort(m_times);
    // A single slow frame changes nothing. Going finer needs a margin, or the factor would
    // oscillate.
    const int finer = m_factor - 1;
    if (m_times[m_times.size() / 2] > budget)
        m_factor = std::min(m_factor + 1, coarsest);
    else if (m_times[m_times.size() - 2] * (m_factor * m_factor) <
             budget * (finer * finer) * 8 / 10)
        m_factor = finer;
}

CpuView::CpuView(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void CpuView::paintEvent(QPaintEvent* /*event*/)
{
    const Scene* scene = sceneToPaint();
    if (!scene) {
        paintPlaceholder();
        return;
    }
    QPainter painter(this);
    QElapsedTimer timer;
    timer.start();
    if (!drawInPlace(*scene, painter)) {
        const QImage& picture =
            m_renderer.render(*scene, size() * devicePixelRatio(), m_scaler.factor());
        // The target is sized from the picture, so that a fractional scale still copies pixel for
        // pixel.
        painter.drawImage(QRectF({}, QSizeF(picture.size()) / devicePixelRatio()), picture);
    }
    m_scaler.add(std::chrono::nanoseconds(timer.nsecsElapsed()));
}

// Copying a finished picture to the window would add half to the time of drawing it.
bool CpuView::drawInPlace(const Scene& scene, const QPainter& painter)
{
    QImage* image = backingImageOf(painter, devicePixelRatio());
    const QRegion allowed = painter.paintEngine()->systemClip();
    if (!image || allowed.isEmpty())
        return false;
    const QRect area = painter.deviceTransform().mapRect(QRectF(rect())).toRect();
    // Some systems give only the part of the window that is to be painted.
    if (!image->rect().contains(area.topLeft()) || area.isEmpty())
        return false;
    const QRegion clip = (allowed & area & image->rect()).translated(-area.topLeft());
    m_renderer.render(
        scene,
        {.topLeft = reinterpret_cast<QRgb*>(image->scanLine(area.top())) + area.left(),
         .stride = image->bytesPerLine() / qsizetype(sizeof(QRgb)),
         .size = area.size(),
         .clip = {clip.begin(), clip.end()}},
        m_scaler.factor());
    return true;
}

} // namespace raymaze
