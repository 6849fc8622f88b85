#include "render/art/Furniture.h"

#include "render/art/Noise.h"

namespace raymaze {
namespace {

void addFourLegs(Model& model, QVector3D topOfOne, float radius, Model::Finish finish)
{
    model.onBothSides([&] {
        for (const float z : {-topOfOne.z(), topOfOne.z()})
            model.addRod({topOfOne.x(), modelFloor, z}, {topOfOne.x(), topOfOne.y(), z}, radius,
                         finish);
    });
}

void addCandle(Model& model, QVector3D foot, const Finishes& finishes)
{
    model.addRod(foot, foot + QVector3D(0, 0.03F, 0), 0.07F, finishes.metal);
    model.addRod(foot, foot + QVector3D(0, 0.26F, 0), 0.028F, ivoryFinish);
    model.addBall(foot + QVector3D(0, 0.33F, 0), {0.032F, 0.07F, 0.032F}, finishes.light);
}

void addCrate(Model& model, QVector3D centre, float half, const Finishes& finishes)
{
    model.addBox(centre, QVector3D(1, 1, 1) * (half - 0.03F), finishes.wood);
    const float edge = half - 0.04F;
    for (const float one : {-edge, edge}) {
        for (const float other : {-edge, edge}) {
            model.addBox(centre + QVector3D(one, 0, other), {0.05F, half, 0.05F}, finishes.wood);
            model.addBox(centre + QVector3D(0, one, other), {half, 0.05F, 0.048F}, finishes.wood);
            model.addBox(centre + QVector3D(other, one, 0), {0.048F, 0.048F, half}, finishes.wood);
            model.addBall(centre + QVector3D(one, other, half), 0.025F, finishes.metal);
        }
    }
    model.addRod(centre + QVector3D(-edge, -edge, edge), centre + QVector3D(edge, edge, edge),
                 0.045F, finishes.wood);
}

} // namespace

void buildLamp(Model& model, const Finishes& finishes)
{
    model.addCone({0, modelFloor, 0}, {0, -0.62F, 0}, 0.24F, finishes.metal);
    model.addRod({0, -0.8F, 0}, {0, 0.36F, 0}, 0.035F, finishes.metal);
    for (const float height : {-0.62F, -0.05F, 0.26F})
        model.addBall({0, height, 0}, {0.07F, 0.05F, 0.07F}, finishes.metal);
    model.addCone({0, 0.4F, 0}, {0, 0.22F, 0}, 0.17F, finishes.metal);
    model.addBall({0, 0.57F, 0}, {0.17F, 0.2F, 0.17F}, finishes.light);
    model.allRound(4, [&] {
        model.addRod({0.12F, 0.38F, 0.12F}, {0.16F, 0.74F, 0.16F}, 0.014F, finishes.metal);
    });
    model.addCone({0, 0.73F, 0}, {0, 0.93F, 0}, 0.28F, finishes.metal);
    model.addBall({0, 0.93F, 0}, 0.035F, finishes.metal);
}

void buildClock(Model& model, const Finishes& finishes)
{
    model.addBox({0, -0.75F, 0}, {0.28F, 0.19F, 0.18F}, finishes.wood);
    model.addBox({0, -0.12F, 0}, {0.21F, 0.46F, 0.14F}, finishes.wood);
    model.addBox({0, -0.12F, 0.13F}, {0.14F, 0.38F, 0.02F}, darkFinish);
    model.addRod({0, 0.26F, 0.16F}, {0.04F, -0.32F, 0.16F}, 0.012F, finishes.metal);
    model.addBall({0.04F, -0.34F, 0.16F}, {0.08F, 0.08F, 0.02F}, finishes.metal);
    model.addBox({0, 0.53F, 0}, {0.28F, 0.23F, 0.18F}, finishes.wood);
    model.addRod({0, 0.7F, -0.17F}, {0, 0.7F, 0.17F}, 0.21F, finishes.wood);
    model.addRod({0, 0.57F, 0.1F}, {0, 0.57F, 0.19F}, 0.22F, finishes.metal);
    model.addRod({0, 0.57F, 0.1F}, {0, 0.57F, 0.2F}, 0.19F, ivoryFinish);
    for (int hour = 0; hour < 12; ++hour)
        model.turned({0, 0.57F, 0}, 30 * float(hour), {0, 0, 1},
                     [&] { model.addBall({0, 0.73F, 0.2F}, 0.012F, darkFinish); });
    model.addLimb({{0.09F, 0.6F, 0.21F}, {0, 0.57F, 0.21F}, {-0.05F, 0.71F, 0.21F}}, 0.011F,
                  darkFinish);
    model.onBothSides([&] { model.addBall({0.24F, 0.81F, 0.12F}, 0.045F, finishes.metal); });
}

void buildTable(Model& model, const Finishes& finishes)
{
    addFourLegs(model, {0.62F, -0.1F, 0.34F}, 0.05F, finishes.wood);
    model.addBox({0, -0.08F, 0}, {0.76F, 0.04F, 0.46F}, finishes.wood);
    model.addBox({0, -0.16F, 0}, {0.46F, 0.13F, 0.475F}, finishes.cloth);
    model.onBothSides([&] {
        model.addRod({0.55F, -0.04F, 0.1F}, {0.55F, -0.01F, 0.1F}, 0.15F, ivoryFinish);
        model.addCone({0.3F, 0.17F, 0.25F}, {0.3F, 0, 0.25F}, 0.06F, finishes.metal);
        model.addCone({0.3F, -0.03F, 0.25F}, {0.3F, 0.05F, 0.25F}, 0.05F, finishes.metal);
    });
    model.addLimb({{-0.15F, 0.2F, 0}, {0, 0.1F, 0}, {0.15F, 0.2F, 0}}, 0.02F, finishes.metal);
    model.addCone({0, -0.03F, 0}, {0, 0.32F, 0}, 0.07F, finishes.metal);
    for (const QVector3D foot :
         {QVector3D(-0.15F, 0.2F, 0), QVector3D(0, 0.3F, 0), QVector3D(0.15F, 0.2F, 0)})
        addCandle(model, foot, finishes);
}

void buildChair(Model& model, const Finishes& finishes)
{
    addFourLegs(model, {0.4F, -0.3F, 0.36F}, 0.055F, finishes.wood);
    model.addBox({0, -0.34F, 0}, {0.46F, 0.06F, 0.42F}, finishes.wood);
    model.addBall({0, -0.25F, 0.03F}, {0.44F, 0.13F, 0.42F}, finishes.cloth);
    model.addBall({0, 0.3F, -0.34F}, {0.36F, 0.5F, 0.1F}, finishes.cloth);
    model.onBothSides([&] {
        model.addLimb({{0.4F, -0.3F, -0.38F},
                       {0.42F, 0.62F, -0.42F},
                       {0.24F, 0.8F, -0.42F},
                       {0, 0.86F, -0.42F}},
                      0.055F, finishes.wood);
        model.addLimb({{0.42F, 0.06F, -0.38F}, {0.45F, 0.04F, 0.34F}, {0.4F, -0.3F, 0.36F}}, 0.05F,
                      finishes.wood);
        model.addBall({0.45F, 0.05F, 0.37F}, 0.075F, finishes.metal);
    });
}

void buildBed(Model& model, const Finishes& finishes)
{
    addFourLegs(model, {0.42F, 0.56F, 0.66F}, 0.04F, finishes.wood);
    model.addBox({0, -0.64F, 0}, {0.42F, 0.07F, 0.66F}, finishes.wood);
    model.addBox({0, -0.28F, -0.66F}, {0.4F, 0.3F, 0.03F}, finishes.wood);
    model.addBox({0, -0.5F, 0}, {0.4F, 0.08F, 0.62F}, ivoryFinish);
    model.addBox({0, -0.52F, 0.18F}, {0.43F, 0.13F, 0.45F}, finishes.cloth);
    model.addBall({0, -0.36F, -0.46F}, {0.3F, 0.1F, 0.17F}, ivoryFinish);
    model.addBox({0, 0.55F, 0}, {0.46F, 0.08F, 0.7F}, finishes.cloth);
    model.addBox({0, 0.65F, 0}, {0.48F, 0.025F, 0.72F}, finishes.wood);
    model.onBothSides([&] {
        model.addCone({0.38F, 0.5F, -0.52F}, {0.42F, -0.3F, -0.62F}, 0.13F, finishes.cloth);
    });
}

void buildCradle(Model& model, const Finishes& finishes)
{
    model.onBothSides([&] {
        model.addLimb({{0.5F, -0.74F, -0.46F},
                       {0.5F, -0.87F, -0.2F},
                       {0.5F, -0.87F, 0.2F},
                       {0.5F, -0.74F, 0.46F}},
                      0.045F, finishes.wood);
        for (const float z : {-0.28F, 0.28F}) {
            model.addLimb({{0.5F, -0.85F, z}, {0.66F, 0.08F, z * 1.2F}}, 0.045F, finishes.wood);
            model.addRod({0, -0.02F, z * 1.2F}, {0.64F, -0.02F, z * 1.2F}, 0.035F, finishes.wood);
            for (const float x : {0.08F, 0.25F, 0.42F})
                model.addRod({x, -0.5F, z}, {x * 1.1F, -0.02F, z * 1.2F}, 0.022F, finishes.wood);
        }
    });
    model.addBox({0, -0.5F, 0}, {0.56F, 0.05F, 0.3F}, finishes.wood);
    model.addBall({0, -0.36F, 0}, {0.54F, 0.17F, 0.27F}, ivoryFinish);
    model.addLimb({{-0.64F, 0, 0}, {-0.64F, 0.72F, 0}, {-0.4F, 0.86F, 0}, {-0.05F, 0.82F, 0}},
                  0.025F, finishes.wood);
    model.addCone({-0.48F, -0.1F, 0}, {-0.56F, 0.82F, 0}, 0.3F, finishes.cloth);
    model.addRod({-0.05F, 0.82F, 0}, {-0.05F, 0.48F, 0}, 0.008F, finishes.metal);
    model.addBall({-0.05F, 0.42F, 0}, 0.07F, goldFinish);
}

void buildPiano(Model& model, const Finishes& finishes)
{
    model.addBox({0, -0.3F, -0.12F}, {0.72F, 0.62F, 0.18F}, finishes.wood);
    model.addBox({0, 0.34F, -0.11F}, {0.76F, 0.03F, 0.22F}, finishes.wood);
    model.addBox({0, -0.3F, 0.18F}, {0.72F, 0.05F, 0.2F}, finishes.wood);
    for (int key = 0; key < 18; ++key) {
        const float x = -0.62F + 0.073F * float(key);
        model.addBox({x, -0.23F, 0.25F}, {0.033F, 0.035F, 0.14F}, ivoryFinish);
        if (key % 7 != 2 && key % 7 != 6 && key < 17)
            model.addBox({x + 0.036F, -0.18F, 0.2F}, {0.018F, 0.03F, 0.09F}, darkFinish);
    }
    model.onBothSides([&] {
        model.addLimb({{0.66F, modelFloor + 0.04F, 0.3F}, {0.66F, -0.32F, 0.3F}}, 0.045F,
                      finishes.wood);
        model.addBox({0.09F, -0.88F, 0.12F}, {0.03F, 0.015F, 0.08F}, finishes.metal);
        model.addBox({0.125F, 0.06F, 0.08F}, {0.12F, 0.16F, 0.01F}, ivoryFinish);
        addCandle(model, {0.58F, 0.37F, -0.08F}, finishes);
    });
}

void buildBookcase(Model& model, const Finishes& finishes)
{
    constexpr std::array<QRgb, 5> bindings{0xa8383c, 0x3a6aa0, 0x3f8552, 0xd0a548, 0xd8cdb4};
    model.addBox({0, -0.04F, -0.14F}, {0.54F, 0.88F, 0.02F}, darkFinish);
    model.onBothSides(
        [&] { model.addBox({0.55F, -0.04F, 0}, {0.035F, 0.9F, 0.17F}, finishes.wood); });
    model.addBox({0, 0.87F, 0}, {0.63F, 0.045F, 0.21F}, finishes.wood);
    for (int shelf = 0; shelf < 4; ++shelf) {
        const float y = -0.87F + 0.43F * float(shelf);
        model.addBox({0, y, 0}, {0.54F, 0.035F, 0.17F}, finishes.wood);
        for (int book = 0; book < 11; ++book) {
            const float half = 0.11F + 0.06F * scatter(shelf, book);
            const QVector3D centre(-0.46F + 0.092F * float(book), y + 0.03F + half, 0.02F);
            if (scatter(book, shelf + 9) < 0.12F)
                continue;
            model.addBox(centre, {0.042F, half, 0.12F},
                         {bindings.at(int(4.99F * scatter(book + 20, shelf))), 0.2F});
            model.addBox(centre + QVector3D(0, half / 2, 0.12F), {0.035F, 0.01F, 0.004F},
                         goldFinish);
        }
    }
}

void buildMirror(Model& model, const Finishes& finishes)
{
    model.addBall({0, 0.1F, 0}, {0.42F, 0.76F, 0.04F}, finishes.metal);
    model.addBall({0, 0.1F, 0.025F}, {0.37F, 0.7F, 0.04F}, {0xb8d4e2, 1});
    model.addRod({-0.2F, 0.2F, 0.07F}, {0.05F, 0.58F, 0.07F}, 0.012F, ivoryFinish);
    model.addRod({-0.19F, 0.05F, 0.07F}, {0.16F, 0.54F, 0.07F}, 0.006F, ivoryFinish);
    model.addBall({0, 0.88F, 0}, {0.12F, 0.06F, 0.05F}, finishes.metal);
    model.onBothSides([&] {
        model.addLimb({{0, -0.76F, 0}, {0.5F, -0.76F, 0}, {0.5F, 0.1F, 0}, {0.4F, 0.1F, 0}}, 0.035F,
                      finishes.wood);
        model.addLimb({{0.5F, -0.9F, -0.24F}, {0.5F, -0.74F, 0}, {0.5F, -0.9F, 0.24F}}, 0.04F,
                      finishes.wood);
        model.addBall({0.5F, 0.16F, 0}, 0.06F, finishes.metal);
    });
}

void buildCrates(Model& model, const Finishes& finishes)
{
    addCrate(model, {-0.42F, -0.52F, 0}, 0.4F, finishes);
    addCrate(model, {0.44F, -0.56F, 0.1F}, 0.36F, finishes);
    model.turned({}, -16, {0, 1, 0}, [&] { addCrate(model, {-0.16F, 0.2F, 0}, 0.32F, finishes); });
}

void buildTelescope(Model& model, const Finishes& finishes)
{
    model.allRound(3, [&] {
        model.addRod({0, 0.05F, 0}, {0, modelFloor + 0.04F, 0.46F}, 0.035F, finishes.wood);
    });
    model.addBall({0, 0.08F, 0}, 0.11F, finishes.metal);
    model.turned({0, 0.25F, 0}, 32, {0, 0, 1}, [&] {
        model.addRod({-0.82F, 0.25F, 0}, {0, 0.25F, 0}, 0.045F, goldFinish);
        model.addRod({-0.56F, 0.25F, 0}, {0, 0.25F, 0}, 0.085F, goldFinish);
        model.addRod({-0.25F, 0.25F, 0}, {0.7F, 0.25F, 0}, 0.125F, finishes.cloth);
        model.addRod({0.62F, 0.25F, 0}, {0.82F, 0.25F, 0}, 0.155F, goldFinish);
        model.addRod({-0.28F, 0.25F, 0}, {-0.2F, 0.25F, 0}, 0.14F, goldFinish);
    });
}

void buildMachine(Model& model, const Finishes& finishes)
{
    model.addBox({0, -0.84F, 0}, {0.7F, 0.1F, 0.36F}, darkFinish);
    model.addRod({-0.18F, -0.76F, 0}, {-0.18F, 0.3F, 0}, 0.42F, finishes.stone);
    model.addBall({-0.18F, 0.3F, 0}, {0.42F, 0.26F, 0.42F}, finishes.metal);
    for (const float y : {-0.68F, -0.08F, 0.28F})
        model.addRod({-0.18F, y - 0.03F, 0}, {-0.18F, y + 0.03F, 0}, 0.44F, finishes.metal);
    model.addLimb({{-0.18F, 0.5F, 0}, {-0.18F, 0.8F, 0}, {0.52F, 0.8F, 0}, {0.52F, -0.7F, 0}},
                  0.07F, finishes.metal);
    model.addRod({-0.18F, -0.38F, 0.3F}, {-0.18F, -0.38F, 0.45F}, 0.21F, darkFinish);
    model.addBall({-0.18F, -0.38F, 0.44F}, {0.16F, 0.16F, 0.05F}, finishes.light);
    for (const float x : {-0.33F, -0.03F}) {
        model.addRod({x, 0.1F, 0.3F}, {x, 0.1F, 0.44F}, 0.1F, ivoryFinish);
        model.addRod({x, 0.1F, 0.45F}, {x + 0.05F, 0.16F, 0.45F}, 0.01F, darkFinish);
    }
    for (int spoke = 0; spoke < 8; ++spoke)
        model.turned({0.52F, -0.1F, 0}, 45 * float(spoke), {0, 0, 1}, [&] {
            model.addLimb({{0.52F, -0.1F, 0.12F}, {0.52F, 0.1F, 0.14F}, {0.66F, 0.04F, 0.14F}},
                          0.022F, finishes.cloth);
        });
}

void buildDoll(Model& model, const Finishes& finishes)
{
    constexpr Model::Finish porcelain{0xfbe8da, 0.7F};
    constexpr Model::Finish hair{0x5c3420, 0.3F};
    model.addCone({0, -0.8F, 0}, {0, 0.42F, 0}, 0.56F, finishes.cloth);
    model.addBall({0, 0.08F, 0}, {0.25F, 0.08F, 0.22F}, ivoryFinish);
    model.turned({0, 0.15F, 0}, 11, {0, 0, 1}, [&] {
        model.addBall({0, 0.44F, 0.02F}, 0.33F, porcelain);
        model.addBall({0, 0.52F, -0.08F}, 0.36F, hair);
        model.addBall({0, 0.27F, 0.3F}, {0.05F, 0.025F, 0.02F}, {0xc8484e});
        model.onBothSides([&] {
            model.addBall({0.12F, 0.44F, 0.31F}, {0.055F, 0.065F, 0.03F}, darkFinish);
            model.addBall({0.19F, 0.32F, 0.26F}, {0.055F, 0.04F, 0.02F}, {0xf0a0a0, 0.1F});
            model.addBall({0.39F, 0.34F, -0.04F}, {0.1F, 0.24F, 0.1F}, hair);
            model.addBall({0.34F, 0.6F, 0.04F}, 0.07F, finishes.cloth);
        });
    });
    model.onBothSides([&] {
        model.addLimb({{0.16F, -0.02F, 0.04F}, {0.4F, -0.26F, 0.2F}, {0.26F, -0.42F, 0.42F}}, 0.07F,
                      porcelain);
        model.addLimb({{0.16F, -0.76F, 0.3F}, {0.3F, -0.76F, 0.7F}}, 0.09F, ivoryFinish);
        model.addBall({0.32F, -0.68F, 0.76F}, {0.1F, 0.16F, 0.08F}, darkFinish);
    });
}

} // namespace raymaze
