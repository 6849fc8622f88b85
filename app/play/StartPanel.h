#pragma once

#include "app/play/PackPlace.h"
#include "app/widgets/Panel.h"
#include "core/base/Records.h"
#include "core/maze/Maze.h"

namespace raymaze {

class Controls;
class Session;
class Settings;

/// What a player reads before the clock starts: the course, its goal and the controls.
class StartPanel : public Panel {
    Q_OBJECT

public:
    struct Standing {
        std::optional<Record> best;
        bool earnsMedals = false;
        std::optional<Record> toBeat; ///< a friend's
        bool hasOwnGhost = false;
    };

    StartPanel(const Session& session, Settings& settings, const Controls& controls,
               const Standing& standing, const std::optional<PackPlace>& place);

signals:
    void startRequested();
    void difficultyChosen();
    void helpRequested();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addStanding(const Session& session, Settings& settings, const Standing& standing);
};

} // namespace raymaze
