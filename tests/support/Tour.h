#pragma once

#include "app/games/common/GamePanels.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/NewBoardPanel.h"
#include "app/games/watch/WatchScreen.h"
#include "app/menus/dialogs/SettingsDialog.h"
#include "core/base/Background.h"
#include "core/wording/Samples.h"
#include "editor/page/Page.h"
#include "editor/window/DocumentTabs.h"
#include "editor/window/EditorWindow.h"
#include "tests/support/Expeditions.h"
#include "tests/support/Fights.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/Packs.h"
#include "tests/support/Places.h"
#include "tests/support/StripedPictures.h"
#include "tests/support/Walking.h"

#include <QClipboard>
#include <QTabBar>
#include <QTabWidget>
#include <QThreadPool>

namespace raymaze::test {

using TourStop = std::function<void(const QString& name, QWidget& window)>;

inline void showEachTab(QWidget& window, const QString& name, const TourStop& stop)
{
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
        for (int page = 0; tabs->isVisible() && page < tabs->count(); ++page) {
            tabs->setCurrentIndex(page);
            stop(name + QString::number(page), window);
        }
        if (tabs->isVisible())
            tabs->setCurrentIndex(0);
    }
}

/// Shows every screen of the games, and the settings, in whatever language is in force. Every
/// tour shows the same mazes and boards.
inline void tourTheGames(GameWindow& game, const TourStop& visit)
{
    const auto stop = [&](const QString& name, QWidget& window) {
        game.settle();
        visit(name, window);
    };
    MainWindow& window = game.window;
    window.screens().menus().showWelcome();
    stop("welcome", window);
    game.tap(Qt::Key_Return);
    stop("home", window);
    for (const Game which : allGames) {
        window.screens().showGame(which);
        stop("choice" + QString::number(int(which)), window);
        window.screens().menus().showHelp();
        stop("help" + QString::number(int(which)), window);
    }
    for (const auto& [name, rows] : {std::pair("explore", "########|#Sa.A.E#|########"),
                                     {"robots", "########|#S...RE#|########"}}) {
        window.screens().open(customCourse(mazeFrom(rows)));
        stop(name + QString("Start"), window);
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_M);
        game.press(Qt::Key_W);
        game.pass(0.7);
        game.release(Qt::Key_W);
        stop(name + QString("Play"), window);
        game.profile.settings.set(Setting::FromAbove, 1);
        game.pass(0.05);
        stop(name + QString("OverheadPlay"), window);
        game.profile.settings.set(Setting::FromAbove, 0);

        const QPoint thumb(window.width() / 5, window.height() * 2 / 3);
        game.fingers().press(0, thumb);
        stop(name + QString("Touch"), window);
        game.fingers().release(0, thumb);
        game.tap(Qt::Key_Escape);
        stop(name + QString("Pause"), window);
        game.tap(Qt::Key_Escape);
        game.tap(Qt::Key_N);
        stop(name + QString("LargeMap"), window);
        game.tap(Qt::Key_Escape);
        game.press(Qt::Key_W);
        game.pass(40);
        game.release(Qt::Key_W);
        stop(name + QString("Result"), window);
    }
    for (const char* attempt : {"first", "second"}) {
        window.screens().open(Course{Mode::Explore, Level{3}});
        stop(attempt + QString("Start"), window);
        game.tap(Qt::Key_Return);
        walkToTheExit(game, {Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A});
    }
    stop("raceResult", window);
    window.screens().open(Run(game.session().run()));
    stop("run", window);
    window.screens().watching().play();
    window.screens().watching().nextFrame({});
    stop("watch", window);
    window.screens().show(Menu::RecordList);
    stop("records", window);
    window.screens().show(Menu::Dailies);
    stop("dailies", window);
    window.screens().show(Menu::Home);
    QGuiApplication::clipboard()->setText("wrong");
    QTest::keySequence(QApplication::focusWidget(), QKeySequence::Paste);
    stop("code", window);
    game.profile.progress.add({.hasSeenPictureNotice = true});
    window.screens().showGame(Game::Uncanny);
    stop("newBoard", window);
    game.button(NewBoardPanel::tr("Logic mazes"))->click();
    stop("logicMazes", window);
    window.screens().open(
        generatedGame(LogicCourse{LogicRules::Stride, LogicGrade::Medium}, 1).value());
    game.tap(Qt::Key_Return);
    for (const Qt::Key key : {Qt::Key_H, Qt::Key_Down})
        game.tap(key);
    stop("logicBoard", window);

    UncannyGame board = generatedGame(6, 7, {}).value();
    board.isFresh = true;
    window.screens().open(board);
    stop("boardStart", window);
    game.tap(Qt::Key_Return);
    showEachTab(window, "board", stop);
    for (const Qt::Key key : {Qt::Key_E, Qt::Key_Space, Qt::Key_V, Qt::Key_L})
        game.tap(key);
    stop("boardPencil", window);
    game.tap(Qt::Key_E);
    game.tap(Qt::Key_V);
    QCoreApplication::processEvents();
    stop("boardWalk", window);
    game.tap(Qt::Key_V);
    game.solveBoardByKeys();
    stop("boardResult", window);

    window.screens().open(
        PackRequest{.pack = BuiltInPacks::at(BuiltInPacks::lessons), .firstItem = 2});
    game.tap(Qt::Key_Left);
    stop("lesson", window);

    Pack pack = zooPack();
    pack.pictures = stripedPictures();
    pack.items.resize(1);
    pack.items.push_back(PackItem::of(Unreadable{1, {FileError::Cause::NotAnObject}}));
    window.screens().open(PackRequest{std::make_shared<Pack>(pack), packFile(pack), "zoo"});
    stop("pack", window);
    game.tap(Qt::Key_Return);
    stop("itemStart", window);
    game.tap(Qt::Key_Return);
    game.press(Qt::Key_W);
    game.pass(5);
    game.release(Qt::Key_W);
    game.tap(Qt::Key_Return);
    stop("packEnding", window);
    window.screens().show(Menu::Packs);
    stop("packs", window);

    Maze place = oneOfEverything();
    place.facing = angleOf(Direction::North);
    window.screens().open(customCourse(place));
    game.tap(Qt::Key_Return);
    game.pass(0.1);
    stop("signPlay", window);
    game.tap(Qt::Key_Escape);
    game.button(PausePanel::tr("Signs"))->click();
    stop("signs", window);

    // Made beforehand, or on a slow machine a progress dialog would take the focus.
    const Course puzzle = Course::of(puzzleSeries, Level{1});
    mazeOf(puzzle);
    window.screens().open(puzzle);
    stop("puzzleStart", window);

    const Course expedition = expeditionCourse(1, Difficulty::Easy);
    saveExpeditionAt(game, expedition, isAtAChoice);
    openAndActivate(game, expedition);
    stop("expeditionStart", window);
    game.tap(Qt::Key_Return);
    stop("upgrades", window);
    game.tap(Qt::Key_Return);
    game.pass(0.1);
    stop("expeditionPlay", window);
    window.screens().open(customCourse(fightingHall({}, {{{7, 5}, bossThing(Boss::Overseer)}})));
    game.tap(Qt::Key_Return);
    game.pass(0.1);
    stop("bossPlay", window);

    window.screens().open(Course{Mode::Explore, Level{1}});
    game.tap(Qt::Key_Return);
    game.pass(61);
    game.tap(Qt::Key_R);
    stop("restartQuestion", window);
    window.screens().showGame(Game::Explore);
    stop("levelUnderWay", window);
    window.screens().show(Menu::Home);
    stop("homeToContinue", window);
    window.screens().show(Menu::UnderWay);
    stop("underWay", window);
    game.tap(Qt::Key_Return);
    stop("resume", window);
    // The next tour must find no game under way.
    for (const QString& name : game.profile.savedGames.names())
        game.profile.savedGames.remove(name);

    window.showSettings();
    QDialog* settings = window.findChild<SettingsDialog*>();
    activate(*settings);

    showEachTab(*settings, "settings", stop);
}

