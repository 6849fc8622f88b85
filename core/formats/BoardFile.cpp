#include "core/formats/BoardFile.h"

#include "core/formats/BoardRows.h"
#include "core/formats/JsonWriter.h"
#include "core/formats/RulesFile.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace raymaze {
namespace {

constexpr int boardVersion = 1;

bool isRowOfDigits(QStringView line)
{
    return std::ranges::any_of(line, [](QChar c) { return c.isDigit(); }) &&
           std::ranges::all_of(line, [](QChar c) { return c.isDigit() || isDigitSeparator(c); });
}

/// Whether the lines that are nothing but digits make a square by themselves.
bool hasWholeBoard(QStringList lines)
{
    lines.removeIf([](const QString& line) { return !isRowOfDigits(line); });
    return lines.size() <= boardSizes.back() && boardFromRows(lines);
}

/// Clears a number that stands above a whole board, unless it is as long as one of its rows.
void dropNumberAsTitle(QStringList& lines)
{
    const auto first = std::ranges::find_if(lines, isRowOfDigits);
    if (first == lines.end())
        return;
    const QStringList below(first + 1, lines.end());
    if (hasWholeBoard(below) &&
        std::ranges::count_if(below, isRowOfDigits) !=
            std::ranges::count_if(*first, [](QChar c) { return c.isDigit(); }))
        first->clear();
}

/// Above an incomplete board, a row with one slip in it is not taken for a title.
bool couldBeTitle(QStringView line)
{
    return std::ranges::count_if(line, [](QChar c) { return c.isLetter(); }) >= 2 ||
           std::ranges::none_of(line, [](QChar c) { return c.isDigit(); });
}

/// Plain text is sorted into the fields of a board file, and then read as one.
Loaded<BoardDefinition> parsePlainBoard(const QString& text)
{
    static const QRegularExpression setting(
        R"re(^[\s"]*(start|goal|rules|ruleseed)(?:"?\s*[:=,;\t][\s",;]*| +(?=(?:[a-z]\d|draft|released)\s*$)|(?<=seed) +(?=\d+\s*$))(.*?)[\s",;]*$)re",
        QRegularExpression::CaseInsensitiveOption);
    QStringList rows = text.split(u'\n');
    dropNumberAsTitle(rows);
    QJsonObject object;
    std::map<QString, int> lineOfField;
    const bool isWhole = hasWholeBoard(rows);
    bool hasRows = false;
    for (int index = 0; index < rows.size(); ++index) {
        if (const auto match = setting.match(rows[index]); match.hasMatch()) {
            const QString name = match.captured(1).toLower();
            if (!lineOfField.try_emplace(name, index + 1).second)
                return FileError{FileError::Cause::RepeatedField, {name, index + 1}};
            object.insert(name, match.captured(2));
            rows[index].clear();
        } else if (!hasRows &&
                   (isWhole ? !isRowOfDigits(rows[index]) : couldBeTitle(rows[index]))) {
            rows[index].clear();
        } else if (rows[index].contains(u':')) {
            return FileError{FileError::Cause::UnknownValue,
                             {.line = index + 1},
                             rows[index].section(u':', 0, 0),
                             "start, goal, rules, ruleseed"};
        } else {
            hasRows = true;
        }
    }
    object.insert("tiles", QJsonArray::fromStringList(rows));

    JsonFields fields(object);
    const BoardDefinition definition = readBoardFields(fields);
    if (!fields.error())
        return definition;
    FileError error = *fields.error();
    const Place place = error.place;
    error.place = place.field == "tiles" ? Place{.line = place.row, .column = place.column}
                                         : Place{place.field, lineOfField[place.field]};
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

bool looksLikePlainBoard(const QString& text)
{
    return std::ranges::any_of(QStringView(text).split(u'\n'), isRowOfDigits);
}

Loaded<BoardDefinition> parseBoard(const QString& text)
{
    if (!looksLikeJson(text))
        return parsePlainBoard(text);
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
