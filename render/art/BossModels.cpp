#include "render/art/BossModels.h"

#include "render/art/RobotParts.h"

namespace raymaze {
namespace {

constexpr Model::Finish bronze{0xb07a3c, 0.85F};

} // namespace

void addOverseer(Model& model, const Styling& styling)
{
    model.addBall({0, 0.06F, 0}, 0.46F, styling.shell);
    model.addRod({0, 0.06F, 0.3F}, {0, 0.06F, 0.4F}, 0.33F, bronze);
    model.addBall({0, 0.06F, 0.36F}, {0.28F, 0.28F, 0.16F}, blackGlass);
    model.addBall({0, 0.06F, 0.46F}, {0.21F, styling.isAlert ? 0.21F : 0.025F, 0.09F},
                  styling.lamp);
    if (styling.isAlert)
        model.addBall(
            {0, 0.06F, 0.54F},
            {styling.isWarning ? 0.08F : 0.035F, styling.isWarning ? 0.08F : 0.15F, 0.03F},
            blackGlass);
    model.addCone({0, -0.28F, 0}, {0, -0.6F, 0}, 0.24F, gunmetal);
    model.addBall({0, -0.55F, 0}, 0.06F, styling.lamp);
    model.addCone({0, 0.48F, 0}, {0, 0.62F, 0}, 0.09F, bronze);
    // Its crown of guns lies folded at rest, and fans out before a volley.
    const float reach = styling.isWarning ? 0.84F : 0.62F;
    const float apart = styling.isWarning ? 27 : 19;
    model.onBothSides([&] {
        model.addRod({0.4F, 0.06F, 0}, {0.5F, 0.06F, 0}, 0.2F, bronze);
        for (const float place : {-1.F, 0.F, 1.F}) {
            model.turned(
                {0, 0.06F, 0}, place * apart + (styling.isAlert ? 0.F : -24.F), lengthways, [&] {
                    const QVector3D pod(reach, 0.06F, 0.05F);
                    model.addLimb({{0.42F, 0.06F, -0.05F}, pod}, 0.035F, chrome);
                    model.addBall(pod, {0.15F, 0.09F, 0.2F}, styling.shell);
                    model.addRod(pod, pod + lengthways * 0.26F, 0.06F, gunmetal);
                    model.addBall(pod + lengthways * 0.26F, styling.isWarning ? 0.07F : 0.04F,
                                  styling.isWarning ? styling.lamp : blackGlass);
                });
        }
    });
}

void addRam(Model& model, const Styling& styling)
{
    const Model::Finish core{.colour = 0x7dffb0, .glows = true};
    model.addBox({0, -0.2F, -0.15F}, {0.36F, 0.22F, 0.5F}, gunmetal);
    model.addBall({0, 0.02F, -0.2F}, {0.3F, 0.3F, 0.42F}, styling.isReeling ? core : blackGlass);
    model.onBothSides([&] {
        model.addBox({0.46F, -0.45F, -0.1F}, {0.12F, 0.13F, 0.5F}, blackGlass);
        for (const float along : {-0.58F, -0.25F, 0.07F, 0.38F})
            model.addRod({0.36F, -0.45F, along}, {0.61F, -0.45F, along}, 0.135F, gunmetal);
        model.turned({0.44F, -0.22F, 0}, styling.isReeling ? -52 : 0, lengthways, [&] {
            for (const float along : {-0.48F, -0.19F, 0.1F}) {
                const float top = 0.4F + 0.18F * along;
                model.addBox({0.41F, 0, along}, {0.06F, 0.23F, 0.135F}, styling.shell);
                model.turned({0.2F, top - 0.12F, along}, -14, lengthways, [&] {
                    model.addBox({0.2F, top - 0.12F, along}, {0.27F, 0.06F, 0.135F}, styling.shell);
                });
                model.addCone({0.24F, top - 0.1F, along}, {0.33F, top + 0.08F, along}, 0.05F,
                              bronze);
            }
        });
        model.addRod({0.26F, 0.1F, -0.62F}, {0.3F, 0.48F, -0.72F}, 0.06F, bronze);
        if (styling.isWarning)
            model.addBall({0.3F, 0.53F, -0.73F}, 0.085F, styling.lamp);
    });
    // It lowers its head before it charges.
    model.turned({0, -0.1F, 0.25F}, styling.isWarning || !styling.isAlert ? 24 : 0, sideways, [&] {
        model.addBox({0, -0.04F, 0.46F}, {0.27F, 0.24F, 0.2F}, styling.shell);
        model.addBox({0, -0.26F, 0.62F}, {0.4F, 0.12F, 0.1F}, gunmetal);
        model.addBox({0, 0.05F, 0.64F}, {0.22F, 0.065F, 0.04F}, blackGlass);
        model.onBothSides([&] {
            model.turned({0.11F, 0.05F, 0.68F}, 20, lengthways, [&] {
                model.addBall({0.11F, 0.05F, 0.68F},
                              {0.08F, styling.isAlert ? 0.035F : 0.012F, 0.03F}, styling.lamp);
            });
            model.addCone({0.2F, -0.26F, 0.7F}, {0.2F, -0.28F, 0.88F}, 0.07F, bronze);

            model.addLimb({{0.24F, 0.12F, 0.45F}, {0.48F, 0.2F, 0.45F}, {0.58F, 0.34F, 0.52F}},
                          0.08F, gunmetal);
            model.addCone({0.58F, 0.34F, 0.52F}, {0.46F, 0.56F, 0.72F}, 0.08F,
                          styling.isWarning ? styling.lamp : bronze);
        });
    });
}

void addHive(Model& model, const Styling& styling)
{
    model.addRod({0, -0.62F, 0}, {0, -0.5F, 0}, 0.5F, gunmetal);
    model.addRod({0, 0.54F, 0}, {0, 0.6F, 0}, 0.3F, gunmetal);
    for (const auto& [height, radius] :
         {std::pair(-0.38F, 0.46F), {-0.2F, 0.54F}, {0.26F, 0.5F}, {0.42F, 0.37F}}) {
        model.addBall({0, height, 0}, {radius, 0.14F, radius}, styling.shell);
        model.turned({}, 90 * height, upright, [&, y = height, out = radius] {
            model.allRound(12, [&] {
                model.addBall({0, y, out - 0.02F}, {0.04F, 0.04F, 0.03F}, styling.lamp);
            });
        });
    }
    model.addBall({0, 0.03F, 0}, {0.42F, 0.24F, 0.42F}, blackGlass);
    model.addBall({0, 0.03F, 0.36F},
                  {styling.isWarning ? 0.19F : 0.25F, styling.isAlert ? 0.12F : 0.02F, 0.17F},
                  styling.lamp);
    // Its legs rise like a spider's before it strikes.
    model.turned({}, 30, upright, [&] {
        model.allRound(6, [&] {
            const QVector3D knee(0, styling.isWarning ? 0.12F : 0.22F,
                                 styling.isWarning ? 0.8F : 0.74F);
            const QVector3D tip(0, styling.isWarning ? 0.5F : -0.5F, 0.9F);
            model.addLimb({{0, -0.2F, 0.48F}, knee}, 0.04F, gunmetal);
            model.addBall(knee, 0.065F, bronze);
            model.addCone(knee, tip, 0.05F, chrome);
            if (styling.isWarning)
                model.addBall(tip, 0.06F, styling.lamp);
        });
    });
}

void addGenerator(Model& model, const Styling& styling)
{
    model.addRod({0, -0.95F, 0}, {0, -0.7F, 0}, 0.66F, gunmetal);
    model.addBall({0, -0.62F, 0}, {0.56F, 0.24F, 0.56F}, styling.shell);
    model.addRod({0, -0.6F, 0}, {0, 0.6F, 0}, 0.09F, chrome);
    model.addBall({}, styling.isWarning ? 0.36F : 0.27F, styling.lamp);
    for (const float height : {-0.36F, 0.36F})
        model.addRod({0, height - 0.03F, 0}, {0, height + 0.03F, 0}, 0.3F, bronze);
    // Its cage opens to let a hunter out.
    const float width = styling.isWarning ? 0.86F : 0.52F;
    model.turned({}, 45, upright, [&] {
        model.allRound(4, [&] {
            model.addLimb({{0, -0.6F, 0.46F}, {0, 0, width}, {0, 0.6F, 0.32F}}, 0.07F, gunmetal);
        });
    });
    model.addBall({0, 0.64F, 0}, {0.46F, 0.18F, 0.46F}, styling.shell);
    model.addCone({0, 0.74F, 0}, {0, 0.96F, 0}, 0.1F, chrome);
}

} // namespace raymaze
