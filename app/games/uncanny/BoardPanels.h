#pragma once

#include "app/games/common/GamePanels.h"
#include "app/widgets/Panel.h"
#include "core/base/Records.h"

#include <optional>

namespace raymaze {

class BoardSession;
class Controls;
class Settings;
struct PlayContext;
struct UncannyGame;

/// What a player reads before a board's clock starts.
class BoardStartPanel : public ReadyPanel {
    Q_OBJECT

public:
    BoardStartPanel(const BoardSession& session, const PlayContext& context,
                    const Controls& controls);
};

/// Shows a solved board's time against the best, its code, and the route taken beside the shortest.
class BoardResultPanel : public Panel {
    Q_OBJECT

public:
    /// `best` is the record as it stood before.
    BoardResultPanel(const BoardSession& session, std::optional<Record> best,
                     const PlayContext& context, const Settings& settings);

signals:
    void nextRequested();

protected:
    void arrange() override;

private:
    void addRoutes(const BoardSession& session, const Settings& settings);
    static QString verdict(const UncannyGame& game, std::optional<Record> best, bool keepsResults);

    std::vector<QWidget*> m_maps;
};

} // namespace raymaze
