#include "render/frame/Billboards.h"

#include "render/scene/SpriteImage.h"

#include <QPainter>

namespace raymaze {
namespace {

constexpr double nearestSprite = 0.1;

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

/// The pixels whose centres lie in the area, without the columns at its ends that walls hide.
QRect pixelsShowing(const Billboard& billboard, QSize size, const std::vector<Column>& columns)
{
    const auto edge = [](double place, int limit) {
        return int(std::ceil(std::clamp(place - 0.5, 0.0, double(limit))));
    };
    int left = edge(billboard.area.left(), size.width());
    int right = edge(billboard.area.right(), size.width());
    while (left < right && columns[left].depth <= billboard.depth)
        ++left;
    while (left < right && columns[right - 1].depth <= billboard.depth)
        --right;
    const int top = edge(billboard.area.top(), size.height());
    return {left, top, right - left, edge(billboard.area.bottom(), size.height()) - top};
}

const SpriteImage& viewOf(const Sprite& sprite, Vec2 towardsCamera)
{
    if (sprite.sides == 1)
        return *sprite.image;
    const double turns =
        std::atan2(dot(towardsCamera, rightOf(sprite.facing)), dot(towardsCamera, sprite.facing)) /
        (2 * std::numbers::pi);
    return sprite.image[std::lround((turns + 1) * sprite.sides) % sprite.sides];
}

} // namespace

void projectSprites(const Scene& scene, QSize size, const std::vector<Column>& columns,
                    const LightMap& lightMap, std::vector<Billboard>& billboards)
{
    const Camera& camera = scene.camera;
    const double focalLength = camera.focalLength(size.width());
    billboards.clear();
    // Once, so that no later frame has to allocate.
    billboards.reserve(1024);
    for (const Sprite& sprite : scene.sprites) {
        const Vec2 offset = sprite.position - camera.position;
        const double depth = dot(offset, camera.forward);
        if (depth < nearestSprite || depth > Atmosphere::fogEnd)
            continue;
        const double scale = focalLength / depth;
        // Something that shines is seen from further away.
        const Colour light = mix(lightMap.at(sprite.position), Colour::grey(1), sprite.glow);
        const float opacity =
            sprite.opacity *
            (sprite.fadesNearby ? float(std::clamp((length(offset) - 0.35) / 0.8, 0.0, 1.0)) : 1);
        Shade shade =
            Shade::of(light * opacity, scene.atmosphere.fog, depth * (1 - 0.7 * sprite.glow));
        shade.light = (shade.light & RGB_MASK) | QRgb(opacity * lightUnit) << 24;
        const auto add = [&](const SpriteImage& image, double elevation, QSizeF extent,
                             double behind) {
            Billboard billboard{.image = &image,
                                .level = image.levelFor(extent.width() * scale),
                                .area = QRectF({}, extent * scale),
                                .depth = float(depth + sprite.setBack + behind),
                                .shade = shade};
            billboard.area.moveCenter(
                {size.width() / 2.0 + dot(offset, rightOf(camera.forward)) * scale,
                 size.height() / 2.0 + (camera.eyeHeight - elevation) * scale});
            billboard.pixels = pixelsShowing(billboard, size, columns);
            if (!billboard.pixels.isEmpty())
                billboards.push_back(billboard);
        };
        const auto onFloor = [&](double across) {
            return QSizeF(across, across * camera.eyeHeight / depth);
        };
        if (sprite.shadowRadius > 0)
            add(shadowImage(), 0, onFloor(2 * sprite.shadowRadius), 0.01);
        add(viewOf(sprite, offset * -1), sprite.elevation,
            sprite.liesFlat ? onFloor(sprite.size) : QSizeF(sprite.size, sprite.size), 0);
    }
    std::ranges::sort(billboards, std::greater(), &Billboard::depth);
}

} // namespace raymaze
