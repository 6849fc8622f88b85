#pragma once

#include "app/input/Actions.h"
#include "app/input/Pointer.h"
#include "app/input/Steering.h"
#include "app/play/Session.h"
#include "app/shell/SceneSource.h"
#include "app/widgets/PanelHost.h"

namespace raymaze {

class Hud;
struct Profile;

/// Joins a session to the player's input, the HUD, the records and the panel of each phase.
class PlayScreen : public PanelHost, public SceneSource {
    Q_OBJECT

public:
    PlayScreen(Profile& profile, Keyboard& keyboard);

    /// Shows the course's start panel, on the difficulty that the player has chosen.
    void load(Course course);
    void unload();
    const Session* session() const { return m_session.get(); }

    void perform(Action action);

    bool isMoving() const override;
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override;

signals:
    void needsFrame();
    void helpRequested();
    void settingsRequested();
    void left(const raymaze::Course& course);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    void beginAttempt();
    void showPhase();
    Panel* createStartPanel();
    Panel* createPausePanel();
    Panel* createResultPanel();
    void leave();

    Profile& m_profile;
    Pointer m_pointer;
    Steering m_steering;
    std::unique_ptr<Session> m_session;
    std::optional<Record> m_bestBefore;
    Hud* m_hud;
};

} // namespace raymaze
