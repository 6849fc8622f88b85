#include "render/art/TilePictures.h"

#include "render/art/FaceArt.h"
#include "render/scene/TextureAtlas.h"

#include <QPainter>
#include <QPainterPath>

#include <map>
#include <mutex>

namespace raymaze {
namespace {

/// Too few pixels to hold a feature, spread out again in steps so that no grid shows.
QImage blurredBeyondRecognition(const QImage& picture)
{
    QImage blurred = picture;
    for (const int side : {3, 6, 12, 24, 48, picture.width()})
        blurred = blurred.scaledToWidth(side, Qt::SmoothTransformation);
    return blurred;
}

void writeDigit(QImage& picture, int digit, QPointF centre, double height, bool onBadge)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(200);
    QPainterPath glyph;
    glyph.addText(0, 0, font, QString::number(digit));
    const QRectF bounds = glyph.boundingRect();
    const double scale = height * picture.height() / std::max(bounds.height(), 1.0);

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre * picture.width());
    const QColor ink(0x14, 0x04, 0x06);
    if (onBadge) {
        const double half = height * picture.height() * 0.72;
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawRoundedRect(QRectF(-half * 0.85, -half, half * 1.7, 2 * half), half / 3,
                                half / 3);
    }
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    painter.strokePath(glyph, QPen(ink, 20, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(glyph, Qt::white);
}

QImage paintTile(int digit, Showing showing, bool withBadge)
{
    QImage picture(TextureAtlas::size, TextureAtlas::size, QImage::Format_RGB32);
    if (showing == Showing::NumberOnly)
        picture.fill(QColor(0x5a, 0x1c, 0x24));
    else
        picture = showing == Showing::Sharp ? paintFace(digit)
                                            : blurredBeyondRecognition(paintFace(digit));
    if (showing != Showing::Sharp)
        writeDigit(picture, digit, {0.5, 0.5}, 0.44, false);
    else if (withBadge)
        writeDigit(picture, digit, {0.82, 0.79}, 0.26, true);
    return picture;
}

} // namespace

const QImage& tilePicture(int digit, Showing showing, bool withNumber)
{
    static std::map<std::tuple<int, Showing, bool>, QImage> pictures;
    // Manuals are drawn in the background.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const bool withBadge = withNumber && showing == Showing::Sharp;
    QImage& picture = pictures[{digit, showing, withBadge}];
    if (picture.isNull())
        picture = paintTile(digit, showing, withBadge);
    return picture;
}

} // namespace raymaze
