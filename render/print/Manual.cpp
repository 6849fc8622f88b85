#include "render/print/Manual.h"

#include "core/uncanny/BoardGenerator.h"
#include "core/wording/MoveWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>
#include <QTextDocument>

#include <set>

namespace raymaze {

Manual::Manual(const QString& name, const Ruleset& rules, PicturePolicy pictures,
               const ProgressCallback& reportProgress)
    : m_title(tr("Uncanny manual: %1").arg(shortName(name)))
{
    const QString title = m_title.toHtmlEscaped();
    m_html = "<!DOCTYPE html>\n<html><head><meta charset='utf-8'><title>" + title +
             "</title><style>"
             "body { font-family: sans-serif; max-width: 48em; } h1, h2, h3 { color: #7a1018; } h4 "
             "{ margin-bottom: 2px; } "
             "p { margin-top: 4px; margin-bottom: 4px; } td, th { padding: 1px 6px; "
             "vertical-align: top; } table { border-collapse: collapse; } "
             ".list td { border-top: 1px solid #c8c8c8; } .list th { background: #f3e6e6; } "
             ".board td { border: 1px solid #808080; padding: 2px 8px; } .board th { color: #666; }"
             "</style></head><body><h1>" +
             tr("Uncanny manual: %1").arg(breakable(shortName(name))).toHtmlEscaped() + "</h1>" +
             htmlOf({RulesWords::goal(), RulesWords::mistakes(rules)});
    if (!pictures.numbersOnly)
        m_html += picturesHtml(pictures);
    m_html += htmlOf(RulesWords::aids());
    m_html += "<p style='margin-top: 16px'>" + RulesWords::credit().toHtmlEscaped() + "</p>";
    for (std::size_t index = 0; index < boardSizes.size(); ++index) {
        if (!mayGoOn(reportProgress, index + 1, boardSizes.size() + 2))
            return;
        m_html += sizeHtml(rules, boardSizes[index]);
    }
    m_html += "</body></html>\n";
}

QString Manual::picturesHtml(PicturePolicy policy)
{
    QString html = TextSection(tr("The pictures")).html() + "<table><tr>";
    for (int digit = 0; digit < digitCount; ++digit) {
        QBuffer png;
        tilePicture(digit, policy.showingOf(digit), true)
            .scaledToWidth(192, Qt::SmoothTransformation)
            .save(&png, "PNG");
        html +=
            QString("<td><img width='96' height='96' alt='%1' src='data:image/png;base64,%2'></td>")
                .arg(digit)
                .arg(QString::fromLatin1(png.data().toBase64()));
        html += digit == 4 ? "</tr><tr>" : "";
    }
    return html + "</tr></table>";
}

QString Manual::sizeHtml(const Ruleset& rules, int size)
{
    const QString html =
        "<h2 style='page-break-before: always'>" + tr("%1×%1 boards").arg(size).toHtmlEscaped() +
        "</h2>" + htmlOf({RulesWords::moves(rules, size), RulesWords::sequence(rules, size)}) +
        "<h3>" + tr("A worked %1×%1 example").arg(size).toHtmlEscaped() + "</h3>";
    const std::optional<Board> board = generateBoard(size, 0, rules);
    if (!board)
        return html + "<p>" +
               tr("No solvable board of this size was found under these rules.").toHtmlEscaped() +
               "</p>";

    // After the board itself, the working for one tile of each type.
    const Puzzle puzzle(*board, rules);
    TextSections example = MoveWords::solution(puzzle);
    std::set<MoveType> explained;
    for (const Square tile : board->tiles()) {
        if (explained.insert(rules.types[board->at(tile)]).second)
            example.insert(qsizetype(explained.size()), MoveWords::exits(puzzle, tile));
    }
    // Broken where it fits on A4, because Qt's PDF would split a table.
    const QString onward = "<h3 style='page-break-before: always'>" +
                           tr("The %1×%1 example, continued").arg(size).toHtmlEscaped() + "</h3>";
    const qsizetype lastPage = std::min<qsizetype>(qsizetype(explained.size()) + 1, 7);
    const QString middle = htmlOf(example.mid(2, lastPage - 2));
    return html + htmlOf(example.first(2)) + (middle.isEmpty() ? QString() : onward + middle) +
           onward + htmlOf(example.sliced(lastPage));
}

QByteArray Manual::fileFor(const QString& path) const
{
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return m_html.toUtf8();
    QBuffer file;
    std::ignore = file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(m_title);
    pdf.setPageMargins({});
    QFont font;
    font.setPointSize(9);
    QTextDocument document;
    document.setDefaultFont(font);
    document.setHtml(m_html);
    document.print(&pdf);
    return file.data();
}

} // namespace raymaze
