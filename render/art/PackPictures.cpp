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

QImage onWhite(const QImage& picture, QSize size)
{
    QImage opaque(size, QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(
        0, 0, picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return opaque;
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

std::vector<FileError> faultsOfPictures(const Pack& pack)
{
    std::vector<FileError> faults;
    if (const Loaded<QImage> cover = decodePackPicture(pack.cover);
        !pack.cover.isEmpty() && !cover) {
        faults.push_back(cover.error());
        faults.back().place = {.field = "cover"};
    }
    const QList<QByteArray>& files = pack.pictures;
    for (int digit = 0; digit < files.size(); ++digit) {
        if (const Loaded<QImage> picture = decodePackPicture(files[digit]); !picture) {
            faults.push_back(picture.error());
            faults.back().place = {.field = "pictures", .digit = digit};
        }
    }
    return faults;
}

std::vector<FileError> faultsOfPictures(const Maze& maze)
{
    std::vector<FileError> faults;
    for (const QByteArray& file : maze.pictures()) {
        const Loaded<QImage> picture = decodePackPicture(file);
        if (picture)
            continue;
        const Square square =
            std::ranges::find_if(maze.things, [&file](const auto& entry) {
                return specOf(entry.second.kind).hasPicture && entry.second.picture == file;
            })->first;
        faults.push_back(picture.error());
        faults.back().place = {.field = "pictures", .row = square.y + 1, .column = square.x + 1};
    }
    return faults;
}

Loaded<QByteArray> importPackPicture(const QString& path, Crop crop)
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
    const QSize largest(TextureAtlas::size, TextureAtlas::size);
    const QImage stored =
        crop == Crop::ToSquare
            ? squareTile(picture)
            : onWhite(picture,
                      picture.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    if (!stored.save(&file, "JPEG", quality))
        return FileError{FileError::Cause::NotAPicture};
    return file.data();
}

QImage squareTile(const QImage& picture)
{
    const int side = std::min(picture.width(), picture.height());
    const QImage middle =
        picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    return onWhite(middle, {TextureAtlas::size, TextureAtlas::size});
}

QImage framedPicture(const QByteArray& file, bool isSharp)
{
    if (const Loaded<QImage> picture = decodePackPicture(file))
        return isSharp ? *picture : blurredBeyondRecognition(*picture);
    QImage blank(4, 3, QImage::Format_RGB32);
    blank.fill(Qt::gray);
    return blank;
}

// It is shrunk until no feature is left, and enlarged in steps so that no grid shows.
QImage blurredBeyondRecognition(const QImage& picture)
{
    QImage blurred = picture;
    for (const int side : {3, 6, 12, 24, 48})
        blurred = blurred.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return blurred.scaled(picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace raymaze
