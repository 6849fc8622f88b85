#pragma once

#include "app/widgets/Panel.h"
#include "core/course/Game.h"

class QLabel;
class QTextBrowser;

namespace raymaze {

class Bindings;

/// Shows a game's help page.
class HelpScreen : public Panel {
    Q_OBJECT

public:
    HelpScreen();

    void setGame(Game game, const Bindings& keys);

private:
    QLabel* m_title;
    QTextBrowser* m_page;
};

} // namespace raymaze
