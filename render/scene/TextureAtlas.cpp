#include "render/scene/TextureAtlas.h"

#include "render/scene/Colour.h"
#include "render/scene/SideBySide.h"

#include <QImage>
#include <QTransform>

namespace raymaze {
namespace {

void fillSheet(QRgb* sheet, const QImage& texture)
{
    constexpr int size = TextureAtlas::size;
    constexpr int stride = TextureAtlas::stride;
    Q_ASSERT(texture.size() == QSize(size, size) && texture.format() == QImage::Format_RGB32);

    const QImage turned =
        texture.transformed(QTransform(0, 1, 1, 0, 0, 0)).convertToFormat(QImage::Format_RGB32);
    // The levels lie end to end, so entry size + i is always the mean of entries 2i and 2i + 1.
    for (int y = 0; y < size; ++y) {
        QRgb* row = sheet + y * stride;
        std::copy_n(reinterpret_cast<const QRgb*>(turned.constScanLine(y)), size, row);
        for (int x = 0; x < size - 1; ++x)
            row[size + x] = meanPixel(row[2 * x], row[2 * x + 1], (x + y) % 2 == 0);
        std::fill(row + 2 * size - 1, row + stride, 0);
    }
    for (int y = 0; y < size - 1; ++y) {
        const QRgb* pair = sheet + 2 * y * stride;
        for (int x = 0; x < stride; ++x)
            sheet[(size + y) * stride + x] = meanPixel(pair[x], pair[stride + x], (x + y) % 2 == 0);
    }
    std::fill_n(sheet + TextureAtlas::sheetTexels - stride, stride, 0);
}

} // namespace

TextureAtlas::TextureAtlas(int materialCount, const std::function<QImage(MaterialId)>& paint)
    : m_materialCount(materialCount), m_texels(std::size_t(materialCount) * sheetTexels)
{
    paintSideBySide(materialCount, [&](int material) {
        fillSheet(m_texels.data() + indexOf(material, 0, 0), paint(MaterialId(material)));
    });
}

} // namespace raymaze
