#include "app/games/maze/Session.h"

#include "app/devices/input/Steering.h"
#include "app/games/Games.h"
#include "core/wording/CourseWords.h"
#include "render/cpu/CpuRenderer.h"
#include "tests/support/Mazes.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"

#include <set>

namespace raymaze::test {
namespace {

using namespace std::chrono_literals;

struct Runner : CommandSource {
    Command nextCommand(const World& /*world*/) override { return walkForward; }
};

/// A session in a long corridor, with the forward key held.
struct Sprint {
    int ticks() const { return session.game().world().ticks; }
    Camera camera() { return session.scene()->camera; }

    void run(int frames, std::chrono::nanoseconds each)
    {
        while (frames-- > 0)
            session.advance(each);
    }

    Scratch scratch;
    Profile profile{scratch.folders()};
    Runner runner;
    Session session{MazeSetup::of(customCourse(mazeFrom("############|#S........E#|############"))),
                    createMazeGame, runner, profile.settings};
};

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowFrameAtHighSpeedIsNoStall()
    {
        TickClock clock;
        clock.addFrame(std::chrono::milliseconds(50), 8);
        QCOMPARE(clock.ticksUnspent(), 0.4 * ticksPerSecond);
    }

    void theClockCountsOnlyPlay()
    {
        Sprint sprint;
        sprint.run(50, 20ms);
        QCOMPARE(sprint.ticks(), 0);
        sprint.session.play();
        sprint.run(50, 20ms);
        QCOMPARE(sprint.ticks(), 120);
        sprint.session.pause();
        sprint.run(500, 20ms);
        QCOMPARE(sprint.ticks(), 120);
        sprint.session.play();
        sprint.run(1000, 1ms);
        QCOMPARE(sprint.ticks(), 240);
    }

    void aStallDoesNotRushTheGame()
    {
        Sprint sprint;
        sprint.session.play();
        sprint.run(1, 1h);
        QCOMPARE(sprint.ticks(), 30);
    }

    void theViewMovesBetweenTicks()
    {
        Sprint sprint;
        sprint.session.play();
        sprint.run(5, 200ms);
        for (int frame = 0; frame < 30; ++frame) {
            const double before = sprint.camera().position.x;
            sprint.run(1, 1ms);
            QVERIFY(std::abs(sprint.camera().position.x - before - 0.003) < 1e-6);
        }
    }

    void aGameEndsAndRestartsAtOnce()
    {
        Sprint sprint;
        sprint.session.play();
        sprint.run(40, 100ms);
        QCOMPARE(sprint.session.phase(), Phase::Finished);
        sprint.session.restart();
        QCOMPARE(sprint.session.phase(), Phase::Playing);
        QCOMPARE(sprint.ticks(), 0);
        QCOMPARE(sprint.camera().position, (Vec2{1.5, 1.5}));
    }

    void headBobIsSmallAndReducedMotionWinsOverIt()
    {
        const auto heights = [](bool bob, ReducedMotion reduced) {
            Sprint sprint;
            sprint.profile.settings.set(Setting::HeadBob, bob);
            sprint.profile.settings.set(Setting::ReducedMotion, int(reduced));
            sprint.profile.settings.setSystemReducesMotion(true);
            sprint.session.play();
            std::set<double> seen;
            for (int frame = 0; frame < 40; ++frame, sprint.run(1, 20ms))
                seen.insert(sprint.camera().eyeHeight);
            return *seen.rbegin() - *seen.begin();
        };
        const double swing = heights(true, ReducedMotion::Off);
        QVERIFY(swing > 0.01 && swing < 0.05);
        QCOMPARE(heights(false, ReducedMotion::Off), 0.0);
        QCOMPARE(heights(true, ReducedMotion::On), 0.0);
        QCOMPARE(heights(true, ReducedMotion::FollowSystem), 0.0);
    }

    void viewSettingsChangeThePicture()
    {
        Sprint sprint;
        CpuRenderer renderer;
        const auto picture = [&] {
            return renderer.render(*sprint.session.scene(), {160, 90}).copy();
        };
        const int grey = qGray(picture().pixel(10, 40));
        sprint.profile.settings.set(Setting::Brightness, 150);
        QVERIFY(qGray(picture().pixel(10, 40)) > grey * 13 / 10);
        sprint.profile.settings.set(Setting::FieldOfView, 90);
        QCOMPARE(sprint.camera().fieldOfView, 90.0);
    }

    void theClockShowsHundredths()
    {
        QCOMPARE(CourseWords::clock(0), "0:00.00");
        QCOMPARE(CourseWords::clock(119), "0:00.99");
        QCOMPARE(CourseWords::clock(61 * 120 + 6), "1:01.05");
        QCOMPARE(CourseWords::clock((6 * 3600 + 62) * 120), "6:01:02.00");
    }
};

RAYMAZE_TEST(SessionTest)

} // namespace raymaze::test

#include "SessionTest.moc"
