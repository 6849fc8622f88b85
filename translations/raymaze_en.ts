<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CourseWords</name>
    <message numerus="yes">
        <source>%n floor(s)</source>
        <translation>
            <numerusform>%n floor</numerusform>
            <numerusform>%n floors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndingPanel</name>
    <message numerus="yes">
        <source>%n item(s) still to do.</source>
        <translation>
            <numerusform>%n item is still to do.</numerusform>
            <numerusform>%n items are still to do.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExplorePlay</name>
    <message numerus="yes">
        <source>Find the green portal. On the way, open %n door(s): a key has the colour and the shape of its door.</source>
        <translation>
            <numerusform>Find the green portal. A locked door bars the way: its key has the same colour and shape.</numerusform>
            <numerusform>Find the green portal. %n locked doors bar the way: each key has the colour and the shape of its door.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message numerus="yes">
        <source>%n move(s) in place of at least %1</source>
        <translation>
            <numerusform>%n move in place of at least %1</numerusform>
            <numerusform>%n moves in place of at least %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in place of at most %1</source>
        <translation>
            <numerusform>%n move in place of at most %1</numerusform>
            <numerusform>%n moves in place of at most %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fork(s) in place of at least %1</source>
        <translation>
            <numerusform>%n fork in place of at least %1</numerusform>
            <numerusform>%n forks in place of at least %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormulaMistakeWords</name>
    <message numerus="yes">
        <source>%1 takes %n argument(s) in brackets</source>
        <translation>
            <numerusform>%1 takes %n argument in brackets</numerusform>
            <numerusform>%1 takes %n arguments in brackets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportWords</name>
    <message numerus="yes">
        <source>%n square(s) in doubt: the picture is not clear there.</source>
        <translation>
            <numerusform>%n square is in doubt: the picture is not clear there.</numerusform>
            <numerusform>%n squares are in doubt: the picture is not clear there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LegendWords</name>
    <message numerus="yes">
        <source>A word in a letter cipher, and %n tile(s) to append.</source>
        <translation>
            <numerusform>A word in a letter cipher, and %n tile to append.</numerusform>
            <numerusform>A word in a letter cipher, and %n tiles to append.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazePanels</name>
    <message numerus="yes">
        <source>Route: %n step(s)</source>
        <translation>
            <numerusform>Route: %n step</numerusform>
            <numerusform>Route: %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackDialogs</name>
    <message numerus="yes">
        <source>Only %n board(s) with one shortest solution were found. Try fewer, or other sizes.</source>
        <translation>
            <numerusform>Only %n board with one shortest solution were found. Try fewer, or other sizes.</numerusform>
            <numerusform>Only %n boards with one shortest solution were found. Try fewer, or other sizes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackLoader</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace deletes your copy, and with it %n item(s) that this one lacks.</source>
        <translation>
            <numerusform>Replace deletes your copy, and with it %n item that this one lacks.</numerusform>
            <numerusform>Replace deletes your copy, and with it %n items that this one lacks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackWords</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), grade %1</source>
        <translation>
            <numerusform>%n move, grade %1</numerusform>
            <numerusform>%n moves, grade %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemWords</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RobotsPlay</name>
    <message numerus="yes">
        <source>Reach the green portal alive, past %n robot(s). An orange glow means that a shot is coming.</source>
        <translation>
            <numerusform>Reach the green portal alive, past one robot. An orange glow means that a shot is coming.</numerusform>
            <numerusform>Reach the green portal alive, past %n robots. An orange glow means that a shot is coming.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reach the green portal alive. For gold, destroy the %n robot(s), aim well and keep your shield. An orange glow means that a shot is coming.</source>
        <translation>
            <numerusform>Reach the green portal alive. For gold, destroy the %n robot, aim well and keep your shield. An orange glow means that a shot is coming.</numerusform>
            <numerusform>Reach the green portal alive. For gold, destroy the %n robots, aim well and keep your shield. An orange glow means that a shot is coming.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SealsHud</name>
    <message numerus="yes">
        <source>Destroy %n generator(s)</source>
        <translation>
            <numerusform>Destroy %n generator</numerusform>
            <numerusform>Destroy %n generators</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>streak: %n day</numerusform>
            <numerusform>streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WayWords</name>
    <message numerus="yes">
        <source>and on, %n step(s) in all</source>
        <translation>
            <numerusform>and on, %n step in all</numerusform>
            <numerusform>and on, %n steps in all</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::BoardDiagram</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::BoardGrid</name>
    <message numerus="yes">
        <source>After %n move(s)</source>
        <translation>
            <numerusform>After %n move</numerusform>
            <numerusform>After %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::BoardResultPanel</name>
    <message numerus="yes">
        <source>%1: %n move(s)</source>
        <translation>
            <numerusform>%1: %n move</numerusform>
            <numerusform>%1: %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::CompareDialog</name>
    <message numerus="yes">
        <source>%n field(s) differ</source>
        <translation>
            <numerusform>%n field differs</numerusform>
            <numerusform>%n fields differ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::DailyPanel</name>
    <message numerus="yes">
        <source>Your streak: %n day(s)</source>
        <translation>
            <numerusform>Your streak: %n day</numerusform>
            <numerusform>Your streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::GenerateDialog</name>
    <message numerus="yes">
        <source>This maze has room for only %n robot(s).</source>
        <translation>
            <numerusform>This maze has room for only %n robot.</numerusform>
            <numerusform>This maze has room for only %n robots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::HomeScreen</name>
    <message numerus="yes">
        <source>%n game(s) under way</source>
        <translation>
            <numerusform>%n game under way</numerusform>
            <numerusform>%n games under way</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::ItemsModel</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::LevelPicker</name>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::PackPage</name>
    <message numerus="yes">
        <source>For %n board(s), no solvable digits were found.</source>
        <translation>
            <numerusform>For %n board, no solvable digits were found.</numerusform>
            <numerusform>For %n boards, no solvable digits were found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::PicturesTab</name>
    <message numerus="yes">
        <source>From the digit %1 on, there is room for %n picture(s).</source>
        <translation>
            <numerusform>From the digit %1 on, there is room for %n picture.</numerusform>
            <numerusform>From the digit %1 on, there is room for %n pictures.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::RecordsScreen</name>
    <message numerus="yes">
        <source>%n record(s)</source>
        <translation>
            <numerusform>%n record</numerusform>
            <numerusform>%n records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) finished</source>
        <translation>
            <numerusform>%n game finished</numerusform>
            <numerusform>%n games finished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finished %n time(s), last on %1. The latest results: %2</source>
        <translation>
            <numerusform>Finished %n time, last on %1. The latest results: %2</numerusform>
            <numerusform>Finished %n times, last on %1. The latest results: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::RulesetsTab</name>
    <message numerus="yes">
        <source>Used by %n board(s).</source>
        <translation>
            <numerusform>Used by %n board.</numerusform>
            <numerusform>Used by %n boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It breaks %n: item(s) %1.</source>
        <translation>
            <numerusform>It breaks %n: item %1.</numerusform>
            <numerusform>It breaks %n: items %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
