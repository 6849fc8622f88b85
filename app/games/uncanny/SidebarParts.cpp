#include "app/games/uncanny/SidebarParts.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "core/uncanny/Calculator.h"
#include "core/wording/AnswerWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/PackWords.h"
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

/// Lists digits, as in "0 1" or "2–7".
QString listOfDigits(const std::vector<int>& digits)
{
    if (digits.size() > 2 && digits.back() - digits.front() + 1 == std::ssize(digits))
        return QString("%1–%2").arg(digits.front()).arg(digits.back());
    QStringList each;
    for (const int digit : digits)
        each << QString::number(digit);
    return each.join(u' ');
}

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

TaskView::TaskView(BoardSession& session, PackPlace place)
    : SidebarText(LIVE_TR("The author's text")), m_session(session), m_place(std::move(place))
{
    document()->setDocumentMargin(8);
    follow(Slip::None);
    if (!m_place.isLesson())
        return;
    connect(&session, &BoardSession::retraced, this, [this] { follow(Slip::None); });
    connect(&session, &BoardSession::played, this, [this](Move move, MoveResult result) {
        if (isWrongAnswer(move, result))
            follow(Slip::WrongAnswer);
        else if (result == MoveResult::Refused || result == MoveResult::StrikeForMove)
            follow(Slip::Refused);
        else
            follow(Slip::None);
    });
}

std::optional<Explanation> TaskView::explanation() const
{
    const Puzzle& puzzle = m_session.puzzle();
    const Square here = m_session.progress().position;
    switch (m_slip) {
    case Slip::Refused:
        return Explanation{MoveWords::exits(puzzle, here), BoardHighlight::ofExits(puzzle, here)};
    case Slip::WrongAnswer: return AnswerWords::firstMistake(puzzle, m_session.game().wrongAnswer);
    case Slip::None: break;
    }
    return std::nullopt;
}

void TaskView::follow(Slip slip)
{
    const bool isAsBefore = slip == Slip::None && m_slip == Slip::None && !document()->isEmpty();
    m_slip = slip;
    showOnBoard();
    if (isAsBefore)
        return;
    setLiveHtml([this] {
        TextSection task(PackWords::numberedTitle(*m_place.pack, m_place.index));
        for (const QString& paragraph :
             PackWords::text(*m_place.pack, m_place.index).split(u'\n', Qt::SkipEmptyParts))
            task << paragraph;
        const std::optional<Explanation> why = explanation();
        return (why ? why->text.html() : QString()) + task.html();
    });
    if (const std::optional<Explanation> why = explanation(); why && isVisible())
        announce(*this, why->text.plainText());
}

void TaskView::showOnBoard()
{
    if (!isVisible() || !m_place.isLesson())
        return;
    const std::optional<Explanation> why = explanation();
    const Square here = m_session.progress().position;
    BoardHighlight sums = BoardHighlight::ofExits(m_session.puzzle(), here);
    // The exits are for the learner to find, and the goal's own do not matter.
    sums.exitsOf.reset();
    if (here == m_session.puzzle().board.goal)
        sums = {};
    m_session.setHighlight(why ? why->highlight : sums);
}

void TaskView::showEvent(QShowEvent* event)
{
    SidebarText::showEvent(event);
    showOnBoard();
}

void TaskView::hideEvent(QHideEvent* event)
{
    SidebarText::hideEvent(event);
    m_session.setHighlight({});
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
    if (const auto result = calculate(sumEnding(line)))
        insertPlainText(u' ' + QString::number(*result));
}

// The notes are stored with the board, in a file that has to stay under the size limit.
void NotesEdit::insertFromMimeData(const QMimeData* source)
{
    constexpr int longest = 200'000;
    insertPlainText(source->text().left(std::max(longest - document()->characterCount(), 0)));
}

} // namespace raymaze
