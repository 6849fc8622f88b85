#include "app/uncanny/BoardLegend.h"

#include "app/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "core/wording/LegendWords.h"

#include <QtMath>

namespace raymaze {

namespace {

/// As in "0 1" or "2–7".
QString listOfDigits(const std::vector<int>& digits)
{
    if (digits.size() > 2 && digits.back() - digits.front() + 1 == std::ssize(digits))
        return QString("%1–%2").arg(digits.front()).arg(digits.back());
    QStringList each;
    for (const int digit : digits)
        each << QString::number(digit);
    return each.join(u' ');
}

} // namespace

BoardLegend::BoardLegend(const BoardSession& session)
    : SidebarText(LIVE_TR("Legend")), m_session(session)
{
    setObjectName("legend");
    document()->setDocumentMargin(2);
    setMinimumHeight(0);
    setLiveHtml([this] { return html(); });
    for (const auto change : {&BoardSession::progressChanged, &BoardSession::cursorMoved})
        connect(&session, change, this, &BoardLegend::refresh);
}

QString BoardLegend::html() const
{
    const Puzzle& puzzle = m_session.puzzle();
    const look::Scheme& scheme = look::crimson();

    QString rows;
    for (const LegendWords::Line& line : LegendWords::types(puzzle.rules, puzzle.board.size)) {
        const bool isCurrent =
            std::ranges::count(line.digits, puzzle.board.at(m_session.cursor())) > 0;
        const QString style = isCurrent ? QString("background-color: %1; color: %2")
                                              .arg(scheme.gold.name(), scheme.base.name())
                                        : QString();
        rows +=
            QString(
                "<tr style='%1'><td class='digits'>%2</td><td width='100%'><b>%3:</b> %4</td></tr>")
                .arg(style, listOfDigits(line.digits), line.name.toHtmlEscaped(),
                     line.rule.toHtmlEscaped());
    }
    return "<style>td { padding: 0 3px; } .digits { white-space: nowrap; font-weight: bold; "
           "}</style><table width='100%' cellspacing='0'>" +
           rows + "</table>";
}

int BoardLegend::heightAt(int width) const
{
    QTextDocument measured;
    measured.setDefaultFont(font());
    measured.setDocumentMargin(document()->documentMargin());
    measured.setHtml(html());
    measured.setTextWidth(width - 2 * frameWidth());
    return qCeil(measured.size().height()) + 2 * frameWidth() + 1;
}

} // namespace raymaze
