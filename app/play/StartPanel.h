#pragma once

#include "app/widgets/Panel.h"
#include "core/maze/Maze.h"

namespace raymaze {

class Controls;
class Session;
class Settings;

/// What a player reads before the clock starts: the course, its goal and the controls.
class StartPanel : public Panel {
    Q_OBJECT

public:
    StartPanel(const Session& session, Settings& settings, const Controls& controls,
               const QString& best);

signals:
    void startRequested();
    void difficultyChosen();
    void helpRequested();

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace raymaze
