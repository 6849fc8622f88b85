#include "app/menus/dialogs/SettingsDialog.h"
#include "app/widgets/ScanStrip.h"
#include "core/wording/RulesWords.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QAbstractItemView>
#include <QTabBar>
#include <QWindow>

namespace raymaze::test {
namespace {

/// A player who has one key, and otherwise only waits for the scan to move on.
struct SwitchPlayer : GameWindow {
    SwitchPlayer() { window.screens().menus().showWelcome(); }

    // On a slow machine a progress dialog comes and goes, and there is no window manager.
    void regainFocus()
    {
        if (!QGuiApplication::focusWindow() || !QApplication::activeWindow())
            activate(window);
    }

    void pressSwitch(quint64 milliseconds = 100, Qt::Key key = Qt::Key_Return)
    {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key, Qt::NoModifier);
            event.setTimestamp(now += type == QEvent::KeyPress ? 500 : milliseconds);
            QCoreApplication::sendEvent(QGuiApplication::focusWindow(), &event);
            regainFocus();
        }
        settle();
        regainFocus();
    }

    QString offered()
    {
        if (!Controls::actionsToScan().empty())
            return window.scanner().strip()->accessibleName();
        const QWidget* focused = QApplication::focusWidget();
        if (const auto* list = qobject_cast<const QAbstractItemView*>(focused))
            return list->currentIndex().data(Qt::AccessibleTextRole).toString();
        const auto* button = qobject_cast<const QAbstractButton*>(focused);
        return button && focused->accessibleName().isEmpty() ? button->text()
                                                             : focused->accessibleName();
    }

    void choose(const QString& beginning)
    {
        QStringList passed;
        while (!offered().startsWith(beginning)) {
            passed << offered();
            if (passed.size() > 200)
                qFatal("%s is not among %s", qPrintable(beginning),
                       qPrintable(passed.mid(0, 30).join(u'|')));
            window.scanner().advance();
        }
        pressSwitch();
    }

    void act(Action action)
    {
        choose(actionName(action));
        pass(0.6);
    }

    /// Follows the shortest route, and fights whatever comes into sight.
    void finishMaze()
    {
        const MazeGame& game = session().game();
        for (int turn = 0; turn < 2000 && game.world().outcome == Outcome::Unfinished; ++turn) {
            if (!game.enemies().empty()) {
                act(game.isOnTarget() ? Action::Fire : Action::NextTarget);
                continue;
            }
            const std::vector<Square> route = game.world().remainingRoute();
            const Direction way = directionBetween(route.at(0), route.at(1)).value();
            const Direction facing = nearestDirection(game.world().player.heading);
            if (way == facing)
                act(Action::Forward);
            else
                act(way == turned(facing, 1) ? Action::TurnRight : Action::TurnLeft);
        }
        pass(1);
    }

    quint64 now = 0;
};

} // namespace

class ScanningTest : public QObject {
    Q_OBJECT

private slots:
    void oneKeyFinishesEachGameFromTheFirstStart()
    {
        SwitchPlayer game;
        game.pressSwitch(3100);
        QVERIFY(Profile(game.storedFolders()).settings.isOn(Setting::RobotsWait));

        for (const auto& [name, level] :
             {std::pair("Explore", "Puzzle 1"), {"Robots", "Level 1"}}) {
            game.choose(name);
            game.choose(level);
            game.choose("Start");
            game.finishMaze();
            QCOMPARE(game.session().game().world().outcome, Outcome::Won);
            game.choose("Menu");
            game.choose("Back");
        }

        game.choose("Uncanny");
        game.choose("Continue");
        game.choose("Lessons");
        game.choose("1");
        for (const Move move : wayToFinish(game.board().puzzle(), game.board().progress()).moves)
            game.choose(move.direction() ? "Go " + RulesWords::name(*move.direction()) : "Append");
        QVERIFY(game.board().progress().isSolved);
    }

    void switchingScanningOnSavesNoUnconfirmedPictures()
    {
        SwitchPlayer game;
        const PicturePolicy before = game.profile.settings.savedPictures();
        game.profile.settings.set(Setting::BlurImageThreshold, -1);
        game.profile.settings.store(Setting::Scanning, int(Scanning::OneSwitch));
        const Profile stored(game.storedFolders());
        QVERIFY(stored.settings.isOn(Setting::Scanning));
        QVERIFY(stored.settings.savedPictures() == before);
    }

    void scanningAvoidsTheSystemsDialogsAndThenPutsBackWhatWas()
    {
        constexpr auto qtDialogs = Qt::AA_DontUseNativeDialogs;
        // The other tests need it on, so that comes last.
        for (const bool wasOn : {false, true}) {
            QCoreApplication::setAttribute(qtDialogs, wasOn);
            SwitchPlayer game;
            game.profile.settings.set(Setting::Scanning, int(Scanning::OneSwitch));
            QVERIFY(QCoreApplication::testAttribute(qtDialogs));
            game.profile.settings.set(Setting::Scanning, int(Scanning::Off));
            QCOMPARE(QCoreApplication::testAttribute(qtDialogs), wasOn);
        }
    }

    void aShortPressLeavesScanningOff()
    {
        SwitchPlayer game;
        game.pressSwitch(2900);
        QVERIFY(!game.profile.settings.isOn(Setting::Scanning));
        QVERIFY(!game.window.scanner().strip()->isVisible());
    }

    void withTwoSwitchesOneMovesOnAndScanningCanEndItself()
    {
        SwitchPlayer game;
        game.profile.settings.set(Setting::Scanning, int(Scanning::TwoSwitches));
        const QWidget* first = QApplication::focusWidget();
        game.pressSwitch(100, Qt::Key_Space);
        QVERIFY(QApplication::focusWidget() != first && first->isVisible());

        game.choose("Continue");
        game.choose("Settings");
        activate(*game.window.findChild<SettingsDialog*>());
        while (!qobject_cast<QTabBar*>(QApplication::focusWidget()))
            game.pressSwitch(100, Qt::Key_Space);
        game.pressSwitch();
        game.choose("Scanning");
        QCOMPARE(game.profile.settings.choice<Scanning>(Setting::Scanning), Scanning::Off);
        // Holding the switch is the way back from a choice that has locked its player out.
        game.pressSwitch(3100, Qt::Key_Space);
        QCOMPARE(game.profile.settings.choice<Scanning>(Setting::Scanning), Scanning::OneSwitch);
    }
};

RAYMAZE_TEST(ScanningTest)

} // namespace raymaze::test

#include "ScanningTest.moc"
