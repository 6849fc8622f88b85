#pragma once

#include "app/games/common/TickClock.h"
#include "app/games/maze/MazeGame.h"
#include "core/course/Course.h"
#include "core/run/Replay.h"
#include "render/scenery/MazeScene.h"

namespace raymaze {

class Settings;

/// A replay being shown through its player's eyes, from any moment and at any speed.
class Playback {
public:
    Playback(std::shared_ptr<const Replay> replay, const Course& course, const Settings& settings,
             const PictureFilter& isSharp = {});

    const std::shared_ptr<const Replay>& replay() const { return m_replay; }
    const MazeGame& game() const { return *m_game; }
    int tick() const { return m_game->world().ticks; }
    bool isAtEnd() const { return tick() >= m_replay->ticks(); }

    void showPictures(const PictureFilter& isSharp);
    void seek(int tick);
    /// Plays on for so much real time, and returns the cues of the ticks that have passed.
    Cues advance(std::chrono::nanoseconds elapsed, double speed);

    FrameTime moment() const;
    std::shared_ptr<const Scene> scene();

private:
    /// Builds the scene anew if the game is in another maze now.
    void followMaze();

    std::shared_ptr<const Replay> m_replay;
    const Settings& m_settings;
    std::unique_ptr<MazeGame> m_game;
    Course m_course;
    PictureFilter m_isSharp;
    std::shared_ptr<const Maze> m_mazeShown;
    std::shared_ptr<Scene> m_scene;
    TickClock m_clock;
};

} // namespace raymaze
