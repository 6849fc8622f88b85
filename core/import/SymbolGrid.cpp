#include "core/import/SymbolGrid.h"

#include "core/formats/MazeFile.h"
#include "core/import/Legend.h"
#include "core/import/PlainRows.h"

#include <algorithm>
#include <set>

namespace raymaze {

namespace {

/// A line of the text, taken apart into symbols.
struct Row {
    QList<QStringView> symbols;
    int line = 0;
};
using Rows = std::vector<Row>;

constexpr qsizetype mostSymbolsALine = 3 * qsizetype(Maze::maxSide) + 100;

bool isSeparator(QChar symbol)
{
    return symbol.isSpace() || QStringView(u",;()[]{}\"'").contains(symbol);
}

QList<QStringView> wordsIn(QStringView line)
{
    QList<QStringView> words;
    for (qsizetype from = 0; from < line.size() && words.size() <= mostSymbolsALine; ++from) {
        const qsizetype length =
            std::find_if(line.begin() + from, line.end(), isSeparator) - line.begin() - from;
        if (length > 0)
            words << line.sliced(from, length);
        from += length;
    }
    return words;
}

/// Splits a spreadsheet's line into cells. An empty cell becomes a blank.
QList<QStringView> cellsIn(QStringView line, QChar separator)
{
    QList<QStringView> cells = line.left(40 * mostSymbolsALine).split(separator);
    for (QStringView& cell : cells) {
        const QList<QStringView> words = wordsIn(cell);
        cell = words.size() == 1 ? words.front() : cell.trimmed();
        if (cell.isEmpty())
            cell = u" ";
    }
    return cells;
}

QList<QStringView> charactersIn(QStringView line)
{
    QList<QStringView> characters;
    for (qsizetype place = 0; place < line.size() && characters.size() <= mostSymbolsALine;) {
        const qsizetype length = line[place].isHighSurrogate() ? 2 : 1;
        // A variation selector only says how the emoji before it is drawn.
        if (line[place] != QChar(0xFE0F))
            characters << (line[place].isSpace() ? QStringView(u" ") : line.mid(place, length));
        place += length;
    }
    while (!characters.isEmpty() && characters.back() == u" ")
        characters.removeLast();
    return characters;
}

template <typename Split>
Rows rowsOf(const QList<QStringView>& lines, Split split)
{
    Rows rows;
    for (int index = 0; index < lines.size() && std::ssize(rows) < 2 * Maze::maxSide; ++index) {
        QList<QStringView> symbols = split(lines[index]);
        if (std::ranges::any_of(symbols, [](QStringView symbol) { return symbol != u" "; }))
            rows.push_back({std::move(symbols), index + 1});
    }
    return rows;
}

/// Returns the median width, so that the odd row is blamed even if it is the first.
qsizetype usualWidthOf(const Rows& rows)
{
    std::vector<qsizetype> widths;
    for (const Row& row : rows)
        widths.push_back(row.symbols.size());
    std::ranges::sort(widths);
    return widths.empty() ? 0 : widths[widths.size() / 2];
}

/// Drops the lines above and below the grid. Returns whether most of the text is left.
template <typename IsRow>
bool keepGrid(Rows& rows, IsRow isRow)
{
    const std::size_t all = rows.size();
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), isRow).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if(rows, isRow));
    return rows.size() >= 2 && 2 * rows.size() >= all &&
           4 * std::ranges::count_if(rows, isRow) >= 3 * std::ssize(rows);
}

bool isOneSymbol(QStringView word)
{
    bool isNumber = false;
    std::ignore = word.toDouble(&isNumber);
    // Many digits side by side are a row of their own.
    constexpr int mostDigits = 4;
    return (isNumber && (word.size() <= mostDigits || word.contains(u'.') ||
                         word.contains(u'e', Qt::CaseInsensitive))) ||
           (word.size() <= 2 && charactersIn(word).size() <= 1);
}

/// Drops a spreadsheet's or data frame's headers, which count up along the first row and column.
void dropHeaders(Rows& rows)
{
    const auto countsUp = [](const QList<QStringView>& labels) {
        const auto breaksOff = [](QStringView one, QStringView next) {
            return next.toInt() != one.toInt() + 1 &&
                   (next.back().unicode() != one.back().unicode() + 1 || !one.back().isLetter()) &&
                   one.back() != u'Z';
        };
        return labels.size() > 3 &&
               std::adjacent_find(labels.begin() + 1, labels.end(), breaksOff) == labels.end();
    };
    if (countsUp(rows.front().symbols))
        rows.erase(rows.begin());
    QList<QStringView> firsts;
    for (const Row& row : rows)
        firsts << row.symbols.front();
    for (Row& row : rows) {
        if (countsUp(firsts))
            row.symbols.removeFirst();
    }
}

