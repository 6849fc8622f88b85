#include "core/wording/TextSection.h"

namespace raymaze {
namespace {

QString tableHtml(const TextSection::Table& table)
{
    // A board has its column letters for a heading, and nothing in the corner.
    const bool isBoard = table.front().front().isEmpty();
    QString html = QString("<table class='%1' cellspacing='0' cellpadding='3'>")
                       .arg(isBoard ? "board" : "list");
    for (qsizetype row = 0; row < table.size(); ++row) {
        html += "<tr>";
        for (qsizetype column = 0; column < table[row].size(); ++column)
            html += QString("<%1 align='%2'>%3</%1>")
                        .arg(row == 0 || (isBoard && column == 0) ? "th" : "td",
                             isBoard ? "center" : "left", table[row][column].toHtmlEscaped());
        html += "</tr>";
    }
    return html + "</table>";
}

QString tableText(const TextSection::Table& table)
{
    std::vector<qsizetype> widths(table.front().size());
    for (const QStringList& row : table) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths.at(column) = std::max(widths.at(column), row[column].size());
    }
    QString text;
    for (const QStringList& row : table) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += "  " + row[column].leftJustified(column + 1 < row.size() ? widths[column] : 0);
        text += u'\n';
    }
    return text;
}

} // namespace

TextSection& TextSection::operator<<(const QString& paragraph)
{
    m_parts.emplace_back(paragraph);
    return *this;
}

TextSection& TextSection::operator<<(const Table& table)
{
    m_parts.emplace_back(table);
    return *this;
}

QString TextSection::html() const
{
    QString html = "<h4>" + m_title.toHtmlEscaped() + "</h4>";
    for (const auto& part : m_parts) {
        const auto* paragraph = std::get_if<QString>(&part);
        html += paragraph ? "<p>" + paragraph->toHtmlEscaped() + "</p>"
                          : tableHtml(std::get<Table>(part));
    }
    return html;
}

QString TextSection::plainText() const
{
    QString text = m_title + u'\n';
    for (const auto& part : m_parts) {
        const auto* paragraph = std::get_if<QString>(&part);
        text += paragraph ? "  " + *paragraph + u'\n' : tableText(std::get<Table>(part));
    }
    return text;
}

QString TextSection::spoken() const
{
    QStringList sentences{m_title};
    for (const auto& part : m_parts) {
        if (const auto* paragraph = std::get_if<QString>(&part)) {
            sentences << *paragraph;
            continue;
        }
        for (const QStringList& row : std::get<Table>(part).mid(1))
            sentences << row.front() + ": " + row.mid(1).join(", ").remove("✓ ");
    }
    sentences.removeAll(QString());
    for (QString& sentence : sentences) {
        if (!QStringView(u".:?!").contains(sentence.back()))
            sentence += u'.';
    }
    return sentences.join(u' ');
}

QString htmlOf(const TextSections& sections)
{
    QString html;
    for (const TextSection& section : sections)
        html += section.html();
    return html;
}

} // namespace raymaze
