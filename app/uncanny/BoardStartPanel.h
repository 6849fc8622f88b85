#pragma once

#include "app/play/ReadyPanel.h"

namespace raymaze {

class BoardSession;
class Controls;

/// What a player reads before a board's clock starts.
class BoardStartPanel : public ReadyPanel {
    Q_OBJECT

public:
    BoardStartPanel(const BoardSession& session, const PlayContext& context,
                    const Controls& controls);
};

} // namespace raymaze
