#include "core/formats/RunFile.h"

#include "core/formats/CommandText.h"
#include "core/formats/JsonWriter.h"
#include "core/formats/MazeFile.h"
#include "core/formats/TextFile.h"

namespace raymaze {
namespace {

constexpr int runVersion = 3;

/// How one tunable number is stored.
struct Tunable {
    const char* name;
    // The range that the simulation copes with.
    double lowest;
    double highest;
    /// The value to use if a file lacks the number, whatever the game's default is now. Never
    /// change these. A new number gets the value under which old runs play as they did.
    double frozen;
};

/// Visits each tunable number of the start's game.
template <typename Start, typename Visitor>
void forEachTunable(Start& start, Visitor visit)
{
    visit(start.walking.speed, {"walkSpeed", 0.1, 12, 3.0});
    visit(start.walking.grip, {"grip", 0.01, 1, 0.15});
    if (!specOf(start.maze->mode).hasRobots)
        return;

    const auto byDifficulty = [&start](double easy, double normal, double hard) {
        return std::array{easy, normal, hard}[int(start.difficulty)];
    };
    auto& robots = start.robots;
    visit(robots.robotSpeed, {"robotSpeed", 0, 12, byDifficulty(0.8, 1.1, 1.5)});
    visit(robots.warningTicks, {"warningTicks", 1, 10'000, byDifficulty(120, 84, 54)});
    visit(robots.reloadTicks, {"reloadTicks", 1, 10'000, byDifficulty(300, 216, 144)});
    visit(robots.boltDamage, {"boltDamage", 0, 100, byDifficulty(10, 15, 25)});
    visit(robots.chaseSpeedFactor, {"chaseSpeedFactor", 1, 4, 2});
    visit(robots.searchTicks, {"searchTicks", 1, 10'000, 720});
    visit(robots.sightRange, {"sightRange", 1, 30, 10});
    visit(robots.boltSpeed, {"boltSpeed", 1, 30, 4.5});
    visit(robots.hitsToDestroy, {"hitsToDestroy", 1, 100, 3});
    visit(robots.shotCost, {"shotCost", 0, 100, 8});
    visit(robots.energyPerSecond, {"energyPerSecond", 0, 1000, 15});
    visit(robots.shieldCell, {"shieldCell", 0, 100, 35});
    visit(robots.energyCell, {"energyCell", 0, 100, 60});
    visit(robots.robotScore, {"robotScore", 0, 10'000, 100});
    visit(robots.finishScore, {"finishScore", 0, 10'000, 500});
    visit(robots.scorePerShield, {"scorePerShield", 0, 10'000, 5});
    visit(robots.speedScore, {"speedScore", 0, 10'000, 1000});
    visit(robots.turretSightRange, {"turretSightRange", 1, 30, 14});
    visit(robots.turretHits, {"turretHits", 1, 100, 4});
    visit(robots.burstGapTicks, {"burstGapTicks", 1, 10'000, 20});
    visit(robots.hunterSpeedFactor, {"hunterSpeedFactor", 0, 4, 1.8});
    visit(robots.hunterHits, {"hunterHits", 1, 100, 1});
    visit(robots.dischargeRange, {"dischargeRange", 1, 10, 1.6});
    visit(robots.guardSpeedFactor, {"guardSpeedFactor", 0, 4, 0.25});
    visit(robots.guardHits, {"guardHits", 1, 100, 5});
    visit(robots.guardTurnSpeed, {"guardTurnSpeed", 1, 1000, 50});
    visit(robots.guardExtraWarningTicks, {"guardExtraWarningTicks", 0, 10'000, 48});
}

RunStart readStart(JsonFields& fields)
{
    JsonFields maze = fields.object("maze");
    RunStart start{std::make_shared<Maze>(readMazeFields(maze))};
    const ModeSpec mode = specOf(start.maze->mode);
    if (mode.hasDifficulty)
        start.difficulty = fields.choice("difficulty", difficultyNames);
    if (mode.hasRobots) {
        start.seed = Seed(fields.wholeNumber("seed", 0, std::numeric_limits<Seed>::max()));
        start.robots = RobotsTuning::current(start.difficulty);
    }

    JsonFields tuning = fields.object("tuning");
    forEachTunable(start, [&]<typename Number>(Number& value, const Tunable& stored) {
        if (!tuning.has(stored.name)) {
            value = Number(stored.frozen);
        } else if constexpr (std::is_integral_v<Number>) {
            value = Number(
                tuning.wholeNumber(stored.name, qint64(stored.lowest), qint64(stored.highest)));
        } else {
            value = tuning.number(stored.name, stored.lowest, stored.highest);
        }
    });
    if (fields.has("aimAssist") && mode.hasRobots)
        start.robots.aimAssist = fields.number("aimAssist", 0, 1);
    start.hadHelp = fields.has("hadHelp") && fields.flag("hadHelp");
    return start;
}

} // namespace

Loaded<Run> parseRun(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, runFormat, runVersion);
    const RunStart start = readStart(fields);
    const qint64 ticks = fields.wholeNumber("ticks", 0, qint64(1) << 53);
    const QString code = fields.optionalString("code");
    const QStringList lines = fields.strings("commands");
    if (fields.error())
        return *fields.error();

    const QString maxHours = QString::number(Run::maxHours);
    if (ticks > Run::maxTicks)
        return FileError{
            .cause = FileError::Cause::TooLong, .place = {.field = "ticks"}, .expected = maxHours};
    auto commands = commandsFromLines(lines, Run::maxTicks);
    if (!commands) {
        const Place& place = commands.error().place;
        return FileError{
            commands.error().cause, {"commands", 0, place.row, place.column}, {}, maxHours};
    }
    if (std::ssize(*commands) != ticks)
        return countMismatch(FileError::Cause::WrongTickCount, {.field = "commands"},
                             std::ssize(*commands), ticks);
    return Run{start, std::move(*commands), code};
}

QByteArray runFile(const Run& run)
{
    JsonWriter maze;
    writeMazeFields(maze, *run.start.maze);

    JsonWriter tuning;
    forEachTunable(run.start,
                   [&](double value, const Tunable& stored) { tuning.add(stored.name, value); });

    JsonWriter file(runFormat, runVersion);
    file.addUnlessEmpty("code", run.code);
    file.add("maze", maze);
    const ModeSpec mode = specOf(run.start.maze->mode);
    if (mode.hasDifficulty)
        file.add("difficulty", difficultyNames.of(run.start.difficulty));
    if (mode.hasRobots)
        file.add("seed", qint64(run.start.seed));
    file.add("tuning", tuning);
    if (run.start.robots.aimAssist > 0)
        file.add("aimAssist", run.start.robots.aimAssist);
    if (run.start.hadHelp)
        file.add("hadHelp", true);
    file.add("ticks", qint64(run.commands.size()));
    file.addList("commands", commandLines(run.commands));
    return file.bytes();
}

Loaded<QByteArray> runFileWithinLimit(const Run& run)
{
    QByteArray file = runFile(run);
    if (file.size() > maxPackBytes)
        return FileError{FileError::Cause::TooManyBytes};
    return file;
}

} // namespace raymaze
