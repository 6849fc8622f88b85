#include "app/games/uncanny/SidebarParts.h"
#include "app/widgets/Look.h"
#include "editor/maze/MazeDocument.h"
#include "editor/page/Page.h"
#include "editor/window/DocumentTabs.h"
#include "render/scene/Scene.h"
#include "tests/support/Restyling.h"
#include "tests/support/Suite.h"

#include <QComboBox>
#include <QMenuBar>
#include <QSpinBox>

#include <set>
#include <typeindex>

namespace raymaze::test {

/// Changes of language, text size and contrast while the windows are open.
class RestyleTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfControlLivesOnAndKeepsTheFocus()
    {
        GameWindow game;
        std::set<std::type_index> kindsTried;
        tourEverything(game, [&](const QString& screen, QWidget& window) {
            QWidget* const before = QApplication::focusWidget();
            const QList<QWidget*> children = window.findChildren<QWidget*>();
            for (const QPointer<QWidget>& control :
                 QList<QPointer<QWidget>>(children.begin(), children.end())) {
                const bool takesFocus = control && control->isVisible() && control->isEnabled() &&
                                        control->focusPolicy() != Qt::NoFocus &&
                                        !control->focusProxy();
                if (!takesFocus || !kindsTried.insert(typeid(*control.data())).second)
                    continue;
                const QString kind = control->metaObject()->className();
                control->setFocus();
                for (const Styling styling : {largeGerman, plainEnglish}) {
                    restyle(game, styling);
                    QVERIFY2(control && control->hasFocus(), qPrintable(screen + u' ' + kind));
                }
            }
            before->setFocus();
        });
        QVERIFY(kindsTried.size() >= 20);
    }

    void restoreDefaultsTakesBackGermanWhileItHasTheFocus()
    {
        GameWindow game;
        game.window.showSettings();
        auto* dialog = game.window.findChild<SettingsDialog*>();
        activate(*dialog);
        dialog->findChild<QTabBar*>()->setCurrentIndex(int(SettingsPage::Sound));
        const QPointer<QPushButton> restore = game.button("Restore Defaults");
        dialog->findChild<QComboBox*>("text/language")->setCurrentIndex(int(Language::German));
        game.settle();
        QCOMPARE(dialog->windowTitle(), "Einstellungen");

        restore->setFocus();
        game.tap(Qt::Key_Space);
        game.settle();
        QCOMPARE(dialog->windowTitle(), "Settings");
        QVERIFY(restore && restore->hasFocus());
    }

    void aTypedRuleseedStays()
    {
        GameWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.window.screens().showGame(Game::Uncanny);
        auto* ruleseed = game.window.screens().uncanny().findChild<QSpinBox*>();
        ruleseed->setFocus();
        ruleseed->selectAll();
        QTest::keyClicks(ruleseed, "47");
        restyle(game, largeGerman);
        QTest::keyClicks(QApplication::focusWidget(), "11");
        QCOMPARE(ruleseed->value(), 4711);
    }

    void theLevelPickerStaysOnItsPage()
    {
        GameWindow game;
        game.profile.progress.add({.levelsReached = {{Mode::Explore, 30}}});
        game.window.screens().showGame(Game::Explore);
        QVERIFY(!game.button("Level 1"));
        game.button("‹ Earlier")->click();
        restyle(game, {Language::Spanish, 150, true});
        QVERIFY(game.button("Nivel 1"));
    }

    void theWalkViewKeepsItsHeading()
    {
        GameWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.window.screens().open(guidedGame());
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_V);
        UncannyScreen& screen = game.window.screens().uncanny();
        const auto heading = [&] { return screen.nextFrame({})->camera.forward; };
        const auto atFirst = heading();
        game.press(Qt::Key_Right);
        screen.nextFrame(std::chrono::milliseconds(200));
        game.release(Qt::Key_Right);
        screen.nextFrame(std::chrono::milliseconds(200));
        const auto turned = heading();
        QVERIFY(turned != atFirst);
        restyle(game, largeGerman);
        QCOMPARE(heading(), turned);
    }

    void theNotesKeepTheirUndoAndTheCoachItsStep()
    {
        GameWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.window.screens().open(guidedGame());
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_Return);
        game.window.findChild<NotesEdit*>()->setFocus();
        QTest::keyClicks(QApplication::focusWidget(), "a");
        restyle(game, {Language::English, 200, true});
        QTest::keyClicks(QApplication::focusWidget(), "dd s");
        QCOMPARE(game.board().game().notes, "add s");
        QCOMPARE(game.board().progress(), Progress{game.board().puzzle().board.start});

        restyle(game, plainEnglish);
        QVERIFY(game.label("2 of "));
        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Undo);
        QCOMPARE(game.board().game().notes, "");
    }

    void anOpenEditorChangesItsLanguageAndKeepsItsWork()
    {
        GameWindow game;
        EditorWindow editor(
            {game.scratch.filePath("recovery"), game.scratch.filePath("editor.ini")},
            RendererKind::Cpu);
        editor.begin();
        activate(editor);
        const auto& maze = dynamic_cast<MazeDocument&>(editor.tabs().currentPage()->document());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(maze.isModified());
        const QString undoName = maze.undoName();

        restyle(game, largeGerman);
        QCOMPARE(editor.menuBar()->actions().front()->text(), "&Datei");
        QVERIFY(maze.undoName() != undoName);
        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Undo);
        QVERIFY(!maze.isModified());
    }
};

RAYMAZE_TEST(RestyleTest)

} // namespace raymaze::test

#include "RestyleTest.moc"
