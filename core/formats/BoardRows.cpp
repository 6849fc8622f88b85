#include "core/formats/BoardRows.h"

#include <algorithm>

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
            return FileError{FileError::Cause::BoardNotSquare,
                             {.row = typed[y].number},
                             QString::number(typed[y].digits.size()),
                             QString::number(board.size)};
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

} // namespace raymaze
