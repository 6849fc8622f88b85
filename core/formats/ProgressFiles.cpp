#include "core/formats/ProgressFiles.h"

#include "core/course/Course.h"
#include "core/formats/JsonWriter.h"

#include <limits>

namespace raymaze {
namespace {

constexpr const char* recordsFormat = "raymaze-records";
constexpr int recordsVersion = 1;

constexpr const char* historyFormat = "raymaze-history";
constexpr int historyVersion = 1;
constexpr const char* progressFormat = "raymaze-progress";
constexpr int progressVersion = 1;

constexpr const char* packProgressFormat = "raymaze-pack-progress";
constexpr int packProgressVersion = 2;

constexpr std::array fieldsOfBegunDays{std::pair(DailyGame::Board, "DailyBoard"),
                                       std::pair(DailyGame::LogicMaze, "DailyLogicMaze")};

Record readRecord(JsonFields& entry)
{
    constexpr int most = std::numeric_limits<int>::max();
    return {int(entry.wholeNumber("ticks", 1, most)),
            entry.has("score") ? int(entry.wholeNumber("score", 0, most)) : 0};
}

QJsonObject jsonOfRecord(Record record)
{
    QJsonObject entry{{"ticks", record.ticks}};
    if (record.score > 0)
        entry.insert("score", record.score);
    return entry;
}

/// Reads a pair of fields such as lastDailyBoard and skippedDailyBoards.
BegunDays readBegunDays(JsonFields& fields, const QString& game)
{
    BegunDays days;
    if (fields.has("last" + game))
        days.last = fields.date("last" + game);
    const QString skipped = "skipped" + game + u's';
    for (const QString& day : fields.optionalStrings(skipped))
        days.skipped.insert(fields.dateOf(skipped, day));
    return days;
}

void writeBegunDays(JsonWriter& file, const QString& game, const BegunDays& days)
{
    file.add("last" + game, days.last.toString(Qt::ISODate));
    QStringList skipped;
    for (const QDate day : days.skipped)
        skipped << day.toString(Qt::ISODate);
    if (!skipped.isEmpty())
        file.addList("skipped" + game + u's', skipped);
}

} // namespace

Loaded<Records> parseRecords(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, recordsFormat, recordsVersion);
    JsonFields entries = fields.object("records");
    Records records;
    for (const QString& name : entries.names()) {
        JsonFields entry = entries.object(name);
        records[name] = readRecord(entry);
    }
    return fields.result(std::move(records));
}

QByteArray recordsFile(const Records& records)
{
    JsonWriter entries;
    for (const auto& [name, record] : records)
        entries.add(name, jsonOfRecord(record));
    JsonWriter file(recordsFormat, recordsVersion);
    file.add("records", entries);
    return file.bytes();
}

Loaded<History> parseHistory(const QString& text)
{
    constexpr qint64 most = 1'000'000'000'000;
    JsonFields fields = JsonFields::parse(text, historyFormat, historyVersion);
    JsonFields entries = fields.object("finishes");
    History history;
    for (const QString& name : entries.names()) {
        JsonFields entry = entries.object(name);
        Finishes& finishes = history[name] = {entry.wholeNumber("count", 1, most),
                                              entry.wholeNumber("ticks", 1, most)};
        for (const auto& listed : entry.list("latest")) {
            JsonFields finish = entry.nested("latest", listed);
            finishes.latest.push_back(
                {QDateTime::fromString(finish.string("at"), Qt::ISODateWithMs),
                 readRecord(finish)});
        }
    }
    return fields.result(std::move(history));
}

QByteArray historyFile(const History& history)
{
    JsonWriter entries;
    for (const auto& [name, finishes] : history) {
        QJsonArray latest;
        for (const Finishes::Entry& finish : finishes.latest) {
            QJsonObject entry = jsonOfRecord(finish.result);
            entry.insert("at", finish.at.toString(Qt::ISODateWithMs));
            latest.append(entry);
        }
        entries.add(
            name,
            QJsonObject{{"count", finishes.count}, {"ticks", finishes.ticks}, {"latest", latest}});
    }
    JsonWriter file(historyFormat, historyVersion);
    file.add("finishes", entries);
    return file.bytes();
}

Loaded<PlayerProgress> parseProgress(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, progressFormat, progressVersion);
    PlayerProgress progress;
    JsonFields levels = fields.object("levelReached");
    for (const Series series : seriesWithLevels) {
        const QString name = series.storedName();
        if (levels.has(name))
            progress.merge(
                {.levelsReached = {{series, int(levels.wholeNumber(name, 1, Level::last))}}});
    }
    progress.hasSeenPictureNotice = fields.flag("pictureNoticeSeen");
    progress.hasSolvedBoard = fields.flag("hasSolvedBoard");
    for (const auto& [game, name] : fieldsOfBegunDays) {
        if (const BegunDays days = readBegunDays(fields, name); days.last.isValid())
            progress.begunDays[game] = days;
    }
    return fields.result(std::move(progress));
}

QByteArray progressFile(const PlayerProgress& progress)
{
    JsonWriter levels;
    for (const Series series : seriesWithLevels)
        levels.add(series.storedName(), progress.levelReached(series));
    JsonWriter file(progressFormat, progressVersion);
    file.add("levelReached", levels);
    file.add("pictureNoticeSeen", progress.hasSeenPictureNotice);
    file.add("hasSolvedBoard", progress.hasSolvedBoard);
    for (const auto& [game, name] : fieldsOfBegunDays) {
        if (progress.begunDays.contains(game))
            writeBegunDays(file, name, progress.begunDays.at(game));
    }
    return file.bytes();
}

Loaded<PackProgress> parsePackProgress(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, packProgressFormat, packProgressVersion);
    PackProgress progress;
    JsonFields finished = fields.object("finished");
    for (const QString& key : finished.names()) {
        JsonFields item = finished.object(key);
        constexpr int mostSteps = 100'000'000;
        progress.finished[key] = {item.string("name"),
                                  int(item.wholeNumber("steps", 0, mostSteps))};
        for (const auto& pair : item.has("found") ? item.list("found") : QJsonArray())
            progress.finished[key].found.insert(
                {pair.toArray().at(0).toInt(), pair.toArray().at(1).toInt()});
    }
    for (const QString& key : fields.strings("agreedPictures"))
        progress.agreedPictures.insert(key);
    for (const QString& key : fields.optionalStrings("unblurredPictures"))
        progress.unblurredPictures.insert(key);
    return fields.result(std::move(progress));
}

QByteArray packProgressFile(const PackProgress& progress)
{
    JsonWriter finished;
    for (const auto& [key, item] : progress.finished) {
        QJsonObject entry{{"name", item.name}, {"steps", item.parBasis}};
        QJsonArray found;
        for (const Square square : item.found)
            found.append(QJsonArray{square.x, square.y});
        if (!found.isEmpty())
            entry.insert("found", found);
        finished.add(key, entry);
    }

    JsonWriter file(packProgressFormat, packProgressVersion);
    file.add("finished", finished);
    file.addList("agreedPictures",
                 {progress.agreedPictures.begin(), progress.agreedPictures.end()});
    if (!progress.unblurredPictures.empty())
        file.addList("unblurredPictures",
                     {progress.unblurredPictures.begin(), progress.unblurredPictures.end()});
    return file.bytes();
}

} // namespace raymaze
