#include "core/validation/RulesTrial.h"

#include "core/uncanny/BoardTrials.h"

namespace raymaze {
namespace {

/// What has been seen on random boards.
struct Sightings {
    /// The digits whose tiles had an exit.
    DigitSet opening;
    bool hasShutExit = false;
    bool hasBegun = false;
    std::bitset<mostCounters> changed;
    /// The counters that refused a move.
    std::bitset<mostCounters> refusing;
};

/// Looks at every tile, under counters from anywhere in their ranges.
void lookAtTiles(const Board& board, const Ruleset& rules, MoveRules& moveRules, Random& random,
                 Sightings& seen)
{
    for (const Square tile : board.tiles()) {
        Counters counters{};
        for (int index = 0; const Counter& counter : rules.counters)
            counters[index++] =
                std::int8_t(counter.min + random.below(counter.max - counter.min + 1));
        const TileSet chosen = moveRules.chosenFrom(tile, counters);
        if (chosen != 0)
            seen.opening.set(board.at(tile));
        if (chosen != tilesWithinReach(rules.reachOf(board.at(tile)), board, tile))
            seen.hasShutExit = true;
        for (const Square to : board.tilesIn(chosen)) {
            if (const auto after = moveRules.countersAfter(tile, to, counters); !after)
                seen.refusing.set(after.error().index);
        }
    }
}

/// Walks from the start, which gives the counters the values that they have in play.
void walkAtRandom(const Board& board, MoveRules& moveRules, Random& random, Sightings& seen)
{
    const auto initial = moveRules.initialCounters();
    Situation now{board.start, initial ? *initial : Counters{}};
    seen.hasBegun = seen.hasBegun || initial;
    for (int move = 0; initial && move < board.tileCount(); ++move) {
        const std::vector<Square> exits =
            board.tilesIn(moveRules.exitsFrom(now.tile, now.counters));
        if (exits.empty())
            return;
        seen.opening.set(board.at(now.tile));
        const Square to = exits[random.below(int(exits.size()))];
        now = {to, *moveRules.countersAfter(now.tile, to, now.counters)};
        for (int index = 0; index < mostCounters; ++index)
            seen.changed[index] = seen.changed[index] || now.counters[index] != (*initial)[index];
    }
}

/// Returns whether another formula than its own update reads a counter.
bool isReadByFormula(const Ruleset& rules, int index)
{
    const auto reads = [index](const Formula& formula) {
        return formula.expression().uses(CounterIndex(index));
    };
    const auto typeReads = [&](const TileType& type) {
        return rules.ownType(type) && reads(rules.ownType(type)->formula);
    };
    const auto updateReads = [&](const Counter& other) {
        return &other != &rules.counters[index] && reads(other.update);
    };
    return std::ranges::any_of(rules.types, typeReads) ||
           std::ranges::any_of(rules.counters, updateReads) ||
           (rules.finish && reads(*rules.finish));
}

UncannyProblems idlePartsBy(const Sightings& seen, const Ruleset& rules)
{
    using enum UncannyProblem::Kind;
    UncannyProblems warnings;
    for (const TileType& type : rules.typesInUse()) {
        const std::vector<int> digits = rules.digitsOf(type);
        if (std::ranges::none_of(digits, [&seen](int digit) { return seen.opening[digit]; }))
            warnings.push_back({TypeNeverOpens, digits.front(), spellingOf(type)});
    }
    for (int index = 0; index < std::ssize(rules.counters); ++index) {
        const Counter& counter = rules.counters[index];
        // A range that the author has narrowed reads the counter, if it ever refuses a move.
        const bool isLimiting =
            seen.refusing[index] && counter.max - counter.min < 2 * Counter::limit;
        if (!isLimiting && !isReadByFormula(rules, index))
            warnings.push_back({.kind = CounterNeverRead, .text = counter.name, .index = index});
        if (seen.hasBegun && !seen.changed[index])
            warnings.push_back({.kind = CounterNeverChanges, .text = counter.name, .index = index});
    }
    return warnings;
}

/// Tries boards until `isEnough` says so, or the budget is spent.
Sightings tryRules(const Ruleset& rules, const std::function<bool(const Sightings&)>& isEnough)
{
    const int boardCount = std::max(affordableSteps(400, rules), 12);
    const std::vector<int> sizes = rules.sizes();
    Random random(RandomStream::Boards, 0);
    Sightings seen;
    for (int tried = 0; tried < boardCount && (tried == 0 || !isEnough(seen)); ++tried) {
        // A board made by hand may hold any digit.
        const DigitList digits = listOf(tried % 2 == 0 ? allDigits : rules.digits);
        const Board board = randomBoard(sizes[random.below(int(sizes.size()))], digits, random);
        MoveRules moveRules(board, rules);
        lookAtTiles(board, rules, moveRules, random, seen);
        walkAtRandom(board, moveRules, random, seen);
    }
    return seen;
}

/// Names the obstacle of a board if it lies in the rules, and says nothing of the board itself.
std::optional<UncannyProblem> faultOfRules(const Puzzle& puzzle, const BoardAnalysis& analysis)
{
    using enum UncannyProblem::Kind;
    const std::optional<UncannyProblem> obstacle = obstacleOf(puzzle, analysis);
    if (obstacle && obstacle->kind == MissingDigit && !puzzle.rules.digits[obstacle->digit])
        return UncannyProblem{.kind = CodeNeedsDigits, .size = puzzle.board.size};
    return obstacle && obstacle->kind == BadInitialValue ? obstacle : std::nullopt;
}

UncannyProblem whyNoBoard(const Ruleset& rules, int size)
{
    using enum UncannyProblem::Kind;
    Random random(RandomStream::Boards, 0);
    qint64 work = affordableSteps(2'000'000, rules);
    std::optional<UncannyProblem> faultOfAll;
    for (int tried = 0; tried < 300 && work > 0; ++tried) {
        const Puzzle puzzle(randomBoard(size, listOf(rules.digits), random), rules);
        const BoardAnalysis analysis = BoardAnalysis::of(puzzle);
        if (analysis.route.exists())
            return {.kind = OnlyShortBoards, .size = size};
        if (tried == 0 || faultOfAll)
            faultOfAll = faultOfRules(puzzle, analysis);
        work -= 10 * (analysis.isCutShort() ? SituationGraph::mostSituations
                                            : analysis.figures.value_or(BoardFigures()).situations);
    }
    return faultOfAll.value_or(UncannyProblem{.kind = NoBoardFound, .size = size});
}

} // namespace

UncannyProblems findIdleParts(const Ruleset& rules)
{
    if (!rules.hasOwnRules() || !validateFields(rules).empty())
        return {};
    return idlePartsBy(tryRules(rules,
                                [&rules](const Sightings& seen) {
                                    return seen.hasBegun && idlePartsBy(seen, rules).empty();
                                }),
                       rules);
}

UncannyProblems explainMissingBoards(const Ruleset& rules, const std::vector<int>& sizes)
{
    using enum UncannyProblem::Kind;
    if (sizes.empty())
        return {};
    const auto shutsAnything = [](const Sightings& seen) {
        return seen.hasShutExit || seen.refusing.any();
    };
    UncannyProblems problems;
    for (const int size : sizes) {
        const UncannyProblem problem = whyNoBoard(rules, size);
        // A counter that cannot begin is named only once.
        if (problem.kind != BadInitialValue ||
            std::ranges::count(problems, BadInitialValue, &UncannyProblem::kind) == 0)
            problems.push_back(problem);
    }
    const auto isOfShortBoards = [](const UncannyProblem& problem) {
        return problem.kind == OnlyShortBoards;
    };
    if (!shutsAnything(tryRules(rules, shutsAnything)) &&
        std::erase_if(problems, isOfShortBoards) > 0)
        problems.push_back({EveryExitOpen});
    return problems;
}

} // namespace raymaze
