#include "core/wording/AnswerWords.h"

#include "core/validation/UncannyValidation.h"
#include "core/wording/FormulaWords.h"

#include <algorithm>

namespace raymaze {

QString AnswerWords::whyNearest(const Puzzle& puzzle, int index, Square given)
{
    const Board& board = puzzle.board;
    const Square right = puzzle.code.sequence[index];
    const Square from = index > 0 ? puzzle.code.sequence[index - 1] : board.start;
    if (board.at(given) != board.at(right))
        return tr("%1 shows %2, and the %3 nearest to %4 is on %5.")
            .arg(tileName(given))
            .arg(board.at(given))
            .arg(board.at(right))
            .arg(tileName(from), tileName(right));
    if (manhattanDistance(from, given) == manhattanDistance(from, right))
        return tr("Both tiles have that digit and are equally far from %1, but %2 comes first in "
                  "reading order.")
            .arg(tileName(from), tileName(right));
    return tr("Both tiles have that digit, but from %1 the steps across and down are %2 to %3, and "
              "%4 to %5.")
        .arg(tileName(from))
        .arg(manhattanDistance(from, right))
        .arg(tileName(right))
        .arg(manhattanDistance(from, given))
        .arg(tileName(given));
}

QString AnswerWords::whyTile(const Puzzle& puzzle, int index, Square given)
{
    const Board& board = puzzle.board;
    if (board.size == usualBoardSizes.front() ||
        !std::holds_alternative<BuiltInCode>(puzzle.rules.codeFor(board.size)))
        return whyNearest(puzzle, index, given);

    // The step before the last is the one that gives each tile the character that names it.
    const Explanations steps = CodeWords::steps(puzzle);
    const auto& labels = steps[steps.size() - 2].highlight.labels;
    const Square right = puzzle.code.sequence[index];
    return (board.size == PlayfairCode::side
                ? tr("On the second square %1 is on %2, and %3 has %4.")
                : tr("The label %1 is on %2, and %3 has %4."))
        .arg(labels.at(right), tileName(right), tileName(given), labels.at(given));
}

bool AnswerWords::isOnlyUnfinished(const Puzzle& puzzle, const std::vector<Square>& answer)
{
    TileSequence right = puzzle.code.sequence;
    right.append(puzzle.board.goal);
    return puzzle.rules.finish && std::ranges::equal(answer, right);
}

Explanation AnswerWords::firstMistake(const Puzzle& puzzle, const std::vector<Square>& answer)
{
    const TileSequence& sequence = puzzle.code.sequence;
    const int index = int(
        std::ranges::mismatch(answer.begin(), answer.end() - 1, sequence.begin(), sequence.end())
            .in1 -
        answer.begin());
    const Square given = answer[index];
    const Square right = puzzle.stopAfter(index);

    TextSection text(tr("Your first mistake"));
    if (isOnlyUnfinished(puzzle, answer))
        return {
            text << tr("You appended on the goal at the right point, but one more thing must hold.")
                 << FormulaWords::sentence(*puzzle.rules.finish),
            {.areas = {{right, right}}}};
    text << tr("Append number %1 was on %2, and should have been on %3.")
                .arg(index + 1)
                .arg(tileName(given), tileName(right));
    if (index < sequence.size())
        text << tr("Up to here the code is %1, which ends in %2.")
                        .arg(puzzle.code.text().left(index + 1), puzzle.code.text().mid(index, 1)) +
                    u' ' + whyTile(puzzle, index, given);
    else
        text << tr("The sequence was complete, and all that was left was to Append on the goal.");
    if (index > 0 && sequence[index - 1] == right)
        text << tr(
            "A tile that comes twice in a row needs two Appends, with no move between them.");
    return {text,
            {.areas = {{given, given}, {right, right}}, .labels = {{given, "✗"}, {right, "✓"}}}};
}

bool AnswerWords::differsFromLog(const BoardDefinition& definition)
{
    const std::vector<Square>* logged = definition.loggedSequence();
    return logged && validateSetUp(definition).empty() &&
           !std::ranges::equal(*logged,
                               codeOf(definition.board, definition.rules.inForce()).sequence);
}

QStringList AnswerWords::againstLog(const BoardDefinition& definition)
{
    if (!definition.loggedSequence())
        return {};
    const QString departure =
        tr("Raymaze follows the module's manual. The module's own code departs from it on about a "
           "quarter of 4×4 codes, and on the exits of center and corner sum tiles.");
    if (!differsFromLog(definition))
        return {tr("The log lists the same sequence as Raymaze finds."), departure};

    const auto listed = [](std::span<const Square> tiles) {
        return tiles.empty() ? tr("none") : CodeWords::tileNames(tiles);
    };
    return {tr("The log's sequence differs from Raymaze's."),
            tr("The log: %1.").arg(listed(*definition.loggedSequence())),
            tr("Raymaze: %1.")
                .arg(listed(codeOf(definition.board, definition.rules.inForce()).sequence)),
            departure};
}

} // namespace raymaze
