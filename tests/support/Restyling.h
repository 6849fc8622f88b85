#pragma once

#include "tests/support/Tour.h"

namespace raymaze::test {

struct Styling {
    Language language;
    int textSize;
    bool isHighContrast;
};

inline constexpr Styling plainEnglish{Language::English, 100, false};
inline constexpr Styling largeGerman{Language::German, 150, true};

/// The HUD's texts are renewed with each frame.
inline void drawFrame(GameWindow& game)
{
    GameWindow::settle();
    game.window.screens().play().nextFrame({});
    game.window.screens().watching().nextFrame({});
    game.window.screens().uncanny().nextFrame({});
    GameWindow::settle();
}

inline void restyle(GameWindow& game, Styling styling)
{
    Settings& settings = game.profile.settings;
    settings.set(Setting::Language, int(styling.language));
    settings.set(Setting::TextSize, styling.textSize);
    settings.set(Setting::HighContrast, styling.isHighContrast ? 1 : 0);
    drawFrame(game);
}

inline void tourEverything(GameWindow& game, const TourStop& visit)
{
    game.profile.settings.set(Setting::Captions, 1);
    // So narrow that a board begins without its map at either text size.
    game.resize({1080, 700});
    // Real time would make two tours play their games differently.
    game.window.findChild<ScreenStack*>()
        ->findChild<QTimer*>({}, Qt::FindDirectChildrenOnly)
        ->blockSignals(true);
    tourTheGames(game, [&](const QString& screen, QWidget& window) {
        drawFrame(game);
        visit(screen, window);
    });
    tourTheEditor(game.scratch, visit);
}

} // namespace raymaze::test
