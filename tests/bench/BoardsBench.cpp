#include "core/uncanny/BoardAnalysis.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/Codes.h"
#include "core/uncanny/Exits.h"
#include "tests/bench/Allocations.h"
#include "tests/bench/Bench.h"
#include "tests/support/Boards.h"

namespace raymaze::bench {
namespace {

/// The least of a few tries: the search is the same each time, and the rest is the machine's noise.
double millisecondsToGenerate(int size, Seed seed, const Ruleset& rules)
{
    double least = std::numeric_limits<double>::max();
    for (int attempt = 0; attempt < 2; ++attempt) {
        QElapsedTimer timer;
        timer.start();
        generateBoard(size, seed, rules);
        least = std::min(least, double(timer.nsecsElapsed()) / 1e6);
    }
    return least;
}

void benchFormulas(Figures& figures)
{
    constexpr int boardCount = 200;
    const Ruleset builtIn = Ruleset::builtIn(BuiltInRules::Draft);
    const Ruleset formulas = test::draftAsFormulas();
    for (const int size : usualBoardSizes) {
        const auto generating = [size](const Ruleset& rules) {
            return [size, &rules] {
                for (Seed seed = 0; seed < boardCount; ++seed)
                    generateBoard(size, seed, rules);
            };
        };
        const QString builtInKey = QString("board_%1_built_in_ms").arg(size);
        const QString formulasKey = QString("board_%1_formulas_ms").arg(size);
        const auto times =
            race(figures, {{builtInKey, QString("A %1x%1 board, built-in types").arg(size),
                            boardCount, generating(builtIn)},
                           {formulasKey, "The same, with four types as formulas", boardCount,
                            generating(formulas)}});
        figures.push_back({QString("formula_%1_ratio").arg(size), "Formulas against built-in types",
                           times.at(formulasKey) / times.at(builtInKey), "at most 5"});
    }
    const Board board = generateBoard(6, 0, formulas).value();
    const Ruleset ownCode = test::rulesWithFormulas();
    figures.push_back({"formula_allocations", "Allocations while formulas are worked out",
                       double(allocationsDuring([&] {
                           Exits(board, formulas).distance(board.start, board.goal);
                           FormulaCode(board, std::get<OwnCode>(ownCode.codeFor(4))).hasSequence();
                       })),
                       "0"});
}

void benchLogicMazes(Figures& figures)
{
    constexpr Seed boardCount = 40;
    for (const auto& [size, moves] : {std::pair(5, 20), {8, 48}}) {
        Ruleset rules = definitionOf(LogicRules::Jumping).rules;
        // The digits run from 1 to the longest jump that the board has room for.
        rules.digits = (1 << size) - 2;
        std::vector<double> times;
        for (Seed seed = 0; seed < boardCount; ++seed) {
            QElapsedTimer timer;
            timer.start();
            if (!searchForBoard({size, seed, {{moves}, true}}, rules))
                qFatal("No jumping maze was found.");
            times.push_back(double(timer.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        const QString what =
            QString("Jumping, %1x%1, one solution of %2 moves,  ").arg(size).arg(moves);
        figures.push_back({QString("jumping_%1_median_ms").arg(size), what + "median of 40",
                           times[boardCount / 2], "under 500"});
        figures.push_back({QString("jumping_%1_worst_ms").arg(size), what + "worst of 40",
                           times.back(), "under 500"});
    }

    // A king with two counters reaches all of its 64 x 56 x 55 situations.
    Ruleset rules = definitionOf(LogicRules::Jumping).rules;
    rules.ownTypes.front() = {
        rules.ownTypes.front().name, {"next != a mod 10", FormulaUse::Opens}, {}, MoveReach::King};
    rules.counters = {
        {"a", {"0", FormulaUse::Initial}, {"(a + next) mod 56", FormulaUse::Update}},
        {"b", {"0", FormulaUse::Initial}, {"(b + here + dx) mod 55", FormulaUse::Update}}};
    rules.finish = Formula("a = 1 and b = 1", FormulaUse::Finish);
    rules.bindFormulas();
    Random random(RandomStream::Boards, 0);
    const Puzzle puzzle(randomBoard(8, listOf(allDigits), random), rules);
    double least = std::numeric_limits<double>::max();
    for (int attempt = 0; attempt < 3; ++attempt) {
        QElapsedTimer timer;
        timer.start();
        const int situations = BoardAnalysis::of(puzzle).figures.value().situations;
        least = std::min(least, double(timer.nsecsElapsed()) / 1e6 *
                                    SituationGraph::mostSituations / situations);
    }
    figures.push_back({"situations_ms", "All figures of a board, for each 200,000 situations",
                       least, "under 200"});
}

} // namespace

void benchBoards(Figures& figures)
{
    constexpr Seed boardCount = 1000;
    const Ruleset document = Ruleset::builtIn(BuiltInRules::Draft);
    for (const int size : usualBoardSizes) {
        std::vector<double> times;
        times.reserve(boardCount);
        for (Seed seed = 0; seed < boardCount; ++seed)
            times.push_back(millisecondsToGenerate(size, seed, document));
        std::ranges::sort(times);
        figures.push_back({QString("board_%1_median_ms").arg(size),
                           QString("A %1x%1 board under Draft, median of 1000").arg(size),
                           times[boardCount / 2], "at most 1"});
        figures.push_back({QString("board_%1_worst_ms").arg(size),
                           QString("A %1x%1 board under Draft, worst of 1000").arg(size),
                           times.back(), "at most 20"});
    }
    figures.push_back({"no_board_ms", "Giving up on rules that allow no 5x5 board",
                       millisecondsToGenerate(5, 0, test::hopelessRules()), "under 2000"});
    benchFormulas(figures);
    benchLogicMazes(figures);
}

} // namespace raymaze::bench
