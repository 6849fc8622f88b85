#pragma once

#include "app/input/Steering.h"
#include "app/play/CourseRecords.h"
#include "app/play/Hud.h"
#include "app/play/Listener.h"
#include "app/play/MazeNarrator.h"
#include "app/play/PackPlace.h"
#include "app/play/SceneSource.h"
#include "app/play/Session.h"
#include "app/widgets/PanelHost.h"

namespace raymaze {

struct Profile;

/// Joins a session to the player's input, the HUD, the records and the panel of each phase.
class PlayScreen : public PanelHost, public SceneSource {
    Q_OBJECT

public:
    PlayScreen(Profile& profile, Controls& controls, Mixer& mixer, MazeGameFactory createGame);

    /// Shows the course's start panel, on the difficulty that the player has chosen.
    /// A friend's run in that maze, on that difficulty, is the one to beat.
    void load(Course course, std::shared_ptr<const Replay> friendsRun = nullptr,
              std::optional<PackPlace> place = {});
    void unload();
    const Session* session() const { return m_session.get(); }
    const std::optional<PackPlace>& packPlace() const { return m_packPlace; }
    void perform(Action action);

    bool isMoving() const override;
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override;

signals:
    void needsFrame();
    void helpRequested();
    void settingsRequested();
    void courseRequested(const raymaze::Course& course);
    void nextItemRequested();
    void watchRequested(const raymaze::Run& run);
    void left(const raymaze::Course& course);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    void beginAttempt();
    void createHud();
    void present(const Cue& cue);
    void showPhase();
    void giveHint();
    void toggleLargeMap();
    Panel* createStartPanel();
    Panel* createPausePanel();
    Panel* createResultPanel();
    std::optional<QPointF> playerOnScreen() const;
    void pause();
    void leave();

    Profile& m_profile;
    Controls& m_controls;
    Mixer& m_mixer;
    MazeGameFactory m_createGame;
    Steering m_steering;
    std::unique_ptr<Session> m_session;
    std::optional<PackPlace> m_packPlace;
    std::optional<CourseRecords> m_records;
    std::optional<Listener> m_listener;
    std::optional<MazeNarrator> m_narrator;
    std::unique_ptr<Hud> m_hud;
    bool m_showsMap = false;
    /// In place of the pause menu.
    bool m_showsLargeMap = false;
};

} // namespace raymaze
