#include "editor/maze/SourceLayer.h"

#include "render/import/MazePicture.h"

#include <QPainter>

namespace raymaze {

namespace {

void paintSymbols(QPainter& painter, const ImportedMaze& source, const QRect& visible)
{
    // In pixels, since a font cannot be smaller than one of the painter's units.
    const QTransform toPixels = painter.transform();
    if (toPixels.m11() < 12)
        return;
    painter.save();
    painter.resetTransform();
    QFont font = painter.font();
    font.setPixelSize(int(toPixels.m11() / 2));
    painter.setFont(font);
    painter.setPen(QColor(255, 255, 255, 150));
    for (const Square offset : SquareRange(visible.width(), visible.height())) {
        const Square square{visible.x() + offset.x, visible.y() + offset.y};
        if (source.symbolAt.contains(square) && source.symbolAt[square] >= 0)
            painter.drawText(toPixels.mapRect(QRectF(square.x, square.y, 1, 1)), Qt::AlignCenter,
                             source.legend[source.symbolAt[square]].symbol);
    }
    painter.restore();
}

} // namespace

void paintSource(QPainter& painter, const ImportedMaze& source, const QRect& visible)
{
    const int inset = source.inset();
    painter.save();
    painter.translate(inset, inset);
    paintSymbols(painter, source, visible.translated(-inset, -inset));
    painter.setOpacity(0.4);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        QRectF(0, 0, source.maze.grid.width() - 2 * inset, source.maze.grid.height() - 2 * inset),
        source.underlay);
    painter.setOpacity(1);
    QPen pen(QColor(255, 150, 0), 2);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const Square doubt : source.doubts) {
        const QRectF box(doubt.x, doubt.y, 1, 1);
        painter.drawRect(box);
        painter.drawLine(box.topRight(), box.bottomLeft());
    }
    painter.restore();
}

} // namespace raymaze
