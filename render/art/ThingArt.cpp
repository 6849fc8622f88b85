#include "render/art/ThingArt.h"

#include "render/art/GateModel.h"
#include "render/art/Noise.h"
#include "render/art/Painting.h"
#include "render/art/PropModels.h"
#include "render/scene/Scene.h"
#include "render/scene/Sprites.h"

namespace raymaze {

const SpriteImage* propSprite(Prop prop, Scene& scene)
{
    const auto paint = [prop, theme = scene.theme](int /*index*/) {
        const PropDesign design = designOf(prop);
        Model model;
        design.build(model, finishesOf(theme));
        return SpriteImage(model.picture(design.degreesRound, SpriteImage::sharpSize));
    };
    return scene.spriteFrom(recipeFor(std::pair(scene.theme, prop), 1, paint), 0);
}

const SpriteImage* treasureSprite(Scene& scene)
{
    const auto paint = [theme = scene.theme](int /*index*/) {
        const QImage chest = treasureModel(finishesOf(theme)).picture(20, SpriteImage::softSize);
        return SpriteImage::painted([&chest](QPainter& painter) {
            paintGlow(painter, {0, 0}, 0.8, QColor(0xff, 0xdf, 0x80, 190));
            painter.drawImage(QRectF(-1, -1, 2, 2), chest);
        });
    };
    return scene.spriteFrom(recipeFor(scene.theme, 1, paint), 0);
}

const SpriteImage* gateSprites(Scene& scene)
{
    const auto paint = [theme = scene.theme](int side) {
        // A gate faces the way that it leads, so it is entered from behind.
        const bool isOpen = std::abs(side - gateSides / 2) <= 1;
        const float degrees = float(side) * 360 / gateSides - (isOpen ? 180 : 0);
        return SpriteImage(gateModel(theme, isOpen).picture(degrees, SpriteImage::sharpSize));
    };
    return scene.spriteFrom(recipeFor(scene.theme, viewsFor(gateSides), paint), 0);
}

void addPlaque(QImage& wall, Theme theme)
{
    const Finishes finishes = finishesOf(theme);
    const QColor lettering(finishes.lettering);
    TexturePainter painter(wall);
    painter.fillRaised(plate({32, 36, 36, 22}, 1.5), litFromAbove(finishes.wood.colour, 36, 58));
    painter.fillPath(plate({33.5, 37.5, 33, 19}, 0.8), litFromAbove(finishes.plaque, 20, 90));
    for (const QPointF corner :
         {QPointF(35, 39), QPointF(65, 39), QPointF(35, 55), QPointF(65, 55)})
        painter.fillPath(disc(0.55, corner), QColor(finishes.metal.colour).darker(130));
    // The strokes only suggest handwriting. The HUD shows the text itself, at the player's size.
    QPainterPath writing;
    for (int line = 0; line < 4; ++line) {
        const double base = 42.6 + 3.5 * line;
        const int strokes = line == 3 ? 16 : 27;
        QPointF pen(37.5, base);
        for (int stroke = 0; stroke < strokes; ++stroke) {
            const double chance = scatter(line, stroke);
            const double height = chance > 0.78 ? 3 : 1.6;
            const QPointF next(pen.x() + 0.92, base);
            writing.moveTo(pen);
            if (chance > 0.16)
                writing.cubicTo(next.x() + 0.5, base - height, pen.x(), base - height, next.x(),
                                base);
            pen = next;
        }
    }
    painter.strokePath(writing, roundPen(lettering, 0.34));
}

void addFramedPicture(QImage& wall, const QImage& picture, Theme theme)
{
    QRectF place({}, QSizeF(picture.size()).scaled(52, 36, Qt::KeepAspectRatio));
    place.moveCenter({50, 49});
    const QImage fitted =
        picture.scaled((place.size() * wall.width() / 100).toSize().expandedTo({1, 1}),
                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    TexturePainter painter(wall);
    painter.fillRaised(plate(place + (QMarginsF() + 3)),
                       litFromAbove(finishesOf(theme).metal.colour, 18, 76));
    painter.fillPath(plate(place + (QMarginsF() + 1)), iron.darker(250));
    painter.fillRect(place, Qt::white);
    painter.drawImage(place, fitted);
}

void addCrack(QImage& wall)
{
    TexturePainter painter(wall);
    QPainterPath crack;
    crack.addPolygon(
        {{55, 24}, {51, 33}, {55, 41}, {48, 51}, {52, 60}, {45, 71}, {49, 81}, {46, 100}});
    crack.addPolygon({{55, 41}, {62, 46}, {64, 53}});
    crack.addPolygon({{52, 60}, {59, 67}});
    crack.addPolygon({{48, 51}, {40, 54}});
    painter.strokePath(crack.translated(0.6, 0.3), roundPen(QColor(255, 245, 215, 170), 1.5));
    painter.strokePath(crack, roundPen(QColor(8, 6, 10, 235), 1.2));
    const QPainterPath seam = polygonPath({{22, 100}, {22, 18}, {78, 18}, {78, 100}});
    painter.strokePath(seam, QPen(QColor(0, 0, 0, 90), 0.7));
}

QColor lockTint()
{
    return {0xe0, 0x4a, 0x62};
}

void addLockFace(QImage& door)
{
    TexturePainter painter(door);
    painter.fillRect(0, 0, 100, 100, QColor(0x4a, 0x0c, 0x16, 215));
    painter.fillRaised(plate({27, 27, 46, 46}, 3), litFromAbove(brass, 27, 73));
    painter.fillPath(plate({29, 29, 42, 42}, 2), iron.darker(260));
    for (const Square tile : SquareRange(3, 3)) {
        const QRectF place(31 + 13 * tile.x, 31 + 13 * tile.y, 12, 12);
        painter.fillRaised(plate(place, 1.5),
                           litFromAbove(lockTint().darker(130), place.top(), place.bottom()));
    }
    QPainterPath way;
    way.addPolygon({{37, 63}, {37, 50}, {63, 50}, {63, 37}});
    painter.strokePath(way, roundPen(QColor(0xff, 0xe9, 0xb8), 1.8));
    for (const QPointF end : {QPointF(37, 63), QPointF(63, 37)})
        painter.fillPath(disc(2.8, end), QColor(0xff, 0xe9, 0xb8));
}

} // namespace raymaze
