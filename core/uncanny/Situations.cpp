#include "core/uncanny/Situations.h"

#include "core/uncanny/MoveRules.h"

#include <numeric>

namespace raymaze {
namespace {

/// Adds other ways to the same place, unless they are longer. Breadth first, none is shorter.
void mergeWays(ShortestSolutions& known, ShortestSolutions others)
{
    if (others.steps != known.steps)
        return;
    known.count = std::min(known.count + others.count, ShortestSolutions::mostCounted);
    known.forks = std::min(known.forks, others.forks);
}

} // namespace

SituationGraph::SituationGraph(const Board& board, const Ruleset& rules, const Code& code,
                               Situation origin)
    : m_slots(256, -1)
{
    const auto arrive = [&code](Square tile, Counters counters, int appended) {
        return Packed{counters, std::int8_t(tile.x), std::int8_t(tile.y),
                      std::int16_t(code.appendedOn(tile, appended))};
    };
    m_nodes.reserve(Board::maxTiles);
    m_firstMoves.reserve(Board::maxTiles + 1);
    m_moves.reserve(4 * Board::maxTiles);
    m_nodes.push_back({arrive(origin.tile, origin.counters, origin.appended), {}});
    slotOf(m_nodes.front().situation) = 0;

    MoveRules moveRules(board, rules);
    QVarLengthArray<Packed, Board::maxTiles> nexts;
    for (int index = 0; index < size() && isComplete(); ++index) {
        m_firstMoves.push_back(int(m_moves.size()));
        const Situation now = at(index);
        if (now.tile == board.goal && now.appended == code.sequence.size() &&
            moveRules.mayFinish(now.counters)) {
            m_wins.push_back(index);
            continue;
        }
        nexts.clear();
        for (TileSet left = moveRules.chosenFrom(now.tile, now.counters); left != 0;
             left &= left - 1) {
            const Square to = board.tileAt(std::countr_zero(left));
            if (const auto counters = moveRules.countersAfter(now.tile, to, now.counters))
                nexts.append(arrive(to, *counters, now.appended));
        }
        ShortestSolutions onward = m_nodes[index].ways;
        ++onward.steps;
        onward.forks += nexts.size() > 1 ? 1 : 0;
        for (const Packed next : nexts)
            addMove(next, onward);
        m_operations = moveRules.operations();
    }
    m_firstMoves.push_back(int(m_moves.size()));
    m_work = moveRules.evaluations() + 2 * size() + std::ssize(m_moves);
}

// std::unordered_map would allocate for every situation, which takes most of a search's time.
int& SituationGraph::slotOf(Packed situation)
{
    const auto bits = std::bit_cast<std::uint64_t>(situation);
    const std::uint64_t mixed = bits * 0x9E3779B97F4A7C15;
    std::size_t slot = mixed >> (64 - std::countr_zero(m_slots.size()));
    while (m_slots[slot] >= 0 &&
           std::bit_cast<std::uint64_t>(m_nodes[m_slots[slot]].situation) != bits)
        slot = (slot + 1) & (m_slots.size() - 1);
    return m_slots[slot];
}

void SituationGraph::addMove(Packed next, ShortestSolutions ways)
{
    int& slot = slotOf(next);
    if (slot >= 0) {
        m_moves.push_back(slot);
        mergeWays(m_nodes[slot].ways, ways);
        return;
    }
    slot = size();
    m_moves.push_back(slot);
    m_nodes.push_back({next, ways});
    if (2 * m_nodes.size() <= m_slots.size())
        return;
    m_slots.assign(4 * m_slots.size(), -1);
    for (int index = 0; index < size(); ++index)
        slotOf(m_nodes[index].situation) = index;
}

std::optional<ShortestSolutions> SituationGraph::shortest() const
{
    if (m_wins.empty())
        return std::nullopt;
    ShortestSolutions all = m_nodes[m_wins.front()].ways;
    for (const int win : std::span(m_wins).subspan(1))
        mergeWays(all, m_nodes[win].ways);
    return all;
}

std::vector<int> SituationGraph::movesToWin() const
{
    // The moves are sorted by where they lead, so that they can be followed backwards.
    std::vector<int> firstSource(m_nodes.size() + 1);
    for (const int to : m_moves)
        ++firstSource[to];
    std::partial_sum(firstSource.begin(), firstSource.end(), firstSource.begin());
    std::vector<int> sources(m_moves.size());
    for (int from = 0; from < size(); ++from) {
        for (const int to : successors(from))
            sources[--firstSource[to]] = from;
    }

    std::vector<int> moves(m_nodes.size(), -1);
    std::vector<int> queue = m_wins;
    for (const int win : m_wins)
        moves[win] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int to = queue[head];
        for (int entry = firstSource[to]; entry < firstSource[to + 1]; ++entry) {
            if (const int from = sources[entry]; moves[from] < 0) {
                moves[from] = moves[to] + 1;
                queue.push_back(from);
            }
        }
    }
    return moves;
}

} // namespace raymaze
