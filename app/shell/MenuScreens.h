#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/games/common/PlayContext.h"
#include "core/course/Game.h"

#include <QObject>

namespace raymaze {

class CodePanel;
class DailyPanel;
class FileOpener;
class HelpScreen;
class HomeScreen;
class LevelPicker;
class LibraryPanel;
class RecordsScreen;
class ScreenStack;
class UnderWayPanel;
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

    void connectPanels();
    void offerResumption();
    QWidget* screenOf(Menu menu) const;

    Profile& m_profile;
    ScreenStack& m_stack;
    FileOpener& m_files;

    HomeScreen* m_home;
    LevelPicker* m_levels;
    LibraryPanel* m_packs;
    DailyPanel* m_dailies;
    CodePanel* m_code;
    RecordsScreen* m_records;
    UnderWayPanel* m_underWay;
    HelpScreen* m_help;
    QWidget* m_beforeHelp = nullptr;
    Game m_game = Game::Explore;
};

} // namespace raymaze
