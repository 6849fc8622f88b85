#include "render/plan/ThingMarks.h"

#include "core/base/Grid.h"
#include "core/maze/Thing.h"
#include "render/art/Painting.h"
#include "render/art/PropModels.h"
#include "render/art/ThingArt.h"
#include "render/art/WeaponArt.h"
#include "render/plan/SquareMarks.h"

#include <mutex>

namespace raymaze {
namespace {

/// Returns a small picture of a prop, so that the map shows the very landmark that was seen.
const QImage& propIcon(Prop prop)
{
    static std::array<QImage, allProps.size()> icons;
    static std::array<std::once_flag, allProps.size()> painted;
    std::call_once(painted.at(int(prop)), [prop] {
        const PropDesign design = designOf(prop);
        Model model;
        design.build(model, finishesOf(Theme::Temple));
        icons.at(int(prop)) = withEdge(model.picture(design.degreesRound, 96), planInk, 3);
    });
    return icons.at(int(prop));
}

void fillWithEdge(QPainter& painter, const QPainterPath& shape, const QColor& colour)
{
    painter.strokePath(shape, roundPen(planInk, 0.14));
    painter.fillPath(shape, colour);
}

} // namespace

void drawThingMark(QPainter& painter, const Thing& thing, QPointF centre)
{
    painter.save();
    painter.translate(centre);
    switch (thing.kind) {
    case ThingKind::Sign:
        fillWithEdge(painter, plate({-0.38, -0.28, 0.76, 0.56}, 0.06), QColor(0xf0, 0xdc, 0xa8));
        for (const double top : {-0.14, 0.06})
            painter.fillRect(QRectF(-0.24, top, top < 0 ? 0.48 : 0.32, 0.08), QColor(planInk));
        break;
    case ThingKind::Picture:
        fillWithEdge(painter, plate({-0.38, -0.34, 0.76, 0.68}, 0.04), brass);
        painter.fillRect(QRectF(-0.29, -0.25, 0.58, 0.5), QColor(0xbf, 0xe2, 0xff));
        painter.fillPath(
            polygonPath({{-0.29, 0.25}, {-0.1, -0.12}, {0.04, 0.1}, {0.13, 0}, {0.29, 0.25}}),
            QColor(0x24, 0x5a, 0x3a));
        break;
    case ThingKind::Prop:
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF(-0.6, -0.64, 1.2, 1.2), propIcon(thing.prop));
        break;
    case ThingKind::Treasure:
        fillWithEdge(painter,
                     polygonPath({{-0.2, -0.28},
                                  {0.2, -0.28},
                                  {0.38, -0.06},
                                  {0, 0.36},
                                  {-0.38, -0.06},
                                  {-0.2, -0.28}}),
                     goldFinish.colour);
        painter.strokePath(polygonPath({{-0.38, -0.06}, {0.38, -0.06}}),
                           QPen(QColor(planInk), 0.04));
        break;
    case ThingKind::Secret:
        fillWithEdge(
            painter,
            outlineOf(polygonPath({{0.14, -0.36}, {-0.12, -0.1}, {0.12, 0.08}, {-0.14, 0.36}}),
                      0.1),
            QColor(0xd8, 0xe0, 0xf0));
        break;
    case ThingKind::Lock:
        painter.fillRect(QRectF(-0.5, -0.5, 1, 1), QColor(planInk));
        for (const Square tile : SquareRange(3, 3))
            painter.fillRect(QRectF(-0.41 + 0.29 * tile.x, -0.41 + 0.29 * tile.y, 0.24, 0.24),
                             lockTint());
        break;
    case ThingKind::Weapon:
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF(-0.62, -0.62, 1.24, 1.24), weaponIcon(thing.weapon));
        break;
    // These are drawn as robots, and a channel by its switch or barrier.
    case ThingKind::Boss:
    case ThingKind::Generator:
    case ThingKind::Channel: break;
    }
    painter.restore();
}

} // namespace raymaze
