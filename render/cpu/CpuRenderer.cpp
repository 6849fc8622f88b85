#include "render/cpu/CpuRenderer.h"

#include "render/cpu/SpriteBands.h"

namespace raymaze {
namespace {

constexpr int bandHeight = 16;
constexpr int cacheLinePixels = 16;

int wholeBlocks(int pixels)
{
    return (pixels + groupWidth - 1) / groupWidth * groupWidth;
}

void packColumn(const Column& column, int screenHeight, ColumnGroup& group, int lane)
{
    const auto firstRowBelow = [&](float edge) {
        return int(std::ceil(std::clamp(edge - 0.5F, 0.F, float(screenHeight))));
    };
    const int texelsAcross = TextureAtlas::size >> column.acrossLevel;
    const int texelsDown = TextureAtlas::size >> column.downLevel;
    const float step = float(texelsDown) / std::max(column.height, 1.F) * oneTexel;
    group.top[lane] = firstRowBelow(column.top);
    group.bottom[lane] = firstRowBelow(column.top + column.height);
    group.texel[lane] =
        TextureAtlas::indexOf(column.material, column.acrossLevel, column.downLevel) +
        std::min(int(column.across * float(texelsAcross)), texelsAcross - 1) * TextureAtlas::stride;
    group.step[lane] = int(step);
    group.place[lane] = std::max(int((float(group.top[lane]) + 0.5F - column.top) * step), 0) -
                        group.top[lane] * int(step);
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
    m_memory.resize(m_stride * wholeBlocks(size.height()) + cacheLinePixels);
    void* start = m_memory.data();
    std::size_t room = m_memory.size() * sizeof(QRgb);
    m_firstPixel = static_cast<QRgb*>(std::align(cacheLinePixels * sizeof(QRgb), 1, start, room));
    m_image = QImage(reinterpret_cast<const uchar*>(m_firstPixel), size.width(), size.height(),
                     m_stride * qsizetype(sizeof(QRgb)), QImage::Format_RGB32);
    m_groups.resize(wholeBlocks(size.width()) / groupWidth);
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
        group.longestStep = std::ranges::max(group.step);
    }
}

void CpuRenderer::drawBand(const QRgb* texels, int from, int to)
{
    for (int y = from; y < to; y += 2)
        drawPlaneRows(texels, y, std::min(y + 2, to));

    QRgb* pixels = m_firstPixel;
    for (const ColumnGroup& group : m_groups) {
        if (group.anyTop < to && group.anyBottom > from)
            m_kernel.drawWalls(group, texels,
                               std::max(from, group.anyTop / groupWidth * groupWidth),
                               wholeBlocks(std::min(to, group.anyBottom)), pixels, m_stride);
        pixels += groupWidth;
    }
    for (const Billboard& billboard : m_frame.billboards())
        drawBillboard(m_kernel, billboard, m_groups.data(), from, to, m_firstPixel, m_stride);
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
            span.texels = texels + TextureAtlas::indexOf(0, span.row->xLevel, span.row->yLevel);
            span.materials = &materials[span.row->isCeiling ? materials.size() / 2 : 0];
            m_kernel.drawPlane(span, pixelsOfRow(y));
        }
    }
}

} // namespace raymaze
