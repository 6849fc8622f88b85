#pragma once

#include "core/maze/Grid.h"
#include "render/scene/Colour.h"
#include "render/scene/TextureAtlas.h"

#include <memory>
#include <numbers>
#include <optional>

namespace raymaze {

class SpriteImage;
class SpriteSet;
struct SpriteRecipe;

/// One square of a scene.
struct Block {
    enum class Shape : std::uint8_t { Open, Solid, EastWestPanel, NorthSouthPanel };

    Shape shape = Shape::Solid;
    std::array<MaterialId, 4> faces{}; ///< by the Direction that they face
    MaterialId floor = 0;
    MaterialId ceiling = 0;
    MaterialId frame = 0; ///< of a panel
    bool hasLamp = false;
    float opening = 0; ///< how far a door has slid aside, up to 1

    bool isWall() const { return shape == Shape::Solid && opening == 0; }
};

/// Spreads round corners, but not through walls or shut doors.
struct Light {
    static constexpr float maxReach = 5;

    Vec2 position;
    Colour colour;
    float reach = 0;
};

/// A picture that always faces the camera.
struct Sprite {
    const SpriteImage* image = nullptr;
    Vec2 position;
    double elevation = 0.5; ///< of its centre
    double size = 1;
    float glow = 0; ///< from 0, lit by the scene, to 1, lit by itself
    float opacity = 1;
    double shadowRadius = 0;
    bool liesFlat = false; ///< and is round, so that it looks the same from every side
    /// With several, `image` is the first of so many views, which go round it from its front by its
    /// right.
    int sides = 1;
    Vec2 facing;
    /// It thins out close by, so that a player who walks through it can still see.
    bool fadesNearby = false;
    /// How far it counts as behind its position, from wherever it is seen.
    double setBack = 0;
};

/// For a camera, which may turn by less than an Angle can.
inline Vec2 directionOfDegrees(double degrees)
{
    const double radians = degrees * std::numbers::pi / 180;
    return {std::cos(radians), std::sin(radians)};
}

struct Camera {
    static constexpr double defaultFieldOfView = 70;
    static constexpr double restingEyeHeight = 0.5;

    Vec2 position;
    Vec2 forward{1, 0};
    double fieldOfView = defaultFieldOfView; ///< horizontal, in degrees
    double eyeHeight = restingEyeHeight;

    /// How many pixels a square spans at distance 1.
    double focalLength(int viewWidth) const
    {
        return viewWidth / 2.0 / std::tan(fieldOfView * std::numbers::pi / 360);
    }
};

struct Atmosphere {
    /// Nothing but fog shows beyond this distance.
    static constexpr double fogEnd = 26;

    Colour ambient = Colour::grey(1);
    Colour lamp;
    Colour fog;
    /// In place of the ceilings. The fog is then the haze on the horizon.
    std::optional<MaterialId> sky;
};

/// All that the renderers are told. It knows no game.
struct Scene {
    Grid<Block> blocks;
    /// The wall all around them.
    Block outside;
    std::shared_ptr<const TextureAtlas> textures;
    std::vector<std::shared_ptr<const SpriteSet>> spriteSets;
    Atmosphere atmosphere;
    std::vector<Light> lights;
    std::vector<Sprite> sprites;
    Camera camera;
    float brightness = 1;
    /// Filtered textures and smooth wall edges, which only the GL renderer has.
    bool isFiltered = true;
    /// Rays give up here. A caller who wants the true depth of walls lost in fog raises it.
    double rayLength = Atmosphere::fogEnd;

    /// Keeps the recipe's set for as long as the scene lives. Ask for it in the first frame, or the
    /// view will go black while it is painted.
    const SpriteImage* spriteFrom(const SpriteRecipe& recipe, int index);
    /// Its art is painted in the background. A renderer waits for it, and a view shows black.
    bool isPainted() const;
    void waitUntilPainted() const;

    /// Removes the sprites and lights, and keeps their memory for the next frame's.
    void clearContents()
    {
        lights.clear();
        sprites.clear();
    }

    const Block& blockAt(Square square) const
    {
        return blocks.contains(square) ? blocks[square] : outside;
    }
};

} // namespace raymaze
