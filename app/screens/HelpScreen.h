#pragma once

#include "app/widgets/Panel.h"
#include "core/maze/Maze.h"

class QLabel;
class QTextBrowser;

namespace raymaze {

/// Shows a game's help page.
class HelpScreen : public Panel {
    Q_OBJECT

public:
    HelpScreen();

    void setMode(Mode mode);

private:
    QLabel* m_title;
    QTextBrowser* m_page;
};

} // namespace raymaze
