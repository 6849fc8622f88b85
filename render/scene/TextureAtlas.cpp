#include "render/scene/TextureAtlas.h"

#include "render/scene/Colour.h"

#include <QImage>
#include <QThreadPool>
#include <QTransform>

#include <bit>

namespace raymaze {
namespace {

void fillSheet(QRgb* sheet, const QImage& texture)
{
    constexpr int size = TextureAtlas::size;
    constexpr int stride = TextureAtlas::stride;
    Q_ASSERT(texture.size() == QSize(size, size) && texture.format() == QImage::Format_RGB32);

    const QImage turned = texture.transformed(QTransform().rotate(90)).mirrored(true, false);
    // The levels lie end to end, so entry size + i is always the mean of entries 2i and 2i + 1.
    for (int y = 0; y < size; ++y) {
        QRgb* row = sheet + y * stride;
        std::copy_n(reinterpret_cast<const QRgb*>(turned.constScanLine(y)), size, row);
        for (int x = 0; x < size - 1; ++x)
            row[size + x] = meanPixel(row[2 * x], row[2 * x + 1], (x + y) % 2 == 0);
    }
    for (int y = 0; y < size - 1; ++y) {
        const QRgb* pair = sheet + 2 * y * stride;
        for (int x = 0; x < 2 * size; ++x)
            sheet[(size + y) * stride + x] = meanPixel(pair[x], pair[stride + x], (x + y) % 2 == 0);
    }
}

} // namespace

TextureAtlas::TextureAtlas(int materialCount, const std::function<QImage(MaterialId)>& paint)
    : m_texels(std::size_t(materialCount) * sheetTexels)
{
    QThreadPool pool;
    for (int material = 0; material < materialCount; ++material) {
        pool.start([&, material] {
            fillSheet(&m_texels[std::size_t(material) * sheetTexels], paint(MaterialId(material)));
        });
    }
    pool.waitForDone();
}

int TextureAtlas::levelFor(double squaresPerPixel)
{
    constexpr double leanToBlur = 1.5;
    const auto texels =
        unsigned(std::clamp(squaresPerPixel * size * leanToBlur, 1.0, double(size)));
    return int(std::bit_width(texels)) - 1;
}

} // namespace raymaze
