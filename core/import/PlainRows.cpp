#include "core/import/PlainRows.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace raymaze {

namespace {

QRegularExpression onEachLine(const char* pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

QString withoutCode(QString text)
{
    static const auto declaration = onEachLine(
        R"(^[ \t]*[A-Za-z_][\w \t\[\]<>:,*]{0,80}= *(?:new [\w\[\] ]{1,40}|[\w.]{1,40}\()?(?:"""|'''|(?=[\[{(])))");
    static const auto ending = onEachLine(R"((?:"""|'''|(?<=[\]}),]) *(?://|/\*|dtype).*)$)");
    static const auto quotedBlank = onEachLine(R"((["']) \1(?= *[,\]}]))");
    static const auto yes = onEachLine(R"(\b(?:true|True|TRUE)\b)");
    static const auto no = onEachLine(R"(\b(?:false|False|FALSE)\b)");
    static const auto betweenRows = onEachLine(R"([\]})] *, *(?=[\[{(]))");
    static const auto quotedRow = onEachLine(R"(^[ \t\[{]*(["'])([^"'\n]{3,})\1[ \t,;\]}]*$)");
    text.remove(declaration)
        .remove(ending)
        .replace(quotedBlank, ".")
        .replace(yes, "1")
        .replace(no, "0");
    return text.replace(betweenRows, "\n").replace(quotedRow, "\\2");
}

QString withoutTable(const QString& text)
{
    static const auto rule = onEachLine(R"(^[-|: ]*-[-|: ]*$)");
    static const auto outerBar = onEachLine(R"(^ *\||\| *$)");
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    const bool isTable = std::ranges::all_of(lines, [&lines](const QString& line) {
        const qsizetype bars = line.count(u'|');
        return (line.startsWith("| ") || line.contains(rule)) && bars > 3 &&
               bars == lines.front().count(u'|');
    });
    return isTable ? QString(text).remove(rule).remove(outerBar).replace(u'|', u',') : text;
}

/// Halves the spaces in a grid of emoji, each of which is as wide as two spaces.
QString withNarrowBlanks(QString text)
{
    static const auto emoji = onEachLine(R"(^[\x{1F300}-\x{1FAFF}\x{2B1B}\x{2B1C}])");
    static const auto oddBlanks = onEachLine(R"([^ \n](?:  )* [^ \n])");
    return text.contains(emoji) && !text.contains(oddBlanks) ? text.replace("  ", " ") : text;
}

} // namespace

QString plainRowsIn(QString text)
{
    // JSON may have each number on a line of its own.
    if (const auto json = QJsonDocument::fromJson(text.toUtf8());
        json.isArray() && json[0].isArray())
        text = QString::fromUtf8(json.toJson(QJsonDocument::Compact));
    return withNarrowBlanks(withoutTable(withoutCode(std::move(text))));
}

} // namespace raymaze
