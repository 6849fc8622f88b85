#include "app/games/explore/ExplorePlay.h"

#include "app/games/common/HelpPage.h"
#include "core/run/Run.h"

namespace raymaze {

ExplorePlay::ExplorePlay(const RunStart& start) : m_state{World(start.maze, start.walking)} {}

Cues ExplorePlay::advance(Command command)
{
    step(m_state, command);
    return {};
}

void ExplorePlay::setState(const Simulation& moment)
{
    m_state = *moment.explore();
}

QString ExplorePlay::goal() const
{
    const auto doors = std::ranges::count_if(
        world().maze->grid.values(), [](SquareKind kind) { return doorColour(kind).has_value(); });
    if (!world().maze->findThings(&ThingSpec::isToFind).empty())
        return tr("Find the green portal, and whatever is hidden on the way.");
    if (doors == 0)
        return tr("Find the green portal, as quickly as you can.");
    return tr("Find the green portal. On the way, open %n door(s): a key has the colour and the "
              "shape of its door.",
              nullptr, int(doors));
}

QString ExplorePlay::helpHtml(const Settings& settings)
{
    using enum Action;
    HelpPage page;
    page.addSection(tr("The goal"));
    page.addParagraph(
        tr("Walk into the glowing green portal, as quickly as you can. From level 3 on, locked "
           "doors bar the way. Walk over the key of the same colour and shape, and the door slides "
           "aside as you come near. Finishing a level opens the next."));
    page.addControls(settings, {Forward, Back, StepLeft, StepRight, TurnLeft, TurnRight, Map,
                                LargeMap, Hint, Restart, Pause, FullScreen});

    page.addSection(tr("Puzzle mazes"));
    page.addParagraph(
        tr("You see the exit from the start, and have to find the way round to it. No move can "
           "strand you. The large map stops the clock, so plan there, backwards from the exit."));
    page.addSection(tr("Tips for classic mazes"));
    page.addList(
        {tr("Keep one hand on a wall. Follow it through every turn, and you pass every corridor "
            "that you can reach, keys and exit included. It is sure, but seldom quick."),
         tr("A key lies at the end of a side branch before its door. Every door stands on the way "
            "to the exit, so a locked one tells you that you were going the right way."),
         tr("The exit is the dead end farthest from the start by walking, which may be just behind "
            "a wall."),
         tr("Step sideways at a junction to peek down a corridor without turning. Keys and the "
            "portal cast their glow round corners."),
         tr("The map shows where you have walked, and each room that you have entered. Banners and "
            "medallions help you to know a "
            "place again.")});

    page.addMechanisms();

    page.addSection(tr("Questions"));
    page.addTopic(tr("Is it always solvable?"),
                  tr("Yes. Before any maze starts, a simulated player collects the keys, opens the "
                     "doors and reaches the exit. A maze file that fails is not played, and you "
                     "are told what blocks it."));
    page.addTopic(
        tr("Does a level ever change?"),
        tr("No, so you can learn it and better your time. Free play makes a new maze each time."));
    page.addTopic(tr("What are par and the ghost?"),
                  tr("Par is the shortest route, keys included, with a tenth to spare. It wins "
                     "gold. The ghost walks your best run beside you, and at each door you see how "
                     "far ahead or behind you are."));
    page.addSharingQuestions();
    page.addMouseQuestions();

    page.addScreenReaderKeys(settings, KeySet::Maze);

    page.addSection(tr("How it works"));
    page.addWorldTopics();
    return page.html();
}

} // namespace raymaze
