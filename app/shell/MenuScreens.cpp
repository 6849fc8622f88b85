#include "app/shell/MenuScreens.h"

#include "app/profile/Profile.h"
#include "app/screens/Backdrop.h"
#include "app/screens/CodePanel.h"
#include "app/screens/DailyPanel.h"
#include "app/screens/HelpScreen.h"
#include "app/screens/HomeScreen.h"
#include "app/screens/LevelPicker.h"
#include "app/screens/RecordsScreen.h"
#include "app/shell/FileOpener.h"
#include "app/shell/ScreenStack.h"

#include <QDateTime>
#include <QMenu>

namespace raymaze {

MenuScreens::MenuScreens(Profile& profile, ScreenStack& stack, FileOpener& files)
    : m_profile(profile), m_stack(stack), m_files(files)
{
    create();
    // Not at once: a game named on the command line would only throw the backdrop away again.
    QTimer::singleShot(0, this, [this] {
        if (shows(Menu::Home))
            show(Menu::Home);
    });
}

MenuScreens::~MenuScreens()
{
    dropBackdrop();
}

template <typename Screen>
void MenuScreens::replace(Screen*& screen, Screen* successor)
{
    const std::unique_ptr<Screen> old(std::exchange(screen, successor));
    m_stack.addScreen(successor);
    if (old && m_beforeHelp == old.get())
        m_beforeHelp = successor;
    if (old && m_stack.currentScreen() == old.get())
        m_stack.showScreen(successor);
}

void MenuScreens::create()
{
    replace(m_home, new HomeScreen);
    replace(m_levels, new LevelPicker(m_profile));
    replace(m_dailies, new DailyPanel(m_profile));
    replace(m_code, new CodePanel);
    replace(m_records, new RecordsScreen(m_profile));
    replace(m_help, new HelpScreen);
    connectHome();
    for (const Panel* panel : std::initializer_list<Panel*>{m_levels, m_dailies, m_code, m_records})
        connect(panel, &Panel::backRequested, this, [this] { show(Menu::Home); });
    connect(m_levels, &LevelPicker::courseChosen, this,
            [this](const Course& course) { emit chosen(course); });
    connect(m_levels, &LevelPicker::helpRequested, this, &MenuScreens::showHelp);
    connect(m_dailies, &DailyPanel::chosen, this, &MenuScreens::chosen);
    connect(m_code, &CodePanel::chosen, this, &MenuScreens::codeEntered);
    connect(m_code, &CodePanel::filePasted, &m_files, &FileOpener::openPasted);
    connect(m_records, &RecordsScreen::runChosen, this, &MenuScreens::runChosen);
    connect(m_help, &HelpScreen::backRequested, this, [this] { m_stack.showScreen(m_beforeHelp); });
}

void MenuScreens::connectHome()
{
    connect(m_home, &HomeScreen::gameChosen, this, &MenuScreens::gameChosen);
    connect(m_home, &HomeScreen::dailiesRequested, this, [this] { show(Menu::Dailies); });
    connect(m_home, &HomeScreen::codeRequested, this, [this] { show(Menu::CodeEntry); });
    connect(m_home, &HomeScreen::codePasted, this, [this] {
        show(Menu::CodeEntry);
        m_code->paste();
    });
    connect(m_home, &HomeScreen::recordsRequested, this, [this] { show(Menu::RecordList); });
    connect(m_home, &HomeScreen::editorRequested, this, &MenuScreens::editorRequested);
    connect(m_home, &HomeScreen::settingsRequested, this, &MenuScreens::settingsRequested);
    connect(m_home, &HomeScreen::quitRequested, this, &MenuScreens::quitRequested);
    m_home->openMenu().addAction(tr("A File…"), &m_files, &FileOpener::choose);
    m_home->openMenu().addSeparator();
    m_files.offerSamples(m_home->openMenu());
}

void MenuScreens::rebuild()
{
    if (shows(Menu::RecordList))
        m_game = m_records->game();
    const QString code = m_code->text();
    create();
    m_code->setText(code);
    fill(m_stack.currentScreen());
    if (m_stack.currentScreen() == m_help)
        fill(m_beforeHelp);
}

void MenuScreens::fill(const QWidget* screen)
{
    if (screen == m_levels)
        m_levels->setMode(mazeModeOf(m_game).value_or(Mode::Explore));
    else if (screen == m_dailies)
        m_dailies->setDay({QDateTime::currentDateTimeUtc().date()}, m_game);

    else if (screen == m_records)
        m_records->setGame(m_game);
    else if (screen == m_help)
        m_help->setGame(m_game, m_profile.settings.bindings());
}

QWidget* MenuScreens::screenOf(Menu menu) const
{
    return std::array<QWidget*, 5>{m_home, m_levels, m_dailies, m_code, m_records}.at(int(menu));
}

void MenuScreens::show(Menu menu)
{
    if (menu == Menu::Levels || menu == Menu::Dailies)
        m_profile.records.synchronise();
    m_code->setText({});
    fill(screenOf(menu));
    if (!m_backdrop)
        m_backdrop = std::make_unique<Backdrop>(m_profile.settings, *m_stack.window());
    m_stack.setSource(m_backdrop.get());
    m_stack.showScreen(screenOf(menu));
}

void MenuScreens::dropBackdrop()
{
    m_stack.setSource(nullptr);
    m_backdrop.reset();
}

void MenuScreens::showHelp()
{
    if (m_stack.currentScreen() != m_help)
        m_beforeHelp = m_stack.currentScreen();
    fill(m_help);
    m_stack.showScreen(m_help);
}

bool MenuScreens::shows(Menu menu) const
{
    return m_stack.currentScreen() == screenOf(menu);
}

} // namespace raymaze
