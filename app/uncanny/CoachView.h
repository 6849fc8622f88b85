#pragma once

#include "core/wording/TextSection.h"

#include <QWidget>

class QPushButton;

namespace raymaze {

class LiveLabel;
class BoardSession;
class SidebarText;

/// Explains the board on request, a step at a time, and keeps up with the player's moves.
class CoachView : public QWidget {
    Q_OBJECT

public:
    explicit CoachView(BoardSession& session);

    void showNextStep();

signals:
    /// The button that led there is disabled now, so the focus needs a new home.
    void lastStepReached();

private:
    enum class Topic { Exits, Code, NextMove, Stuck, Guide };

    void ask(Topic topic);
    void showStep(int step);
    QList<TextSections> steps() const;

    BoardSession& m_session;
    std::optional<Topic> m_topic;
    int m_step = 0;
    SidebarText* m_text;
    QWidget* m_pager;
    QPushButton* m_back;
    QPushButton* m_next;
    LiveLabel* m_count;
};

} // namespace raymaze
