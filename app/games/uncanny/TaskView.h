#pragma once

#include "app/games/common/PlayContext.h"
#include "core/wording/CodeWords.h"

#include <QWidget>

namespace raymaze {

class BoardSession;
class SidebarText;
class StepPager;

/// The text that a pack has for its board. In a lesson it also shows on the board what the player's
/// tile draws on, explains each mistake unasked, and goes through a built-in code step by step.
class TaskView : public QWidget {
    Q_OBJECT

public:
    TaskView(BoardSession& session, PackPlace place);

    /// Returns false if the task has no steps.
    bool showNextStep();

signals:
    /// The last step is shown, so Next is disabled and the focus must go elsewhere.
    void lastStepReached();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Slip { None, Refused, WrongAnswer };

    void follow(Slip slip);
    void showStep(int step);
    /// Returns the author's text, followed by the steps of the code if the lesson teaches one.
    Explanations steps() const;
    std::optional<Explanation> explanationOfSlip() const;
    void showText();
    void showOnBoard();

    BoardSession& m_session;
    PackPlace m_place;
    SidebarText* m_text;
    StepPager* m_pager;
    Slip m_slip = Slip::None;
    int m_step = 0;
};

} // namespace raymaze
