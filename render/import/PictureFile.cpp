#include "render/import/PictureFile.h"

#include "render/art/PackPictures.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QXmlStreamReader>

namespace raymaze {

namespace {

/// Removes the text from an SVG. Words are no part of a maze, and drawing them needs fonts, which
/// the command line has not loaded.
QByteArray withoutText(const QByteArray& drawing)
{
    QByteArray plain;
    QXmlStreamWriter writer(&plain);
    QXmlStreamReader reader(drawing);
    reader.setNamespaceProcessing(false);
    while (reader.readNext() != QXmlStreamReader::Invalid) {
        if (reader.isStartElement() && reader.name().startsWith(u"text")) {
            reader.skipCurrentElement();
        } else if (reader.isStartElement()) {
            writer.writeStartElement(reader.qualifiedName().toString());
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                writer.writeAttribute(attribute.qualifiedName().toString(),
                                      attribute.value().toString());
        } else if (reader.isEndElement() || reader.isCharacters()) {
            writer.writeCurrentToken(reader);
        }
    }
    return plain;
}

/// Returns the background for a transparent picture: white, unless nearly all of it is light.
QColor groundFor(const QImage& picture)
{
    qint64 opaque = 0;
    qint64 light = 0;
    for (const Square place : SquareRange(picture.width(), picture.height())) {
        const QRgb pixel = picture.pixel(place.x, place.y);
        opaque += int(qAlpha(pixel) > 240);
        light += int(qAlpha(pixel) > 240 && qGray(pixel) > 225);
    }
    const bool isMostlyClear = 3 * opaque < 2 * qint64(picture.width()) * picture.height();
    return isMostlyClear && 20 * light > 19 * opaque ? Qt::black : Qt::white;
}

QByteArray formatOf(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    return QImageReader(&buffer).format();
}

} // namespace

bool DecodedPicture::knows(const QByteArray& bytes)
{
    const QByteArray format = formatOf(bytes);
    // The text of a compressed drawing cannot be taken out.
    return !format.isEmpty() && format != "svgz";
}

Loaded<DecodedPicture> DecodedPicture::of(const QByteArray& bytes)
{
    if (!knows(bytes))
        return FileError{FileError::Cause::NoKnownForm};
    const QByteArray format = formatOf(bytes);
    const bool isDrawing = format == "svg";
    QBuffer buffer;
    buffer.setData(isDrawing ? withoutText(bytes) : bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    QSize size = reader.size();

    if (const auto fault = faultOfPictureSize(size, maxMazePictureSide); fault && !isDrawing)
        return *fault;

    constexpr int sideOfDrawing = 2 * Maze::maxSide;
    constexpr int largestSide = 4 * Maze::maxSide;
    if (isDrawing)
        reader.setScaledSize(size.scaled(sideOfDrawing, sideOfDrawing, Qt::KeepAspectRatio));
    else if (std::max(size.width(), size.height()) > largestSide)
        reader.setScaledSize(
            size.scaled(largestSide, largestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90))
        size.transpose();

    QImage picture = reader.read();
    if (picture.isNull())
        return faultOfReading(reader, size);
    if (picture.hasAlphaChannel()) {
        QImage paper(picture.size(), QImage::Format_RGB32);
        paper.fill(groundFor(picture));
        QPainter(&paper).drawImage(paper.rect(), picture);
        picture = paper;
    }
    picture.convertTo(QImage::Format_RGB32);
    return DecodedPicture{picture, size.isEmpty() ? picture.size() : size,
                          format == "jpeg" || format == "webp"};
}

} // namespace raymaze
