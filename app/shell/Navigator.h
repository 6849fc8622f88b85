#pragma once

#include "app/play/PackPlace.h"
#include "app/shell/MenuScreens.h"
#include "render/view/SceneView.h"

namespace raymaze {

class Controls;
class Mixer;
class PackScreen;
class PlayScreen;
class Replay;
class UncannyScreen;
class WatchScreen;

/// Leads into the games, and out of them to the menus.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Profile& profile, Controls& controls, Mixer& mixer, FileOpener& files,
              ScreenStack& stack);

    MenuScreens& menus() { return m_menus; }
    PlayScreen& play() const { return *m_play; }
    WatchScreen& watching() const { return *m_watch; }
    UncannyScreen& uncanny() const { return *m_uncanny; }

    void show(Menu menu);
    /// The choice of a level, or of a board.
    void showGame(Game game);
    void open(const OpenRequest& request);
    /// Such a game leaves the stored data alone.
    void openPlaytest(const OpenRequest& request);

signals:
    /// The player has asked to leave a game, and not for any other screen.
    void gameLeft();
    /// Whatever game was loaded is being put away.
    void movedOn();
    void settingsRequested();

private:
    void connectMenus();
    void connectGames(FileOpener& files);
    void connectPacks(FileOpener& files);
    void openCourse(const Course& course, std::shared_ptr<const Replay> rival = nullptr);
    void openUncanny(const OpenRequest& request, bool isPlaytest);
    /// Call unloadGames() or leaveGames() before either of these two.
    void loadCourse(const Course& course, std::shared_ptr<const Replay> rival,
                    std::optional<PackPlace> place);
    void loadUncanny(const OpenRequest& request, bool isPlaytest, std::optional<PackPlace> place);
    void openPack(const PackRequest& request, bool isPlaytest);
    void openItem(int index);
    void openItemAfter(int index);
    void leaveItem(int index);
    /// On the difficulty that comes with it, if its mode has difficulties.
    void openShared(const OpenRequest& request, std::shared_ptr<const Replay> rival = nullptr);
    /// Null if the player gave up waiting.
    std::shared_ptr<const Replay> playThroughWithProgress(const Run& run);
    /// Afterwards the maze or the records come back, if they were shown, and else the home screen.
    void watch(const std::shared_ptr<const Replay>& replay);
    void playBack(const Run& run);
    void endWatching();
    void leaveCourse(const Course& course);
    /// Unloads them, and ends a playtest.
    void leaveGames();
    /// Between the items of a pack, where a playtest goes on.
    void unloadGames();
    void setGame(Game game);

    Profile& m_profile;
    Controls& m_controls;
    ScreenStack& m_stack;
    MenuScreens m_menus;
    // The stack owns these.
    PlayScreen* m_play;
    WatchScreen* m_watch;
    UncannyScreen* m_uncanny;
    PackScreen* m_pack;
    Menu m_afterWatching = Menu::Home;
};

} // namespace raymaze
