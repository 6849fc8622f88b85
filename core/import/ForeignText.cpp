#include "core/import/ForeignText.h"

#include "core/formats/MazeFile.h"
#include "core/import/LineDrawing.h"
#include "core/import/SymbolGrids.h"

#include <QRegularExpression>

#include <algorithm>

namespace raymaze {

namespace {

/// Text editors strip the spaces of a gap in the right wall.
QString withRowsPadded(const QList<QStringView>& lines)
{
    qsizetype width = 0;
    for (const QStringView line : lines)
        width = std::max(width, line.lastIndexOf(u'#') + 1);
    QString padded;
    for (const QStringView line : lines) {
        const bool isShort = line.contains(u'#') && line.size() < width;
        padded += (isShort ? line.toString().leftJustified(width) : line.toString()) + u'\n';
    }
    return padded;
}

Loaded<Sketch> readPlainRows(const QString& text, const QList<QStringView>& lines)
{
    const qsizetype walls = text.count(u'#');
    const qsizetype symbols = text.size() - std::ranges::count_if(text, [](QChar symbol) {
                                  return symbol.isSpace() || symbol == u'.';
                              });
    const bool isOnlyWalls = walls == symbols && lines.size() <= 2 * qsizetype(Maze::maxSide) &&
                             std::ranges::all_of(lines, [](QStringView line) {
                                 return line.size() <= 2 * qsizetype(Maze::maxSide);
                             });
    const Loaded<Maze> maze = parseMaze(isOnlyWalls ? withRowsPadded(lines) : text);
    if (maze)
        return Sketch{*maze};
    const bool isMeantAsRows = walls > 0 && 3 * walls >= symbols;
    return isMeantAsRows || maze.error().cause != FileError::Cause::UnknownSymbol
               ? maze.error()
               : FileError{FileError::Cause::NoKnownForm};
}

} // namespace

Loaded<Sketch> sketchFromText(const QString& text)
{
    // Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00.
    static const QRegularExpression zeroFraction(R"((?<=[01])\.0+([eE]\+0+)?\b)");
    const QString plain = QString(text).remove(zeroFraction);
    const QList<QStringView> lines = QStringView(plain).split(u'\n');
    for (const auto read : {readMovingAiMap, readCub3dMap, readBinaryGrid, readLineDrawing}) {
        if (std::optional<Loaded<Sketch>> sketch = read(lines))
            return std::move(*sketch);
    }
    return readPlainRows(text, lines);
}

bool hasForeignEnds(const Maze& maze)
{
    std::vector<Square> ends = maze.find(SquareKind::Start);
    std::ranges::copy(maze.find(SquareKind::Exit), std::back_inserter(ends));
    if (ends.empty())
        return gapsInOuterWall(maze).size() == 2;
    return std::ranges::any_of(ends, [&](Square end) { return maze.grid.isOnEdge(end); });
}

} // namespace raymaze
