#include "core/formats/MazeFile.h"

#include "core/formats/JsonWriter.h"
#include "core/formats/MazeRows.h"

namespace raymaze {
namespace {

constexpr int newestMazeVersion = 2;

Loaded<Maze> parsePlainMaze(const QString& text)
{
    auto grid = gridFromRows(QStringView(text).split(u'\n'));
    if (!grid) {
        FileError error = grid.error();
        std::swap(error.place.line, error.place.row);
        return error;
    }
    Maze maze{.grid = std::move(*grid)};
    maze.mode = maze.robotSquares().empty() ? Mode::Explore : Mode::Robots;
    return maze;
}

} // namespace

int versionNeededFor(const Maze& maze)
{
    const auto isNew = [&maze](SquareKind kind) {
        return kind > SquareKind::EnergyCell ||
               (specOf(maze.mode).hasRobots && specOf(kind).group == SquareGroup::KeysAndDoors);
    };
    return maze.look || std::ranges::any_of(maze.grid.values(), isNew) ? newestMazeVersion : 1;
}

Maze readMazeFields(JsonFields& fields)
{
    Maze maze{.mode = fields.choice("mode", modeNames)};
    maze.name = fields.optionalString("name");
    if (fields.has("facing"))
        maze.facing = Angle::fromDegrees(fields.number("facing", -1e6, 1e6));
    if (fields.has("look"))
        maze.look = fields.choice("look", themeNames);
    const QStringList rows = fields.strings("rows");
    if (auto grid = gridFromRows({rows.begin(), rows.end()}))
        maze.grid = std::move(*grid);
    else
        fields.fail("rows", grid.error());
    return maze;
}

void writeMazeFields(JsonWriter& file, const Maze& maze)
{
    file.addUnlessEmpty("name", maze.name);
    file.add("mode", modeNames.of(maze.mode));
    if (maze.facing)
        file.add("facing", maze.facing->degrees());
    if (maze.look)
        file.add("look", themeNames.of(*maze.look));
    file.addList("rows", rowsFromGrid(maze.grid));
}

Loaded<Maze> parseMaze(const QString& text)
{
    if (!looksLikeJson(text))
        return parsePlainMaze(text);
    JsonFields fields = JsonFields::parse(text, mazeFormat, newestMazeVersion);
    return fields.result(readMazeFields(fields));
}

QByteArray mazeFile(const Maze& maze)
{
    JsonWriter file(mazeFormat, versionNeededFor(maze));
    writeMazeFields(file, maze);
    return file.bytes();
}

} // namespace raymaze
