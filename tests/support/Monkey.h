#pragma once

#include "core/base/Random.h"

#include <QDir>
#include <QEventLoop>
#include <QPointer>
#include <QWidget>

class QFileDialog;

namespace raymaze::test {

struct GameWindow;

/// Uses the game and the editor at random: keys, clicks, drags, menus, resizes, settings and files.
/// It acts from the event loop, so it goes on inside modal dialogs. It touches no file outside its
/// own folder.
class Monkey {
public:
    Monkey(GameWindow& game, Seed seed);

    /// Afterwards no dialog is open.
    void play(int steps);

private:
    void scheduleStep();
    void step();
    void act();
    void goToNextScreen();
    void answer(QFileDialog& dialog);
    void pressKey(QWidget& window);
    void useMouse(QWidget& window);
    void chooseCommand(QWidget& window);
    void changeSetting();
    void useFile();
    void letTimePass();
    QWidget& frontWindow();
    QString anyFile();

    template <typename List>
    auto anyOf(const List& list)
    {
        return *(std::begin(list) + m_random.below(int(std::size(list))));
    }

    GameWindow& m_game;
    Random m_random;
    QDir m_folder;
    QEventLoop m_loop;
    /// Of each step that is under way. One may wait in a dialog while later ones go on.
    std::vector<int> m_loopLevels;
    int m_stepsLeft = 0;
    int m_stepsOnScreen = 0;
    int m_nextScreen = 0;
};

} // namespace raymaze::test
