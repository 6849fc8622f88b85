#include "app/shell/MenuScreens.h"

#include "app/games/common/Today.h"
#include "app/menus/dialogs/WelcomePanel.h"
#include "app/menus/packs/LibraryPanel.h"
#include "app/menus/screens/CodePanel.h"
#include "app/menus/screens/DailyPanel.h"
#include "app/menus/screens/HelpScreen.h"
#include "app/menus/screens/HomeScreen.h"
#include "app/menus/screens/LevelPicker.h"
#include "app/menus/screens/RecordsScreen.h"
#include "app/menus/screens/UnderWayPanel.h"
#include "app/profile/progress/Profile.h"
#include "app/shell/FileOpener.h"
#include "app/shell/ScreenStack.h"
#include "render/widgets/LiveWidgets.h"

#include <QDateTime>
#include <QMenu>

namespace raymaze {

MenuScreens::MenuScreens(Profile& profile, ScreenStack& stack, FileOpener& files)
    : m_profile(profile)
    , m_stack(stack)
    , m_files(files)
    , m_home(new HomeScreen)
    , m_screens{{Menu::Home, m_home}}
{
    stack.addScreen(m_home);
    connectHome();

    // This waits, because a game named on the command line would only throw the backdrop away
    // again.
    QTimer::singleShot(0, this, [this] {
        if (shows(Menu::Home))
            show(Menu::Home);
    });
}

template <typename Screen, typename... Arguments>
Screen& MenuScreens::panel(Menu menu, Arguments&... arguments)
{
    if (!m_screens.contains(menu)) {
        auto* screen = new Screen(arguments...);
        m_screens[menu] = screen;
        m_stack.addScreen(screen);
        connect(screen, &Panel::backRequested, this, [this] { show(Menu::Home); });
        connect(screen, &Screen::chosen, this, &MenuScreens::chosen);
        connectPanel(screen);
    }
    return *static_cast<Screen*>(m_screens[menu]);
}

void MenuScreens::connectPanel(const LevelPicker* levels) const
{
    connect(levels, &LevelPicker::helpRequested, this, &MenuScreens::showHelp);
}

void MenuScreens::connectPanel(const LibraryPanel* packs)
{
    connect(packs, &LibraryPanel::addRequested, &m_files, &FileOpener::choosePack);
}

void MenuScreens::connectPanel(const CodePanel* code)
{
    connect(code, &CodePanel::filePasted, &m_files, &FileOpener::openPasted);
    connect(code, &CodePanel::pathPasted, &m_files, &FileOpener::open);
}

void MenuScreens::connectPanel(const RecordsScreen* records) const
{
    connect(records, &RecordsScreen::runChosen, this, &MenuScreens::runChosen);
}

void MenuScreens::connectHome()
{
    connect(m_home, &HomeScreen::gameChosen, this, &MenuScreens::gameChosen);
    connect(m_home, &HomeScreen::continued, this, &MenuScreens::chosen);
    // What follows in a pack is known only once that has been read.
    connect(&m_profile.packs, &PackLibrary::changed, this, [this] {
        if (shows(Menu::Home) && !m_profile.packs.isReading())
            offerResumption();
    });
    connect(m_home, &HomeScreen::menuChosen, this, &MenuScreens::show);
    connect(m_home, &HomeScreen::codePasted, this, [this] {
        show(Menu::CodeEntry);
        panel<CodePanel>(Menu::CodeEntry).paste();
    });
    connect(m_home, &HomeScreen::editorRequested, this, &MenuScreens::editorRequested);
    connect(m_home, &HomeScreen::settingsRequested, this, &MenuScreens::settingsRequested);
    connect(m_home, &HomeScreen::quitRequested, this, &MenuScreens::quitRequested);
    addLiveAction(&m_home->openMenu(), LIVE_TR("A File…"), {}, [this] { m_files.choose(); });
    m_home->openMenu().addSeparator();
    m_files.offerSamples(m_home->openMenu());
}

void MenuScreens::offerResumption()
{
    // This comes before the count, because it sets damaged games aside.
    std::optional<Resumption> resumption = Resumption::of(m_profile);
    m_home->setResumption(std::move(resumption), int(m_profile.savedGames.names().size()));
    m_home->offerHouse(m_profile);
}

void MenuScreens::show(Menu menu)
{
    m_profile.refresh();
    switch (menu) {
    case Menu::Home:
        m_profile.packs.refresh();
        offerResumption();
        break;
    case Menu::Levels:
        panel<LevelPicker>(menu, m_profile).setMode(mazeModeOf(m_game).value_or(allModes.front()));
        break;
    case Menu::Packs: panel<LibraryPanel>(menu, m_profile).reload(); break;
    case Menu::Dailies: panel<DailyPanel>(menu, m_profile).setToday(today(), m_game); break;
    case Menu::CodeEntry: panel<CodePanel>(menu).clear(); break;
    case Menu::RecordList: panel<RecordsScreen>(menu, m_profile).setGame(m_game); break;
    case Menu::UnderWay: panel<UnderWayPanel>(menu, m_profile).reload(); break;
    }
    m_stack.showMenu(m_screens.at(menu));
}

void MenuScreens::showWelcome()
{
    auto* welcome = new WelcomePanel(m_profile.settings);
    connect(welcome, &WelcomePanel::accepted, this, [this] { show(Menu::Home); });
    m_stack.addScreen(welcome);
    m_stack.clearView();
    m_stack.showScreen(welcome);
}

void MenuScreens::showHelp()
{
    if (!m_help) {
        m_help = new HelpScreen(m_profile.settings);
        m_stack.addScreen(m_help);
        connect(m_help, &HelpScreen::backRequested, this,
                [this] { m_stack.showScreen(m_beforeHelp); });
    }
    if (m_stack.currentScreen() != m_help)
        m_beforeHelp = m_stack.currentScreen();
    m_help->setGame(m_game);
    m_stack.showScreen(m_help);
}

bool MenuScreens::shows(Menu menu) const
{
    return m_screens.contains(menu) && m_stack.currentScreen() == m_screens.at(menu);
}

} // namespace raymaze
