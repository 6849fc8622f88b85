#include "render/frame/LightMap.h"

namespace raymaze {
namespace {

constexpr int patchesPerSquare = LightMap::pointsPerSquare;
constexpr int floodRadius = int(Light::maxReach) * patchesPerSquare + 2;
constexpr int floodSide = 2 * floodRadius + 1;
constexpr float lampReach = 2.9F;

Square squareOfPatch(QPoint patch)
{
    return {patch.x() >> LightMap::pointsPerSquareBits, patch.y() >> LightMap::pointsPerSquareBits};
}

Vec2 centreOfPatch(QPoint patch)
{
    return Vec2{patch.x() + 0.5, patch.y() + 0.5} / patchesPerSquare;
}

/// Returns whether light gets from a patch to the one beside it.
bool lightPasses(const Scene& scene, QPoint from, QPoint to)
{
    const Block& block = scene.blockAt(squareOfPatch(to));
    if (block.shape == Block::Shape::Open || block.opening > 0.5F)
        return true;
    if (block.shape == Block::Shape::Solid)
        return false;
    const QPoint sum = from + to;
    const int across = block.shape == Block::Shape::NorthSouthPanel ? sum.x() : sum.y();
    const bool crossesMiddle = across % (2 * patchesPerSquare) == patchesPerSquare - 1;
    return !crossesMiddle;
}

} // namespace

LightMap::LightMap()
    : m_points(std::size_t(pointsASide) * pointsASide)
    , m_travelled(std::size_t(floodSide) * floodSide)
{
    // The memory is reserved and not filled, because in a corridor most of it is never touched.
    m_patches.reserve(m_points.size());
    m_front.reserve(2 * m_travelled.size());
}

LightMap::Patch& LightMap::patch(QPoint place)
{
    const QPoint offset = place - m_patchArea.topLeft();
    return m_patches[offset.y() * m_patchArea.width() + offset.x()];
}

void LightMap::update(const Scene& scene, QRect area)
{
    m_patchArea = QRect(area.topLeft() * patchesPerSquare, area.size() * patchesPerSquare);
    clearPatches(scene);

    const int margin = int(lampReach);
    for (int y = area.top() - margin; y <= area.bottom() + margin; ++y) {
        for (int x = area.left() - margin; x <= area.right() + margin; ++x) {
            const Block& block = scene.blockAt({x, y});
            if (!block.hasLamp)
                continue;
            Light lamp{Square{x, y}.centre(), scene.atmosphere.lamp, lampReach};
            spread(scene, lamp, &Patch::fromLamps);
            // A door's lamp shines on both of its sides.
            if (block.shape != Block::Shape::Open) {
                lamp.position = lamp.position - Vec2{0.01, 0.01};
                spread(scene, lamp, &Patch::fromLamps);
            }
        }
    }
    for (const Light& light : scene.lights) {
        const QRectF reached =
            QRectF(area).adjusted(-light.reach, -light.reach, light.reach, light.reach);
        if (reached.contains(light.position.x, light.position.y))
            spread(scene, light, &Patch::thrown);
    }
    gatherPoints(scene);
}

void LightMap::clearPatches(const Scene& scene)
{
    m_patches.resize(std::size_t(m_patchArea.width()) * m_patchArea.height());
    for (int y = m_patchArea.top(); y <= m_patchArea.bottom(); ++y) {
        for (int x = m_patchArea.left(); x <= m_patchArea.right(); ++x)
            patch({x, y}) = {.isOpen = !scene.blockAt(squareOfPatch({x, y})).isWall()};
    }
}

// Flood-fills the patches from a light, which dims with the length of its way round the walls.
void LightMap::spread(const Scene& scene, const Light& light, Colour Patch::* layer)
{
    const Square scaled = Square::at(light.position * patchesPerSquare);
    const QPoint source(scaled.x, scaled.y);
    const float reach = std::min(light.reach, Light::maxReach);
    std::ranges::fill(m_travelled, reach);
    m_front.clear();

    const auto travelled = [&](QPoint place) -> float& {
        const QPoint offset = place - source + QPoint(floodRadius, floodRadius);
        return m_travelled[offset.y() * floodSide + offset.x()];
    };
    const auto straightLine = [&](QPoint place) {
        return float(length(centreOfPatch(place) - light.position));
    };
    const auto reachPatch = [&](QPoint place, float distance, float straight) {
        travelled(place) = distance;
        m_front.emplace_back(place, straight);
        const float left = 1 - distance / reach;
        if (m_patchArea.contains(place))
            patch(place).*layer = brighterOf(patch(place).*layer, light.colour * (left * left));
    };

    reachPatch(source, straightLine(source), straightLine(source));
    // NOLINTNEXTLINE(modernize-loop-convert): the front grows on the way.
    for (std::size_t done = 0; done < m_front.size(); ++done) {
        const auto [from, before] = m_front[done];
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            const QPoint to = from + step;
            if (travelled(to) < reach || !lightPasses(scene, from, to))
                continue;
            // In the open this adds up to the straight line; a way that doubles back counts twice.
            const float straight = straightLine(to);
            const float distance = travelled(from) + std::abs(straight - before);
            if (distance < reach)
                reachPatch(to, distance, straight);
        }
    }
}

void LightMap::gatherPoints(const Scene& scene)
{
    // The index is the number of open patches round a point: 1 is a nook, 2 a wall, 3 a corner.
    constexpr std::array<float, 5> shadow{0, 0.4F, shadowAtWall, 0.7F, 1};
    for (int y = m_patchArea.top() + 1; y <= m_patchArea.bottom(); ++y) {
        for (int x = m_patchArea.left() + 1; x <= m_patchArea.right(); ++x) {
            Colour sum;
            int open = 0;
            for (const QPoint place :
                 {QPoint(x - 1, y - 1), QPoint(x, y - 1), QPoint(x - 1, y), QPoint(x, y)}) {
                if (const Patch& beside = patch(place); beside.isOpen) {
                    sum = sum + beside.fromLamps + beside.thrown;
                    ++open;
                }
            }
            // A point inside a wall is dim, not black, because the CPU renderer blends towards it.
            const Colour ambient = scene.atmosphere.ambient;
            const Colour light = open > 0 ? (ambient + sum * (1 / float(open))) * shadow[open]
                                          : ambient * shadowAtWall;
            m_points[wrappedIndex(x, y, pointsASide)] =
                (light * scene.brightness).packed(lightUnit);
        }
    }
}

} // namespace raymaze
