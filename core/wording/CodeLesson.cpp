#include "core/wording/CodeLesson.h"

#include "core/wording/RulesWords.h"

#include <set>

namespace raymaze {
namespace {

BoardHighlight withLetters(const PlayfairCode::LetterPlaces& places)
{
    BoardHighlight highlight;
    for (int letter = 0; letter < std::ssize(places); ++letter)
        highlight.labels[places[letter]] = QChar(u'A' + letter);
    return highlight;
}

BoardHighlight withFrames(BoardHighlight highlight, std::span<const Square> tiles)
{
    for (const Square tile : tiles)
        highlight.areas.push_back({tile, tile});
    return highlight;
}

/// Keeps the labels of the tiles whose digit is no higher than the given one.
BoardHighlight upToDigit(BoardHighlight highlight, const Board& board, int digit)
{
    std::erase_if(highlight.labels,
                  [&](const auto& label) { return board.at(label.first) > digit; });
    return highlight;
}

} // namespace

Explanations CodeLesson::steps(const Puzzle& puzzle)
{
    const Board& board = puzzle.board;
    Explanations all;
    if (board.size == 4)
        all = bits(board, BitsCode(board, puzzle.rules));
    else if (board.size == PlayfairCode::side)
        all = playfair(board, puzzle.rules);
    else
        all = labels(board, LabelCode(board, puzzle.rules));
    return all << Explanation{
               TextSection(tr("Your turn"))
                   << tr("Append the numbered tiles in their order, and last the goal, %1.")
                          .arg(tileName(board.goal)),
               BoardHighlight::ofSequence(puzzle.code)};
}

Explanations CodeLesson::bits(const Board& board, const BitsCode& code)
{
    BoardHighlight numbers;
    BoardHighlight values;
    QStringList sums;
    for (const BitsCode::Group& group : code.groups) {
        numbers.areas.push_back({group.tiles.front(), group.tiles.back(),
                                 QString::number(group.number).rightJustified(4, u'0')});
        values.areas.push_back(
            {group.tiles.front(), group.tiles.back(), QString::number(group.bits())});
        if (group.hasStart || group.hasGoal)
            sums << QString("%1%2%3 = %4")
                        .arg(QString::number(group.number), group.hasStart ? " + 32768" : "",
                             group.hasGoal ? " + 16384" : "", QString::number(group.bits()));
    }
    const auto& [a, b, c, d] = code.groups;
    Explanations all{
        {TextSection(tr("Four numbers")) << tr("Split the board into four groups. Read the digits "
                                               "of each from left to right, top row first."),
         numbers},
        {TextSection(tr("The start and the goal"))
             << tr("Add 32768 to the group that holds the start, and 16384 to the one that holds "
                   "the goal.")
             << sums.join(", "),
         values},
        {TextSection(tr("One long number")) << tr("Join the four like this. The notes work it out "
                                                  "if you type it there, followed by =.")
                                            << QString("%1*2^48 + %2*2^32 + %3*2^16 + %4 = %5")
                                                   .arg(a.bits())
                                                   .arg(b.bits())
                                                   .arg(c.bits())
                                                   .arg(d.bits())
                                                   .arg(code.text())
                                            << tr("That is the code."),
         values}};
    constexpr int digitsShown = 2;
    Code sofar;
    for (int index = 0; index < std::min<qsizetype>(digitsShown, code.sequence.size()); ++index) {
        const Square from = index == 0 ? board.start : code.sequence[index - 1];
        sofar.sequence.append(code.sequence[index]);
        all << Explanation{
            TextSection(tr("From digits to tiles"))
                << tr("Digit %1 of the code %2 is %3. Counted from %4, the nearest tile with that "
                      "digit is %5.")
                       .arg(QString::number(index + 1), code.text(), code.text().mid(index, 1),
                            tileName(from), tileName(code.sequence[index]))
                << (index == 0
                        ? tr("Count steps across plus steps up or down, whatever the moves allow. "
                             "Of two that are equally near, take the first in reading order.")
                        : tr("Always count from the tile before, which may itself be the "
                             "nearest.")),
            withFrames(BoardHighlight::ofSequence(sofar), std::array{from, code.sequence[index]})};
    }
    return all;
}

Explanation CodeLesson::playfairPair(const PlayfairCode& code, int first, const QString& heading)
{
    const QString pair = code.word.mid(first, 2).toString();
    const QString result = code.text().mid(first, 2);
    const auto placeOf = [&code](QChar letter) {
        return code.firstSquare[letter.unicode() - u'A'];
    };
    BoardHighlight highlight =
        withFrames(withLetters(code.firstSquare), std::array{placeOf(pair[0]), placeOf(pair[1])});
    QString rule;
    switch (code.ruleFor(pair[0], pair[1])) {
    case PlayfairCode::PairRule::SameRow:
        rule = tr("They lie in one row, so take the letter to the right of each. After the last of "
                  "a row comes its first.");
        break;
    case PlayfairCode::PairRule::SameColumn:
        rule = tr("They lie in one column, so take the letter below each. After the last of a "
                  "column comes its first.");
        break;
    case PlayfairCode::PairRule::Rectangle:
        rule = tr("They share no row or column, so each stays in its row and moves to the other's "
                  "column.");
        break;
    }
    for (const int member : {0, 1})
        highlight.labels[placeOf(result[member])] =
            QString("%1→%2").arg(pair[member]).arg(result[member]);
    return {TextSection(heading.arg(pair)) << rule << tr("%1 becomes %2.").arg(pair, result),
            highlight};
}

/// Shows the kinds of pair that the board's word lacks, on pairs that are made up.
Explanations CodeLesson::otherPairs(const Board& board, const Ruleset& rules)
{
    const PlayfairCode code(board, rules);
    std::set<PlayfairCode::PairRule> known;
    for (int pair = 0; pair < code.word.size(); pair += 2)
        known.insert(code.ruleFor(code.word[pair], code.word[pair + 1]));
    const auto letterOn = [&code](Square tile) {
        return QChar(u'A' +
                     int(std::ranges::find(code.firstSquare, tile) - code.firstSquare.begin()));
    };
    Explanations all;
    for (const Square partner : {Square{4, 1}, {1, 4}, {3, 2}}) {
        Ruleset madeUp = rules;
        QString& word = madeUp.words[board.at(board.goal)];
        word = QString(letterOn({1, 1})) + letterOn(partner);
        if (!known.contains(code.ruleFor(word[0], word[1])))
            all << playfairPair(PlayfairCode(board, madeUp), 0, tr("If a word had the pair %1"));
    }
    return all;
}

Explanations CodeLesson::playfair(const Board& board, const Ruleset& rules)
{
    const PlayfairCode code(board, rules);
    const BoardHighlight first = withLetters(code.firstSquare);
    const BoardHighlight second = withLetters(code.secondSquare);
    Explanations all{
        {TextSection(tr("Letter the tiles"))
             << tr("Begin with the lowest digit. Its tiles get the first letters, from left to "
                   "right, top row first."),
         upToDigit(first, board, board.at(code.firstSquare.front()))},
        {TextSection(tr("Letter the tiles"))
             << tr("Go on with the next digit, and so on, until the last tile is Y."),
         first},
        {TextSection(tr("The word")) << tr("The goal shows %1. The Rules give that digit the word "
                                           "%2. Its letters are replaced two at a time.")
                                            .arg(board.at(board.goal))
                                            .arg(code.word),
         withFrames(first, std::array{board.goal})}};
    for (int pair = 0; pair < code.word.size(); pair += 2)
        all << playfairPair(code, pair, tr("The pair %1"));
    return all
           << otherPairs(board, rules)
           << Explanation{TextSection(tr("New letters"))
                              << tr("The code is %1. Now forget the old letters, and lay A to Y "
                                    "out in the order that the Rules give beside the word: %2.")
                                     .arg(code.text(), RulesWords::describe(code.order)),
                          second}
           << Explanation{TextSection(tr("From letters to tiles"))
                              << tr("Find %1 among the new letters. They lie on %2.")
                                     .arg(code.text(), CodeWords::tileNames(code.sequence)),
                          withFrames(second, code.sequence)};
}

Explanations CodeLesson::labels(const Board& board, const LabelCode& code)
{
    BoardHighlight rows;
    BoardHighlight all;
    const BoardSums sums(board);
    for (int y = 0; y < board.size; ++y)
        rows.areas.push_back({{0, y}, {board.size - 1, y}, QString::number(sums.rows[y])});
    for (const Square tile : board.tiles())
        all.labels[tile] = QChar::fromLatin1(code.labels[board.indexOf(tile)]);
    return {{TextSection(tr("Add up"))
                 << tr("Add up all the tiles, row by row. They come to %1.").arg(code.number),
             rows},
            {TextSection(tr("Divide by 36"))
                 << tr("%1 is %2 × 36, with %3 left over. Write those two numbers side by side, "
                       "with A for 10, B for 11 and so on.")
                        .arg(code.number)
                        .arg(code.number / 36)
                        .arg(code.number % 36)
                 << tr("The code is %1.").arg(code.text()),
             rows},
            {TextSection(tr("Label the tiles"))
                 << tr("Go through the 0s from left to right, top row first. The first keeps its "
                       "digit, and the others take the letters from A on."),
             upToDigit(all, board, 0)},
            {TextSection(tr("Label the tiles"))
                 << tr("The first 1 keeps its digit too, and the other 1s take the next letters."),
             upToDigit(all, board, 1)},
            {TextSection(tr("Label the tiles")) << tr("Go on like that up to the 9s."), all},
            {TextSection(tr("From labels to tiles"))
                 << tr("Find %1 among the labels. They lie on %2.")
                        .arg(code.text(), CodeWords::tileNames(code.sequence)),
             withFrames(all, code.sequence)}};
}

} // namespace raymaze
