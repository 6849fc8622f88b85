#include "app/uncanny/TaskView.h"

#include "app/uncanny/BoardSession.h"
#include "core/wording/AnswerWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/PackWords.h"
#include "render/widgets/Announce.h"

namespace raymaze {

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

} // namespace raymaze
