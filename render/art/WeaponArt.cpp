#include "render/art/WeaponArt.h"

#include "render/art/Painting.h"
#include "render/art/PickupArt.h"
#include "render/art/RobotParts.h"
#include "render/scene/Scene.h"
#include "render/scene/Sprites.h"

namespace raymaze {
namespace {

// The weapons are dark, so that their recoil makes no flash. They narrow towards the muzzle, which
// stands in for perspective.
constexpr Model::Finish darkSteel{0x2f3542, 0.45F};
constexpr Model::Finish wornSteel{0x626b7c, 0.5F};
constexpr QVector3D muzzlePlace(0, 0.06F, 0.86F);

void addStock(Model& model, Model::Finish paint, Model::Finish light)
{
    model.addBox({0, 0.02F, -0.42F}, {0.15F, 0.14F, 0.36F}, darkSteel);
    model.addBox({0, 0.17F, -0.4F}, {0.085F, 0.03F, 0.27F}, paint);
    model.addBox({0, 0.2F, -0.36F}, {0.018F, 0.012F, 0.17F}, light);
    model.turned({0, -0.1F, -0.5F}, 18, sideways,
                 [&] { model.addBox({0, -0.28F, -0.5F}, {0.075F, 0.2F, 0.1F}, gunmetal); });
    model.onBothSides([&] {
        model.addBox({0.16F, 0.03F, -0.4F}, {0.025F, 0.09F, 0.25F}, paint);
        for (const float along : {-0.52F, -0.4F, -0.28F})
            model.addBox({0.185F, 0.04F, along}, {0.008F, 0.055F, 0.022F}, blackGlass);
        model.addBox({0.06F, 0.22F, -0.64F}, {0.02F, 0.04F, 0.025F}, wornSteel);
    });
}

void addBlaster(Model& model, Model::Finish light)
{
    constexpr Model::Finish paint{0x3f5f8c, 0.4F};
    addStock(model, paint, light);
    model.addRod({0, 0.05F, -0.1F}, {0, 0.06F, 0.5F}, 0.095F, light);
    for (int fin = 0; fin < 5; ++fin) {
        const float along = -0.04F + 0.11F * float(fin);
        model.addRod({0, 0.05F, along}, {0, 0.05F, along + 0.055F}, 0.14F - 0.007F * float(fin),
                     fin % 2 == 0 ? darkSteel : wornSteel);
    }
    model.addBox({0, -0.09F, 0.18F}, {0.07F, 0.05F, 0.3F}, paint);
    model.addRod({0, 0.06F, 0.45F}, muzzlePlace, 0.06F, wornSteel);
    model.addRod({0, 0.06F, 0.7F}, muzzlePlace, 0.082F, darkSteel);
    model.addBox({0, 0.16F, 0.76F}, {0.012F, 0.035F, 0.025F}, light);
}

void addScatterGun(Model& model, Model::Finish light)
{
    constexpr Model::Finish paint{0x86502a, 0.35F};
    addStock(model, paint, light);
    model.addRod({0, 0, -0.1F}, {0, 0, 0.18F}, 0.24F, darkSteel);
    for (int chamber = 0; chamber < 8; ++chamber) {
        model.turned({}, 45 * float(chamber), lengthways, [&] {
            model.addRod({0, 0.2F, -0.12F}, {0, 0.2F, 0.16F}, 0.06F, wornSteel);
            model.addBall({0, 0.2F, -0.12F}, 0.035F, light);
        });
    }
    for (const float across : {-1.F, 0.F, 1.F}) {
        const QVector3D end = muzzlePlace + sideways * across * 0.135F;
        model.addRod({across * 0.1F, 0.06F, 0.15F}, end, 0.06F, wornSteel);
        model.addRod(end - lengthways * 0.1F, end, 0.075F, darkSteel);
    }
    model.addBox({0, 0.03F, 0.48F}, {0.2F, 0.1F, 0.07F}, paint);
}

void addLance(Model& model, Model::Finish light)
{
    constexpr Model::Finish paint{0x5d3f8a, 0.45F};
    addStock(model, paint, light);
    model.addBall({0, 0.07F, 0.02F}, {0.12F, 0.12F, 0.17F}, light);
    model.addRod({0, 0.06F, 0.1F}, {0, 0.06F, 0.72F}, 0.022F, light);
    for (const float along : {-0.08F, 0.1F})
        model.addRod({0, 0.06F, along}, {0, 0.06F, along + 0.035F}, 0.16F, wornSteel);
    model.addBox({0, -0.07F, 0.2F}, {0.1F, 0.035F, 0.32F}, darkSteel);
    model.onBothSides([&] {
        model.addLimb({{0.17F, 0.05F, -0.12F}, {0.17F, 0.06F, 0.28F}, {0.11F, 0.06F, 0.62F}},
                      0.045F, darkSteel);
        model.addBox({0.16F, 0.07F, 0.34F}, {0.04F, 0.07F, 0.11F}, paint);
        model.addCone({0.11F, 0.06F, 0.62F}, {0.06F, 0.06F, 0.97F}, 0.048F, wornSteel);
    });
}

void addWeapon(Model& model, Weapon weapon)
{
    const Model::Finish light{.colour = weaponTint(weapon).darker(125).rgb(), .glows = true};
    switch (weapon) {
    case Weapon::Blaster: addBlaster(model, light); break;
    case Weapon::Spread: addScatterGun(model, light); break;
    case Weapon::Lance: addLance(model, light); break;
    }
}

HeldWeapon paintHeld(Weapon weapon)
{
    constexpr float scale = 1.58F;
    constexpr float degreesDown = 24;
    constexpr float degreesRound = 199;
    Model model;
    model.turned({}, degreesDown, sideways, [&] {
        model.turned({}, degreesRound, upright,
                     [&] { model.scaled(scale, [&] { addWeapon(model, weapon); }); });
    });
    QMatrix4x4 view;
    view.rotate(degreesDown + Model::degreesFromAbove, sideways);
    view.rotate(degreesRound, upright);
    const QVector3D muzzle = view.map(muzzlePlace * scale);
    return {model.picture(0, 640), {(1 + muzzle.x()) / 2, (1 - muzzle.y()) / 2}};
}

Model fromTheSide(Weapon weapon)
{
    Model model;
    model.turned({}, 14, lengthways, [&] {
        model.turned({}, 14, sideways,
                     [&] { model.turned({}, 98, upright, [&] { addWeapon(model, weapon); }); });
    });
    return model;
}

} // namespace

QColor weaponTint(Weapon weapon)
{
    switch (weapon) {
    case Weapon::Blaster: return {0x6c, 0xc8, 0xff};
    case Weapon::Spread: return {0xff, 0xdc, 0x70};
    case Weapon::Lance: return {0xe2, 0x9a, 0xff};
    }
    return {};
}

const HeldWeapon& HeldWeapon::of(Weapon weapon)
{
    static std::array<HeldWeapon, allWeapons.size()> painted;
    HeldWeapon& held = painted.at(int(weapon));
    if (held.picture.isNull())
        held = paintHeld(weapon);
    return held;
}

const QImage& weaponIcon(Weapon weapon)
{
    static const auto icons = [] {
        std::array<QImage, allWeapons.size()> all;
        for (const Weapon each : allWeapons)
            all.at(int(each)) = withEdge(fromTheSide(each).picture(0, 128), weaponTint(each), 2);
        return all;
    }();
    return icons.at(int(weapon));
}

const SpriteImage* weaponSprite(Weapon weapon, Scene& scene)
{
    const auto paint = [weapon](int) { return inHalo(fromTheSide(weapon), weaponTint(weapon)); };
    return scene.spriteFrom(recipeFor(weapon, 1, paint), 0);
}

} // namespace raymaze
