#include "core/formats/MazeFile.h"

#include "core/formats/JsonWriter.h"
#include "core/formats/MazeRows.h"

namespace raymaze {
namespace {

constexpr int mazeVersion = 1;

Loaded<Maze> parsePlainMaze(const QString& text)
{
    auto tiles = tilesFromRows(QStringView(text).split(u'\n'));
    if (!tiles) {
        FileError error = tiles.error();
        std::swap(error.place.line, error.place.row);
        return error;
    }
    Maze maze{.tiles = std::move(*tiles)};
    maze.mode = maze.find(Tile::Robot).empty() ? Mode::Explore : Mode::Robots;
    return maze;
}

} // namespace

Maze readMazeFields(JsonFields& fields)
{
    Maze maze{.mode = fields.choice("mode", modeNames)};
    if (fields.has("name"))
        maze.name = fields.string("name");
    if (fields.has("facing"))
        maze.facing = Angle::fromDegrees(fields.number("facing", -1e6, 1e6));
    const QStringList rows = fields.strings("rows");
    if (auto tiles = tilesFromRows({rows.begin(), rows.end()}))
        maze.tiles = std::move(*tiles);
    else
        fields.fail("rows", tiles.error());
    return maze;
}

void writeMazeFields(JsonWriter& file, const Maze& maze)
{
    if (!maze.name.isEmpty())
        file.add("name", maze.name);
    file.add("mode", modeNames.of(maze.mode));
    if (maze.facing)
        file.add("facing", maze.facing->degrees());
    file.addList("rows", rowsFromTiles(maze.tiles));
}

Loaded<Maze> parseMaze(const QString& text)
{
    if (!looksLikeJson(text))
        return parsePlainMaze(text);
    JsonFields fields = JsonFields::parse(text, mazeFormat, mazeVersion);
    return fields.result(readMazeFields(fields));
}

QByteArray mazeFile(const Maze& maze)
{
    JsonWriter file(mazeFormat, mazeVersion);
    writeMazeFields(file, maze);
    return file.bytes();
}

} // namespace raymaze
