#include "app/uncanny/BoardSidebar.h"

#include "app/uncanny/BoardSession.h"
#include "app/uncanny/CoachView.h"
#include "app/uncanny/NotesEdit.h"
#include "app/uncanny/SidebarText.h"
#include "app/widgets/Look.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QTabWidget>

namespace raymaze {

BoardSidebar::BoardSidebar(BoardSession& session)
    : QSplitter(Qt::Vertical)
    , m_tabs(new QTabWidget)
    , m_coach(new CoachView(session))
    , m_notes(new NotesEdit(session.game().notes))
{

    auto* rules = new SidebarText(LIVE_TR("Rules"));
    rules->document()->setDocumentMargin(8);
    rules->setLiveHtml([&session] {
        const Puzzle& puzzle = session.puzzle();
        return TextSection(RulesWords::nameAndAuthor(session.game().definition.rules)).html() +
               htmlOf(RulesWords::rules(puzzle.rules, puzzle.board.size));
    });
    setLiveAccessibleName(m_tabs, LIVE_TR("Rules and coach"));
    m_tabs->addTab(rules, {});
    m_tabs->addTab(m_coach, {});
    followLanguage(this, [this] { nameTabs(); });
    m_tabs->setCurrentIndex(session.game().isGuided ? 1 : 0);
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
    const QStringList names{tr("Rules"), tr("Coach"), tr("Notes")};
    for (int index = 0; index < m_tabs->count(); ++index)
        m_tabs->setTabText(index, names[index]);
}

void BoardSidebar::putNotesBelow()
{
    addWidget(m_notes);
    m_notes->show();
    setSizes({4000, 1000});
}

QString BoardSidebar::switchBetweenRulesAndCoach()
{
    m_tabs->setCurrentIndex(m_coach->isVisible() ? 0 : 1);
    return m_tabs->tabText(m_tabs->currentIndex());
}

void BoardSidebar::focusTabs()
{
    m_tabs->setFocus();
}

void BoardSidebar::setRoomy(bool isRoomy)
{
    const bool isWide = isRoomy && width() >= look::scaled(420);
    for (QTextEdit* text : findChildren<QTextEdit*>())
        text->setFont(look::font(isWide ? look::Text::Body : look::Text::Note));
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
