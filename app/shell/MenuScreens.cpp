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
    , m_levels(new LevelPicker(profile))
    , m_packs(new LibraryPanel(profile))
    , m_dailies(new DailyPanel(profile))
    , m_code(new CodePanel)
    , m_records(new RecordsScreen(profile))
    , m_underWay(new UnderWayPanel(profile))
    , m_help(new HelpScreen(profile.settings))
{
    for (QWidget* screen : std::initializer_list<QWidget*>{m_home, m_levels, m_packs, m_dailies,
                                                           m_code, m_records, m_underWay, m_help})
        stack.addScreen(screen);
    connectHome();
    connectPanels();

    // This waits, because a game named on the command line would only throw the backdrop away
    // again.
    QTimer::singleShot(0, this, [this] {
        if (shows(Menu::Home))
            show(Menu::Home);
    });
}

void MenuScreens::connectPanels()
{
    for (const Panel* panel :
         std::initializer_list<Panel*>{m_levels, m_packs, m_dailies, m_code, m_records, m_underWay})
        connect(panel, &Panel::backRequested, this, [this] { show(Menu::Home); });
    connect(m_levels, &LevelPicker::chosen, this, &MenuScreens::chosen);
    connect(m_levels, &LevelPicker::helpRequested, this, &MenuScreens::showHelp);
    connect(m_packs, &LibraryPanel::chosen, this, &MenuScreens::chosen);
    connect(m_packs, &LibraryPanel::addRequested, &m_files, &FileOpener::choosePack);
    connect(m_dailies, &DailyPanel::chosen, this, &MenuScreens::chosen);
    connect(m_code, &CodePanel::chosen, this, &MenuScreens::chosen);
    connect(m_underWay, &UnderWayPanel::chosen, this, &MenuScreens::chosen);
    connect(m_code, &CodePanel::filePasted, &m_files, &FileOpener::openPasted);
    connect(m_code, &CodePanel::pathPasted, &m_files, &FileOpener::open);
    connect(m_records, &RecordsScreen::chosen, this, &MenuScreens::chosen);
    connect(m_records, &RecordsScreen::runChosen, this, &MenuScreens::runChosen);
    connect(m_help, &HelpScreen::backRequested, this, [this] { m_stack.showScreen(m_beforeHelp); });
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
        m_code->paste();
    });
    connect(m_home, &HomeScreen::editorRequested, this, &MenuScreens::editorRequested);
    connect(m_home, &HomeScreen::settingsRequested, this, &MenuScreens::settingsRequested);
    connect(m_home, &HomeScreen::quitRequested, this, &MenuScreens::quitRequested);
    addLiveAction(&m_home->openMenu(), LIVE_TR("A File…"), {}, [this] { m_files.choose(); });
    m_home->openMenu().addSeparator();
    m_files.offerSamples(m_home->openMenu());
}

QWidget* MenuScreens::screenOf(Menu menu) const
{
    switch (menu) {
    case Menu::Home: return m_home;
    case Menu::Levels: return m_levels;
    case Menu::Packs: return m_packs;
    case Menu::Dailies: return m_dailies;
    case Menu::CodeEntry: return m_code;
    case Menu::RecordList: return m_records;
    case Menu::UnderWay: return m_underWay;
    }
    return nullptr;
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
    case Menu::Levels: m_levels->setMode(mazeModeOf(m_game).value_or(allModes.front())); break;
    case Menu::Packs: m_packs->reload(); break;
    case Menu::Dailies: m_dailies->setToday(today(), m_game); break;
    case Menu::CodeEntry: m_code->clear(); break;
    case Menu::RecordList: m_records->setGame(m_game); break;
    case Menu::UnderWay: m_underWay->reload(); break;
    }
    m_stack.showMenu(screenOf(menu));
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
    if (m_stack.currentScreen() != m_help)
        m_beforeHelp = m_stack.currentScreen();
    m_help->setGame(m_game);
    m_stack.showScreen(m_help);
}

bool MenuScreens::shows(Menu menu) const
{
    return m_stack.currentScreen() == screenOf(menu);
}

} // namespace raymaze
