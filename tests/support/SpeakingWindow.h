#pragma once

#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/ScreenReader.h"

namespace raymaze::test {

/// The game's window, with a screen reader that listens to it.
struct SpeakingWindow : ScreenReader, GameWindow {
    QString heardAfter(Qt::Key key) const
    {
        heard();
        tap(key);
        return heard();
    }

    /// Lets a step in a maze run its course.
    QString heardAfterStep(Qt::Key key) const
    {
        heard();
        tap(key);
        pass(1);
        return heard();
    }

    /// Returns what is said on arriving.
    QString startBoard(const UncannyGame& game)
    {
        profile.progress.add({.hasSeenPictureNotice = true});
        window.screens().open(game);
        return heardAfter(Qt::Key_Return);
    }

    QString startMazeBySteps(const QString& rows)
    {
        profile.settings.set(Setting::StepMovement, 1);
        window.screens().open(customCourse(mazeFrom(rows)));
        return heardAfter(Qt::Key_Return);
    }
};

} // namespace raymaze::test
