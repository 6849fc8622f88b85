#include "app/games/robots/RobotsHelp.h"

#include "app/games/common/HelpPage.h"
#include "core/robots/RobotsTuning.h"
#include "core/wording/FightWords.h"
#include "core/wording/ThingWords.h"

namespace raymaze {

void RobotsHelp::addExpeditions(HelpPage& page)
{
    page.addSection(tr("Expeditions"));
    page.addParagraph(
        tr("An expedition is one life through nine floors. Your shield, weapons and upgrades carry "
           "over, and each floor's hits cost more than the last one's. At a floor's end, the "
           "robots that you destroyed mend your shield. Robots call their "
           "neighbours, so fight from cover. You can leave at any moment, and go on later."));
    for (const Weapon weapon : allWeapons)
        page.addTopic(ThingWords::name(weapon), FightWords::use(weapon));
    for (const RobotKind kind :
         {RobotKind::Generator, RobotKind::Overseer, RobotKind::Ram, RobotKind::Hive})
        page.addTopic(FightWords::name(kind), FightWords::lesson(kind));
    page.addSection(tr("Upgrades"));
    const RobotsTuning tuning = RobotsTuning::ofExpedition(Difficulty::Normal);
    for (const Upgrade upgrade : allUpgrades)
        page.addTopic(FightWords::name(upgrade), FightWords::effect(upgrade, tuning));
}

QString RobotsHelp::html(const Settings& settings)
{
    using enum Action;
    const RobotsTuning tuning = RobotsTuning::current(Difficulty::Normal);
    HelpPage page;
    page.addSection(tr("The goal"));
    page.addParagraph(
        tr("Reach the green portal before your shield is gone. On the numbered levels you need not "
           "destroy a single robot, but each one scores %1 and takes %2 hits. Finishing "
           "scores too, and so do the shield that you have left and your speed.")
            .arg(tuning.robotScore)
            .arg(tuning.hitsToDestroy));
    page.addControls(settings, {Forward,   Back,  StepLeft,   StepRight,      TurnLeft,
                                TurnRight, Fire,  NextWeapon, PreviousWeapon, Blaster,
                                Spread,    Lance, Dash,       NextTarget,     Map,
                                LargeMap,  Hint,  Restart,    Pause,          FullScreen});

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
         tr("After a hit, a red mark round the crosshair points to where the bolt came from. An "
            "orange one points to a robot that warns outside your view.")});

    page.addMechanisms();
    for (const RobotKind kind : {RobotKind::Turret, RobotKind::Hunter, RobotKind::Guard})
        page.addTopic(FightWords::name(kind), FightWords::lesson(kind));
    page.addParagraph(
        tr("The campaign and expeditions reward fighting in place of speed: that bonus grows with "
           "your accuracy, and with the share of the robots that you destroy."));
    addExpeditions(page);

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
