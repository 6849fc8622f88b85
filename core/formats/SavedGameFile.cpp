#include "core/formats/SavedGameFile.h"

#include "core/formats/JsonWriter.h"
#include "core/formats/RunFile.h"
#include "core/formats/UncannyGameFile.h"
#include "core/pack/ContentKey.h"

namespace raymaze {

namespace {

constexpr const char* savedGameFormat = "raymaze-saved-game";
constexpr int savedGameVersion = 1;

/// A field that holds a whole file of another format, with a version of its own.
template <typename Value>
Value readInnerFile(JsonFields& fields, const QString& name, Loaded<Value> (*parse)(const QString&))
{
    if (!fields.hasObject(name))
        fields.fail(FileError::Cause::NotAnObject, name);
    Loaded<Value> value = parse(jsonText(fields.valueOf(name)));
    if (value)
        return std::move(*value);
    fields.fail(name + u'.' + value.error().place.field, value.error());
    return {};
}

SavedMaze readSavedMaze(JsonFields& fields)
{
    SavedMaze maze{.run = readInnerFile(fields, "run", parseRun),
                   .item = fields.optionalString("item"),
                   .showsMap = fields.flag("map")};
    if (fields.has("rival"))
        maze.rival = std::make_shared<const Run>(readInnerFile(fields, "rival", parseRun));
    return maze;
}

SavedBoard readSavedBoard(JsonFields& fields)
{
    SavedBoard board{readInnerFile(fields, "board", parseUncannyGame)};
    if (fields.has("view")) {
        JsonFields view = fields.object("view");
        board.view = {view.flag("walking"), view.flag("map"), view.flag("numbers")};
    }
    return board;
}

} // namespace

Loaded<SavedGame> parseSavedGame(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, savedGameFormat, savedGameVersion);
    const QString playedAt = fields.string("playedAt");
    SavedGame saved{.pack = fields.optionalString("pack"),
                    .playedAt = QDateTime::fromString(playedAt.trimmed(), Qt::ISODateWithMs)};
    if (!saved.playedAt.isValid())
        fields.fail(FileError::Cause::UnknownValue, "playedAt", playedAt, "YYYY-MM-DDThh:mm:ssZ");
    if (fields.has("board"))
        saved.state = readSavedBoard(fields);
    else
        saved.state = readSavedMaze(fields);
    if (!fields.error() && !saved.item().isEmpty() && !isItemKey(saved.item()))
        fields.fail(FileError::Cause::Unplayable, "item");
    return fields.result(std::move(saved));
}

QByteArray savedGameFile(const SavedGame& saved)
{
    JsonWriter file(savedGameFormat, savedGameVersion);
    file.add("playedAt", saved.playedAt.toUTC().toString(Qt::ISODateWithMs));
    file.addUnlessEmpty("pack", saved.pack);
    if (const SavedMaze* maze = saved.maze()) {
        file.addUnlessEmpty("item", maze->item);
        file.add("map", maze->showsMap);
        file.addFile("run", runFile(maze->run));
        if (maze->rival)
            file.addFile("rival", runFile(*maze->rival));
    } else {
        if (const std::optional<BoardView>& view = saved.board()->view)
            file.add("view", QJsonObject{{"walking", view->isWalking},
                                         {"map", view->showsMap},
                                         {"numbers", view->showsNumbers}});
        file.addFile("board", uncannyGameFile(saved.board()->game));
    }
    return file.bytes();
}

} // namespace raymaze
