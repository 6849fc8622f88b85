#include "core/wording/LegendWords.h"

#include "core/wording/FormulaWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"

namespace raymaze {

QString LegendWords::rule(const Ruleset& rules, MoveType type, int size)
{
    const bool picksBoth = rules.pick == Pick::ClosestAndFurthest;
    const QString towards = picksBoth ? tr("closest to or furthest from %1") : tr("closest to %1");
    const auto byLastDigit = [&](const QString& number) {
        const QString digit = tr("%1 mod 10").arg(number);
        return towards.arg(
            rules.targetOffset == 0 ? digit : digit + " + " + QString::number(rules.targetOffset));
    };
    switch (type) {
    case MoveType::Goal: return towards.arg(tr("the goal's digit"));
    case MoveType::Total: return byLastDigit(tr("the total"));
    case MoveType::Cross: return byLastDigit(tr("row sum × column sum"));
    case MoveType::Center:
        return byLastDigit(size % 2 == 1 ? tr("the middle tile") : tr("the middle four"));
    case MoveType::CornerSum: return byLastDigit(tr("the corners"));
    case MoveType::Border:
        return picksBoth ? tr("towards the highest or lowest edge sum")
                         : tr("towards the highest edge sum");
    case MoveType::Corners: return tr("to a place named by two corners");
    }
    return {};
}

std::vector<LegendWords::Line> LegendWords::types(const Ruleset& rules, const Board& board)
{
    const DigitSet shown = rules.digits | digitsOn(board);
    std::vector<Line> lines;
    for (const TileType& type : rules.typesInUse(shown)) {
        const OwnType* own = rules.ownType(type);
        lines.push_back(
            {rules.digitsOf(type, shown), RulesWords::name(type),
             own ? RulesWords::describe(*own) : rule(rules, std::get<MoveType>(type), board.size)});
    }

    return lines;
}

std::vector<LegendWords::Line> LegendWords::counters(const Ruleset& rules)
{
    std::vector<Line> lines;
    lines.reserve(rules.counters.size() + 1);
    for (const Counter& counter : rules.counters)
        lines.push_back({{},
                         tr("%1 (%2 to %3)")
                             .arg(shortName(counter.name), QString::number(counter.min),
                                  QString::number(counter.max)),
                         RulesWords::describe(counter)});
    if (rules.finish)
        lines.push_back({{}, tr("goal"), FormulaWords::sentence(*rules.finish)});
    return lines;
}

QString LegendWords::code(const Ruleset& rules, int size)
{
    if (std::holds_alternative<NoCode>(rules.codeFor(size)))
        return tr("No code: only the way to the goal.");
    if (std::holds_alternative<OwnCode>(rules.codeFor(size)))
        return tr("A code by these rules' own formula.");
    switch (size) {
    case 4: return tr("The longest. One huge number, and about 19 tiles to append.");
    case 5:
        return tr("A word in a letter cipher, and %n tile(s) to append.", nullptr,
                  int(std::ranges::max(rules.words, {}, &QString::size).size()));
    default:
        return rules.specialNumber == SpecialNumber::Sum
                   ? tr("The quickest. One sum in base 36, and 2 tiles to append.")
                   : tr("The quickest. Four products in base 36, and about 4 tiles to append.");
    }
}

} // namespace raymaze
