#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/games/common/PlayContext.h"
#include "core/course/Game.h"

#include <QObject>

#include <map>

namespace raymaze {

class CodePanel;
class FileOpener;
class HelpScreen;
class HomeScreen;
class LevelPicker;
class LibraryPanel;
class RecordsScreen;
class ScreenStack;

struct Profile;

/// The screens outside the games, and the ways between them.
class MenuScreens : public QObject {
    Q_OBJECT

public:
    MenuScreens(Profile& profile, ScreenStack& stack, FileOpener& files);

    /// Sets the game at which help, records and daily games open.
    void setGame(Game game) { m_game = game; }

    void show(Menu menu);
    /// Shows the screen of the first start, with no backdrop.
    void showWelcome();
    /// Shows the help page. The present screen comes back afterwards.
    void showHelp();
    bool shows(Menu menu) const;

signals:
    void gameChosen(raymaze::Game game);
    void chosen(const raymaze::OpenRequest& request);
    void runChosen(const raymaze::Run& run);
    void editorRequested();
    void settingsRequested();
    void quitRequested();

private:
    void connectHome();
    void offerResumption();

    // Each screen is made when it is first wanted, so that the program starts sooner.
    template <typename Screen, typename... Arguments>
    Screen& panel(Menu menu, Arguments&... arguments);
    void connectPanel(const LevelPicker* levels) const;
    void connectPanel(const LibraryPanel* packs);
    void connectPanel(const CodePanel* code);
    void connectPanel(const RecordsScreen* records) const;
    /// The others need nothing but the signal that every panel has, `chosen`.
    static void connectPanel(const QWidget* /*other*/) {}

    Profile& m_profile;
    ScreenStack& m_stack;
    FileOpener& m_files;

    HomeScreen* m_home;
    std::map<Menu, QWidget*> m_screens;
    HelpScreen* m_help = nullptr;
    QWidget* m_beforeHelp = nullptr;
    Game m_game = Game::Explore;
};

} // namespace raymaze
