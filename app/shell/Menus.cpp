#include "app/shell/Menus.h"

#include "app/dialogs/About.h"
#include "app/play/PlayScreen.h"
#include "app/settings/Settings.h"
#include "app/shell/MainWindow.h"
#include "app/uncanny/UncannyScreen.h"
#include "core/wording/CourseWords.h"

#include <QApplication>
#include <QMenuBar>

namespace raymaze {

void Menus::build(MainWindow& window)
{
    qDeleteAll(window.menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto add = [&window](QMenu* menu, const QString& text, const QKeySequence& shortcut,
                               auto handler) {
        QAction* item = menu->addAction(text, shortcut, &window, handler);
        // The window's own copy keeps the shortcut alive while full screen hides the menu bar.
        window.addAction(item);
        return item;
    };
    // The keyboard has these keys already, so the menu only names them.
    const auto labelOf = [&keys = window.controls().settings().bindings()](Action action) {
        return actionName(action) + u'\t' + keys.keyName(action);
    };
    Navigator* screens = &window.screens();
    PlayScreen* play = &screens->play();
    UncannyScreen* uncanny = &screens->uncanny();
    const auto addForGame = [&](QMenu* menu, Action action) {
        QAction* item = add(menu, labelOf(action), {}, [=] {
            play->perform(action);
            uncanny->perform(action);
        });
        QObject::connect(menu, &QMenu::aboutToShow, item, [=] {
            item->setEnabled(play->isVisible() || (action == Action::Map && uncanny->session()));
        });
    };

    QMenu* game = window.menuBar()->addMenu(tr("&Game"));
    add(game, tr("&Home"), {}, [=] { screens->show(Menu::Home); });
    for (const Game which : allGames)
        add(game, CourseWords::gameName(which), {}, [=] { screens->showGame(which); });
    add(game, tr("&Daily Games"), {}, [=] { screens->show(Menu::Dailies); });
    add(game, tr("Share &Code"), {}, [=] { screens->show(Menu::CodeEntry); });
    add(game, tr("&Records"), {}, [=] { screens->show(Menu::RecordList); });
    game->addSeparator();
    add(game, tr("&Open…"), QKeySequence::Open, [&window] { window.files().choose(); });
    window.files().offerSamples(*game->addMenu(tr("Sam&ples")));
    add(game, tr("&Editor"), tr("Ctrl+E"), [&window] { window.editor().show(); });
    game->addSeparator();
    addForGame(game, Action::Restart);
    game->addSeparator();
    add(game, tr("&Settings…"), tr("Ctrl+,"), &MainWindow::showSettings)
        ->setMenuRole(QAction::PreferencesRole);
    add(game, tr("&Quit"), tr("Ctrl+Q"), &QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);

    QMenu* view = window.menuBar()->addMenu(tr("&View"));
    addForGame(view, Action::Map);
    add(view, labelOf(Action::FullScreen), {}, &MainWindow::toggleFullScreen);

    QMenu* help = window.menuBar()->addMenu(tr("&Help"));
    add(help, tr("&How to Play"), QKeySequence::HelpContents, [=] { screens->menus().showHelp(); });
    add(help, tr("&About Raymaze"), {}, [&window] {
        About::show(&window, window.renderer());
    })->setMenuRole(QAction::AboutRole);
}

} // namespace raymaze
