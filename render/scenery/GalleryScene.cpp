#include "render/scenery/GalleryScene.h"

#include "core/world/Rooms.h"
#include "render/art/Fittings.h"
#include "render/art/Masonry.h"

#include <QColor>
#include <QImage>

#include <future>

namespace raymaze {
namespace {

/// The gallery's materials. The walls with a picture come last, in the order of their digits.
enum class Surface : MaterialId { Floor, GoalFloor, Ceiling, Lamp, Wall, Doorway, FirstPicture };

struct GalleryBaseTextures {
    QImage wall =
        paintMasonry({.courses = {{1, 1, 0, 0.55F}, {15, 1}, {3, 2, 0, 0.6F}, {1, 1, 0, 0.45F}},
                      .light = 0x7d1a22,
                      .dark = 0x751820,
                      .joint = 0x3a0b10,
                      .jointWidth = 0.6F,
                      .bevel = 5,
                      .roughness = 0.3F,
                      .stain = 0x4a0d14,
                      .stainCover = 0.5F});
    QImage floor = paintMasonry({.courses = Masonry::bond(6, 1),
                                 .light = 0x5a382c,
                                 .dark = 0x402620,
                                 .joint = 0x1c0f0c,
                                 .jointWidth = 1.2F,
                                 .bevel = 4,
                                 .unevenness = 0.8F,
                                 .hasGrain = true});
    QImage ceiling = paintMasonry({.courses = Masonry::stack(1, 1),
                                   .light = 0x41191c,
                                   .dark = 0x41191c,
                                   .joint = 0x22090c,
                                   .jointWidth = 8,
                                   .bevel = 26,
                                   .roughness = 0.3F});
};

QImage paintSurface(Surface surface, const GalleryBaseTextures& bases)
{
    QImage image = bases.wall;
    switch (surface) {
    case Surface::Floor: return bases.floor;
    case Surface::GoalFloor:
        image = bases.floor;
        addExitRing(image);
        return image;
    case Surface::Ceiling: return bases.ceiling;
    case Surface::Lamp:
        image = bases.ceiling;
        addLamp(image, QColor(0xff, 0xd9, 0xb0));
        return image;
    case Surface::Doorway: addDoorFrame(image); break;
    case Surface::Wall:
    case Surface::FirstPicture: break;
    }
    addWallShadow(image);
    return image;
}

std::shared_ptr<const TextureAtlas> galleryTextures(const TilePictures& source,
                                                    PicturePolicy policy, bool withNumbers)
{
    // The base textures are painted by the first thread that needs them.
    const std::shared_future bases =
        std::async(std::launch::deferred, [] { return GalleryBaseTextures(); });
    const auto paint = [bases, pictures = source.shared_from_this(), policy,
                        withNumbers](MaterialId id) {
        QImage image = paintSurface(std::min(Surface(id), Surface::FirstPicture), bases.get());
        if (const int digit = id - int(Surface::FirstPicture); digit >= 0)
            addPainting(image, pictures->tile(digit, policy.showingOf(digit), withNumbers));
        return image;
    };
    return std::make_shared<TextureAtlas>(int(Surface::FirstPicture) + digitCount,
                                          int(Surface::Wall), paint);
}

MaterialId faceTowards(const Board& board, const Maze& floorPlan, Square front)
{
    if (floorPlan.isWall(front))
        return MaterialId(Surface::Wall);
    return doorColour(floorPlan.at(front))
               ? MaterialId(Surface::Doorway)
               : MaterialId(int(Surface::FirstPicture) + board.at(Rooms::tileOf(front)));
}

} // namespace

Scene galleryScene(const Board& board, const Maze& floorPlan, const TilePictures& source,
                   PicturePolicy policy, bool withNumbers)
{
    Scene scene{.blocks = Grid<Block>(floorPlan.grid.width(), floorPlan.grid.height()),
                .textures = galleryTextures(source, policy, withNumbers),
                .atmosphere = {{1.08F, 1.04F, 1.02F},
                               {0.8F, 0.7F, 0.56F},
                               Colour::hex(0x120204),
                               {0x3d171a, 0x54241f, 0x4a2d24}}};
    for (const Square square : floorPlan.grid.squares()) {
        Block& block = scene.blocks[square];
        block.shape = floorPlan.isWall(square) ? Block::Shape::Solid : Block::Shape::Open;
        block.hasLamp = square == Rooms::middleOf(Rooms::tileOf(square));
        block.floor =
            MaterialId(square == Rooms::middleOf(board.goal) ? Surface::GoalFloor : Surface::Floor);
        block.ceiling = MaterialId(block.hasLamp ? Surface::Lamp : Surface::Ceiling);
        for (const Direction side : allDirections)
            block.faces[int(side)] = faceTowards(board, floorPlan, square.next(side));
    }
    return scene;
}

} // namespace raymaze
