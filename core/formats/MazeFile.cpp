#include "core/formats/MazeFile.h"

#include "core/formats/JsonWriter.h"

#include <algorithm>
#include <map>

namespace raymaze {
namespace {

constexpr int mazeVersion = 3;

struct TypedRow {
    QStringView text;
    int number = 0;
    int indent = 0;
    int end = 0; ///< past its last symbol
};

std::vector<TypedRow> rowsWithSymbols(const QList<QStringView>& rows)
{
    std::vector<TypedRow> typed;
    for (int index = 0; index < rows.size() && std::ssize(typed) <= Maze::maxSide; ++index) {
        const QStringView symbols = rows[index].trimmed();
        if (symbols.isEmpty())
            continue;
        const int indent = int(symbols.begin() - rows[index].begin());
        typed.push_back({rows[index], index + 1, indent, indent + int(symbols.size())});
    }
    return typed;
}

/// Finds where most rows end, so that the odd one out is blamed even if it is the first.
int usualEnd(const std::vector<TypedRow>& rows)
{
    std::map<int, int> rowsEndingAt;
    int usual = rows.front().end;
    for (const TypedRow& row : rows) {
        if (++rowsEndingAt[row.end] > rowsEndingAt[usual])
            usual = row.end;
    }
    return usual;
}

std::optional<SquareKind> kindOfSymbol(QChar symbol)
{
    if (symbol.category() == QChar::Separator_Space)
        return SquareKind::Floor;
    const auto found = std::ranges::find(allSquareKinds, symbol.toLatin1(), symbolOf);
    return found != allSquareKinds.end() ? std::optional(*found) : std::nullopt;
}

std::optional<FileError> findUnknownSymbol(const TypedRow& row, int from)
{
    for (int column = from; column < row.end; ++column) {
        if (kindOfSymbol(row.text[column]))
            continue;
        QStringList known;
        for (const SquareKind kind : allSquareKinds)
            known.append(QChar::fromLatin1(symbolOf(kind)));
        const QStringView symbol = row.text.mid(column, row.text[column].isHighSurrogate() ? 2 : 1);
        return FileError{FileError::Cause::UnknownSymbol,
                         {.row = row.number, .column = column + 1},
                         symbol.toString(),
                         known.join(u' ')};
    }
    return std::nullopt;
}

/// Turns rows of symbols into squares. Blank rows, trailing spaces and a common indent are ignored.
/// An error counts rows and columns as they were given.
Loaded<Grid<SquareKind>> gridFromRows(const QList<QStringView>& rows)
{
    const std::vector<TypedRow> typed = rowsWithSymbols(rows);
    if (typed.empty())
        return FileError{FileError::Cause::Empty};
    const int indent = std::ranges::min(typed, {}, &TypedRow::indent).indent;
    const int end = usualEnd(typed);

    for (const TypedRow& row : typed) {
        if (const auto fault = findUnknownSymbol(row, indent))
            return *fault;
    }
    if (std::ssize(typed) > Maze::maxSide || end - indent > Maze::maxSide)
        return tooManySquares();

    Grid<SquareKind> grid(end - indent, int(typed.size()));
    int robots = 0;
    for (int y = 0; y < grid.height(); ++y) {
        const TypedRow& row = typed[y];
        if (row.end > end || row.text.size() < end)
            return countMismatch(FileError::Cause::UnevenRow, {.row = row.number}, row.end - indent,
                                 grid.width());
        for (int x = 0; x < grid.width(); ++x) {
            const SquareKind kind = kindOfSymbol(row.text[indent + x]).value_or(SquareKind::Floor);
            grid[{x, y}] = kind;
            if (specOf(kind).robot && ++robots > Maze::maxRobots)
                return FileError{.cause = FileError::Cause::TooManyRobots,
                                 .place = {.row = row.number, .column = indent + x + 1},
                                 .expected = QString::number(Maze::maxRobots)};
        }
    }
    return grid;
}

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

FileError tooManySquares()
{
    return {.cause = FileError::Cause::TooManySquares, .expected = QString::number(Maze::maxSide)};
}

QStringList rowsFromGrid(const Grid<SquareKind>& grid)
{
    QStringList rows(grid.height());
    for (const Square square : grid.squares())
        rows[square.y].append(QChar::fromLatin1(symbolOf(grid[square])));
    return rows;
}

Maze readMazeFields(JsonFields& fields, const LockReader& readLock)
{
    Maze maze{.mode = fields.choice("mode", modeNames)};
    maze.name = fields.optionalString("name");
    if (fields.has("facing"))
        maze.facing = Angle::fromDegrees(fields.number("facing", -1e6, 1e6));
    if (fields.has("look"))
        maze.look = fields.choice("look", themeNames);
    // Before version 3 the name was free for an author's own notes.
    if (fields.version() >= 3 && fields.has("scoring"))
        maze.scoring = fields.choice("scoring", scoringNames);
    const QStringList rows = fields.strings("rows");
    if (auto grid = gridFromRows({rows.begin(), rows.end()}))
        maze.grid = std::move(*grid);
    else
        fields.fail("rows", grid.error());
    readThings(fields, maze, readLock);
    return maze;
}

void writeMazeFields(JsonWriter& file, const Maze& maze, const LockWriter& writeLock)
{
    file.addUnlessEmpty("name", maze.name);
    file.add("mode", modeNames.of(maze.mode));
    if (maze.facing)
        file.add("facing", maze.facing->degrees());
    if (maze.look)
        file.add("look", themeNames.of(*maze.look));
    if (maze.scoring != Scoring::Speed)
        file.add("scoring", scoringNames.of(maze.scoring));
    file.addList("rows", rowsFromGrid(maze.grid));
    writeThings(file, maze, writeLock);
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
