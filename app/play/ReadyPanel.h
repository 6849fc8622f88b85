#pragma once

#include "app/widgets/Panel.h"

namespace raymaze {

struct PlayContext;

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

} // namespace raymaze
