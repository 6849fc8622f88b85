#include "core/uncanny/Ruleset.h"

#include "core/uncanny/RuleseedRandom.h"

#include <algorithm>
#include <utility>

namespace raymaze {

namespace {

/// Calls `visit` with each formula of a ruleset, and whether it belongs to a type that jumps.
void forEachFormula(Ruleset& rules, const std::function<void(Formula&, bool jumps)>& visit)
{
    for (OwnType& type : rules.ownTypes)
        visit(type.formula, type.reach != MoveReach::Step);
    for (Counter& counter : rules.counters) {
        visit(counter.initial, false);
        visit(counter.update, false);
    }
    for (CodeRule& code : rules.codes) {
        if (auto* own = std::get_if<OwnCode>(&code))
            visit(own->formula, false);
    }
    if (rules.finish)
        visit(*rules.finish, false);
}

} // namespace

QString spellingOf(const TileType& type)
{
    const auto* builtIn = std::get_if<MoveType>(&type);
    return builtIn ? moveTypeNames.of(*builtIn) : std::get<QString>(type);
}

CodeRule codeRuleSpelled(const QString& text)
{
    if (text.trimmed().compare("none", Qt::CaseInsensitive) == 0)
        return NoCode();
    return OwnCode{{text, FormulaUse::Code}};
}

Ruleset Ruleset::builtIn(BuiltInRules which)
{
    using enum MoveType;
    using enum Order;
    Ruleset rules{
        .types = {Goal, Goal, Total, Total, Cross, Cross, Border, Border, Corners, Corners},
        .targetOffset = 1,
        .words = {"SUPRGMNG", "UNCANXNY", "TRACTORX", "INCREDBL", "ONLYOHIO", "SKIBDITL",
                  "JMBOJOSH", "WHISTLNG", "FORGORXD", "TROLFACE"},
        .orders = {Rlud, Lrud, Lrdu, Rldu, Udlr, Udrl, Dulr, Durl, LrudSnake, RludSnake}};
    if (which == BuiltInRules::Released) {
        rules.types = {Goal,  Goal,      Center,    Center, Total,
                       Total, CornerSum, CornerSum, Border, Border};
        rules.pick = Pick::ClosestAndFurthest;
        rules.targetOffset = 0;
        rules.borderTurnsBack = true;
        rules.orderFrom = OrderFrom::Start;
        rules.specialNumber = SpecialNumber::QuadrantProducts;
        rules.mistakes = Mistakes::Strikes;
    }
    return rules;
}

const OwnType* Ruleset::ownType(const TileType& type) const
{
    const auto* name = std::get_if<QString>(&type);
    const auto found = name ? std::ranges::find(ownTypes, *name, &OwnType::name) : ownTypes.end();
    return found != ownTypes.end() ? &*found : nullptr;
}

const CodeRule& Ruleset::codeFor(int size) const
{
    static const CodeRule none = NoCode();
    const CodeRule& entry = codeEntry(size);
    return std::holds_alternative<BuiltInCode>(entry) && !isUsualBoardSize(size) ? none : entry;
}

std::vector<int> Ruleset::sizes() const
{
    std::vector<int> meant;
    for (const int size : boardSizes) {
        if (isUsualBoardSize(size) || !std::holds_alternative<BuiltInCode>(codeEntry(size)))
            meant.push_back(size);
    }
    return meant;
}

MoveReach Ruleset::reachOf(int digit) const
{
    const OwnType* own = ownType(types[digit]);
    return own ? own->reach : MoveReach::Step;
}

bool Ruleset::jumps() const
{
    for (int digit = 0; digit < digitCount; ++digit) {
        if (reachOf(digit) != MoveReach::Step)
            return true;
    }
    return false;
}

bool Ruleset::hasOwnRules() const
{
    const auto isOwn = [](const TileType& type) { return std::holds_alternative<QString>(type); };
    return !ownTypes.empty() || codes != decltype(codes)() || std::ranges::any_of(types, isOwn) ||
           !digits.all() || !counters.empty() || finish || !text.isEmpty();
}

QStringList Ruleset::counterNames() const
{
    QStringList names;
    std::ranges::transform(counters, std::back_inserter(names), &Counter::name);
    return names;
}

void Ruleset::bindFormulas()
{
    // Too many counters are a mistake that is reported by itself.
    const QStringList names = counterNames().mid(0, 2 * mostCounters);
    forEachFormula(*this, [&names](Formula& formula, bool jumps) {
        if (const FormulaContext context{names, jumps}; context != formula.context())
            formula = {formula.text(), formula.use(), context};
    });
}

void Ruleset::renameCounter(int index, const QString& name)
{
    const QString before = std::exchange(counters.at(index).name, name);
    // A name that the language has never stood for the counter.
    if (isFreeCounterName(before))
        forEachFormula(*this, [&](Formula& formula, bool /*jumps*/) {
            formula = {formula.textWithRenamed(before, name), formula.use()};
        });
    bindFormulas();
}

DigitSet digitsOn(const Board& board)
{
    DigitSet digits;
    for (const Square tile : board.tiles())
        digits.set(board.at(tile));
    return digits;
}

std::vector<int> Ruleset::digitsOf(const TileType& type, DigitSet among) const
{
    std::vector<int> found;
    for (int digit = 0; digit < digitCount; ++digit) {
        if (among[digit] && types[digit] == type)
            found.push_back(digit);
    }
    return found;
}

std::vector<TileType> Ruleset::typesInUse(DigitSet among) const
{
    std::vector<TileType> used;
    for (int digit = 0; digit < digitCount; ++digit) {
        if (among[digit] && std::ranges::count(used, types[digit]) == 0)
            used.push_back(types[digit]);
    }
    return used;
}

Ruleset RulesChoice::inForce() const
{
    const auto* builtIn = std::get_if<BuiltInRules>(&base);
    Ruleset rules = builtIn ? Ruleset::builtIn(*builtIn) : std::get<Ruleset>(base);
    if (ruleseed == plainRuleseed)
        return rules;

    RuleseedRandom random(ruleseed);
    shuffle(rules.types, random);
    rules.grouping = Grouping(random.below(3));
    shuffle(rules.words, random);
    shuffle(rules.orders, random);
    return rules;
}

} // namespace raymaze
