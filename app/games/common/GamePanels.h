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

/// The pause menu. It hides the game, which must not be studied while the clock stands still. Going
/// back from it resumes the game.
class PausePanel : public Panel {
    Q_OBJECT

public:
    /// A maze passes its scene, whose colours tint the background, and gets buttons for Restart,
    /// the maps and a hint. A stranded player is offered Restart first.
    PausePanel(const LiveText& title, int ticks, const QString& shareCode, const LiveText& exitName,
               const Scene* maze = nullptr, bool isStranded = false);

signals:

    void restartRequested();
    /// Asks to resume and to perform the action, for a player who has only a mouse.
    void mazeActionRequested(raymaze::Action action);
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
