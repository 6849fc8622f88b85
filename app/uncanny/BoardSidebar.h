#pragma once

#include <QSplitter>

class QTabWidget;

namespace raymaze {

class BoardSession;
class CoachView;
class NotesEdit;

/// What there is to read and write beside a board: the rules, the coach and the notes.
class BoardSidebar : public QSplitter {
    Q_OBJECT

public:
    explicit BoardSidebar(BoardSession& session);

    CoachView& coach() const { return *m_coach; }
    /// Returns the name of the one that is shown now.
    QString switchBetweenRulesAndCoach();
    void focusTabs();

    /// With room, the notes stand below the rules. Without, they are a tab.
    void setRoomy(bool isRoomy);

signals:
    /// The keyboard should go back to the board.
    void finished();

private:
    void nameTabs();
    void putNotesBelow();

    QTabWidget* m_tabs;
    CoachView* m_coach;
    NotesEdit* m_notes;
};

} // namespace raymaze
