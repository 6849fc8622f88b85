#include "app/games/common/GameScreen.h"
#include "app/shell/ScreenStack.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QTimer>

namespace raymaze::test {
namespace {

/// Moves for as many frames as it is told to.
struct CountingScreen : QWidget, SceneSource {
    bool isMoving() const override { return framesToGo > 0; }

    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override
    {
        steps.push_back(elapsed);
        framesToGo = std::max(framesToGo - 1, 0);
        return nullptr;
    }

    int framesToGo = 0;
    std::vector<std::chrono::nanoseconds> steps;
};

} // namespace

class FrameLoopTest : public QObject {
    Q_OBJECT

    using Clock = FramePacer::Clock;
    using Milliseconds = std::chrono::milliseconds;

    static Clock::time_point at(int milliseconds)
    {
        return Clock::time_point(Milliseconds(milliseconds));
    }

private slots:
    void aFrameStandsForTheTimeSinceTheLastButNotForARest()
    {
        FramePacer pacer;
        QCOMPARE(pacer.beginFrame(at(1000)), Milliseconds(0));
        QCOMPARE(pacer.beginFrame(at(1017)), Milliseconds(17));
        pacer.rest();
        QCOMPARE(pacer.beginFrame(at(9000)), Milliseconds(0));
    }

    void lateTimersDoNotDriftAndASlowFrameIsNotCaughtUp()
    {
        FramePacer pacer;
        Clock::time_point due = at(0);
        for (int frame = 0; frame < 100; ++frame)
            due = pacer.nextDeadline(due + Milliseconds(1), Milliseconds(10));
        QCOMPARE(due, at(1000));
        QCOMPARE(pacer.nextDeadline(at(5000), Milliseconds(10)), at(5000));
        QCOMPARE(pacer.nextDeadline(at(5000), Milliseconds(10)), at(5010));
    }

    void framesComeOnlyWhileTheScreenMoves()
    {
        const Scratch scratch;
        const Profile profile(scratch.folders());
        ScreenStack stack(profile.settings, nullptr);
        stack.createView(RendererKind::Cpu);
        auto* screen = new CountingScreen;
        stack.addScreen(screen);
        const QTimer* frameTimer = stack.findChild<QTimer*>();
        screen->framesToGo = 5;
        stack.showGame(screen);
        QTRY_VERIFY(!frameTimer->isActive());
        QCOMPARE(screen->steps.size(), 5U);

        screen->steps.clear();
        screen->framesToGo = 2;
        stack.wake();
        QTRY_VERIFY(!frameTimer->isActive());
        QCOMPARE(screen->steps.size(), 2U);
        QCOMPARE(screen->steps.front().count(), 0);

        screen->framesToGo = 2;
        stack.clearView();
        QTRY_VERIFY(!frameTimer->isActive());
        QCOMPARE(screen->framesToGo, 2);
    }

    void theLoopAlonePlaysAGameToItsResultAndDrawsIt()
    {
        GameWindow game;
        game.window.screens().open(customCourse(mazeFrom("#####|#S.E#|#####")));
        game.tap(Qt::Key_Return);
        const auto picture = [&game] { return game.window.grab({0, 200, 300, 300}).toImage(); };
        const QImage atTheStart = picture();
        game.press(Qt::Key_W);
        QTRY_VERIFY(game.session().game().world().player.distanceWalked > 0.3);
        QVERIFY(picture() != atTheStart);
        QTRY_VERIFY_WITH_TIMEOUT(game.button("Retry"), 60'000);
    }
};

RAYMAZE_TEST(FrameLoopTest)

} // namespace raymaze::test

#include "FrameLoopTest.moc"
