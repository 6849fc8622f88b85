#include "core/uncanny/MoveRules.h"

namespace raymaze {

MoveRules::MoveRules(const Board& board, const Ruleset& rules) : m_board(board), m_rules(rules)
{
    for (int digit = 0; digit < digitCount; ++digit)
        m_ownTypes[digit] = rules.ownType(rules.types[digit]);
    m_typeFormulas.reserve(rules.ownTypes.size());
    for (const OwnType& type : rules.ownTypes)
        m_typeFormulas.emplace_back(type.formula, board);
    m_updates.reserve(rules.counters.size());
    for (const Counter& counter : rules.counters)
        m_updates.emplace_back(counter.update, board);
    if (rules.finish)
        m_finish.emplace(*rules.finish, board);
}

Result<Counters, CounterFault> MoveRules::initialCounters() const
{
    Counters counters{};
    for (int index = 0; index < std::ssize(m_rules.counters); ++index) {
        const Counter& counter = m_rules.counters[index];
        const std::optional<FormulaNumber> value = Evaluation(counter.initial, m_board).value();
        if (!value || !counter.holds(*value))
            return CounterFault{index, value};
        counters[index] = std::int8_t(*value);
    }
    return counters;
}

/// Returns the formula of a tile's own type, ready to be worked out there.
Evaluation& MoveRules::evaluationOn(Square tile, Counters counters)
{
    Evaluation& evaluation = m_typeFormulas[m_ownTypes[m_board.at(tile)] - m_rules.ownTypes.data()];
    evaluation.standOn(tile);
    evaluation.setCounters(counters);
    return evaluation;
}

TileSet MoveRules::fixedStepsFrom(Square from)
{
    if (!m_fixedSteps)
        m_fixedSteps.emplace(m_board, m_rules);
    return m_fixedSteps->stepFrom(m_board.setOf(from));
}

TileSet MoveRules::closestTo(FormulaNumber target, TileSet candidates) const
{
    // Clamping does not change which digits are closest to the target or furthest from it.
    const int aim = int(std::clamp<FormulaNumber>(target, 0, digitCount - 1));
    ForEachDigit<TileSet> byGap{};
    int least = digitCount - 1;
    int most = 0;
    for (TileSet left = candidates; left != 0; left &= left - 1) {
        const int index = std::countr_zero(left);
        const int gap = std::abs(m_board.digits[index] - aim);
        byGap[gap] |= TileSet(1) << index;
        least = std::min(least, gap);
        most = std::max(most, gap);
    }
    return byGap[least] | (m_rules.pick == Pick::ClosestAndFurthest ? byGap[most] : 0);
}

TileSet MoveRules::chosenByOwnType(const OwnType& type, Square from, Counters counters)
{
    const TileSet candidates = tilesWithinReach(type.reach, m_board, from);
    Evaluation& evaluation = evaluationOn(from, counters);
    m_evaluations += std::popcount(candidates);
    if (type.formula.use() == FormulaUse::Target) {
        const std::optional<FormulaNumber> target = evaluation.value();
        return target ? closestTo(*target, candidates) : 0;
    }
    TileSet open = 0;
    for (TileSet left = candidates; left != 0; left &= left - 1) {
        const int index = std::countr_zero(left);
        evaluation.aimAt(m_board.tileAt(index));
        open |= TileSet(evaluation.value().value_or(0) != 0) << index;
    }
    return open;
}

TileSet MoveRules::chosenFrom(Square from, Counters counters)
{
    const OwnType* own = m_ownTypes[m_board.at(from)];
    if (own && own->formula.readsCounters())
        return chosenByOwnType(*own, from, counters);
    TileSet& chosen = m_chosen[m_board.indexOf(from)];
    if ((m_known & m_board.setOf(from)) == 0) {
        chosen = own ? chosenByOwnType(*own, from, counters) : fixedStepsFrom(from);
        m_known |= m_board.setOf(from);
    }
    return chosen;
}

Result<Counters, CounterFault> MoveRules::countersAfter(Square from, Square to, Counters counters)
{
    Counters after{};
    for (int index = 0; index < std::ssize(m_updates); ++index) {
        Evaluation& update = m_updates[index];
        update.standOn(from);
        update.aimAt(to);
        update.setCounters(counters);
        ++m_evaluations;
        const std::optional<FormulaNumber> value = update.value();
        if (!value || !m_rules.counters[index].holds(*value))
            return CounterFault{index, value};
        after[index] = std::int8_t(*value);
    }
    return after;
}

TileSet MoveRules::exitsFrom(Square from, Counters counters)
{
    TileSet exits = 0;
    for (const Square to : m_board.tilesIn(chosenFrom(from, counters)))
        exits |= countersAfter(from, to, counters) ? m_board.setOf(to) : 0;
    return exits;
}

std::optional<FormulaNumber> MoveRules::targetAt(Square tile, Counters counters)
{
    const int digit = m_board.at(tile);
    if (const OwnType* own = m_ownTypes[digit])
        return own->formula.use() == FormulaUse::Target ? evaluationOn(tile, counters).value()
                                                        : std::nullopt;
    const MoveType type = std::get<MoveType>(m_rules.types[digit]);
    if (!hasTarget(type))
        return std::nullopt;
    return targetOf(BoardSums(m_board), m_rules, type, tile);
}

bool MoveRules::mayFinish(Counters counters)
{
    if (!m_finish)
        return true;
    m_finish->setCounters(counters);
    return m_finish->value().value_or(0) != 0;
}

qint64 MoveRules::operations() const
{
    qint64 total = m_finish ? m_finish->operations() : 0;
    for (const Evaluation& type : m_typeFormulas)
        total += type.operations();
    for (const Evaluation& update : m_updates)
        total += update.operations();
    return total;
}

} // namespace raymaze
