#include "core/formats/RunFile.h"

#include "core/formats/CommandText.h"
#include "core/formats/JsonWriter.h"
#include "core/formats/MazeFile.h"
#include "core/formats/TextFile.h"

namespace raymaze {
namespace {

constexpr int runVersion = 1;

/// Visits each tunable number of the start's game, with its name and the range that the
/// simulation copes with.
template <typename Start, typename Visitor>
void forEachTunable(Start& start, Visitor visit)
{
    visit("walkSpeed", start.walking.speed, 0.1, 12);
    visit("grip", start.walking.grip, 0.01, 1);
    if (start.maze->mode != Mode::Robots)
        return;
    auto& robots = start.robots;
    visit("robotSpeed", robots.robotSpeed, 0, 12);
    visit("warningTicks", robots.warningTicks, 1, 10'000);
    visit("reloadTicks", robots.reloadTicks, 1, 10'000);
    visit("boltDamage", robots.boltDamage, 0, 100);
    visit("chaseSpeedFactor", robots.chaseSpeedFactor, 1, 4);
    visit("searchTicks", robots.searchTicks, 1, 10'000);
    visit("sightRange", robots.sightRange, 1, 30);
    visit("boltSpeed", robots.boltSpeed, 1, 30);
    visit("hitsToDestroy", robots.hitsToDestroy, 1, 100);
    visit("shotCost", robots.shotCost, 0, 100);
    visit("energyPerSecond", robots.energyPerSecond, 0, 1000);
    visit("shieldCell", robots.shieldCell, 0, 100);
    visit("energyCell", robots.energyCell, 0, 100);
    visit("robotScore", robots.robotScore, 0, 10'000);
    visit("finishScore", robots.finishScore, 0, 10'000);
    visit("scorePerShield", robots.scorePerShield, 0, 10'000);
    visit("speedScore", robots.speedScore, 0, 10'000);
}

RunStart readStart(JsonFields& fields)
{
    JsonFields maze = fields.object("maze");
    RunStart start{std::make_shared<Maze>(readMazeFields(maze))};
    if (start.maze->mode == Mode::Robots) {
        start.difficulty = fields.choice("difficulty", difficultyNames);
        start.seed = Seed(fields.wholeNumber("seed", 0, std::numeric_limits<Seed>::max()));
    }
    JsonFields tuning = fields.object("tuning");
    forEachTunable(start, [&]<typename Number>(const char* name, Number& value, double lowest,
                                               double highest) {
        if constexpr (std::is_integral_v<Number>)
            value = Number(tuning.wholeNumber(name, qint64(lowest), qint64(highest)));
        else
            value = tuning.number(name, lowest, highest);
    });
    if (fields.has("aimAssist") && start.maze->mode == Mode::Robots)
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
    const QString code = fields.has("code") ? fields.string("code") : QString();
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
        return FileError{FileError::Cause::WrongTickCount,
                         {.field = "commands"},
                         QString::number(commands->size()),
                         QString::number(ticks)};
    return Run{start, std::move(*commands), code};
}

QByteArray runFile(const Run& run)
{
    JsonWriter maze;
    writeMazeFields(maze, *run.start.maze);
    JsonWriter tuning;
    forEachTunable(run.start, [&](const char* name, double value, double, double) {
        tuning.add(name, value);
    });

    JsonWriter file(runFormat, runVersion);
    if (!run.code.isEmpty())
        file.add("code", run.code);
    file.add("maze", maze);
    if (run.start.maze->mode == Mode::Robots) {
        file.add("difficulty", difficultyNames.of(run.start.difficulty));
        file.add("seed", qint64(run.start.seed));
    }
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
    if (file.size() > maxFileBytes)
        return FileError{.cause = FileError::Cause::TooManyBytes,
                         .expected = QString::number(maxFileMebibytes)};
    return file;
}

} // namespace raymaze
