#pragma once

#include "app/actions/Actions.h"
#include "app/play/OpenRequest.h"
#include "app/play/PackPlace.h"
#include "app/play/SceneSource.h"
#include "app/uncanny/BoardKeeper.h"
#include "app/uncanny/BoardViewOptions.h"
#include "app/widgets/PanelHost.h"
#include "core/uncanny/UncannyGame.h"

#include <QPointer>

namespace raymaze {

class BoardSession;
class BoardPlayView;
class Controls;
class Mixer;
struct Profile;

/// Leads through Uncanny: the notice, the choice of a board, play, pause and result.
class UncannyScreen : public PanelHost, public SceneSource {
    Q_OBJECT

public:
    UncannyScreen(Profile& profile, Controls& controls, Mixer& mixer);
    ~UncannyScreen() override;

    /// Both show the notice first, if the player has not yet answered it.
    void chooseBoard(const RulesChoice& rules);
    void load(const UncannyGame& game);
    void unload();
    /// In a playtest from the editor nothing is stored, and Menu leaves Uncanny.
    void setPlaytest(bool isPlaytest);

    /// For the board that is loaded next. Its result then leads to the pack's next item.
    void setPackPlace(std::optional<PackPlace> place) { m_packPlace = std::move(place); }
    const std::optional<PackPlace>& packPlace() const { return m_packPlace; }
    /// The player's own choice, which a playtest's rules are not.
    RulesChoice lastRules() const { return m_isPlaytest ? RulesChoice() : m_lastRules; }
    const BoardSession* session() const { return m_session.get(); }
    void perform(Action action);

    bool isMoving() const override;
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override;
    std::optional<QRect> viewArea() const override;

signals:
    void needsFrame();
    void helpRequested();
    void settingsRequested();
    void fileRequested();
    void pasted(const QString& text);
    void packRequested(const raymaze::PackRequest& request);
    void nextItemRequested();
    void left();

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool event(QEvent* event) override;

private:
    enum class Phase { NoBoard, Ready, Playing, Paused, Solved };

    /// Returns whether it has to be shown.
    bool showNoticeBefore(const std::function<void()>& next);
    bool isLesson() const { return m_packPlace && m_packPlace->isLesson(); }
    BoardKeeper::Occasion occasion() const;
    void createPlayView(BoardViewOptions view);
    void enter(Phase phase, Panel* panel);
    void leaveBoard();
    void resume();
    void greet();
    void pause();
    void finish();

    Profile& m_profile;
    Controls& m_controls;
    Mixer& m_mixer;
    RulesChoice m_lastRules;
    /// As the last board was left.
    bool m_showsNumbers = false;
    bool m_isPlaytest = false;
    std::optional<PackPlace> m_packPlace;
    Phase m_phase = Phase::NoBoard;
    std::unique_ptr<BoardSession> m_session;
    std::unique_ptr<BoardPlayView> m_playView;
    std::unique_ptr<BoardKeeper> m_keeper;
    QPointer<QWidget> m_focusBeforePause;
};

} // namespace raymaze
