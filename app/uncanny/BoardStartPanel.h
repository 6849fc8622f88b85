#pragma once

#include "app/play/PackPlace.h"
#include "app/widgets/Panel.h"

#include <optional>

namespace raymaze {

class BoardSession;
class Controls;
struct UncannyGame;

/// What a player reads before a board's clock starts.
class BoardStartPanel : public Panel {
    Q_OBJECT

public:
    BoardStartPanel(const BoardSession& session, const Controls& controls, bool replacesUnfinished,
                    const std::optional<PackPlace>& place);

signals:
    void startRequested();
    void helpRequested();

private:
    static QString title(const UncannyGame& game);
};

} // namespace raymaze
