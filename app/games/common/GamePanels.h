#pragma once

#include "app/profile/settings/Actions.h"
#include "app/widgets/Panel.h"

#include <QImage>

namespace raymaze {

struct PlayContext;
struct Scene;

/// The base of the panels that are shown before a maze or a board is started or resumed.
class ReadyPanel : public Panel {
    Q_OBJECT

public:
    ReadyPanel() : Panel(520) {}

signals:
    void startRequested();
    void restartRequested();
    void helpRequested();

protected:
    /// Adds the last buttons: Start or, if the clock has already run, Resume and Restart.
    void addStartButtons(int ticks, const PlayContext& context);
};

struct PausedMaze {
    /// Its colours tint the background.
    const Scene& scene;
    /// A stranded player is offered Restart first.
    bool isStranded = false;
    bool hasReadSigns = false;
    LiveText note;
};

/// The pause menu. It hides the game, which must not be studied while the clock stands still. Going
/// back from it resumes the game.
class PausePanel : public Panel {
    Q_OBJECT

public:
    /// A maze gets buttons for Restart, the maps and a hint.
    PausePanel(const LiveText& title, int ticks, const QString& shareCode, const LiveText& exitName,
               const PausedMaze* maze = nullptr);

signals:

    void restartRequested();
    /// Asks to resume and to perform the action, for a player who has only a mouse.
    void mazeActionRequested(raymaze::Action action);
    void signsRequested();
    void settingsRequested();
    void fullScreenRequested();
    void helpRequested();
    void menuRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QImage m_veil;
};

} // namespace raymaze
