#pragma once

#include "app/games/common/GameScreen.h"
#include "app/games/common/OpenRequest.h"
#include "app/games/common/TickClock.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/profile/settings/Actions.h"
#include "core/uncanny/UncannyGame.h"

#include <QPointer>

namespace raymaze {

class BoardSession;
class BoardPlayView;
class Controls;
class Mixer;
struct Profile;

/// Leads through Uncanny: the notice, the choice of a board, play, pause and result.
class UncannyScreen : public GameScreen {
    Q_OBJECT

public:
    UncannyScreen(Profile& profile, Controls& controls, Mixer& mixer);
    ~UncannyScreen() override;

    // Both show the notice first, if the player has not yet answered it.
    /// Offers new boards under those rules.
    void open(const RulesChoice& rules, const PlayContext& context);
    /// A board that is under way is taken up where it was left.
    void open(const UncannyGame& game, const PlayContext& context);
    void unload();

    /// The rules that the player last chose or played under, outside packs.
    const RulesChoice& lastRules() const { return m_lastRules; }
    const BoardSession* session() const { return m_session.get(); }
    void perform(Action action);
    void pause();

    bool isMoving() const override;
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override;
    std::optional<QRect> viewArea() const override;

signals:

    void fileRequested();
    void pasted(const QString& text);
    void offerChosen(const raymaze::OpenRequest& request);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Returns whether it has to be shown.
    bool showNoticeBefore(const std::function<void()>& next);
    bool isLesson() const { return context().place && context().place->isLesson(); }

    /// `saved` gives the view and the pack, if there is any.
    void load(const UncannyGame& game, const SavedGame* saved);
    void createPlayView(BoardView view);
    void enter(Phase phase, Panel* panel);
    void showStartPanel();
    void askToRestart();
    void resume();
    void greet();
    void finish();
    void openNext();
    void unloadBoard();

    Profile& m_profile;
    Controls& m_controls;
    Mixer& m_mixer;
    RulesChoice m_lastRules;
    /// As the last board was left.
    bool m_showsNumbers = false;
    /// Ready also while there is no board.
    Phase m_phase = Phase::Ready;
    std::unique_ptr<BoardSession> m_session;
    std::unique_ptr<BoardPlayView> m_playView;
    std::unique_ptr<BoardKeeper> m_keeper;
    QPointer<QWidget> m_focusBeforePause;
};

} // namespace raymaze
