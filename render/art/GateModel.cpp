#include "render/art/GateModel.h"

#include "render/art/Finishes.h"
#include "render/art/MechanismArt.h"

#include <QColor>

namespace raymaze {
namespace {

void addPortico(Model& model, const Finishes& finishes)
{
    model.onBothSides([&] {
        model.addRod({0.84F, modelFloor, 0}, {0.84F, 0.54F, 0}, 0.085F, finishes.stone);
        for (const float x : {0.78F, 0.84F, 0.9F})
            model.addRod({x, -0.8F, x == 0.84F ? 0.07F : 0.045F},
                         {x, 0.44F, x == 0.84F ? 0.07F : 0.045F}, 0.028F, finishes.stone);
        for (const float y : {-0.89F, 0.52F})
            model.addBox({0.84F, y, 0}, {0.125F, 0.045F, 0.125F}, finishes.stone);
        model.turned({0, 0.95F, 0}, -13, {0, 0, 1}, [&] {
            model.addBox({0.49F, 0.91F, 0}, {0.5F, 0.03F, 0.13F}, finishes.stone);
        });
        model.addBox({0.2F, 0.78F, 0}, {0.24F, 0.07F, 0.06F}, finishes.cloth);
    });
    model.addBox({0, 0.64F, 0}, {0.97F, 0.075F, 0.11F}, finishes.stone);
}

/// Adds a round arch of blocks on two piers.
void addArch(Model& model, Model::Finish finish, float thickness)
{
    model.onBothSides([&] {
        for (int block = 0; block < 5; ++block) {
            model.addBox({0.86F, -0.84F + 0.205F * float(block), 0}, {thickness, 0.1F, thickness},
                         finish);
            model.turned({0, 0.02F, 0}, 12 + 17.3F * float(block), {0, 0, 1}, [&] {
                model.addBox({0.86F, 0.02F, 0}, {thickness, 0.135F, thickness}, finish);
            });
        }
    });
}

void addFrame(Model& model, Model::Finish beam, Model::Finish brace)
{
    model.onBothSides([&] {
        model.addBox({0.87F, -0.04F, 0}, {0.08F, 0.9F, 0.08F}, beam);
        model.addRod({0.85F, 0.4F, 0}, {0.45F, 0.8F, 0}, 0.05F, beam);
        for (const float y : {-0.8F, -0.2F, 0.4F})
            model.addBox({0.87F, y, 0}, {0.09F, 0.035F, 0.09F}, brace);
    });
    model.addBox({0, 0.84F, 0}, {0.97F, 0.08F, 0.09F}, beam);
}

void addRoses(Model& model, const Finishes& finishes)
{
    for (int spray = 0; spray < 37; ++spray)
        model.turned({0, 0.02F, 0}, 5 * float(spray), {0, 0, 1}, [&] {
            model.addBall({0.84F + 0.025F * float(spray % 3), 0.02F, 0}, 0.07F, finishes.leaf);
            for (const float z : {-0.07F, 0.07F}) {
                if (spray % 3 == 0)
                    model.addBall({0.82F + 0.06F * float(spray % 2), 0.02F, z}, 0.04F,
                                  finishes.cloth);
            }
        });
}

void addSurround(Model& model, Theme theme, const Finishes& finishes)
{
    switch (theme) {
    case Theme::Temple: addPortico(model, finishes); break;
    case Theme::Keep:
    case Theme::Glacier: addArch(model, finishes.stone, 0.095F); break;
    case Theme::Cellar: addFrame(model, finishes.wood, finishes.metal); break;
    case Theme::Station: addFrame(model, finishes.stone, finishes.light); break;
    case Theme::Foundry: addFrame(model, finishes.stone, finishes.metal); break;
    case Theme::Garden:
        addArch(model, ivoryFinish, 0.04F);
        addRoses(model, finishes);
        break;
    }
}

} // namespace

Model gateModel(Theme theme, bool isOpen)
{
    const Finishes finishes = finishesOf(theme);
    const Model::Finish bars = theme == Theme::Garden ? ivoryFinish : finishes.metal;
    Model model;
    addSurround(model, theme, finishes);
    model.onBothSides([&] {
        model.turned({0.76F, 0, 0}, isOpen ? -72 : 0, {0, 1, 0}, [&] {
            for (const float y : {-0.74F, -0.24F})
                model.addRod({0.02F, y, 0}, {0.76F, y, 0}, 0.022F, bars);
            for (int bar = 0; bar < 5; ++bar) {
                const float x = 0.04F + 0.17F * float(bar);
                const float top = -0.02F - 0.2F * x * x;
                model.addRod({x, -0.86F, 0}, {x, top, 0}, 0.017F, bars);
                model.addCone({x, top, 0}, {x, top + 0.1F, 0}, 0.035F, bars);
            }
        });
    });

    // A shield hangs under the top of the gate.
    model.addRod({0, 0.58F, -0.13F}, {0, 0.58F, 0.13F}, 0.21F, finishes.metal);
    model.addRod({0, 0.58F, -0.14F}, {0, 0.58F, 0.14F}, 0.18F, darkFinish);
    if (!isOpen) {
        model.addBox({0, 0.58F, 0}, {0.13F, 0.04F, 0.16F}, {.colour = 0xf03a34, .glows = true});
        return model;
    }
    for (const float y : {0.48F, 0.58F})
        model.addLimb({{-0.09F, y, 0.15F}, {0, y + 0.09F, 0.15F}, {0.09F, y, 0.15F}}, 0.02F,
                      {.colour = gateTint().rgb(), .glows = true});
    return model;
}

} // namespace raymaze
