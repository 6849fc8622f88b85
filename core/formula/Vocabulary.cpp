#include "core/formula/Vocabulary.h"

namespace raymaze {

NameSpec specOf(FormulaName name)
{
    using enum FormulaName;
    constexpr bool list = true;
    switch (name) {
    case Size:
    case Start:
    case StartX:
    case StartY:
    case Goal:
    case GoalX:
    case GoalY: return {FormulaUse::Code, Dependence::Nothing};
    case All:
    case Top:
    case Bottom:
    case Left:
    case Right:
    case Corners:
    case Center: return {FormulaUse::Code, Dependence::Nothing, list};
    case Here: return {FormulaUse::Target, Dependence::Here};
    case X: return {FormulaUse::Target, Dependence::X};
    case Y: return {FormulaUse::Target, Dependence::Y};
    case Row: return {FormulaUse::Target, Dependence::Y, list};
    case Column: return {FormulaUse::Target, Dependence::X, list};
    case Neighbours: return {FormulaUse::Target, Dependence::Several, list};
    case Next: return {FormulaUse::Update, Dependence::Next};
    case NextX: return {FormulaUse::Update, Dependence::NextX};
    case NextY: return {FormulaUse::Update, Dependence::NextY};
    case Dx: return {FormulaUse::Update, Dependence::Dx};
    case Dy: return {FormulaUse::Update, Dependence::Dy};
    case Distance: return {FormulaUse::Update, Dependence::Distance};
    case Side: return {FormulaUse::Opens, Dependence::Side, list};
    }
    return {};
}

Precedence precedenceOf(FormulaOperator operation)
{
    using enum FormulaOperator;
    switch (operation) {
    case Or: return Precedence::Or;
    case And: return Precedence::And;
    case Not: return Precedence::Not;
    case Equal:
    case Unequal:
    case Less:
    case AtMost:
    case Greater:
    case AtLeast: return Precedence::Comparison;
    case Plus:
    case Minus: return Precedence::Sum;
    case Times:
    case Divide:
    case Mod: return Precedence::Product;
    case Negate: return Precedence::Negation;
    case Power: return Precedence::Power;
    }
    return {};
}

std::optional<int> argumentCountOf(FormulaFunction function)
{
    using enum FormulaFunction;
    switch (function) {
    case Sum:
    case Product:
    case Min:
    case Max:
    case Count: break;
    case Abs: return 1;
    case Tile: return 2;
    case If: return 3;
    }
    return std::nullopt;
}

std::optional<FormulaName> formulaNameSpelled(QStringView word)
{
    if (word.compare(u"centre", Qt::CaseInsensitive) == 0)
        return FormulaName::Center;
    if (word.compare(u"neighbors", Qt::CaseInsensitive) == 0)
        return FormulaName::Neighbours;
    return formulaNames.find(word);
}

std::vector<FormulaName> namesAllowedIn(FormulaUse use)
{
    std::vector<FormulaName> names;
    for (const FormulaName name : formulaNames.values()) {
        if (specOf(name).firstUse <= use)
            names.push_back(name);
    }
    return names;
}

} // namespace raymaze
