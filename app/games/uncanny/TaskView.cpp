#include "app/games/uncanny/TaskView.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/SidebarParts.h"
#include "app/games/uncanny/StepPager.h"
#include "core/wording/AnswerWords.h"
#include "core/wording/CodeLesson.h"
#include "core/wording/ExitWords.h"
#include "core/wording/PackWords.h"
#include "render/widgets/Speech.h"

#include <QBoxLayout>

namespace raymaze {

TaskView::TaskView(BoardSession& session, PackPlace place)
    : m_session(session)
    , m_place(std::move(place))
    , m_text(new SidebarText(LIVE_TR("The author's text")))
    , m_pager(new StepPager)
{
    m_text->document()->setDocumentMargin(8);
    m_pager->setContentsMargins(4, 0, 4, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_text, 1);
    column->addWidget(m_pager);
    showText();
    if (!m_place.isLesson())
        return;
    connect(m_pager, &StepPager::backRequested, this, [this] { showStep(m_step - 1); });
    connect(m_pager, &StepPager::nextRequested, this, &TaskView::showNextStep);
    connect(&session, &BoardSession::retraced, this, [this] { follow(Slip::None); });
    connect(&session, &BoardSession::played, this, [this](Move move, MoveResult result) {
        if (isWrongAnswer(move, result))
            follow(Slip::WrongAnswer);
        else
            follow(isRefusal(move, result) && result != MoveResult::StruckOut ? Slip::Refused
                                                                              : Slip::None);
    });
}

Explanations TaskView::steps() const
{
    TextSection task(PackWords::numberedTitle(*m_place.pack, m_place.index));
    for (const QString& paragraph :
         PackWords::text(*m_place.pack, m_place.index).split(u'\n', Qt::SkipEmptyParts))
        task << paragraph;
    const Puzzle& puzzle = m_session.puzzle();
    const Square here = m_session.progress().position;
    BoardHighlight sums = BoardHighlight::ofExits(puzzle, here, m_session.counters());
    // The exits are for the learner to find, and the goal's own do not matter.
    sums.exitsOf.reset();
    Explanations all{{task, here == puzzle.board.goal ? BoardHighlight() : sums}};
    // A lesson on a code has one type, which opens every way. Any other leaves it to the learner.
    const bool teachesCode =
        m_place.isLesson() && puzzle.rules.typesInUse().size() == 1 &&
        std::holds_alternative<BuiltInCode>(puzzle.rules.codeFor(puzzle.board.size));
    return teachesCode ? all << CodeLesson::steps(puzzle) : all;
}

std::optional<Explanation> TaskView::explanationOfSlip() const
{
    const Puzzle& puzzle = m_session.puzzle();
    const Square here = m_session.progress().position;
    switch (m_slip) {
    case Slip::Refused:
        return Explanation{ExitWords(puzzle, here, m_session.counters()).explanation(),
                           BoardHighlight::ofExits(puzzle, here, m_session.counters())};
    case Slip::WrongAnswer: return AnswerWords::firstMistake(puzzle, m_session.game().wrongAnswer);
    case Slip::None: break;
    }
    return std::nullopt;
}

void TaskView::follow(Slip slip)
{
    const bool isAsBefore = slip == Slip::None && m_slip == Slip::None;
    m_slip = slip;
    showOnBoard();
    if (isAsBefore)
        return;
    showText();
    if (const std::optional<Explanation> why = explanationOfSlip(); why && isVisible())
        announce(*this, why->text.spoken());
}

bool TaskView::showNextStep()
{
    const qsizetype count = steps().size();
    if (m_step + 2 == count)
        emit lastStepReached();
    if (count > 1)
        showStep(m_step + 1);
    return count > 1;
}

void TaskView::showStep(int step)
{
    const Explanations all = steps();
    m_step = std::clamp(step, 0, int(all.size()) - 1);
    m_slip = Slip::None;
    showText();
    showOnBoard();
    announce(*this, all[m_step].text.spoken());
}

void TaskView::showText()
{
    m_text->setLiveHtml([this] {
        const std::optional<Explanation> why = explanationOfSlip();
        return (why ? why->text.html() : QString()) + steps().at(m_step).text.html();
    });
    m_pager->showPlace(m_step, int(steps().size()));
}

void TaskView::showOnBoard()
{
    if (isVisible() && m_place.isLesson())
        m_session.setHighlight(explanationOfSlip().value_or(steps().at(m_step)).highlight);
}

void TaskView::showEvent(QShowEvent* /*event*/)
{
    showOnBoard();
}

void TaskView::hideEvent(QHideEvent* /*event*/)
{
    m_session.setHighlight({});
}

} // namespace raymaze
