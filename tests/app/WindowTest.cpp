#include "app/games/maze/Hud.h"
#include "app/menus/dialogs/SettingsDialog.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"
#include "tests/support/Walking.h"

#include <QMessageBox>
#include <QSlider>

namespace raymaze::test {
class WindowTest : public QObject {
    Q_OBJECT

private slots:

    void levelThreeIsPlayedByKeyboardFromHomeToResult()
    {
        GameWindow game;
        game.profile.records.submit(recordName({Mode::Explore, Level{1}}), {5000});
        game.profile.records.submit(recordName({Mode::Explore, Level{2}}), {5000});
        game.tap(Qt::Key_Down);
        game.tap(Qt::Key_Return);
        QVERIFY(!game.button("Level 4")->isEnabled());
        game.tap(Qt::Key_Return);
        QVERIFY(game.label("A locked door bars the way"));
        game.tap(Qt::Key_Return);
        walkToTheExit(game, {Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A});
        game.pass(1);
        QVERIFY(game.label("Level 3 complete"));

        const Record result = game.session().game().result();
        QCOMPARE(Profile(game.storedFolders()).records.best(recordName({Mode::Explore, Level{3}})),
                 result);
        game.tap(Qt::Key_Escape);
        QVERIFY(game.button("Level 4")->hasFocus());
    }

    void escapeDialogsAndHelpPauseAndRRestarts()
    {
        GameWindow game;
        game.window.screens().open(Course{Mode::Explore, Level{1}});
        game.tap(Qt::Key_Return);
        game.pass(1);
        game.tap(Qt::Key_Escape);
        game.pass(5);
        QCOMPARE(game.session().game().world().ticks, 120);
        game.tap(Qt::Key_P);
        QCOMPARE(game.session().phase(), Phase::Playing);

        game.window.screens().menus().showHelp();
        QCOMPARE(game.session().phase(), Phase::Paused);
        game.tap(Qt::Key_Escape);
        QVERIFY(game.button("Resume")->hasFocus());
        game.tap(Qt::Key_R);
        QCOMPARE(game.session().game().world().ticks, 0);
        QCOMPARE(game.session().phase(), Phase::Playing);

        game.window.showSettings();
        QTRY_COMPARE(game.session().phase(), Phase::Paused);
    }

    void theMapBeginsHidden()
    {
        GameWindow game;
        game.window.screens().open(Course{Mode::Explore, Level{1}});
        game.tap(Qt::Key_Return);
        const QWidget* map = game.named("Map");
        QVERIFY(!map->isVisible());
        game.tap(Qt::Key_M);
        QVERIFY(map->isVisible());
    }

    void aKeyHeldIntoTheResultDoesNotWorkItsMenu()
    {
        GameWindow game;
        game.window.screens().open(customCourse(mazeFrom("####|#SE#|####")));
        game.tap(Qt::Key_Return);
        game.press(Qt::Key_Up);
        game.press(Qt::Key_Right);
        game.pass(2);
        QCoreApplication::sendPostedEvents();
        game.press(Qt::Key_Right);
        QVERIFY(game.button("Retry")->hasFocus());
        game.release(Qt::Key_Right);
        game.tap(Qt::Key_Right);
        QVERIFY(game.button("Menu")->hasFocus());
    }

    void namesFromFilesStayText()
    {
        GameWindow game;
        Maze maze = mazeFrom("####|#SE#|####");
        maze.name = "<b>&\" %1";
        game.window.files().open(game.scratch.write("named", mazeFile(maze)));
        QCOMPARE(game.label(maze.name)->textFormat(), Qt::PlainText);

        game.window.files().open(game.scratch.write("broken", "%#######\n#a<b>AB#\n########"));
        const auto* box = game.window.findChild<QMessageBox*>();
        QCOMPARE(box->textFormat(), Qt::PlainText);
        QVERIFY(box->text().contains("broken: line 1, column 1"));
    }

    void settingsShowAtOnceAndCancelUndoesThem()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        for (const bool accept : {false, true}) {
            SettingsDialog dialog(profile.settings, nullptr);
            const auto sliders = dialog.findChildren<QSlider*>();
            (*std::ranges::find(sliders, "Field of view", &QWidget::accessibleName))->setValue(85);
            QCOMPARE(profile.settings.value(Setting::FieldOfView), 85);
            dialog.done(accept ? QDialog::Accepted : QDialog::Rejected);
            QCOMPARE(profile.settings.value(Setting::FieldOfView), accept ? 85 : 70);
            profile.storage.finishWriting();
            QCOMPARE(Profile(scratch.folders()).settings.value(Setting::FieldOfView),
                     accept ? 85 : 70);
        }
    }
};

RAYMAZE_TEST(WindowTest)

} // namespace raymaze::test

#include "WindowTest.moc"