/// Shows the page of each kind of document.
inline void tourTheEditor(const Scratch& scratch, const TourStop& visit)
{
    EditorWindow editor({scratch.filePath("recovery"), scratch.filePath("editor.ini")},
                        RendererKind::Cpu);
    for (const char* file : {"maze.raymaze", "rules.ruleseed", "board.uncanny"})
        editor.begin(QString(TEST_DATA "/formats/1/") + file);
    activate(editor);
    backgroundPool()->waitForDone();
    showEachTab(editor, "editor", [&](const QString& name, QWidget& window) {
        GameWindow::settle();
        visit(name, window);
    });

    editor.begin(TEST_DATA "/formats/3/maze.raymaze");
    editor.tabs().currentPage()->showPlace({3, 0});
    GameWindow::settle();
    visit("editorThing", editor);

    editor.begin(TEST_DATA "/formats/3/rules.ruleseed");
    backgroundPool()->waitForDone();
    auto* parts = editor.tabs().currentPage()->findChild<QTabWidget*>();
    for (int part = 1; part < parts->count(); ++part) {
        parts->setCurrentIndex(part);
        GameWindow::settle();
        visit("formulas" + QString::number(part), editor);
    }

    editor.begin(TEST_DATA "/formats/1/pack.raypack");
    parts = editor.tabs().currentPage()->findChild<QTabWidget*>();
    const auto visitPack = [&](const QString& name) {
        // A thumbnail is asked for when its row is painted, and arrives from the background.
        for (int round = 0; round < 2; ++round) {
            GameWindow::settle();
            editor.grab();
            GameWindow::settle();
            backgroundPool()->waitForDone();
        }
        GameWindow::settle();
        visit(name, editor);
    };
    for (int part = parts->count() - 1; part >= 0; --part) {
        parts->setCurrentIndex(part);
        visitPack("editorPack" + QString::number(part));
    }
    editor.tabs().currentPage()->setFocus();
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
        QTest::keyClick(QApplication::focusWidget(), key);
    visitPack("editorPackItem");
}

} // namespace raymaze::test
