#include "render/import/Silhouette.h"

#include "render/scene/Pixels.h"

#include <QPainter>
#include <QPainterPath>

namespace raymaze {

Grid<bool> shapeOfPicture(const QImage& picture, int cellsWide, int cellsHigh)
{
    // Each pixel is dark or light before they are averaged, so that a cell's share of dark counts.
    const QImage colours = picture.convertToFormat(QImage::Format_RGB32);
    const QImage dark =
        generateImage(colours.size(), QImage::Format_RGB32, [&colours](int x, int y) {
            return qGray(constPixelRow(colours, y)[x]) < 128 ? qRgb(255, 255, 255) : qRgb(0, 0, 0);
        });
    const bool isEnlarged = picture.width() < cellsWide && picture.height() < cellsHigh;
    const QImage cells =
        dark.scaled(cellsWide, cellsHigh, Qt::IgnoreAspectRatio,
                    isEnlarged ? Qt::FastTransformation : Qt::SmoothTransformation);
    Grid<bool> shape(cellsWide * squaresPerCell + 1, cellsHigh * squaresPerCell + 1, true);
    for (const Square cell : SquareRange(cellsWide, cellsHigh))
        shape[{cell.x * squaresPerCell + 1, cell.y * squaresPerCell + 1}] =
            qGray(cells.pixel(cell.x, cell.y)) >= 128;
    return shape;
}

QImage pictureOfWord(const QString& word)
{
    QFont font;
    font.setWeight(QFont::Black);
    font.setPixelSize(160);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 10);
    QPainterPath letters;
    letters.addText(0, 0, font, word.simplified());
    if (letters.isEmpty())
        return {};
    const QRectF rule(letters.boundingRect().left(), -6, letters.boundingRect().width(), 28);
    const QRect bounds = (letters.boundingRect() | rule).toAlignedRect();
    QImage picture(bounds.size(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.translate(-bounds.topLeft());
    painter.fillPath(letters, Qt::black);
    painter.fillRect(rule, Qt::black);
    return picture;
}

} // namespace raymaze
