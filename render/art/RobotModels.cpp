#include "render/art/RobotModels.h"

#include "render/art/BossModels.h"
#include "render/art/RobotParts.h"

#include <QColor>

namespace raymaze {

namespace {

/// Adds eyes that are round when the robot is calm, and slanting slits when it is not.
void addEyes(Model& model, const Styling& styling, QVector3D right, float radius)
{
    model.onBothSides([&] {
        model.turned(right, styling.isAlert ? 24 : 0, lengthways, [&] {
            model.addBall(right,
                          {radius * (styling.isAlert ? 1.45F : 1),
                           radius * (styling.isAlert ? 0.55F : 1), radius * 0.7F},
                          styling.lamp);
        });
    });
}

void addBarrel(Model& model, const Styling& styling, QVector3D muzzle, float length, float radius)
{
    model.addRod(muzzle - lengthways * length, muzzle, radius, gunmetal);
    model.addRod(muzzle - lengthways * 0.09F, muzzle, radius * 1.25F, chrome);
    model.addBall(muzzle, {radius * 0.85F, radius * 0.85F, styling.isWarning ? radius : 0.02F},
                  styling.isWarning ? styling.lamp : blackGlass);
}

void addPatroller(Model& model, const Styling& styling)
{
    model.addBall({}, 0.62F, styling.shell);
    model.addBall({0, 0.14F, 0.25F}, {0.5F, 0.27F, 0.42F}, blackGlass);
    model.addRod({0, -0.24F, 0}, {0, -0.16F, 0}, 0.62F, gunmetal);
    addEyes(model, styling, {0.19F, 0.15F, 0.61F}, 0.1F);
    addBarrel(model, styling, {0, -0.28F, 0.84F}, 0.5F, 0.13F);
    model.addBox({0, 0.04F, -0.6F}, {0.3F, 0.3F, 0.17F}, gunmetal);
    for (const float height : {-0.1F, 0.04F, 0.18F})
        model.addBox({0, height, -0.77F}, {0.21F, 0.03F, 0.03F}, chrome);
    model.onBothSides([&] {
        model.addRod({0.5F, 0.08F, 0}, {0.68F, 0.08F, 0}, 0.2F, gunmetal);
        model.addBall({0.68F, 0.08F, 0}, {0.04F, 0.09F, 0.09F}, styling.lamp);
        const QVector3D tip =
            styling.isAlert ? QVector3D(0.36F, 0.88F, -0.05F) : QVector3D(0.26F, 0.68F, -0.45F);
        model.addRod({0.2F, 0.5F, -0.1F}, tip, 0.022F, chrome);
        model.addBall(tip, 0.055F, styling.lamp);
        for (const float degrees : {-38.F, 0.F, 38.F}) {
            if (styling.isWarning)
                model.turned({}, degrees, lengthways, [&] {
                    model.addBall({0.7F, 0, -0.1F}, {0.28F, 0.075F, 0.16F}, styling.lamp);
                });
        }
    });
}

void addTurret(Model& model, const Styling& styling)
{
    model.addRod({0, -0.62F, 0}, {0, -0.3F, 0}, 0.42F, gunmetal);
    model.addBox({0, 0, -0.1F}, {0.5F, 0.32F, 0.42F}, styling.shell);
    model.addBall({0, 0.3F, -0.1F}, {0.4F, 0.24F, 0.38F}, styling.shell);
    model.addBox({0, 0.36F, 0.2F}, {0.27F, 0.1F, 0.1F}, blackGlass);
    addEyes(model, styling, {0.13F, 0.36F, 0.3F}, 0.065F);
    for (const float across : {-0.29F, 0.F, 0.29F})
        addBarrel(model, styling, {across, -0.05F, 0.84F}, 0.55F, 0.09F);
    model.addRod({-0.36F, -0.02F, -0.62F}, {0.36F, -0.02F, -0.62F}, 0.22F, gunmetal);
    model.onBothSides([&] {
        // The fins swing out as a warning.
        model.turned({0.52F, 0.3F, 0}, styling.isWarning ? 115 : 0, lengthways, [&] {
            model.addBox({0.55F, 0.08F, -0.1F}, {0.04F, 0.24F, 0.3F},
                         styling.isWarning ? styling.lamp : gunmetal);
        });
    });
}

void addHunter(Model& model, const Styling& styling)
{
    model.addBall({0, 0, -0.12F}, {0.4F, 0.3F, 0.58F}, styling.shell);
    model.addBall({0, 0.06F, 0.42F}, {0.3F, 0.2F, 0.3F}, blackGlass);
    addEyes(model, styling, {0.13F, 0.1F, 0.66F}, 0.075F);
    for (const float along : {0.15F, -0.15F, -0.45F})
        model.turned({0, 0.2F, along}, -28, sideways, [&] {
            model.addBall({0, 0.34F, along}, {0.05F, styling.isAlert ? 0.36F : 0.2F, 0.1F}, chrome);
        });
    model.addLimb({{0, 0.05F, -0.6F}, {0, 0.3F, -0.82F}, {0, 0.6F, -0.7F}}, 0.045F, gunmetal);
    model.addBall({0, 0.64F, -0.68F}, 0.09F, styling.lamp);
    model.onBothSides([&] {
        const QVector3D tip =
            styling.isWarning ? QVector3D(0.62F, 0.5F, 0.45F) : QVector3D(0.24F, -0.14F, 0.86F);
        model.addLimb(
            {{0.3F, -0.05F, 0.15F}, {0.6F, styling.isWarning ? 0.08F : -0.1F, 0.42F}, tip}, 0.055F,
            chrome);
        model.addBall(tip, styling.isWarning ? 0.16F : 0.07F, styling.lamp);
        if (styling.isWarning)
            model.addLimb({tip, {0.4F, 0.72F, 0.5F}, {0.22F, 0.5F, 0.55F}, {0, 0.68F, 0.55F}},
                          0.025F, styling.lamp);
    });
}

void addGuard(Model& model, const Styling& styling)
{
    model.addBox({0, -0.05F, -0.1F}, {0.48F, 0.45F, 0.3F}, gunmetal);
    model.addBall({0, 0.52F, -0.02F}, {0.28F, 0.24F, 0.27F}, styling.shell);
    model.addBox({0, 0.55F, 0.19F}, {0.2F, 0.07F, 0.07F}, blackGlass);
    addEyes(model, styling, {0.09F, 0.55F, 0.26F}, 0.045F);
    // The guard has two weak spots: one behind the shield, and one on its back.
    model.addRod({0, 0, -0.46F}, {0, 0, 0.24F}, 0.28F, chrome);
    model.addBall({0, 0, 0.22F}, {0.23F, 0.23F, 0.1F}, styling.lamp);
    model.addBall({0, 0, -0.45F}, {0.23F, 0.23F, 0.12F}, styling.lamp);
    model.onBothSides([&] {
        model.addBall({0.56F, 0.28F, -0.08F}, 0.23F, styling.shell);
        model.addLimb({{0.6F, 0.15F, -0.08F}, {0.66F, -0.2F, 0.05F}, {0.6F, -0.15F, 0.3F}}, 0.09F,
                      gunmetal);
        model.turned({0.7F, 0, 0.34F}, styling.isWarning ? 78 : 8, upright, [&] {
            model.addBox({0.36F, -0.15F, 0.36F}, {0.36F, 0.56F, 0.05F}, styling.shell);
            for (const float height : {0.3F, -0.6F})
                model.addBox({0.36F, height, 0.4F}, {0.33F, 0.045F, 0.04F}, chrome);
            model.addBall({0.36F, -0.15F, 0.4F}, {0.13F, 0.13F, 0.07F}, chrome);
        });
    });
}

void addBody(Model& model, RobotKind kind, const Styling& styling)
{
    switch (kind) {
    case RobotKind::Patroller: addPatroller(model, styling); break;
    case RobotKind::Turret: addTurret(model, styling); break;
    case RobotKind::Hunter: addHunter(model, styling); break;
    case RobotKind::Guard: addGuard(model, styling); break;
    case RobotKind::Generator: addGenerator(model, styling); break;
    case RobotKind::Overseer: addOverseer(model, styling); break;
    case RobotKind::Ram: addRam(model, styling); break;
    case RobotKind::Hive: addHive(model, styling); break;
    }
}

/// Returns how far forward a foot is, and how far up, in a walk of four steps.
QVector3D strideAt(int step, float length)
{
    constexpr std::array forward{1.F, 0.F, -1.F, 0.F};
    return {0, step % stepsOfAWalk == 3 ? 0.24F : 0, forward.at(step % stepsOfAWalk) * length};
}

} // namespace

Model robotBody(RobotKind kind, RobotLook look)
{
    Model model;
    const float askew = specOf(kind).radius > specOf(RobotKind::Patroller).radius ? -9 : -24;
    model.turned({}, look == RobotLook::Hit ? askew : 0, {1, 0, 0.6F},
                 [&] { addBody(model, kind, {kind, look, false}); });
    return model;
}

Model robotLegs(RobotKind kind, int step)
{
    Model model;
    if (kind == RobotKind::Turret) {
        model.addRod({0, -0.7F, 0}, {0, 0.9F, 0}, 0.26F, chrome);
        for (const float degrees : {0.F, 90.F, 180.F, 270.F})
            model.turned({}, degrees + 45, upright, [&] {
                model.addLimb({{0, 0.1F, 0.2F}, {0, -0.35F, 0.62F}, {0, -0.76F, 0.76F}}, 0.11F,
                              gunmetal);
            });
        return model;
    }
    for (const float side : {-1.F, 1.F}) {
        const int own = step + (side < 0 ? 0 : 2);
        if (kind == RobotKind::Hunter) {
            for (const float end : {-1.F, 1.F}) {
                const QVector3D stride = strideAt(own + (end < 0 ? 0 : 2), 0.2F);
                model.addLimb({{side * 0.2F, 0.45F, end * 0.2F},
                               QVector3D(side * 0.62F, 0.2F, end * 0.35F) + stride / 2,
                               QVector3D(side * 0.5F, -0.8F, end * 0.5F) + stride},
                              0.05F, chrome);
            }
            continue;
        }
        const bool isStout = kind == RobotKind::Guard;
        const QVector3D stride = strideAt(own, 0.38F);
        const QVector3D ankle = QVector3D(side * 0.42F, isStout ? -0.52F : -0.72F, 0) + stride;
        model.addLimb({{side * 0.36F, 0.75F, 0},
                       QVector3D(side * 0.46F, 0.05F, 0.24F) + stride * 0.7F,
                       ankle},
                      isStout ? 0.2F : 0.12F, gunmetal);
        model.addBox(ankle + QVector3D(0, -0.08F, 0.1F), {isStout ? 0.26F : 0.2F, 0.1F, 0.3F},
                     chrome);
    }
    return model;
}

Model robotWreck(RobotKind kind)
{
    Model model;
    const float fallen = specOf(kind).sealsExit ? 20 : 58;
    model.turned({}, kind == RobotKind::Guard ? -75 : fallen, {1, 0, 0.5F},
                 [&] { addBody(model, kind, {kind, RobotLook::Calm, true}); });
    model.addLimb({{-0.85F, -0.45F, 0.2F}, {-0.55F, -0.38F, 0.5F}, {-0.3F, -0.48F, 0.6F}}, 0.07F,
                  gunmetal);
    model.addBox({0.72F, -0.46F, 0.3F}, {0.14F, 0.06F, 0.2F}, gunmetal);
    return model;
}

Model robotDebris(RobotKind kind, int piece)
{
    const Model::Finish shell{QColor(shellColourOf(kind)).darker(210).rgb(), 0.3F};
    Model model;
    model.turned({}, 35, {1, 0.4F, 0.6F}, [&] {
        if (piece == 0) {
            model.addBall({}, {0.85F, 0.2F, 0.6F}, shell);
            model.addBox({0.2F, 0.14F, 0}, {0.3F, 0.1F, 0.25F}, gunmetal);
        } else if (piece == 1) {
            model.addRod({0, -0.12F, 0}, {0, 0.12F, 0}, 0.55F, gunmetal);
            model.addRod({0, -0.2F, 0}, {0, 0.2F, 0}, 0.2F, blackGlass);
            model.allRound(8, [&] { model.addBox({0, 0, 0.62F}, {0.12F, 0.1F, 0.14F}, gunmetal); });
        } else {
            model.addLimb({{-0.75F, 0, 0}, {0, 0.2F, 0.1F}, {0.6F, -0.1F, 0}}, 0.13F, gunmetal);
            model.addBall({0.6F, -0.1F, 0}, 0.28F, shell);
        }
    });
    return model;
}

} // namespace raymaze
