#pragma once

#include "app/play/PackPlace.h"
#include "app/uncanny/SidebarText.h"
#include "core/wording/CodeWords.h"

#include <QCoreApplication>

namespace raymaze {

class BoardSession;

/// The text that a pack has for its board. In a lesson it also shows on the board what the player's
/// tile draws on, and explains each mistake unasked.
class TaskView : public SidebarText {
    Q_DECLARE_TR_FUNCTIONS(TaskView)

public:
    TaskView(BoardSession& session, PackPlace place);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Slip { None, Refused, WrongAnswer };

    void follow(Slip slip);
    std::optional<Explanation> explanation() const;
    void showOnBoard();

    BoardSession& m_session;
    PackPlace m_place;
    Slip m_slip = Slip::None;
};

} // namespace raymaze
