#include "core/formats/UncannyGameFile.h"

#include "core/formats/BoardFile.h"
#include "core/formats/BoardWorking.h"
#include "core/formats/JsonWriter.h"
#include "core/formats/RulesFile.h"
#include "core/validation/UncannyValidation.h"

namespace raymaze {
namespace {

constexpr const char* uncannyGameFormat = "raymaze-uncanny-game";

} // namespace

Loaded<UncannyGame> parseUncannyGame(const QString& text)
{
    constexpr int most = std::numeric_limits<int>::max() / 2;
    JsonFields fields = JsonFields::parse(text, uncannyGameFormat, versionWithOwnRules);
    JsonFields boardFields = fields.object("board");
    UncannyGame game{readBoardFields(boardFields)};
    if (!fields.error() && !validate(game.definition).empty())
        fields.fail(FileError::Cause::Unplayable, "board");

    const Board& board = game.definition.board;
    game.progress.position = readTile(fields, "position", fields.string("position"), board);
    game.progress.appended = readTiles(fields, "appended", board);
    game.progress.strikes = int(fields.wholeNumber("strikes", 0, Progress::strikesAllowed - 1));
    game.progress.failedAttempts = int(fields.wholeNumber("failedAttempts", 0, most));
    game.isFresh = fields.flag("fresh");
    game.isGuided = fields.flag("guided");
    game.isAssisted = fields.flag("assisted");
    game.ticks = int(fields.wholeNumber("ticks", 0, most));
    game.notes = fields.string("notes");
    game.packItem = fields.remark("packItem");
    if (fields.has("seed"))
        game.seed = Seed(fields.wholeNumber("seed", 0, std::numeric_limits<Seed>::max()));
    if (fields.has("daily"))
        game.daily = Daily{fields.date("daily")};
    if (fields.has("length"))
        game.length = fields.choice("length", boardLengthNames);
    if (!fields.error())
        readWorking(fields, game);
    return fields.result(std::move(game));
}

QByteArray uncannyGameFile(const UncannyGame& game)
{
    JsonWriter board;
    writeBoardFields(board, game.definition);

    JsonWriter file(uncannyGameFormat, versionNeededFor(game.definition));
    file.add("board", board);
    file.add("position", tileName(game.progress.position));
    writeTiles(file, "appended", game.progress.appended);
    file.add("strikes", game.progress.strikes);
    file.add("failedAttempts", game.progress.failedAttempts);
    file.add("fresh", game.isFresh);
    file.add("guided", game.isGuided);
    file.add("assisted", game.isAssisted);
    file.add("ticks", game.ticks);
    file.add("notes", game.notes);
    file.addUnlessEmpty("packItem", game.packItem);
    if (game.seed)
        file.add("seed", qint64(*game.seed));
    if (game.daily)
        file.add("daily", game.daily->name());
    if (game.length)
        file.add("length", boardLengthNames.of(*game.length));
    writeWorking(file, game);
    return file.bytes();
}

} // namespace raymaze
