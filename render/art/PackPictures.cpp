#include "render/art/PackPictures.h"

#include "core/pack/Pack.h"
#include "render/scene/TextureAtlas.h"

#include <QBuffer>
#include <QPainter>

namespace raymaze {

namespace {

QString dimensionsText(QSize size)
{
    return QString("%1 x %2").arg(size.width()).arg(size.height());
}

} // namespace

std::optional<FileError> faultOfPictureSize(QSize size, int longestSide)
{
    if (std::max(size.width(), size.height()) <= longestSide)
        return std::nullopt;
    return FileError{.cause = FileError::Cause::PictureTooLarge,
                     .found = dimensionsText(size),
                     .expected = QString::number(longestSide)};
}

FileError faultOfReading(const QImageReader& reader, QSize size)
{
    const qint64 mebibytes = qint64(size.width()) * size.height() * 4 >> 20;
    if (mebibytes >= QImageReader::allocationLimit())
        return {FileError::Cause::TooManyPixels, {}, dimensionsText(size)};
    return {FileError::Cause::CannotRead, {}, reader.errorString()};
}

Loaded<QImage> decodePackPicture(const QByteArray& file)
{
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    if (reader.format() != "png" && reader.format() != "jpeg")
        return FileError{FileError::Cause::NotAPicture};
    if (const auto fault = faultOfPictureSize(reader.size(), Pack::largestPictureSide))
        return *fault;
    reader.setAutoTransform(true);
    QImage picture = reader.read();
    if (picture.isNull())
        return FileError{FileError::Cause::NotAPicture};
    return picture;
}

std::vector<FileError> faultsOfPictures(const QList<QByteArray>& files)
{
    std::vector<FileError> faults;
    for (int digit = 0; digit < files.size(); ++digit) {
        if (const Loaded<QImage> picture = decodePackPicture(files[digit]); !picture) {
            faults.push_back(picture.error());
            faults.back().place = {.field = "pictures", .digit = digit};
        }
    }
    return faults;
}

Loaded<QByteArray> importPackPicture(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    // A camera's picture would pass the reader's allocation limit. A JPEG is scaled as it is
    // decoded, and never takes its full room.
    const QSize whole = reader.size();
    const QSize enough(2 * TextureAtlas::size, 2 * TextureAtlas::size);
    if (std::min(whole.width(), whole.height()) > enough.width())
        reader.setScaledSize(whole.scaled(enough, Qt::KeepAspectRatioByExpanding));
    const QImage picture = reader.read();
    if (picture.isNull())
        return faultOfReading(reader, whole);
    QBuffer file;
    constexpr int quality = 88;
    if (!squareTile(picture).save(&file, "JPEG", quality))
        return FileError{FileError::Cause::NotAPicture};
    return file.data();
}

QImage squareTile(const QImage& picture)
{
    const int side = std::min(picture.width(), picture.height());
    const QImage middle =
        picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    QImage tile(TextureAtlas::size, TextureAtlas::size, QImage::Format_RGB32);
    tile.fill(Qt::white);
    QPainter(&tile).drawImage(tile.rect(),
                              middle.scaledToWidth(tile.width(), Qt::SmoothTransformation));
    return tile;
}

} // namespace raymaze
