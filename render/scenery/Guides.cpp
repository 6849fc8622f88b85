#include "render/scenery/Guides.h"

#include "render/art/GuideArt.h"
#include "render/art/Noise.h"

namespace raymaze {

void addGhost(Scene& scene, Vec2 position, double seconds)
{
    // It thins out close by, so that it never hides the way.
    const float opacity =
        0.75F * smoothStep(0.35F, 1.5F, float(length(position - scene.camera.position)));
    scene.sprites.push_back({.image = &ghostSprite(),
                             .position = position,
                             .elevation = 0.4 + 0.015 * std::sin(4 * seconds),
                             .size = 0.62,
                             .glow = 1,
                             .opacity = opacity});
    scene.lights.push_back({position, Colour{0.2F, 0.3F, 0.45F} * opacity, 2.5F});
}

void addHintTrail(Scene& scene, const std::vector<Square>& squares, float strength)
{
    for (std::size_t step = 1; step < squares.size(); ++step) {
        for (const double share : {1.0 / 3, 2.0 / 3, 1.0})
            scene.sprites.push_back(
                {.image = &trailSprite(),
                 .position = between(squares[step - 1].centre(), squares[step].centre(), share),
                 .elevation = 0,
                 .size = 0.2,
                 .glow = 1,
                 .opacity = strength,
                 .liesFlat = true});
        // The floor at the player's feet is out of view, but its light on the walls is not.
        if (step % 2 == 1)
            scene.lights.push_back(
                {squares[step].centre(), Colour{0.5F, 0.4F, 0.1F} * strength, 2});
    }
}

} // namespace raymaze
