#include "render/frame/Frame.h"

#include "render/frame/Billboards.h"

namespace raymaze {
namespace {

constexpr float northSouthLight = 0.84F;
// Keeps a wall's height finite when the camera touches it.
constexpr double nearestWall = 1e-3;

Vec2 rayOfColumn(const Camera& camera, double focalLength, int column, int width)
{
    return camera.forward + rightOf(camera.forward) * ((column + 0.5 - width / 2.0) / focalLength);
}

Colour lightOnWall(const LightMap& lightMap, const WallHit& hit)
{
    const float facing = isEastOrWest(hit.face) ? 1 : northSouthLight;
    if (!hit.isPanel)
        return lightMap.at(hit.point) * (facing / LightMap::shadowAtWall);
    // The points on a panel's own line mix the light of its two sides.
    const Vec2 outward = Square{}.next(hit.face).corner();
    return lightMap.at(hit.point + outward / LightMap::pointsPerSquare) * facing;
}

} // namespace

void Frame::prepare(const Scene& scene, QSize size)
{
    const QRect area = castRays(scene, size.width());
    m_lightMap.update(scene, area);
    fillPlaneMaterials(scene, area);
    fillColumns(scene, size);
    fillRows(scene, size);
    projectSprites(scene, size, m_columns, m_lightMap, m_billboards);
}

/// Returns the squares that the rays cross, with a margin.
QRect Frame::castRays(const Scene& scene, int width)
{
    const Camera& camera = scene.camera;
    const double focalLength = camera.focalLength(width);
    Vec2 low = camera.position;
    Vec2 high = camera.position;
    m_hits.resize(width);
    for (int x = 0; x < width; ++x) {
        m_hits[x] = castRay(scene, rayOfColumn(camera, focalLength, x, width));
        low = lowerOf(low, m_hits[x].point);
        high = higherOf(high, m_hits[x].point);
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
    constexpr unsigned side = LightMap::squaresASide;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const unsigned index = unsigned(y) % side * side + unsigned(x) % side;
            m_planeMaterials[index] = scene.blockAt({x, y}).floor;
            m_planeMaterials[index + side * side] = scene.blockAt({x, y}).ceiling;
        }
    }
    // What lies outside the area is stale, and may name a material that the atlas lacks.
    const int lastMaterial = scene.textures->materialCount() - 1;
    for (std::int32_t& material : m_planeMaterials)
        material = std::min(material, lastMaterial);
}

void Frame::fillColumns(const Scene& scene, QSize size)
{
    const Camera& camera = scene.camera;
    const double focalLength = camera.focalLength(size.width());
    m_columns.resize(size.width());
    for (int x = 0; x < size.width(); ++x) {
        const WallHit& hit = m_hits[x];
        const Vec2 ray = rayOfColumn(camera, focalLength, x, size.width());
        const double height = focalLength / std::max(hit.distance, nearestWall);
        const double squareOn = std::max(std::abs(isEastOrWest(hit.face) ? ray.x : ray.y), 1e-6);
        m_columns[x] = {
            .depth = float(hit.distance),
            .top = float(size.height() / 2.0 - (1 - camera.eyeHeight) * height),
            .height = float(height),
            .across = float(hit.across),
            .material = hit.material,
            .acrossLevel = std::uint8_t(TextureAtlas::levelFor(1 / (height * squareOn))),
            .downLevel = std::uint8_t(TextureAtlas::levelFor(1 / height)),
            .shade = Shade::of(lightOnWall(m_lightMap, hit), scene.atmosphere.fog, hit.distance)};
    }
}

void Frame::fillRows(const Scene& scene, QSize size)
{
    const Camera& camera = scene.camera;
    const double focalLength = camera.focalLength(size.width());
    const Vec2 firstRay = rayOfColumn(camera, focalLength, 0, size.width());
    m_rows.resize(size.height());
    for (int y = 0; y < size.height(); ++y) {
        const double belowHorizon = y + 0.5 - size.height() / 2.0;
        const bool isCeiling = belowHorizon < 0;
        const double pixels = std::max(std::abs(belowHorizon), 0.5);
        const double drop = isCeiling ? 1 - camera.eyeHeight : camera.eyeHeight;
        const double distance = std::min(focalLength * drop / pixels, Atmosphere::fogEnd);

        const Vec2 first = camera.position + firstRay * distance;
        const Vec2 step = rightOf(camera.forward) * (distance / focalLength);
        const Vec2 toNextRow = camera.forward * (distance / pixels);
        const float visibility = visibilityAt(distance);
        m_rows[y] = {.x = toFixed(first.x),
                     .y = toFixed(first.y),
                     .xStep = toFixed(step.x),
                     .yStep = toFixed(step.y),
                     .xLevel = TextureAtlas::levelFor(length({step.x, toNextRow.x})),
                     .yLevel = TextureAtlas::levelFor(length({step.y, toNextRow.y})),
                     .visibility = int(visibility * 256),
                     .fog = (scene.atmosphere.fog * (1 - visibility)).packed(),
                     .isCeiling = isCeiling};
    }
}

} // namespace raymaze
