#include "core/robots/Damage.h"
#include "core/robots/Gun.h"
#include "tests/support/Arena.h"
#include "tests/support/Fights.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

using enum SquareKind;
using Happened = RobotsEvent::Kind;

Arena armed(Weapon weapon, const std::map<Square, SquareKind>& robots,
            std::vector<Upgrade> upgrades = {})
{
    Arena arena(fightingHall(robots));
    arena.state.arsenal = {{weapon}, weapon};
    arena.state.upgrades = std::move(upgrades);
    return arena;
}

/// Plays the same moment without an upgrade and with it, and returns what `play` measures each
/// time.
template <typename Play>
std::pair<int, int> withoutAndWith(Upgrade upgrade, const std::map<Square, SquareKind>& robots,
                                   Play play)
{
    Arena plain = armed(Weapon::Blaster, robots);
    Arena upgraded = armed(Weapon::Blaster, robots, {upgrade});
    return {play(plain), play(upgraded)};
}

int hitsOfOneShot(Arena& arena)
{
    arena.tick(holdFire);
    return arena.robot().hitsTaken;
}

int shieldAfterBolts(Arena& arena, int count, double aside = 0)
{
    for (int bolt = 0; bolt < count; ++bolt) {
        arena.state.bolts.push_back({arena.player().position + Vec2{1, aside}, {-1, 0}, 1.4});
        arena.run(ticksPerSecond / 2);
    }
    return arena.state.shield;
}

} // namespace

/// The weapons, and the upgrades of an expedition.
class WeaponsTest : public QObject {
    Q_OBJECT

private slots:
    void aWeaponIsTakenByWalkingOverItAndOnlyACarriedOneCanBeChosen()
    {
        Arena arena(fightingHall({}, {{{2, 5}, weaponThing(Weapon::Lance)}}));
        arena.tick({.weapon = 3});
        QCOMPARE(arena.state.arsenal.inHand, Weapon::Blaster);
        arena.run(60, walkForward);
        QCOMPARE(arena.state.arsenal.inHand, Weapon::Lance);
        arena.run(30, {.weapon = 1});
        QCOMPARE(arena.state.arsenal.inHand, Weapon::Blaster);
        QCOMPARE(arena.counts[Happened::WeaponTaken], 1);
    }

    void theScatterGunWrecksWhatIsCloseAndDoesNotReachFar()
    {
        Arena close = armed(Weapon::Spread, {{{3, 5}, Robot}});
        close.tick(holdFire);
        QVERIFY(!close.robot().isAlive());
        QCOMPARE(close.counts[Happened::RobotDestroyed], 1);
        Arena distant = armed(Weapon::Spread, {{{7, 5}, Robot}});
        QVERIFY(!traceShot(distant.state, distant.player().position, {1, 0}).robot);
        QCOMPARE(hitsOfOneShot(distant), 0);
        QCOMPARE(distant.state.accuracy(), 0.0);
    }

    void theCrosshairKnowsWhenOnlyAnOuterPelletWouldHit()
    {
        Arena arena = armed(Weapon::Spread, {{{5, 6}, Turret}});
        QVERIFY(traceShot(arena.state, arena.player().position, {1, 0}).robot);
        QCOMPARE(hitsOfOneShot(arena), 1);
    }

    void oneTapChargesTheLanceWhichThenGoesThroughAShieldAndOn()
    {
        Arena arena = armed(Weapon::Lance, {{{9, 5}, Guard}, {{13, 5}, Turret}});
        arena.robot().reloadTicks = ticksPerSecond;
        QCOMPARE(hitsOfOneShot(arena), 0);
        arena.run(arena.state.tuning.of(Weapon::Lance).chargeTicks);
        QCOMPARE(arena.state.robotsLeft(), 0);
        QCOMPARE(arena.state.arsenal.shots, 1);
        QVERIFY(arena.state.energy < 75);
    }

    void aHitStaggersOnAnExpeditionButNotOnALevel()
    {
        for (const bool isExpedition : {false, true}) {
            Arena arena(fightingHall({{{5, 5}, Robot}}));
            if (isExpedition)
                arena.state.tuning = RobotsTuning::ofExpedition(Difficulty::Normal);
            arena.run(10);
            arena.tick(holdFire);
            arena.run(9);
            QCOMPARE(arena.robot().glowTicks, isExpedition ? 10 : 20);
            QCOMPARE(arena.robot().position.x > 5.5, isExpedition);
        }
    }

    void aPiercingShotStrikesEachRobotOnceThoughItKnocksThemBack()
    {
        using enum SquareKind;
        Arena arena = armed(Weapon::Blaster,
                            {{{4, 5}, Robot}, {{5, 5}, Robot}, {{6, 5}, Robot}, {{7, 5}, Robot}},
                            {Upgrade::Pierce});
        arena.state.tuning = RobotsTuning::ofExpedition(Difficulty::Normal);
        arena.tick(holdFire);
        QVERIFY(arena.robot().position.x > 4.5);
        for (int index = 0; index < 4; ++index)
            QCOMPARE(arena.robot(index).hitsTaken, index < 3 ? 1 : 0);
    }

