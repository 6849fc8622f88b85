#include "render/art/TilePictures.h"

#include "render/art/FaceArt.h"
#include "render/art/PackPictures.h"
#include "render/art/Painting.h"
#include "render/scene/TextureAtlas.h"

namespace raymaze {
namespace {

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
    painter.strokePath(glyph, roundPen(ink, 20));
    painter.fillPath(glyph, Qt::white);
}

} // namespace

std::shared_ptr<const TilePictures> TilePictures::builtIn()
{
    static const std::shared_ptr<const TilePictures> face(
        new TilePictures({}, Consent::UnderSettings));
    return face;
}

std::shared_ptr<const TilePictures> TilePictures::ofPack(const QList<QByteArray>& files,
                                                         Consent consent)
{
    return files.isEmpty() ? builtIn()
                           : std::shared_ptr<const TilePictures>(new TilePictures(files, consent));
}

QImage TilePictures::sharpPicture(int digit) const
{
    if (isBuiltIn())
        return paintFace(digit);
    const Loaded<QImage> picture = decodePackPicture(m_files.value(digit));
    return picture ? squareTile(*picture) : QImage();
}

QImage TilePictures::paint(int digit, Showing showing, bool withBadge) const
{
    QImage picture = showing == Showing::NumberOnly ? QImage() : sharpPicture(digit);
    if (picture.isNull()) {
        showing = Showing::NumberOnly;
        picture = QImage(TextureAtlas::size, TextureAtlas::size, QImage::Format_RGB32);
        picture.fill(QColor(0x5a, 0x1c, 0x24));
    } else if (showing == Showing::Blurred) {
        picture = blurredBeyondRecognition(picture);
    }

    if (showing != Showing::Sharp)
        writeDigit(picture, digit, {0.5, 0.5}, 0.44, false);
    else if (withBadge)
        writeDigit(picture, digit, {0.82, 0.79}, 0.26, true);
    // The picture is kept for good, and this format is a quarter smaller.
    return picture.convertToFormat(QImage::Format_RGB888);
}

const QImage& TilePictures::tile(int digit, Showing showing, bool withNumber) const
{
    showing = showingFor(showing);
    const bool withBadge = withNumber && showing == Showing::Sharp;

    const std::tuple key(digit, showing, withBadge);
    std::unique_lock lock(m_mutex);
    if (const auto painted = m_painted.find(key); painted != m_painted.end())
        return painted->second;
    // Painting is slow, and another thread may want a picture that is ready.
    lock.unlock();
    QImage picture = paint(digit, showing, withBadge);
    lock.lock();
    return m_painted.try_emplace(key, std::move(picture)).first->second;
}

const QImage& tilePicture(int digit, Showing showing, bool withNumber)
{
    return TilePictures::builtIn()->tile(digit, showing, withNumber);
}

} // namespace raymaze
