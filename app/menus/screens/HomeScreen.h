#pragma once

#include "app/games/common/PlayContext.h"
#include "app/games/common/Resumption.h"
#include "core/course/Game.h"

#include <QFrame>

class QMenu;

namespace raymaze {

class ChoiceTile;
class PackTile;

/// The first screen: the logo and the games, beside the backdrop.
class HomeScreen : public QFrame {
    Q_OBJECT

public:
    HomeScreen();

    /// Returns the menu that the Open button shows.
    QMenu& openMenu() const { return *m_openMenu; }

    /// Sets what Continue offers, if anything, and how many games are under way.
    void setResumption(std::optional<Resumption> resumption, int gamesUnderWay);
    /// Keeps The House in sight until it is done, unless Continue leads there. Call it after
    /// setResumption().
    void offerHouse(const Profile& profile);

signals:
    void continued(const raymaze::OpenRequest& request);
    void gameChosen(raymaze::Game game);
    void menuChosen(raymaze::Menu menu);
    void codePasted();
    void editorRequested();
    void settingsRequested();
    void quitRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void describeContinue();

    QMenu* m_openMenu;
    QWidget* m_logo;
    ChoiceTile* m_continue;
    ChoiceTile* m_underWay;
    PackTile* m_house;
    bool m_offersHouse = false;
    int m_gamesUnderWay = 0;
    ChoiceTile* m_firstGame = nullptr;
    /// The game that was chosen last since the program started.
    ChoiceTile* m_lastGame = nullptr;
    std::optional<Resumption> m_resumption;
    QLayout* m_upperRow;
    QLayout* m_lowerRow;
};

} // namespace raymaze
