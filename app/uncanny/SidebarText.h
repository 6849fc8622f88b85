#pragma once

#include <QTextBrowser>

namespace raymaze {

/// Shows passages beside a board. A click in it leaves the keyboard to the game.
class SidebarText : public QTextBrowser {
public:
    explicit SidebarText(const QString& name);
};

} // namespace raymaze
