#pragma once

#include "tests/support/GameWindow.h"

#include <QTextEdit>

namespace raymaze::test {

/// The window of a player who has answered Uncanny's notice.
struct BoardWindow : GameWindow {
    BoardWindow() { profile.progress.add({.hasSeenPictureNotice = true}); }

    void start(const UncannyGame& game)
    {
        window.screens().open(game);
        tap(Qt::Key_Return);
    }

    /// Returns what the visible page of that name says.
    QString textNamed(const QString& name) const
    {
        for (const QTextEdit* text : window.findChildren<QTextEdit*>()) {
            if (text->isVisible() && text->accessibleName() == name)
                return text->toPlainText();
        }
        return {};
    }
};

} // namespace raymaze::test
