#pragma once

#include "app/widgets/Panel.h"
#include "core/course/Game.h"

class QTextEdit;

namespace raymaze {

class Settings;

/// Shows a game's help page.
class HelpScreen : public Panel {
    Q_OBJECT

public:
    explicit HelpScreen(const Settings& settings);

    void setGame(Game game);

private:
    void refresh();

    const Settings& m_settings;
    std::optional<Game> m_game;
    QLabel* m_title;
    QTextEdit* m_page;
};

} // namespace raymaze
