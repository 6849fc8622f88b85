#pragma once

#include "app/games/common/GamePanels.h"
#include "core/robots/RobotsTuning.h"

namespace raymaze {

class Controls;
class MazeKeeper;
class Session;
class Settings;
struct ImportSource;

/// What a player reads before the clock starts: the course, its goal and the controls.
class StartPanel : public ReadyPanel {
    Q_OBJECT

public:
    StartPanel(const Session& session, const MazeKeeper& keeper, const PlayContext& context,
               Settings& settings, const Controls& controls);

signals:
    void adjustmentRequested();
    void difficultyChosen(raymaze::Difficulty difficulty);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addImportNotice(const ImportSource& source);
    void addStanding(const Session& session, const MazeKeeper& keeper, Settings& settings);
};

} // namespace raymaze
