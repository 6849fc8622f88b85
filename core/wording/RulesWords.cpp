#include "core/wording/RulesWords.h"

#include "core/uncanny/Codes.h"
#include "core/uncanny/Exits.h"
#include "core/wording/CourseWords.h"
#include "core/wording/FormulaWords.h"
#include "core/wording/UserText.h"

namespace raymaze {

namespace {

bool hasAnyCode(const Ruleset& rules, std::span<const int> sizes)
{
    return std::ranges::any_of(
        sizes, [&rules](int size) { return !std::holds_alternative<NoCode>(rules.codeFor(size)); });
}

/// Returns an author's wording if there is any, and otherwise the given words.
QString wordingOr(const QString& wording, const QString& otherwise)
{
    return wording.trimmed().isEmpty() ? otherwise : isolated(wording.simplified());
}

} // namespace

QString RulesWords::name(const RulesChoice& choice)
{
    const auto* builtIn = std::get_if<BuiltInRules>(&choice.base);
    QString base = choice.name.isEmpty() ? tr("Own rules") : shortName(choice.name);
    if (builtIn)
        base = *builtIn == BuiltInRules::Released ? tr("Released") : tr("Draft");
    if (choice.ruleseed == plainRuleseed)
        return base;
    return (choice.isRaymazeVariant() ? tr("%1, Raymaze variant %2") : tr("%1, ruleseed %2"))
        .arg(base, QString::number(choice.ruleseed));
}

QString RulesWords::name(const RulesDefinition& definition)
{
    const RulesChoice base = definition.baseChoice();
    if (!definition.name.isEmpty())
        return shortName(definition.name);
    if (definition.rules == base.inForce())
        return name(base);
    return definition.base ? tr("%1, with changes").arg(name(base))
                           : name(RulesChoice{definition.rules});
}

QString RulesWords::withAuthor(const QString& name, const QString& author)
{
    return author.trimmed().isEmpty() ? name : tr("%1, by %2").arg(name, shortName(author));
}

QString RulesWords::name(const TileType& type)
{
    if (const auto* own = std::get_if<QString>(&type))
        return shortName(*own);
    switch (std::get<MoveType>(type)) {
    case MoveType::Goal: return tr("goal");
    case MoveType::Total: return tr("total");
    case MoveType::Cross: return tr("cross");
    case MoveType::Center: return tr("center");
    case MoveType::CornerSum: return tr("corner sum");
    case MoveType::Border: return tr("border");
    case MoveType::Corners: return tr("corners");
    }
    return {};
}

QString RulesWords::name(Direction direction)
{
    return QStringList{tr("right"), tr("down"), tr("left"), tr("up")}.at(int(direction));
}

QString RulesWords::describe(Order order)
{
    const OrderParts parts(order);
    const QStringList along{tr("left to right"), tr("right to left"), tr("top to bottom"),
                            tr("bottom to top")};
    const QStringList first{tr("top row first"), tr("bottom row first"), tr("left column first"),
                            tr("right column first")};
    const int axis = parts.linesAreColumns ? 2 : 0;
    const QString plain = tr("%1, %2").arg(along[axis + int(parts.runsBackwards)],
                                           first[axis + int(parts.startsAtLastLine)]);
    return parts.snakes ? tr("%1, every second line reversed").arg(plain) : plain;
}

TextSections RulesWords::rules(const Ruleset& rules, int size)
{
    // The legend has the moves in short, so the code is what a player looks up most.
    const std::array sizes{size};
    TextSections sections = sequences(rules, sizes);
    if (usesWords(rules, size))
        sections.front() << wordsAndOrders(rules);
    return sections << counters(rules) << moves(rules, size) << conventions(rules, sizes)
                    << goal(rules, sizes) << mistakes(rules, sizes);
}

TextSections RulesWords::rulesOfLock(const Ruleset& rules, int size)
{
    TextSection task(tr("What to do"));
    task << tr("Find a way from your tile to the goal, and the lock opens. If no move is left, "
               "Undo or Reset takes you back.");
    return TextSections{task} << counters(rules) << moves(rules, size)
                              << conventions(rules, std::array{size});
}

TextSections RulesWords::sequences(const Ruleset& rules, std::span<const int> sizes)
{
    TextSections sections;
    bool followsDigits = false;
    for (const int size : hasAnyCode(rules, sizes) ? sizes : std::span<const int>()) {
        const CodeRule& code = rules.codeFor(size);
        followsDigits = followsDigits || std::holds_alternative<OwnCode>(code) ||
                        (size == 4 && std::holds_alternative<BuiltInCode>(code));
        if (std::holds_alternative<BuiltInCode>(code)) {
            const std::array builtIn{bitsCode, playfairCode, labelCode};
            sections << builtIn.at(size - usualBoardSizes.front())(rules);
            continue;
        }
        std::vector<int> alike;
        std::ranges::copy_if(sizes, std::back_inserter(alike),
                             [&](int other) { return rules.codeFor(other) == code; });
        if (alike.front() != size)
            continue;
        QStringList names;
        std::ranges::transform(alike, std::back_inserter(names), CourseWords::size);
        TextSection section(tr("The sequence on %1").arg(names.join(", ")));
        const auto* own = std::get_if<OwnCode>(&code);
        sections << (own ? ownCode(*own, section)
                         : section << tr("There is no code, and the sequence is empty."));
    }
    if (followsDigits)
        sections << (TextSection(tr("From digits to tiles"))
                     << tr("For each digit of the code, take the tile with that digit that is "
                           "nearest to the tile taken before, or at first to the start. Count "
                           "steps along rows and columns, whatever the moves allow. The tile that "
                           "you count from is 0 steps away, and ties go to reading order."));
    return sections;
}

TextSections RulesWords::conventions(const Ruleset& rules, std::span<const int> sizes)
{
    // A formula that its author has worded is not shown, and so needs no notes.
    std::vector<Formula> shown;
    const auto addUnlessWorded = [&shown](const Formula& formula, const QString& wording) {
        if (wording.trimmed().isEmpty())
            shown.push_back(formula);
    };
    for (const TileType& type : rules.typesInUse(rules.digits)) {
        if (const OwnType* own = rules.ownType(type))
            addUnlessWorded(own->formula, own->text);
    }
    for (const Counter& counter : rules.counters) {
        shown.push_back(counter.initial);
        addUnlessWorded(counter.update, counter.text);
    }
    if (rules.finish)
        shown.push_back(*rules.finish);
    for (const int size : sizes) {
        if (const auto* own = std::get_if<OwnCode>(&rules.codeFor(size)))
            addUnlessWorded(own->formula, own->text);
    }
    const QStringList notes = FormulaWords::conventions(shown);
    return notes.isEmpty() ? TextSections()
                           : TextSections{TextSection(tr("How to count")) << notes.join(u' ')};
}

TextSections RulesWords::counters(const Ruleset& rules, Medium medium)
{
    if (rules.counters.empty() && !rules.finish)
        return {};
    TextSection section(rules.counters.empty() ? tr("Finishing") : tr("Counters"));
    for (const Counter& counter : rules.counters)
        section << tr("“%1” begins at %2, and must stay from %3 to %4.")
                           .arg(shortName(counter.name),
                                FormulaWords::value(counter.initial.expression()),
                                QString::number(counter.min), QString::number(counter.max)) +
                       u' ' + describe(counter);
    if (!rules.counters.empty())
        section << tr("Rules read the counters as they are before a move. No move may take one out "
                      "of its range.") +
                       (medium == Medium::Screen
                            ? u' ' + tr("Append changes no counter, and Reset brings them back.")
                            : QString());
    if (rules.finish)
        section << FormulaWords::sentence(*rules.finish);
    return {section};
}

TextSection RulesWords::goal(const Ruleset& rules, std::span<const int> sizes, Medium medium)
{
    TextSection section(tr("What to do"));
    const QString names =
        tr("Letters are columns and numbers are rows, so A1 is the top left tile. A tile's "
           "neighbours are those above, below, left and right of it. No move leaves the board.");
    if (medium == Medium::Paper && !hasAnyCode(rules, sizes))
        return section
               << tr("Draw a way from the ringed tile to the framed one, by the moves below.")
               << names;
    if (medium == Medium::Paper)
        return section << tr("The whole board gives a code, and the code a sequence of tiles. Find "
                             "a way by the moves below that starts on the ringed tile, visits the "
                             "tiles of the sequence in turn, and ends on the framed one.")
                       << names + u' ' + tr("Reading order is left to right, top row first.");
    if (!hasAnyCode(rules, sizes))
        return section << tr("Each tile has a digit. Find a way from the start to the "
                             "goal, and Append there.")
                       << names;
    return section
           << tr("Each picture stands for a digit, from 0 to 9. The whole board gives a code, and "
                 "the code a sequence of tiles. Walk to each of them in turn and Append it. Then "
                 "Append on the goal.")
           << tr("A tile that comes twice in a row needs two Appends in a row. So does the goal if "
                 "the sequence ends on it: one for the sequence, and one to submit.")
           << names + u' ' + tr("Reading order is left to right, top row first.");
}

QString RulesWords::describe(MoveReach reach)
{
    switch (reach) {
    case MoveReach::Step: return tr("the four neighbours");
    case MoveReach::King: return tr("the eight tiles around it");
    case MoveReach::Knight: return tr("the tiles a knight's move away");
    case MoveReach::Rook: return tr("its whole row and column");
    case MoveReach::Bishop: return tr("its diagonals");
    case MoveReach::Queen: return tr("its row, its column and its diagonals");
    }
    return {};
}

QString RulesWords::describe(const OwnType& type)
{
    const QString reach = type.reach == MoveReach::Step
                              ? QString()
                              : tr("It reaches %1.").arg(describe(type.reach)) + u' ';
    return wordingOr(type.text, reach + FormulaWords::sentence(type.formula));
}

QString RulesWords::describe(const Counter& counter)
{
    return wordingOr(counter.text, FormulaWords::sentence(counter.update));
}

QString RulesWords::describe(const OwnCode& code)
{
    return wordingOr(code.text, FormulaWords::sentence(code.formula));
}

QString RulesWords::listOf(const std::vector<int>& digits)
{
    QStringList parts;
    for (std::size_t first = 0; first < digits.size();) {
        std::size_t last = first;
        while (last + 1 < digits.size() && digits[last + 1] == digits[last] + 1)
            ++last;
        if (last - first < 2)
            last = first;
        parts << (last == first ? QString::number(digits[first])
                                : QString("%1–%2").arg(digits[first]).arg(digits[last]));
        first = last + 1;
    }
    return parts.join(", ");
}

QString RulesWords::values(const Ruleset& rules, Counters counters)
{
    QStringList parts;
    for (int index = 0; index < std::ssize(rules.counters); ++index)
        parts << shortName(rules.counters[index].name) + u' ' + QString::number(counters[index]);
    return parts.join(", ");
}

QString RulesWords::describe(const Ruleset& rules, MoveType type, std::optional<int> size)
{
    const auto target = [&](const QString& number) {
        return rules.targetOffset == 0 ? tr("Target: the last digit of %1.").arg(number)
                                       : tr("Target: take the last digit of %1, and then add %2.")
                                             .arg(number)
                                             .arg(rules.targetOffset);
    };
    switch (type) {
    case MoveType::Goal: return tr("Target: the goal tile's digit.");
    case MoveType::Total: return target(tr("the sum of all tiles"));
    case MoveType::Cross: return target(tr("this row's sum times this column's sum"));
    case MoveType::Center:
        if (!size)
            return target(
                tr("the sum of the middle four tiles (on a board of odd size, the middle tile)"));
        return target(*size % 2 == 1 ? tr("the middle tile")
                                     : tr("the sum of the middle four tiles"));
    case MoveType::CornerSum: return target(tr("the sum of the four corners"));
    case MoveType::Border:
        return QStringList{
            tr("Sum the top row (up), bottom row (down), left column (left) and right column "
               "(right)."),
            rules.pick == Pick::Closest
                ? tr("Go in a direction with the highest sum. All ties count.")
                : tr("Go in a direction with the highest or the lowest sum. All ties count."),
            rules.borderTurnsBack
                ? tr("One that would leave the board turns into its opposite.")
                : tr("One that would leave the board is dropped, and no other takes its place.")}
            .join(u' ');
    case MoveType::Corners:
        return tr("Take each corner's digit mod %1. Any two different corners, in either order, "
                  "give a column and a row, counted from 0. Go to a neighbour at one of those "
                  "places.")
            .arg(size ? QString::number(*size) : FormulaWords::meaning(FormulaName::Size));
    }
    return {};
}

TextSection RulesWords::moves(const Ruleset& rules, std::optional<int> size)
{
    TextSection::Table table{{tr("Digit"), tr("Type"), tr("Rule")}};
    bool usesTargets = false;
    for (const TileType& type : rules.typesInUse(rules.digits)) {

        const OwnType* own = rules.ownType(type);
        table.append({listOf(rules.digitsOf(type, rules.digits)), name(type),
                      own ? describe(*own) : describe(rules, std::get<MoveType>(type), size)});
        usesTargets |=
            own ? own->formula.use() == FormulaUse::Target : hasTarget(std::get<MoveType>(type));
    }
    TextSection section(tr("Moves"));
    section << (rules.counters.empty()
                    ? tr("The digit of the tile that you leave says where you may go. Going back "
                         "is a move like any other.")
                    : tr("The digit of the tile that you leave says where you may go."))
            << table;
    if (rules.jumps())
        section << tr("A jump passes over whatever lies between.");
    if (usesTargets) {
        const QString choice = rules.jumps() ? tr("a tile within reach") : tr("a neighbour");
        section
            << (rules.pick == Pick::Closest
                    ? tr("With a target, go to %1 whose digit is closest to it. All ties count.")
                    : tr("With a target, go to %1 whose digit is closest to it, or furthest from "
                         "it. All ties count."))
                   .arg(choice);
    }
    return section;
}

TextSection RulesWords::ownCode(const OwnCode& code, TextSection section)
{
    section << describe(code) << tr("The digits of the result, without its sign, are the code.");
    if (code.digits > 1)
        section << tr("If it has fewer than %1 digits, fill it up with zeros on the left.")
                       .arg(code.digits);
    return section;
}

TextSection RulesWords::bitsCode(const Ruleset& rules)
{
    const QStringList groups{tr("1. Split the board into its four quadrants, in reading order."),
                             tr("1. Split the board into its four rows, from the top."),
                             tr("1. Split the board into its four columns, from the left.")};
    return TextSection(tr("The sequence on 4×4"))
           << groups[int(rules.grouping)]
           << tr("2. A group's digits, in reading order, make a four-digit number. The group "
                 "becomes 16 bits: one for the start, one for the goal, then that number. So add "
                 "32768 if it holds the start, and 16384 if it holds the goal.")
           << tr("3. Join the four groups a, b, c and d, first one highest: a*2^48 + b*2^32 + "
                 "c*2^16 + d. The decimal digits of that number are the code.");
}

bool RulesWords::usesWords(const Ruleset& rules, int size)
{
    return size == PlayfairCode::side && std::holds_alternative<BuiltInCode>(rules.codeFor(size));
}

TextSection::Table RulesWords::wordsAndOrders(const Ruleset& rules)
{
    TextSection::Table table{{tr("Digit"), tr("Word"), tr("Order")}};
    for (int digit = 0; digit < digitCount; ++digit)
        table.append({QString::number(digit), rules.words[digit], describe(rules.orders[digit])});
    return table;
}

TextSection RulesWords::playfairCode(const Ruleset& rules)
{
    return TextSection(tr("The sequence on 5×5"))
           << tr("1. Rank the tiles by digit, and equal digits in reading order. Letter them A to "
                 "Y in that rank. This is the first square.")
           << tr("2. Take the word of the goal's digit, two letters at a time. If they are in one "
                 "row of the square, take the letter to the right of each; in one column, the "
                 "letter below each. After the last letter of a line comes its first. Otherwise "
                 "each keeps its row and takes the "
                 "other's column. The new letters are the code.")
           << (rules.orderFrom == OrderFrom::Goal
                   ? tr("3. Lay A to Y out on a second square, in the order of the goal's digit.")
                   : tr("3. Lay A to Y out on a second square, in the order of the start's digit."))
           << tr("4. The places of the code's letters on the second square are the sequence.");
}

TextSection RulesWords::labelCode(const Ruleset& rules)
{
    return TextSection(tr("The sequence on 6×6"))
           << tr("1. Rank the tiles by digit, and equal digits in reading order. Label the first "
                 "tile of each digit with that digit, and every other tile with the next letter: "
                 "0, A, B, 1, C and so on.")
           << (rules.specialNumber == SpecialNumber::Sum
                   ? tr("2. The special number is the sum of all tiles.")
                   : tr("2. In each 3×3 quadrant, multiply the digits that are not 0. A quadrant "
                        "of zeros gives 1. The special number is the sum of the four products."))
           << tr("3. Write it in base 36, where 10 is A and 35 is Z: divide by 36 again and again, "
                 "and read the remainders from last to first. That is the code.")
           << tr("4. Each character of the code names the tile with that label.");
}

TextSection RulesWords::mistakes(const Ruleset& rules, std::span<const int> sizes)
{
    if (!hasAnyCode(rules, sizes) && rules.mistakes == Mistakes::Forgiving)
        return TextSection(tr("Mistakes"))
               << tr("A refused move costs nothing. An Append on the goal that does not win counts "
                     "as a failed attempt, and resets.")
               << tr("Some moves lead to where no way goes on. Reset returns you to the start, and "
                     "the clock runs on.");
    return TextSection(tr("Mistakes"))
           << (rules.mistakes == Mistakes::Forgiving
                   ? tr("A refused move costs nothing. Append adds your tile without comment. On "
                        "the goal it submits, unless all so far is right and the goal is itself "
                        "the next tile. A wrong submission counts as a failed attempt, and resets.")
                   : tr("A refused move or a wrong Append is a strike, and changes nothing else. "
                        "The third strike resets and clears the strikes. Pushing against the "
                        "board's edge costs nothing."))
           << tr("Some tiles have no way out. Reset returns you to the start and clears the "
                 "sequence. The clock runs on.");
}

TextSections RulesWords::aids(const Ruleset& rules)
{
    TextSections sections;
    if (std::holds_alternative<BuiltInCode>(rules.codeFor(4))) {
        TextSection::Table powers(2);
        for (const int exponent : {16, 32, 48}) {
            powers[0] << "2^" + QString::number(exponent);
            powers[1] << QString::number(qint64(1) << exponent);
        }
        sections << (TextSection(tr("Powers of two, for 4×4")) << powers);
    }
    if (std::holds_alternative<BuiltInCode>(rules.codeFor(6))) {
        TextSection::Table letters(2);
        for (int value = 10; value < 36; ++value) {
            letters[0] << QString::number(value);
            letters[1] << QString::number(value, 36).toUpper();
        }
        sections << (TextSection(tr("Base 36, for 6×6")) << letters);
    }
    return sections;
}

QString RulesWords::credit()
{
    return tr(
        "The Uncanny puzzle was designed by ObjectsCountries, as the module Uncanny Maze for Keep "
        "Talking and Nobody Explodes. The Released ruleset follows that module's manual.");
}

} // namespace raymaze
