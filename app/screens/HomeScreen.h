#pragma once

#include "app/shell/Game.h"

#include <QWidget>

namespace raymaze {

/// The first screen: the logo and the games, beside the backdrop.
class HomeScreen : public QWidget {
    Q_OBJECT

public:
    HomeScreen();

signals:
    void gameChosen(raymaze::Game game);
    void openRequested();
    void settingsRequested();
    void quitRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace raymaze
