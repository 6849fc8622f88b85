#pragma once

#include "app/games/common/GamePanels.h"
#include "app/widgets/Panel.h"
#include "core/base/Records.h"

#include <optional>

namespace raymaze {

class BoardSession;
class Controls;
struct PlayContext;
struct UncannyGame;

/// What a player reads before a board's clock starts.
class BoardStartPanel : public ReadyPanel {
    Q_OBJECT

public:
    BoardStartPanel(const BoardSession& session, const PlayContext& context,
                    const Controls& controls);
};

/// Shows a solved board's time against the best, and its code.
class BoardResultPanel : public Panel {
    Q_OBJECT

public:
    /// `best` is the record as it stood before.
    BoardResultPanel(const BoardSession& session, std::optional<Record> best,
                     const PlayContext& context);

signals:

    void nextRequested();

private:
    static QString verdict(const UncannyGame& game, std::optional<Record> best, bool keepsResults);
};

} // namespace raymaze
