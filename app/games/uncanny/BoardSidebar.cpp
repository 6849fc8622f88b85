#include "app/games/uncanny/BoardSidebar.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/CoachView.h"
#include "app/games/uncanny/SidebarParts.h"
#include "app/games/uncanny/TaskView.h"
#include "app/widgets/Look.h"
#include "core/wording/PackWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QTabWidget>

namespace raymaze {

BoardSidebar::BoardSidebar(BoardSession& session, const std::optional<PackPlace>& place)
    : QSplitter(Qt::Vertical)
    , m_tabs(new QTabWidget)
    , m_coach(new CoachView(session))
    , m_notes(new NotesEdit(session.game().notes))
{
    auto* rules = new SidebarText(LIVE_TR("Rules"));
    rules->document()->setDocumentMargin(8);
    rules->setLiveHtml([&session] {
        const Puzzle& puzzle = session.puzzle();
        TextSection heading(RulesWords::nameAndAuthor(session.game().definition.rules));
        for (const QString& paragraph :
             shortText(puzzle.rules.text).split(u'\n', Qt::SkipEmptyParts))
            heading << paragraph;
        Ruleset shown = puzzle.rules;
        shown.digits |= digitsOn(puzzle.board);
        return heading.html() + htmlOf(session.endsOnGoal()
                                           ? RulesWords::rulesOfLock(shown, puzzle.board.size)
                                           : RulesWords::rules(shown, puzzle.board.size));
    });
    setLiveAccessibleName(m_tabs, LIVE_TR("Rules and coach"));
    const bool isLesson = place && place->isLesson();
    if (place && !PackWords::text(*place->pack, place->index).isEmpty()) {
        m_task = new TaskView(session, *place);
        connect(m_task, &TaskView::lastStepReached, this, &BoardSidebar::finished);
        m_tabs->addTab(m_task, {});
        m_tabNames.push_back(isLesson ? LIVE_TR("Lesson") : LIVE_TR("Task"));
    }
    m_tabNames.insert(m_tabNames.end(), {LIVE_TR("Rules"), LIVE_TR("Coach"), LIVE_TR("Notes")});
    m_tabs->addTab(rules, {});
    m_tabs->addTab(m_coach, {});
    followLanguage(this, [this] { nameTabs(); });
    if (!isLesson)
        m_tabs->setCurrentWidget(session.game().isGuided ? static_cast<QWidget*>(m_coach) : rules);
    // A lesson explains a mistake by itself.
    connect(&session, &BoardSession::played, this, [this, isLesson](Move move, MoveResult result) {
        if (!isWrongAnswer(move, result))
            return;
        m_tabs->setCurrentIndex(isLesson ? 0 : m_tabs->indexOf(m_coach));
        m_coach->offerMistake();
    });
    setChildrenCollapsible(false);
    addWidget(m_tabs);
    putNotesBelow();

    connect(m_notes, &NotesEdit::textChanged, this,
            [this, &session] { session.setNotes(m_notes->toPlainText()); });
    connect(m_notes, &NotesEdit::finished, this, &BoardSidebar::finished);
    connect(m_coach, &CoachView::lastStepReached, this, &BoardSidebar::finished);
}

void BoardSidebar::nameTabs()
{
    for (int index = 0; index < m_tabs->count(); ++index)
        m_tabs->setTabText(index, m_tabNames[index]());
}

void BoardSidebar::putNotesBelow()
{
    addWidget(m_notes);
    m_notes->show();
    setSizes({4000, 1000});
}

QString BoardSidebar::showNextText()
{
    m_tabs->setCurrentIndex(
        m_tabs->currentIndex() < m_tabs->indexOf(m_coach) ? m_tabs->currentIndex() + 1 : 0);
    return m_tabs->tabText(m_tabs->currentIndex());
}

bool BoardSidebar::showNextStep()
{
    if (!m_coach->isVisible())
        return m_task && m_task->isVisible() && m_task->showNextStep();
    m_coach->showNextStep();
    return true;
}

bool BoardSidebar::offersMistake() const
{
    return m_coach->isVisible() && m_coach->offersMistake();
}

void BoardSidebar::focusTabs()
{
    m_tabs->setFocus();
}

void BoardSidebar::setRoomy(bool isRoomy)
{
    const bool areNotesBelow = m_tabs->indexOf(m_notes) < 0;
    if (areNotesBelow == isRoomy)
        return;

    // The notes move to another parent, and a player who is writing must be able to go on.
    const bool wereInUse = parentWidget()->focusWidget() == m_notes;
    const bool hadFocus = m_notes->hasFocus();
    if (isRoomy) {
        putNotesBelow();
    } else {
        m_tabs->addTab(m_notes, {});
        nameTabs();
        if (wereInUse)
            m_tabs->setCurrentWidget(m_notes);
    }
    if (hadFocus)
        m_notes->setFocus();
}

} // namespace raymaze
