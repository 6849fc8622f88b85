#include "render/cpu/CpuRenderer.h"

#include "render/scene/SpriteImage.h"

namespace raymaze {
namespace {

constexpr int bandHeight = 16;
constexpr int cacheLinePixels = 16;
constexpr float fixedOne = 1 << 16;

void packColumn(const Column& column, int screenHeight, ColumnGroup& group, int lane)
{
    const auto firstRowBelow = [&](float edge) {
        return int(std::ceil(std::clamp(edge - 0.5F, 0.F, float(screenHeight))));
    };
    const int texelsAcross = TextureAtlas::size >> column.acrossLevel;
    const int texelsDown = TextureAtlas::size >> column.downLevel;
    const float step = float(texelsDown) / std::max(column.height, 1.F) * fixedOne;

    group.top[lane] = firstRowBelow(column.top);
    group.bottom[lane] = firstRowBelow(column.top + column.height);
    group.texel[lane] = column.material * TextureAtlas::sheetTexels +
                        TextureAtlas::levelStart(column.downLevel) * TextureAtlas::stride +
                        TextureAtlas::levelStart(column.acrossLevel) +
                        std::min(int(column.across * float(texelsAcross)), texelsAcross - 1);
    group.rowAtTop[lane] = int((float(group.top[lane]) + 0.5F - column.top) * step);
    group.rowStep[lane] = int(step);
    group.lastRow[lane] = texelsDown - 1;
    group.light[lane] = column.shade.light;
    group.fog[lane] = column.shade.fog;
    group.depth[lane] = column.depth;
}

/// The light between two rows, at the edges of a span's groups. It changes slowly, so every other
/// one is the mean of its neighbours.
void lookUpLights(const LightMap& lightMap, const Row& upper, const Row& lower,
                  const PlaneSpan& span, QRgb* lights)
{
    const auto halfway = [](FixedCoordinate a, FixedCoordinate b) {
        return a + std::int32_t(b - a) / 2;
    };
    const auto lightAt = [&](int group) {
        const unsigned x = group * groupWidth;
        const QRgb light =
            lightMap.at(halfway(upper.x + upper.xStep * x, lower.x + lower.xStep * x),
                        halfway(upper.y + upper.yStep * x, lower.y + lower.yStep * x));
        return mixPixels(0, light, (upper.visibility + lower.visibility + 1) / 2);
    };
    lights[span.firstGroup] = lightAt(span.firstGroup);
    for (int group = span.firstGroup; group < span.endGroup; group += 2) {
        lights[group + 2] = lightAt(group + 2);
        lights[group + 1] = meanPixel(lights[group], lights[group + 2], true);
    }
}

/// One row of a sprite, blended from the two rows of texels round it, then lit and fogged.
/// The first and last texels are doubled, so that a kernel can blend without checking bounds.
void shadeSpriteRow(const Billboard& billboard, int y, QRgb* shaded)
{
    const QImage& image = billboard.image->levels()[billboard.level];
    const int side = image.width();
    const double down = (y + 0.5 - billboard.area.top()) / billboard.area.height();
    const double place = std::clamp(down * side - 0.5, 0.0, side - 1.0);
    const auto* upper = reinterpret_cast<const QRgb*>(image.constScanLine(int(place)));
    const auto* lower = reinterpret_cast<const QRgb*>(image.constScanLine(int(std::ceil(place))));
    const auto weight = unsigned((place - int(place)) * 256);
    const auto opacity = unsigned(billboard.opacity * 256);
    const Shade shade = billboard.shade;

    for (int x = 0; x < side; ++x) {
        const QRgb texel = mixPixels(0, mixPixels(upper[x], lower[x], weight), opacity);
        const auto channel = [&](int shift) {
            const int lit = int((texel >> shift & 255) * (shade.light >> shift & 255) >> lightBits);
            return std::min(lit + int((texel >> 24) * (shade.fog >> shift & 255) >> 8), 255);
        };
        shaded[x + 1] = qRgba(channel(16), channel(8), channel(0), qAlpha(texel));
    }
    shaded[0] = shaded[1];
    shaded[side + 1] = shaded[side];
}

} // namespace

CpuRenderer::CpuRenderer(int threadCount, const Kernel& kernel)
    : m_kernel(kernel), m_workers(threadCount)
{}

const QImage& CpuRenderer::render(const Scene& scene, QSize size)
{
    resize(size.expandedTo({1, 1}).boundedTo({maxSide, maxSide}));
    m_frame.prepare(scene, m_image.size());
    packColumns();
    m_workers.run((m_image.height() + bandHeight - 1) / bandHeight, [this, &scene](int band) {
        drawBand(scene.textures->texels(), band * bandHeight,
                 std::min((band + 1) * bandHeight, m_image.height()));
    });
    return m_image;
}

void CpuRenderer::resize(QSize size)
{
    if (size == m_image.size())
        return;
    // An odd number of cache lines, so that the rows of a band fall into different cache sets.
    m_stride =
        ((size.width() + cacheLinePixels - 1) / cacheLinePixels | 1) * qsizetype(cacheLinePixels);
    m_memory.resize(m_stride * size.height() + cacheLinePixels);
    void* start = m_memory.data();
    std::size_t room = m_memory.size() * sizeof(QRgb);
    m_firstPixel = static_cast<QRgb*>(std::align(cacheLinePixels * sizeof(QRgb), 1, start, room));
    m_image = QImage(reinterpret_cast<const uchar*>(m_firstPixel), size.width(), size.height(),
                     m_stride * qsizetype(sizeof(QRgb)), QImage::Format_RGB32);
    m_groups.resize((size.width() + groupWidth - 1) / groupWidth);
}

void CpuRenderer::packColumns()
{
    int x = 0;
    for (ColumnGroup& group : m_groups) {
        for (int lane = 0; lane < groupWidth; ++lane, ++x)
            packColumn(m_frame.columns()[std::min(x, m_image.width() - 1)], m_image.height(), group,
                       lane);
        group.anyTop = std::ranges::min(group.top);
        group.allTop = std::ranges::max(group.top);
        group.allBottom = std::ranges::min(group.bottom);
        group.anyBottom = std::ranges::max(group.bottom);
    }
}

void CpuRenderer::drawBand(const QRgb* texels, int from, int to)
{
    for (int y = from; y < to; y += 2)
        drawPlaneRows(texels, y, std::min(y + 2, to));

    QRgb* pixels = m_firstPixel;
    for (const ColumnGroup& group : m_groups) {
        if (group.anyTop < to && group.anyBottom > from)
            m_kernel.drawWalls(group, texels, std::max(from, group.anyTop),
                               std::min(to, group.anyBottom), pixels, m_stride);
        pixels += groupWidth;
    }
    for (const Billboard& billboard : m_frame.billboards())
        drawBillboard(billboard, from, to);
}

/// Floor and ceiling in two rows, which share the work of finding where they show and how they are
/// lit.
void CpuRenderer::drawPlaneRows(const QRgb* texels, int from, int to)
{
    std::array<QRgb, maxSide / groupWidth + 2> lights;
    const auto isAllWall = [=](const ColumnGroup& group) {
        return from >= group.allTop && to <= group.allBottom;
    };
    for (auto end = m_groups.begin();;) {
        const auto first = std::find_if_not(end, m_groups.end(), isAllWall);
        if (first == m_groups.end())
            return;
        end = std::find_if(first, m_groups.end(), isAllWall);
        PlaneSpan span{.lights = lights.data(),
                       .firstGroup = int(first - m_groups.begin()),
                       .endGroup = int(end - m_groups.begin())};
        lookUpLights(m_frame.lightMap(), m_frame.rows()[from], m_frame.rows()[to - 1], span,
                     lights.data());

        const auto& materials = m_frame.planeMaterials();
        for (int y = from; y < to; ++y) {
            span.row = &m_frame.rows()[y];
            span.texels = texels +
                          TextureAtlas::levelStart(span.row->yLevel) * TextureAtlas::stride +
                          TextureAtlas::levelStart(span.row->xLevel);
            span.materials = &materials[span.row->isCeiling ? materials.size() / 2 : 0];
            m_kernel.drawPlane(span, pixelsOfRow(y));
        }
    }
}

void CpuRenderer::drawBillboard(const Billboard& billboard, int from, int to)
{
    const QRect pixels = billboard.pixels;
    if (pixels.top() >= to || pixels.bottom() < from)
        return;
    std::array<QRgb, SpriteImage::size + 2> texels;
    const double step = (SpriteImage::size >> billboard.level) / billboard.area.width();
    const double first = (pixels.left() + 0.5 - billboard.area.left()) * step + 0.5;
    const SpriteSpan span{.texels = texels.data(),
                          .position = int(first * fixedOne),
                          .step = int(std::min(step, 4.0) * fixedOne),
                          .left = pixels.left(),
                          .right = pixels.right() + 1,
                          .depth = billboard.depth};
    for (int y = std::max(from, pixels.top()); y < std::min(to, pixels.bottom() + 1); ++y) {
        shadeSpriteRow(billboard, y, texels.data());
        m_kernel.drawSprite(span, m_groups.data(), pixelsOfRow(y));
    }
}

} // namespace raymaze
