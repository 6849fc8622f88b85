#pragma once

#include "app/play/PlayContext.h"
#include "app/play/SceneSource.h"
#include "app/widgets/PanelHost.h"

namespace raymaze {

class Controls;
class PausePanel;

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
