#pragma once

#include "app/games/common/GamePanels.h"
#include "core/robots/RobotsTuning.h"

namespace raymaze {

class Controls;
class MazeKeeper;
class Session;
class Settings;
struct ImportSource;
struct Maze;

/// What a player reads before the clock starts: the course, its goal and the controls.
class StartPanel : public ReadyPanel {
    Q_OBJECT

public:
    StartPanel(const Session& session, const MazeKeeper& keeper, const PlayContext& context,
               Settings& settings, const Controls& controls);

signals:
    void adjustmentRequested();
    void picturesAgreed();
    void difficultyChosen(raymaze::Difficulty difficulty);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addImportNotice(const ImportSource& source);
    void addPictureQuestion(const Maze& maze, const PlayContext& context, const Settings& settings);
    void addStanding(const Session& session, const MazeKeeper& keeper, Settings& settings);
};

} // namespace raymaze
