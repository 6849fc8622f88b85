#include "core/uncanny/WorkedSums.h"

namespace raymaze {

WorkedSums::WorkedSums(const Puzzle& puzzle, Counters counters) : totals(puzzle.board)
{
    const Board& board = puzzle.board;
    MoveRules moveRules = puzzle.moveRules();
    for (const Square tile : board.tiles()) {
        if (const std::optional<FormulaNumber> target = moveRules.targetAt(tile, counters))
            targets[tile] = *target;
    }
    if (!std::holds_alternative<BuiltInCode>(puzzle.rules.codeFor(board.size)) ||
        !puzzle.code.hasSequence())
        return;
    if (board.size == PlayfairCode::side) {
        const PlayfairCode code(board, puzzle.rules);
        for (int letter = 0; letter < board.tileCount(); ++letter)
            labels[code.firstSquare[letter]] = QChar(u'A' + letter);
    } else if (board.size == usualBoardSizes.back()) {
        const LabelCode code(board, puzzle.rules);
        for (const Square tile : board.tiles())
            labels[tile] = QChar::fromLatin1(code.labels[board.indexOf(tile)]);
    }
}

} // namespace raymaze