std::optional<Rows> separatedRows(Rows rows)
{
    const qsizetype width = usualWidthOf(rows);
    const auto isRow = [width](const Row& row) {
        const auto symbols = std::ranges::count_if(row.symbols, isOneSymbol);
        // A row with a cell or two of text is still a row, and not a title.
        if (symbols < row.symbols.size())
            return symbols >= std::max<qsizetype>(width - 2, 4);
        // Two or three numbers on a line are usually the maze's size.
        return symbols > 3 || symbols == width;
    };
    if (width < 3 || !keepGrid(rows, isRow))
        return std::nullopt;
    dropHeaders(rows);
    // If spaces are floor and not separators, the rows have very different numbers of words.
    const auto even = std::ranges::count(rows, usualWidthOf(rows),
                                         [](const Row& row) { return row.symbols.size(); });
    return 4 * even >= 3 * std::ssize(rows) ? std::optional(rows) : std::nullopt;
}

/// Finds a grid of characters side by side. It pads rows whose trailing blanks were trimmed.
std::optional<Rows> bareRows(Rows rows)
{
    std::map<QStringView, qsizetype> rowsWith;
    for (const Row& row : rows) {
        for (const QStringView symbol : std::set(row.symbols.begin(), row.symbols.end()))
            ++rowsWith[symbol];
    }
    const qsizetype width = usualWidthOf(rows);
    const int lastOfHeading = rows.size() > 2 ? rows[1].line : 0;
    const auto isRow = [&, rowCount = std::ssize(rows)](const Row& row) {
        const auto isCommon = [&](QStringView symbol) {
            return symbol != u" " && 5 * rowsWith[symbol] >= 2 * rowCount && rowsWith[symbol] > 1;
        };
        const auto isDigit = [](QStringView symbol) { return symbol.front().isDigit(); };
        const qsizetype drawn = row.symbols.size() - row.symbols.count(u" ");
        const bool isLineOfSizes = std::ranges::any_of(row.symbols, isDigit) &&
                                   3 * row.symbols.size() < 2 * width + 2 && drawn <= 8 &&
                                   (row.line <= lastOfHeading || drawn < row.symbols.size());
        const bool isOfDigits =
            row.symbols.size() == width && std::ranges::all_of(row.symbols, isDigit);
        const bool isWalledIn = row.symbols.size() == width &&
                                row.symbols.front() == row.symbols.back() &&
                                10 * rowsWith[row.symbols.front()] >= 9 * rowCount;
        return isOfDigits || isWalledIn ||
               (!isLineOfSizes && 2 * std::ranges::count_if(row.symbols, isCommon) >= drawn);
    };
    if (!keepGrid(rows, isRow))
        return std::nullopt;

    const auto indentOf = [](const Row& row) {
        return std::ranges::find_if(row.symbols,
                                    [](QStringView symbol) { return symbol != u" "; }) -
               row.symbols.begin();
    };
    const qsizetype indent = indentOf(std::ranges::min(rows, {}, indentOf));
    qsizetype widest = 0;
    bool hasBlanks = false;
    for (Row& row : rows) {
        row.symbols.remove(0, indent);
        widest = std::max(widest, row.symbols.size());
        hasBlanks = hasBlanks || row.symbols.contains(u" ");
    }
    for (Row& row : rows) {
        if (hasBlanks)
            row.symbols.append(QList<QStringView>(widest - row.symbols.size(), u" "));
    }
    return rows;
}

/// Checks whether each square is `width` characters wide: a symbol and blanks, or a wide wall.
bool hasWideSquares(const Rows& rows, qsizetype width)
{
    const QList<QStringView> wall = rows.front().symbols.mid(0, width);
    const bool isSpaced = wall.size() == width && wall.count(u" ") == width - 1;
    if (wall.size() < width || wall.front() == u" " ||
        (wall.front().front().isDigit() && !isSpaced))
        return false;
    return std::ranges::all_of(rows, [&](const Row& row) {
        for (qsizetype place = 0; place < row.symbols.size(); place += width) {
            const QList<QStringView> square = row.symbols.mid(place, width);
            const bool fits =
                isSpaced
                    ? square.mid(1).count(u" ") == square.size() - 1
                    : square == wall || std::ranges::find_first_of(square, wall) == square.end();
            if (!fits)
                return false;
        }
        return true;
    });
}

void narrowWideSquares(Rows& rows)
{
    // Two equal top rows mean thick walls, and not wide squares.
    if (rows.front().symbols == rows[1].symbols)
        return;
    for (const qsizetype width : {2, 3}) {
        if (!hasWideSquares(rows, width))
            continue;
        for (Row& row : rows) {
            QList<QStringView> narrow;
            for (qsizetype place = 0; place < row.symbols.size(); place += width) {
                const QList<QStringView> square = row.symbols.mid(place, width);
                const auto drawn = std::ranges::find_if(
                    square, [](QStringView symbol) { return symbol != u" " && symbol != u"."; });
                narrow << (drawn != square.end() ? *drawn : square.front());
            }
            row.symbols = narrow;
        }
        return;
    }
}