    void upgradesChangeWhatAShotDoes()
    {
        QCOMPARE(withoutAndWith(Upgrade::Pierce, {{{5, 5}, Guard}}, hitsOfOneShot),
                 std::pair(0, 1));
        QCOMPARE(withoutAndWith(Upgrade::Ricochet, {{{12, 4}, Turret}}, hitsOfOneShot),
                 std::pair(0, 1));
        QCOMPARE(withoutAndWith(Upgrade::Counter, {{{5, 5}, Turret}},
                                [](Arena& arena) {
                                    arena.tick(holdFire);
                                    arena.run(30, holdFire);
                                    return arena.robot().hitsTaken;
                                }),
                 std::pair(2, 4));
        QCOMPARE(withoutAndWith(Upgrade::FirstStrike, {{{5, 5}, Turret}, {{7, 5}, Guard}},
                                [](Arena& arena) {
                                    arena.state.tuning.turretHits = 9;
                                    arena.run(31, holdFire);
                                    return arena.robot().hitsTaken;
                                }),
                 std::pair(2, 5));
        QCOMPARE(withoutAndWith(Upgrade::Frost, {{{5, 5}, Turret}, {{5, 7}, Turret}},
                                [](Arena& arena) {
                                    arena.tick(holdFire);
                                    arena.run(39);
                                    return arena.robot(1).glowTicks;
                                }),
                 std::pair(40, 20));
        QCOMPARE(withoutAndWith(Upgrade::Interceptor, {},
                                [](Arena& arena) {
                                    arena.state.bolts.push_back({{6, 5.6}, {-1, 0}, 5});
                                    arena.tick(holdFire);
                                    return int(arena.state.bolts.size());
                                }),
                 std::pair(1, 0));
    }

    void upgradesChangeWhatAKillDoes()
    {
        QCOMPARE(withoutAndWith(
                     Upgrade::Chain,
                     {{{5, 5}, Hunter}, {{7, 6}, Hunter}, {{9, 7}, Hunter}, {{13, 8}, Hunter}},
                     [](Arena& arena) {
                         arena.tick(holdFire);
                         return arena.state.robotsLeft();
                     }),
                 std::pair(3, 1));
        const auto shieldAfterShot = [](Arena& arena) {
            arena.state.shield = 50;
            arena.tick(holdFire);
            return arena.state.shield;
        };
        QCOMPARE(withoutAndWith(Upgrade::Siphon, {{{3, 5}, Hunter}}, shieldAfterShot),
                 std::pair(50, 52));
        QCOMPARE(withoutAndWith(Upgrade::Siphon, {{{6, 5}, Hunter}}, shieldAfterShot),
                 std::pair(50, 50));
        QCOMPARE(withoutAndWith(Upgrade::Frenzy, {{{5, 5}, Hunter}},
                                [](Arena& arena) {
                                    arena.run(240, holdFire);
                                    return arena.state.arsenal.shots;
                                }),
                 std::pair(8, 13));
        QCOMPARE(withoutAndWith(Upgrade::Coil, {{{1, 3}, Hunter}},
                                [](Arena& arena) {
                                    arena.tick();
                                    return arena.state.robotsLeft();
                                }),
                 std::pair(1, 0));
    }

    void upgradesChangeWhatABoltDoes()
    {
        QCOMPARE(withoutAndWith(Upgrade::Aegis, {},
                                [](Arena& arena) { return shieldAfterBolts(arena, 2); }),
                 std::pair(70, 85));
        QCOMPARE(withoutAndWith(Upgrade::SecondWind, {},
                                [](Arena& arena) { return shieldAfterBolts(arena, 8); }),
                 std::pair(0, 25));
        QCOMPARE(withoutAndWith(Upgrade::SecondWind, {},
                                [](Arena& arena) { return shieldAfterBolts(arena, 16); }),
                 std::pair(0, 0));
        QCOMPARE(withoutAndWith(Upgrade::Graze, {},
                                [](Arena& arena) {
                                    arena.state.shield = 47;
                                    return shieldAfterBolts(arena, 30, 0.5);
                                }),
                 std::pair(47, 51));
    }

    void aDashPassesThroughABoltButNotThroughAWall()
    {
        Arena arena = armed(Weapon::Blaster, {{{5, 5}, Wall}}, {Upgrade::Dash});
        arena.state.bolts.push_back({{2.5, 5.5}, {-1, 0}, 1.4});
        arena.run(60, {.dash = true});
        QCOMPARE(arena.state.shield, 100);
        QCOMPARE(qRound(10 * arena.player().position.x), 35);
        arena.run(400, {.dash = true});
        QCOMPARE(qRound(10 * arena.player().position.x), 48);
    }
};

RAYMAZE_TEST(WeaponsTest)

} // namespace raymaze::test

#include "WeaponsTest.moc"
