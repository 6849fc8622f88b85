#include "render/art/RobotArt.h"

#include "render/art/RobotModels.h"
#include "render/scene/Scene.h"
#include "render/scene/Sprites.h"

#include <QColor>

namespace raymaze {

namespace {

constexpr RobotSprites::Build buildOf(RobotKind kind)
{
    switch (kind) {
    case RobotKind::Patroller: break;
    case RobotKind::Turret: return {{0.62, 0.52}, {0.46, 0.22}, 1};
    case RobotKind::Hunter: return {{0.62, 0.44}, {0.6, 0.27}};
    case RobotKind::Guard: return {{0.98, 0.53}, {0.56, 0.2}};
    case RobotKind::Generator: return {.body = {0.98, 0.47}, .steps = 0, .sides = 1};
    case RobotKind::Overseer:
    case RobotKind::Hive: return {.body = {1.56, 0.5}, .steps = 0, .sides = 1};
    case RobotKind::Ram: return {.body = {1.56, 0.48}, .steps = 0};
    }
    return {{0.62, 0.53}, {0.42, 0.2}};
}

// A robot's sprite set holds the wreck, the debris, the body in each look, and the legs at each
// step.
constexpr int firstDebris = 1;
constexpr int firstBody = firstDebris + piecesOfDebris;

constexpr int firstLegsOf(RobotKind kind)
{
    return firstBody + (int(RobotLook::Hit) + 1) * viewsFor(buildOf(kind).sides);
}

QImage paintRobot(RobotKind kind, int index)
{
    const int sides = buildOf(kind).sides;
    const int views = viewsFor(sides);
    const int size = specOf(kind).sealsExit ? SpriteImage::sharpSize : SpriteImage::softSize;
    if (index < firstDebris)
        return robotWreck(kind).picture(25, size);
    if (index < firstBody)
        return robotDebris(kind, index - firstDebris).picture(0, 2 * SpriteImage::blurSize);
    const float degrees = float((index - firstBody) % views) * 360 / float(sides);
    if (index < firstLegsOf(kind))
        return robotBody(kind, RobotLook((index - firstBody) / views)).picture(degrees, size);
    return robotLegs(kind, (index - firstLegsOf(kind)) / views).picture(degrees, size / 2);
}

template <RobotKind kind>
const SpriteRecipe robotRecipe{firstLegsOf(kind) + buildOf(kind).steps * viewsFor(robotSides),
                               [](int index) { return SpriteImage(paintRobot(kind, index)); }};

const SpriteRecipe& recipeOf(RobotKind kind)
{
    using enum RobotKind;
    switch (kind) {
    case Patroller: break;
    case Turret: return robotRecipe<Turret>;
    case Hunter: return robotRecipe<Hunter>;
    case Guard: return robotRecipe<Guard>;
    case Generator: return robotRecipe<Generator>;
    case Overseer: return robotRecipe<Overseer>;
    case Ram: return robotRecipe<Ram>;
    case Hive: return robotRecipe<Hive>;
    }
    return robotRecipe<Patroller>;
}

} // namespace

const SpriteImage* RobotSprites::at(int index) const
{
    return m_scene.spriteFrom(recipeOf(m_kind), index);
}

const SpriteImage* RobotSprites::body(RobotLook look) const
{
    return at(firstBody + int(look) * viewsFor(buildOf(m_kind).sides));
}

const SpriteImage* RobotSprites::legsAt(int step) const
{
    return at(firstLegsOf(m_kind) + step % buildOf(m_kind).steps * viewsFor(robotSides));
}

const SpriteImage* RobotSprites::wreck() const
{
    return at(0);
}

const SpriteImage* RobotSprites::debris(int piece) const
{
    return at(firstDebris + piece % piecesOfDebris);
}

RobotSprites::Build RobotSprites::build() const
{
    return buildOf(m_kind);
}

QColor warningTint()
{
    return {0xff, 0x8a, 0x1e};
}

} // namespace raymaze
