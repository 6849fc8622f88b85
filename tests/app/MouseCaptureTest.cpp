#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

#include <QProcess>

namespace raymaze::test {
namespace {

/// Through the X server, as a real mouse would.
bool moveMouse(int pixelsToTheRight)
{
    return QProcess::execute("xdotool", {"mousemove_relative", "--",
                                         QString::number(pixelsToTheRight), "0"}) == 0;
}

} // namespace

/// On X11. The other platforms' captures need a person and a mouse.
class MouseCaptureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("This needs an X server");
        RAYMAZE_NEEDS_PROGRAM("xdotool");
    }

    void theViewTurnsPastTheScreensEdgeAndAPauseFreesTheMouse()
    {
        GameWindow game;
        game.profile.settings.set(Setting::CaptureMouse, 1);
        game.window.screens().open(customCourse(mazeFrom("######|#S..E#|######")));
        game.tap(Qt::Key_Return);
        PlayScreen& view = game.window.screens().play();
        QCOMPARE(QWidget::mouseGrabber(), &view);
        QCOMPARE(QGuiApplication::overrideCursor()->shape(), Qt::BlankCursor);

        const Player& player = game.session().game().world().player;
        QVERIFY(moveMouse(100));
        QTRY_VERIFY(player.heading.units() != 0);
        const int unitsPerHundredPixels = player.heading.units();
        QVERIFY(unitsPerHundredPixels < 9000);

        // Further than any screen is wide.
        for (int push = 0; push < 10; ++push)
            QVERIFY(moveMouse(-500));
        QTRY_COMPARE(player.heading, Angle().turned(-49 * unitsPerHundredPixels));
        QCOMPARE(QCursor::pos(), view.mapToGlobal(view.rect().center()));

        game.tap(Qt::Key_Escape);
        QCOMPARE(QWidget::mouseGrabber(), nullptr);
        QCOMPARE(QGuiApplication::overrideCursor(), nullptr);
    }
};

RAYMAZE_TEST(MouseCaptureTest)

} // namespace raymaze::test

#include "MouseCaptureTest.moc"
