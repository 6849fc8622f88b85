#include "render/art/PropModels.h"

#include "render/art/Furniture.h"
#include "render/art/Noise.h"

#include <QColor>

#include <cmath>

namespace raymaze {
namespace {

/// Scatters balls over an ellipsoid, which makes a crown of leaves.
void addFoliage(Model& model, QVector3D centre, QVector3D radii, float leafSize, int leaves,
                Model::Finish finish)
{
    model.addBall(centre, radii, finish);
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const float height = 1 - 2 * (float(leaf) + 0.5F) / float(leaves);
        const float round = 2.4F * float(leaf);
        const float out = std::sqrt(1 - height * height);
        const QRgb colour = QColor(finish.colour).lighter(80 + int(50 * scatter(leaf, 3))).rgb();
        model.addBall(centre +
                          radii * QVector3D(out * std::cos(round), height, out * std::sin(round)),
                      leafSize * (0.7F + 0.6F * scatter(leaf, 4)), {colour, finish.gloss});
    }
}

void buildBrazier(Model& model, const Finishes& finishes)
{
    model.allRound(3, [&] {
        model.addLimb({{0, -0.1F, 0.3F}, {0, -0.45F, 0.14F}, {0, -0.86F, 0.4F}}, 0.04F,
                      finishes.metal);
    });
    model.addCone({0, 0.12F, 0}, {0, -0.3F, 0}, 0.5F, finishes.metal);
    model.addRod({0, 0.08F, 0}, {0, 0.16F, 0}, 0.52F, finishes.metal);
    model.allRound(7, [&] {
        model.addBall({0, 0.17F, 0.33F}, 0.12F, darkFinish);
        model.addCone({0, 0.18F, 0.2F}, {0.06F, 0.6F, 0.22F}, 0.13F,
                      {.colour = 0xff7a24, .glows = true});
    });
    model.addCone({0, 0.18F, 0}, {0.05F, 0.92F, 0}, 0.26F, finishes.light);
}

void buildStatue(Model& model, const Finishes& finishes)
{
    model.addBox({0, -0.88F, 0}, {0.32F, 0.06F, 0.32F}, finishes.stone);
    model.addBox({0, -0.68F, 0}, {0.25F, 0.16F, 0.25F}, finishes.stone);
    model.addBox({0, -0.5F, 0}, {0.3F, 0.035F, 0.3F}, finishes.stone);
    model.addCone({0, -0.47F, 0}, {0, 0.75F, 0}, 0.22F, finishes.stone);
    model.allRound(9, [&] {
        model.addRod({0, -0.46F, 0.19F}, {0.02F, 0.14F, 0.07F}, 0.035F, finishes.stone);
    });
    model.addBall({0, 0.28F, 0}, {0.15F, 0.22F, 0.11F}, finishes.stone);
    model.addBall({0, 0.63F, 0.01F}, {0.085F, 0.105F, 0.09F}, finishes.stone);
    model.addBall({0, 0.67F, -0.04F}, 0.095F, finishes.stone);
    model.addBall({0, 0.62F, 0.1F}, 0.018F, finishes.stone);
    model.addLimb({{-0.14F, 0.42F, 0}, {-0.22F, 0.2F, 0.03F}, {-0.05F, 0.16F, 0.14F}}, 0.04F,
                  finishes.stone);
    model.addLimb({{0.14F, 0.42F, 0}, {0.3F, 0.5F, 0.04F}, {0.32F, 0.74F, 0.06F}}, 0.04F,
                  finishes.stone);
    model.addBall({0.32F, 0.84F, 0.06F}, 0.075F, goldFinish);
}

void buildPlant(Model& model, const Finishes& finishes)
{
    constexpr Model::Finish clay{0xb8643c, 0.2F};
    model.addRod({0, modelFloor, 0}, {0, -0.84F, 0}, 0.18F, clay);
    model.addBall({0, -0.6F, 0}, {0.3F, 0.3F, 0.3F}, clay);
    model.addRod({0, -0.42F, 0}, {0, -0.33F, 0}, 0.29F, clay);
    for (int frond = 0; frond < 13; ++frond) {
        const float lean = 8 + 4.4F * float(frond);
        const Model::Finish leaf{QColor(finishes.leaf.colour).lighter(130 - 4 * frond).rgb(), 0.4F};
        model.turned({}, 137.5F * float(frond), {0, 1, 0}, [&] {
            model.turned({0, -0.4F, 0}, lean, {0, 0, 1}, [&] {
                model.addRod({0, -0.4F, 0}, {0, 0.2F, 0}, 0.012F, leaf);
                model.turned({0, 0.2F, 0}, lean / 2, {0, 0, 1}, [&] {
                    model.addBall({0, 0.44F - 0.012F * float(frond), 0},
                                  {0.03F, 0.36F - 0.008F * float(frond), 0.12F}, leaf);
                });
            });
        });
    }
}

void buildFountain(Model& model, const Finishes& finishes)
{
    constexpr Model::Finish water{0x8fd4f4, 1};
    model.addRod({0, -0.84F, 0}, {0, -0.58F, 0}, 0.84F, finishes.stone);
    model.addRod({0, -0.6F, 0}, {0, -0.53F, 0}, 0.9F, finishes.stone);
    model.addRod({0, -0.6F, 0}, {0, -0.52F, 0}, 0.78F, water);
    model.addCone({0, -0.55F, 0}, {0, 0.6F, 0}, 0.15F, finishes.stone);
    for (const auto& [height, radius] : {std::pair(0.0F, 0.44F), {0.45F, 0.22F}}) {
        model.addCone({0, height, 0}, {0, height - 0.22F, 0}, radius, finishes.stone);
        model.addRod({0, height, 0}, {0, height + 0.04F, 0}, radius + 0.02F, finishes.stone);
        model.allRound(9, [&model, water, y = height, r = radius] {
            model.addLimb({{0, y + 0.04F, r},
                           {0, y - 0.02F, r + 0.08F},
                           {0, y - 0.2F, r + 0.14F},
                           {0, y - 0.5F, r + 0.17F}},
                          0.013F, water);
        });
    }
    model.addBall({0, 0.64F, 0}, {0.05F, 0.18F, 0.05F}, water);
}

void buildWell(Model& model, const Finishes& finishes)
{
    model.addRod({0, -0.86F, 0}, {0, -0.36F, 0}, 0.48F, darkFinish);
    for (int course = 0; course < 3; ++course)
        model.turned({}, 15 * float(course), {0, 1, 0}, [&] {
            model.allRound(12, [&] {
                model.addBox({0, -0.78F + 0.18F * float(course), 0.48F}, {0.135F, 0.085F, 0.08F},
                             finishes.stone);
            });
        });
    model.addRod({-0.62F, 0.16F, 0}, {0.62F, 0.16F, 0}, 0.045F, finishes.wood);
    model.addLimb({{0.62F, 0.16F, 0}, {0.66F, 0, 0.06F}, {0.78F, 0, 0.06F}}, 0.018F,
                  finishes.metal);
    model.addRod({0, 0.16F, 0}, {0, -0.1F, 0}, 0.012F, ivoryFinish);
    model.addRod({0, -0.27F, 0}, {0, -0.1F, 0}, 0.1F, finishes.wood);
    model.onBothSides([&] {
        model.addBox({0.5F, 0.06F, 0}, {0.04F, 0.46F, 0.04F}, finishes.wood);
        model.turned({0, 0.86F, 0}, -34, {0, 0, 1},
                     [&] { model.addBox({0.4F, 0.84F, 0}, {0.42F, 0.03F, 0.4F}, finishes.cloth); });
    });
}

void buildTree(Model& model, const Finishes& finishes)
{
    model.addCone({0, modelFloor, 0}, {0, 1, 0}, 0.075F, finishes.wood);
    model.allRound(5, [&] {
        model.addCone({0, modelFloor, 0.05F}, {0, -0.7F, 0}, 0.06F, finishes.wood);
        model.addLimb({{0, -0.3F, 0}, {0.04F, -0.1F, 0.16F}, {0, 0.12F, 0.3F}}, 0.025F,
                      finishes.wood);
        addFoliage(model, {0, 0.2F, 0.34F}, {0.24F, 0.17F, 0.24F}, 0.05F, 70, finishes.leaf);
    });
    addFoliage(model, {0, 0.56F, 0}, {0.38F, 0.32F, 0.38F}, 0.05F, 220, finishes.leaf);
}

void buildTower(Model& model, const Finishes& finishes)
{
    model.addBox({0, -0.9F, 0}, {0.15F, 0.05F, 0.15F}, finishes.stone);
    model.addBox({0, -0.3F, 0}, {0.12F, 0.62F, 0.12F}, finishes.stone);
    for (const float y : {-0.5F, -0.1F, 0.24F, 0.56F})
        model.addBox({0, y, 0}, {y > 0 ? 0.17F : 0.135F, 0.014F, y > 0 ? 0.17F : 0.135F},
                     finishes.stone);
    model.addBox({0, 0.4F, 0}, {0.15F, 0.16F, 0.15F}, finishes.stone);
    model.allRound(4, [&] {
        model.addRod({0, 0.4F, 0.1F}, {0, 0.4F, 0.156F}, 0.115F, finishes.metal);
        model.addRod({0, 0.4F, 0.1F}, {0, 0.4F, 0.16F}, 0.098F, finishes.light);
        model.addLimb({{0.05F, 0.42F, 0.163F}, {0, 0.4F, 0.163F}, {-0.025F, 0.475F, 0.163F}},
                      0.007F, darkFinish);
        for (const float y : {-0.78F, -0.3F, 0.07F})
            model.addBox({0, y, 0.12F}, {0.028F, 0.07F, 0.004F}, darkFinish);
        model.addCone({0.15F, 0.57F, 0.15F}, {0.15F, 0.7F, 0.15F}, 0.025F, finishes.stone);
    });
    model.addCone({0, 0.57F, 0}, {0, 0.95F, 0}, 0.19F, finishes.cloth);
    model.addBall({0, 0.95F, 0}, 0.018F, goldFinish);
}

/// Builds a king who is clipped from a hedge.
void buildKing(Model& model, const Finishes& finishes)
{
    model.addRod({0, modelFloor, 0}, {0, -0.86F, 0}, 0.24F, finishes.stone);
    addFoliage(model, {0, -0.42F, 0}, {0.2F, 0.44F, 0.18F}, 0.03F, 420, finishes.leaf);
    addFoliage(model, {0, 0.12F, 0}, {0.25F, 0.24F, 0.16F}, 0.028F, 320, finishes.leaf);
    addFoliage(model, {0, 0.52F, 0}, {0.13F, 0.15F, 0.13F}, 0.02F, 240, finishes.leaf);
    model.addCone({0, 0.47F, 0.11F}, {0, 0.16F, 0.22F}, 0.1F, ivoryFinish);
    model.onBothSides([&] {
        model.addBall({0.055F, 0.55F, 0.14F}, 0.024F, finishes.light);
        addFoliage(model, {0.29F, 0.04F, 0.04F}, {0.07F, 0.2F, 0.07F}, 0.025F, 90, finishes.leaf);
    });
    model.addRod({0, 0.62F, 0}, {0, 0.7F, 0}, 0.15F, goldFinish);
    model.allRound(7, [&] {
        model.addCone({0, 0.69F, 0.11F}, {0, 0.86F, 0.17F}, 0.05F, goldFinish);
        model.addBall({0, 0.86F, 0.17F}, 0.02F, goldFinish);
    });
    model.addRod({0.36F, -0.86F, 0.14F}, {0.36F, 0.5F, 0.14F}, 0.016F, goldFinish);
    model.addBall({0.36F, 0.54F, 0.14F}, 0.055F, goldFinish);
}

} // namespace

