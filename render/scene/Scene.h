#pragma once

#include "core/base/Grid.h"
#include "core/maze/Theme.h"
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
    std::array<MaterialId, 4> faces{}; ///< indexed by the Direction that they face
    MaterialId floor = 0;
    MaterialId ceiling = 0;
    MaterialId frame = 0; ///< the material of a door panel's frame
    bool hasLamp = false;
    float opening = 0; ///< how far a door has slid aside, up to 1

    bool isWall() const { return shape == Shape::Solid && opening == 0; }
};

/// A point light. It spreads round corners, but not through walls or shut doors.
struct Light {
    static constexpr float maxReach = 5;

    Vec2 position;
    Colour colour;
    float reach = 0;
};

constexpr int viewsFor(int sides)
{
    return sides / 2 + 1;
}

/// A picture that always faces the camera.
struct Sprite {
    const SpriteImage* image = nullptr;
    Vec2 position;
    double elevation = 0.5; ///< the height of its centre
    double size = 1;
    float glow = 0; ///< from 0, lit by the scene, to 1, lit by itself
    float opacity = 1;
    double shadowRadius = 0;
    bool liesFlat = false; ///< a flat sprite must be round, to look the same from every side
    /// With several sides, `image` is the first of an array of viewsFor(sides) pictures, which go
    /// from its front by its right to its back. Its left shows them mirrored.
    int sides = 1;
    Vec2 facing;
    /// Whether it fades close by, so that a player who walks through it can still see.
    bool fadesNearby = false;
    /// Added to its depth, so that it is drawn behind another sprite at the same position.
    double setBack = 0;
    /// Whether it rises above the walls into the sky, where it shows from far away.
    bool towers = false;
};

/// Returns the unit vector of a heading, for a camera that may turn by less than an Angle can.
inline Vec2 directionOfDegrees(double degrees)
{
    const double radians = degrees * std::numbers::pi / 180;
    return {std::cos(radians), std::sin(radians)};
}

/// Where a scene is seen from. Lengths are in squares.
struct Camera {
    static constexpr double defaultFieldOfView = 70;
    static constexpr double restingEyeHeight = 0.5;

    Vec2 position;
    Vec2 forward{1, 0};
    double fieldOfView = defaultFieldOfView; ///< horizontal, in degrees
    double eyeHeight = restingEyeHeight;

    /// Returns how many pixels a square spans at distance 1.
    double focalLength(int viewWidth) const
    {
        return viewWidth / 2.0 / std::tan(fieldOfView * std::numbers::pi / 360);
    }
};

/// The mean colours of a scene's textures, which stand in for them until they are painted.
struct Tones {
    QRgb ceiling = 0;
    QRgb wall = 0;
    QRgb floor = 0;
};

/// A scene's light, fog and sky.
struct Atmosphere {
    /// Nothing but fog shows beyond this distance.
    static constexpr double fogEnd = 26;

    Colour ambient = Colour::grey(1);
    Colour lamp;
    Colour fog;
    Tones tones;
    /// If set, it replaces the ceilings, and the fog is the haze on the horizon.
    std::optional<MaterialId> sky;
};

/// Everything that a renderer needs to draw a picture. It knows nothing of any game.
struct Scene {
    Grid<Block> blocks;
    /// The wall all around the blocks.
    Block outside;
    std::shared_ptr<const TextureAtlas> textures;
    std::vector<std::shared_ptr<const SpriteSet>> spriteSets;
    Atmosphere atmosphere;
    /// The look that its sprites have to suit.
    Theme theme = Theme::Keep;
    std::vector<Light> lights;
    std::vector<Sprite> sprites;
    Camera camera;
    float brightness = 1;
    /// Whether textures are filtered and wall edges smoothed. Only the GL renderer can do that.
    bool isFiltered = true;
    /// Rays give up here. A caller who wants the true depth of walls lost in fog raises it.
    double rayLength = Atmosphere::fogEnd;

    /// Returns a sprite of the recipe's set, which the scene keeps from then on. Ask for it in the
    /// first frame, or the game will halt while the set is painted.
    const SpriteImage* spriteFrom(const SpriteRecipe& recipe, int index);
    /// Returns whether the background painting of the scene's art is done. Until then a renderer
    /// waits, and a view shows a placeholder.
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
