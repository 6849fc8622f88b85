#include "core/wording/FormulaHelp.h"

#include "core/wording/FileErrorWords.h"
#include "core/wording/FormulaWords.h"
#include "core/wording/RulesWords.h"

#include <algorithm>

namespace raymaze {

FormulaReference::Entry FormulaReference::entryOf(FormulaFunction function)
{
    const QString ofMany = formulaFunctions.of(function) + "(…)";
    switch (function) {
    case FormulaFunction::Sum: return {ofMany, tr("adds numbers and lists")};
    case FormulaFunction::Product: return {ofMany, tr("multiplies them")};
    case FormulaFunction::Min: return {ofMany, tr("the lowest of them")};
    case FormulaFunction::Max: return {ofMany, tr("the highest of them")};
    case FormulaFunction::Count: return {ofMany, tr("how many of them are not 0")};
    case FormulaFunction::Abs: return {"abs(a)", tr("without its sign")};
    case FormulaFunction::Tile:
        return {"tile(x, y)", tr("the digit in that column and row, counted from 0")};
    case FormulaFunction::If: return {"if(c, a, b)", tr("a if c is not 0, and otherwise b")};
    }
    return {};
}

std::vector<FormulaReference::Topic> FormulaReference::topics(const Formula& formula)
{
    // The names that only this use has are the likeliest to be wanted.
    std::vector<FormulaName> names = namesAllowedIn(formula.use());
    if (formula.context().jumps)
        std::erase(names, FormulaName::Side);
    std::ranges::stable_sort(names, std::greater(),
                             [](FormulaName name) { return specOf(name).firstUse; });
    Topic numbers{tr("Numbers")};
    Topic lists{tr("Lists of digits")};
    for (const QString& counter :
         allowsCounters(formula.use()) ? formula.context().counters : QStringList())
        numbers.entries.push_back({counter, tr("a counter")});
    for (const FormulaName name : names) {
        Topic& topic = specOf(name).isList ? lists : numbers;
        topic.entries.push_back({formulaNames.of(name), FormulaWords::meaning(name)});
    }

    Topic functions{tr("Functions")};
    for (const FormulaFunction function : formulaFunctions.values())
        functions.entries.push_back(entryOf(function));

    const Topic operators{tr("Operators, tightest first"),
                          {{"^", tr("power")},
                           {"* / mod", tr("times, divided by (rounded down), remainder")},
                           {"+ -", tr("plus, minus")},
                           {"= != < <= > >=", tr("comparisons, which give 1 or 0")},
                           {"not, and, or", tr("logic, in which all but 0 is true")},
                           {"count(row > 4)", tr("an operator works on each entry of a list")}}};
    return {numbers, lists, functions, operators};
}

QString FormulaMistakeWords::argumentsOf(const QString& spelling)
{
    const std::optional<int> count = argumentCountOf(formulaFunctions.find(spelling).value());
    return count ? tr("%1 takes %n argument(s) in brackets", nullptr, *count).arg(spelling)
                 : tr("%1 takes one or more arguments in brackets").arg(spelling);
}

QString FormulaMistakeWords::cause(const FormulaMistake& mistake)
{
    using enum FormulaMistake::Kind;
    const QString found = FileErrorWords::excerpt(mistake.found);
    switch (mistake.kind) {
    case Empty: return tr("the formula is empty");
    case TooLong:
        return tr("the formula is longer than the limit of %1 characters").arg(longestFormula);
    case TooDeep: return tr("the brackets are deeper than the limit of %1").arg(deepestBrackets);
    case UnknownCharacter: return tr("\"%1\" has no meaning in a formula").arg(found);
    case ValueExpected:
        return tr("expected a number, a name or a bracket, but found \"%1\"").arg(found);
    case EndsTooSoon: return tr("the formula ends where a number or a name should follow");
    case OperatorExpected:
        return tr("expected an operator, such as + or *, but found \"%1\"").arg(found);
    case UnclosedBracket: return tr("this bracket is never closed");
    case UnopenedBracket: return tr("this bracket was never opened");
    case ChainedComparison: return tr("comparisons do not chain; write a < b and b < c");
    case NumberTooLarge: return tr("this number is larger than the limit of 10^15");
    case NotAWholeNumber: return tr("%1 is not a whole number").arg(found);
    case UnknownName:
        if (mistake.suggestion.isEmpty())
            return tr("there is no name \"%1\"").arg(found);
        return tr("there is no name \"%1\"; did you mean \"%2\"?").arg(found, mistake.suggestion);
    case NameOfTypes:
        return tr("\"%1\" is allowed only in a type or an update, where a tile is being left")
            .arg(found);
    case NameOfMoves:
        return tr("\"%1\" is allowed only in an \"opens\" formula or an update, which are worked "
                  "out for each move")
            .arg(found);
    case NameOfSteps:
        return tr("\"%1\" is allowed only in an \"opens\" formula whose reach is \"step\"")
            .arg(found);
    case MisplacedCounter:
        return tr("the counter \"%1\" has no value yet in a code or an initial value").arg(found);
    case NotAFunction:
        return tr("\"%1\" is not a function; put an operator before the bracket").arg(found);

    case ArgumentCount: return argumentsOf(mistake.found);
    case TwoLists:
        return tr("\"%1\" stands between two lists; make one a number, as sum() does").arg(found);
    case ListAsArgument: return tr("%1 takes numbers, but this is a list").arg(found);
    case ListAsResult: return tr("the result is a list; make it a number, as sum() does");
    }
    return {};
}

std::vector<OwnType> ExampleTypes::gallery()
{
    const auto target = [](const QString& text) { return Formula(text, FormulaUse::Target); };
    const auto opens = [](const QString& text) { return Formula(text, FormulaUse::Opens); };
    return {
        {tr("mirror"), target("9 - here")},
        {tr("uphill"), opens("next > here")},
        {tr("summit"), target("max(neighbours)")},
        {tr("average"), target("sum(row) / size")},
        {tr("opposite"), target("tile(size - 1 - x, size - 1 - y)")},
        {tr("odd sum"), opens("(here + next) mod 2 = 1")},
        {tr("leap"), opens("abs(next - here) >= 4")},
        {tr("weave"), opens("if((x + y) mod 2 = 0, nextY = y, nextX = x)")},
        {tr("homing"),
         opens("abs(nextX - goalX) < abs(x - goalX) or abs(nextY - goalY) < abs(y - goalY)")},
        {tr("stranger"), opens("count(corners = next) = 0")},
        {tr("jump"), opens("distance = here"), {}, MoveReach::Rook},
        {tr("knight"), target("here + 1"), {}, MoveReach::Knight},
        {tr("twin"), opens("next = here or distance = 1 and next < here"), {}, MoveReach::Queen}};
}

std::vector<Counter> ExampleTypes::counters()
{
    // In an update, %1 stands for the counter itself.
    const auto counter = [](const QString& name, const QString& initial, QString update, int min,
                            int max) {
        return Counter{name,
                       {initial, FormulaUse::Initial},
                       {update.replace("%1", name), FormulaUse::Update},
                       min,
                       max};
    };
    //: These name counters, and so must be single words.
    return {counter(tr("fuel"), "9", "%1 - distance + 4 * (next = 1)", 0, 12),
            counter(tr("score"), "0", "%1 + next", 0, 50),
            counter(tr("clock"), "0", "(%1 + 1) mod 3", 0, 2),
            counter(tr("last"), "start", "here", 0, 9),
            counter(tr("heading"), "0", "if(dx = 0, 2 + dy, 3 - dx)", -9, 9),
            counter(tr("keys"), "0", "%1 + (next = 1) - (next = 9)", 0, 3)};
}

Formula ExampleTypes::formulaOf(MoveType type)
{
    switch (type) {
    case MoveType::Goal: break;
    case MoveType::Total: return {"sum(all) mod 10 + 1", FormulaUse::Target};
    case MoveType::Cross: return {"sum(row) * sum(column) mod 10 + 1", FormulaUse::Target};
    case MoveType::Center: return {"sum(center) mod 10 + 1", FormulaUse::Target};
    case MoveType::CornerSum: return {"sum(corners) mod 10 + 1", FormulaUse::Target};
    case MoveType::Border:
        return {"sum(side) = max(sum(top), sum(bottom), sum(left), sum(right))", FormulaUse::Opens};
    case MoveType::Corners:
        return {"count(corners mod size = nextX) >= 1 and count(corners mod size = nextY) >= 1 + "
                "(nextX = nextY)",
                FormulaUse::Opens};
    }
    return {"goal", FormulaUse::Target};
}

OwnType ExampleTypes::copyOf(MoveType type)
{
    return {tr("own %1").arg(RulesWords::name(type)), formulaOf(type)};
}

} // namespace raymaze
