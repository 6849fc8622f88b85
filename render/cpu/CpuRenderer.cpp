#include "render/cpu/CpuRenderer.h"

#include "render/cpu/SpriteBands.h"

namespace raymaze {
namespace {

constexpr int bandHeight = 3 * groupWidth;
constexpr std::size_t groupsPerTile = PlaneSpan::longest;

auto isAllWallIn(int from, int to)
{
    return [=](const ColumnGroup& group) { return from >= group.allTop && to <= group.allBottom; };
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

/// Between two rows, at the edges of a span's groups.
LightLine lightLineOf(const LightMap& lightMap, const Row& upper, const Row& lower,
                      const PlaneSpan& span)
{
    const auto halfway = [](FixedCoordinate a, FixedCoordinate b) {
        return a + std::int32_t(b - a) / 2;
    };
    const FixedCoordinate xStep = halfway(upper.xStep, lower.xStep) * groupWidth;
    const FixedCoordinate yStep = halfway(upper.yStep, lower.yStep) * groupWidth;
    return {.points = lightMap.points(),
            .x = halfway(upper.x, lower.x) + xStep * span.firstGroup,
            .y = halfway(upper.y, lower.y) + yStep * span.firstGroup,
            .xStep = xStep,
            .yStep = yStep,
            .count = span.groups + 1,
            .visibility = (upper.visibility + lower.visibility + 1) / 2};
}

} // namespace

CpuRenderer::CpuRenderer(int threadCount, const Kernel& kernel)
    : m_kernel(kernel), m_workers(threadCount)
{}

const QImage& CpuRenderer::render(const Scene& scene, QSize size, int coarseness)
{
    size = size.expandedTo({1, 1}).boundedTo({maxSide, maxSide});
    m_coarseness = coarseness;
    m_canvas.resize({(size.width() - 1) / coarseness + 1, (size.height() - 1) / coarseness + 1});
    m_enlarged.resize(coarseness > 1 ? size : QSize(1, 1));
    m_workers.wakeEarly();
    m_frame.prepare(scene, m_canvas.image().size());
    packColumns();
    m_workers.run((m_canvas.image().height() - 1) / bandHeight + 1, [this, &scene](int band) {
        const int from = band * bandHeight;
        const int to = std::min(from + bandHeight, m_canvas.image().height());
        drawBand(scene.textures->texels(), from, to);
        if (m_coarseness > 1)
            m_enlarged.enlarge(m_canvas, m_coarseness, from, to);
    });
    return (coarseness > 1 ? m_enlarged : m_canvas).image();
}

void CpuRenderer::packColumns()
{
    const QSize size = m_canvas.image().size();
    m_groupMemory.resize(wholeBlocks(size.width()) / groupWidth + 2);
    m_groups = std::span(m_groupMemory).first(m_groupMemory.size() - 2);
    int x = 0;
    for (ColumnGroup& group : m_groups) {
        for (int lane = 0; lane < groupWidth; ++lane, ++x)
            packColumn(m_frame.columns()[std::min(x, size.width() - 1)], size.height(), group,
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
    // In tiles, many of which show nothing but wall.
    for (std::size_t first = 0; first < m_groups.size(); first += groupsPerTile) {
        const auto tile = m_groups.subspan(first, std::min(groupsPerTile, m_groups.size() - first));
        if (std::ranges::all_of(tile, isAllWallIn(from, to)))
            continue;
        for (int y = from; y < to; y += 2)
            drawPlaneRows(texels, tile, y, std::min(y + 2, to));
    }
    QRgb* pixels = m_canvas.row(0);
    for (const ColumnGroup& group : m_groups) {
        if (group.anyTop < to && group.anyBottom > from)
            m_kernel.drawWalls(
                group, texels, std::max(from, group.anyTop / groupWidth * groupWidth),
                wholeBlocks(std::min(to, group.anyBottom)), pixels, m_canvas.stride());
        pixels += groupWidth;
    }
    for (const Billboard& billboard : m_frame.billboards())
        drawBillboard(m_kernel, billboard, m_groups.data(), from, to, m_canvas.row(0),
                      m_canvas.stride());
}

/// Floor and ceiling in two rows, which share the work of finding where they show and how they are
/// lit.
void CpuRenderer::drawPlaneRows(const QRgb* texels, std::span<ColumnGroup> tile, int from, int to)
{
    std::array<QRgb, groupsPerTile + groupWidth> lights;
    for (auto end = tile.begin();;) {
        const auto first = std::find_if_not(end, tile.end(), isAllWallIn(from, to));
        if (first == tile.end())
            return;
        end = std::find_if(first, tile.end(), isAllWallIn(from, to));
        PlaneSpan span{.lights = lights.data(),
                       .firstGroup = int(&*first - m_groups.data()),
                       .groups = int(end - first)};
        const Row& upper = m_frame.rows()[from];
        if (upper.isSky)
            lights.fill(Colour::grey(float(upper.visibility) / 256).packed(lightUnit));
        else
            m_kernel.lookUpLights(
                lightLineOf(m_frame.lightMap(), upper, m_frame.rows()[to - 1], span),
                lights.data());
        const auto& materials = m_frame.planeMaterials();
        for (int y = from; y < to; ++y) {
            span.row = &m_frame.rows()[y];
            span.texels = texels + TextureAtlas::indexOf(0, span.row->xLevel, span.row->yLevel);
            span.materials = &materials[span.row->isCeiling ? materials.size() / 2 : 0];
            m_kernel.drawPlane(span, m_canvas.row(y));
        }
    }
}

} // namespace raymaze
