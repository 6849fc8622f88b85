#include "core/wording/ExampleTypes.h"

#include "core/wording/RulesWords.h"

namespace raymaze {

std::vector<OwnType> ExampleTypes::gallery()
{
    const auto target = [](const QString& text) { return Formula(text, FormulaUse::Target); };
    const auto opens = [](const QString& text) { return Formula(text, FormulaUse::Opens); };
    return {{tr("mirror"), target("9 - here")},
            {tr("uphill"), opens("next > here")},
            {tr("summit"), target("max(neighbours)")},
            {tr("average"), target("sum(row) / size")},
            {tr("opposite"), target("tile(size - 1 - x, size - 1 - y)")},
            {tr("odd sum"), opens("(here + next) mod 2 = 1")},
            {tr("leap"), opens("abs(next - here) >= 4")},
            {tr("weave"), opens("if((x + y) mod 2 = 0, nextY = y, nextX = x)")},
            {tr("homing"),
             opens("abs(nextX - goalX) < abs(x - goalX) or abs(nextY - goalY) < abs(y - goalY)")},
            {tr("stranger"), opens("count(corners = next) = 0")}};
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
