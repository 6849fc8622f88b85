#include "core/explore/Explore.h"
#include "core/maze/Generator.h"
#include "core/world/Collision.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

double clearance(const Maze& maze, Vec2 point)
{
    double least = 1;
    for (const Square offset : SquareRange(3, 3)) {
        const Square square{int(point.x) + offset.x - 1, int(point.y) + offset.y - 1};
        const Vec2 gap{std::max(std::abs(point.x - square.centre().x) - 0.5, 0.0),
                       std::max(std::abs(point.y - square.centre().y) - 0.5, 0.0)};
        if (maze.isWall(square))
            least = std::min(least, length(gap));
    }
    return least;
}

World afterWalking(World world, Command command, int ticks)
{
    while (ticks-- > 0)
        walk(world, command);
    return world;
}

World hall()
{
    return worldOf(
        mazeFrom("##########|#S.......#|#........#|#........#|#........#|#.......E#|##########"));
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void noRandomWalkEntersAWall()
    {
        for (Seed seed = 0; seed < 60; ++seed) {
            Random random(RandomStream::Decoration, seed);
            Maze maze = exploreLevel(1 + int(seed % 8));
            // Holes make pillars, loops and corners that touch.
            for (int hole = 0; hole < 12 * int(seed % 2); ++hole)
                maze.grid[{2 + random.below(8), 2 + random.below(8)}] = SquareKind::Floor;
            ExploreState state{worldOf(maze)};
            Command command;
            for (int tick = 0; tick < 8000; ++tick) {
                if (tick % 50 == 0)
                    command = {std::int8_t(random.below(151) - 50),
                               std::int8_t(random.below(201) - 100),
                               std::int16_t(random.below(401) - 200)};
                step(state, command);
                QVERIFY(clearance(maze, state.world.player.position) > 0.2 - 1e-9);
            }
            QVERIFY(state.world.player.distanceWalked > 5);
        }
    }

    void noLeapPassesAWallADoorOrTouchingCorners()
    {
        for (const char* rows :
             {"######|#S.#.#|#..#E#|######", "######|#S.A.#|#..#E#|######",
              "######|#S.###|#..###|###.E#|######", "######|#S.###|#..A##|###.E#|######"}) {
            const World world = worldOf(mazeFrom(rows));
            for (int degrees = 0; degrees < 360; ++degrees) {
                const Vec2 end =
                    slide(world, {2.5, 2.5}, Angle::fromDegrees(degrees).direction() * 40, 0.2);
                QVERIFY2(end.x < 3.3 && end.y < 3 && end.x > 1 && end.y > 1, rows);
            }
        }
    }

    void diagonalInputIsNoFaster()
    {
        const double straight = afterWalking(hall(), walkForward, 120).player.distanceWalked;
        const double diagonal = afterWalking(hall(), {100, 100}, 120).player.distanceWalked;
        QVERIFY(straight > 2.8);
        QCOMPARE(diagonal, straight);
    }

    void slidesAlongAWallWithoutCatchingOnSeams()
    {
        const Player sliding = afterWalking(hall(), {100, -100}, 240).player;
        QCOMPARE(sliding.position.y, 1.2);
        QCOMPARE(sliding.position.x, afterWalking(hall(), {100, 100}, 240).player.position.x);
    }

    void pushingIntoACornerHoldsStill()
    {
        World world = afterWalking(hall(), {-100, -70}, 120);
        const Player before = world.player;
        for (int tick = 0; tick < 100; ++tick) {
            walk(world, {-100, -70});
            QVERIFY(length(world.player.position - before.position) < 1e-12);
        }
        QCOMPARE(world.player.distanceWalked, before.distanceWalked);
    }
};

RAYMAZE_TEST(MovementTest)

} // namespace raymaze::test

#include "MovementTest.moc"
