#include "render/scene/TextureAtlas.h"

#include "render/scene/Colour.h"
#include "render/scene/Pixels.h"

namespace raymaze {

namespace {

/// The padding after each column. Without it, neighbouring columns would crowd into few sets of the
/// cache.
constexpr int spareTexels = 4;

/// Swaps the rows and columns of a square image. It works in place, because textures are painted
/// when the program's memory is at its peak.
void transpose(QImage& image)
{
    QRgb* pixels = pixelRow(image, 0);
    const int side = image.width();
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < y; ++x)
            std::swap(pixels[y * side + x], pixels[x * side + y]);
    }
}

/// Shrinks the first `used` pixels of each line to half as many, in place.
void halveEachLine(QImage& image, int used)
{
    for (int y = 0; y < image.height(); ++y) {
        QRgb* line = pixelRow(image, y);
        for (int x = 0; x < used / 2; ++x)
            line[x] = meanPixel(line[2 * x], line[2 * x + 1], (x + y) % 2 == 0);
    }
}

/// Returns an image with each pair of lines averaged into one, `used` pixels long.
QImage withLinesMerged(const QImage& image, int used)
{
    QImage merged(used, image.height() / 2, QImage::Format_RGB32);
    for (int y = 0; y < merged.height(); ++y) {
        const QRgb* first = constPixelRow(image, 2 * y);
        const QRgb* second = constPixelRow(image, 2 * y + 1);
        QRgb* line = pixelRow(merged, y);
        for (int x = 0; x < used; ++x)
            line[x] = meanPixel(first[x], second[x], (x + y) % 2 == 0);
    }
    return merged;
}

void storeColumns(const QImage& columns, int used, uchar* target)
{
    for (int column = 0; column < columns.height(); ++column) {
        const QRgb* texels = constPixelRow(columns, column);
        for (int row = 0; row < used + spareTexels; ++row) {
            const QRgb texel = texels[std::min(row, used - 1)];
            for (const int channel : {qBlue(texel), qGreen(texel), qRed(texel)})
                *target++ = uchar(channel);
        }
    }
}

} // namespace

TextureAtlas::TextureAtlas(int materialCount, int planeCount,
                           std::function<QImage(MaterialId)> paint)
    : m_materialCount(materialCount)
    , m_planeCount(planeCount)
    , m_memory(layOutLevels())
    , m_painting(materialCount, [this, paint = std::move(paint)](int material) {
        storeLevels(MaterialId(material), paint(MaterialId(material)));
    })
{}

PixelBuffer TextureAtlas::layOutLevels()
{
    int bytes = texelsAbove * texelBytes;
    for (int across = 0; across < levelCount; ++across) {
        for (int down = 0; down < levelCount; ++down) {
            const int columnBytes = ((size >> down) + spareTexels) * texelBytes;
            m_levels[across][down] = {bytes, (size >> across) * columnBytes, columnBytes};
            bytes += materialsAt(across, down) * level(across, down).materialBytes;
        }
    }
    return PixelBuffer((bytes + 2 * size * texelBytes) / sizeof(QRgb));
}

void TextureAtlas::storeLevels(MaterialId material, QImage texture) const
{
    Q_ASSERT(texture.size() == QSize(size, size) && texture.format() == QImage::Format_RGB32);
    auto* memory = reinterpret_cast<uchar*>(m_memory.data());
    transpose(texture);
    for (int down = 0; down < levelCount; ++down) {
        const int used = size >> down;
        QImage columns = texture;
        for (int across = 0; across < levelCount; ++across) {
            if (material < materialsAt(across, down))
                storeColumns(columns, used, memory + level(across, down).offsetOf(material, 0));
            columns = withLinesMerged(columns, used);
        }
        halveEachLine(texture, used);
    }
}

const uchar* TextureAtlas::texels() const
{
    m_painting.wait();
    return reinterpret_cast<const uchar*>(m_memory.data());
}

} // namespace raymaze
