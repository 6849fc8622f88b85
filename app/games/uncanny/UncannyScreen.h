#pragma once

#include "app/games/common/GameScreen.h"
#include "app/games/common/OpenRequest.h"
#include "app/games/common/TickClock.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/profile/settings/Actions.h"
#include "core/uncanny/UncannyGame.h"

#include <QPointer>

namespace raymaze {

class BoardPlayView;
class Controls;
class Mixer;
struct Profile;

/// Uncanny's screen: the notice about its pictures, the choice of a board, play, pause and result.
class UncannyScreen : public AttemptScreen {
    Q_OBJECT

public:
    UncannyScreen(Profile& profile, Controls& controls, Mixer& mixer);
    ~UncannyScreen() override;

    // Both show the notice first, if the player has not yet answered it.
    /// Offers new boards under those rules.
    void open(const RulesChoice& rules, const PlayContext& context);
    /// Opens a board, where it was left if it is under way.
    void open(const UncannyGame& game, const PlayContext& context);
    void unload() override;

    /// The rules that the player last chose or played under, outside packs.
    const RulesChoice& lastRules() const { return m_lastRules; }
    const BoardSession* session() const { return m_session.get(); }
    void perform(Action action) override;
    void pause() override;

    bool isMoving() const override;
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override;
    std::optional<QRect> viewArea() const override;

signals:

    void fileRequested();
    void pasted(const QString& text);
    void offerChosen(const raymaze::OpenRequest& request);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    Phase phase() const override { return m_phase; }
    int ticksAtStake() const override { return m_session->game().ticks; }
    void play() override;
    void restart() override;
    void showPhase() override;

    /// Shows the notice about the pictures unless the player has answered it, and returns whether
    /// it did. `next` runs after the answer.
    bool showNoticeBefore(const std::function<void()>& next);
    bool isLesson() const { return context().place && context().place->isLesson(); }

    /// Loads a board. If it is resumed, `saved` gives its view and its pack.
    void load(const UncannyGame& game, const SavedGame* saved);
    void createPlayView(BoardView view);
    void enter(Phase phase);
    void greet();
    void finish();
    void leaveAfter(std::chrono::milliseconds delay);
    void showLogicMazes();
    /// Opens the game that a search finds. Returns false if it finds none, and was not cancelled.
    bool
    searchAndOpen(const std::function<std::optional<UncannyGame>(const ProgressCallback&)>& search);
    void showResult();
    void openNext();
    void unloadBoard();

    Profile& m_profile;
    RulesChoice m_lastRules;
    LogicRules m_lastLogicRules = LogicRules::Jumping;
    /// Whether numbers were on when the last board was left.
    bool m_showsNumbers = false;
    Phase m_phase = Phase::Ready;
    std::unique_ptr<BoardSession> m_session;
    std::unique_ptr<BoardPlayView> m_playView;
    std::unique_ptr<BoardKeeper> m_keeper;
    QPointer<QWidget> m_focusBeforePause;
    std::optional<Record> m_bestBefore;
};

} // namespace raymaze
