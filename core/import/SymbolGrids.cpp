#include "core/import/SymbolGrids.h"

#include "core/formats/BoardRows.h"

#include <algorithm>

namespace raymaze {

namespace {

struct NumberedLine {
    QStringView text;
    int number = 0;
};

/// From an index on, without the blank ones.
std::vector<NumberedLine> filledLines(const QList<QStringView>& lines, qsizetype from = 0)
{
    std::vector<NumberedLine> filled;
    for (qsizetype index = from; index < lines.size(); ++index) {
        if (!lines[index].trimmed().isEmpty())
            filled.push_back({lines[index], int(index) + 1});
    }
    return filled;
}

FileError unevenRow(int line, qsizetype length, int expected)
{
    return {FileError::Cause::UnevenRow,
            {.line = line},
            QString::number(length),
            QString::number(expected)};
}

bool isBit(QChar symbol)
{
    return symbol == u'0' || symbol == u'1';
}

/// Brackets too, as programs print a list of lists.
bool isSeparator(QChar symbol)
{
    return !isBit(symbol) && (isDigitSeparator(symbol) || symbol == u'[' || symbol == u']');
}

qsizetype symbolsIn(QStringView text)
{
    return text.size() - std::ranges::count_if(text, isSeparator);
}

qsizetype knownSymbolsIn(QStringView text)
{
    return std::ranges::count_if(text,
                                 [](QChar symbol) { return isBit(symbol) || markOf(symbol); });
}

/// Without a title above them, or a remark below.
std::vector<NumberedLine> binaryRowsOf(const QList<QStringView>& lines)
{
    std::vector<NumberedLine> rows = filledLines(lines);
    const auto isRow = [](const NumberedLine& row) {
        return std::ranges::any_of(row.text, isBit) &&
               4 * knownSymbolsIn(row.text) >= 3 * symbolsIn(row.text);
    };
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), isRow).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if(rows, isRow));
    std::erase_if(rows, [](const NumberedLine& row) { return symbolsIn(row.text) == 0; });
    return rows;
}

/// A slip of the finger leaves it a grid.
bool isMostlyBits(const std::vector<NumberedLine>& rows, qsizetype lineCount)
{
    qsizetype symbols = 0;
    qsizetype known = 0;
    for (const NumberedLine& row : rows) {
        symbols += symbolsIn(row.text);
        known += knownSymbolsIn(row.text);
    }
    return rows.size() >= 2 && 2 * std::ssize(rows) > lineCount && 20 * known >= 19 * symbols;
}

/// With 1 as wall.
std::optional<FileError> readBinaryRow(const NumberedLine& row, int y, Grid<SquareKind>& grid)
{
    if (const qsizetype length = symbolsIn(row.text); length != grid.width())
        return unevenRow(row.number, length, grid.width());
    int x = 0;
    for (int column = 0; column < row.text.size(); ++column) {
        const QChar symbol = row.text[column];
        if (isSeparator(symbol))
            continue;
        const std::optional<SquareKind> kind =
            isBit(symbol) ? (symbol == u'1' ? SquareKind::Wall : SquareKind::Floor)
                          : markOf(symbol);
        if (!kind)
            return FileError{FileError::Cause::UnknownSymbol,
                             {.line = row.number, .column = column + 1},
                             symbol,
                             "0 1 S E F G"};
        grid[{x++, y}] = *kind;
    }
    return std::nullopt;
}

bool isEdgeNineTenthsFloor(const Grid<SquareKind>& grid)
{
    int edge = 0;
    int floor = 0;
    for (const Square square : grid.squares()) {
        if (grid.isOnEdge(square)) {
            ++edge;
            floor += grid[square] == SquareKind::Floor ? 1 : 0;
        }
    }
    return 10 * floor >= 9 * edge;
}

bool isCub3dRow(QStringView line)
{
    return line.trimmed().startsWith(u'1');
}

bool isCub3dSetting(QStringView line)
{
    const QStringView text = line.trimmed();
    return text.size() > 2 && text[2].isSpace() &&
           std::ranges::count(std::array{u"NO", u"SO", u"WE", u"EA"}, text.first(2),
                              [](const char16_t* word) { return QStringView(word); }) > 0;
}

} // namespace

