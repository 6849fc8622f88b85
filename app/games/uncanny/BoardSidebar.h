#pragma once

#include "app/games/common/PlayContext.h"
#include "core/wording/Translations.h"

#include <QSplitter>

class QTabWidget;

namespace raymaze {

class BoardSession;
class CoachView;
class NotesEdit;

/// What there is to read and write beside a board: a pack's text, the rules, the coach and the
/// notes.
class BoardSidebar : public QSplitter {
    Q_OBJECT

public:
    BoardSidebar(BoardSession& session, const std::optional<PackPlace>& place);

    CoachView& coach() const { return *m_coach; }
    /// Goes round the tabs that are for reading. Returns the name of the one that is shown now.
    QString showNextText();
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
    std::vector<LiveText> m_tabNames;
    CoachView* m_coach;
    NotesEdit* m_notes;
};

} // namespace raymaze
