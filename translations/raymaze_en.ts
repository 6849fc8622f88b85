<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
    <name>MazeDialogs</name>
    <message numerus="yes">
        <source>This maze has room for only %n robot(s).</source>
        <translation>
            <numerusform>This maze has room for only one robot.</numerusform>
            <numerusform>This maze has room for only %n robots.</numerusform>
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
</context>
<context>
    <name>raymaze::BoardDiagram</name>
    <message numerus="yes">
        <source>%n move(s) %1</source>
        <translation>
            <numerusform>%n move %1</numerusform>
            <numerusform>%n moves %1</numerusform>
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
    <name>raymaze::MazePage</name>
    <message numerus="yes">
        <source>Route: %n step(s)</source>
        <translation>
            <numerusform>Route: %n step</numerusform>
            <numerusform>Route: %n steps</numerusform>
        </translation>
    </message>
</context>
</TS>
