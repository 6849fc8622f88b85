#include "core/wording/CodeWords.h"

#include "core/wording/FormulaWords.h"
#include "core/wording/RulesWords.h"

namespace raymaze {
namespace {

/// Ends a section with a text for each tile, which the board then shows too.
Explanation withLabels(TextSection section, const Board& board,
                       const std::function<QString(Square)>& textOf)
{
    BoardHighlight highlight;
    for (const Square tile : board.tiles())
        highlight.labels[tile] = textOf(tile);
    return {section << CodeWords::grid(board, textOf), highlight};
}

std::function<QString(Square)> lettersOf(const PlayfairCode::LetterPlaces& places)
{
    return [&places](Square tile) {
        return QString(QChar(u'A' + int(std::ranges::find(places, tile) - places.begin())));
    };
}

/// Highlights the board's rows or its quadrants, each with its term of the special number.
BoardHighlight termsOf(const Board& board, bool isSum, const QStringList& terms)
{
    BoardHighlight highlight;
    const int half = board.size / 2;
    for (int index = 0; index < terms.size(); ++index) {
        const Square first = isSum ? Square{0, index} : Square{index % 2 * half, index / 2 * half};
        const Square last =
            isSum ? Square{board.size - 1, index} : Square{first.x + half - 1, first.y + half - 1};
        highlight.areas.push_back({first, last, terms[index]});
    }
    return highlight;
}

} // namespace

TextSection::Table CodeWords::grid(const Board& board, const std::function<QString(Square)>& textOf)
{
    TextSection::Table table{{QString()}};
    for (int line = 0; line < board.size; ++line) {
        table.front() << tileName({line, 0}).left(1);
        table.append({QString::number(line + 1) + u':'});
    }
    for (const Square tile : board.tiles())
        table[tile.y + 1] << textOf(tile);
    return table;
}

QString CodeWords::tileNames(std::span<const Square> tiles)
{
    QStringList names;
    std::ranges::transform(tiles, std::back_inserter(names), tileName);
    return names.join(u' ');
}

TextSections CodeWords::working(const Puzzle& puzzle)
{
    TextSections sections;
    std::ranges::transform(steps(puzzle), std::back_inserter(sections), &Explanation::text);
    return sections;
}

Explanations CodeWords::steps(const Puzzle& puzzle)
{
    const Board& board = puzzle.board;
    if (const auto* own = std::get_if<OwnCode>(&puzzle.rules.codeFor(board.size)))
        return ownCode(board, *own, puzzle.code);
    if (std::holds_alternative<NoCode>(puzzle.rules.codeFor(board.size)))
        return {{TextSection(tr("The sequence"))
                 << tr("These rules have no code. Walk to the goal, %1, and Append.")
                        .arg(tileName(board.goal))}};
    if (board.size == 4)
        return bits(board, BitsCode(board, puzzle.rules));
    return board.size == 5 ? playfair(board, PlayfairCode(board, puzzle.rules))
                           : labels(puzzle, LabelCode(board, puzzle.rules));
}

Explanation CodeWords::sequence(const Board& board, const Code& code, const QString& how)
{
    TextSection section(tr("The sequence"));
    if (code.missingDigit)
        return {
            section << tr("The board has no %1, so there is no sequence.").arg(*code.missingDigit)};
    QStringList pairs;
    for (int index = 0; index < code.sequence.size(); ++index)
        pairs << QString("%1\u00a0→\u00a0%2")
                     .arg(QChar::fromLatin1(code.characters[index]),
                          tileName(code.sequence[index]));
    section << how << pairs.join(", ")
            << tr("So Append %1, and last the goal, %2.")
                   .arg(tileNames(code.sequence), tileName(board.goal));
    return {section, BoardHighlight::ofSequence(code)};
}

Explanation CodeWords::nearestTiles(const Board& board, const Code& code)
{
    return sequence(board, code,
                    tr("From the start, %1, each digit leads to the nearest tile that has it:")
                        .arg(tileName(board.start)));
}

Explanations CodeWords::ownCode(const Board& board, const OwnCode& rule, const Code& code)
{
    const Formula& formula = rule.formula;
    Evaluation evaluation(formula, board);
    TextSection section(tr("The code"));
    section << RulesWords::describe(rule)
            << formula.text().simplified() + " → " + workingOf(formula, evaluation);
    if (!code.hasValue)
        return {{section << tr("With no code, there is no sequence.")}};
    return {{section << tr("The code is %1.").arg(code.text())}, nearestTiles(board, code)};
}

Explanations CodeWords::bits(const Board& board, const BitsCode& code)
{
    TextSection::Table groups{{tr("Tiles"), tr("Number"), tr("Holds")}};
    TextSection::Table words{{tr("Start, goal, number"), tr("Value")}};
    BoardHighlight numbers;
    BoardHighlight values;
    for (const BitsCode::Group& group : code.groups) {
        numbers.areas.push_back({group.tiles.front(), group.tiles.back(),
                                 QString::number(group.number).rightJustified(4, u'0')});
        values.areas.push_back(
            {group.tiles.front(), group.tiles.back(), QString::number(group.bits())});
        const QStringList holds{tr("neither"), tr("the goal"), tr("the start"),
                                tr("start and goal")};
        groups.append(
            {tileNames(group.tiles), numbers.areas.back().caption, holds[group.bits() >> 14]});
        words.append({QString::number(group.bits(), 2)
                          .rightJustified(16, u'0')
                          .insert(2, u' ')
                          .insert(1, u' '),
                      QString::number(group.bits())});
    }
    const auto& [a, b, c, d] = code.groups;
    return {{TextSection(tr("The four groups"))
                 << tr("Each group's digits, in reading order, make a number.") << groups,
             numbers},
            {TextSection(tr("Sixteen bits each"))
                 << tr("One bit for the start, one for the goal, and 14 for the number.") << words,
             values},
            {TextSection(tr("The code")) << tr("Joined, with the first group highest:")
                                         << QString("%1*2^48 + %2*2^32 + %3*2^16 + %4 = %5")
                                                .arg(a.bits())
                                                .arg(b.bits())
                                                .arg(c.bits())
                                                .arg(d.bits())
                                                .arg(code.text()),
             values},
            nearestTiles(board, code)};
}

Explanations CodeWords::playfair(const Board& board, const PlayfairCode& code)
{
    const QStringList rules{tr("one row: to the right"), tr("one column: below"),
                            tr("swap columns")};
    TextSection::Table pairs{{tr("Pair"), tr("Rule"), tr("Gives")}};
    for (int pair = 0; pair < code.word.size(); pair += 2)
        pairs.append({code.word.mid(pair, 2).toString(),
                      rules[int(code.ruleFor(code.word[pair], code.word[pair + 1]))],
                      code.text().mid(pair, 2)});
    const Explanation firstSquare =
        withLabels(TextSection(tr("The first square"))
                       << tr("The tiles, lettered A to Y by digit and then in reading order:"),
                   board, lettersOf(code.firstSquare));
    return {
        firstSquare,
        {TextSection(tr("The code")) << tr("The goal, %1, shows %2, whose word is %3.")
                                            .arg(tileName(board.goal))
                                            .arg(board.at(board.goal))
                                            .arg(code.word)
                                     << pairs << tr("The code is %1.").arg(code.text()),
         firstSquare.highlight},
        withLabels(TextSection(tr("The second square"))
                       << tr("%1 shows %2, whose order is %3: %4.")
                              .arg(tileName(code.orderTile))
                              .arg(board.at(code.orderTile))
                              .arg(orderNames.of(code.order), RulesWords::describe(code.order)),
                   board, lettersOf(code.secondSquare)),
        sequence(board, code, tr("Each letter of the code is looked up on the second square:"))};
}

Explanations CodeWords::labels(const Puzzle& puzzle, const LabelCode& code)
{
    const Board& board = puzzle.board;
    const bool isSum = puzzle.rules.specialNumber == SpecialNumber::Sum;
    QStringList terms;
    const BoardSums sums(board);
    for (const int term : isSum ? std::span<const int>(sums.rows).first(board.size)
                                : std::span<const int>(code.quadrantProducts))
        terms << QString::number(term);

    TextSection::Table divisions{{tr("Divide"), tr("Remainder"), tr("Written")}};
    int rest = code.number;
    for (qsizetype place = code.characters.size() - 1; place >= 0; --place, rest /= 36)
        divisions.append({QString("%1 / 36 = %2").arg(rest).arg(rest / 36),
                          QString::number(rest % 36), code.text().mid(place, 1)});

    Explanations steps{
        {TextSection(tr("The special number"))
             << (isSum ? tr("The sum of all tiles, row by row:")
                       : tr("The products of each quadrant's digits, leaving out zeros:"))
             << QString("%1 = %2").arg(terms.join(" + ")).arg(code.number),
         termsOf(board, isSum, terms)},
        {TextSection(tr("The code"))
         << tr("%1 in base 36, where 10 is A and 35 is Z:").arg(code.number) << divisions
         << tr("Read from the bottom up, the code is %1.").arg(code.text())}};
    if (!code.missingDigit)
        steps << withLabels(
            TextSection(tr("The labels"))
                << tr("Go through the 0s in reading order, then the 1s, and so on. The first tile "
                      "of each digit keeps that digit, and the others take the next letter:"),
            board, [&](Square tile) {
                return QString(QChar::fromLatin1(code.labels[board.indexOf(tile)]));
            });
    return steps << sequence(board, code,
                             tr("Each character of the code names the tile with that label:"));
}

} // namespace raymaze
