#include "core/expedition/Floors.h"
#include "core/formats/MazeFile.h"
#include "core/robots/RobotsGame.h"
#include "core/run/Bot.h"
#include "tests/bench/Bench.h"

#include <ctime>

namespace raymaze::bench {
namespace {

constexpr Seed expeditionCount = 100;

void letBotPlay(RobotsState& state, Seed aimSeed, int maxTicks = Run::maxTicks,
                Bot::Temper temper = Bot::Temper::Fighter)
{
    Bot bot(state.world, aimSeed, temper);
    while (state.world.outcome == Outcome::Unfinished && state.world.ticks < maxTicks &&
           !bot.givesUp())
        step(state, bot.decide(state.world, &state));
}

RobotsState playExpedition(Seed seed, Difficulty difficulty, Bot::Temper temper)
{
    RobotsState state = *Simulation(RunStart::ofExpedition(seed, difficulty)).robots();
    letBotPlay(state, 0, Run::maxTicks, temper);
    return state;
}

void measureExpeditions(Figures& figures, Difficulty difficulty, const char* goal)
{
    constexpr int firstLateFloor = 5;
    int wins = 0;
    int lateLosses = 0;
    int unfinished = 0;
    int furthestPacifist = 0;
    double minutes = 0;
    double longestSeconds = 0;
    for (Seed seed = 0; seed < expeditionCount; ++seed) {
        const std::clock_t before = std::clock();
        const RobotsState end = playExpedition(seed, difficulty, Bot::Temper::Fighter);
        longestSeconds = std::max(longestSeconds, double(std::clock() - before) / CLOCKS_PER_SEC);
        const Outcome outcome = end.world.outcome;
        wins += outcome == Outcome::Won ? 1 : 0;
        minutes += outcome == Outcome::Won ? end.world.seconds() / 60 : 0;
        lateLosses += outcome == Outcome::Lost && end.floor >= firstLateFloor ? 1 : 0;
        unfinished += outcome == Outcome::Unfinished ? 1 : 0;
        furthestPacifist =
            std::max(furthestPacifist,
                     playExpedition(seed, difficulty, Bot::Temper::Pacifist).floorsFinished());
    }
    const QString name = difficultyNames.of(difficulty);
    figures.push_back({name + "_wins", "Wins in 100 expeditions on " + name, double(wins), goal});
    figures.push_back(
        {name + "_late_losses", "Losses on floors 6 to 9", double(lateLosses), "most of the rest"});
    figures.push_back(
        {name + "_given_up", "Expeditions that the bot gave up", double(unfinished), "none"});
    figures.push_back(
        {name + "_minutes", "Minutes that a win took, on average", minutes / std::max(wins, 1)});
    figures.push_back(
        {name + "_cpu_s", "Processor seconds for one, at worst", longestSeconds, "under 10"});
    figures.push_back({name + "_pacifist", "Floors that a pacifist finished, at best",
                       double(furthestPacifist), "under 3"});
}

/// Plays one of the later floors with every weapon, half a shield and at most one upgrade. Returns
/// the shield at the exit, or minus a half for a defeat.
int shieldAfterFloor(Seed seed, std::optional<Upgrade> upgrade)
{
    constexpr int half = RobotsState::fullCharge / 2;
    const auto floor =
        std::make_shared<const Maze>(expeditionFloor(seed, Difficulty::Normal, 3 + int(seed % 6)));
    RobotsState state(World(floor, WalkTuning::current()),
                      RobotsTuning::ofExpedition(Difficulty::Normal), seed);
    state.shield = half;
    state.arsenal.carried = {allWeapons.begin(), allWeapons.end()};
    if (upgrade)
        state.upgrades = {*upgrade};
    letBotPlay(state, seed);
    return state.world.outcome == Outcome::Won ? state.shield : -half;
}

using ByUpgrade = std::array<double, allUpgrades.size()>;

/// Returns the share of all offers of three with this upgrade in which it did best. A tie is
/// shared.
double shareOfOffersWon(const ByUpgrade& results, std::size_t upgrade)
{
    double won = 0;
    int offers = 0;
    for (std::size_t one = 0; one < results.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (one == upgrade || other == upgrade)
                continue;
            const std::array offer{results[upgrade], results[one], results[other]};
            if (std::ranges::max(offer) == offer[0])
                won += 1.0 / double(std::ranges::count(offer, offer[0]));
            ++offers;
        }
    }
    return won / offers;
}

void measureUpgrades(Figures& figures)
{
    constexpr Seed floorCount = 180;
    ByUpgrade gains{};
    ByUpgrade bestShares{};
    for (Seed seed = 0; seed < floorCount; ++seed) {
        const int without = shieldAfterFloor(seed, std::nullopt);
        ByUpgrade results{};
        for (const Upgrade upgrade : allUpgrades)
            results.at(int(upgrade)) = shieldAfterFloor(seed, upgrade) - without;
        for (std::size_t index = 0; index < results.size(); ++index) {
            gains[index] += results[index] / floorCount;
            bestShares[index] += shareOfOffersWon(results, index) / floorCount;
        }
    }
    for (const Upgrade upgrade : allUpgrades) {
        const QString name = upgradeNames.of(upgrade);
        figures.push_back({name + "_gain", "Shield that " + name + " saves on a floor",
                           gains.at(int(upgrade)), "above 0"});
        figures.push_back({name + "_best", "Share of its offers in which it is best",
                           bestShares.at(int(upgrade)), "0.15 to 0.6"});
    }
}

/// Times the bot against each kind of robot in an open hall, with one weapon at a time.
void measureWeapons(Figures& figures)
{
    constexpr Seed duelCount = 100;
    constexpr int longestDuel = 20 * ticksPerSecond;
    for (const auto& [enemy, middle] : {std::pair("patroller", "#S.......R...E#"),
                                        {"hunter", "#S....H......E#"},
                                        {"turret", "#S.......T...E#"},
                                        {"guard", "#S.......G...E#"}}) {
        const QString wall = "###############\n";
        const QString sides = QString("#.............#\n").repeated(2);
        const auto hall =
            std::make_shared<const Maze>(*parseMaze(wall + sides + middle + u'\n' + sides + wall));
        for (const Weapon weapon : allWeapons) {
            double seconds = 0;
            for (Seed seed = 0; seed < duelCount; ++seed) {
                RobotsState state(World(hall, WalkTuning::current()),
                                  RobotsTuning::ofExpedition(Difficulty::Normal), seed);
                state.arsenal = {{weapon}, weapon};
                Bot bot(state.world, seed);
                while (state.robotsLeft() > 0 && state.world.ticks < longestDuel &&
                       state.world.outcome == Outcome::Unfinished)
                    step(state, bot.decide(state.world, &state));
                seconds += state.world.seconds() / duelCount;
            }
            const QString name = weaponNames.of(weapon);
            figures.push_back({name + u'_' + enemy + "_s",
                               QString("Seconds to fell a %1 with the %2").arg(enemy, name),
                               seconds});
        }
    }
}

} // namespace

void benchBalance(Figures& figures)
{
    measureExpeditions(figures, Difficulty::Easy, "at least 85");
    measureExpeditions(figures, Difficulty::Normal, "about 50");
    measureExpeditions(figures, Difficulty::Hard, "under 25");
    measureUpgrades(figures);
    measureWeapons(figures);
}

} // namespace raymaze::bench
