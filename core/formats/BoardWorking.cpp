#include "core/formats/BoardWorking.h"

#include "core/formats/BoardFile.h"
#include "core/formats/JsonFields.h"
#include "core/formats/JsonWriter.h"
#include "core/uncanny/UncannyGame.h"

#include <QJsonArray>

namespace raymaze {

namespace {

/// In the order of Move. X is Reset.
constexpr QStringView moveLetters = u"RDLUAX";

QString lettersOfMoves(const std::vector<Move>& moves)
{
    QString letters;
    for (const Move move : moves)
        letters += moveLetters[int(move)];
    return letters;
}

std::vector<Move> readMoves(JsonFields& fields, const QString& name, QStringView allowed)
{
    std::vector<Move> moves;
    for (const QChar letter : fields.string(name).trimmed().toUpper()) {
        if (allowed.contains(letter))
            moves.push_back(Move(moveLetters.indexOf(letter)));
        else
            fields.fail(FileError::Cause::UnknownValue, name, letter, allowed.toString());
    }
    return moves;
}

/// As in {"A1": "RD"}.
void writeExits(JsonWriter& file, const QString& name, const ExitMarks& marks, ExitMark which)
{
    QJsonObject byTile;
    for (const auto& [exit, mark] : marks) {
        const QString tile = tileName(exit.first);
        if (mark == which)
            byTile.insert(tile, byTile.value(tile).toString() + letterOf(exit.second));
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
        for (const Move move : readMoves(byTile, tile, moveLetters.first(allDirections.size())))
            marks[{readTile(byTile, tile, tile, board), directionOf(move).value()}] = which;
    }
}

/// A tile for each place from 1 on, and an empty text for a place that has none.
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
    const QStringList tiles = fields.has(name) ? fields.strings(name) : QStringList();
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

MoveHistory readHistory(JsonFields fields, const UncannyGame& game)
{
    const Board& board = game.definition.board;
    MoveHistory history{{readTile(fields, "position", fields.string("position"), board),
                         readTiles(fields, "appended", board)},
                        readMoves(fields, "done", moveLetters),
                        readMoves(fields, "undone", moveLetters)};
    if (!fields.error() &&
        !history.fits(Puzzle(board, game.definition.rules.inForce()), game.progress))
        fields.fail(FileError::Cause::DamagedRecording, "done");
    return history;
}

} // namespace

void readWorking(JsonFields& fields, UncannyGame& game)
{
    const Board& board = game.definition.board;
    if (fields.has("history"))
        game.history = readHistory(fields.object("history"), game);
    readExits(fields, "markedOpen", board, game.pencil.exits, ExitMark::Open);
    readExits(fields, "markedShut", board, game.pencil.exits, ExitMark::Shut);
    game.pencil.numbers = readOrder(fields, "numbered", board, PencilMarks::lastNumber);
    game.pencil.letters = readOrder(fields, "lettered", board, PencilMarks::lastLetter);
    readExits(fields, "taken", board, game.triedExits, ExitMark::Open);
    readExits(fields, "refused", board, game.triedExits, ExitMark::Shut);
    if (fields.has("wrongAnswer"))
        game.wrongAnswer = readTiles(fields, "wrongAnswer", board);
}

void writeWorking(JsonWriter& file, const UncannyGame& game)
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

} // namespace raymaze
