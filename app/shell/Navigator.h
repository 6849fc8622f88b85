#pragma once

#include "app/menus/packs/PackLoader.h"
#include "app/shell/MenuScreens.h"

namespace raymaze {

class Controls;
class GameScreen;
class Mixer;
class PackScreen;
class PlayScreen;
class UncannyScreen;
class WatchScreen;

/// Leads into the games, and out of them. Whatever takes time is done before anything is put away,
/// so Cancel leaves the player where they were.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Profile& profile, Controls& controls, Mixer& mixer, FileOpener& files,
              ScreenStack& stack);

    MenuScreens& menus() { return m_menus; }
    PlayScreen& play() const { return *m_play; }
    WatchScreen& watching() const { return *m_watch; }
    UncannyScreen& uncanny() const { return *m_uncanny; }

    void go(const Destination& destination);
    void show(Menu menu);
    /// Shows a game's choice of a level or a board.
    void showGame(Game game);

    /// Opens something for the player. If it is under way, it is taken up where it was left.
    void open(const OpenRequest& request, const std::optional<ImportSource>& imported = {});
    /// Gives a maze the player's usual difficulty. Use it where none is named, as in a maze file.
    OpenRequest atChosenDifficulty(OpenRequest request) const;
    void openIn(const OpenRequest& request, const PlayContext& context);

signals:
    void editorVisitEnded();
    /// The player has opened a menu or a game, which ends any playtest.
    void movedOn();
    void adjustmentRequested(const raymaze::ImportSource& source);
    void settingsRequested();

private:
    void connectMenus();
    void connectGames(FileOpener& files);

    void openMaze(const Course& course, const PlayContext& context,
                  const std::shared_ptr<const Run>& rival = nullptr);
    void openPack(const PackRequest& request, const PlayContext& context);
    void goInPack(const PackDestination& page);
    void resume(const QString& name);
    /// Validates the maze and returns whether it can be played. If it cannot, a warning says why.
    bool confirmPlayable(const RunStart& start, const QString& refusal);
    /// Opens a run on the watching screen. Returns false if the player cancels.
    bool watch(const Run& run, const Course& course, const PlayContext& context);
    void endWatching();
    void returnToMaze();

    /// Unloads every other game, and frees the view's textures.
    void makeWayFor(const GameScreen* screen, Game game);
    void unloadGames(const GameScreen* except = nullptr);
    void setGame(Game game);

    Profile& m_profile;
    Controls& m_controls;
    ScreenStack& m_stack;
    MenuScreens m_menus;
    PackLoader m_packLoader;

    // The stack owns these.
    PlayScreen* m_play;
    WatchScreen* m_watch;
    UncannyScreen* m_uncanny;
    PackScreen* m_pack;
};

} // namespace raymaze
