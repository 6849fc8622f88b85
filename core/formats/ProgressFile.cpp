#include "core/formats/ProgressFile.h"

#include "core/course/Course.h"
#include "core/formats/JsonFields.h"
#include "core/formats/JsonWriter.h"

namespace raymaze {

namespace {

constexpr const char* progressFormat = "raymaze-progress";
constexpr int progressVersion = 1;

} // namespace

Loaded<PlayerProgress> parseProgress(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, progressFormat, progressVersion);
    PlayerProgress progress;
    JsonFields levels = fields.object("levelReached");
    for (const Mode mode : allModes) {
        const QString name = modeNames.of(mode);
        if (levels.has(name))
            progress.merge(
                {.levelsReached = {{mode, int(levels.wholeNumber(name, 1, Level::last))}}});
    }
    progress.hasSeenPictureNotice = fields.flag("pictureNoticeSeen");
    progress.hasSolvedBoard = fields.flag("hasSolvedBoard");
    if (fields.has("lastDailyBoard"))
        progress.lastDailyBoard = fields.date("lastDailyBoard");
    if (fields.has("skippedDailyBoards")) {
        for (const QString& day : fields.strings("skippedDailyBoards"))
            progress.skippedDailyBoards.insert(fields.dateOf("skippedDailyBoards", day));
    }
    return fields.result(std::move(progress));
}

QByteArray progressFile(const PlayerProgress& progress)
{
    JsonWriter levels;
    for (const Mode mode : allModes)
        levels.add(modeNames.of(mode), progress.levelReached(mode));
    JsonWriter file(progressFormat, progressVersion);
    file.add("levelReached", levels);
    file.add("pictureNoticeSeen", progress.hasSeenPictureNotice);
    file.add("hasSolvedBoard", progress.hasSolvedBoard);
    if (progress.lastDailyBoard.isValid())
        file.add("lastDailyBoard", progress.lastDailyBoard.toString(Qt::ISODate));
    QStringList skipped;
    for (const QDate day : progress.skippedDailyBoards)
        skipped << day.toString(Qt::ISODate);
    if (!skipped.isEmpty())
        file.addList("skippedDailyBoards", skipped);
    return file.bytes();
}

} // namespace raymaze
