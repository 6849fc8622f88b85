#pragma once

#include "app/devices/sound/Soundtrack.h"
#include "app/games/common/PlayContext.h"
#include "app/games/common/TickClock.h"
#include "app/profile/settings/Actions.h"
#include "app/widgets/Panel.h"

#include <QPointer>
#include <QRect>

#include <chrono>
#include <memory>
#include <optional>

namespace raymaze {

class Controls;
class Mixer;
class PausePanel;
class ReadyPanel;
struct Scene;

/// Something that ScreenStack shows behind its screens: a game, or the menus' backdrop.
class SceneSource {
public:
    virtual ~SceneSource() = default;

    /// The stack keeps asking for frames while this is true.
    virtual bool isMoving() const = 0;
    /// Moves on by the time since the last frame, which is zero after a rest.
    virtual std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) = 0;
    /// Returns the part of the window that the scene fills, or nothing if it fills all of it.
    virtual std::optional<QRect> viewArea() const { return std::nullopt; }
    virtual Soundtrack soundtrack() const { return {}; }
};

/// The base of every screen that shows a game: the context in which it plays, and the ways out.
class GameScreen : public PanelHost, public SceneSource {
    Q_OBJECT

public:
    const PlayContext& context() const { return m_context; }

    virtual void perform(Action action) = 0;
    /// Stops the game if it is running.
    virtual void pause() = 0;
    virtual void unload() = 0;

signals:
    void needsFrame();
    void helpRequested();
    void settingsRequested();
    void destinationChosen(const raymaze::Destination& destination);

protected:
    GameScreen(Controls& controls, Mixer& mixer) : m_controls(controls), m_mixer(mixer) {}

    Controls& controls() const { return m_controls; }
    Mixer& mixer() const { return m_mixer; }
    void setContext(PlayContext context) { m_context = std::move(context); }
    void leave();
    /// Goes where the context says that Next leads. Returns false if it leaves that to the game.
    bool followNext();

    /// Pauses, since the help page has come in front or the window is closing.
    void hideEvent(QHideEvent* event) override;

private:
    Controls& m_controls;
    Mixer& m_mixer;
    PlayContext m_context;
};

/// A screen on which the player attempts a maze or a board. It shows the panel of each phase, and
/// asks before a restart would lose much.
class AttemptScreen : public GameScreen {
protected:
    AttemptScreen(Controls& controls, Mixer& mixer);

    virtual Phase phase() const = 0;
    /// Returns the time that a restart would throw away.
    virtual int ticksAtStake() const = 0;
    /// Starts or resumes the attempt.
    virtual void play() = 0;
    virtual void restart() = 0;
    /// Shows the panel of the present phase.
    virtual void showPhase() = 0;

    // These connect the buttons that every game's panel has, and show it.
    void showReadyPanel(ReadyPanel* panel);
    void showPausePanel(PausePanel* panel);

    void askToRestart();
    /// Answers the question about a restart with No. Returns false if it is not being asked.
    bool dismissRestartQuestion();

private:
    bool isAskingToRestart() const { return m_restartQuestion && m_restartQuestion->isVisible(); }

    QPointer<Panel> m_restartQuestion;
};

} // namespace raymaze
