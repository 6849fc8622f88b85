#include "core/formats/SavedGameFile.h"

#include "core/formats/BoardFile.h"
#include "core/formats/JsonWriter.h"
#include "core/formats/RulesFile.h"
#include "core/formats/RunFile.h"
#include "core/pack/PackProgress.h"
#include "core/validation/UncannyValidation.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace raymaze {
namespace {

constexpr const char* uncannyGameFormat = "raymaze-uncanny-game";

constexpr const char* savedGameFormat = "raymaze-saved-game";
constexpr int savedGameVersion = 1;

/// Spells a step as U, R, D or L, a jump as its offsets in brackets, Append as A and Reset as X.
QString spellingOfMove(Move move)
{
    if (!move.goes())
        return move == Move::append() ? "A" : "X";
    const std::optional<Direction> side = move.direction();
    return side ? QString(QChar(letterOf(*side))) : QString("(%1,%2)").arg(move.dx).arg(move.dy);
}

QString lettersOfMoves(const std::vector<Move>& moves)
{
    QString letters;
    for (const Move move : moves)
        letters += spellingOfMove(move);
    return letters;
}

/// Reads jumps, and the moves whose letters are allowed.
std::vector<Move> readMoves(JsonFields& fields, const QString& name,
                            QStringView allowed = u"RDLUAX")
{
    static const QRegularExpression spelling(R"(\((-?\d),(-?\d)\)|.)",
                                             QRegularExpression::DotMatchesEverythingOption);
    constexpr std::array byLetter{Move::towards(Direction::East),
                                  Move::towards(Direction::South),
                                  Move::towards(Direction::West),
                                  Move::towards(Direction::North),
                                  Move::append(),
                                  Move::reset()};
    const QString text = fields.string(name).trimmed().toUpper();
    std::vector<Move> moves;
    for (const QRegularExpressionMatch& match : spelling.globalMatch(text)) {
        if (match.hasCaptured(1))
            moves.push_back(
                Move::between({}, {match.capturedView(1).toInt(), match.capturedView(2).toInt()}));
        else if (allowed.contains(match.capturedView()))
            moves.push_back(byLetter[allowed.indexOf(match.capturedView())]);
        else
            fields.fail(FileError::Cause::UnknownValue, name, match.captured(), allowed.toString());
    }
    return moves;
}

/// Writes the exits that have one kind of mark, as in {"A1": "RD"}.
void writeExits(JsonWriter& file, const QString& name, const ExitMarks& marks, ExitMark which)
{
    QJsonObject byTile;
    for (const auto& [exit, mark] : marks) {
        const QString tile = tileName(exit.from);
        if (mark == which)
            byTile.insert(tile, byTile.value(tile).toString() +
                                    spellingOfMove(Move::between(exit.from, exit.to)));
    }
    if (!byTile.isEmpty())
        file.add(name, byTile);
}

void readExits(JsonFields& fields, const QString& name, const Board& board, ExitMarks& marks,
               ExitMark which)
{
    if (!fields.has(name))
        return;
    JsonFields byTile = fields.object(name);
    for (const QString& tile : byTile.names()) {
        const Square from = readTile(byTile, tile, tile, board);
        for (const Move move : readMoves(byTile, tile, u"RDLU")) {
            if (board.contains(move.from(from)) && move.from(from) != from)
                marks[{from, move.from(from)}] = which;
        }
    }
}

/// Writes a tile for each position from 1 on, and an empty text for a position that has none.
void writeOrder(JsonWriter& file, const QString& name, const TileOrder& order)
{
    if (order.empty())
        return;
    QJsonArray tiles;
    for (int place = 1; place <= order.rbegin()->first; ++place)
        tiles.append(order.contains(place) ? tileName(order.at(place)) : QString());
    file.add(name, tiles);
}

TileOrder readOrder(JsonFields& fields, const QString& name, const Board& board, int last)
{
    const QStringList tiles = fields.optionalStrings(name);
    if (tiles.size() > last)
        fields.fail(FileError::Cause::OutOfRange, name, QString::number(tiles.size()),
                    "0-" + QString::number(last));
    TileOrder order;
    for (int index = 0; index < tiles.size(); ++index) {
        if (!tiles[index].isEmpty())
            order[index + 1] = readTile(fields, name, tiles[index], board);
    }
    return order;
}

MoveHistory readHistory(JsonFields fields, const Board& board)
{
    return {{readTile(fields, "position", fields.string("position"), board),
             readTiles(fields, "appended", board)},
            readMoves(fields, "done"),
            readMoves(fields, "undone")};
}

/// Reads the history, the pencil marks and the tried exits, which are all optional. The game's
/// board and progress must have been read, and be playable.
void readHistoryAndMarks(JsonFields& fields, UncannyGame& game)
{
    const Board& board = game.definition.board;
    if (fields.has("history"))
        game.history = readHistory(fields.object("history"), board);
    if (!fields.error() &&
        !game.history.restore(Puzzle(board, game.definition.rules.inForce()), game.progress))
        fields.fail(FileError::Cause::DamagedRecording, "history.done");
    readExits(fields, "markedOpen", board, game.pencil.exits, ExitMark::Open);
    readExits(fields, "markedShut", board, game.pencil.exits, ExitMark::Shut);
    game.pencil.numbers = readOrder(fields, "numbered", board, PencilMarks::lastNumber);
    game.pencil.letters = readOrder(fields, "lettered", board, PencilMarks::lastLetter);
    readExits(fields, "taken", board, game.triedExits, ExitMark::Open);
    readExits(fields, "refused", board, game.triedExits, ExitMark::Shut);
    if (fields.has("wrongAnswer"))
        game.wrongAnswer = readTiles(fields, "wrongAnswer", board);
}

void writeHistoryAndMarks(JsonWriter& file, const UncannyGame& game)
{
    if (game.history != MoveHistory()) {
        JsonWriter history;
        history.add("position", tileName(game.history.origin.position));
        writeTiles(history, "appended", game.history.origin.appended);
        history.add("done", lettersOfMoves(game.history.done));
        history.add("undone", lettersOfMoves(game.history.undone));
        file.add("history", history);
    }
    writeExits(file, "markedOpen", game.pencil.exits, ExitMark::Open);
    writeExits(file, "markedShut", game.pencil.exits, ExitMark::Shut);
    writeOrder(file, "numbered", game.pencil.numbers);
    writeOrder(file, "lettered", game.pencil.letters);
    writeExits(file, "taken", game.triedExits, ExitMark::Open);
    writeExits(file, "refused", game.triedExits, ExitMark::Shut);
    if (!game.wrongAnswer.empty())
        writeTiles(file, "wrongAnswer", game.wrongAnswer);
}

/// Reads a field that holds a whole file of another format, with a version of its own.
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

SavedBoard readSavedBoard(JsonFields& fields)
{
    SavedBoard board{readInnerFile(fields, "board", parseUncannyGame)};
    if (fields.has("view")) {
        JsonFields view = fields.object("view");
        board.view = {view.flag("walking"), view.flag("map"), view.flag("numbers"),
                      view.has("sums") && view.flag("sums")};
    }
    return board;
}

void writeSavedBoard(JsonWriter& file, const SavedBoard& board)
{
    if (const std::optional<BoardView>& view = board.view)
        file.add("view", QJsonObject{{"walking", view->isWalking},
                                     {"map", view->showsMap},
                                     {"numbers", view->showsNumbers},
                                     {"sums", view->showsSums}});
    file.addFile("board", uncannyGameFile(board.game));
}

SavedMaze readSavedMaze(JsonFields& fields)
{
    SavedMaze maze{.run = readInnerFile(fields, "run", parseRun),
                   .item = fields.optionalString("item"),
                   .showsMap = fields.flag("map")};
    if (fields.has("rival"))
        maze.rival = std::make_shared<const Run>(readInnerFile(fields, "rival", parseRun));
    for (const auto& entry : fields.has("locks") ? fields.list("locks") : QJsonArray()) {
        JsonFields lock = fields.nested("locks", entry);
        SavedBoard board = readSavedBoard(lock);
        if (!fields.error())
            maze.locks.emplace(saveName(board.game), std::move(board));
    }
    for (const auto& entry : fields.has("markers") ? fields.list("markers") : QJsonArray()) {
        JsonFields marker = fields.nested("markers", entry);
        const auto number = [&marker](const char* name) {
            return int(marker.wholeNumber(name, 0, std::numeric_limits<std::int16_t>::max()));
        };
        maze.markers[{number("x"), number("y")}] = number("number");
    }
    return maze;
}

} // namespace