std::optional<Loaded<Sketch>> readBinaryGrid(const QList<QStringView>& lines)
{
    const std::vector<NumberedLine> rows = binaryRowsOf(lines);
    if (!isMostlyBits(rows, std::ssize(filledLines(lines))))
        return std::nullopt;

    // The median, so that the odd row is blamed even if it is the first.
    std::vector<qsizetype> lengths(rows.size());
    std::ranges::transform(rows, lengths.begin(), symbolsIn, &NumberedLine::text);
    std::ranges::sort(lengths);
    Loaded<Sketch> sketch = blankSketch(lengths[lengths.size() / 2], std::ssize(rows));
    if (!sketch)
        return sketch;
    for (int y = 0; y < std::ssize(rows); ++y) {
        if (const std::optional<FileError> error = readBinaryRow(rows[y], y, sketch->maze.grid))
            return *error;
    }
    const bool areZerosWalls = isEdgeNineTenthsFloor(sketch->maze.grid);
    if (areZerosWalls)
        swapWallAndFloor(*sketch);
    sketch->assumptions = {areZerosWalls ? Assumption::ZerosAreWalls : Assumption::OnesAreWalls};
    return sketch;
}

std::optional<Loaded<Sketch>> readMovingAiMap(const QList<QStringView>& lines)
{
    constexpr int headerLines = 4;
    const std::vector<NumberedLine> rows = filledLines(lines);
    if (rows.size() < headerLines || !rows[0].text.trimmed().startsWith(u"type") ||
        rows[headerLines - 1].text.trimmed() != u"map")
        return std::nullopt;
    const auto valueOf = [&rows](QStringView name) {
        const QStringView line = rows[rows[1].text.contains(name) ? 1 : 2].text.trimmed();
        return line.mid(name.size()).trimmed().toLongLong();
    };

    Loaded<Sketch> sketch = blankSketch(valueOf(u"width"), valueOf(u"height"));
    if (!sketch)
        return sketch;
    Grid<SquareKind>& grid = sketch->maze.grid;
    if (std::ssize(rows) - headerLines != grid.height())
        return FileError{FileError::Cause::WrongCount,
                         {.field = "map"},
                         QString::number(rows.size() - headerLines),
                         QString::number(grid.height())};
    for (int y = 0; y < grid.height(); ++y) {
        const QStringView row = rows[headerLines + y].text.trimmed();
        if (row.size() != grid.width())
            return unevenRow(rows[headerLines + y].number, row.size(), grid.width());
        for (int x = 0; x < grid.width(); ++x) {
            if (!QStringView(u".GS").contains(row[x]))
                grid[{x, y}] = SquareKind::Wall;
        }
    }
    return sketch;
}

std::optional<Loaded<Sketch>> readCub3dMap(const QList<QStringView>& lines)
{
    const auto first = std::ranges::find_if(lines, isCub3dRow);
    if (first == lines.end() || std::none_of(lines.begin(), first, isCub3dSetting))
        return std::nullopt;
    const std::vector<NumberedLine> rows = filledLines(lines, first - lines.begin());
    qsizetype width = 0;
    for (const NumberedLine& row : rows)
        width = std::max(width, row.text.lastIndexOf(row.text.trimmed().back()) + 1);

    Loaded<Sketch> sketch = blankSketch(width, std::ssize(rows));
    if (!sketch)
        return sketch;
    Maze& maze = sketch->maze;
    for (const Square square : maze.grid.squares()) {
        const QStringView row = rows[square.y].text;
        const QChar symbol = square.x < row.size() ? row[square.x] : QChar(u' ');
        const qsizetype facing = QStringView(u"ESWN").indexOf(symbol);
        if (symbol == u'1' || symbol.isSpace()) {
            maze.grid[square] = SquareKind::Wall;
        } else if (facing >= 0) {
            maze.grid[square] = SquareKind::Start;
            maze.facing = maze.facing.value_or(angleOf(Direction(facing)));
        }
    }
    return sketch;
}

} // namespace raymaze
