#pragma once

#include "app/games/common/PlayContext.h"
#include "core/wording/Translations.h"

#include <QSplitter>

class QTabWidget;

namespace raymaze {

class BoardSession;
class CoachView;
class NotesEdit;
class TaskView;

/// What there is to read and write beside a board: a pack's text, the rules, the coach and the
/// notes.
class BoardSidebar : public QSplitter {
    Q_OBJECT

public:
    BoardSidebar(BoardSession& session, const std::optional<PackPlace>& place);

    CoachView& coach() const { return *m_coach; }
    /// Shows the next tab, leaving out the notes, and returns its name.
    QString showNextText();
    /// Turns the page of the coach or the lesson. Returns false if neither is shown with steps.
    bool showNextStep();
    bool offersMistake() const;
    void focusTabs();

    /// Puts the notes below the rules if there is room, and into a tab if there is not.
    void setRoomy(bool isRoomy);

signals:
    /// The keyboard should go back to the board.
    void finished();

private:
    void nameTabs();
    void putNotesBelow();

    QTabWidget* m_tabs;
    std::vector<LiveText> m_tabNames;
    CoachView* m_coach;
    TaskView* m_task = nullptr;
    NotesEdit* m_notes;
};

} // namespace raymaze
