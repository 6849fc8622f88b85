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
    if ((doorColour(maze.at(front)) || maze.has(ThingKind::Lock, front)) &&
        maze.isWall(front.next(side)))
        return Material::DoorFrame;
    const float chance = scatter(wall.x * 4 + int(side), wall.y + maze.grid.width());
    if (chance >= landmarkShare)
        return Material::Wall;
    return chance < landmarkShare / 2 ? Material::Landmark : Material::OtherLandmark;
}

Material floorOf(SquareContents contents)
{
    const SquareKind kind = contents.kind;
    if (const auto gate = specOf(kind).gate)
        return Material(int(Material::GateEast) + int(*gate));
    if (isBarrier(kind))
        return Material(int(Material::BarrierTrack) + int(contents.channel()));
    if (isTeleporter(kind) || kind == SquareKind::Switch)
        return Material::Pad;
    return kind == SquareKind::Exit ? Material::ExitFloor : Material::Floor;
}

/// Returns the material that a kind of thing gives to the faces of its square, if it does so.
std::optional<Material> faceOf(ThingKind kind)
{
    switch (kind) {
    case ThingKind::Sign: return Material::Sign;
    case ThingKind::Secret: return Material::Secret;
    case ThingKind::Lock: return Material::Lock;
    case ThingKind::Picture:
    case ThingKind::Prop:
    case ThingKind::Treasure:
    case ThingKind::Channel:
    case ThingKind::Weapon:
    case ThingKind::Boss:
    case ThingKind::Generator: break;
    }
    return std::nullopt;
}

/// Puts a lamp in every other cell, and as often along a corridor that is off the grid of cells.
bool hasLamp(const Maze& maze, Square square)
{
    const SquareKind kind = maze.at(square);
    if ((square.x + square.y) % (2 * squaresPerCell) != 0 ||
        (kind != SquareKind::Floor && kind != SquareKind::Start && !specOf(kind).robot))
        return false;
    const auto isWalled = [&](Direction side) { return maze.isWall(square.next(side)); };
    return isCell(square) || std::ranges::count_if(allDirections, isWalled) >= 2;
}

/// Builds the block of a square. `idOf` gives each material its id in the atlas.
template <typename IdOf>
Block blockFor(const Maze& maze, Square square, bool isOutdoors, IdOf idOf)
{
    const SquareContents contents = maze.contentsOf(square);
    const SquareKind kind = contents.kind;
    const std::optional<Material> face =
        contents.thing ? faceOf(contents.thing->kind) : std::nullopt;
    Block block{.shape = Block::Shape::Open,
                .floor = idOf(floorOf(contents)),
                .hasLamp = !isOutdoors && hasLamp(maze, square)};
    block.ceiling = idOf(block.hasLamp ? Material::LampCeiling : Material::Ceiling);
    if (maze.isWall(square)) {
        block.shape = Block::Shape::Solid;
        for (const Direction side : allDirections)
            block.faces[int(side)] = idOf(face ? *face : wallFace(maze, square, side));
    } else if (isBarrier(kind)) {
        block.shape = Block::Shape::Solid;
        block.faces.fill(idOf(Material(int(Material::Barrier) + int(contents.channel()))));
        block.opening = kind == SquareKind::OpenBarrier ? 1 : 0;
    } else if (const auto colour = doorColour(kind); colour || contents.has(ThingKind::Lock)) {
        block.shape = blockShapeOf(doorShape(maze, square));
        // Without a lamp, the door's bright edge would not stand out in a dark corridor.
        block.hasLamp = block.shape != Block::Shape::Solid;
        block.frame = idOf(Material::DoorFrame);
        block.floor = block.ceiling = block.shape == Block::Shape::EastWestPanel
                                          ? idOf(Material::TurnedDoorFrame)
                                          : block.frame;
        block.faces.fill(
            idOf(colour ? Material(int(Material::RedDoor) + int(*colour)) : Material::Lock));
    }
    return block;
}

MaterialSet materialsNeeded(const Maze& maze, bool isOutdoors)
{
    MaterialSet needed;
    needed[int(Material::LampCeiling)] = !isOutdoors;
    const auto note = [&needed](Material material) {
        needed.set(int(material));
        return MaterialId();
    };
    for (const Square square : maze.grid.squares()) {
        if (!maze.isWall(square) && maze.at(square) != SquareKind::Floor)
            blockFor(maze, square, isOutdoors, note);
    }
    for (const auto& [square, thing] : maze.things)
        blockFor(maze, square, isOutdoors, note);
    return needed;
}

Scene sceneWith(const Maze& maze, Theme theme, MaterialSet materials, const PictureFilter& isSharp)
{
    const QList<QByteArray> files = maze.pictures();
    std::vector<WallPicture> pictures;
    for (const QByteArray& file : files)
        pictures.push_back({file, isSharp && isSharp(file)});
    const ThemeTextures textures = texturesOf(theme, materials, pictures);
    std::array<MaterialId, int(Material::Count)> ids{};
    for (int material = 0; material < std::ssize(ids); ++material)
        ids[material] = textures.idOf(Material(material));

    Scene scene{.blocks = Grid<Block>(maze.grid.width(), maze.grid.height()),
                .textures = textures.atlas,
                .atmosphere = atmosphereOf(theme),
                .theme = theme};
    scene.outside.faces.fill(textures.idOf(Material::Wall));
    for (const Square square : maze.grid.squares())
        scene.blocks[square] = blockFor(maze, square, scene.atmosphere.sky.has_value(),
                                        [&ids](Material material) { return ids[int(material)]; });
    for (const auto& [square, thing] : maze.things) {
        if (!specOf(thing.kind).hasPicture)
            continue;
        const auto file =
            std::ranges::find_if(files, std::bind_front(isSamePicture, thing.picture));
        scene.blocks[square].faces.fill(textures.idOfPicture(int(file - files.begin())));
    }
    return scene;
}

} // namespace

Theme themeFor(const Maze& maze, std::optional<int> level)
{
    if (maze.look)
        return *maze.look;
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

Scene emptyScene(const Maze& maze, Theme theme, const PictureFilter& isSharp)
{
    return sceneWith(maze, theme, materialsNeeded(maze, atmosphereOf(theme).sky.has_value()),
                     isSharp);
}

Scene stillScene(const Maze& maze, Theme theme, const PictureFilter& isSharp)
{
    // An author is likely to add more doors or mechanisms. Painting all of them now means waiting
    // only once.
    MaterialSet materials = materialsNeeded(maze, false);
    if (materials[int(Material::DoorFrame)])
        materials |= doorMaterials;
    if (maze.hasMechanisms())
        materials |= mechanismMaterials;
    Scene scene = sceneWith(maze, theme, materials, isSharp);
    for (const Square square : maze.grid.squares()) {
        addContents(scene, maze.contentsOf(square), square, 0);
        if (maze.at(square) == SquareKind::Start)
            scene.camera = {square.centre(), startHeading(maze, square).direction()};
    }
    return scene;
}

} // namespace raymaze
