#include "core/formats/MazeFile.h"

#include "core/formats/JsonWriter.h"
#include "core/formats/MazeRows.h"

namespace raymaze {
namespace {

constexpr const char* mazeFormat = "raymaze-maze";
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

Loaded<Maze> parseJsonMaze(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, mazeFormat, mazeVersion);
    Maze maze{.mode = fields.choice("mode", modeNames)};
    if (fields.has("name"))
        maze.name = fields.string("name");
    if (fields.has("facing"))
        maze.facing = Angle::fromDegrees(fields.number("facing", -1e6, 1e6));
    const QStringList rows = fields.strings("rows");
    if (fields.error())
        return *fields.error();

    auto tiles = tilesFromRows({rows.begin(), rows.end()});
    if (!tiles) {
        FileError error = tiles.error();
        error.place.field = "rows";
        return error;
    }
    maze.tiles = std::move(*tiles);
    return maze;
}

} // namespace

Loaded<Maze> parseMaze(const QString& text)
{
    return looksLikeJson(text) ? parseJsonMaze(text) : parsePlainMaze(text);
}

QByteArray mazeFile(const Maze& maze)
{
    JsonWriter file(mazeFormat, mazeVersion);
    if (!maze.name.isEmpty())
        file.add("name", maze.name);
    file.add("mode", modeNames.of(maze.mode));
    if (maze.facing)
        file.add("facing", maze.facing->degrees());
    file.addList("rows", rowsFromTiles(maze.tiles));
    return file.bytes();
}

} // namespace raymaze
