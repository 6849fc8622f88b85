#include "app/cli/RulesOptions.h"
#include "core/uncanny/RulesetStats.h"
#include "core/wording/RulesWords.h"

#include <QJsonObject>
#include <QtConcurrentRun>

#include <deque>

namespace raymaze {

namespace {

using StatsBySize = std::vector<RulesetStats>;

QJsonObject statsJson(const RulesetStats& stats, const Ruleset& rules)
{
    if (!stats.sample)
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
        if (!stats.sample) {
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

    // Enough are under way to keep every core busy, however long the range is.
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
            allStats, [](const RulesetStats& stats) { return stats.sample.has_value(); });
    }
    if (isAnyPlayable)
        return ExitStatus::Fine;
    console.say(Cli::tr("None of these ruleseeds has a board of every size."));
    return ExitStatus::HasProblems;
}

} // namespace

CliCommand surveyCommand()
{
    return {
        "uncanny survey",
        Cli::tr("Measures the health of ruleseeds."),
        {"raymaze-cli uncanny survey [--rules RULES] [--ruleseed N | --ruleseeds A-B] [--json]",
         Cli::tr("Generates 100 boards of each size under each ruleseed, and prints a line of "
                 "figures: the median number of moves, the share of tiles that are traps, and the "
                 "share of moves that leave the rarest type."),
         rulesOptions()
             << QCommandLineOption("ruleseeds", Cli::tr("The first ruleseed and the last."), "A-B")
             << QCommandLineOption(
                    "json", Cli::tr("Prints one JSON object for each ruleseed, one a line."))},
        survey};
}

} // namespace raymaze
