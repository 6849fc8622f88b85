#include "render/cpu/CpuRenderer.h"

namespace raymaze {
namespace {

constexpr std::ptrdiff_t groupsPerTile = PlaneSpan::longest;

/// Visits each run of neighbouring groups that show floor or ceiling in these rows. A run that is
/// longer than a tile is cut up.
template <typename Visit>
void forEachRunWithPlane(std::span<const ColumnGroup> groups, int from, int to,
                         const BandSprites& sprites, const Visit& visit)
{
    const auto hasNoPlane = [&](const ColumnGroup& group) {
        return (from >= group.allTop && to <= group.allBottom) || sprites.hides(group);
    };
    for (auto end = groups.begin();;) {
        const auto first = std::find_if_not(end, groups.end(), hasNoPlane);
        if (first == groups.end())
            return;
        end =
            std::find_if(first, first + std::min(groups.end() - first, groupsPerTile), hasNoPlane);
        visit(std::span(first, end));
    }
}

void packColumn(const Column& column, const TextureAtlas& atlas, int screenHeight,
                ColumnGroup& group, int lane)
{
    const auto firstRowBelow = [&](float edge) {
        return int(std::ceil(std::clamp(edge - 0.5F, 0.F, float(screenHeight))));
    };
    const int texelsAcross = TextureAtlas::size >> column.acrossLevel;
    const int texelsDown = TextureAtlas::size >> column.downLevel;
    const float step = std::min(float(texelsDown) / std::max(column.height, 1.F) * oneTexel,
                                float(longestWallStep));
    group.top[lane] = firstRowBelow(column.top);
    group.bottom[lane] = firstRowBelow(column.top + column.height);
    group.texel[lane] =
        atlas.level(column.acrossLevel, column.downLevel)
            .offsetOf(column.material,
                      std::min(int(column.across * float(texelsAcross)), texelsAcross - 1));
    group.step[lane] = int(step);
    group.place[lane] = std::max(int((float(group.top[lane]) + 0.5F - column.top) * step), 0) -
                        group.top[lane] * int(step);
    group.light[lane] = column.shade.light;
    group.fog[lane] = column.shade.fog;
    group.depth[lane] = column.depth;
}

/// Returns the places on the light map halfway between two rows, at the edges of a span's groups.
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
    : m_kernel(kernel), m_workers(threadCount), m_threadMemory(m_workers.threadCount())
{}

const QImage& CpuRenderer::render(const Scene& scene, QSize size, int coarseness) &
{
    size = size.expandedTo({1, 1}).boundedTo({maxSide, maxSide});
    if (size != m_image.size()) {
        m_imageMemory = {};
        m_imageMemory = PixelBuffer(std::size_t(size.width()) * size.height());
        m_image = QImage(reinterpret_cast<const uchar*>(m_imageMemory.data()), size.width(),
                         size.height(), QImage::Format_RGB32);
    }
    const QRect whole = m_image.rect();
    render(scene, {m_imageMemory.data(), size.width(), size, {&whole, 1}}, coarseness);
    return m_image;
}

void CpuRenderer::render(const Scene& scene, const Canvas& canvas, int coarseness)
{
    scene.waitUntilPainted();
    const QSize size((canvas.size.width() - 1) / coarseness + 1,
                     (canvas.size.height() - 1) / coarseness + 1);
    const int paddedWidth = roundedUp(size.width(), groupWidth);
    for (ThreadMemory& memory : m_threadMemory) {
        memory.spareBand.resize(std::size_t(bandHeight) * paddedWidth);
        memory.sprites.reserve(paddedWidth / groupWidth);
        memory.skyline.reserve(paddedWidth / groupWidth);
    }

    m_frame.prepare(scene, size);
    packColumns(*scene.textures, size.height());

    const auto drawOne = [&](int index, int thread) {
        const int from = index * bandHeight;
        const int to = std::min(from + bandHeight, size.height());
        auto& [sprites, skyline, spareBand] = m_threadMemory[thread];
        sprites.prepare(m_frame.billboards(), m_groups, from, to);
        skyline.prepare(m_frame.skyline(), m_groups, from, to);
        const QRect blocks(0, from, paddedWidth, roundedUp(to - from, blockHeight));
        if (coarseness == 1 && canvas.mayWrite(blocks)) {
            drawBand(*scene.textures,
                     {from, to, {canvas.row(from), canvas.stride}, sprites, skyline});
            return;
        }
        const Canvas spare{spareBand.data(), paddedWidth, {size.width(), to - from}};
        drawBand(*scene.textures, {from, to, spare, sprites, skyline});
        canvas.copyFrom(spare, from, coarseness);
    };
    m_workers.run((size.height() - 1) / bandHeight + 1, std::cref(drawOne));
}

void CpuRenderer::packColumns(const TextureAtlas& atlas, int height)
{
    const int width = int(m_frame.columns().size());
    m_groupMemory.resize(roundedUp(width, groupWidth) / groupWidth + groupsFetchedAhead);
    m_groups = std::span(m_groupMemory).first(m_groupMemory.size() - groupsFetchedAhead);
    int x = 0;
    for (ColumnGroup& group : m_groups) {
        for (int lane = 0; lane < groupWidth; ++lane, ++x)
            packColumn(m_frame.columns()[std::min(x, width - 1)], atlas, height, group, lane);
        group.anyTop = std::ranges::min(group.top);
        group.allTop = std::ranges::max(group.top);
        group.allBottom = std::ranges::min(group.bottom);
        group.anyBottom = std::ranges::max(group.bottom);
        group.nearest = std::ranges::min(group.depth);
        group.farthest = std::ranges::max(group.depth);
    }
}

void CpuRenderer::drawBand(const TextureAtlas& atlas, const Band& band) const
{
    const auto& [from, to, pixels, sprites, skyline] = band;
    // Floor and ceiling are drawn tile by tile, because many groups show nothing but wall.
    forEachRunWithPlane(m_groups, from, to, sprites, [&](std::span<const ColumnGroup> tile) {
        for (int y = band.from; y < band.to; y += 2)
            drawPlaneRows(atlas, tile, band, y);
    });
    skyline.draw(m_kernel, pixels);

    const uchar* texels = atlas.texels();
    int x = 0;
    for (const ColumnGroup& group : m_groups) {
        if (group.anyTop < to && group.anyBottom > from && !sprites.hides(group)) {
            const int top = std::max(from, group.anyTop / blockHeight * blockHeight);
            m_kernel.drawWalls(group, texels, top,
                               roundedUp(std::min(to, group.anyBottom), blockHeight),
                               pixels.row(top - from) + x, pixels.stride);
        }
        x += groupWidth;
    }
    sprites.draw(m_kernel, pixels);
}

/// Draws floor and ceiling in two rows, which share the work of finding their spans and light.
void CpuRenderer::drawPlaneRows(const TextureAtlas& atlas, std::span<const ColumnGroup> tile,
                                const Band& band, int from) const
{
    const int to = std::min(from + 2, band.to);

    std::array<QRgb, groupsPerTile + groupWidth> lights;
    forEachRunWithPlane(tile, from, to, band.sprites, [&](std::span<const ColumnGroup> run) {
        PlaneSpan span{.texels = atlas.texels(),
                       .lights = lights.data(),
                       .firstGroup = int(run.data() - m_groups.data()),
                       .groups = int(run.size())};
        const Row& upper = m_frame.rows()[from];
        if (upper.isSky)
            lights.fill(Colour::grey(float(upper.visibility) / 256).packed(lightUnit));
        else
            m_kernel.lookUpLights(
                lightLineOf(m_frame.lightMap(), upper, m_frame.rows()[to - 1], span),
                lights.data());
        const auto spanIn = [&](int y) -> const PlaneSpan& {
            const auto& materials = m_frame.planeMaterials();
            span.row = &m_frame.rows()[y];
            span.level = atlas.level(span.row->xLevel, span.row->yLevel);
            span.materials = &materials[span.row->isCeiling ? materials.size() / 2 : 0];
            return span;
        };
        for (int y = from; y < to; ++y) {
            m_kernel.drawPlane(spanIn(y), band.pixels.row(y - band.from));
            // A cache line serves many pixels, so the rows take turns with the lanes.
            if (const int later = y + rowsFetchedAhead; later < std::ssize(m_frame.rows()))
                m_kernel.prefetchPlane(spanIn(later), 3 * y % groupWidth);
        }
    });
}

} // namespace raymaze
