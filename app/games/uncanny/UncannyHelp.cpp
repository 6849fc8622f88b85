#include "app/games/uncanny/UncannyHelp.h"

#include "app/games/common/HelpPage.h"
#include "core/wording/RulesWords.h"

namespace raymaze {

QString UncannyHelp::html(const Settings& settings)
{
    using enum Action;
    HelpPage page;
    page.addSection(tr("The goal"));
    page.addParagraph(
        tr("A board is a grid of pictures, each standing for a digit. From the whole board you "
           "work out a sequence of tiles. Walk to each and press Append, and then press Append on "
           "the goal. There are no walls to see: a tile's digit picks a rule, and the rule says "
           "which neighbours you may enter. The rules in force stand beside the board, and the "
           "lessons teach them one at a time."));
    page.addControls(settings,
                     {Forward, Back, StepLeft, StepRight, TurnLeft, TurnRight, Append, Reset, Undo,
                      Redo, Pencil, Map, Numbers, Sums, SwitchView, Coach, Pause, FullScreen});
    page.addParagraph(tr("In the board view the same keys go up, down, left and right. You can "
                         "also press the arrows, swipe across the picture, or click a neighbour on "
                         "the map. Tab leads to the rules, the coach and the notes, and Esc leads "
                         "back. On a gamepad, Back leads there and B leads back."));

    page.addSection(tr("Logic mazes"));
    page.addParagraph(
        tr("A logic maze has no code, and one short rule that may jump or keep a counter. Counters "
           "stand above the map. Where moves jump, the keys that move you move a cursor, and "
           "Append or Enter goes to its tile. A click or a tap goes there at once."));
    page.addParagraph(tr("To mark a jump, drag from tile to tile with the right mouse button. With "
                         "the pencil in hand, press Map on each of the two tiles."));
    page.addSection(tr("The sums"));
    page.addParagraph(
        tr("“Do the sums for me” writes the totals of the rows, the columns and the board in the "
           "margin. It gives each tile its target, after a ≈, and its letter or label for the "
           "code. The route is still yours to choose, but the board counts as assisted."));
    page.addSection(tr("The pencil"));
    page.addParagraph(tr("While you hold the pencil, the keys that move you move a cursor on the "
                         "map. With Shift they mark that exit of its tile as open or shut. Append "
                         "writes the next number, Walk view the next letter, and Reset erases the "
                         "tile's marks. You can also type a number. Esc puts the pencil away."));
    page.addParagraph(
        tr("The right mouse button needs no pencil: at a tile's edge it marks that exit, and in "
           "its middle it writes the next number. White marks are exits that you have taken or "
           "been refused. On a gamepad, Back and then left lead to Redo and the pencil."));
    page.addSection(tr("Tips"));
    page.addList({tr("Start with 6×6: its code is the shortest. 4×4 has the longest."),
                  tr("Switch Numbers on. On the map a gold frame marks you, a green ring the "
                     "goal, and a white corner the start."),
                  tr("Most targets are the same all over the board. Work them out once, and write "
                     "them in the notes."),
                  tr("Type = after a sum in the notes, and it is worked out exactly, even to "
                     "twenty digits."),
                  tr("Number the sequence with the pencil before you walk it.")});

    page.addSection(tr("Questions"));
    page.addTopic(tr("Is it always solvable?"),
                  tr("Yes, from the start. But you can walk into a part with no way out, and then "
                     "only Undo or Reset helps."));
    page.addTopic(tr("What is a ruleseed?"),
                  tr("A number that shuffles a ruleset, so that rules learnt by heart are new "
                     "again. Ruleseed 1 changes nothing."));
    page.addTopic(tr("Why was my answer wrong?"),
                  tr("After a wrong answer the coach offers to show its first mistake. A common "
                     "one is to append a tile once where the sequence has it twice in a row."));
    page.addTopic(tr("Why did the original module give me a strike?"),
                  tr("Paste the game's log on Uncanny's first screen, or open it as a file. You "
                     "get its boards under the Released rules, and can ask the coach."));
    page.addTopic(tr("Can I avoid the pictures?"),
                  tr("Yes. The Pictures page of the settings blurs them from any digit up, or "
                     "shows numbers only."));
    page.addTopic(
        tr("Do I have to finish in one sitting?"),
        tr("No. Your board, marks, notes and time are kept, for as many boards as you begin."));
    page.addMouseQuestions();

    page.addScreenReaderKeys(settings, KeySet::Uncanny);

    page.addSection(tr("How it works"));
    page.addParagraph(tr("Hardly any random board can be solved. So the game starts from one and "
                         "changes a tile at a time, keeping each change that brings the route no "
                         "further from being open, until it is."));
    page.addParagraph(RulesWords::credit());
    return page.html();
}

} // namespace raymaze
