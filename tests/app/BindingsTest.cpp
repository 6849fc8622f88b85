#include "app/menus/dialogs/BindingEditors.h"
#include "app/menus/dialogs/SettingsDialog.h"
#include "render/widgets/Keys.h"
#include "tests/support/Suite.h"
#include "tests/support/Walking.h"

#include <QTabBar>

namespace raymaze::test {
namespace {

/// Works the dialog's buttons: two for each action, in the order of Action.
struct KeysPage {
    explicit KeysPage(Settings& settings) : dialog(settings, nullptr)
    {
        dialog.findChild<QTabBar*>()->setCurrentIndex(int(SettingsPage::Controls));
    }

    KeyButton* bind(Action action, int index, Qt::Key key) const
    {
        const auto buttons = dialog.findChildren<KeyButton*>();
        KeyButton* button = *std::ranges::find(
            buttons, actionName(action) + (index == 0 ? ": first key" : ": second key"),
            &QWidget::accessibleName);
        button->setChecked(true);
        QTest::keyClick(button, key);
        return button;
    }

    SettingsDialog dialog;
};

} // namespace

class BindingsTest : public QObject {
    Q_OBJECT

private slots:
    void theKeypadIsBoundAsItselfWithOrWithoutNumLock()
    {
        const auto onKeypad = [](Qt::Key key) {
            return KeyStroke::of(QKeyEvent(QEvent::KeyPress, key, Qt::KeypadModifier));
        };
        Bindings bindings;
        QCOMPARE(bindings.actionFor(onKeypad(Qt::Key_Left)), Action::TurnLeft);
        QVERIFY(bindings.bind(Action::Hint, 0, onKeypad(Qt::Key_4)));
        QVERIFY(bindings.bind(Action::Hint, 1, onKeypad(Qt::Key_Plus)));
        QCOMPARE(bindings.keyName(Action::Hint), "Num 4");
#ifndef Q_OS_MACOS
        QCOMPARE(bindings.actionFor(onKeypad(Qt::Key_Left)), Action::Hint);
#endif
        QCOMPARE(bindings.actionFor({Qt::Key_Left, Qt::Key_Left}), Action::TurnLeft);
        QVERIFY(!bindings.actionFor({Qt::Key_4, Qt::Key_4}));
        Bindings restored;
        QVERIFY(restored.restore(Action::Hint, bindings.stored(Action::Hint)));
        QCOMPARE(restored, bindings);
    }

    void aMouseButtonIsBoundByAClickAndActsOnlyInTheGame()
    {
        GameWindow game;
        game.window.screens().open(Course{});
        {
            KeysPage page(game.profile.settings);
            QPushButton* button = page.bind(Action::Forward, 1, Qt::Key_Backspace);
            button->click();
            QTest::mouseClick(button, Qt::BackButton);
            QCOMPARE(button->text(), "Mouse 4");
            page.dialog.accept();
        }
        QCOMPARE(Profile(game.storedFolders()).settings.bindings(),
                 game.profile.settings.bindings());
        activate(game.window);
        QTest::mouseClick(&game.window.screens().play(), Qt::BackButton);
        QVERIFY(!game.window.controls().poll(Action::Forward));

        game.tap(Qt::Key_Return);
        QTest::mousePress(&game.window.screens().play(), Qt::BackButton);
        game.pass(0.5);
        QVERIFY(game.session().game().world().player.distanceWalked > 0.5);
        QTest::mouseRelease(&game.window.screens().play(), Qt::BackButton);
        QVERIFY(!game.window.controls().poll(Action::Forward));
    }

    void aKeyThatThePlayerChoseWinsOverADefault()
    {
        Bindings bindings;
        QCOMPARE(bindings.actionFor({Qt::Key_Q, Qt::Key_Q}, KeySet::Maze), Action::NextWeapon);
        bindings.restore(Action::ReadPosition, {"Q"});
        bindings.bindButton(Action::ReadGoal, PadButton::LeftTrigger);
        QCOMPARE(bindings.actionFor({Qt::Key_Q, Qt::Key_Q}, KeySet::Maze), Action::ReadPosition);
        QCOMPARE(bindings.actionFor(PadButton::LeftTrigger, KeySet::Maze), Action::ReadGoal);
    }

