#include "core/wording/FormulaWords.h"

#include "core/wording/UserText.h"

#include <QStringList>

#include <algorithm>
#include <functional>

namespace raymaze {
namespace {

std::optional<Precedence> precedenceOfPart(const Expression& part)
{
    const auto* operation = std::get_if<FormulaOperator>(&part.term);
    return operation ? std::optional(precedenceOf(*operation)) : std::nullopt;
}

/// Checks whether a part gives 1 or 0, for yes or no.
bool isCondition(const Expression& part)
{
    return precedenceOfPart(part).value_or(Precedence::Power) <= Precedence::Comparison;
}

/// Checks whether a condition is used as the number 1 or 0 anywhere.
bool countsWithConditions(const Expression& part, bool isAskedAsCondition)
{
    if (isCondition(part) && !isAskedAsCondition)
        return true;
    const auto* function = std::get_if<FormulaFunction>(&part.term);
    return std::ranges::any_of(part.operands, [&](const Expression& operand) {
        const bool asks =
            precedenceOfPart(part).value_or(Precedence::Power) <= Precedence::Not ||
            (function && *function == FormulaFunction::Count) ||
            (function && *function == FormulaFunction::If && &operand == &part.operands.front());
        return countsWithConditions(operand, asks);
    });
}

QString bracketed(const QString& words)
{
    return u'(' + words + u')';
}

/// Returns the text that replaces a part, or nothing to go on into its operands.
using Replacement = std::function<std::optional<QString>(const Expression&)>;

QString replaced(const QString& text, TextRange range, std::span<const Expression> parts,
                 const Replacement& replacement)
{
    QString result;
    int copied = range.start;
    for (const Expression& part : parts) {
        const std::optional<QString> whole = replacement(part);
        result += text.sliced(copied, part.range.start - copied) +
                  (whole ? *whole : replaced(text, part.range, part.operands, replacement));
        copied = part.range.end;
    }
    return result + text.sliced(copied, range.end - copied);
}

QString numberInFormula(std::optional<FormulaNumber> number)
{
    if (!number)
        return "?";
    return *number < 0 ? QString("(%1)").arg(*number) : QString::number(*number);
}

QString listInFormula(const Evaluation& evaluation, FormulaName name)
{
    Evaluation::Entries entries;
    evaluation.list(name, entries);
    QStringList digits;
    for (const FormulaNumber digit : entries.all())
        digits << QString::number(digit);
    return u'[' + digits.join(", ") + u']';
}

} // namespace

QString FormulaWords::meaning(FormulaName name)
{
    using enum FormulaName;
    switch (name) {
    case Size: return tr("the board's size");
    case Start: return tr("the start's digit");
    case StartX: return tr("the start's column number");
    case StartY: return tr("the start's row number");
    case Goal: return tr("the goal's digit");
    case GoalX: return tr("the goal's column number");
    case GoalY: return tr("the goal's row number");
    case All: return tr("all tiles");
    case Top: return tr("the top row");
    case Bottom: return tr("the bottom row");
    case Left: return tr("the left column");
    case Right: return tr("the right column");
    case Corners: return tr("the four corners");
    case Center: return tr("the middle tiles");
    case Here: return tr("this tile's digit");
    case X: return tr("this tile's column number");
    case Y: return tr("this tile's row number");
    case Row: return tr("this row");
    case Column: return tr("this column");
    case Neighbours: return tr("this tile's neighbours");
    case Next: return tr("the destination's digit");
    case NextX: return tr("the destination's column number");
    case NextY: return tr("the destination's row number");
    case Dx: return tr("the columns moved to the right");
    case Dy: return tr("the rows moved down");
    case Distance: return tr("the move's length");
    case Side: return tr("the outermost line in that direction");
    }
    return {};
}

QString FormulaWords::sentence(const Formula& formula)
{
    switch (formula.use()) {
    case FormulaUse::Code: return tr("Work out: %1.").arg(value(formula.expression()));
    case FormulaUse::Target: return tr("Target: %1.").arg(value(formula.expression()));
    case FormulaUse::Initial: return tr("It begins at: %1.").arg(value(formula.expression()));
    case FormulaUse::Finish:
        return tr("The last Append wins only if: %1.").arg(condition(formula.expression()));
    case FormulaUse::Update:
        return tr("After each move it becomes: %1.").arg(value(formula.expression()));
    case FormulaUse::Opens:
        return (formula.context().jumps ? tr("A move is open if: %1.")
                                        : tr("A neighbour is open if: %1."))
            .arg(condition(formula.expression()));
    }
    return {};
}

QString FormulaWords::value(const Expression& part)
{
    if (const auto* number = std::get_if<FormulaNumber>(&part.term))
        return QString::number(*number);
    if (const auto* name = std::get_if<FormulaName>(&part.term))
        return meaning(*name);
    if (std::holds_alternative<CounterIndex>(part.term))
        return tr("“%1”").arg(shortName(part.counter));
    if (const auto* function = std::get_if<FormulaFunction>(&part.term))
        return call(part, *function);
    return isCondition(part) ? condition(part)
                             : calculation(part, std::get<FormulaOperator>(part.term));
}

/// Words an operand, in brackets unless it is a single thing, so that precedence never matters.
QString FormulaWords::operand(const Expression& part)
{
    if (part.isList && part.operands.empty())
        return tr("each of %1").arg(value(part));
    const auto* function = std::get_if<FormulaFunction>(&part.term);
    const bool isOpenEnded =
        function && (*function == FormulaFunction::If || *function == FormulaFunction::Tile);
    return precedenceOfPart(part) || isOpenEnded ? bracketed(value(part)) : value(part);
}

QString FormulaWords::calculation(const Expression& part, FormulaOperator operation)
{
    if (operation == FormulaOperator::Negate)
        return tr("minus %1").arg(operand(part.operands.front()));
    const Expression& first = part.operands.front();
    const bool goesOn =
        precedenceOf(operation) == Precedence::Sum && precedenceOfPart(first) == Precedence::Sum;
    // "The sum of the top row times 2" could be read in two ways.
    const auto term = [](const Expression& side) {
        return side.operands.empty() ? operand(side) : bracketed(value(side));
    };
    const QString a = goesOn ? value(first) : term(first);
    const QString b = term(part.operands.back());
    switch (operation) {
    case FormulaOperator::Plus: return tr("%1 plus %2").arg(a, b);
    case FormulaOperator::Minus: return tr("%1 minus %2").arg(a, b);
    case FormulaOperator::Times: return tr("%1 times %2").arg(a, b);
    case FormulaOperator::Divide: return tr("%1 divided by %2").arg(a, b);
    case FormulaOperator::Mod: return tr("%1 mod %2").arg(a, b);
    default: return tr("%1 to the power of %2").arg(a, b);
    }
}

QString FormulaWords::comparison(FormulaOperator operation)
{
    switch (operation) {
    case FormulaOperator::Equal: return tr("%1 equals %2");
    case FormulaOperator::Less: return tr("%1 is less than %2");
    case FormulaOperator::AtMost: return tr("%1 is at most %2");
    case FormulaOperator::Greater: return tr("%1 is greater than %2");
    case FormulaOperator::AtLeast: return tr("%1 is at least %2");
    default: return tr("%1 is not %2");
    }
}

QString FormulaWords::condition(const Expression& part)
{
    if (!isCondition(part))
        return comparison(FormulaOperator::Unequal).arg(operand(part), u"0");
    const FormulaOperator operation = std::get<FormulaOperator>(part.term);
    const Expression& first = part.operands.front();
    const Expression& last = part.operands.back();
    if (precedenceOf(operation) == Precedence::Comparison)
        return comparison(operation).arg(operand(first), operand(last));
    if (operation == FormulaOperator::Not)
        return tr("it is not so that %1").arg(bracketed(condition(last)));
    const auto clause = [operation](const Expression& side) {
        const Precedence precedence = precedenceOfPart(side).value_or(Precedence::Power);
        const bool standsAlone =
            precedence >= Precedence::Comparison || precedence == precedenceOf(operation);
        return standsAlone ? condition(side) : bracketed(condition(side));
    };
    return (operation == FormulaOperator::And ? tr("%1, and %2") : tr("%1, or %2"))
        .arg(clause(first), clause(last));
}

QString FormulaWords::call(const Expression& part, FormulaFunction function)
{
    const std::vector<Expression>& arguments = part.operands;
    const auto joined = [&](auto wordsOf) {
        QStringList all;
        std::ranges::transform(arguments, std::back_inserter(all), wordsOf);
        return all.size() == 1 && arguments.front().operands.empty() ? all.front()
                                                                     : bracketed(all.join("; "));
    };
    switch (function) {
    case FormulaFunction::Sum: return tr("the sum of %1").arg(joined(value));
    case FormulaFunction::Product: return tr("the product of %1").arg(joined(value));
    case FormulaFunction::Min: return tr("the lowest of %1").arg(joined(value));
    case FormulaFunction::Max: return tr("the highest of %1").arg(joined(value));
    case FormulaFunction::Count:
        if (std::ranges::all_of(arguments, isCondition))
            return tr("the number of times that %1").arg(joined(condition));
        return tr("the number of values other than 0 in %1").arg(joined(value));
    case FormulaFunction::Abs: return tr("the absolute value of %1").arg(joined(value));
    case FormulaFunction::Tile:
        return tr("the digit in column %1 and row %2")
            .arg(operand(arguments[0]), operand(arguments[1]));
    case FormulaFunction::If:
        return tr("if %1, then %2, otherwise %3")
            .arg(condition(arguments[0]), operand(arguments[1]), operand(arguments[2]));
    }
    return {};
}

QStringList FormulaWords::conventions(const std::vector<Formula>& formulas)
{
    const auto anyUses = [&formulas](auto... terms) {
        return std::ranges::any_of(formulas, [&](const Formula& formula) {
            return (formula.expression().uses(terms) || ...);
        });
    };
    using Name = FormulaName;
    using Operator = FormulaOperator;
    QStringList notes;
    if (anyUses(Name::X, Name::Y, Name::NextX, Name::NextY, Name::StartX, Name::StartY, Name::GoalX,
                Name::GoalY, FormulaFunction::Tile))
        notes << tr("Columns and rows are numbered from 0 here, so A1 is in column 0 and row 0.");
    if (anyUses(FormulaFunction::Tile))
        notes << tr(
            "Where a rule looks up a digit beyond the board, count on from the opposite edge.");
    if (anyUses(Name::Dx, Name::Dy))
        notes << tr("Columns moved to the left and rows moved up count as negative.");
    if (anyUses(Name::Distance))
        notes << tr("A move's length is the larger of the columns and the rows that it covers.");
    if (anyUses(Name::Row, Name::Column))
        notes << tr("This row and this column include this tile.");
    if (anyUses(Name::Center))
        notes << tr(
            "The middle tiles are the middle four, or on a board of odd size the middle one.");
    if (anyUses(Operator::Divide))
        notes << tr("Division rounds down: 7 divided by 2 is 3, and -7 divided by 2 is -4.");
    if (anyUses(Operator::Mod))
        notes << tr(
            "“mod” gives the remainder, with the divisor's sign: 7 mod 3 is 1, and -7 mod 3 is 2.");
    if (anyUses(Operator::Power))
        notes << tr("0 to the power of 0 is 1.");
    if (std::ranges::any_of(formulas, [](const Formula& formula) {
            return countsWithConditions(formula.expression(),
                                        formula.use() == FormulaUse::Opens ||
                                            formula.use() == FormulaUse::Finish);
        }))
        notes << tr("A statement counts as 1 if it is true, and as 0 if it is not.");
    if (anyUses(Operator::Divide, Operator::Mod, Operator::Power, FormulaFunction::Product))
        notes << tr("Dividing by 0, a negative power and a result beyond ±10^15 have no value. A "
                    "tile's rule without a value opens nothing.");
    return notes;
}

QString workingOf(const Formula& formula, Evaluation& evaluation)
{
    const Replacement names = [&](const Expression& part) -> std::optional<QString> {
        const auto* name = std::get_if<FormulaName>(&part.term);
        if (!name && !std::holds_alternative<CounterIndex>(part.term))
            return std::nullopt;
        return part.isList ? listInFormula(evaluation, *name)
                           : numberInFormula(evaluation.valueOf(part));
    };
    const Expression& whole = formula.expression();
    const Replacement calls = [&](const Expression& part) -> std::optional<QString> {
        const bool isCall =
            std::holds_alternative<FormulaFunction>(part.term) && !part.isList && &part != &whole;
        return isCall ? numberInFormula(evaluation.valueOf(part)) : names(part);
    };
    const Replacement operands = [&](const Expression& part) -> std::optional<QString> {
        return &part != &whole && !part.isList ? numberInFormula(evaluation.valueOf(part))
                                               : names(part);
    };

    QStringList steps;
    for (const Replacement& replacement : {names, calls, operands})
        steps << replaced(formula.text(), {0, int(formula.text().size())}, {&whole, 1}, replacement)
                     .simplified();
    const std::optional<FormulaNumber> value = evaluation.value();
    steps << (value ? QString::number(*value)
                    : QCoreApplication::translate("FormulaWorking", "no value"));
    steps.removeDuplicates();
    return steps.join(" → ");
}

} // namespace raymaze
