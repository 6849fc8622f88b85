#include "app/games/robots/FightCues.h"

#include "core/robots/Bosses.h"
#include "core/wording/FightWords.h"
#include "core/wording/SquareWords.h"
#include "core/wording/ThingWords.h"
#include "core/wording/WayWords.h"
#include "core/world/Collision.h"

namespace raymaze {
namespace {

Sound soundOf(Weapon weapon)
{
    switch (weapon) {
    case Weapon::Blaster: break;
    case Weapon::Spread: return Sound::SpreadShot;
    case Weapon::Lance: return Sound::LanceShot;
    }
    return Sound::Shot;
}

Sound warningOf(RobotKind kind)
{
    switch (kind) {
    case RobotKind::Turret: return Sound::TurretWarns;
    case RobotKind::Hunter: return Sound::HunterWarns;
    case RobotKind::Guard: return Sound::GuardWarns;
    case RobotKind::Generator: return Sound::GeneratorWarns;
    // A boss has a warning for each attack.
    case RobotKind::Patroller:
    case RobotKind::Overseer:
    case RobotKind::Ram:
    case RobotKind::Hive: break;
    }
    return Sound::RobotWarns;
}

struct AttackSounds {
    Sound warning;
    Sound strike;
};

AttackSounds soundsOf(BossAttack attack)
{
    switch (attack) {
    case BossAttack::Fan: break;
    case BossAttack::Ring: return {Sound::RingWarns, Sound::Volley};
    case BossAttack::Charge: return {Sound::ChargeWarns, Sound::Charge};
    case BossAttack::Beam: return {Sound::BeamWarns, Sound::Beam};
    }
    return {Sound::FanWarns, Sound::Volley};
}

bool isInALane(const std::vector<Lane>& lanes, Vec2 place)
{
    return std::ranges::any_of(lanes,
                               [place](const Lane& lane) { return lane.touchesPlayerAt(place); });
}

/// Returns where a walk in one direction ends, unless a wall, a gate or a robot is in the way.
std::optional<Vec2> endOfWalk(const Straight& walk, const RobotsState& state)
{
    const Vec2 step = vectorOf(walk.direction);
    Vec2 place = state.world.player.position;
    for (int count = 0; count < walk.steps; ++count) {
        const Square wanted = Square::at(place + step);
        place = slide(state.world, place, step, Player::radius);
        const auto standsThere = [place](const Robot& robot) {
            return robot.isAlive() &&
                   length(robot.position - place) < robot.bodyRadius() + Player::radius;
        };
        if (Square::at(place) != wanted || std::ranges::any_of(state.robots, standsThere))
            return std::nullopt;
    }
    return place;
}

/// Returns the fewest steps in one direction that lead out of the lanes, if a few will do.
std::optional<Straight> wayOutOf(const std::vector<Lane>& lanes, const RobotsState& state)
{
    constexpr int mostSteps = 3;
    const Direction facing = nearestDirection(state.world.player.heading);
    for (int steps = 1; steps <= mostSteps; ++steps) {
        for (const int quarters : {-1, 1, 2}) {
            const Straight walk{turned(facing, quarters), steps};
            if (const auto end = endOfWalk(walk, state); end && !isInALane(lanes, *end))
                return walk;
        }
    }
    return std::nullopt;
}

} // namespace

Cues FightCues::of(const RobotsEvents& events, const RobotsState& state)
{
    Cues cues;
    // The pellets of one shot are heard as one.
    std::set<RobotsEvent::Kind> impactsHeard;
    for (const RobotsEvent& event : events) {
        const bool isImpact = event.kind == RobotsEvent::Kind::ShotHitRobot ||
                              event.kind == RobotsEvent::Kind::ShotGlances;
        if (isImpact && !impactsHeard.insert(event.kind).second)
            continue;
        Cue cue = of(event, state);
        if (const LiveText words = speechOf(event, state)) {
            cue.spoken = words;
            cue.isUrgent = true;
        }
        if (cue.sound || cue.message)
            cues.push_back(std::move(cue));
    }
    for (const Robot& robot : state.robots) {
        if (const LiveText words = robot.isBoss() ? dodgeFor(robot, state) : LiveText())
            cues.push_back({.spoken = words, .isUrgent = true});
    }
    return cues;
}

LiveText FightCues::dodgeFor(const Robot& boss, const RobotsState& state)
{
    // The lanes follow the player at first, so one who only listens would step aside too soon.
    if (!boss.isAlive() || boss.glowTicks != ticksOfAiming(state, boss))
        return {};
    const std::vector<Lane> lanes = lanesOf(state, boss);
    const Player& player = state.world.player;
    if (!isInALane(lanes, player.position))
        return {};
    return [way = wayOutOf(lanes, state), facing = nearestDirection(player.heading)] {
        return way ? WayWords::straight(*way, facing) + u'!' : tr("Step aside!");
    };
}

QString FightCues::spokenName(RobotKind kind)
{
    return kind == RobotKind::Patroller ? FightWords::name(kind)
                                        : tr("Robot: %1").arg(FightWords::name(kind));
}

Cue FightCues::sighting(const Robot& robot, const Player& player)
{
    return {.spoken = [kind = robot.kind, place = robot.position,
                       player] { return WayWords::sight(spokenName(kind), place, player); },
            .isUrgent = true};
}

Cue FightCues::aiming(const Robot& robot, const Player& player)
{
    return {
        .sound = Sound::WeaponChanged,
        .spoken = [seen = sighting(robot, player).spoken] { return tr("Target: %1").arg(seen()); },
        .isUrgent = true};
}

LiveText FightCues::speechOf(const RobotsEvent& event, const RobotsState& state)
{
    using enum RobotsEvent::Kind;
    const auto side = [place = event.position, player = state.world.player] {
        return WayWords::bearing(place, player);
    };
    const int shield = state.shield;
    switch (event.kind) {
    case RobotWarns: return [side] { return tr("Warning, %1.").arg(side()); };
    case BossWarns:
        return [side, sound = soundsOf(event.attack).warning] {
            return captionOf(sound, Bearing::Side::Here) + ", " + side();
        };
    case RobotFires: return [side] { return tr("Bolt, %1.").arg(side()); };
    case PlayerHit: return [shield] { return tr("Hit. Shield %1.").arg(shield); };
    case ShieldCellTaken: return [shield] { return tr("Shield %1.").arg(shield); };
    case RobotDestroyed: return LIVE_TR("Robot destroyed.");
    default: return {};
    }
}

QString FightCues::errandsOn(const Maze& floor)
{
    QStringList errands;
    if (floor.has(SquareKind::Switch))
        errands << tr("A switch opens a barrier on your way.");
    for (const KeyColour colour : allKeyColours) {
        if (floor.has(keyOf(colour)))
            errands << tr("Find the %1 key for the last door.").arg(SquareWords::keyName(colour));
    }
    if (!floor.find(ThingKind::Boss).empty())
        errands << tr("A boss guards the portal.");
    else if (!floor.seals().empty())
        errands << tr("The portal is sealed while a generator stands.");
    return errands.join(u' ');
}

QString FightCues::armourOf(RobotKind kind, const RobotsState& state)
{
    if (!specOf(kind).isBoss)
        return tr("Armoured: wait for its warning, or get behind it");
    if (std::ranges::any_of(state.robots, [kind](const Robot& robot) {
            return robot.kind == kind && robot.isAsleep();
        }))
        return tr("It sleeps in its armour until you come nearer");
    return kind == RobotKind::Ram ? tr("Armoured: let it crash into a wall")
                                  : tr("Shielded: destroy its generators first");
}

Cue FightCues::of(const RobotsEvent& event, const RobotsState& state)
{
    using enum RobotsEvent::Kind;
    const bool isNearlyLost = state.shield <= state.costOfAHit();
    const Weapon weapon = state.arsenal.inHand;
    const RobotKind robot = event.robot;
    const Vec2 place = event.position;
    switch (event.kind) {
    case WeaponCharges: return {Sound::LanceCharges};
    case WeaponFires: return {soundOf(weapon)};
    case ShotHitRobot: return {Sound::RobotHit, place};
    case ShotGlances:
        return {.sound = Sound::ShotGlances,
                .place = place,
                .message = [robot, &state] { return armourOf(robot, state); },
                .recurs = true};
    case RobotDestroyed:
        return {specOf(robot).isBoss ? Sound::BossFalls : Sound::RobotDestroyed, place,
                state.robotsLeft() == 0 ? LIVE_TR("That was the last robot") : LiveText()};
    case OutOfEnergy: return {.message = LIVE_TR("Out of energy: let it refill"), .recurs = true};
    case RobotWarns: return {warningOf(robot), place};
    case RobotFires: return {Sound::RobotFires, place};
    case HunterRuns:
    case HunterBuilt: return {Sound::HunterRuns, place};
    case HunterDischarges: return {Sound::Discharge, place};
    case PlayerHit:
        if (state.shield <= 0)
            return {Sound::PlayerHit, place, LIVE_TR("Shield down")};
        return {Sound::PlayerHit, place,
                isNearlyLost ? LIVE_TR("One more hit will break your shield") : LiveText()};
    case ShieldCellTaken: return {Sound::Cell, {}, LIVE_TR("Shield cell")};
    case EnergyCellTaken: return {Sound::Cell, {}, LIVE_TR("Energy cell")};
    case WeaponTaken:
        return {.sound = Sound::WeaponTaken,
                .message =
                    [weapon] {
                        return tr("%1! %2").arg(ThingWords::name(weapon), FightWords::use(weapon));
                    },
                .action = Action::NextWeapon};
    case WeaponChanged:
        return {.sound = Sound::WeaponChanged,
                .spoken = [weapon] { return ThingWords::name(weapon); }};
    case BossWakes: return {Sound::BossRoars, place, [robot] { return FightWords::lesson(robot); }};
    case BossWarns: return {soundsOf(event.attack).warning, place};
    case BossStrikes: return {soundsOf(event.attack).strike, place};
    case BossCrashes: return {Sound::Crash, place, LIVE_TR("It is dazed: shoot!")};
    case BossPhaseBegins:
        return {Sound::BossRoars, place,
                robot == RobotKind::Hive && std::ranges::any_of(state.robots, &Robot::isShielded)
                    ? LIVE_TR("The Hive has rebuilt its generators")
                    : LIVE_TR("It grows fiercer")};
    case HiveExposed: return {Sound::Spark, {}, LIVE_TR("The Hive's shield is down: shoot!")};
    case ExitOpens: return {Sound::ExitOpens, {}, LIVE_TR("The portal is open")};
    case Dashed: return {Sound::Dash};
    case Grazed: return {Sound::Cell};
    case CoilStrikes: return {Sound::Spark, place};
    case HitAbsorbed: return {Sound::HitAbsorbed, place, LIVE_TR("Your aegis takes a hit")};
    case SecondWindTaken:
        return {Sound::WeaponTaken, {}, LIVE_TR("Second wind! Your shield is back")};
    case FloorFinished: return {Sound::Won};
    case ShotHitWall:
    case BoltHitWall: break;
    }
    return {};
}

} // namespace raymaze
