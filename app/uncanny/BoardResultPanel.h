#pragma once

#include "app/widgets/Panel.h"
#include "core/base/Records.h"

#include <optional>

namespace raymaze {

class BoardSession;
struct PlayContext;
struct UncannyGame;

/// A solved board: the time against the best, and the board itself.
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
