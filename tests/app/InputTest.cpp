#include "app/devices/input/Controls.h"
#include "app/devices/input/Pointer.h"
#include "app/devices/input/Steering.h"
#include "tests/support/Mazes.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>

namespace raymaze::test {
namespace {

/// A view with the input classes on it, and events made by hand.
struct Desk {
    Desk()
    {
        view.resize(2000, 400);
        steering.pointer().engage(Pointer::Capture::Never);
    }

    void moveMouseTo(double x)
    {
        const QPointF place(x, 100);
        QMouseEvent event(QEvent::MouseMove, place, view.mapToGlobal(place), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&view, &event);
    }

    void key(QEvent::Type type, int symbol, quint32 scanCode = 0, quint64 time = 0,
             Qt::KeyboardModifiers modifiers = {})
    {
        QKeyEvent event(type, symbol, modifiers, scanCode, 0, 0);
        event.setTimestamp(time);
        QCoreApplication::sendEvent(&view, &event);
    }

    Command nextCommand() { return steering.nextCommand(world); }

    double degreesTurnedIn(int ticks)
    {
        int units = 0;
        while (ticks-- > 0)
            units += nextCommand().turn;
        return units / 100.0;
    }

    World world = worldOf(mazeFrom("####|#SE#|####"));
    Scratch scratch;
    Profile profile{scratch.folders()};
    QWidget view;
    Controls controls{&view, profile.settings};
    Steering steering{controls, &view};
};

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandPixelsTurnNinetyDegreesAtAnySpeed()
    {
        for (const int moves : {1, 7, 1000, 16000}) {
            Desk desk;
            int units = 0;
            for (int move = 0; move <= moves; ++move) {
                desk.moveMouseTo(500 + 1000.0 * move / moves);
                units += desk.nextCommand().turn;
            }
            QCOMPARE(units, 9000);
        }
    }

    void sensitivityScalesTheMouseAndItShowsBeforeTheNextTick()
    {
        Desk desk;
        desk.profile.settings.set(Setting::MouseSensitivity, 300);
        desk.moveMouseTo(1500);
        desk.moveMouseTo(500);
        QCOMPARE(desk.steering.viewLead(0.1), -27'000.0);
        QCOMPARE(desk.degreesTurnedIn(2), -270.0);
    }

    void theEdgeKeepsTurningUntilThePointerLeaves()
    {
        Desk desk;
        desk.moveMouseTo(0);
        desk.degreesTurnedIn(ticksPerSecond);
        QCOMPARE(desk.degreesTurnedIn(ticksPerSecond), -150.0);
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&desk.view, &leave);
        QCOMPARE(desk.degreesTurnedIn(ticksPerSecond), 0.0);
    }

    void aShortTouchOfTheEdgeIsASmallTurn()
    {
        Desk desk;
        for (int touch = 0; touch < 3; ++touch) {
            desk.moveMouseTo(0);
            const double degrees = -desk.degreesTurnedIn(ticksPerSecond / 5);
            QVERIFY2(degrees > 2 && degrees < 8, qPrintable(QString::number(degrees)));
            QEvent leave(QEvent::Leave);
            QCoreApplication::sendEvent(&desk.view, &leave);
            desk.degreesTurnedIn(1);
        }
    }

    void keysTurnAtTheSetSpeed()
    {
        Desk desk;
        desk.profile.settings.set(Setting::TurnSpeed, 240);
        desk.key(QEvent::KeyPress, Qt::Key_Right);
        desk.degreesTurnedIn(20);
        QCOMPARE(desk.degreesTurnedIn(ticksPerSecond), 240.0);
    }

    void aTapBetweenTwoTicksCountsOnce()
    {
        Desk desk;
        desk.key(QEvent::KeyPress, Qt::Key_D);
        desk.key(QEvent::KeyRelease, Qt::Key_D);
        QCOMPARE(desk.nextCommand().right, 100);
        QCOMPARE(desk.nextCommand().right, 0);
    }

    void withMouseLookOffTheMouseDoesNotTurn()
    {
        Desk desk;
        desk.profile.settings.set(Setting::MouseLook, 0);
        desk.moveMouseTo(500);
        desk.moveMouseTo(desk.view.width() - 1);
        QCOMPARE(desk.degreesTurnedIn(120), 0.0);
    }

    void aSnapIsAsWideAsTheSettingSays()
    {
        Desk desk;
        desk.profile.settings.set(Setting::SnapTurning, 1);
        for (int option = 0; option < int(snapAngles.size()); ++option) {
            desk.profile.settings.set(Setting::SnapAngle, option);
            desk.key(QEvent::KeyPress, Qt::Key_Right);
            desk.key(QEvent::KeyRelease, Qt::Key_Right);
            QCOMPARE(desk.degreesTurnedIn(10), snapAngles[option]);
        }
    }

    void snapTurningGoesInStepsWithNothingBetween()
    {
        Desk desk;
        desk.profile.settings.set(Setting::SnapTurning, 1);
        desk.key(QEvent::KeyPress, Qt::Key_Left);
        QCOMPARE(desk.degreesTurnedIn(1), -30.0);
        QCOMPARE(desk.steering.viewLead(0.5), 0.0);
        QCOMPARE(desk.degreesTurnedIn(40), 0.0);
        QCOMPARE(desk.degreesTurnedIn(40), -30.0);
    }

    void fireCanBeSwitchedOnAndOff()
    {
        Desk desk;
        desk.profile.settings.set(Setting::FireMode, int(FireMode::Toggle));
        for (const bool fires : {true, false, true}) {
            desk.key(QEvent::KeyPress, Qt::Key_Space);
            desk.key(QEvent::KeyRelease, Qt::Key_Space);
            desk.degreesTurnedIn(5);
            QCOMPARE(desk.nextCommand().fire, fires);
        }
        desk.steering.reset();
        QVERIFY(!desk.nextCommand().fire);
    }

    void aKeyIsReleasedWhateverItIsCalledByThen()
    {
        Desk desk;
        desk.key(QEvent::KeyPress, Qt::Key_Up, 111);
        QCOMPARE(desk.nextCommand().forward, 100);
        desk.key(QEvent::KeyRelease, Qt::Key_8, 111);
        QCOMPARE(desk.nextCommand().forward, 0);
    }

    void unmarkedRepeatsAndShortcutsAreNoPresses()
    {
        Desk desk;
        const QSignalSpy presses(&desk.controls, &Controls::pressed);
        desk.key(QEvent::KeyPress, Qt::Key_M, 0, 1000);
        desk.key(QEvent::KeyRelease, Qt::Key_M, 0, 1600);
        desk.key(QEvent::KeyPress, Qt::Key_M, 0, 1600);
        desk.key(QEvent::KeyRelease, Qt::Key_M, 0, 1630);
        desk.key(QEvent::KeyPress, Qt::Key_R, 0, 1650, Qt::ControlModifier);
        QCOMPARE(presses.count(), 1);
        desk.key(QEvent::KeyPress, Qt::Key_M, 0, 1700);
        QCOMPARE(presses.count(), 2);
    }

    void losingFocusLetsGoOfEveryKey()
    {
        Desk desk;
        desk.key(QEvent::KeyPress, Qt::Key_W);
        QEvent deactivate(QEvent::WindowDeactivate);
        QCoreApplication::sendEvent(&desk.view, &deactivate);
        QCOMPARE(desk.nextCommand(), Command());
    }
};

RAYMAZE_TEST(InputTest)

} // namespace raymaze::test

#include "InputTest.moc"
