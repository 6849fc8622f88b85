#include "core/formats/RunFile.h"

#include "core/expedition/Floors.h"
#include "core/formats/CommandText.h"
#include "core/formats/JsonWriter.h"
#include "core/formats/MazeFile.h"
#include "core/formats/TextFile.h"
#include "core/formats/TuningFields.h"

namespace raymaze {
namespace {

constexpr int runVersion = 3;

LaterFloors readLaterFloors(JsonFields& fields)
{
    const QJsonArray entries =
        fields.has("laterFloors") ? fields.list("laterFloors") : QJsonArray();
    if (entries.size() >= floorsOfAnExpedition)
        fields.fail(FileError::Cause::OutOfRange, "laterFloors", QString::number(entries.size()),
                    "0-" + QString::number(floorsOfAnExpedition - 1));
    LaterFloors floors;
    for (qsizetype index = 0; index < entries.size() && !fields.error(); ++index) {
        JsonFields entry = fields.nested(QString("laterFloors[%1]").arg(index), entries[index]);
        floors.push_back(std::make_shared<const Maze>(readMazeFields(entry)));
        if (const Mode mode = floors.back()->mode; !specOf(mode).hasRobots)
            entry.fail(FileError::Cause::UnknownValue, "mode", modeNames.of(mode),
                       modeNames.of(Mode::Robots));
    }
    return floors;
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
        start.laterFloors = readLaterFloors(fields);
    }

    JsonFields tuning = fields.object("tuning");
    readTuning(tuning, start);
    if (fields.has("aimAssist") && mode.hasRobots)
        start.robots.aimAssist = fields.number("aimAssist", 0, 1);
    start.setNoDamage(fields.has("noDamage") && fields.flag("noDamage"));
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
    writeTuning(tuning, run.start);
    QStringList laterFloors;
    for (const auto& floor : run.start.laterFloors) {
        JsonWriter fields;
        writeMazeFields(fields, *floor);
        laterFloors << fields.text();
    }

    JsonWriter file(runFormat, runVersion);
    file.addUnlessEmpty("code", run.code);
    file.add("maze", maze);
    if (!laterFloors.isEmpty())
        file.addJsonList("laterFloors", laterFloors);
    const ModeSpec mode = specOf(run.start.maze->mode);
    if (mode.hasDifficulty)
        file.add("difficulty", difficultyNames.of(run.start.difficulty));
    if (mode.hasRobots)
        file.add("seed", qint64(run.start.seed));
    file.add("tuning", tuning);
    if (run.start.robots.aimAssist > 0)
        file.add("aimAssist", run.start.robots.aimAssist);
    if (run.start.robots.noDamage)
        file.add("noDamage", true);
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
