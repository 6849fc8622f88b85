#pragma once

#include "tests/support/GameWindow.h"

namespace raymaze::test {

/// The window of a player who has answered Uncanny's notice.
struct BoardWindow : GameWindow {
    BoardWindow() { profile.progress.add({.hasSeenPictureNotice = true}); }

    void start(const UncannyGame& game)
    {
        window.screens().open(game);
        tap(Qt::Key_Return);
    }
};

} // namespace raymaze::test
