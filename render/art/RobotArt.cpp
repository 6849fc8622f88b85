#include "render/art/RobotArt.h"

#include "render/art/RobotModels.h"
#include "render/scene/Scene.h"
#include "render/scene/Sprites.h"

#include <QColor>

namespace raymaze {

namespace {

// A robot's sprite set holds the wreck, then the body in each look, then the legs at each step.
constexpr int firstBody = 1;
constexpr int firstLegs = firstBody + (int(RobotLook::Hit) + 1) * robotSides;

constexpr RobotSprites::Build buildOf(RobotKind kind)
{
    switch (kind) {
    case RobotKind::Patroller: break;
    case RobotKind::Turret: return {{0.62, 0.52}, {0.46, 0.22}, 1};
    case RobotKind::Hunter: return {{0.62, 0.44}, {0.6, 0.27}};
    case RobotKind::Guard: return {{0.98, 0.53}, {0.56, 0.2}};
    }
    return {{0.62, 0.53}, {0.42, 0.2}};
}

QImage paintRobot(RobotKind kind, int index)
{
    constexpr int size = SpriteImage::softSize;
    if (index < firstBody)
        return robotWreck(kind).picture(25, size);
    const float degrees = float((index - firstBody) % robotSides) * 360 / robotSides;
    if (index < firstLegs)
        return robotBody(kind, RobotLook((index - firstBody) / robotSides)).picture(degrees, size);
    return robotLegs(kind, (index - firstLegs) / robotSides).picture(degrees, size / 2);
}

template <RobotKind kind>
const SpriteRecipe robotRecipe{firstLegs + buildOf(kind).steps * robotSides,
                               [](int index) { return SpriteImage(paintRobot(kind, index)); }};

const SpriteRecipe& recipeOf(RobotKind kind)
{
    using enum RobotKind;
    switch (kind) {
    case Patroller: break;
    case Turret: return robotRecipe<Turret>;
    case Hunter: return robotRecipe<Hunter>;
    case Guard: return robotRecipe<Guard>;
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
    return at(firstBody + int(look) * robotSides);
}

const SpriteImage* RobotSprites::legsAt(int step) const
{
    return at(firstLegs + step % buildOf(m_kind).steps * robotSides);
}

const SpriteImage* RobotSprites::wreck() const
{
    return at(0);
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
