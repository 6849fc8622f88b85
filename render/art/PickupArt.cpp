#include "render/art/PickupArt.h"

#include "render/art/Model.h"
#include "render/art/Painting.h"
#include "render/scene/Scene.h"
#include "render/scene/Sprites.h"

namespace raymaze {
namespace {

SpriteImage shadedKey(KeyColour colour)
{
    const Model::Finish metal{keyTint(colour).lighter(108).rgb(), 0.95F};
    std::vector<QVector3D> bow;
    // QPainterPath flattens curves to whole units, so the shape is enlarged first.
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

    // The halo is pale, because the key's light gives the walls near it the key's own colour.
    const QColor halo = mix(Colour::hex(keyTint(colour).rgb()), Colour::grey(1), 0.7F).packed();
    return inHalo(key, translucent(halo, 170));
}

/// Renders a round shield with a cross.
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

/// Renders a battery with a lightning bolt.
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

void paintGhost(QPainter& painter)
{
    QPainterPath sheet({-0.56, 0.72});
    sheet.cubicTo(-0.46, 0.3, -0.52, 0, -0.5, -0.3);
    sheet.cubicTo(-0.46, -1.02, 0.46, -1.02, 0.5, -0.3);
    sheet.cubicTo(0.52, 0, 0.46, 0.3, 0.56, 0.72);
    for (int fold = 0; fold < 3; ++fold) {
        const double from = 0.56 - fold * 1.12 / 3;
        sheet.cubicTo(from - 0.08, 0.95, from - 0.3, 0.5, from - 1.12 / 3, 0.72);
    }
    for (const double width : {0.24, 0.18, 0.12, 0.06})
        painter.strokePath(sheet, roundPen(QColor(140, 205, 255, 22), width));
    QLinearGradient mist(0, -0.85, 0, 0.85);
    mist.setStops(
        {{0, Qt::white}, {0.55, QColor(205, 230, 255, 230)}, {1, QColor(140, 195, 255, 90)}});
    painter.fillPath(sheet, mist);
    painter.setBrush(QColor(0x1c, 0x2c, 0x4a));
    for (const double x : {-0.18, 0.18})
        painter.drawEllipse({x, -0.32}, 0.075, 0.12);
}

void paintTrailDot(QPainter& painter)
{
    painter.setPen(QPen(QColor(0x2a, 0x1c, 0x04), 0.2));
    painter.setBrush(QColor(0xff, 0xdf, 0x80));
    painter.drawEllipse({0, 0}, 0.8, 0.8);
}

} // namespace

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

QColor keyTint(KeyColour colour)
{
    constexpr std::array<QRgb, 3> tints{0xf2554f, 0x4f9dff, 0xffd23f};
    return tints[int(colour)];
}

QPainterPath keyShape(KeyColour colour)
{
    QPainterPath shape;
    switch (colour) {
    case KeyColour::Red: shape.addPolygon({{0, -1.08}, {1, 0.66}, {-1, 0.66}}); break;
    case KeyColour::Blue: shape.addEllipse({0, 0}, 0.9, 0.9); break;
    case KeyColour::Yellow: shape.addRect(-0.76, -0.76, 1.52, 1.52); break;
    }
    shape.closeSubpath();
    return shape;
}

void paintKey(QPainter& painter, KeyColour colour)
{
    // QPainterPath flattens curves to whole units, so the parts are joined at a large scale.
    const auto bow = [colour](double radius) {
        return QTransform::fromTranslate(-460, 0).scale(radius, radius).map(keyShape(colour));
    };
    const QPainterPath blade = polygonPath({{-300, -85},
                                            {860, -85},
                                            {930, 0},
                                            {860, 85},
                                            {820, 85},
                                            {820, 350},
                                            {660, 350},
                                            {660, 85},
                                            {560, 85},
                                            {560, 270},
                                            {400, 270},
                                            {400, 85},
                                            {-300, 85}});
    const QPainterPath key =
        QTransform::fromScale(0.001, 0.001).map(bow(480).united(blade).subtracted(bow(220)));

    const QColor tint = keyTint(colour);
    QLinearGradient metal(0, -0.5, 0, 0.45);
    metal.setStops({{0, tint.lighter(155)}, {0.5, tint}, {1, tint.darker(150)}});
    painter.strokePath(key, roundPen(QColor(255, 255, 255, 225), 0.15));
    painter.strokePath(key, roundPen(tint.darker(420), 0.08));
    painter.fillPath(key, metal);
    painter.fillRect(QRectF(0.05, -0.055, 0.76, 0.035), QColor(255, 255, 255, 150));
}

const SpriteImage* keySprite(KeyColour colour, Scene& scene)
{
    return scene.spriteFrom(recipeFor(colour, 1, [colour](int) { return shadedKey(colour); }), 0);
}

const SpriteImage* cellSprite(Supply supply, Scene& scene)
{
    static const SpriteRecipe cells{2, [](int index) {
                                        return Supply(index) == Supply::Shield ? shadedShieldCell()
                                                                               : shadedEnergyCell();
                                    }};
    return scene.spriteFrom(cells, int(supply));
}

const SpriteImage& ghostSprite()
{
    static const SpriteImage sprite = SpriteImage::painted(paintGhost);
    return sprite;
}

const SpriteImage& trailSprite()
{
    static const SpriteImage sprite =
        SpriteImage::painted(paintTrailDot, 2 * SpriteImage::blurSize);
    return sprite;
}

} // namespace raymaze
