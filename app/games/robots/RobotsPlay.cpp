#include "app/games/robots/RobotsPlay.h"

#include "app/games/common/HelpPage.h"
#include "app/games/robots/FightFromAbove.h"
#include "app/games/robots/GunSight.h"
#include "app/games/robots/RobotsGauges.h"
#include "core/robots/RobotsGame.h"
#include "core/robots/RobotsTuning.h"
#include "core/run/Run.h"
#include "core/wording/SquareWords.h"
#include "core/wording/ThingWords.h"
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
    // Asking for these sprites has them painted now, and not at the first shot.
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

void RobotsPlay::setState(const Simulation& moment)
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

std::vector<MazeGame::Tally> RobotsPlay::tallies() const
{
    std::vector<Tally> all = MazeGame::tallies();
    if (const qsizetype robots = std::ssize(m_state.robots); robots > 0)
        all.push_back({LIVE_TR("Robots"), [this, robots] {
                           return ThingWords::tally(robots - m_state.robotsLeft(), robots);
                       }});
    return all;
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

QString RobotsPlay::helpHtml(const Settings& settings)
{
    using enum Action;
    const RobotsTuning tuning = RobotsTuning::current(Difficulty::Normal);
    HelpPage page;
    page.addSection(tr("The goal"));
    page.addParagraph(tr("Reach the green portal before your shield is gone. You need not destroy "
                         "a single robot, but each one scores %1 and takes %2 hits. Finishing "
                         "scores too, and so do the shield that you have left and your speed.")
                          .arg(tuning.robotScore)
                          .arg(tuning.hitsToDestroy));
    page.addControls(settings, {Forward, Back, StepLeft, StepRight, TurnLeft, TurnRight, Fire, Map,
                                LargeMap, Hint, Restart, Pause, FullScreen});

    page.addSection(tr("Reading a robot"));
    page.addTopic(tr("Round blue eyes"), tr("It is on patrol, and has not seen you."));
    page.addTopic(tr("Blades out, glowing orange"),
                  tr("It is about to fire. Break its line of sight and the shot is called off."));
    page.addTopic(tr("A red scowl"), tr("It is reloading, or hurrying to where it last saw you."));

    page.addSection(tr("Tips"));
    page.addList(
        {tr("A bolt flies straight, at the place where you stood. One step to the side is enough, "
            "even in a corridor."),
         tr("The crosshair becomes an orange frame exactly when a shot would hit."),
         tr("Holding fire drains energy faster than it returns, so fire in bursts."),
         tr("Dead ends hold cells: a green shield mends yours, and blue lightning refills your "
            "energy. A cell that you have no need of stays where it is."),
         tr("After a hit, a red mark round the crosshair points to where the bolt came from.")});

    page.addMechanisms();
    page.addTopic(SquareWords::name(SquareKind::Turret),
                  tr("It never moves, sees far, and fires three bolts along one line. Cross while "
                     "it reloads."));
    page.addTopic(
        SquareWords::name(SquareKind::Hunter),
        tr("It runs at you, and discharges from close by. Back away: one hit destroys it."));
    page.addTopic(SquareWords::name(SquareKind::Guard),
                  tr("It fills a corridor, and turns slowly. Shots glance off its shield, which "
                     "opens only while it warns. Its back is bare."));

    page.addSection(tr("Questions"));
    page.addTopic(tr("Is it always solvable?"),
                  tr("Yes. A way to the portal is proved before any maze starts. In the game's own "
                     "mazes, no robot starts within five cells of you or in sight of you."));
    page.addTopic(tr("What does the difficulty change?"),
                  tr("How many robots there are, how fast they move, how long they warn, how often "
                     "they fire, and how much a hit costs. Each difficulty keeps its own best "
                     "scores, and any of them opens the next level."));
    page.addSharingQuestions();
    page.addMouseQuestions();

    page.addScreenReaderKeys(settings, KeySet::Maze);

    page.addSection(tr("How it works"));
    page.addWorldTopics();
    page.addTopic(
        tr("The depth buffer"),
        tr("The distance of the wall in each column of pixels is kept. A robot is a flat picture, "
           "drawn only in the columns where it is nearer, so a corner can hide half of it."));
    page.addTopic(tr("Sight"),
                  tr("A robot sees you if you are within %1 squares and a ray from it to you meets "
                     "no wall. That ray walks the grid just as the picture's rays do.")
                      .arg(tuning.sightRange));
    page.addTopic(tr("The chase"),
                  tr("A breadth-first search spreads out from the place where you were last seen, "
                     "one step at a time, until it meets the robot. That gives the shortest route. "
                     "After a few seconds the robot gives up."));
    page.addTopic(tr("The hit test"),
                  tr("Your shot arrives at once. For each robot the game takes its distance along "
                     "your aim and its distance to the side. The nearest one that is ahead of you, "
                     "within half its width of the line, and in front of the wall is hit."));
    return page.html();
}

} // namespace raymaze
