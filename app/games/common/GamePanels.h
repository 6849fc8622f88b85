#pragma once

#include "app/profile/settings/Actions.h"
#include "app/widgets/Panel.h"

#include <QImage>

namespace raymaze {

struct PlayContext;
struct Scene;

/// The panel before the clock of a maze or a board starts, or goes on.
class ReadyPanel : public Panel {
    Q_OBJECT

public:
    ReadyPanel() : Panel(520) {}

signals:
    void startRequested();
    void restartRequested();
    void helpRequested();

protected:
    /// Ends the card. A game that has ticks on its clock is resumed, or else restarted.
    void addStartButtons(int ticks, const PlayContext& context);
};

/// The pause menu, on a veil: the clock stands still, so the game must not be readable.
class PausePanel : public Panel {
    Q_OBJECT

public:
    /// A maze game gives its scene, whose colours make the veil, and can be restarted from here. A
    /// stranded player is offered that first.
    PausePanel(const LiveText& title, int ticks, const QString& shareCode, const LiveText& exitName,
               const Scene* maze = nullptr, bool isStranded = false);

signals:
    void resumeRequested();
    void restartRequested();
    /// To resume with the map or a hint, which a player with only a mouse has no key for.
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