Loaded<UncannyGame> parseUncannyGame(const QString& text)
{
    constexpr int most = std::numeric_limits<int>::max() / 2;
    JsonFields fields = JsonFields::parse(text, uncannyGameFormat, uncannyVersion);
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
    if (fields.has("logic"))
        game.logic = {fields.choice("logic", logicRulesNames),
                      fields.choice("grade", logicGradeNames)};
    if (!fields.error())
        readHistoryAndMarks(fields, game);
    return fields.result(std::move(game));
}

QByteArray uncannyGameFile(const UncannyGame& game)
{
    JsonWriter board;
    writeBoardFields(board, game.definition);

    JsonWriter file(uncannyGameFormat, uncannyVersion);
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
    if (game.logic) {
        file.add("logic", logicRulesNames.of(game.logic->rules));
        file.add("grade", logicGradeNames.of(game.logic->grade));
    }
    writeHistoryAndMarks(file, game);
    return file.bytes();
}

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
        QStringList locks;
        for (const auto& [name, board] : maze->locks) {
            JsonWriter lock;
            writeSavedBoard(lock, board);
            locks << lock.text();
        }
        if (!locks.isEmpty())
            file.addJsonList("locks", locks);
        QStringList markers;
        for (const auto& [square, number] : maze->markers) {
            JsonWriter marker;
            marker.add("x", qint64(square.x));
            marker.add("y", qint64(square.y));
            marker.add("number", qint64(number));
            markers << marker.text();
        }
        if (!markers.isEmpty())
            file.addJsonList("markers", markers);
    } else {
        writeSavedBoard(file, *saved.board());
    }
    return file.bytes();
}

} // namespace raymaze
