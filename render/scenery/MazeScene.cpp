#include "render/scenery/MazeScene.h"

#include "core/course/Course.h"
#include "render/art/Noise.h"
#include "render/scenery/Props.h"

namespace raymaze {
namespace {

constexpr float landmarkShare = 0.06F;

Block::Shape blockShapeOf(DoorShape shape)
{
    switch (shape) {
    case DoorShape::EastWestPanel: return Block::Shape::EastWestPanel;
    case DoorShape::NorthSouthPanel: return Block::Shape::NorthSouthPanel;
    case DoorShape::Block: break;
    }
    return Block::Shape::Solid;
}

Material wallFace(const Maze& maze, Square wall, Direction side)
{
    const Square front = wall.next(side);
    if (doorColour(maze.at(front)) && maze.isWall(front.next(side)))
        return Material::DoorFrame;
    const float chance = scatter(wall.x * 4 + int(side), wall.y + maze.grid.width());
    if (chance >= landmarkShare)
        return Material::Wall;
    return chance < landmarkShare / 2 ? Material::Landmark : Material::OtherLandmark;
}

/// In every other cell, and as often along a corridor that was drawn off the grid of cells.
bool hasLamp(const Maze& maze, Square square)
{
    const SquareKind kind = maze.at(square);
    if ((square.x + square.y) % (2 * squaresPerCell) != 0 ||
        (kind != SquareKind::Floor && kind != SquareKind::Start && kind != SquareKind::Robot))
        return false;
    const auto isWalled = [&](Direction side) { return maze.isWall(square.next(side)); };
    return isCell(square) || std::ranges::count_if(allDirections, isWalled) >= 2;
}

Block blockFor(const Maze& maze, Square square)
{
    const SquareKind kind = maze.at(square);
    Block block;
    block.hasLamp = hasLamp(maze, square);
    block.floor = MaterialId(kind == SquareKind::Exit ? Material::ExitFloor : Material::Floor);
    block.ceiling = MaterialId(block.hasLamp ? Material::LampCeiling : Material::Ceiling);

    if (maze.isWall(square)) {
        for (const Direction side : allDirections)
            block.faces[int(side)] = MaterialId(wallFace(maze, square, side));
    } else if (const auto colour = doorColour(kind)) {
        block.shape = blockShapeOf(doorShape(maze, square));
        // Or its bright edge would not stand out in a dark corridor.
        block.hasLamp = block.shape != Block::Shape::Solid;
        block.frame = MaterialId(Material::DoorFrame);
        block.floor = block.ceiling = block.shape == Block::Shape::EastWestPanel
                                          ? MaterialId(Material::TurnedDoorFrame)
                                          : block.frame;
        block.faces.fill(MaterialId(int(Material::RedDoor) + int(*colour)));
    } else {
        block.shape = Block::Shape::Open;
    }
    return block;
}

} // namespace

Theme themeFor(const Maze& maze, std::optional<int> level)
{
    const int cells = maze.grid.width() / squaresPerCell;
    switch (maze.mode) {
    case Mode::Explore: {
        constexpr std::array themes{Theme::Glacier, Theme::Keep, Theme::Temple, Theme::Cellar};
        return themes[level.value_or(cells) % themes.size()];
    }
    case Mode::Robots:
        return level.value_or((cells + 3) / 2) % 2 == 1 ? Theme::Station : Theme::Foundry;
    }
    return {};
}

Theme themeFor(const Course& course, const Maze& maze)
{
    if (const auto* daily = std::get_if<Daily>(&course.source))
        return themeFor(maze, int(daily->date.toJulianDay()));
    const auto* level = std::get_if<Level>(&course.source);
    return themeFor(maze, level ? std::optional(level->number) : std::nullopt);
}

Scene emptyScene(const Maze& maze, Theme theme)
{
    bool hasDoors = false;
    for (const Square square : maze.grid.squares())
        hasDoors = hasDoors || doorColour(maze.at(square));
    Scene scene{.blocks = Grid<Block>(maze.grid.width(), maze.grid.height()),
                .textures = texturesOf(theme, hasDoors),
                .atmosphere = atmosphereOf(theme)};
    for (const Square square : maze.grid.squares())
        scene.blocks[square] = blockFor(maze, square);
    return scene;
}

Scene stillScene(const Maze& maze, Theme theme)
{
    Scene scene = emptyScene(maze, theme);
    for (const Square square : maze.grid.squares()) {
        addProp(scene, maze.at(square), square, 0);
        if (maze.at(square) == SquareKind::Start)
            scene.camera = {square.centre(), startHeading(maze, square).direction()};
    }
    return scene;
}

} // namespace raymaze
