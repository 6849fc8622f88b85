#include "render/art/UpgradeSigns.h"

#include "render/art/Painting.h"

namespace raymaze {
namespace {

QPainterPath linesOf(Upgrade upgrade)
{
    QPainterPath path;
    const auto line = [&path](const QPolygonF& points) { path.addPolygon(points); };
    const auto ring = [&path](QPointF centre, double radius) {
        path.addEllipse(centre, radius, radius);
    };
    const auto allRound = [&path](int times, const QPolygonF& points) {
        for (int turn = 0; turn < times; ++turn)
            path.addPolygon(QTransform().rotate(360.0 * turn / times).map(points));
    };
    const QPolygonF shield{{0, -0.85},    {0.7, -0.6},  {0.65, 0.25}, {0, 0.88},
                           {-0.65, 0.25}, {-0.7, -0.6}, {0, -0.85}};
    switch (upgrade) {
    case Upgrade::Pierce:
        line({{-0.9, 0}, {0.85, 0}});
        line({{0.5, -0.35}, {0.87, 0}, {0.5, 0.35}});
        for (const double x : {-0.45, 0.05})
            line({{x, -0.7}, {x, 0.7}});
        break;
    case Upgrade::Dash:
        for (const double x : {-0.8, -0.25, 0.3})
            line({{x, -0.6}, {x + 0.5, 0}, {x, 0.6}});
        break;
    case Upgrade::Siphon:
        line(shield);
        allRound(4, {{0, 0}, {0, 0.33}});
        break;
    case Upgrade::Interceptor:
        ring({}, 0.55);
        ring({}, 0.08);
        allRound(4, {{0, 0.4}, {0, 0.9}});
        break;
    case Upgrade::Chain:
        ring({-0.5, 0.42}, 0.32);
        ring({0, -0.46}, 0.32);
        ring({0.55, 0.42}, 0.32);
        line({{-0.33, 0.13}, {-0.17, -0.17}});
        line({{0.37, 0.13}, {0.18, -0.17}});
        break;
    case Upgrade::Counter:
        line({{0, -0.8}, {0.85, 0.7}, {-0.85, 0.7}, {0, -0.8}});
        line({{0, -0.2}, {0, 0.15}});
        ring({0, 0.43}, 0.01);
        break;
    case Upgrade::FirstStrike:
        ring({}, 0.82);
        line({{-0.25, -0.2}, {0.07, -0.45}, {0.07, 0.45}});
        break;
    case Upgrade::Graze:
        ring({-0.3, 0.3}, 0.42);
        line({{-0.55, -0.8}, {0.82, 0.57}});
        line({{0.8, 0.12}, {0.84, 0.59}, {0.37, 0.55}});
        break;
    case Upgrade::Coil:
        line({{0.3, -0.88},
              {-0.55, 0.14},
              {-0.02, 0.14},
              {-0.3, 0.88},
              {0.55, -0.18},
              {0.02, -0.18},
              {0.3, -0.88}});
        break;
    case Upgrade::Aegis:
        allRound(6, {{-0.43, -0.75}, {0.43, -0.75}});
        allRound(6, {{-0.19, -0.33}, {0.19, -0.33}});
        break;
    case Upgrade::Ricochet:
        line({{-0.8, 0.75}, {0.8, 0.75}});
        line({{-0.75, -0.55}, {-0.05, 0.5}, {0.68, -0.6}});
        line({{0.22, -0.55}, {0.7, -0.63}, {0.78, -0.15}});
        break;
    case Upgrade::Frost:
        allRound(6, {{0, 0}, {0, -0.55}});
        allRound(6, {{-0.22, -0.8}, {0, -0.55}, {0.22, -0.8}});
        break;
    case Upgrade::SecondWind:
        path.moveTo(0, 0.8);
        path.cubicTo(-1.45, -0.25, -0.5, -1.2, 0, -0.4);
        path.cubicTo(0.5, -1.2, 1.45, -0.25, 0, 0.8);
        break;
    case Upgrade::Frenzy:
        path.moveTo(0.05, -0.88);
        path.cubicTo(1.1, 0.1, 0.6, 0.85, 0, 0.85);
        path.cubicTo(-0.7, 0.85, -0.8, 0.2, -0.45, -0.25);
        path.lineTo(-0.2, 0.1);
        path.quadTo(0.15, -0.3, 0.05, -0.88);
        break;
    }
    return path;
}

} // namespace

void paintUpgradeSign(QPainter& painter, Upgrade upgrade, const QColor& colour)
{
    painter.strokePath(linesOf(upgrade), roundPen(colour, 0.17));
}

} // namespace raymaze
