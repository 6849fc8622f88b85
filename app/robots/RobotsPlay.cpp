#include "app/robots/RobotsPlay.h"

#include "app/robots/FightFromAbove.h"
#include "app/robots/GunSight.h"
#include "app/robots/RobotsGauges.h"
#include "core/robots/RobotsGame.h"
#include "core/run/Run.h"
#include "render/art/CombatArt.h"
#include "render/scenery/RobotProps.h"

namespace raymaze {
namespace {

Sound warningOf(RobotKind kind)
{
    switch (kind) {
    case RobotKind::Patroller: break;
    case RobotKind::Turret: return Sound::TurretWarns;
    case RobotKind::Hunter: return Sound::HunterWarns;
    case RobotKind::Guard: return Sound::GuardWarns;
    }
    return Sound::RobotWarns;
}

} // namespace

double RobotsPlay::Hit::strengthAt(const FrameTime& moment) const
{
    constexpr double ticksShown = 150;
    return std::clamp(1 - (moment.tick - tick) / ticksShown, 0.0, 1.0);
}

RobotsPlay::RobotsPlay(const RunStart& start)
    : MazeGame(*start.maze), m_state(World(start.maze, start.walking), start.robots, start.seed)
{
    // Painted now, and not at the first shot.
    boltSprite();
    sparkSprite(SparkKind::Hot);
}

Cues RobotsPlay::advance(Command command)
{
    Cues cues;
    for (const RobotsEvent& event : step(m_state, command)) {
        decorate(event);
        std::ranges::move(cuesOf(event), std::back_inserter(cues));
    }
    return cues;
}

void RobotsPlay::jumpTo(const Simulation& moment)
{
    m_state = *moment.robots();
    m_sparks = {};
    m_recentHits.clear();
    m_lastShot.reset();
}

void RobotsPlay::decorate(const RobotsEvent& event)
{
    using enum RobotsEvent::Kind;
    constexpr std::size_t hitsRemembered = 4;
    switch (event.kind) {
    case ShotHitRobot:
    case ShotGlances: m_lastShot = {event.kind == ShotGlances, world().ticks}; [[fallthrough]];
    case ShotHitWall: m_sparks.add(Sparks::Burst::Shot, event.position, world().seconds()); break;
    case HunterDischarges:
    case BoltHitWall: m_sparks.add(Sparks::Burst::Bolt, event.position, world().seconds()); break;
    case RobotDestroyed:
        m_sparks.add(Sparks::Burst::Explosion, event.position, world().seconds());
        break;
    case PlayerHit:
        if (m_recentHits.size() == hitsRemembered)
            m_recentHits.erase(m_recentHits.begin());
        m_recentHits.push_back({event.position - world().player.position, world().ticks});
        break;
    default: break;
    }
}

Cues RobotsPlay::cuesOf(const RobotsEvent& event) const
{
    using enum RobotsEvent::Kind;
    const bool isNearlyLost = m_state.shield > 0 && m_state.shield <= m_state.tuning.boltDamage;
    switch (event.kind) {
    case ShotHitWall: return {{Sound::Shot}};
    case ShotHitRobot: return {{Sound::Shot}, {Sound::RobotHit, event.position}};
    case RobotDestroyed:
        return {{Sound::RobotDestroyed, event.position,
                 m_state.robotsLeft() == 0 ? LIVE_TR("That was the last robot") : LiveText()}};
    case PlayerHit:
        return {{Sound::PlayerHit, event.position,
                 isNearlyLost ? LIVE_TR("One more hit will break your shield") : LiveText()}};
    case OutOfEnergy: return {{.message = LIVE_TR("Out of energy: let it refill")}};
    case ShieldCellTaken: return {{Sound::Cell, {}, LIVE_TR("Shield cell")}};
    case EnergyCellTaken: return {{Sound::Cell, {}, LIVE_TR("Energy cell")}};
    case RobotWarns: return {{warningOf(event.robot), event.position}};
    case ShotGlances:
        return {{Sound::Shot},
                {Sound::ShotGlances, event.position,
                 LIVE_TR("Armoured: wait for its warning, or get behind it")}};
    case HunterRuns: return {{Sound::HunterRuns, event.position}};
    case HunterDischarges: return {{Sound::Discharge, event.position}};
    case RobotFires: return {{Sound::RobotFires, event.position}};
    case BoltHitWall: break;
    }
    return {};
}

SquareKind RobotsPlay::kindNow(Square square) const
{
    return m_state.takenCells.contains(square) ? SquareKind::Floor : MazeGame::kindNow(square);
}

void RobotsPlay::fill(Scene& scene, const FrameTime& moment) const
{
    MazeGame::fill(scene, moment);
    for (const Robot& robot : m_state.robots)
        addRobot(scene, robot, m_state.tuning, moment);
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
    if (world().outcome != Outcome::Won)
        return tr("When a robot glows orange, step aside or break its line of sight.");
    const RobotsScore score = scoreOf(m_state);
    return tr("Robots %1 · Exit %2 · Shield %3 · Speed %4")
        .arg(score.robots)
        .arg(score.finish)
        .arg(score.shield)
        .arg(score.speed);
}

QString RobotsPlay::goal() const
{
    if (m_state.robots.empty())
        return tr("Reach the green portal. This maze has no robots.");
    return tr("Reach the green portal alive, past %n robot(s). An orange glow means that a shot is "
              "coming.",
              nullptr, int(m_state.robots.size()));
}

std::vector<GameHud*> RobotsPlay::createHud() const
{
    std::vector<GameHud*> parts = MazeGame::createHud();
    parts.insert(parts.end(), {new GunSight(*this), new RobotsGauges(m_state)});
    return parts;
}

} // namespace raymaze
