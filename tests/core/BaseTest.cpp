#include "core/base/Geometry.h"
#include "core/base/Random.h"
#include "core/maze/GridWalk.h"
#include "tests/support/Suite.h"

#include <numbers>

namespace raymaze::test {

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void directionsMatchTheLibrarySine()
    {
        for (int units = 0; units < Angle::fullTurn; ++units) {
            const Vec2 direction = Angle().turned(units).direction();
            const double radians = 2 * std::numbers::pi * units / Angle::fullTurn;
            QVERIFY(length(direction - Vec2{std::cos(radians), std::sin(radians)}) < 1e-14);
        }
    }

    void rightAnglesAreExact()
    {
        QCOMPARE(Angle::fromDegrees(90).direction(), (Vec2{0, 1}));
        QCOMPARE(Angle::fromDegrees(-180).direction(), (Vec2{-1, 0}));
        QCOMPARE(Angle::fromDegrees(630), angleOf(Direction::North));
    }

    void randomIsSplitMix64()
    {
        // The upper halves of that generator's first outputs from state 0.
        Random random(RandomStream::Carving, 0);
        QCOMPARE(random.next(), 0xE220A839U);
        QCOMPARE(random.next(), 0x6E789E6AU);
        QCOMPARE(random.next(), 0x06C45D18U);
    }

    void gridWalkNeverCutsACorner()
    {
        for (const Vec2 direction :
             {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}, Vec2{0, 1}}) {
            GridWalk walk({0.5, 0.5}, direction);
            for (int step = 0; step < 8; ++step) {
                const Square before = walk.square();
                walk.advance();
                QCOMPARE(walk.square().next(walk.entrySide()), before);
            }
        }
    }
};

RAYMAZE_TEST(BaseTest)

} // namespace raymaze::test

#include "BaseTest.moc"
