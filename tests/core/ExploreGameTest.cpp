#include "core/course/Course.h"
#include "core/explore/Explore.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

std::vector<WorldEvent> hold(ExploreState& state, Command command, int seconds)
{
    std::vector<WorldEvent> events;
    for (int tick = 0;
         tick < seconds * ticksPerSecond && state.world.outcome == Outcome::Unfinished; ++tick) {
        step(state, command);
        std::ranges::copy(state.world.events, std::back_inserter(events));
    }
    return events;
}

} // namespace

class ExploreGameTest : public QObject {
    Q_OBJECT
    using enum WorldEvent::Kind;

private slots:
    void aLockedDoorHoldsAndSaysOnceWhatItNeeds()
    {
        ExploreState state{worldOf(mazeFrom("########|#bSa.BE#|########"))};
        const std::vector<WorldEvent> expected{{KeyTaken, {3, 1}}, {DoorNeedsKey, {5, 1}}};
        QCOMPARE(hold(state, walkForward, 5), expected);
        QCOMPARE(state.world.player.position.x, 5.25);

        hold(state, {.forward = -100}, 3);
        QCOMPARE(hold(state, walkForward, 5), (std::vector<WorldEvent>{{DoorOpened, {5, 1}}}));
        QCOMPARE(state.world.outcome, Outcome::Won);
    }

    void oneKeyOpensEveryDoorOfItsColour()
    {
        ExploreState state{worldOf(mazeFrom("#########|#Sc.C.CE#|#########"))};
        QCOMPARE(hold(state, walkForward, 4).size(), 3U);
        QCOMPARE(state.world.outcome, Outcome::Won);
    }

    void aDoorDoesNotOpenThroughAWall()
    {
        ExploreState state{worldOf(mazeFrom("######|#Sa..#|####.#|#EA..#|######"))};
        hold(state, {100, 60}, 1);
        QVERIFY(state.world.keys.has(KeyColour::Red));
        QVERIFY(state.world.doorOpenedAtTick.empty());
    }

    void enteringTheExitEndsTheGameAndItsClock()
    {
        ExploreState state{worldOf(mazeFrom("######|#S.E.#|######"))};
        hold(state, walkForward, 1);
        const ExploreState ended = state;
        QCOMPARE(ended.world.player.square(), (Square{3, 1}));
        QVERIFY(ended.world.ticks < 80);
        step(state, walkForward);
        QCOMPARE(state, ended);
    }

    void theTrailHoldsOnlyWhatWasWalked()
    {
        ExploreState state{worldOf(mazeFrom("#####|#S..#|#.#.#|#.#E#|#####"))};
        hold(state, walkForward, 2);
        for (const Square square : state.world.maze->grid.squares())
            QCOMPARE(bool(state.world.trail.walked[square]),
                     square.y == 1 && square.x >= 1 && square.x <= 3);
    }

    void recordsAreKeptForLevelsAndOfferedSizes()
    {
        QCOMPARE(recordName({Mode::Explore, Level{3}}), "explore/level/3");
        QCOMPARE(recordName({Mode::Explore, FreePlay{12, 7}}), "explore/free/12");
        QVERIFY(!recordName({Mode::Explore, FreePlay{13, 7}}));
        QCOMPARE(recordName({Mode::Explore, CustomMaze{.key = "ab"}}), "explore/maze/ab");
    }
};

RAYMAZE_TEST(ExploreGameTest)

} // namespace raymaze::test

#include "ExploreGameTest.moc"
