#pragma once

#include "core/course/Game.h"

#include <QFrame>

class QBoxLayout;
class QMenu;

namespace raymaze {

/// The first screen: the logo and the games, beside the backdrop.
class HomeScreen : public QFrame {
    Q_OBJECT

public:
    HomeScreen();

    /// What the Open button offers.
    QMenu& openMenu() const { return *m_openMenu; }

signals:
    void gameChosen(raymaze::Game game);
    void packsRequested();
    void dailiesRequested();
    void codeRequested();
    void codePasted();
    void recordsRequested();
    void editorRequested();
    void settingsRequested();
    void quitRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createRaceRow();
    void arrange();

    QMenu* m_openMenu;
    QLayout* m_raceRow;
    QBoxLayout* m_row;
};

} // namespace raymaze
