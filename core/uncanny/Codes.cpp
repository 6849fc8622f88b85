#include "core/uncanny/Codes.h"

#include "core/formula/Evaluation.h"

#include <charconv>
#include <numeric>

namespace raymaze {
namespace {

/// The tiles sorted by digit, and equal digits in reading order.
struct Ranking {
    explicit Ranking(const Board& board)
    {
        for (const Square tile : board.tiles())
            ++firstOf[board.at(tile) + 1];
        std::partial_sum(firstOf.begin(), firstOf.end(), firstOf.begin());
        auto nextOf = firstOf;
        for (const Square tile : board.tiles())
            m_places[nextOf[board.at(tile)]++] = {std::int8_t(tile.x), std::int8_t(tile.y)};
    }

    bool lacks(int digit) const { return firstOf[digit] == firstOf[digit + 1]; }

    Square tile(int rank) const { return {m_places[rank][0], m_places[rank][1]}; }

    std::array<int, digitCount + 1> firstOf{};

private:
    /// These are bytes, because the generator makes a ranking for every board that it tries.
    std::array<std::array<std::int8_t, 2>, Board::maxTiles> m_places{};
};

void writeNumber(Code& code, std::uint64_t number, int base)
{
    std::array<char, longestCode> text{};
    char* end = std::to_chars(text.data(), text.data() + text.size(), number, base).ptr;
    for (const char* digit = text.data(); digit != end; ++digit)
        code.characters.append(*digit >= 'a' ? char(*digit - 'a' + 'A') : *digit);
}

/// Builds the sequence: from the start, each digit of the code leads to the nearest tile with it.
void followDigits(Code& code, const Board& board)
{
    const Ranking ranking(board);
    Square from = board.start;
    for (const char character : code.characters) {
        const int digit = character - '0';
        if (ranking.lacks(digit)) {
            code.missingDigit = digit;
            code.sequence.clear();
            return;
        }
        Square nearest = ranking.tile(ranking.firstOf[digit]);
        for (int rank = ranking.firstOf[digit] + 1; rank < ranking.firstOf[digit + 1]; ++rank) {
            if (manhattanDistance(from, ranking.tile(rank)) < manhattanDistance(from, nearest))
                nearest = ranking.tile(rank);
        }
        from = nearest;
        code.sequence.append(from);
    }
}

Square tileOfGroup(Grouping grouping, int group, int member)
{
    switch (grouping) {
    case Grouping::Rows: return {member, group};
    case Grouping::Columns: return {group, member};
    case Grouping::Quadrants: break;
    }
    return {group % 2 * 2 + member % 2, group / 2 * 2 + member / 2};
}

int letterIndex(QChar letter)
{
    return letter.unicode() - u'A';
}

} // namespace

BitsCode::BitsCode(const Board& board, const Ruleset& rules)
{
    std::uint64_t number = 0;
    for (int index = 0; index < 4; ++index) {
        Group& group = groups[index];
        for (int member = 0; member < 4; ++member) {
            const Square tile = group.tiles[member] = tileOfGroup(rules.grouping, index, member);
            group.number = group.number * 10 + board.at(tile);
            group.hasStart |= tile == board.start;
            group.hasGoal |= tile == board.goal;
        }
        number = number << 16 | group.bits();
    }
    writeNumber(*this, number, 10);

    followDigits(*this, board);
}

PlayfairCode::LetterPlaces PlayfairCode::layOut(Order order)
{
    const OrderParts parts(order);
    LetterPlaces places;
    for (int letter = 0; letter < int(places.size()); ++letter) {
        const bool isReversed = parts.runsBackwards != (parts.snakes && letter / side % 2 == 1);
        const int along = isReversed ? side - 1 - letter % side : letter % side;
        const int line = parts.startsAtLastLine ? side - 1 - letter / side : letter / side;
        places[letter] = parts.linesAreColumns ? Square{line, along} : Square{along, line};
    }
    return places;
}

PlayfairCode::PairRule PlayfairCode::ruleFor(QChar first, QChar second) const
{
    const Square a = firstSquare[letterIndex(first)];
    const Square b = firstSquare[letterIndex(second)];
    if (a.y == b.y)
        return PairRule::SameRow;
    return a.x == b.x ? PairRule::SameColumn : PairRule::Rectangle;
}

PlayfairCode::PlayfairCode(const Board& board, const Ruleset& rules)
    : word(rules.words[board.at(board.goal)])
    , orderTile(rules.orderFrom == OrderFrom::Goal ? board.goal : board.start)
    , order(rules.orders[board.at(orderTile)])
    , secondSquare(layOut(order))
{
    const Ranking ranking(board);
    std::array<char, Board::maxTiles> letterOn{};
    for (int letter = 0; letter < int(firstSquare.size()); ++letter) {
        firstSquare[letter] = ranking.tile(letter);
        letterOn[board.indexOf(firstSquare[letter])] = char(letter);
    }
    const auto take = [&](int x, int y) {
        const char letter = letterOn[board.indexOf({x % side, y % side})];
        characters.append(char('A' + letter));
        sequence.append(secondSquare[letter]);
    };
    for (int pair = 0; pair < word.size(); pair += 2) {
        const PairRule rule = ruleFor(word[pair], word[pair + 1]);
        for (const int member : {0, 1}) {
            const Square own = firstSquare[letterIndex(word[pair + member])];
            const Square other = firstSquare[letterIndex(word[pair + 1 - member])];
            switch (rule) {
            case PairRule::SameRow: take(own.x + 1, own.y); break;
            case PairRule::SameColumn: take(own.x, own.y + 1); break;
            case PairRule::Rectangle: take(other.x, own.y); break;
            }
        }
    }
}

LabelCode::LabelCode(const Board& board, const Ruleset& rules)
{
    for (const Square tile : board.tiles()) {
        number += board.at(tile);
        quadrantProducts[tile.y / 3 * 2 + tile.x / 3] *= std::max(board.at(tile), 1);
    }
    if (rules.specialNumber == SpecialNumber::QuadrantProducts)
        number = std::accumulate(quadrantProducts.begin(), quadrantProducts.end(), 0);
    writeNumber(*this, number, 36);

    const Ranking ranking(board);
    for (int digit = 0; digit < digitCount; ++digit) {
        if (ranking.lacks(digit)) {
            missingDigit = digit;
            return;
        }
    }
    char nextLetter = 'A';
    for (int rank = 0; rank < board.tileCount(); ++rank) {
        const int digit = board.at(ranking.tile(rank));
        labels[board.indexOf(ranking.tile(rank))] =
            rank == ranking.firstOf[digit] ? char('0' + digit) : nextLetter++;
    }
    for (const char character : characters)
        sequence.append(board.tileAt(int(std::ranges::find(labels, character) - labels.begin())));
}

FormulaCode::FormulaCode(const Board& board, const OwnCode& rule)
{
    const std::optional<FormulaNumber> number = Evaluation(rule.formula, board).value();
    hasValue = number.has_value();
    if (!number)
        return;
    writeNumber(*this, std::abs(*number), 10);
    if (characters.size() < rule.digits)
        characters.insert(characters.begin(), rule.digits - characters.size(), '0');
    followDigits(*this, board);
}

Code codeOf(const Board& board, const Ruleset& rules)
{
    // Each kind of code also holds intermediate results, which are sliced off on purpose.
    const auto withoutWorking = [](const Code& code) { return code; };
    const CodeRule& rule = rules.codeFor(board.size);
    if (const auto* own = std::get_if<OwnCode>(&rule))
        return withoutWorking(FormulaCode(board, *own));
    if (std::holds_alternative<NoCode>(rule))
        return {};
    if (board.size == 4)
        return withoutWorking(BitsCode(board, rules));
    return board.size == 5 ? withoutWorking(PlayfairCode(board, rules))
                           : withoutWorking(LabelCode(board, rules));
}

} // namespace raymaze
