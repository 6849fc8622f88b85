#include "render/art/PackPictures.h"

#include "core/pack/Pack.h"
#include "render/scene/TextureAtlas.h"

#include <QBuffer>
#include <QPainter>

namespace raymaze {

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
