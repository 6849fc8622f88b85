#pragma once

#include <QTextBrowser>

namespace raymaze {

/// Shows passages beside a board. A click in it leaves the keyboard to the game.
class PassageView : public QTextBrowser {
public:
    explicit PassageView(const QString& name);
};

} // namespace raymaze
