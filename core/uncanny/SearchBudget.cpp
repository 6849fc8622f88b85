#include "core/uncanny/SearchBudget.h"

#include <algorithm>

namespace raymaze {

namespace {

/// The most entries that a part's value has.
int entriesOf(const Expression& part)
{
    if (!part.isList)
        return 1;
    if (part.operands.empty())
        return part.uses(FormulaName::All) ? Board::maxTiles : Board::maxSize;
    return entriesOf(*std::ranges::find_if(part.operands, &Expression::isList));
}

/// About how many numbers are handled to work it out once.
int workOf(const Expression& part)
{
    int work = entriesOf(part);
    for (const Expression& operand : part.operands)
        work += workOf(operand);
    return work;
}

} // namespace

int affordableSteps(int usual, const Ruleset& rules)
{
    qint64 work = 0;
    for (const TileType& type : rules.types) {

        if (const OwnType* own = rules.ownType(type))
            work += workOf(own->formula.expression()) *
                    (own->formula.use() == FormulaUse::Opens ? 4 : 1);
    }
    constexpr qint64 workThatIsFree = 1000;
    return int(usual * workThatIsFree / std::max(work, workThatIsFree));
}

} // namespace raymaze
