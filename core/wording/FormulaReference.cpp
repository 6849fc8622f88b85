#include "core/wording/FormulaReference.h"

#include "core/wording/FormulaWords.h"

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

std::vector<FormulaReference::Topic> FormulaReference::topics(FormulaUse use)
{
    // The names that only this use has are the likeliest to be wanted.
    std::vector<FormulaName> names = namesAllowedIn(use);
    std::ranges::stable_sort(names, std::greater(),
                             [](FormulaName name) { return specOf(name).firstUse; });
    Topic numbers{tr("Numbers")};
    Topic lists{tr("Lists of digits")};
    for (const FormulaName name : names) {
        Topic& topic = specOf(name).isList ? lists : numbers;
        topic.entries.push_back({formulaNames.of(name), FormulaWords::meaning(name)});
    }

    Topic functions{tr("Functions")};
    for (std::size_t index = 0; index < formulaFunctions.spellings.size(); ++index)
        functions.entries.push_back(entryOf(FormulaFunction(index)));

    const Topic operators{tr("Operators, tightest first"),
                          {{"^", tr("power")},
                           {"* / mod", tr("times, divided by (rounded down), remainder")},
                           {"+ -", tr("plus, minus")},
                           {"= != < <= > >=", tr("comparisons, which give 1 or 0")},
                           {"not, and, or", tr("logic, in which all but 0 is true")},
                           {"count(row > 4)", tr("an operator works on each entry of a list")}}};
    return {numbers, lists, functions, operators};
}

} // namespace raymaze
