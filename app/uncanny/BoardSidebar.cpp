#include "app/uncanny/BoardSidebar.h"

#include "app/uncanny/BoardSession.h"
#include "app/uncanny/CoachView.h"
#include "app/uncanny/NotesEdit.h"
#include "app/uncanny/SidebarText.h"
#include "app/widgets/Look.h"
#include "core/wording/RulesWords.h"

#include <QTabWidget>

namespace raymaze {

BoardSidebar::BoardSidebar(BoardSession& session)
    : QSplitter(Qt::Vertical)
    , m_tabs(new QTabWidget)
    , m_coach(new CoachView(session))
    , m_notes(new NotesEdit(session.game().notes))
{
    const Puzzle& puzzle = session.puzzle();
    auto* rules = new SidebarText(tr("Rules"));
    rules->document()->setDocumentMargin(8);
    rules->setHtml(TextSection(RulesWords::name(session.game().definition.rules)).html() +
                   htmlOf(RulesWords::rules(puzzle.rules, puzzle.board.size)));
    m_tabs->setAccessibleName(tr("Rules and coach"));
    m_tabs->addTab(rules, tr("Rules"));
    m_tabs->addTab(m_coach, tr("Coach"));
    m_tabs->setCurrentIndex(session.game().isGuided ? 1 : 0);
    setChildrenCollapsible(false);
    addWidget(m_tabs);
    putNotesBelow();

    connect(m_notes, &NotesEdit::textChanged, this,
            [this, &session] { session.setNotes(m_notes->toPlainText()); });
    connect(m_notes, &NotesEdit::finished, this, &BoardSidebar::finished);
    connect(m_coach, &CoachView::lastStepReached, this, &BoardSidebar::finished);
}

void BoardSidebar::putNotesBelow()
{
    addWidget(m_notes);
    m_notes->show();
    setSizes({4000, 1000});
}

void BoardSidebar::switchBetweenRulesAndCoach()
{
    m_tabs->setCurrentIndex(m_coach->isVisible() ? 0 : 1);
}

void BoardSidebar::focusTabs()
{
    m_tabs->setFocus();
}

void BoardSidebar::continueFrom(const BoardSidebar& old)
{
    setRoomy(old.m_tabs->indexOf(old.m_notes) < 0);
    m_tabs->setCurrentIndex(old.m_tabs->currentIndex());
    m_coach->continueFrom(*old.m_coach);
    m_notes->moveCursor(QTextCursor::End);
}

void BoardSidebar::setRoomy(bool isRoomy)
{
    const bool isWide = isRoomy && width() >= look::scaled(420);
    for (QTextBrowser* text : findChildren<QTextBrowser*>())
        text->setFont(look::font(isWide ? look::Text::Body : look::Text::Note));
    if (const bool isTab = m_tabs->indexOf(m_notes) >= 0; isRoomy && isTab)
        putNotesBelow();
    else if (!isRoomy && !isTab)
        m_tabs->addTab(m_notes, tr("Notes"));
}

} // namespace raymaze
