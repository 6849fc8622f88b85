#include "app/shell/Menus.h"

#include "app/games/maze/PlayScreen.h"
#include "app/games/uncanny/UncannyScreen.h"
#include "app/profile/settings/Settings.h"
#include "app/shell/MainWindow.h"
#include "core/wording/CourseWords.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/LiveWidgets.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace raymaze {
namespace {

void showAbout(QWidget* parent, RendererKind renderer)
{
    const QStringList paragraphs{
        Menus::tr("Maze games and a puzzle, with every picture drawn by code. Free software under "
                  "the MIT licence."),
        RulesWords::credit(),
        Menus::tr("Built with Qt %1. Renderer in use: %2.")
            .arg(QString::fromLatin1(qVersion()),
                 renderer == RendererKind::Gl ? Menus::tr("OpenGL") : Menus::tr("CPU"))};
    QMessageBox::about(parent, Menus::tr("About Raymaze"),
                       "<h3>Raymaze " RAYMAZE_VERSION "</h3><p>" + paragraphs.join("<p>"));
}

} // namespace

void Menus::build(MainWindow& window)
{
    const auto add = [&window](QMenu* menu, const LiveText& text, const Shortcuts& shortcuts,
                               const std::function<void()>& run) {
        QAction* item = addLiveAction(menu, text, shortcuts, run);
        // The window's own copy keeps the shortcut alive while full screen hides the menu bar.
        window.addAction(item);
        return item;
    };
    // Controls handles these keys itself, so the menu only shows them.
    const auto addNamingKey = [&](QMenu* menu, Action action, const std::function<void()>& run) {
        const Settings& settings = window.controls().settings();
        const auto label = [&settings, action] {
            return menuTextWithHint(actionName(action), settings.bindings().keyName(action));
        };
        QAction* item = add(menu, label, {}, run);
        QObject::connect(&settings, &Settings::bindingsChanged, item,
                         [=] { item->setText(label()); });
        return item;
    };
    Navigator* screens = &window.screens();
    PlayScreen* play = &screens->play();
    UncannyScreen* uncanny = &screens->uncanny();
    const auto addForGame = [&](QMenu* menu, Action action) {
        QAction* item = addNamingKey(menu, action, [=] {
            play->perform(action);
            uncanny->perform(action);
        });
        QObject::connect(menu, &QMenu::aboutToShow, item, [=] {
            item->setEnabled(play->isVisible() || (action == Action::Map && uncanny->session()));
        });
    };

    QMenu* game = addLiveMenu(window.menuBar(), LIVE_TR("&Game"));
    add(game, LIVE_TR("&Home"), {}, [=] { screens->show(Menu::Home); });
    for (const Game which : allGames)
        add(
            game, [which] { return CourseWords::gameName(which); }, {},
            [=] { screens->showGame(which); });
    add(game, LIVE_TR("Games &Under Way"), {}, [=] { screens->show(Menu::UnderWay); });
    add(game, LIVE_TR("Pac&ks"), {}, [=] { screens->show(Menu::Packs); });
    add(game, LIVE_TR("&Daily Games"), {}, [=] { screens->show(Menu::Dailies); });
    add(game, LIVE_TR("Share &Code"), {}, [=] { screens->show(Menu::CodeEntry); });
    add(game, LIVE_TR("&Records"), {}, [=] { screens->show(Menu::RecordList); });
    game->addSeparator();
    add(game, LIVE_TR("&Open…"), QKeySequence::Open, [&window] { window.files().choose(); });
    window.files().offerSamples(*addLiveMenu(game, LIVE_TR("Sam&ples")));
    add(game, LIVE_TR("&Editor"), tr("Ctrl+E"), [&window] { window.editor().show(); });
    game->addSeparator();
    addForGame(game, Action::Restart);
    game->addSeparator();
    add(game, LIVE_TR("&Settings…"), tr("Ctrl+,"), [&window] {
        window.showSettings();
    })->setMenuRole(QAction::PreferencesRole);
    add(game, LIVE_TR("&Quit"), tr("Ctrl+Q"), &QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);

    QMenu* view = addLiveMenu(window.menuBar(), LIVE_TR("&View"));
    addForGame(view, Action::Map);
    addNamingKey(view, Action::FullScreen, [&window] { window.toggleFullScreen(); });

    QMenu* help = addLiveMenu(window.menuBar(), LIVE_TR("&Help"));
    add(help, LIVE_TR("&How to Play"), QKeySequence::HelpContents,
        [=] { screens->menus().showHelp(); });
    // The shortcut serves those who cannot yet find the setting by ear.
    if (specOf(Setting::Speech).page != SettingsPage::None)
        add(help, LIVE_TR("&Speak Aloud, or Stop"), tr("Ctrl+T"),
            [&window] { window.toggleSpeech(); });
    add(help, LIVE_TR("&About Raymaze"), {}, [&window] {
        showAbout(&window, window.renderer());
    })->setMenuRole(QAction::AboutRole);
}

} // namespace raymaze
