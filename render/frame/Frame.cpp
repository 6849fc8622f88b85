#include "render/frame/Frame.h"

#include "render/frame/Billboards.h"

namespace raymaze {
namespace {

constexpr float northSouthLight = 0.84F;
// In widths of its texture, and how much sooner than a floor it fades.
constexpr double skyHeight = 0.2;
constexpr double skyHaze = 3;
// Keeps a wall's height finite when the camera touches it.
constexpr float nearestWall = 1e-3F;
// In squares along a wall. Light changes by under one level in that distance.
constexpr double shadeSpacing = 1.0 / 256;

Colour lightOnWall(const LightMap& lightMap, const WallHit& hit)
{
    const float facing = isEastOrWest(hit.face) ? 1 : northSouthLight;
    if (hit.surface == WallHit::Surface::Wall)
        return lightMap.at(hit.point) * (facing / LightMap::shadowAtWall);
    // The points on a panel's own line mix the light of its two sides.
    const Vec2 outward = vectorOf(hit.face);
    return lightMap.at(hit.point + outward / LightMap::pointsPerSquare) * facing;
}

} // namespace

void Frame::prepare(const Scene& scene, QSize size)
{
    m_hits.resize(size.width());
    castRays(scene, RayFan(scene.camera, size.width()), m_hits);
    const QRect area = areaInView(scene.camera);
    m_lightMap.update(scene, area);
    fillPlaneMaterials(scene, area);
    fillColumns(scene, size);
    fillRows(scene, size);
    projectSprites(scene, size, m_columns, m_lightMap, m_billboards);
}

/// The squares that the rays cross, with a margin.
QRect Frame::areaInView(const Camera& camera) const
{
    Vec2 low = camera.position;
    Vec2 high = camera.position;
    for (const WallHit& hit : m_hits) {
        low = lowerOf(low, hit.point);
        high = higherOf(high, hit.point);
    }
    const Square first = Square::at(low - Vec2{0.75, 0.75});
    const Square last = Square::at(high + Vec2{0.75, 0.75});
    const Square here = Square::at(camera.position);
    constexpr int radius = LightMap::squaresASide / 2 - 1;
    return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) &
           QRect(here.x - radius, here.y - radius, 2 * radius + 1, 2 * radius + 1);
}

void Frame::fillPlaneMaterials(const Scene& scene, QRect area)
{
    // What lies outside the area is stale, and must not name a material that the atlas lacks.
    if (m_planeCount != scene.textures->planeCount()) {
        m_planeCount = scene.textures->planeCount();
        m_planeMaterials = {};
    }
    constexpr unsigned side = LightMap::squaresASide;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const unsigned index = wrappedIndex(x, y, side);
            m_planeMaterials[index] = scene.blockAt({x, y}).floor;
            m_planeMaterials[index + side * side] = scene.blockAt({x, y}).ceiling;
        }
    }
    if (scene.atmosphere.sky)
        std::fill(m_planeMaterials.begin() + side * side, m_planeMaterials.end(),
                  *scene.atmosphere.sky);
}

void Frame::fillColumns(const Scene& scene, QSize size)
{
    const Camera& camera = scene.camera;
    const auto focalLength = float(camera.focalLength(size.width()));
    const RayFan fan(camera, size.width());
    const auto shareAboveEye = float(1 - camera.eyeHeight);
    m_columns.resize(size.width());
    Shade shade;
    for (int x = 0, shaded = 0; x < size.width(); ++x) {
        const WallHit& hit = m_hits[x];
        const float depth = std::max(float(hit.distance), nearestWall);
        const float height = focalLength / depth;
        const float pixel = depth / focalLength;
        const auto squareOn = float(std::abs(isEastOrWest(hit.face) ? fan.at(x).x : fan.at(x).y));
        const Vec2 sinceShaded = hit.point - m_hits[shaded].point;
        if (x == 0 || hit.face != m_hits[shaded].face ||
            dot(sinceShaded, sinceShaded) > shadeSpacing * shadeSpacing) {
            shade = Shade::of(lightOnWall(m_lightMap, hit), scene.atmosphere.fog, hit.distance);
            shaded = x;
        }
        m_columns[x] = {.depth = float(hit.distance),
                        .top = float(size.height()) / 2 - shareAboveEye * height,
                        .height = height,
                        .across = hit.across,
                        .material = hit.material,
                        .acrossLevel = std::uint8_t(
                            TextureAtlas::levelFor(pixel / std::clamp(squareOn, 1e-6F, 1.F))),
                        .downLevel = std::uint8_t(TextureAtlas::levelFor(pixel)),
                        .shade = shade};
    }
}

void Frame::findEdges(const Scene& scene)
{
    const RayFan fan(scene.camera, int(m_hits.size()));
    for (int x = 0; x + 1 < int(m_hits.size()); ++x) {
        if (m_hits[x].isInPlaneOf(m_hits[x + 1]))
            continue;
        // From the middle of this column to the middle of the next.
        float edge = 0.5F;
        for (const float step : {0.25F, 0.125F, 0.0625F})
            edge += castRay(scene, fan.at(x + double(edge))).isInPlaneOf(m_hits[x]) ? step : -step;
        m_columns[edge < 0.5F ? x : x + 1].neighbourShare = 0.5F - edge;
    }
}

void Frame::fillRows(const Scene& scene, QSize size)
{
    const Camera& camera = scene.camera;
    const double focalLength = camera.focalLength(size.width());
    const Vec2 firstRay = RayFan(camera, size.width()).first;
    m_rows.resize(size.height());
    for (int y = 0; y < size.height(); ++y) {
        const double belowHorizon = y + 0.5 - size.height() / 2.0;
        const bool isCeiling = belowHorizon < 0;
        const double pixels = std::max(std::abs(belowHorizon), 0.5);
        // The sky is a ceiling that goes along with the camera, and so seems very far away.
        const bool isSky = isCeiling && scene.atmosphere.sky;
        double drop = isCeiling ? 1 - camera.eyeHeight : camera.eyeHeight;
        if (isSky)
            drop = skyHeight;
        const double distance = std::min(focalLength * drop / pixels, Atmosphere::fogEnd);
        const Vec2 first = (isSky ? Vec2{} : camera.position) + firstRay * distance;
        const Vec2 step = rightOf(camera.forward) * (distance / focalLength);
        const Vec2 toNextRow = camera.forward * (distance / pixels);
        const float visibility = visibilityAt(isSky ? skyHaze * distance : distance);
        m_rows[y] = {.x = toFixed(first.x),
                     .y = toFixed(first.y),
                     .xStep = toFixed(step.x),
                     .yStep = toFixed(step.y),
                     .xLevel = TextureAtlas::levelFor(float(length({step.x, toNextRow.x}))),
                     .yLevel = TextureAtlas::levelFor(float(length({step.y, toNextRow.y}))),
                     .visibility = int(visibility * 256 * (isSky ? scene.brightness : 1)),
                     .fog = (scene.atmosphere.fog * (1 - visibility)).packed(),
                     .isCeiling = isCeiling,
                     .isSky = isSky};
    }
}

} // namespace raymaze
