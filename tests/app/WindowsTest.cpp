#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <qt_windows.h>

namespace raymaze::test {

/// What only Windows, or Wine, can show.
class WindowsTest : public QObject {
    Q_OBJECT

private slots:
    void theViewTurnsPastTheScreensEdgeAndAPauseFreesTheMouse()
    {
        GameWindow game;
        game.profile.settings.set(Setting::CaptureMouse, 1);
        game.window.screens().open(customCourse(mazeFrom("######|#S..E#|######")));
        game.tap(Qt::Key_Return);
        QCOMPARE(widthOfTheCursorsRoom(), 1);

        const Player& player = game.session().game().world().player;
        moveMouse(100);
        QTRY_VERIFY(player.heading.units() != 0);
        const int unitsPerHundredPixels = player.heading.units();
        for (int push = 0; push < 10; ++push)
            moveMouse(-500);
        QTRY_COMPARE(player.heading, Angle().turned(-49 * unitsPerHundredPixels));

        game.tap(Qt::Key_Escape);
        QVERIFY(widthOfTheCursorsRoom() > game.window.width());
    }

    void anOpenGlWindowKeepsABorderInFullScreen()
    {
        if (probeGl() == GlSupport::None)
            QSKIP("There is no OpenGL here.");
        const Scratch scratch;
        Profile profile(scratch.folders());
        MainWindow window(profile, [] { return RendererKind::Gl; });
        activate(window);
        window.toggleFullScreen();
        QTRY_VERIFY(window.isFullScreen());
        const auto style = GetWindowLongPtrW(reinterpret_cast<HWND>(window.winId()), GWL_STYLE);
        QCOMPARE(style & WS_CAPTION, WS_BORDER);
    }

private:
    static void moveMouse(int pixelsToTheRight)
    {
        mouse_event(MOUSEEVENTF_MOVE, DWORD(pixelsToTheRight), 0, 0, 0);
    }

    static int widthOfTheCursorsRoom()
    {
        RECT room{};
        GetClipCursor(&room);
        return room.right - room.left;
    }
};

RAYMAZE_TEST(WindowsTest)

} // namespace raymaze::test

#include "WindowsTest.moc"
