#pragma once

#include "app/games/common/PlayContext.h"
#include "app/widgets/Panel.h"

#include <QRect>

#include <chrono>
#include <memory>
#include <optional>

namespace raymaze {

class Controls;
class PausePanel;
struct Scene;

/// Something that ScreenStack shows behind its screens: a game, or the menus' backdrop.
class SceneSource {
public:
    virtual ~SceneSource() = default;

    /// While it is, the stack asks for frame after frame.
    virtual bool isMoving() const = 0;
    /// Moves on by the time since the last frame, which is zero after a rest.
    virtual std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) = 0;
    /// The part of the stack that the scene fills, if not all of it.
    virtual std::optional<QRect> viewArea() const { return std::nullopt; }
};

/// What the screens of the games share: the context in which they play, and the ways out.
class GameScreen : public PanelHost, public SceneSource {
    Q_OBJECT

public:
    const PlayContext& context() const { return m_context; }

signals:
    void needsFrame();
    void helpRequested();
    void settingsRequested();
    void destinationChosen(const raymaze::Destination& destination);

protected:
    void setContext(PlayContext context) { m_context = std::move(context); }
    void leave();
    /// Returns false if the context leaves it to the game where Next goes.
    bool followNext();
    /// Connects the buttons that every game's pause menu has, apart from Resume.
    void connectPauseMenu(const PausePanel& panel, Controls& controls) const;

    /// Whether so much would be lost that a restart has to ask first.
    static bool isWorthAsking(int ticks);
    Panel* createRestartQuestion(int ticks, const std::function<void()>& restart,
                                 const std::function<void()>& keep);

private:
    PlayContext m_context;
};

} // namespace raymaze
