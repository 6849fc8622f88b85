#include "app/cli/Options.h"
#include "core/formats/BoardFile.h"
#include "core/formats/RulesFile.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/RulesetStats.h"
#include "core/validation/RulesTrial.h"
#include "core/wording/FigureWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/RulesWords.h"
#include "render/print/Manual.h"

#include <QRegularExpression>
#include <QtConcurrentRun>

#include <deque>

namespace raymaze {
namespace {

/// Returns the rules to store in generated boards. They keep the ruleset's name only if it has an
/// author or rules of its own.
RulesChoice rulesForBoards(RulesChoice choice)
{
    if (choice.author.isEmpty() && !choice.inForce().hasOwnRules())
        choice.name.clear();
    return choice;
}

/// Reads what the options ask of a board. Returns nothing if they ask for no more than a seed does.
std::optional<BoardWishes> chosenWishes(Arguments& arguments, int size)
{
    constexpr int highest = std::numeric_limits<int>::max();
    BoardWishes wishes{{.fewest = 2 * size}, arguments.has("unique")};
    if (arguments.has("moves")) {
        const auto [fewest, most] = arguments.range("moves", 0, highest);
        wishes.moves = {fewest, most};
    }
    if (arguments.has("length")) {
        if (arguments.has("moves"))
            arguments.fail(Cli::tr("--length cannot be given with --moves."));
        wishes.moves = movesOf(size, arguments.choice("length", boardLengthNames));
    }
    if (arguments.has("forks"))
        wishes.fewestForks = int(arguments.wholeNumber("forks", 0, highest));
    const bool asksForMore = arguments.has("moves") || arguments.has("length") || wishes.isUnique ||
                             wishes.fewestForks > 0;
    return asksForMore ? std::optional(wishes) : std::nullopt;
}

/// Returns the board of a seed, or the message that says why there is none.
Result<Board, QString> boardOfSeed(int size, Seed seed, const std::optional<BoardWishes>& wishes,
                                   const Ruleset& rules)
{
    if (!wishes) {
        if (const std::optional<Board> board = generateBoard(size, seed, rules))
            return *board;
        return ProblemWords::describe(explainMissingBoards(rules, {size}).front());
    }
    const FoundBoard found = searchForBoard({size, seed, *wishes}, rules);
    if (found)
        return *found;
    return Cli::tr("error: no such %1x%1 board was found under these rules: %2")
        .arg(QString::number(size), FigureWords::shortfall(*wishes, found.error(), rules));
}

ExitStatus printBoards(Arguments& arguments, Console& console)
{
    const int size = CourseOptions::boardSize(arguments);
    const Seed firstSeed = CourseOptions::seed(arguments);
    const qint64 most =
        std::min<qint64>(qint64(std::numeric_limits<Seed>::max()) - firstSeed + 1, 1'000'000);
    const qint64 count = arguments.has("count") ? arguments.wholeNumber("count", 1, most) : 1;
    const std::optional<BoardWishes> wishes = chosenWishes(arguments, size);
    const auto chosen = chosenRules(arguments, console);
    if (!chosen)
        return chosen.error();

    const RulesChoice choice = rulesForBoards(chosen->choice);
    const Ruleset rules = choice.inForce();
    for (qint64 index = 0; index < count; ++index) {
        const auto seed = Seed(firstSeed + index);
        const Result<Board, QString> board = boardOfSeed(size, seed, wishes, rules);
        if (!board) {
            console.confirmNone(Cli::tr("seed %1").arg(seed), {board.error()});
            return ExitStatus::HasProblems;
        }
        if (!console.print(boardLine({*board, choice})))
            return ExitStatus::BadInput;
    }
    return ExitStatus::Fine;
}

ExitStatus printRules(Arguments& arguments, Console& console)
{
    const auto chosen = chosenRules(arguments, console);
    if (!chosen)
        return chosen.error();
    return writeStatus(console.print(rulesFile(chosen->definition())));
}

ExitStatus writeManual(Arguments& arguments, Console& console)
{
    const QString output = arguments.outputPath("output");
    if (output != "-" && !output.contains(QRegularExpression(
                             "\\.(pdf|html?)$", QRegularExpression::CaseInsensitiveOption)))
        arguments.reject("output", Cli::tr("a file that ends in .html or .pdf"));
    const PicturePolicy pictures = chosenPictures(arguments);
    const auto chosen = chosenRules(arguments, console);
    if (!chosen)
        return chosen.error();
    RulesDefinition definition = chosen->definition();
    if (chosen->choice.ruleseed != plainRuleseed)
        definition.name = RulesWords::name(chosen->choice);
    const Manual manual(definition, pictures);
    if (!console.write(output, manual.fileFor(output)))
        return ExitStatus::BadInput;
    // If the rules allow no board of some size, the manual lacks that example. This says so.
    return console.confirmNone(arguments.has("rules") ? arguments.text("rules") : output,
                               ProblemWords::errors(validate(definition.rules)))
               ? ExitStatus::Fine
               : ExitStatus::HasProblems;
}

using StatsBySize = std::vector<RulesetStats>;

QJsonObject statsJson(const RulesetStats& stats, const Ruleset& rules)
{
    if (stats.boards.empty())
        return {{"boards", 0},
                {"moves", QJsonValue()},
                {"traps", QJsonValue()},
                {"crossings", QJsonValue()}};
    const auto rounded = [](double share) { return qRound(1000 * share) / 1000.0; };
    QJsonObject crossings;
    for (const TileType& type : rules.typesInUse())
        crossings.insert(spellingOf(type), rounded(stats.crossingShare(type)));
    const auto [fewest, most] = std::ranges::minmax(stats.routeLengths);
    return {{"boards", int(stats.routeLengths.size())},
            {"moves",
             QJsonObject{{"min", fewest}, {"median", stats.medianRouteLength()}, {"max", most}}},
            {"traps", rounded(stats.trapShare)},
            {"crossings", crossings}};
}

QString lineOfJson(int ruleseed, const StatsBySize& allStats, const Ruleset& rules)
{
    QJsonObject sizes;
    for (const RulesetStats& stats : allStats)
        sizes.insert(QString::number(stats.size), statsJson(stats, rules));
    return jsonLine({{"ruleseed", ruleseed}, {"sizes", sizes}});
}

QString lineOfText(int ruleseed, const StatsBySize& allStats, const Ruleset& rules)
{
    QStringList parts{Cli::tr("ruleseed %1").arg(ruleseed, 3)};
    for (const RulesetStats& stats : allStats) {
        if (stats.boards.empty()) {
            parts << Cli::tr("%1x%1: no board").arg(stats.size);
            continue;
        }
        double rarest = 1;
        for (const TileType& type : rules.typesInUse())
            rarest = std::min(rarest, stats.crossingShare(type));
        QString figures = Cli::tr("%1x%1: %2 moves, %3% traps, rarest type %4%")
                              .arg(stats.size)
                              .arg(stats.medianRouteLength(), 2)
                              .arg(qRound(100 * stats.trapShare), 2)
                              .arg(qRound(100 * rarest), 2);
        if (stats.routeLengths.size() < RulesetStats::boardsWanted)
            figures += u' ' + Cli::tr("(no board for seed %1)").arg(stats.routeLengths.size());
        parts << figures;
    }
    return parts.join(" | ");
}

std::pair<int, int> ruleseedsToSurvey(Arguments& arguments)
{
    if (arguments.has("ruleseed") && arguments.has("ruleseeds"))
        arguments.fail(Cli::tr("Give --ruleseed or --ruleseeds, but not both."));
    if (arguments.has("ruleseeds"))
        return arguments.range("ruleseeds", 0, lastRuleseed);
    const int only = chosenRuleseed(arguments);
    return {only, only};
}

ExitStatus survey(Arguments& arguments, Console& console)
{
    const auto [first, last] = ruleseedsToSurvey(arguments);
    const auto chosen = chosenRules(arguments, console);
    if (!chosen)
        return chosen.error();
    const auto rulesUnder = [&chosen](qint64 ruleseed) {
        return RulesChoice{chosen->choice.base, int(ruleseed)}.inForce();
    };
    const auto lineOf = arguments.has("json") ? lineOfJson : lineOfText;

    // Only enough surveys are started to keep every core busy, because the range may be huge.
    const std::size_t mostUnderWay = 4 * QThread::idealThreadCount();
    std::deque<QFuture<StatsBySize>> underWay;
    bool isAnyPlayable = false;
    for (qint64 ruleseed = first, started = first; ruleseed <= last; ++ruleseed) {
        for (; started <= last && underWay.size() < mostUnderWay; ++started)
            underWay.push_back(QtConcurrent::run(
                [rules = rulesUnder(started)] { return measureRuleset(rules, {}); }));
        console.showProgress(
            Cli::tr("Surveying: %1 of %2").arg(ruleseed - first + 1).arg(qint64(last) - first + 1));
        const StatsBySize allStats = underWay.front().result();
        underWay.pop_front();
        console.showProgress({});
        if (!console.printLine(lineOf(int(ruleseed), allStats, rulesUnder(ruleseed))))
            return ExitStatus::BadInput;
        isAnyPlayable |= std::ranges::all_of(
            allStats, [](const RulesetStats& stats) { return !stats.boards.empty(); });
    }
    if (isAnyPlayable)
        return ExitStatus::Fine;
    console.say(Cli::tr("None of these ruleseeds has a board of every size."));
    return ExitStatus::HasProblems;
}

} // namespace

std::vector<CliCommand> uncannyCommands()
{
    const QList<QCommandLineOption> boardOptions{
        {"size", Cli::tr("3 to 8 tiles a side."), "N"},
        {"seed", Cli::tr("The number that picks the first board."), "S"},
        {"count", Cli::tr("How many boards, for seeds S, S+1 and so on."), "K"},
        {"moves", Cli::tr("How many moves the shortest solution has."), "MIN-MAX"},
        {"length", Cli::tr("short, medium or long, as in the game."), "LENGTH"},
        {"unique", Cli::tr("The board has only one shortest solution.")},
        {"forks", Cli::tr("At least K moves of it are made where there is a choice."), "K"}};
    return {
        {"uncanny new",
         Cli::tr("Prints solvable boards."),
         {"raymaze-cli uncanny new --size N --seed S [--count K] [--moves MIN-MAX | --length "
          "LENGTH] [--unique] [--forks K] [--rules RULES] [--ruleseed N]",
          Cli::tr("Prints solvable board files, one a line."), boardOptions + rulesOptions()},
         printBoards},
        solveCommand(),
        {"uncanny survey",
         Cli::tr("Measures the health of ruleseeds."),
         {"raymaze-cli uncanny survey [--rules RULES] [--ruleseed N | --ruleseeds A-B] [--json]",
          Cli::tr("Generates 100 boards of each size under each ruleseed, and prints a line of "
                  "figures: the median number of moves, the share of tiles that are traps, and the "
                  "share of moves that leave the rarest type."),
          rulesOptions()
              << QCommandLineOption("ruleseeds", Cli::tr("The first ruleseed and the last."), "A-B")
              << QCommandLineOption(
                     "json", Cli::tr("Prints one JSON object for each ruleseed, one a line."))},
         survey},
        {"uncanny rules",
         Cli::tr("Prints a ruleset file."),
         {"raymaze-cli uncanny rules [--rules RULES] [--ruleseed N]",
          Cli::tr("Prints a ruleset file, with the ruleseed applied."), rulesOptions()},
         printRules},
        {"uncanny manual",
         Cli::tr("Writes a ruleset's manual."),
         {"raymaze-cli uncanny manual [--rules RULES] [--ruleseed N] [--blur T] -o "
          "OUT.html|OUT.pdf",
          Cli::tr("Writes a manual of the rules, with a worked example for each size."),
          rulesOptions() << blurOption() << outputOption()},
         writeManual}};
}

} // namespace raymaze
