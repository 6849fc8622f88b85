#pragma once

#include "app/games/common/GameScreen.h"
#include "app/games/maze/Listener.h"
#include "app/profile/settings/Actions.h"
#include "app/widgets/Panel.h"
#include "core/course/Course.h"

namespace raymaze {

class Controls;
class Hud;
class Playback;
class Replay;
class WatchBar;
struct Course;
struct Run;

/// What a run achieves when it is played again, and what can be done with it.
class RunPanel : public Panel {
    Q_OBJECT

public:
    /// The replay must outlive it.
    RunPanel(const Replay& replay, const Course& course);

signals:
    void watchRequested();
    void raceRequested();

private:
    static QString remarks(const Replay& replay);
};

/// Shows a recorded run, with the HUD that its player saw.
class WatchScreen : public GameScreen {
    Q_OBJECT

public:
    WatchScreen(Controls& controls, Mixer& mixer);
    ~WatchScreen() override;

    /// Shows what the run achieves. Its maze must be playable.
    void load(std::shared_ptr<const Replay> replay, const Course& course, PlayContext context);
    /// Plays the run from its start.
    void play();
    void perform(Action action) override;
    void pause() override;
    void unload() override;
    const Playback* playback() const { return m_playback.get(); }

    bool isMoving() const override;
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override;
    std::optional<QRect> viewArea() const override;

signals:
    /// Asks for another game in this screen's context.
    void raceRequested(const raymaze::Course& course, const raymaze::Run& rival);
    void closed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void createView();
    /// Makes the HUD and the listener for the maze that the run is in.
    void showMaze();
    void showRunPanel();
    void seek(int tick);

    Course m_course;
    std::shared_ptr<const Maze> m_mazeShown;
    std::unique_ptr<Playback> m_playback;
    std::optional<Listener> m_listener;
    std::unique_ptr<QWidget> m_view;
    Hud* m_hud = nullptr;
    WatchBar* m_bar = nullptr;
    bool m_showsMap = false;
};

} // namespace raymaze
