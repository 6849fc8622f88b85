#include "core/formats/BoardFile.h"

#include "core/formats/BoardRows.h"
#include "core/formats/JsonWriter.h"
#include "core/formats/ModuleLog.h"
#include "core/formats/PlainBoard.h"
#include "core/formats/RulesFile.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace raymaze {
namespace {

Loaded<BoardDefinition> readJsonBoard(const QString& text, const RulesChoice& unnamedRules)
{
    JsonFields fields = JsonFields::parse(text, boardFormat, uncannyVersion);
    return fields.result(readBoardFields(fields, unnamedRules));
}

Loaded<BoardDefinition> readOneBoard(const QString& text, const RulesChoice& unnamedRules)
{
    if (isModuleLog(text))
        return parseModuleLog(text).front();
    return looksLikeJson(text) ? readJsonBoard(text, unnamedRules)
                               : parsePlainBoard(text, unnamedRules);
}

JsonWriter boardWriter(const BoardDefinition& definition)
{
    JsonWriter file(boardFormat, uncannyVersion);
    writeBoardFields(file, definition);
    return file;
}

} // namespace

Square readTile(JsonFields& fields, const QString& name, const QString& text, const Board& board)
{
    const auto tile = tileNamed(text, board);
    if (!tile)
        fields.fail(FileError::Cause::UnknownValue, name, text, rangeOfTileNames(board));
    return tile.value_or(Square{});
}

std::vector<Square> readTiles(JsonFields& fields, const QString& name, const Board& board)
{
    std::vector<Square> tiles;
    for (const QString& text : fields.strings(name))
        tiles.push_back(readTile(fields, name, text, board));
    return tiles;
}

void writeTiles(JsonWriter& file, const QString& name, std::span<const Square> tiles)
{
    QJsonArray names;
    for (const Square tile : tiles)
        names.append(tileName(tile));
    file.add(name, names);
}

BoardDefinition readBoardFields(JsonFields& fields, const RulesChoice& unnamedRules)
{
    BoardDefinition definition{.name = fields.remark("name"), .author = fields.remark("author")};
    if (fields.hasObject("rules")) {
        JsonFields rules = fields.object("rules");
        definition.rules = {.base = readRulesetFields(rules),
                            .name = rules.remark("name"),
                            .author = rules.remark("author")};
    } else if (fields.has("rules")) {
        definition.rules.base = fields.choice("rules", builtInRulesNames);
    } else {
        definition.rules = unnamedRules;
    }
    if (fields.has("ruleseed"))
        definition.rules.ruleseed = int(fields.wholeNumber("ruleseed", 0, lastRuleseed));

    Board& board = definition.board;
    if (const Loaded<Board> digits = boardFromRows(fields.strings("tiles")))
        board = *digits;
    else
        fields.fail("tiles", digits.error());
    const auto readPlace = [&](const QString& name, Square& place) {
        const QString text = fields.optionalString(name);
        if (!text.isEmpty())
            place = readTile(fields, name, text, board);
        return !text.isEmpty();
    };
    definition.hasStart = readPlace("start", board.start);
    definition.hasGoal = readPlace("goal", board.goal);
    for (const QString& name : fields.optionalStrings("pinned"))
        definition.pinned |= board.setOf(readTile(fields, "pinned", name, board));
    if (fields.has("loggedSequence"))
        definition.logged = {board, readTiles(fields, "loggedSequence", board)};
    return definition;
}

void writeBoardFields(JsonWriter& file, const BoardDefinition& definition,
                      const QString& sharedRules)
{
    file.addUnlessEmpty("name", definition.name);
    file.addUnlessEmpty("author", definition.author);
    if (!sharedRules.isEmpty()) {
        file.add("rules", sharedRules);
    } else if (const auto* builtIn = std::get_if<BuiltInRules>(&definition.rules.base)) {
        file.add("rules", builtInRulesNames.of(*builtIn));
    } else {
        JsonWriter rules;
        rules.addUnlessEmpty("name", definition.rules.name);
        rules.addUnlessEmpty("author", definition.rules.author);
        writeRulesetFields(rules, std::get<Ruleset>(definition.rules.base));
        file.add("rules", rules);
    }
    file.add("ruleseed", definition.rules.ruleseed);
    file.addList("tiles", rowsFromBoard(definition.board));
    if (definition.hasStart)
        file.add("start", tileName(definition.board.start));
    if (definition.hasGoal)
        file.add("goal", tileName(definition.board.goal));
    std::vector<Square> pinned;
    for (const Square tile : definition.board.tiles()) {
        if (definition.isPinned(tile))
            pinned.push_back(tile);
    }
    if (!pinned.empty())
        writeTiles(file, "pinned", pinned);
    if (const std::vector<Square>* logged = definition.loggedSequence())
        writeTiles(file, "loggedSequence", *logged);
}

Loaded<BoardDefinition> parseBoard(const QString& text)
{
    return readOneBoard(text, {});
}

bool holdsSeveralBoards(const QString& text)
{
    if (isModuleLog(text))
        return parseModuleLog(text).size() > 1;

    // A pack into which whole board files were pasted has such lines too.
    static const QRegularExpression packHeader(R"("format"\s*:\s*"raymaze-pack")",
                                               QRegularExpression::CaseInsensitiveOption);
    return text.contains(QLatin1String(boardFormat), Qt::CaseInsensitive) &&
           !text.contains(packHeader) && isJsonByLine(text);
}

std::vector<Loaded<BoardDefinition>> parseEachBoard(const QString& text,
                                                    const RulesChoice& unnamedRules)
{
    if (isModuleLog(text))
        return parseModuleLog(text);
    if (!holdsSeveralBoards(text))
        return {readOneBoard(text, unnamedRules)};
    const QStringList lines = text.split(u'\n');
    std::vector<Loaded<BoardDefinition>> boards;
    for (int index = 0; index < lines.size(); ++index) {
        if (lines[index].trimmed().isEmpty())
            continue;
        boards.push_back(readJsonBoard(lines[index], unnamedRules));
        if (!boards.back()) {
            FileError error = boards.back().error();
            error.place.line = index + 1;
            boards.back() = error;
        }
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
