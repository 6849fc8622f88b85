#include "app/games/robots/RobotsPlay.h"

#include "app/games/robots/ArsenalHud.h"
#include "app/games/robots/FightCues.h"
#include "app/games/robots/FightFromAbove.h"
#include "app/games/robots/GunSight.h"
#include "app/games/robots/GunView.h"
#include "app/games/robots/RobotsGauges.h"
#include "app/games/robots/SealsHud.h"
#include "app/games/robots/UpgradePanel.h"
#include "core/robots/Damage.h"
#include "core/robots/Gun.h"
#include "core/robots/RobotsGame.h"
#include "core/run/Run.h"
#include "core/wording/FightWords.h"
#include "core/wording/ThingWords.h"
#include "render/art/CombatArt.h"
#include "render/scenery/BossProps.h"
#include "render/scenery/Props.h"
#include "render/scenery/RobotProps.h"

namespace raymaze {

double RobotsPlay::Hit::strengthAt(const FrameTime& moment) const
{
    constexpr double ticksShown = 150;
    return std::clamp(1 - (moment.tick - tick) / ticksShown, 0.0, 1.0);
}

double RobotsPlay::Tracer::strengthAt(const FrameTime& moment) const
{
    const double ticksShown = weapon == Weapon::Lance ? 48 : 16;
    return std::clamp(1 - (moment.tick - tick) / ticksShown, 0.0, 1.0);
}

RobotsPlay::RobotsPlay(const RunStart& start)
    : m_state(World(start.maze, start.walking), start.robots, start.seed, start.laterFloors)
{
    // Asking for these sprites has them painted now, and not at the first shot.
    boltSprite();
    sparkSprite(SparkKind::Hot);
}

Cues RobotsPlay::advance(Command command)
{
    const int floorBefore = m_state.floor;
    if (awaitsChoice())
        clearDecoration();
    const RobotsEvents events = step(m_state, command);
    for (const RobotsEvent& event : events)
        decorate(event);
    Cues cues = FightCues::of(events, m_state);
    for (const std::size_t robot : m_lookout.look(m_state))
        cues.push_back(FightCues::sighting(m_state.robots[robot], world().player));
    if (m_state.isExpedition() && (m_state.floor != floorBefore || world().ticks == 1))
        cues.push_back({.message = [maze = world().maze] { return FightCues::errandsOn(*maze); }});
    return cues;
}

void RobotsPlay::setState(const Simulation& moment)
{
    m_state = *moment.robots();
    clearDecoration();
    m_lookout.look(m_state);
}

void RobotsPlay::clearDecoration()
{
    m_sparks = {};
    m_recentHits.clear();
    m_tracers.clear();
    m_lastShot.reset();
    m_lookout = {};
}

void RobotsPlay::decorate(const RobotsEvent& event)
{
    using enum RobotsEvent::Kind;
    constexpr std::size_t hitsRemembered = 4;
    const double now = world().seconds();
    switch (event.kind) {
    case WeaponFires: m_tracers.clear(); break;
    case ShotHitRobot:
    case ShotGlances: m_lastShot = {event.kind == ShotGlances, world().ticks}; [[fallthrough]];
    case ShotHitWall:
        m_sparks.add(Sparks::Burst::Shot, event.position, now);
        if (event.isIndirect)
            m_sparks.addArc(event.origin, event.position, now);
        else
            m_tracers.push_back(
                {event.origin, event.position, m_state.arsenal.inHand, world().ticks});
        break;
    case CoilStrikes: m_sparks.addArc(event.origin, event.position, now); break;
    case HunterDischarges:
    case BoltHitWall: m_sparks.add(Sparks::Burst::Bolt, event.position, now); break;
    case BossCrashes:
    case BossPhaseBegins: m_sparks.add(Sparks::Burst::Explosion, event.position, now); break;
    case RobotDestroyed:
        m_sparks.add(specOf(event.robot).sealsExit ? Sparks::Burst::Blast
                                                   : Sparks::Burst::Explosion,
                     event.position, now);
        break;
    case PlayerHit:
        if (m_recentHits.size() == hitsRemembered)
            m_recentHits.erase(m_recentHits.begin());
        m_recentHits.push_back({event.position - world().player.position, world().ticks});
        break;
    default: break;
    }
}

std::set<Weapon> RobotsPlay::weaponsAtHand() const
{
    std::set<Weapon> weapons = m_state.arsenal.carried;
    for (const Square square : world().maze->find(ThingKind::Weapon))
        weapons.insert(world().maze->things.at(square).weapon);
    return weapons;
}

std::vector<Action> RobotsPlay::actions() const
{
    std::vector actions{Action::Fire};
    if (weaponsAtHand().size() > 1)
        actions.push_back(Action::NextWeapon);
    if (m_state.has(Upgrade::Dash))
        actions.push_back(Action::Dash);
    return actions;
}

Cues RobotsPlay::amend(Command& command, Action action)
{
    if (action == Action::NextTarget) {
        const std::optional<std::size_t> target = m_lookout.aimAtNext();
        return {target ? FightCues::aiming(m_state.robots[*target], world().player)
                       : Cue{.message = LIVE_TR("No robot in view")}};
    }
    const auto take = [&command](int weapon) { command.weapon = std::uint8_t(weapon + 1); };
    if (action == Action::Dash) {
        command.dash = true;
    } else if (action >= Action::Blaster && action <= Action::Lance) {
        take(int(action) - int(Action::Blaster));
    } else if (action == Action::NextWeapon || action == Action::PreviousWeapon) {
        constexpr int count = allWeapons.size();
        int weapon = command.weapon > 0 ? command.weapon - 1 : int(m_state.arsenal.inHand);
        do {
            weapon = (weapon + (action == Action::NextWeapon ? 1 : count - 1)) % count;
        } while (!m_state.arsenal.carried.contains(Weapon(weapon)));
        take(weapon);
    }
    return {};
}

bool RobotsPlay::help(Command& command, Help wanted)
{
    if (wanted.hasTurnedByHand)
        m_lookout.releaseAim();
    const bool hasAimed = m_lookout.steer(command, m_state);
    if (!wanted.firesOnTarget)
        return hasAimed;
    const Player& player = world().player;
    const ShotPath shot =
        traceShot(m_state, player.position, player.heading.turned(command.turn).direction());
    const bool fires = shot.robot && !isArmouredAgainst(m_state.robots[*shot.robot], shot.direction,
                                                        pierces(m_state, m_state.arsenal.inHand));
    command.fire = command.fire || fires;
    return hasAimed || fires;
}

std::set<Square> RobotsPlay::sealsToGoTo() const
{
    std::set<Square> seals;
    for (const Robot& robot : m_state.robots) {
        if (world().seals.contains(robot.home) && (specOf(robot.kind).isFixed || robot.isAsleep()))
            seals.insert(robot.home);
    }
    return seals;
}

bool RobotsPlay::isBusy() const
{
    const Arsenal& arsenal = m_state.arsenal;
    return MazeGame::isBusy() || m_lookout.hasNewTarget() || arsenal.chargedAtTick ||
           world().ticks < arsenal.readyAtTick;
}

std::vector<MazeGame::Sight> RobotsPlay::enemies() const
{
    std::vector<Sight> sights;
    for (const std::size_t index : m_lookout.inSight()) {
        const Robot& robot = m_state.robots[index];
        sights.push_back({FightCues::spokenName(robot.kind), robot.position});
    }
    return sights;
}

bool RobotsPlay::isOnTarget() const
{
    const Player& player = world().player;
    return traceShot(m_state, player.position, player.heading.direction()).robot.has_value();
}

QString RobotsPlay::gauges() const
{
    return tr("Shield %1, energy %2.").arg(m_state.shield).arg(int(m_state.energy));
}

Panel* RobotsPlay::createChoicePanel(const Controls& controls,
                                     const std::function<void(int)>& choose) const
{
    return new UpgradePanel(m_state, controls, choose);
}

QString RobotsPlay::stage() const
{
    return m_state.isExpedition()
               ? tr("Floor %1 of %2").arg(m_state.floor + 1).arg(m_state.floorCount())
               : QString();
}

QString RobotsPlay::standing() const
{
    if (!m_state.isExpedition())
        return {};
    const QString line = tr("%1 · Shield %2").arg(stage()).arg(m_state.shield);
    return m_state.upgrades.empty() ? line : line + u'\n' + FightWords::list(m_state.upgrades);
}

std::vector<MazeGame::Tally> RobotsPlay::tallies() const
{
    const auto text = [](Findings::Count count) {
        return [count] { return ThingWords::tally(count.some, count.all); };
    };
    const Findings findings = m_state.findings();
    std::vector<Tally> all;
    if (m_state.isExpedition())
        all.push_back({LIVE_TR("Floors"), text({m_state.floorsFinished(), m_state.floorCount()})});
    if (findings.robots.all > 0)
        all.push_back({LIVE_TR("Robots"), text(findings.robots)});
    if (world().maze->scoring == Scoring::Fight)
        all.push_back({LIVE_TR("Accuracy"), [percent = qRound(100 * m_state.accuracy())] {
                           return tr("%1%").arg(percent);
                       }});
    for (const auto& [kind, count] : findings.things)
        all.push_back({[which = kind] { return ThingWords::plural(which); }, text(count)});
    return all;
}

void RobotsPlay::fill(Scene& scene, const FrameTime& moment) const
{
    MazeGame::fill(scene, moment);
    for (const Robot& robot : m_state.robots) {
        addRobot(scene, robot, m_state.tuning, moment);
        if (robot.isBoss() && robot.isAlive())
            addBossEffects(scene, m_state, robot);
    }
    for (const Bolt& bolt : m_state.bolts)
        addBolt(scene, bolt, m_state.tuning, moment);
    m_sparks.fill(scene, moment.seconds(), moment.reducesMotion);
}

void RobotsPlay::drawFromAbove(QPainter& painter, const Camera& camera,
                               const FrameTime& moment) const
{
    drawFightFromAbove(painter, *this, camera, moment);
}

Record RobotsPlay::result() const
{
    return {world().ticks, scoreOf(m_state).total()};
}

QString RobotsPlay::resultDetails() const
{
    const RobotsScore score = scoreOf(m_state);
    const QString bonus = world().maze->scoring == Scoring::Fight
                              ? tr("Fighting %1").arg(score.fight)
                              : tr("Speed %1").arg(score.speed);
    QString details = world().outcome == Outcome::Won
                          ? tr("Robots %1 · Exit %2 · Shield %3 · %4")
                                .arg(score.robots)
                                .arg(score.finish)
                                .arg(score.shield)
                                .arg(bonus)
                          : FightWords::lesson(m_state.lastHitBy.value_or(RobotKind::Patroller));
    if (score.treasure > 0 && world().outcome == Outcome::Won)
        details += " · " + tr("Treasure %1").arg(score.treasure);
    if (!m_state.upgrades.empty())
        details += u'\n' + FightWords::list(m_state.upgrades);
    return details;
}

QString RobotsPlay::goal() const
{
    if (m_state.isExpedition())
        return tr("Reach the green portal of each floor, with one shield for them all. There the "
                  "robots that you destroyed mend it, and you pick an upgrade. Every third floor "
                  "ends in a boss. An orange glow means that "
                  "a shot is coming.");
    if (!world().seals.empty())
        return tr("The green portal opens only when every boss and generator has fallen. An orange "
                  "glow means that a shot is coming.");
    if (m_state.robots.empty())
        return tr("Reach the green portal. This maze has no robots.");
    if (world().maze->scoring == Scoring::Fight)
        return tr("Reach the green portal alive. For gold, destroy the %n robot(s), aim well and "
                  "keep your shield. An orange glow means that a shot is coming.",
                  nullptr, int(m_state.robots.size()));
    return tr("Reach the green portal alive, past %n robot(s). An orange glow means that a shot is "
              "coming.",
              nullptr, int(m_state.robots.size()));
}

std::vector<GameHud*> RobotsPlay::createHud() const
{
    std::vector<GameHud*> parts{new GunView(*this), new GunSight(*this)};
    std::ranges::copy(MazeGame::createHud(), std::back_inserter(parts));
    if (const std::set<Weapon> weapons = weaponsAtHand();
        weapons.size() > 1 || !m_state.upgrades.empty())
        parts.push_back(new ArsenalHud(m_state, weapons));
    parts.push_back(new RobotsGauges(m_state));
    if (!world().maze->seals().empty())
        parts.push_back(new SealsHud(m_state));
    return parts;
}

} // namespace raymaze