    void aLevelIsWonWithEveryKeyRebound()
    {
        GameWindow game;
        game.window.screens().open(Course{});
        const QByteArray letters = "IKJLUOBT9/GHQXYZ-=;E0[12345678,.ACDFMNPRSVW";
        KeysPage page(game.profile.settings);
        for (const ActionSpec& spec : actionTable()) {
            page.bind(spec.action, 0, Qt::Key(letters.at(int(spec.action))));
            page.bind(spec.action, 1, Qt::Key_Backspace);
        }
        page.dialog.accept();
        game.settle();
        QVERIFY(game.label("J"));
        QCOMPARE(Profile(game.storedFolders()).settings.bindings(),
                 game.profile.settings.bindings());

        game.tap(Qt::Key_Return);
        for (const Qt::Key old : {Qt::Key_W, Qt::Key_Up, Qt::Key_Left, Qt::Key_P}) {
            game.tap(old);
            game.pass(0.1);
        }
        QCOMPARE(game.session().phase(), Phase::Playing);
        QCOMPARE(game.session().game().world().player.distanceWalked, 0.0);
        game.tap(Qt::Key_O);
        game.pass(0.1);
        QVERIFY(game.session().game().world().player.heading.units() % 9000 > 0);
        game.tap(Qt::Key_E);
        QCOMPARE(game.session().phase(), Phase::Paused);
        game.tap(Qt::Key_T);
        QCOMPARE(game.session().game().world().ticks, 0);
        walkToTheExit(game, {Qt::Key_I, Qt::Key_L, Qt::Key_K, Qt::Key_J});
        QVERIFY(game.label("Level 1 complete"));
    }

    void conflictsShowOnlyWithinOneGameAndCancelUndoes()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        KeysPage page(profile.settings);
        page.bind(Action::LargeMap, 0, Qt::Key_F9);
        QCOMPARE(page.bind(Action::Restart, 0, Qt::Key_N)->text(), "N");
        QCOMPARE(page.bind(Action::Map, 1, Qt::Key_N)->text(), QString("✗ N"));
        QCOMPARE(profile.settings.bindings().conflictsOf(Action::Map, 1),
                 (std::vector{Action::Restart, Action::Numbers}));
        QCOMPARE(page.bind(Action::Fire, 0, Qt::Key_Tab)->text(), "Not that key");
        QCOMPARE(page.bind(Action::Fire, 0, Qt::Key_Escape)->text(), "Space");
        auto* button = page.dialog.findChild<KeyButton*>();
        QTest::keyClick(button, Qt::Key_Return);
        QCOMPARE(button->text(), "Press a key");
        page.dialog.reject();
        QCOMPARE(profile.settings.bindings(), Bindings());
    }

    void oddKeysAreStoredAndNonsenseKeepsTheDefault()
    {
        const Scratch scratch;
        for (const Qt::Key key :
             {Qt::Key_Comma, Qt::Key_Plus, Qt::Key_Shift, Qt::Key_At, Qt::Key_Odiaeresis}) {
            Profile profile(scratch.folders());
            Bindings bindings;
            QVERIFY(bindings.bind(Action::Map, 0, {key, key}));
            profile.settings.setBindings(bindings);
            profile.settings.save();
            profile.storage.finishWriting();
            QCOMPARE(Profile(scratch.folders()).settings.bindings(), bindings);
        }
        Bindings bindings;
        bindings.restore(Action::Forward, {"no such key", "Esc", "X"});
        QCOMPARE(bindings, Bindings());
    }

    void movementGoesByPositionAndOtherKeysByLetter()
    {
        const auto cyrillicSoftSign = Qt::Key(0x42C);
        const Bindings keys;
        QCOMPARE(keys.actionFor({Qt::Key_W, Qt::Key_Z}), Action::Forward);
        QCOMPARE(keys.actionFor({Qt::Key_Z, Qt::Key_W}), std::nullopt);
        QCOMPARE(keys.actionFor({Qt::Key_Semicolon, Qt::Key_M}), Action::Map);
        QCOMPARE(keys.actionFor({Qt::Key_M, cyrillicSoftSign}), Action::Map);
    }

    void aMacGetsOtherKeysWhereItsSystemHasAUseForOurs()
    {
        const auto onMac = [](const char* keys) {
            return insteadOnMac(QKeySequence(keys)).toString();
        };
        QCOMPARE(onMac("Ctrl+Space"), "Alt+Esc");
        QCOMPARE(onMac("Ctrl+M"), "Meta+M");
        QCOMPARE(onMac("Ctrl+Shift+M"), "Meta+Shift+M");
        QCOMPARE(onMac("M"), "M");
        QCOMPARE(onMac("Ctrl+G"), "Ctrl+G");
    }
};

RAYMAZE_TEST(BindingsTest)

} // namespace raymaze::test

#include "BindingsTest.moc"