PropDesign designOf(Prop prop)
{
    switch (prop) {
    case Prop::Lamp: break;
    case Prop::Brazier: return {.build = buildBrazier, .size = 0.6, .givesLight = true};
    case Prop::Statue: return {buildStatue, 0.92, 15};
    case Prop::Plant: return {buildPlant, 0.62};
    case Prop::Fountain: return {buildFountain, 0.86};
    case Prop::Well: return {buildWell, 0.86, 14};
    case Prop::Clock: return {buildClock, 0.88, 18};
    case Prop::Table: return {.build = buildTable, .size = 0.66, .givesLight = true};
    case Prop::Chair: return {buildChair, 0.56};
    case Prop::Bed: return {buildBed, 0.92, 52};
    case Prop::Cradle: return {buildCradle, 0.58, 20};
    case Prop::Piano: return {buildPiano, 0.8, 22};
    case Prop::Bookcase: return {buildBookcase, 0.9, 14};
    case Prop::Mirror: return {buildMirror, 0.8, 16};
    case Prop::Crates: return {buildCrates, 0.66};
    case Prop::Telescope: return {buildTelescope, 0.72, 12};
    case Prop::Machine:
        return {.build = buildMachine, .size = 0.86, .degreesRound = 12, .givesLight = true};
    case Prop::Doll: return {buildDoll, 0.36, 8};
    case Prop::Tree: return {.build = buildTree, .size = 0.96, .sizeUnderSky = 3.4};
    case Prop::Tower: return {.build = buildTower, .size = 0.96, .sizeUnderSky = 4.8};
    case Prop::King:
        return {.build = buildKing, .size = 0.96, .degreesRound = 8, .sizeUnderSky = 3.6};
    }
    return {.build = buildLamp, .size = 0.84, .givesLight = true};
}

