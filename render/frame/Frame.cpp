#include "render/frame/Frame.h"

#include "core/base/Bearing.h"

#include <QPainter>

namespace raymaze {
namespace {

constexpr double nearestSprite = 0.1;
// Walls that face north or south are darker, so that corners stand out.
constexpr float northSouthLight = 0.84F;
// The sky's height in widths of its texture, and how many times sooner than a floor it fades.
constexpr double skyHeight = 0.2;
constexpr double skyHaze = 3;
// Keeps a wall's height finite when the camera touches it.
constexpr float nearestWall = 1e-3F;
// Columns this close along a wall, in squares, share a shade. Light changes by under one level in
// that distance.
constexpr double shadeSpacing = 1.0 / 256;

const SpriteImage& shadowImage()
{
    static const SpriteImage image = SpriteImage::painted(
        [](QPainter& painter) {
            QRadialGradient blot({0, 0}, 1);
            blot.setStops(
                {{0, QColor(0, 0, 0, 150)}, {0.5, QColor(0, 0, 0, 110)}, {1, Qt::transparent}});
            painter.fillRect(QRectF(-1, -1, 2, 2), blot);
        },
        SpriteImage::blurSize);
    return image;
}

/// Returns the pixels whose centres lie in an area.
QRect pixelsIn(const QRectF& area, QSize size)
{
    const auto edge = [](double place, int limit) {
        return int(std::ceil(std::clamp(place - 0.5, 0.0, double(limit))));
    };
    const int left = edge(area.left(), size.width());
    const int top = edge(area.top(), size.height());
    return {left, top, edge(area.right(), size.width()) - left,
            edge(area.bottom(), size.height()) - top};
}

void trimHiddenEnds(Billboard& billboard, const std::vector<Column>& columns)
{
    QRect& pixels = billboard.pixels;
    while (pixels.width() > 0 && columns[pixels.left()].depth <= billboard.depth)
        pixels.setLeft(pixels.left() + 1);
    while (pixels.width() > 0 && columns[pixels.right()].depth <= billboard.depth)
        pixels.setRight(pixels.right() - 1);
}

/// Adds a part of the billboard for each run of columns in which a wall stands before it.
void addPartsBehindWalls(const Billboard& billboard, const std::vector<Column>& columns,
                         std::vector<Billboard>& parts)
{
    const int end = billboard.pixels.right() + 1;
    for (int x = billboard.pixels.left(); x < end; ++x) {
        Billboard part = billboard;
        part.pixels.setLeft(x);
        float lowestTop = 0;
        for (; x < end && columns[x].depth <= billboard.depth; ++x)
            lowestTop = std::max(lowestTop, columns[x].top);
        part.pixels.setRight(x - 1);
        part.pixels.setBottom(std::min(part.pixels.bottom(), int(lowestTop)));
        if (!part.pixels.isEmpty())
            parts.push_back(part);
    }
}

Shade shadeOf(const Sprite& sprite, const Scene& scene, const LightMap& lightMap, double depth)
{
    // A tower may stand outside the light map, and rises out of the haze.
    const Colour around =
        sprite.towers ? scene.atmosphere.ambient * scene.brightness : lightMap.at(sprite.position);
    const double haze = sprite.towers ? 0.15 : 1 - 0.7 * sprite.glow;
    const double nearness = (length(sprite.position - scene.camera.position) - 0.35) / 0.8;
    const float opacity =
        sprite.opacity * (sprite.fadesNearby ? float(std::clamp(nearness, 0.0, 1.0)) : 1);
    Shade shade = Shade::of(mix(around, Colour::grey(1), sprite.glow) * opacity,
                            scene.atmosphere.fog, depth * haze);
    shade.light = (shade.light & RGB_MASK) | QRgb(opacity * lightUnit) << 24;
    return shade;
}

Colour lightOnWall(const LightMap& lightMap, const WallHit& hit)
{
    const float facing = isEastOrWest(hit.face) ? 1 : northSouthLight;
    if (hit.surface == WallHit::Surface::Wall)
        return lightMap.at(hit.point) * (facing / LightMap::shadowAtWall);
    // The light map mixes both sides of a door on the door's own line, so sample in front of it.
    const Vec2 outward = vectorOf(hit.face);
    return lightMap.at(hit.point + outward / LightMap::pointsPerSquare) * facing;
}

} // namespace

void Frame::prepare(const Scene& scene, QSize size)
{
    prepareWithoutSprites(scene, size);
    projectSprites(scene, size);
}

void Frame::prepareWithoutSprites(const Scene& scene, QSize size)
{
    m_hits.resize(size.width());
    castRays(scene, RayFan(scene.camera, size.width()), m_hits);
    const QRect area = areaInView(scene.camera);
    m_lightMap.update(scene, area);
    fillPlaneMaterials(scene, area);
    fillColumns(scene, size);
    fillRows(scene, size);
}

/// Returns the squares that the rays cross, with a margin.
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
    // Entries outside the area are stale, and must not name a material that the atlas lacks.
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
        // A binary search finds the edge between the middle of this column and that of the next.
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

void Frame::projectSprites(const Scene& scene, QSize size)
{
    const Camera& camera = scene.camera;
    const double focalLength = camera.focalLength(size.width());
    m_billboards.clear();
    m_skyline.clear();
    // This allocates once, so that no later frame has to.
    m_billboards.reserve(1024);
    m_skyline.reserve(64);
    for (const Sprite& sprite : scene.sprites) {
        const Vec2 offset = sprite.position - camera.position;
        const double depth = dot(offset, camera.forward);
        if (depth < nearestSprite || depth > (sprite.towers ? 3 : 1) * Atmosphere::fogEnd)
            continue;
        const double scale = focalLength / depth;
        const Shade shade = shadeOf(sprite, scene, m_lightMap, depth);
        const auto add = [&](const SpriteImage& image, bool isMirrored, double elevation,
                             QSizeF extent, double behind) {
            Billboard billboard{.image = &image,
                                .level = image.levelFor(extent.width() * scale),
                                .area = QRectF({}, extent * scale),
                                .depth = float(depth + sprite.setBack + behind),
                                .shade = shade,
                                .isMirrored = isMirrored};
            billboard.area.moveCenter(
                {size.width() / 2.0 + dot(offset, rightOf(camera.forward)) * scale,
                 size.height() / 2.0 + (camera.eyeHeight - elevation) * scale});
            billboard.pixels = pixelsIn(billboard.area, size);
            if (sprite.towers)
                addPartsBehindWalls(billboard, m_columns, m_skyline);
            trimHiddenEnds(billboard, m_columns);
            if (!billboard.pixels.isEmpty())
                m_billboards.push_back(billboard);
        };
        const auto onFloor = [&](double across) {
            return QSizeF(across, across * camera.eyeHeight / depth);
        };
        if (sprite.shadowRadius > 0)
            add(shadowImage(), false, 0, onFloor(2 * sprite.shadowRadius), 0.01);
        const int side = sprite.sides > 1 ? sectorOf(offset * -1, sprite.facing, sprite.sides) : 0;
        const bool isMirrored = side >= viewsFor(sprite.sides);
        add(sprite.image[isMirrored ? sprite.sides - side : side], isMirrored, sprite.elevation,
            sprite.liesFlat ? onFloor(sprite.size) : QSizeF(sprite.size, sprite.size), 0);
    }
    std::ranges::sort(m_billboards, std::greater(), &Billboard::depth);
    std::ranges::sort(m_skyline, std::greater(), &Billboard::depth);
    // The walls are drawn over these, and so must not also cut them out.
    for (Billboard& part : m_skyline)
        part.depth = 0;
}

} // namespace raymaze
