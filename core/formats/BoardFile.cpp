#include "core/formats/BoardFile.h"

#include "core/formats/BoardRows.h"
#include "core/formats/JsonWriter.h"
#include "core/formats/PlainBoard.h"
#include "core/formats/RulesFile.h"

#include <QJsonArray>

namespace raymaze {
namespace {

constexpr int boardVersion = 1;

/// Plain text is sorted into the fields of a board file, and then read as one.
Loaded<BoardDefinition> readPlainBoard(const QString& text)
{
    const Loaded<PlainBoard> plain = PlainBoard::of(text);
    if (!plain)
        return plain.error();
    JsonFields fields(plain->fields);
    const BoardDefinition definition = readBoardFields(fields);
    if (!fields.error())
        return definition;
    FileError error = *fields.error();
    error.place = plain->placeInText(error.place);
    return error;
}

JsonWriter boardWriter(const BoardDefinition& definition)
{
    JsonWriter file(boardFormat, boardVersion);
    writeBoardFields(file, definition);
    return file;
}

} // namespace

Square readTile(JsonFields& fields, const QString& name, const QString& text, const Board& board)
{
    const auto tile = tileNamed(text, board);
    if (!tile)
        fields.fail(FileError::Cause::UnknownValue, name, text,
                    "A1 ... " + tileName({board.size - 1, board.size - 1}));
    return tile.value_or(Square{});
}

BoardDefinition readBoardFields(JsonFields& fields)
{
    BoardDefinition definition;
    if (fields.hasObject("rules")) {
        JsonFields rules = fields.object("rules");
        definition.rules.base = readRulesetFields(rules);
    } else if (fields.has("rules")) {
        definition.rules.base = fields.choice("rules", builtInRulesNames);
    }
    if (fields.has("ruleseed"))
        definition.rules.ruleseed = int(fields.wholeNumber("ruleseed", 0, lastRuleseed));

    Board& board = definition.board;
    if (const Loaded<Board> digits = boardFromRows(fields.strings("tiles")))
        board = *digits;
    else
        fields.fail("tiles", digits.error());
    const auto readPlace = [&](const QString& name, Square& place) {
        const QString text = fields.has(name) ? fields.string(name) : QString();
        if (!text.isEmpty())
            place = readTile(fields, name, text, board);
        return !text.isEmpty();
    };
    definition.hasStart = readPlace("start", board.start);
    definition.hasGoal = readPlace("goal", board.goal);
    for (const QString& name : fields.has("pinned") ? fields.strings("pinned") : QStringList())
        definition.pinned |= board.setOf(readTile(fields, "pinned", name, board));
    return definition;
}

void writeBoardFields(JsonWriter& file, const BoardDefinition& definition)
{
    if (const auto* builtIn = std::get_if<BuiltInRules>(&definition.rules.base)) {
        file.add("rules", builtInRulesNames.of(*builtIn));
    } else {
        JsonWriter rules;
        writeRulesetFields(rules, std::get<Ruleset>(definition.rules.base));
        file.add("rules", rules);
    }
    file.add("ruleseed", definition.rules.ruleseed);
    file.addList("tiles", rowsFromBoard(definition.board));
    if (definition.hasStart)
        file.add("start", tileName(definition.board.start));
    if (definition.hasGoal)
        file.add("goal", tileName(definition.board.goal));
    QJsonArray pinned;
    for (const Square tile : definition.board.tiles()) {
        if (definition.isPinned(tile))
            pinned.append(tileName(tile));
    }
    if (!pinned.isEmpty())
        file.add("pinned", pinned);
}

Loaded<BoardDefinition> parseBoard(const QString& text)
{
    if (!looksLikeJson(text))
        return readPlainBoard(text);
    JsonFields fields = JsonFields::parse(text, boardFormat, boardVersion);
    return fields.result(readBoardFields(fields));
}

Loaded<std::vector<BoardDefinition>> parseBoards(const QString& text)
{
    const QStringList lines = isJsonByLine(text) ? text.split(u'\n') : QStringList{text};
    std::vector<BoardDefinition> boards;
    for (int index = 0; index < lines.size(); ++index) {
        if (lines[index].trimmed().isEmpty())
            continue;
        const Loaded<BoardDefinition> board = parseBoard(lines[index]);
        if (!board) {
            FileError error = board.error();
            error.place.line = lines.size() > 1 ? index + 1 : error.place.line;
            return error;
        }
        boards.push_back(*board);
    }
    return boards;
}

QByteArray boardFile(const BoardDefinition& definition)
{
    return boardWriter(definition).bytes();
}

QByteArray boardLine(const BoardDefinition& definition)
{
    return boardWriter(definition).bytesOnOneLine();
}

} // namespace raymaze
