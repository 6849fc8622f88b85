#include "app/games/uncanny/SidebarParts.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "core/uncanny/Calculator.h"
#include "core/wording/LegendWords.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>
#include <QtMath>

namespace raymaze {
namespace {

/// Returns the arithmetic that a line ends in, after any words. A lone number does not count.
QString sumEnding(const QString& line)
{
    static const QRegularExpression sum(
        R"((?<![\w.,])(?:\(\s*)*\d+(?:[\s)]*(?:[-+*/^%x×]|mod)[\s(]*\d+)+[\s)]*$)",
        QRegularExpression::CaseInsensitiveOption);
    return sum.match(line).captured();
}

} // namespace

SidebarText::SidebarText(const LiveText& name) : ReadingView(name)
{
    document()->setDocumentMargin(4);
    setFocusPolicy(Qt::TabFocus);

    setMinimumHeight(40);
    afterRestyle(this, [this] { refresh(); });
}

void SidebarText::setLiveHtml(LiveText html)
{
    m_html = std::move(html);
    m_shown.clear();
    clear();
    refresh();
}

void SidebarText::refresh()
{
    const QString page =
        QString("<style>h4 { color: %1; margin: 10px 0 4px 0; } p { margin: 5px 0; } "
                "th { color: %2; } td, th { padding-right: 9px; }</style>")
            .arg(look::crimson().gold.name(), look::crimson().muted.name()) +
        wordsOf(m_html);
    if (page == m_shown)
        return;
    m_shown = page;
    setHtmlInPlace(*this, page);
}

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

    std::vector<LegendWords::Line> lines = LegendWords::types(puzzle.rules, puzzle.board);
    const bool hasSeveralTypes = lines.size() > 1;
    std::ranges::move(LegendWords::counters(puzzle.rules), std::back_inserter(lines));
    // While the cursor aims a jump, it is the player's tile whose rule matters.
    const int digit =
        puzzle.board.at(puzzle.rules.jumps() ? m_session.progress().position : m_session.cursor());
    QString rows;
    for (const LegendWords::Line& line : lines) {
        const bool isCurrent = hasSeveralTypes && std::ranges::count(line.digits, digit) > 0;
        const QString style = isCurrent ? QString("background-color: %1; color: %2")
                                              .arg(scheme.gold.name(), scheme.base.name())
                                        : QString();
        rows +=
            QString(
                "<tr style='%1'><td class='digits'>%2</td><td width='100%'><b>%3:</b> %4</td></tr>")
                .arg(style, RulesWords::listOf(line.digits).remove(u','), line.name.toHtmlEscaped(),
                     line.rule.toHtmlEscaped());
    }
    return "<style>td { padding: 0 3px; } .digits { white-space: nowrap; font-weight: bold; "
           "}</style><table width='100%' cellspacing='0'>" +
           rows + "</table>";
}

int BoardLegend::heightAt(int width) const
{
    const std::unique_ptr<QTextDocument> measured(document()->clone());
    measured->setDefaultFont(font());
    measured->setTextWidth(width - 2 * frameWidth());
    return qCeil(measured->size().height()) + 2 * frameWidth() + 1;
}

NotesEdit::NotesEdit(const QString& notes) : QPlainTextEdit(notes)
{
    setLiveAccessibleName(this, LIVE_TR("Notes"));
    followLanguage(this, [this] {
        setPlaceholderText(
            tr("Notes. Type = after a sum, such as 5*2^48 + 7 or 133 mod 36, to work it out."));
    });
    followLook(this, [this] { setFont(look::font(look::Text::Note)); });
    setTabChangesFocus(true);

    setMinimumHeight(44);
}

void NotesEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        emit finished();
        return;
    }
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    QPlainTextEdit::keyPressEvent(event);
    if (event->text() != "=")
        return;
    if (const auto result = calculate(sumEnding(line))) {
        insertPlainText(u' ' + QString::number(*result));
        announce(*this, QString::number(*result));
    }
}

// The notes are stored with the board, in a file that has to stay under the size limit.
void NotesEdit::insertFromMimeData(const QMimeData* source)
{
    constexpr int longest = 200'000;
    insertPlainText(source->text().left(std::max(longest - document()->characterCount(), 0)));
}

} // namespace raymaze
