#include "core/formats/PlainBoard.h"

#include "core/formats/BoardFile.h"
#include "core/formats/BoardRows.h"
#include "core/formats/JsonFields.h"

#include <QMap>
#include <QRegularExpression>

namespace raymaze {
namespace {

bool isRowOfDigits(QStringView line)
{
    return std::ranges::any_of(line, [](QChar c) { return c.isDigit(); }) &&
           std::ranges::all_of(line, [](QChar c) { return c.isDigit() || isDigitSeparator(c); });
}

/// Checks whether the lines that are nothing but digits make a board by themselves.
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

/// Tells a title from a row with one typo in it, above an incomplete board.
bool couldBeTitle(QStringView line)
{
    const auto digits = std::ranges::count_if(line, [](QChar c) { return c.isDigit(); });
    const auto letters = std::ranges::count_if(line, [](QChar c) { return c.isLetter(); });
    return digits == 0 || (letters >= 2 && digits < usualBoardSizes.front() - 1);
}

/// Splits a text into lines, and blanks what a spreadsheet adds: a first line that names the
/// separator, headers, and decimals as in 3.0 or 3.00E+00. The rest keeps its line and column.
Loaded<QStringList> linesOfBoard(const QString& text)
{
    static const QRegularExpression separatorLine(R"(^"?sep=."?\s*$)",
                                                  QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression decimals(
        R"((?<![\w.])\d\K(?:\.0+|(?:\.0+)?[eE][+-]0+)(?![\w.]))");
    QString whole = text;
    for (const QRegularExpressionMatch& match : decimals.globalMatch(text))
        std::fill_n(whole.begin() + match.capturedStart(), match.capturedLength(), u' ');
    QStringList lines = whole.split(u'\n');
    if (lines.front().contains(separatorLine))
        lines.front().clear();
    return withoutHeaders(lines);
}

struct TypedField {
    QString label;
    QString value;
};

/// Returns the field of a board file that a label stands for, or an empty string.
QString fieldCalled(const QString& label)
{
    static const QMap<QString, QString> fields{
        {"start", "start"}, {"goal", "goal"},     {"rules", "rules"},
        {"rule", "rules"},  {"ruleset", "rules"}, {"ruleseed", "ruleseed"},
        {"title", "name"},  {"name", "name"},     {"author", "author"}};
    static const QRegularExpression gap("[ _-]");
    return fields.value(label.toLower().remove(gap));
}

/// Splits a line into a label and a value. Returns nothing for a row of the board or a title.
std::optional<TypedField> typedFieldOf(const QString& line)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression labelled(
        R"(^[\s",;]*+(\pL{2,}+(?:[ _-]\pL++)??)(?:"?\s*+([:=,;])[\s",;]*+|"?(\t)[\s"]*+|( ) *+(?=\w++\s*+$))(.*)$)");
    static const QRegularExpression padding(R"((?<![\s",;])[\s",;]++$)");
    static const QRegularExpression valueOfAField("^([a-h][1-8]|draft|released)$", anyCase);
    static const QRegularExpression wordOfAField(R"(\b(start|goal|rule\w*|seed)\b)", anyCase);
    static const QRegularExpression number(R"(^\d+$)");

    if (line.isEmpty())
        return std::nullopt;
    const QRegularExpressionMatch match = labelled.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const TypedField field{match.captured(1), match.captured(5).remove(padding)};
    const bool isAssigned = match.captured(2) == ":" || match.captured(2) == "=";
    const bool hasOnlySpace = match.hasCaptured(4);
    const bool namesAField = field.label.contains(wordOfAField);
    const bool hasFieldsValue = field.value.contains(valueOfAField);

    bool isField = false;
    if (hasOnlySpace)
        isField = (hasFieldsValue && (namesAField || field.value.size() == 2)) ||
                  (fieldCalled(field.label) == "ruleseed" && field.value.contains(number));
    else if (isAssigned)
        isField = hasFieldsValue || namesAField || !field.label.contains(u' ');
    else
        isField = hasFieldsValue || !fieldCalled(field.label).isEmpty() ||
                  (namesAField && !field.value.isEmpty());
    return isField ? std::optional(field) : std::nullopt;
}

FileError unknownField(const QString& label, int line)
{
    return {FileError::Cause::UnknownValue,
            {.line = line},
            label,
            "start, goal, rules, ruleseed, title, author"};
}

/// A board that was typed as plain text, sorted into the fields of a board file.
struct PlainBoard {
    QJsonObject fields;
    QMap<QString, int> lineOfField;
};

Loaded<PlainBoard> sortedIntoFields(const QString& text)
{
    Loaded<QStringList> lines = linesOfBoard(text);
    if (!lines)
        return lines.error();
    QStringList& rows = *lines;
    dropNumberAsTitle(rows);
    const bool isWhole = hasWholeBoard(rows);

    PlainBoard plain;
    bool hasRows = false;
    for (int line = 1; line <= rows.size(); ++line) {
        QString& row = rows[line - 1];
        if (const std::optional<TypedField> field = typedFieldOf(row)) {
            const QString name = fieldCalled(field->label);
            if (name.isEmpty())
                return unknownField(field->label, line);
            if (name != "name" && plain.lineOfField.contains(name))
                return FileError{FileError::Cause::RepeatedField, {name, line}};
            plain.lineOfField[name] = line;
            plain.fields.insert(name, field->value);
            row.clear();
        } else if (!hasRows && (isWhole ? !isRowOfDigits(row) : couldBeTitle(row))) {
            row.clear();
        } else if (row.contains(u':')) {
            return unknownField(row.section(u':', 0, 0), line);
        } else {
            hasRows = true;
        }
    }

    plain.fields.insert("tiles", QJsonArray::fromStringList(rows));
    return plain;
}

} // namespace

Loaded<BoardDefinition> parsePlainBoard(const QString& text, const RulesChoice& unnamedRules)
{
    const Loaded<PlainBoard> plain = sortedIntoFields(text);
    if (!plain)
        return plain.error();
    JsonFields fields(plain->fields);
    const BoardDefinition definition = readBoardFields(fields, unnamedRules);
    if (!fields.error())
        return definition;

    // The message must point into the text, and not into the fields.
    FileError error = *fields.error();
    if (error.place.field == "tiles")
        error.place = {.line = error.place.row, .column = error.place.column};
    else
        error.place = {error.place.field, plain->lineOfField.value(error.place.field)};
    return error;
}

bool looksLikePlainBoard(const QString& text)
{
    const Loaded<QStringList> lines = linesOfBoard(text);
    return !lines || std::ranges::any_of(*lines, isRowOfDigits);
}

} // namespace raymaze
