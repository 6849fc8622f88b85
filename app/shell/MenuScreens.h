#pragma once

#include "app/play/OpenRequest.h"
#include "core/course/Game.h"

#include <QObject>

namespace raymaze {

class Backdrop;
class CodePanel;
class DailyPanel;
class FileOpener;
class HelpScreen;
class HomeScreen;
class LevelPicker;
class RecordsScreen;
class ScreenStack;
struct Profile;

enum class Menu { Home, Levels, Dailies, CodeEntry, RecordList };

/// The screens outside the games, their backdrop, and the ways between them.
class MenuScreens : public QObject {
    Q_OBJECT

public:
    MenuScreens(Profile& profile, ScreenStack& stack, FileOpener& files);
    ~MenuScreens() override;

    /// The game that is shown, or was last. Help, records and daily games open at it.
    void setGame(Game game) { m_game = game; }

    void show(Menu menu);
    /// Over whatever is shown, which comes back afterwards.
    void showHelp();
    bool shows(Menu menu) const;
    /// So that its textures and a game's are never in memory together.
    void dropBackdrop();
    /// After a change of language, theme or keys.
    void rebuild();

signals:
    void gameChosen(raymaze::Game game);
    void chosen(const raymaze::OpenRequest& request);
    void codeEntered(const raymaze::OpenRequest& request);
    void runChosen(const raymaze::Run& run);
    void editorRequested();
    void settingsRequested();
    void quitRequested();

private:
    void create();
    void connectHome();
    template <typename Screen>
    void replace(Screen*& screen, Screen* successor);
    void fill(const QWidget* screen);
    QWidget* screenOf(Menu menu) const;

    Profile& m_profile;
    ScreenStack& m_stack;
    FileOpener& m_files;
    std::unique_ptr<Backdrop> m_backdrop;
    HomeScreen* m_home = nullptr;
    LevelPicker* m_levels = nullptr;
    DailyPanel* m_dailies = nullptr;
    CodePanel* m_code = nullptr;
    RecordsScreen* m_records = nullptr;
    HelpScreen* m_help = nullptr;
    QWidget* m_beforeHelp = nullptr;
    Game m_game = Game::Explore;
};

} // namespace raymaze
