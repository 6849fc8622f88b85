#include "core/formats/BoardRows.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace raymaze {
namespace {

struct DigitRow {
    int number = 0;
    std::vector<std::uint8_t> digits;
};

Loaded<DigitRow> digitsOf(const QString& text, int number)
{
    DigitRow row{number};
    for (int column = 0; column < text.size(); ++column) {
        if (text[column].isDigit())
            row.digits.push_back(std::uint8_t(text[column].digitValue()));
        else if (!isDigitSeparator(text[column]))
            return FileError{
                FileError::Cause::NotADigit, {.row = number, .column = column + 1}, text[column]};
    }
    return row;
}

/// A line of separated cells, each of one character. Only the first may be a word.
struct TableRow {
    int index = 0;
    QStringList cells;
};

std::vector<TableRow> tableIn(const QStringList& lines)
{
    static const QRegularExpression separators(R"([\s,;"]+)");
    std::vector<TableRow> table;
    // Two rows more than the largest board has are enough to tell that this is not a board.
    for (int index = 0; index < lines.size() && std::ssize(table) < Board::maxSize + 2; ++index) {
        // Skip lines that cannot be rows, so that a large file of something else is quick.
        if (lines[index].size() < 2 * boardSizes.front() - 1 || lines[index].size() > 1000)
            continue;
        const QStringList cells = lines[index].split(separators, Qt::SkipEmptyParts);
        if (cells.size() >= boardSizes.front() &&
            std::all_of(cells.begin() + 1, cells.end(),
                        [](const QString& cell) { return cell.size() == 1; }))
            table.push_back({index, cells});
    }
    return table;
}

/// Checks for 0 1 2, 1 2 3 or A B C. Below a row of headers, a spreadsheet's numbers begin at 2.
bool countsUp(const QStringList& cells)
{
    const QString run = cells.join(QString()).toUpper();
    const auto beginsWithRun = [&run](QStringView sequence) { return sequence.startsWith(run); };
    return run.size() == cells.size() &&
           std::ranges::any_of(
               std::array<QStringView, 4>{u"01234567", u"12345678", u"23456789", u"ABCDEFGH"},
               beginsWithRun);
}

struct Headers {
    bool areAbove = false;
    bool areBeside = false;
};

bool hasHeaders(std::span<const TableRow> table, Headers headers)
{
    const int size = int(table.size()) - int(headers.areAbove);
    if (std::ranges::count(boardSizes, size) == 0)
        return false;
    QStringList firstCells;
    for (const TableRow& row : table.last(size)) {
        if (row.cells.size() != size + int(headers.areBeside))
            return false;
        firstCells << row.cells.front();
    }
    if (headers.areBeside && !countsUp(firstCells))
        return false;
    if (!headers.areAbove)
        return true;
    QStringList top = table.front().cells;
    const bool hasCorner = headers.areBeside && top.size() == size + 1;
    if (hasCorner)
        top.removeFirst();
    return top.size() == size && countsUp(top);
}

bool isBoardAsItStands(std::span<const TableRow> table, const QStringList& lines)
{
    QStringList rows;
    for (const TableRow& row : table)
        rows << lines[row.index];
    return bool(boardFromRows(rows));
}

} // namespace

bool isDigitSeparator(QChar symbol)
{
    return symbol.isSpace() || symbol == u',' || symbol == u';' || symbol == u'"';
}

Loaded<Board> boardFromRows(const QStringList& rows)
{
    std::vector<DigitRow> typed;
    for (int index = 0; index < rows.size(); ++index) {
        const Loaded<DigitRow> row = digitsOf(rows[index], index + 1);
        if (!row)
            return row.error();
        if (!row->digits.empty())
            typed.push_back(*row);
    }
    Board board{.size = int(typed.size())};
    if (std::ranges::count(boardSizes, board.size) == 0)
        return FileError{FileError::Cause::NotABoardSize, {}, QString::number(board.size)};
    for (int y = 0; y < board.size; ++y) {
        if (std::ssize(typed[y].digits) != board.size)
            return countMismatch(FileError::Cause::BoardNotSquare, {.row = typed[y].number},
                                 std::ssize(typed[y].digits), board.size);
        std::ranges::copy(typed[y].digits, &board.digits[board.indexOf({0, y})]);
    }
    return board;
}

QStringList rowsFromBoard(const Board& board)
{
    QStringList rows(board.size);
    for (const Square tile : board.tiles())
        rows[tile.y] += QString::number(board.at(tile));
    return rows;
}

Loaded<QStringList> withoutHeaders(QStringList lines)
{
    const std::vector<TableRow> table = tableIn(lines);
    for (const Headers headers : {Headers{true, true}, {true, false}, {false, true}}) {
        if (!hasHeaders(table, headers))
            continue;
        // If only one of two readings has a usual size, that one is meant.
        const bool isBareUsual = isUsualBoardSize(int(table.size()) - int(headers.areAbove));
        const bool isWholeUsual = isUsualBoardSize(int(table.size()));
        const bool isAmbiguous = isBoardAsItStands(table, lines);
        if (isAmbiguous && isWholeUsual && !isBareUsual)
            continue;
        if (isAmbiguous && isWholeUsual == isBareUsual)
            return FileError{FileError::Cause::HeadersOrTiles, {.line = table.front().index + 1}};
        if (headers.areAbove)
            lines[table.front().index].clear();
        for (const TableRow& row : std::span(table).subspan(headers.areAbove ? 1 : 0)) {
            QString& line = lines[row.index];
            if (headers.areBeside)
                line[line.indexOf(row.cells.front())] = u' ';
        }
        break;
    }
    return lines;
}

} // namespace raymaze