Model treasureModel(const Finishes& finishes)
{
    Model chest;
    chest.addBox({0, -0.54F, 0}, {0.62F, 0.3F, 0.38F}, finishes.wood);
    chest.turned({0, -0.24F, -0.38F}, -68, {1, 0, 0}, [&] {
        chest.addBox({0, -0.16F, 0}, {0.62F, 0.09F, 0.38F}, finishes.wood);
        chest.addBox({0, -0.24F, 0}, {0.52F, 0.02F, 0.3F}, finishes.cloth);
    });
    chest.onBothSides([&] { chest.addBox({0.44F, -0.54F, 0}, {0.06F, 0.31F, 0.4F}, goldFinish); });
    chest.addBox({0, -0.38F, 0.39F}, {0.09F, 0.11F, 0.02F}, goldFinish);
    chest.addBall({0, -0.26F, 0}, {0.56F, 0.24F, 0.34F}, goldFinish);
    for (int coin = 0; coin < 26; ++coin) {
        const float x = scatter(coin, 1) - 0.5F;
        chest.addBall({x, -0.06F - 0.6F * x * x - 0.1F * scatter(coin, 5), 0.3F * scatter(coin, 2)},
                      {0.08F, 0.05F, 0.08F}, goldFinish);
    }
    for (const auto& [x, colour] :
         {std::pair(-0.26F, QRgb(0xff4a6a)), {0.04F, 0x6ad8ff}, {0.3F, 0x6aff9a}})
        chest.addBall({x, 0.02F - x * x, 0.2F}, 0.085F, {.colour = colour, .glows = true});
    return chest;
}

} // namespace raymaze
