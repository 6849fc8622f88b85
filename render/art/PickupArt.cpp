#include "render/art/PickupArt.h"

#include "render/art/Glow.h"
#include "render/art/KeyArt.h"
#include "render/art/Model.h"
#include "render/scene/Scene.h"
#include "render/scene/SpriteSet.h"

#include <QPainter>
#include <QPainterPath>

namespace raymaze {

namespace {

/// With a pale edge and a dark one, of which one stands out against any wall.
SpriteImage inHalo(const Model& model, const QColor& halo)
{
    constexpr int size = SpriteImage::sharpSize;
    const QImage picture = withEdge(model.picture(-22, size), QColor(255, 255, 255), size / 90.0);
    return SpriteImage::painted(
        [&](QPainter& painter) {
            paintGlow(painter, {0, 0}, 1, halo);
            painter.drawImage(QRectF(-1, -1, 2, 2), picture);
        },
        size);
}

SpriteImage shadedKey(KeyColour colour)
{
    const Model::Finish metal{keyTint(colour).lighter(108).rgb(), 0.95F};
    std::vector<QVector3D> bow;
    // At a large scale, because QPainterPath flattens curves to whole units.
    constexpr float scale = 12;
    for (const QPointF point : keyShape(colour).toFillPolygon(QTransform::fromScale(scale, scale)))
        bow.emplace_back(float(point.x()) / scale * 0.34F - 0.42F,
                         float(-point.y()) / scale * 0.34F, 0);

    Model key;
    key.addLimb(bow, 0.09F, metal);
    key.addLimb({{-0.18F, 0, 0}, {0.76F, 0, 0}}, 0.075F, metal);
    key.addRod({-0.02F, 0, 0}, {0.07F, 0, 0}, 0.12F, metal);
    key.addBox({0.64F, -0.17F, 0}, {0.07F, 0.17F, 0.05F}, metal);
    key.addBox({0.42F, -0.13F, 0}, {0.07F, 0.13F, 0.05F}, metal);

    // Pale, because the walls near a key take its own colour.
    QColor halo = mix(Colour::hex(keyTint(colour).rgb()), Colour::grey(1), 0.7F).packed();
    halo.setAlpha(170);
    return inHalo(key, halo);
}

/// A round shield with a cross.
SpriteImage shadedShieldCell()
{
    const Model::Finish cross{.colour = 0xf4fff6, .gloss = 0.3F};
    Model cell;
    cell.addRod({0, 0, -0.08F}, {0, 0, 0.04F}, 0.58F, {0xc7cfda, 0.9F});
    cell.addBall({}, {0.5F, 0.5F, 0.24F}, {supplyTint(Supply::Shield).darker(115).rgb(), 0.8F});
    cell.addBox({0, 0, 0.16F}, {0.09F, 0.3F, 0.12F}, cross);
    cell.addBox({0, 0, 0.16F}, {0.3F, 0.09F, 0.12F}, cross);
    return inHalo(cell, supplyTint(Supply::Shield));
}

/// A battery with a lightning bolt.
SpriteImage shadedEnergyCell()
{
    const Model::Finish cap{0xc7cfda, 0.9F};
    Model cell;
    cell.addRod({0, -0.5F, 0}, {0, 0.46F, 0}, 0.3F,
                {supplyTint(Supply::Energy).darker(115).rgb(), 0.8F});
    cell.addRod({0, -0.62F, 0}, {0, -0.46F, 0}, 0.33F, cap);
    cell.addRod({0, 0.42F, 0}, {0, 0.56F, 0}, 0.33F, cap);
    cell.addRod({0, 0.5F, 0}, {0, 0.68F, 0}, 0.12F, cap);
    cell.turned({}, 22, {0, 1, 0}, [&] {
        cell.addLimb(
            {{0.08F, 0.3F, 0.3F}, {-0.12F, 0, 0.3F}, {0.12F, 0, 0.3F}, {-0.08F, -0.3F, 0.3F}},
            0.05F, {.colour = 0xfff6c8, .glows = true});
    });
    return inHalo(cell, supplyTint(Supply::Energy));
}

} // namespace

const SpriteImage* keySprite(KeyColour colour, Scene& scene)
{
    static constexpr SpriteRecipe keys{int(allKeyColours.size()),
                                       [](int index) { return shadedKey(KeyColour(index)); }};
    return scene.spriteFrom(keys, int(colour));
}

const SpriteImage* cellSprite(Supply supply, Scene& scene)
{
    static constexpr SpriteRecipe cells{2, [](int index) {
                                            return Supply(index) == Supply::Shield
                                                       ? shadedShieldCell()
                                                       : shadedEnergyCell();
                                        }};
    return scene.spriteFrom(cells, int(supply));
}

} // namespace raymaze
