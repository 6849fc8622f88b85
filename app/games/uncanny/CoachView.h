#pragma once

#include "core/wording/CodeWords.h"

#include <QWidget>

#include <optional>

namespace raymaze {

class BoardSession;
class ChoiceRow;
class ComboBox;
class SidebarText;
class StepPager;

/// Explains the board on request, a step at a time and with drawings on the map, and keeps up with
/// the player's moves.
class CoachView : public QWidget {
    Q_OBJECT

public:
    explicit CoachView(BoardSession& session);

    void showNextStep();
    /// Says that the last wrong answer can be explained. The next step does so.
    void offerMistake();
    bool offersMistake() const { return m_topic == Topic::Mistake && m_step == 0; }

signals:
    /// The last step is shown, so Next is disabled and the focus must go elsewhere.
    void lastStepReached();
    void asked();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Topic { Exits, Code, NextMove, Stuck, Guide, Mistake };

    struct Step {
        TextSections text;
        BoardHighlight highlight;
    };

    void createTileChoice();
    void ask(Topic topic);
    void followPlayer();
    void explainRefusal(Square to);
    Step exitsStep() const;
    void showStep(int step);
    QList<Step> steps() const;
    QList<Step> codeSteps() const;
    QList<Step> guideSteps() const;
    QList<Step> mistakeSteps() const;

    BoardSession& m_session;
    std::optional<Topic> m_topic;
    int m_step = 0;
    ChoiceRow* m_topics;
    ComboBox* m_tile;
    SidebarText* m_text;
    StepPager* m_pager;
    /// The tile that a move has just been refused to.
    std::optional<Square> m_refused;
};

} // namespace raymaze