std::optional<Loaded<Sketch>> readRows(const Rows& rows, const ImportOptions& options)
{
    const qsizetype width = usualWidthOf(rows);
    if (width < 3)
        return std::nullopt;
    SymbolRows grid;
    const int readWidth = int(std::min<qsizetype>(width, Maze::maxSide));
    grid.indices = {readWidth, std::min(int(rows.size()), Maze::maxSide)};
    for (const Square square : grid.indices.squares()) {
        const QList<QStringView>& symbols = rows[square.y].symbols;
        grid.indices[square] = grid.indexOf(symbols.value(square.x, symbols.back()).toString());
    }
    // Report a wrong shape only for something that is recognised as a maze.
    std::optional<Sketch> sketch = readByLegend(grid, options);
    if (!sketch)
        return std::nullopt;
    if (std::max(width, qsizetype(rows.size())) > Maze::maxSide)
        return tooManySquares();
    for (const Row& row : rows) {
        if (row.symbols.size() != width)
            return countMismatch(FileError::Cause::UnevenRow, {.line = row.line},
                                 row.symbols.size(), width);
    }
    return std::move(*sketch);
}

/// Joins the rows into a text, with the other lines blank so that an error names the right line.
QString textOfRows(const Rows& rows, const QList<QStringView>& lines)
{
    QStringList kept(rows.back().line);
    const bool isOnlyWalls = std::ranges::all_of(rows, [](const Row& row) {
        return row.symbols.count(u"#") + row.symbols.count(u" ") + row.symbols.count(u".") ==
               row.symbols.size();
    });
    for (const Row& row : rows) {
        QString& line = kept[row.line - 1];
        if (!isOnlyWalls)
            line = lines[row.line - 1].toString();
        for (const QStringView symbol : isOnlyWalls ? row.symbols : QList<QStringView>())
            line += symbol;
    }
    return kept.join(u'\n');
}

} // namespace

bool readsAsOwnRows(const QString& text)
{
    QString marks;
    bool hasUnknownSymbol = false;
    for (const QChar symbol : text) {
        if (symbol == u'#' || symbol == u'.' || symbol.isSpace())
            continue;
        if (std::ranges::count(allSquareKinds, symbol.toLatin1(), symbolOf) == 0)
            hasUnknownSymbol = true;
        else
            marks += symbol;
    }
    if (text.count(u'#') < marks.size() / 4 || !text.contains(u'#'))
        return false;
    // A key with its door shows that the maze is Raymaze's, so an unknown symbol is a typo.
    if (hasUnknownSymbol)
        return std::ranges::any_of(allKeyColours, [&marks](KeyColour colour) {
            return marks.contains(QLatin1Char(symbolOf(keyOf(colour)))) &&
                   marks.contains(QLatin1Char(symbolOf(doorOf(colour))));
        });
    std::ranges::sort(marks);
    const bool isSpaced = !text.contains(u"##") && text.contains(u"# # #");
    return marks != u"GS" && marks != u"AB" && !isSpaced;
}

std::optional<Loaded<Sketch>> readSymbolGrid(const QString& text, const ImportOptions& options)
{
    if (QStringView(text).trimmed().startsWith(u'{') && text.contains(u"\":"))
        return std::nullopt;
    const QString plain = plainRowsIn(text);
    const QList<QStringView> lines = QStringView(plain).split(u'\n');
    if (const std::optional<Rows> rows = separatedRows(rowsOf(lines, wordsIn))) {
        if (std::optional<Loaded<Sketch>> sketch = readRows(*rows, options))
            return sketch;
    }
    for (const QChar separator : {u',', u';', u'\t'}) {
        const auto cells = [separator](QStringView line) { return cellsIn(line, separator); };
        if (const std::optional<Rows> rows =
                plain.contains(separator) ? separatedRows(rowsOf(lines, cells)) : std::nullopt)
            return readRows(*rows, options);
    }

    std::optional<Rows> rows = bareRows(rowsOf(lines, charactersIn));
    if (!rows)
        return std::nullopt;
    const QString own = textOfRows(*rows, lines);
    if (options.wallSymbols.isEmpty() && options.meanings.empty() && readsAsOwnRows(own))
        return parseMaze(own).then([](const Maze& maze) { return Loaded<Sketch>(Sketch{maze}); });
    narrowWideSquares(*rows);
    return readRows(*rows, options);
}

} // namespace raymaze
