#include "core/import/GameMaps.h"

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

std::optional<Loaded<Sketch>> readMovingAiMap(const QString& text, const ImportOptions& /*options*/)
{
    const QList<QStringView> lines = QStringView(text).split(u'\n');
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

std::optional<Loaded<Sketch>> readCub3dMap(const QString& text, const ImportOptions& /*options*/)
{
    const QList<QStringView> lines = QStringView(text).split(u'\n');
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
