<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Walk forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Walk back</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Step left</source>
        <translation>Schritt links</translation>
    </message>
    <message>
        <source>Step right</source>
        <translation>Schritt rechts</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Walk view</source>
        <translation>Raumsicht</translation>
    </message>
    <message>
        <source>Rules or coach</source>
        <translation>Regeln/Coach</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>move the mouse</source>
        <translation>Maus bewegen</translation>
    </message>
    <message>
        <source>left button</source>
        <translation>linke Maustaste</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Read out these keys</source>
        <translation>Diese Tasten vorlesen</translation>
    </message>
    <message>
        <source>Read out the position</source>
        <translation>Position vorlesen</translation>
    </message>
    <message>
        <source>Read out the goal</source>
        <translation>Ziel vorlesen</translation>
    </message>
    <message>
        <source>Read out what is appended</source>
        <translation>Angehängtes vorlesen</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <translation>Zeile vorlesen</translation>
    </message>
    <message>
        <source>Read out the column</source>
        <translation>Spalte vorlesen</translation>
    </message>
    <message>
        <source>Review up</source>
        <translation>Lesecursor hoch</translation>
    </message>
    <message>
        <source>Review left</source>
        <translation>Lesecursor links</translation>
    </message>
    <message>
        <source>Review down</source>
        <translation>Lesecursor runter</translation>
    </message>
    <message>
        <source>Review right</source>
        <translation>Lesecursor rechts</translation>
    </message>
    <message>
        <source>right button</source>
        <translation>rechte Maustaste</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Large map</source>
        <translation>Große Karte</translation>
    </message>
    <message>
        <source>Do the sums for me</source>
        <translation>Für mich rechnen</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Nächste Waffe</translation>
    </message>
    <message>
        <source>Previous weapon</source>
        <translation>Vorige Waffe</translation>
    </message>
    <message>
        <source>Blaster</source>
        <translation>Blaster</translation>
    </message>
    <message>
        <source>Scatter gun</source>
        <translation>Streuflinte</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanze</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Aim at the next robot</source>
        <translation>Auf den nächsten Roboter zielen</translation>
    </message>
    <message>
        <source>Read out what is in view</source>
        <translation>Vorlesen, was in Sicht ist</translation>
    </message>
    <message>
        <source>Read out the way</source>
        <translation>Den Weg vorlesen</translation>
    </message>
    <message>
        <source>Read out the tiles within reach</source>
        <translation>Erreichbare Felder vorlesen</translation>
    </message>
    <message>
        <source>Read out the rule&apos;s numbers</source>
        <translation>Die Zahlen der Regel vorlesen</translation>
    </message>
    <message>
        <source>middle button, or hold both others</source>
        <translation>mittlere Maustaste, oder beide anderen halten</translation>
    </message>
</context>
<context>
    <name>AnswerWords</name>
    <message>
        <source>%1 shows %2, and the %3 nearest to %4 is on %5.</source>
        <translation>%1 zeigt %2, und die %3, die %4 am nächsten ist, liegt auf %5.</translation>
    </message>
    <message>
        <source>Both tiles have that digit and are equally far from %1, but %2 comes first in reading order.</source>
        <translation>Beide Felder haben diese Ziffer und sind gleich weit von %1 entfernt, aber %2 kommt in Lesereihenfolge zuerst.</translation>
    </message>
    <message>
        <source>Both tiles have that digit, but from %1 the steps across and down are %2 to %3, and %4 to %5.</source>
        <translation>Beide Felder haben diese Ziffer, aber von %1 sind es waagrecht und senkrecht %2 Schritte bis %3 und %4 bis %5.</translation>
    </message>
    <message>
        <source>On the second square %1 is on %2, and %3 has %4.</source>
        <translation>Im zweiten Quadrat liegt %1 auf %2, und %3 hat %4.</translation>
    </message>
    <message>
        <source>The label %1 is on %2, and %3 has %4.</source>
        <translation>Die Kennung %1 liegt auf %2, und %3 hat %4.</translation>
    </message>
    <message>
        <source>Your first mistake</source>
        <translation>Dein erster Fehler</translation>
    </message>
    <message>
        <source>Append number %1 was on %2, and should have been on %3.</source>
        <translation>An Stelle %1 hast du %2 angehängt, richtig wäre %3.</translation>
    </message>
    <message>
        <source>The sequence was complete, and all that was left was to Append on the goal.</source>
        <translation>Die Folge war vollständig, es fehlte nur noch das Anhängen auf dem Ziel.</translation>
    </message>
    <message>
        <source>A tile that comes twice in a row needs two Appends, with no move between them.</source>
        <translation>Ein Feld, das zweimal hintereinander kommt, wird zweimal angehängt, ohne Zug dazwischen.</translation>
    </message>
    <message>
        <source>Raymaze follows the module&apos;s manual. The module&apos;s own code departs from it on about a quarter of 4×4 codes, and on the exits of center and corner sum tiles.</source>
        <translation>Raymaze folgt dem Handbuch des Moduls. Das Programm des Moduls weicht davon bei etwa einem Viertel der 4×4-Codes ab, und bei den Wegen der Typen Mitte und Eckensumme.</translation>
    </message>
    <message>
        <source>The log lists the same sequence as Raymaze finds.</source>
        <translation>Das Protokoll nennt dieselbe Folge, die Raymaze findet.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>The log&apos;s sequence differs from Raymaze&apos;s.</source>
        <translation>Die Folge im Protokoll weicht von der von Raymaze ab.</translation>
    </message>
    <message>
        <source>The log: %1.</source>
        <translation>Das Protokoll: %1.</translation>
    </message>
    <message>
        <source>Raymaze: %1.</source>
        <translation>Raymaze: %1.</translation>
    </message>
    <message>
        <source>Up to here the code is %1, which ends in %2.</source>
        <translation>Bis hierher lautet der Code %1, er endet also auf %2.</translation>
    </message>
    <message>
        <source>You appended on the goal at the right point, but one more thing must hold.</source>
        <translation>Du hast an der richtigen Stelle auf dem Ziel angehängt, aber es muss noch etwas gelten.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>FILE is missing.</source>
        <translation>FILE fehlt.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet nicht „%3“, sondern %2.</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>--%1 fehlt.</translation>
    </message>
    <message>
        <source>--%1 would overwrite the input file.</source>
        <translation>--%1 würde die Eingabedatei überschreiben.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>two numbers with &quot;%1&quot; between them</source>
        <translation>zwei Zahlen mit „%1“ dazwischen</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einen dieser Werte: %1</translation>
    </message>
    <message>
        <source>two whole numbers, the smaller first, as in 10-20</source>
        <translation>zwei ganze Zahlen, die kleinere zuerst, etwa 10-20</translation>
    </message>
</context>
<context>
    <name>ArsenalHud</name>
    <message>
        <source>Weapons and upgrades</source>
        <translation>Waffen und Verbesserungen</translation>
    </message>
</context>
<context>
    <name>BoardLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
</context>
<context>
    <name>BuiltInPacks</name>
    <message>
        <source>Sampler</source>
        <translation>Kostprobe</translation>
    </message>
    <message>
        <source>A little of all three games. Play it in any order, and open it in the editor to see how a pack is made.</source>
        <translation>Ein wenig von allen drei Spielen. Spiele es in beliebiger Reihenfolge, und öffne es im Editor, um zu sehen, wie ein Paket gemacht ist.</translation>
    </message>
    <message>
        <source>The spiral</source>
        <translation>Die Spirale</translation>
    </message>
    <message>
        <source>The wall has two gaps, and one of them is the shorter way.</source>
        <translation>Die Mauer hat zwei Lücken, und eine davon ist der kürzere Weg.</translation>
    </message>
    <message>
        <source>The detour</source>
        <translation>Der Umweg</translation>
    </message>
    <message>
        <source>You pass the door long before you find its key.</source>
        <translation>Du kommst an der Tür vorbei, lange bevor du ihren Schlüssel findest.</translation>
    </message>
    <message>
        <source>Foothills</source>
        <translation>Vorberge</translation>
    </message>
    <message>
        <source>This board has rules of its own. Read them beside the board, or ask the coach.</source>
        <translation>Dieses Brett hat eigene Regeln. Lies sie neben dem Brett, oder frage den Coach.</translation>
    </message>
    <message>
        <source>Two sentries</source>
        <translation>Zwei Wachen</translation>
    </message>
    <message>
        <source>Let them come round the pillars to you.</source>
        <translation>Lass sie um die Säulen herum zu dir kommen.</translation>
    </message>
    <message>
        <source>The ridge</source>
        <translation>Der Grat</translation>
    </message>
    <message>
        <source>This board has no code. Find the way to the goal, and append it.</source>
        <translation>Dieses Brett hat keinen Code. Finde den Weg zum Ziel, und hänge es an.</translation>
    </message>
    <message>
        <source>Three courts</source>
        <translation>Drei Höfe</translation>
    </message>
    <message>
        <source>Each court holds the key to the next.</source>
        <translation>In jedem Hof liegt der Schlüssel zum nächsten.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Der Gipfel</translation>
    </message>
    <message>
        <source>The largest board, under the same rules.</source>
        <translation>Das größte Brett, unter denselben Regeln.</translation>
    </message>
    <message>
        <source>Pillar hall</source>
        <translation>Säulenhalle</translation>
    </message>
    <message>
        <source>Keep moving, and keep a pillar at your back.</source>
        <translation>Bleib in Bewegung, mit einer Säule im Rücken.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>every neighbour is open</source>
        <translation>jeder Nachbar ist offen</translation>
    </message>
    <message>
        <source>Where you may go</source>
        <translation>Wohin du gehen darfst</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>On a 4 or a 5, multiply the sum of your row by the sum of your column. Take the last digit, and add 1. Go to the neighbour closest to that target.
Only the last digits matter: for 13 × 17, take 3 × 7 = 21, so the target is 1 + 1 = 2.
This target changes from tile to tile.</source>
        <translation>Multipliziere auf einer 4 oder 5 die Summe deiner Zeile mit der Summe deiner Spalte. Nimm die letzte Ziffer und addiere 1. Gehe zu dem Nachbarn, der diesem Sollwert am nächsten ist.
Nur die letzten Ziffern zählen: Rechne statt 13 × 17 einfach 3 × 7 = 21, der Sollwert ist also 1 + 1 = 2.
Dieser Sollwert ändert sich von Feld zu Feld.</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>On a 6 or a 7, the neighbours&apos; digits do not matter. Add up each of the four outer lines: the top row for up, the bottom row for down, the left column for left and the right column for right.
Go in the direction with the highest sum. It is the same direction on every 6 and 7.</source>
        <translation>Auf einer 6 oder 7 sind die Ziffern der Nachbarn egal. Zähle jede der vier äußeren Reihen zusammen: die oberste Zeile für oben, die unterste für unten, die linke Spalte für links und die rechte für rechts.
Gehe in die Richtung mit der höchsten Summe. Sie ist auf jeder 6 und 7 dieselbe.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>On an 8 or a 9, divide each of the four corner digits by the board&apos;s size, here 4, and keep the remainders. The map shows them.
Any two of these four name a place: one its column and the other its row, both counted from 0. So 1 and 3 name B4, and in the other order D2. To use a number twice, two corners must have it.
Go to a neighbour that lies at such a place.</source>
        <translation>Teile auf einer 8 oder 9 jede der vier Eckziffern durch die Brettgröße, hier 4, und behalte die Reste. Die Karte zeigt sie.
Je zwei dieser vier benennen einen Platz: die eine seine Spalte, die andere seine Zeile, beide ab 0 gezählt. 1 und 3 benennen also B4, und umgekehrt D2. Eine Zahl darfst du nur doppelt nehmen, wenn zwei Ecken sie haben.
Gehe zu einem Nachbarn, der auf einem solchen Platz liegt.</translation>
    </message>
    <message>
        <source>Ties and dead ends</source>
        <translation>Gleichstand und Sackgassen</translation>
    </message>
    <message>
        <source>Where neighbours are equally close to the target, all of them are open. So are directions with equal sums.
But a direction that leaves the board is dropped, and nothing takes its place. Such a tile may have no way out.
Your tile has two exits, and one is a trap. Try it. Then take the move back with Undo, the bent arrow at the map&apos;s top left, or start again with Reset.</source>
        <translation>Sind Nachbarn dem Sollwert gleich nah, sind sie alle offen. Dasselbe gilt für Richtungen mit gleicher Summe.
Eine Richtung, die vom Brett führt, entfällt aber ersatzlos. Ein solches Feld hat vielleicht keinen Ausweg.
Dein Feld hat zwei Wege, und einer ist eine Falle. Probiere sie aus. Nimm den Zug dann mit Rückgängig zurück, dem gebogenen Pfeil links über der Karte, oder beginne mit Reset neu.</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Twice in a row</source>
        <translation>Zweimal hintereinander</translation>
    </message>
    <message>
        <source>The code of 6×6</source>
        <translation>Der Code auf 6×6</translation>
    </message>
    <message>
        <source>The code of 5×5</source>
        <translation>Der Code auf 5×5</translation>
    </message>
    <message>
        <source>The code of 4×4</source>
        <translation>Der Code auf 4×4</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>climb</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>Rutsche</translation>
    </message>
    <message>
        <source>Twenty boards</source>
        <translation>Zwanzig Bretter</translation>
    </message>
    <message>
        <source>Boards that grow longer, and bring in Released, ruleseeds and invented types.</source>
        <translation>Bretter, die immer länger werden und das Original, Ruleseeds und erfundene Typen einführen.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>closest to 9 minus your digit</source>
        <translation>am nächsten an 9 minus deiner Ziffer</translation>
    </message>
    <message>
        <source>Tides</source>
        <translation>Gezeiten</translation>
    </message>
    <message>
        <source>parity</source>
        <translation>Parität</translation>
    </message>
    <message>
        <source>from even to odd, or from odd to even</source>
        <translation>von gerade zu ungerade oder umgekehrt</translation>
    </message>
    <message>
        <source>ebb</source>
        <translation>Ebbe</translation>
    </message>
    <message>
        <source>closest to the lowest digit of your column</source>
        <translation>am nächsten an der kleinsten Ziffer deiner Spalte</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>The real rules, on the shortest of boards. Work out the total once, and write it in the notes.</source>
        <translation>Die echten Regeln auf dem kürzesten Brett. Rechne die Gesamtsumme einmal aus und schreibe sie in die Notizen.</translation>
    </message>
    <message>
        <source>Small talk</source>
        <translation>Geplauder</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Der Umweg</translation>
    </message>
    <message>
        <source>Many moves lead only one way. Mark exits with the pencil, and look before you walk.</source>
        <translation>Viele Züge gehen nur in eine Richtung. Markiere Wege mit dem Stift, und schau, bevor du gehst.</translation>
    </message>
    <message>
        <source>Second thoughts</source>
        <translation>Zweifel</translation>
    </message>
    <message>
        <source>Word of mouth</source>
        <translation>Mundpropaganda</translation>
    </message>
    <message>
        <source>Your first whole word has eight letters. Number its tiles with the pencil before you walk.</source>
        <translation>Dein erstes ganzes Wort hat acht Buchstaben. Nummeriere seine Felder mit dem Stift, bevor du gehst.</translation>
    </message>
    <message>
        <source>Three strikes</source>
        <translation>Drei Strikes</translation>
    </message>
    <message>
        <source>These are the Released rules. More ways are open, but every mistake is a strike.</source>
        <translation>Das sind die Regeln des Originals. Mehr Wege sind offen, aber jeder Fehler ist ein Strike.</translation>
    </message>
    <message>
        <source>Crossed letters</source>
        <translation>Gekreuzte Buchstaben</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>A ruleseed has dealt the types out anew. Trust the legend, and not your memory.</source>
        <translation>Ein Ruleseed hat die Typen neu verteilt. Traue der Legende, nicht deinem Gedächtnis.</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Vom Start weg</translation>
    </message>
    <message>
        <source>Under Released, the second square takes its order from the start&apos;s digit.</source>
        <translation>Im Original richtet sich die Anordnung des zweiten Quadrats nach der Ziffer des Starts.</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>Hinter den Spiegeln</translation>
    </message>
    <message>
        <source>Authors can invent types. Here 2 and 3 are mirrors.</source>
        <translation>Man kann eigene Typen erfinden. Hier sind 2 und 3 Spiegel.</translation>
    </message>
    <message>
        <source>The big number</source>
        <translation>Die große Zahl</translation>
    </message>
    <message>
        <source>The code has some nineteen digits. Let the notes work it out, and number every tile before you move.</source>
        <translation>Der Code hat etwa neunzehn Ziffern. Lass die Notizen ihn ausrechnen, und nummeriere jedes Feld, bevor du ziehst.</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Spiegelsaal</translation>
    </message>
    <message>
        <source>Steady hands</source>
        <translation>Ruhige Hand</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>Andere Worte</translation>
    </message>
    <message>
        <source>A ruleseed shuffles the words and the orders too.</source>
        <translation>Ein Ruleseed mischt auch die Wörter und die Anordnungen.</translation>
    </message>
    <message>
        <source>Low tide</source>
        <translation>Niedrigwasser</translation>
    </message>
    <message>
        <source>Two more invented types. One of them has no target: it opens every neighbour that fits.</source>
        <translation>Zwei weitere erfundene Typen. Einer hat keinen Sollwert: Er öffnet jeden Nachbarn, der passt.</translation>
    </message>
    <message>
        <source>Déjà vu</source>
        <translation>Déjà-vu</translation>
    </message>
    <message>
        <source>Nothing as it was</source>
        <translation>Nichts wie zuvor</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>Springflut</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>Gegen den Strich</translation>
    </message>
    <message>
        <source>This ruleseed also changes how the board is split into four groups.</source>
        <translation>Dieser Ruleseed ändert auch, wie das Brett in vier Gruppen geteilt wird.</translation>
    </message>
    <message>
        <source>The last face</source>
        <translation>Das letzte Gesicht</translation>
    </message>
    <message>
        <source>A 4×4 board of the usual length. Take your time: it is kept if you stop.</source>
        <translation>Ein 4×4-Brett der üblichen Länge. Lass dir Zeit: Es bleibt erhalten, wenn du aufhörst.</translation>
    </message>
    <message>
        <source>On a 2 or a 3, add up all the tiles. Here that is done for you, above the map.
Take the last digit of the sum, and add 1. That is your target: a sum of 47 gives 7 + 1 = 8. Go to the neighbour whose digit is closest to the target.
The legend above always shows the rule of your tile. “Mod 10” there means the last digit.</source>
        <translation>Zähle auf einer 2 oder 3 alle Felder zusammen. Hier steht die Summe schon über der Karte.
Nimm ihre letzte Ziffer und addiere 1. Das ist dein Sollwert: Die Summe 47 ergibt 7 + 1 = 8. Gehe zu dem Nachbarn, dessen Ziffer am wenigsten vom Sollwert abweicht.
Die Legende oben zeigt immer die Regel deines Feldes. „Mod 10“ meint dort die letzte Ziffer.</translation>
    </message>
    <message>
        <source>Most boards have a code, which names tiles to append before the goal. Here the code is simply 73, and every way is open.
Each digit names the tile that has it. Of several, take the nearest to the tile before, or at first to the start. Count steps across and down, whatever the moves allow. In a tie, take the first in reading order: left to right, top row first.
Append on the 7, then on the nearer 3. Append on the goal last: that submits your answer.</source>
        <translation>Die meisten Bretter haben einen Code, der Felder nennt, die du vor dem Ziel anhängst. Hier ist der Code einfach 73, und jeder Weg ist offen.
Jede Ziffer nennt das Feld, das sie zeigt. Nimm von mehreren das, welches dem vorigen Feld am nächsten ist, anfangs dem Start. Zähle die Schritte waagrecht und senkrecht, egal was die Zugregeln erlauben. Bei Gleichstand gilt das erste in Lesereihenfolge: von links nach rechts, oberste Zeile zuerst.
Hänge die 7 an, dann die nähere 3. Hänge zuletzt das Ziel an: Damit gibst du deine Antwort ab.</translation>
    </message>
    <message>
        <source>Here the code is 552. After the first 5, the nearest 5 is the one that you stand on. So press Append twice there, without moving.
The 2 is the goal itself, and it needs two Appends as well: one for the sequence, and one more to submit.
The goal may also come in the middle of a sequence. If all so far is right, Append there does not submit.</source>
        <translation>Hier ist der Code 552. Nach der ersten 5 ist die nächste 5 die, auf der du stehst. Drücke dort also zweimal Anhängen, ohne dich zu bewegen.
Die 2 ist das Ziel selbst, und auch sie wird zweimal angehängt: einmal für die Folge und einmal zum Abgeben.
Das Ziel kann auch mitten in einer Folge vorkommen. Ist bis dahin alles richtig, gibt Anhängen dort nicht ab.</translation>
    </message>
    <message>
        <source>Campaign: Gates and gardens</source>
        <translation>Kampagne: Tore und Gärten</translation>
    </message>
    <message>
        <source>Twelve designed mazes, with one-way gates, teleporters and switches.</source>
        <translation>Zwölf entworfene Labyrinthe mit Einbahntoren, Teleportern und Schaltern.</translation>
    </message>
    <message>
        <source>The garden gate</source>
        <translation>Das Gartentor</translation>
    </message>
    <message>
        <source>The long way home</source>
        <translation>Der lange Heimweg</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>The ring runs one way round. Miss your turning, and you go round again.</source>
        <translation>Der Ring läuft nur in eine Richtung. Verpasst du die Abzweigung, drehst du noch eine Runde.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>A teleporter puts you on its twin. To go back, step off and on again.</source>
        <translation>Ein Teleporter setzt dich auf seinen Zwilling. Für den Rückweg trittst du herunter und wieder darauf.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Four courts, and hardly a road between them. The teleporters are the map.</source>
        <translation>Vier Höfe und kaum ein Weg dazwischen. Die Teleporter sind die Karte.</translation>
    </message>
    <message>
        <source>The doorstep</source>
        <translation>Die Schwelle</translation>
    </message>
    <message>
        <source>A teleporter in a corridor is a wall, unless you arrive on it from its twin.</source>
        <translation>Ein Teleporter im Gang ist eine Wand, außer du kommst von seinem Zwilling.</translation>
    </message>
    <message>
        <source>The lever</source>
        <translation>Der Hebel</translation>
    </message>
    <message>
        <source>Each step onto a switch flips every barrier: the shut ones open, and the open ones shut.</source>
        <translation>Jeder Schritt auf einen Schalter stellt alle Sperren um: Geschlossene öffnen sich, offene schließen sich.</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Gerade und ungerade</translation>
    </message>
    <message>
        <source>Walking over a switch and back flips the barriers twice. A loop lets you cross it once.</source>
        <translation>Hin und zurück über einen Schalter stellt die Sperren zweimal um. Mit einer Schleife querst du ihn nur einmal.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Schleusen</translation>
    </message>
    <message>
        <source>Each chamber opens at only one end at a time, like the lock of a canal.</source>
        <translation>Jede Kammer ist immer nur an einem Ende offen, wie die Schleuse eines Kanals.</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Uhrwerk</translation>
    </message>
    <message>
        <source>Gates decide which way you cross each switch. Count your laps.</source>
        <translation>Tore bestimmen, in welcher Richtung du jeden Schalter querst. Zähle deine Runden.</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Fernbedienung</translation>
    </message>
    <message>
        <source>The hedge king</source>
        <translation>Der Heckenkönig</translation>
    </message>
    <message>
        <source>Everything at once. Three keys lie in three gardens round the king&apos;s lawn.</source>
        <translation>Alles zugleich. Drei Schlüssel liegen in drei Gärten um den Rasen des Königs.</translation>
    </message>
    <message>
        <source>Campaign: Lights out</source>
        <translation>Kampagne: Licht aus</translation>
    </message>
    <message>
        <source>Twelve designed mazes, with turrets, hunters and guards.</source>
        <translation>Zwölf entworfene Labyrinthe mit Geschützen, Jägern und Wächtern.</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Nachtschicht</translation>
    </message>
    <message>
        <source>Patrols walk these halls. Let them come round the corners to you.</source>
        <translation>Streifen ziehen durch diese Hallen. Lass sie um die Ecken zu dir kommen.</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Nur für Personal</translation>
    </message>
    <message>
        <source>The watchman</source>
        <translation>Der Wachposten</translation>
    </message>
    <message>
        <source>A turret never moves, and fires three bolts along one line. Watch a burst from cover, and then cross.</source>
        <translation>Ein Geschütz bewegt sich nie und feuert drei Geschosse auf einer Linie. Warte eine Salve in Deckung ab und lauf dann los.</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Kreuzfeuer</translation>
    </message>
    <message>
        <source>Shutters</source>
        <translation>Rollläden</translation>
    </message>
    <message>
        <source>A switch flips every barrier. A shut barrier is cover, so choose which turret may see you.</source>
        <translation>Ein Schalter stellt alle Sperren um. Eine geschlossene Sperre ist Deckung: Wähle, welches Geschütz dich sehen darf.</translation>
    </message>
    <message>
        <source>Something fast</source>
        <translation>Etwas Schnelles</translation>
    </message>
    <message>
        <source>A hunter has no bolt. It runs at you, and discharges. Back away and aim: one hit is enough.</source>
        <translation>Ein Jäger schießt nicht. Er rennt auf dich zu und entlädt sich. Weiche zurück und ziele: Ein Treffer genügt.</translation>
    </message>
    <message>
        <source>The kennels</source>
        <translation>Die Zwinger</translation>
    </message>
    <message>
        <source>The switch that opens your way opens the kennels too. Look where you can back off to first.</source>
        <translation>Der Schalter, der deinen Weg öffnet, öffnet auch die Zwinger. Sieh erst nach, wohin du zurückweichen kannst.</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Kein Zurück</translation>
    </message>
    <message>
        <source>Gates hold robots too. Once you are through one, nothing follows you back, and you cannot retreat.</source>
        <translation>Tore halten auch Roboter auf. Wer hinter dem Tor ist, kann nicht zurück, und du auch nicht.</translation>
    </message>
    <message>
        <source>The doorman</source>
        <translation>Der Türsteher</translation>
    </message>
    <message>
        <source>A guard fills the corridor. Its shield opens only while it warns, so hold your nerve, or find a way to its back.</source>
        <translation>Ein Wächter füllt den Gang. Sein Schild öffnet sich nur, während er warnt. Behalte die Nerven oder finde einen Weg in seinen Rücken.</translation>
    </message>
    <message>
        <source>Back door</source>
        <translation>Hintertür</translation>
    </message>
    <message>
        <source>The assembly line</source>
        <translation>Das Fließband</translation>
    </message>
    <message>
        <source>The line runs one way, past every kind of robot. The switch decides which stretch is covered.</source>
        <translation>Das Band läuft in eine Richtung, an jeder Art Roboter vorbei. Der Schalter bestimmt, welcher Abschnitt unter Feuer liegt.</translation>
    </message>
    <message>
        <source>The core</source>
        <translation>Der Kern</translation>
    </message>
    <message>
        <source>Number jumping</source>
        <translation>Zahlensprünge</translation>
    </message>
    <message>
        <source>The digit that you stand on says how far you jump. Find a way from the start to the goal.</source>
        <translation>Die Ziffer, auf der du stehst, sagt, wie weit du springst. Finde einen Weg vom Start zum Ziel.</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Jump exactly this many tiles up, down, left or right.</source>
        <translation>Springe genau so viele Felder nach oben, unten, links oder rechts.</translation>
    </message>
    <message>
        <source>Odd, odd, even, even</source>
        <translation>Zweimal ungerade, zweimal gerade</translation>
    </message>
    <message>
        <source>You walk to a rhythm: onto two odd digits, then onto two even ones, and so on.</source>
        <translation>Du gehst im Takt: auf zwei ungerade Ziffern, dann auf zwei gerade, und so weiter.</translation>
    </message>
    <message>
        <source>rhythm</source>
        <translation>Rhythmus</translation>
    </message>
    <message>
        <source>Step onto an odd digit on beats 1 and 2, and onto an even one on beats 3 and 4.</source>
        <translation>Gehe bei Takt 1 und 2 auf eine ungerade Ziffer, bei Takt 3 und 4 auf eine gerade.</translation>
    </message>
    <message>
        <source>beat</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>The beat of your next step. It counts 1, 2, 3, 4 and begins again.</source>
        <translation>Der Takt deines nächsten Schritts. Er zählt 1, 2, 3, 4 und beginnt von vorn.</translation>
    </message>
    <message>
        <source>No left turn</source>
        <translation>Linksabbiegen verboten</translation>
    </message>
    <message>
        <source>You drive through a town where nobody may turn left or turn back. Your first move may go any way.</source>
        <translation>Du fährst durch eine Stadt, in der niemand links abbiegen oder wenden darf. Dein erster Zug darf in jede Richtung gehen.</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>Go straight on.</source>
        <translation>Fahre geradeaus.</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Turn right.</source>
        <translation>Biege rechts ab.</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Go straight on, or turn right.</source>
        <translation>Fahre geradeaus oder biege rechts ab.</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>The way that you last went: 1 is up, 2 right, 3 down and 4 left.</source>
        <translation>Die Richtung deines letzten Zugs: 1 ist oben, 2 rechts, 3 unten und 4 links.</translation>
    </message>
    <message>
        <source>A knight&apos;s errand</source>
        <translation>Der Botengang des Springers</translation>
    </message>
    <message>
        <source>A knight has two calls to make before he may rest at the goal: first on any 1, and then on any 7.</source>
        <translation>Ein Springer muss zwei Besuche machen, bevor er am Ziel ruhen darf: erst auf einer beliebigen 1, dann auf einer beliebigen 7.</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>Move as a chess knight does, onto a digit that is one higher or two lower.</source>
        <translation>Ziehe wie ein Springer im Schach, auf eine Ziffer, die um eins höher oder um zwei niedriger ist.</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>The calls that you have made. Landing on a 1 is the first, and after that a 7 is the second.</source>
        <translation>Die Besuche, die du gemacht hast. Eine 1 ist der erste, und danach ist eine 7 der zweite.</translation>
    </message>
    <message>
        <source>An exact total</source>
        <translation>Eine genaue Summe</translation>
    </message>
    <message>
        <source>Every tile that you enter adds its digit to your total. Reach the goal with exactly 50.</source>
        <translation>Jedes Feld, das du betrittst, addiert seine Ziffer zu deiner Summe. Erreiche das Ziel mit genau 50.</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>senkrecht</translation>
    </message>
    <message>
        <source>Step up or down.</source>
        <translation>Gehe nach oben oder unten.</translation>
    </message>
    <message>
        <source>level</source>
        <translation>waagerecht</translation>
    </message>
    <message>
        <source>Step left or right.</source>
        <translation>Gehe nach links oder rechts.</translation>
    </message>
    <message>
        <source>total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>The sum of the digits that you have entered.</source>
        <translation>Die Summe der Ziffern, die du betreten hast.</translation>
    </message>
    <message>
        <source>The digits are the heights of rocks in a bay. The water rises with each step, and then drains away all at once. You cannot stand still.</source>
        <translation>Die Ziffern sind die Höhen von Felsen in einer Bucht. Das Wasser steigt mit jedem Schritt und läuft dann auf einmal ab. Stehen bleiben kannst du nicht.</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Step onto a rock that is at least as high as the tide.</source>
        <translation>Gehe auf einen Felsen, der mindestens so hoch ist wie die Flut.</translation>
    </message>
    <message>
        <source>tide</source>
        <translation>Flut</translation>
    </message>
    <message>
        <source>It rises by one with each step, and after 5 falls back to 1.</source>
        <translation>Sie steigt mit jedem Schritt um eins und fällt nach 5 auf 1 zurück.</translation>
    </message>
    <message>
        <source>The fuel tank</source>
        <translation>Der Tank</translation>
    </message>
    <message>
        <source>Odd tiles burn fuel, and even tiles fill the tank. It may neither run dry nor spill over.</source>
        <translation>Ungerade Felder verbrauchen Sprit, gerade füllen den Tank. Er darf weder leerlaufen noch überlaufen.</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Step onto any neighbour, if the tank allows it.</source>
        <translation>Gehe zu einem beliebigen Nachbarn, wenn der Tank es erlaubt.</translation>
    </message>
    <message>
        <source>fuel</source>
        <translation>Sprit</translation>
    </message>
    <message>
        <source>Entering an even digit adds that much, and entering an odd digit takes that much away.</source>
        <translation>Eine gerade Ziffer fügt beim Betreten so viel hinzu, eine ungerade nimmt so viel weg.</translation>
    </message>
    <message>
        <source>Straight and slant</source>
        <translation>Gerade und schräg</translation>
    </message>
    <message>
        <source>The digit says how far you jump, but your jumps take turns: the first is straight, the second diagonal, and so on.</source>
        <translation>Die Ziffer sagt, wie weit du springst, aber deine Sprünge wechseln sich ab: der erste ist gerade, der zweite diagonal, und so weiter.</translation>
    </message>
    <message>
        <source>Jump exactly this many tiles: straight while slant is 0, and diagonally while it is 1.</source>
        <translation>Springe genau so viele Felder: gerade, solange Schräge 0 ist, und diagonal, solange sie 1 ist.</translation>
    </message>
    <message>
        <source>slant</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>It changes between 0 and 1 with every jump.</source>
        <translation>Sie wechselt mit jedem Sprung zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>You jump as far as the tile before this one said. The first jump is one tile long.</source>
        <translation>Du springst so weit, wie das Feld vor diesem sagte. Der erste Sprung ist ein Feld lang.</translation>
    </message>
    <message>
        <source>Jump up, down, left or right, exactly as many tiles as the echo says.</source>
        <translation>Springe nach oben, unten, links oder rechts, genau so viele Felder, wie das Echo sagt.</translation>
    </message>
    <message>
        <source>echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>The digit of the tile that you have just left.</source>
        <translation>Die Ziffer des Feldes, das du gerade verlassen hast.</translation>
    </message>
    <message>
        <source>The changing stride</source>
        <translation>Wechselnde Schrittweite</translation>
    </message>
    <message>
        <source>All your jumps are as long as your stride, which some tiles lengthen and others shorten.</source>
        <translation>Alle deine Sprünge sind so lang wie deine Weite, die manche Felder verlängern und andere verkürzen.</translation>
    </message>
    <message>
        <source>Jump one stride up or down.</source>
        <translation>Springe eine Weite nach oben oder unten.</translation>
    </message>
    <message>
        <source>Jump one stride left or right.</source>
        <translation>Springe eine Weite nach links oder rechts.</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>diagonal</translation>
    </message>
    <message>
        <source>Jump one stride diagonally.</source>
        <translation>Springe eine Weite diagonal.</translation>
    </message>
    <message>
        <source>Jump one stride up, down, left or right.</source>
        <translation>Springe eine Weite nach oben, unten, links oder rechts.</translation>
    </message>
    <message>
        <source>stride</source>
        <translation>Weite</translation>
    </message>
    <message>
        <source>Landing on a 5 makes it one longer, and landing on a 4 one shorter.</source>
        <translation>Landest du auf einer 5, wird sie um eins länger, auf einer 4 um eins kürzer.</translation>
    </message>
    <message>
        <source>Thirteen small boards that teach Uncanny&apos;s usual rules, called Draft, one at a time.</source>
        <translation>Dreizehn kleine Bretter lehren die üblichen Regeln von Uncanny, den Entwurf, eine nach der anderen.</translation>
    </message>
    <message>
        <source>You are on the framed tile that is marked “You”, and your goal has a green ring. There are no walls. Instead, the digit that you stand on picks a rule, and the rule says which neighbours you may enter.
On a 0 or a 1, go to the neighbour whose digit is closest to the goal&apos;s digit.
Walk with the arrows, and on the goal press Append (Space). White marks on the map are the exits that you have tried.</source>
        <translation>Du stehst auf dem umrahmten Feld mit der Marke „Du“, und dein Ziel hat einen grünen Ring. Es gibt keine Wände. Stattdessen wählt die Ziffer, auf der du stehst, eine Regel, und die Regel sagt, welche Nachbarn du betreten darfst.
Gehe von einer 0 oder 1 zu dem Nachbarn, dessen Ziffer am wenigsten von der Ziffer des Ziels abweicht.
Gehe mit den Pfeilen, und drücke auf dem Ziel Anhängen (Leertaste). Weiße Marken auf der Karte sind Wege, die du versucht hast.</translation>
    </message>
    <message>
        <source>A real board does not tell you its code: you work it out from the digits. Each size has its own way, and that of 6×6 is the shortest.
Press Next step, or Enter, to see it done on this board. Every way is open here.</source>
        <translation>Ein echtes Brett verrät dir seinen Code nicht: Du errechnest ihn aus den Ziffern. Jede Größe hat ihr eigenes Verfahren, und das von 6×6 ist das kürzeste.
Drücke Weiter oder die Eingabetaste, um es an diesem Brett zu sehen. Hier ist jeder Weg offen.</translation>
    </message>
    <message>
        <source>On 5×5 the code is a word in a letter cipher. Real words have eight letters, and this one is cut to four.
Press Next step, or Enter, to see it done on this board.</source>
        <translation>Auf 5×5 ist der Code ein verschlüsseltes Wort. Echte Wörter haben acht Buchstaben, dieses ist auf vier gekürzt.
Drücke Weiter oder die Eingabetaste, um es an diesem Brett zu sehen.</translation>
    </message>
    <message>
        <source>On 4×4 the code is one long number. This board is mostly zeros, which keeps it short.
Press Next step, or Enter, to see it done on this board.</source>
        <translation>Auf 4×4 ist der Code eine einzige lange Zahl. Dieses Brett hat fast nur Nullen, darum bleibt sie kurz.
Drücke Weiter oder die Eingabetaste, um es an diesem Brett zu sehen.</translation>
    </message>
    <message>
        <source>Besides Draft there is a second set of rules, Released. It gives the digits other types, and adds no 1 to a target. It also opens more ways: the neighbour furthest from the target as well as the closest, and the lowest border as well as the highest. A direction that leaves the board turns into its opposite.
But each refused move or wrong Append is a strike, and the third resets you. Read the legend, and think first.</source>
        <translation>Neben dem Entwurf gibt es einen zweiten Regelsatz, das Original. Er gibt den Ziffern andere Typen und addiert keine 1 zum Sollwert. Er öffnet auch mehr Wege: neben dem nächsten Nachbarn auch den, der am weitesten vom Sollwert abweicht, und neben dem höchsten Rand auch den niedrigsten. Eine Richtung, die vom Brett führt, kehrt sich um.
Aber jeder verweigerte Zug und jedes falsche Anhängen ist ein Strike, und der dritte setzt dich zurück. Lies die Legende, und denke erst nach.</translation>
    </message>
    <message>
        <source>Moves and code</source>
        <translation>Züge und Code</translation>
    </message>
    <message>
        <source>This is a real board, under Draft again. It needs both: the code tells you which tiles to append, and the moves how to get to them.
First find the code and its two tiles, as in lesson 9. Then walk there by the legend, Append on each, and last on the goal.
If the adding tires you, switch Sums on. If you are lost, ask the coach.</source>
        <translation>Dies ist ein echtes Brett, wieder nach dem Entwurf. Es braucht beides: Der Code sagt dir, welche Felder du anhängst, und die Zugregeln, wie du hinkommst.
Finde zuerst den Code und seine zwei Felder, wie in Lektion 9. Gehe dann nach der Legende dorthin, hänge jedes an und zuletzt das Ziel.
Wenn dich das Addieren ermüdet, schalte Summen ein. Wenn du nicht weiterweißt, frage den Coach.</translation>
    </message>
    <message>
        <source>Forty logic mazes</source>
        <translation>Vierzig Logiklabyrinthe</translation>
    </message>
    <message>
        <source>Ten chapters, each with one short rule. Every board has one shortest solution. The first of a chapter takes a minute or two, and the last may take an evening.</source>
        <translation>Zehn Kapitel mit je einer kurzen Regel. Jedes Brett hat genau eine kürzeste Lösung. Das erste eines Kapitels dauert ein, zwei Minuten, das letzte vielleicht einen Abend.</translation>
    </message>
    <message>
        <source>Number jumping: First hops</source>
        <translation>Zahlensprünge: Erste Hüpfer</translation>
    </message>
    <message>
        <source>Number jumping: The long way round</source>
        <translation>Zahlensprünge: Der lange Umweg</translation>
    </message>
    <message>
        <source>Number jumping: Near misses</source>
        <translation>Zahlensprünge: Knapp daneben</translation>
    </message>
    <message>
        <source>Number jumping: The grand tour</source>
        <translation>Zahlensprünge: Die große Rundreise</translation>
    </message>
    <message>
        <source>Odd, odd, even, even: Counting in</source>
        <translation>Zweimal ungerade, zweimal gerade: Einzählen</translation>
    </message>
    <message>
        <source>Odd, odd, even, even: Off the beat</source>
        <translation>Zweimal ungerade, zweimal gerade: Aus dem Takt</translation>
    </message>
    <message>
        <source>Odd, odd, even, even: Round dance</source>
        <translation>Zweimal ungerade, zweimal gerade: Reigen</translation>
    </message>
    <message>
        <source>Odd, odd, even, even: The long march</source>
        <translation>Zweimal ungerade, zweimal gerade: Der lange Marsch</translation>
    </message>
    <message>
        <source>No left turn: Round the block</source>
        <translation>Linksabbiegen verboten: Um den Block</translation>
    </message>
    <message>
        <source>No left turn: Side streets</source>
        <translation>Linksabbiegen verboten: Seitenstraßen</translation>
    </message>
    <message>
        <source>No left turn: Rush hour</source>
        <translation>Linksabbiegen verboten: Stoßzeit</translation>
    </message>
    <message>
        <source>No left turn: The old town</source>
        <translation>Linksabbiegen verboten: Die Altstadt</translation>
    </message>
    <message>
        <source>A knight&apos;s errand: The squire</source>
        <translation>Der Botengang des Springers: Der Knappe</translation>
    </message>
    <message>
        <source>A knight&apos;s errand: Two calls</source>
        <translation>Der Botengang des Springers: Zwei Besuche</translation>
    </message>
    <message>
        <source>A knight&apos;s errand: Over the hills</source>
        <translation>Der Botengang des Springers: Über die Hügel</translation>
    </message>
    <message>
        <source>A knight&apos;s errand: The quest</source>
        <translation>Der Botengang des Springers: Die große Fahrt</translation>
    </message>
    <message>
        <source>An exact total: Small change</source>
        <translation>Eine genaue Summe: Kleingeld</translation>
    </message>
    <message>
        <source>An exact total: To the penny</source>
        <translation>Eine genaue Summe: Auf den Cent</translation>
    </message>
    <message>
        <source>An exact total: The audit</source>
        <translation>Eine genaue Summe: Die Kassenprüfung</translation>
    </message>
    <message>
        <source>An exact total: The last farthing</source>
        <translation>Eine genaue Summe: Der letzte Heller</translation>
    </message>
    <message>
        <source>Tides: Rock pools</source>
        <translation>Gezeiten: Tümpel</translation>
    </message>
    <message>
        <source>Tides: Wet feet</source>
        <translation>Gezeiten: Nasse Füße</translation>
    </message>
    <message>
        <source>Tides: The causeway</source>
        <translation>Gezeiten: Der Damm</translation>
    </message>
    <message>
        <source>Tides: Spring tide</source>
        <translation>Gezeiten: Springflut</translation>
    </message>
    <message>
        <source>The fuel tank: A short drive</source>
        <translation>Der Tank: Eine kurze Fahrt</translation>
    </message>
    <message>
        <source>The fuel tank: Running on fumes</source>
        <translation>Der Tank: Auf Reserve</translation>
    </message>
    <message>
        <source>The fuel tank: Back roads</source>
        <translation>Der Tank: Nebenstrecken</translation>
    </message>
    <message>
        <source>The fuel tank: The desert crossing</source>
        <translation>Der Tank: Durch die Wüste</translation>
    </message>
    <message>
        <source>Straight and slant: Zigzag</source>
        <translation>Gerade und schräg: Zickzack</translation>
    </message>
    <message>
        <source>Straight and slant: Crossed paths</source>
        <translation>Gerade und schräg: Gekreuzte Wege</translation>
    </message>
    <message>
        <source>Straight and slant: Cat&apos;s cradle</source>
        <translation>Gerade und schräg: Fadenspiel</translation>
    </message>
    <message>
        <source>Straight and slant: The web</source>
        <translation>Gerade und schräg: Das Netz</translation>
    </message>
    <message>
        <source>Echo: Who said that?</source>
        <translation>Echo: Wer war das?</translation>
    </message>
    <message>
        <source>Echo: Afterthought</source>
        <translation>Echo: Nachhall</translation>
    </message>
    <message>
        <source>Echo: The canyon</source>
        <translation>Echo: Die Schlucht</translation>
    </message>
    <message>
        <source>Echo: The whispering gallery</source>
        <translation>Echo: Die Flüstergalerie</translation>
    </message>
    <message>
        <source>The changing stride: Growing up</source>
        <translation>Wechselnde Schrittweite: Groß werden</translation>
    </message>
    <message>
        <source>The changing stride: Long legs</source>
        <translation>Wechselnde Schrittweite: Lange Beine</translation>
    </message>
    <message>
        <source>The changing stride: Seven-league boots</source>
        <translation>Wechselnde Schrittweite: Siebenmeilenstiefel</translation>
    </message>
    <message>
        <source>The changing stride: Giant steps</source>
        <translation>Wechselnde Schrittweite: Riesenschritte</translation>
    </message>
    <message>
        <source>A gate lets you pass only along its arrows. None of them can trap you here, so try them.</source>
        <translation>Ein Tor lässt dich nur in Pfeilrichtung durch. Hier kann dich keines einsperren, also probier sie aus.</translation>
    </message>
    <message>
        <source>The key lies at the foot of the tower. Getting to it, and back again, takes two different roads.</source>
        <translation>Der Schlüssel liegt am Fuß des Turms. Hin und zurück führen zwei verschiedene Wege.</translation>
    </message>
    <message>
        <source>The switch is far from the barriers that matter, so remember how you left it.</source>
        <translation>Der Schalter ist weit weg von den Sperren, auf die es ankommt. Merk dir also, wie du ihn verlassen hast.</translation>
    </message>
    <message>
        <source>The way out is locked twice, and the keys lie in the stores. Doors stop bolts, and robots too.</source>
        <translation>Der Ausgang ist doppelt verschlossen, und die Schlüssel liegen in den Lagern. Türen halten Geschosse auf, und Roboter auch.</translation>
    </message>
    <message>
        <source>Turrets cover the court from its edges. The columns are all the cover that there is.</source>
        <translation>Geschütze bestreichen den Hof von seinen Rändern aus. Die Säulen sind die einzige Deckung.</translation>
    </message>
    <message>
        <source>A guard faces the way by which you would reach it first. Teleporters give you other ways round.</source>
        <translation>Ein Wächter blickt dorthin, woher du zuerst kämst. Teleporter bieten dir andere Wege herum.</translation>
    </message>
    <message>
        <source>The House</source>
        <translation>Das Haus</translation>
    </message>
    <message>
        <source>A story in ten places, with keys, locks and robots. It is quietly uncanny, and nothing jumps out.</source>
        <translation>Eine Geschichte an zehn Orten, mit Schlüsseln, Schlössern und Robotern. Sie ist leise unheimlich, und nichts springt dich an.</translation>
    </message>
    <message>
        <source>The librarian&apos;s lock</source>
        <translation>Das Schloss der Bibliothek</translation>
    </message>
    <message>
        <source>Step only onto a digit that is one more or one less than yours.</source>
        <translation>Geh nur auf eine Ziffer, die um eins größer oder kleiner ist als deine.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step onto a neighbour that is one more or one less.</source>
        <translation>Geh auf einen Nachbarn, der um eins größer oder kleiner ist.</translation>
    </message>
    <message>
        <source>The mirror lock</source>
        <translation>Das Spiegelschloss</translation>
    </message>
    <message>
        <source>The digit that you stand on throws you exactly that far, up, down, left or right.</source>
        <translation>Die Ziffer, auf der du stehst, wirft dich genau so weit: nach oben, unten, links oder rechts.</translation>
    </message>
    <message>
        <source>Jump in a straight line, as many tiles as your digit says.</source>
        <translation>Spring geradeaus, so viele Felder, wie deine Ziffer sagt.</translation>
    </message>
    <message>
        <source>The stoker&apos;s lock</source>
        <translation>Das Schloss des Heizers</translation>
    </message>
    <message>
        <source>Even digits add that much fuel, and odd ones burn it. Keep it from 0 to 9.</source>
        <translation>Gerade Ziffern bringen so viel Sprit, ungerade verbrennen ihn. Halte ihn zwischen 0 und 9.</translation>
    </message>
    <message>
        <source>The lock of the clock</source>
        <translation>Das Schloss der Uhr</translation>
    </message>
    <message>
        <source>Time only goes forward. Step onto a digit that is one or two more than yours; after 9 comes 0.</source>
        <translation>Die Zeit geht nur vorwärts. Geh auf eine Ziffer, die um eins oder zwei größer ist als deine; nach 9 kommt 0.</translation>
    </message>
    <message>
        <source>Step onto a neighbour that is one or two hours later.</source>
        <translation>Geh auf einen Nachbarn, der eine oder zwei Stunden später ist.</translation>
    </message>
    <message>
        <source>The drive</source>
        <translation>Die Auffahrt</translation>
    </message>
    <message>
        <source>The letter had no sender. It said: “Come home. Your room is as you left it.” You have never been here before. Make for the clock tower, and walk up to any sign to read it.</source>
        <translation>Der Brief hatte keinen Absender. Darin stand: „Komm heim. Dein Zimmer ist, wie du es verlassen hast.“ Du warst noch nie hier. Halte auf den Uhrturm zu, und tritt an jedes Schild, um es zu lesen.</translation>
    </message>
    <message>
        <source>The sun is about to set. It has been about to for some time.</source>
        <translation>Die Sonne geht gleich unter. Das tut sie schon eine ganze Weile.</translation>
    </message>
    <message>
        <source>The House at dusk, with one window lit.</source>
        <translation>Das Haus in der Dämmerung. Ein Fenster ist hell.</translation>
    </message>
    <message>
        <source>You used to hide things behind cracked walls. Push against the one beside this sign. We never told.</source>
        <translation>Früher hast du Dinge hinter rissigen Wänden versteckt. Drück gegen die neben diesem Schild. Wir haben nie gepetzt.</translation>
    </message>
    <message>
        <source>You wished at the well once, to go far away. We have kept the coins.</source>
        <translation>Einmal hast du dir am Brunnen gewünscht, weit fortzugehen. Wir haben die Münzen aufgehoben.</translation>
    </message>
    <message>
        <source>Welcome home. The front door is to the left, past the old tree. To the right is only the well.</source>
        <translation>Willkommen daheim. Zur Haustür geht es links, am alten Baum vorbei. Rechts ist nur der Brunnen.</translation>
    </message>
    <message>
        <source>No callers. No pedlars. Family only.</source>
        <translation>Keine Besucher. Keine Hausierer. Nur Familie.</translation>
    </message>
    <message>
        <source>The hall</source>
        <translation>Die Halle</translation>
    </message>
    <message>
        <source>Nobody comes to take your coat. The key to the inner door lies in plain sight, behind a gate that opens the wrong way.</source>
        <translation>Niemand kommt, um dir den Mantel abzunehmen. Der Schlüssel zur inneren Tür liegt offen da, hinter einem Tor, das in die falsche Richtung aufgeht.</translation>
    </message>
    <message>
        <source>The key is in the music room, where you dropped it. Go round by the passage near the front door.</source>
        <translation>Der Schlüssel liegt im Musikzimmer, wo du ihn fallen gelassen hast. Nimm den Gang bei der Haustür.</translation>
    </message>
    <message>
        <source>Every clock in the House shows the same time. They are not broken. They are waiting.</source>
        <translation>Alle Uhren im Haus zeigen dieselbe Zeit. Sie sind nicht kaputt. Sie warten.</translation>
    </message>
    <message>
        <source>You never finished your piece. We are still holding the last note.</source>
        <translation>Du hast dein Stück nie zu Ende gespielt. Wir halten noch den letzten Ton.</translation>
    </message>
    <message>
        <source>The clockmaker, holding her child by the hand.</source>
        <translation>Die Uhrmacherin, mit ihrem Kind an der Hand.</translation>
    </message>
    <message>
        <source>To the music room. A gate lets you through only from the side where it stands open.</source>
        <translation>Zum Musikzimmer. Ein Tor lässt dich nur von der Seite durch, auf der es offen steht.</translation>
    </message>
    <message>
        <source>Please do not go out again.</source>
        <translation>Bitte geh nicht wieder hinaus.</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>Die Bibliothek</translation>
    </message>
    <message>
        <source>A child&apos;s drawing. The House has eyes, and watches someone leave with a suitcase.</source>
        <translation>Eine Kinderzeichnung. Das Haus hat Augen und sieht zu, wie jemand mit einem Koffer fortgeht.</translation>
    </message>
    <message>
        <source>Well done. You always were quick at that one.</source>
        <translation>Gut gemacht. Bei diesem warst du immer schon schnell.</translation>
    </message>
    <message>
        <source>Books are shelved in order. Beside a 3 stands a 2 or a 4, and nothing else. The lock is of the same opinion.</source>
        <translation>Bücher stehen der Reihe nach. Neben einer 3 steht eine 2 oder eine 4, sonst nichts. Das Schloss sieht das genauso.</translation>
    </message>
    <message>
        <source>From her diary: “The child wants to see the sea. I said: after supper.”</source>
        <translation>Aus ihrem Tagebuch: „Das Kind will das Meer sehen. Ich habe gesagt: nach dem Abendessen.“</translation>
    </message>
    <message>
        <source>From her diary: “I have taught the House to write. It is very polite.”</source>
        <translation>Aus ihrem Tagebuch: „Ich habe dem Haus das Schreiben beigebracht. Es ist sehr höflich.“</translation>
    </message>
    <message>
        <source>From her diary: “I have taught the House to light its own lamps.”</source>
        <translation>Aus ihrem Tagebuch: „Ich habe dem Haus beigebracht, seine Lampen selbst anzuzünden.“</translation>
    </message>
    <message>
        <source>From her diary: “Gone, before supper. I have told the House to keep everything just as it is.”</source>
        <translation>Aus ihrem Tagebuch: „Fort, noch vor dem Abendessen. Ich habe dem Haus gesagt, es soll alles genau so lassen.“</translation>
    </message>
    <message>
        <source>The clockmaker. Where the child stood, the paper is pale.</source>
        <translation>Die Uhrmacherin. Wo das Kind stand, ist das Papier blass.</translation>
    </message>
    <message>
        <source>You planted this tree. It has not dropped one leaf since. We do not allow it.</source>
        <translation>Du hast diesen Baum gepflanzt. Seitdem hat er kein Blatt verloren. Wir erlauben es nicht.</translation>
    </message>
    <message>
        <source>The gardener left in the ninth year. He said that he missed the mornings.</source>
        <translation>Der Gärtner ging im neunten Jahr. Er sagte, ihm fehle der Morgen.</translation>
    </message>
    <message>
        <source>You are taller than we remember. Never mind.</source>
        <translation>Du bist größer, als wir dich in Erinnerung haben. Macht nichts.</translation>
    </message>
    <message>
        <source>Two doors lead to the tree: the diamond and the star. You will need them both.</source>
        <translation>Zwei Türen führen zum Baum: die Raute und der Stern. Du wirst beide brauchen.</translation>
    </message>
    <message>
        <source>The ice house</source>
        <translation>Das Eishaus</translation>
    </message>
    <message>
        <source>The mirrors say that you are not the child. The mirrors are often unkind.</source>
        <translation>Die Spiegel sagen, du seist nicht das Kind. Die Spiegel sind oft unfreundlich.</translation>
    </message>
    <message>
        <source>The House at dusk, with every window lit. Someone stands on the drive, in your coat.</source>
        <translation>Das Haus in der Dämmerung, alle Fenster sind hell. Auf der Auffahrt steht jemand in deinem Mantel.</translation>
    </message>
    <message>
        <source>Your ninth birthday. We have kept all of it.</source>
        <translation>Dein neunter Geburtstag. Wir haben alles davon aufgehoben.</translation>
    </message>
    <message>
        <source>This lock throws you as a mirror does. On a 2 you go two tiles, in a straight line, over whatever lies between.</source>
        <translation>Dieses Schloss wirft dich wie ein Spiegel. Auf einer 2 gehst du zwei Felder weit, geradeaus, über alles hinweg, was dazwischenliegt.</translation>
    </message>
    <message>
        <source>Choose a tile, and go there. If you are lost, work backwards from the goal.</source>
        <translation>Wähl ein Feld und geh dorthin. Wenn du nicht weiterweißt, denk vom Ziel her.</translation>
    </message>
    <message>
        <source>She was in your room a moment ago.</source>
        <translation>Eben war sie noch in deinem Zimmer.</translation>
    </message>
    <message>
        <source>Below stairs</source>
        <translation>Im Souterrain</translation>
    </message>
    <message>
        <source>The plan of a servant. It was built to carry cocoa upstairs.</source>
        <translation>Der Bauplan eines Dieners. Er wurde gebaut, um Kakao nach oben zu bringen.</translation>
    </message>
    <message>
        <source>We are so sorry about the staff. They do not read our signs.</source>
        <translation>Das mit dem Personal tut uns sehr leid. Es liest unsere Schilder nicht.</translation>
    </message>
    <message>
        <source>Pantry. Cocoa, 14,600 cups, not called for.</source>
        <translation>Speisekammer. Kakao, 14 600 Tassen, nicht abgeholt.</translation>
    </message>
    <message>
        <source>We wrote to everyone. Eleven thousand letters. You are the only one who came.</source>
        <translation>Wir haben allen geschrieben. Elftausend Briefe. Nur du bist gekommen.</translation>
    </message>
    <message>
        <source>Rota. Monday: wait. Tuesday: wait. Wednesday: dust, and wait.</source>
        <translation>Dienstplan. Montag: warten. Dienstag: warten. Mittwoch: Staub wischen und warten.</translation>
    </message>
    <message>
        <source>The boiler room</source>
        <translation>Der Kesselraum</translation>
    </message>
    <message>
        <source>It takes a great deal of heat to hold one evening still. Two barriers stand behind the engine. Each switch that opens one also lets a turret look out, so know where your cover is.</source>
        <translation>Es braucht viel Hitze, um einen Abend festzuhalten. Hinter der Maschine stehen zwei Sperren. Jeder Schalter, der eine öffnet, lässt auch ein Geschütz herausschauen. Merk dir also, wo Deckung ist.</translation>
    </message>
    <message>
        <source>We know that you are not the child. We knew at the gate.</source>
        <translation>Wir wissen, dass du nicht das Kind bist. Wir wussten es schon am Tor.</translation>
    </message>
    <message>
        <source>Stoking: an even digit adds that much fuel, and an odd one burns it. Never below 0, and never above 9.</source>
        <translation>Heizen: Eine gerade Ziffer bringt so viel Sprit, eine ungerade verbrennt ihn. Nie unter 0 und nie über 9.</translation>
    </message>
    <message>
        <source>The servants will stand still while you think. They were well brought up.</source>
        <translation>Die Diener stehen still, solange du nachdenkst. Sie sind gut erzogen.</translation>
    </message>
    <message>
        <source>Engine room. Both switches, please. They are at the two ends of the long passage.</source>
        <translation>Maschinenraum. Bitte beide Schalter. Sie sind an den beiden Enden des langen Gangs.</translation>
    </message>
    <message>
        <source>We burned the coal, and then the guest wing.</source>
        <translation>Wir haben die Kohle verheizt und dann den Gästeflügel.</translation>
    </message>
    <message>
        <source>We are very tired.</source>
        <translation>Wir sind sehr müde.</translation>
    </message>
    <message>
        <source>The star is to the left. It wakes the turret at the other end.</source>
        <translation>Der Stern ist links. Er weckt das Geschütz am anderen Ende.</translation>
    </message>
    <message>
        <source>The diamond is to the right. Wait in a niche until a burst has passed.</source>
        <translation>Die Raute ist rechts. Warte in einer Nische, bis eine Salve vorbei ist.</translation>
    </message>
    <message>
        <source>The workshop</source>
        <translation>Die Werkstatt</translation>
    </message>
    <message>
        <source>Her last note: “House, I was wrong to ask it of you. I cannot reach the clock any more. Find someone who can.”</source>
        <translation>Ihr letzter Zettel: „Haus, es war falsch, das von dir zu verlangen. Ich komme nicht mehr an die Uhr. Finde jemanden, der es kann.“</translation>
    </message>
    <message>
        <source>That is why we wrote. We did not think that you would come if we put it like that.</source>
        <translation>Darum haben wir geschrieben. Wir dachten, du kämst nicht, wenn wir es so sagen.</translation>
    </message>
    <message>
        <source>A postcard, thirty years old: “The sea is wonderful. I am happy here. Do not wait up.”</source>
        <translation>Eine Postkarte, dreißig Jahre alt: „Das Meer ist wunderbar. Ich bin glücklich hier. Wartet nicht auf mich.“</translation>
    </message>
    <message>
        <source>She made this one to fetch the child in from the garden. It has never stopped looking.</source>
        <translation>Den hier hat sie gebaut, um das Kind aus dem Garten zu holen. Er hat nie aufgehört zu suchen.</translation>
    </message>
    <message>
        <source>Staff entrance to the left and to the right. The butler dislikes being walked round.</source>
        <translation>Personaleingang links und rechts. Der Butler mag es nicht, wenn man um ihn herumgeht.</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>Dein Zimmer</translation>
    </message>
    <message>
        <source>The way to the clock leads through the nursery. The House has remembered it so often that there are several. It wants you to go on, and it wants you to stay.</source>
        <translation>Der Weg zur Uhr führt durchs Kinderzimmer. Das Haus hat so oft daran gedacht, dass es nun mehrere gibt. Es will, dass du weitergehst, und es will, dass du bleibst.</translation>
    </message>
    <message>
        <source>The last lock. Time only goes forward, by one hour or by two. After 9 comes 0.</source>
        <translation>Das letzte Schloss. Die Zeit geht nur vorwärts, um eine Stunde oder um zwei. Nach 9 kommt 0.</translation>
    </message>
    <message>
        <source>Will it hurt, do you think? No. Do not tell us. Go on.</source>
        <translation>Ob es wehtut, was meinst du? Nein. Sag es uns nicht. Mach weiter.</translation>
    </message>
    <message>
        <source>This room, from behind you. The paint is still wet.</source>
        <translation>Dieses Zimmer, von hinter dir gesehen. Die Farbe ist noch nass.</translation>
    </message>
    <message>
        <source>The bed is made. You could lie down, only for a moment. It would always be this moment.</source>
        <translation>Das Bett ist gemacht. Du könntest dich hinlegen, nur einen Augenblick. Es wäre immer dieser Augenblick.</translation>
    </message>
    <message>
        <source>One door of each room leads on, and the other leads back here. We cannot help it.</source>
        <translation>In jedem Zimmer führt eine Tür weiter und die andere hierher zurück. Wir können nichts dafür.</translation>
    </message>
    <message>
        <source>Morning</source>
        <translation>Der Morgen</translation>
    </message>
    <message>
        <source>The clock struck all night, to catch up. Forty years of leaves have grown over the courts, and the way that you came is not quite the way out.</source>
        <translation>Die Uhr hat die ganze Nacht geschlagen, um aufzuholen. Vierzig Jahre Laub sind über die Höfe gewachsen, und der Weg, den du kamst, ist nicht ganz der Weg hinaus.</translation>
    </message>
    <message>
        <source>Oh. So that is what comes next.</source>
        <translation>Oh. Das kommt also danach.</translation>
    </message>
    <message>
        <source>The House in the morning, with its door open.</source>
        <translation>Das Haus am Morgen, mit offener Tür.</translation>
    </message>
    <message>
        <source>A leaf fell at ten past six. We watched it all the way down.</source>
        <translation>Um zehn nach sechs ist ein Blatt gefallen. Wir haben ihm bis ganz unten zugesehen.</translation>
    </message>
    <message>
        <source>We have made a wish of our own. We are not telling.</source>
        <translation>Wir haben uns selbst etwas gewünscht. Wir verraten es nicht.</translation>
    </message>
    <message>
        <source>This path has grown over. Go round by the well.</source>
        <translation>Dieser Weg ist zugewachsen. Geh beim Brunnen herum.</translation>
    </message>
    <message>
        <source>Callers welcome.</source>
        <translation>Besuch willkommen.</translation>
    </message>
    <message>
        <source>If you are passing the sea, would you take the doll?</source>
        <translation>Falls du am Meer vorbeikommst: Nimmst du die Puppe mit?</translation>
    </message>
    <message>
        <source>On the road you look back, with the doll under your arm. The windows are dark, because it is day, and somewhere inside a piano finishes its piece.

A week later there is a letter with no sender. It says: “It rained on Tuesday. We liked it very much. You need not come.”

You think that you might.</source>
        <translation>Auf der Straße siehst du dich um, die Puppe unter dem Arm. Die Fenster sind dunkel, denn es ist Tag, und irgendwo drinnen spielt ein Klavier sein Stück zu Ende.

Eine Woche später kommt ein Brief ohne Absender. Darin steht: „Am Dienstag hat es geregnet. Das hat uns sehr gefallen. Du brauchst nicht zu kommen.“

Vielleicht kommst du trotzdem.</translation>
    </message>
    <message>
        <source>Scratched low down, by a child: “When I am big I will see the sea.”</source>
        <translation>Tief unten eingeritzt, von einem Kind: „Wenn ich groß bin, sehe ich das Meer.“</translation>
    </message>
    <message>
        <source>You hid here at bedtime. She always pretended not to know.</source>
        <translation>Hier hast du dich vor dem Zubettgehen versteckt. Sie tat immer, als wüsste sie es nicht.</translation>
    </message>
    <message>
        <source>Supper is laid for two. It has been on the table for forty years, and it is still warm.</source>
        <translation>Es ist für zwei gedeckt. Das Essen steht seit vierzig Jahren auf dem Tisch, und es ist noch warm.</translation>
    </message>
    <message>
        <source>Some of the clockmaker’s locks have no key. They ask a question instead. Push against one, and everything waits while you think.</source>
        <translation>Manche Schlösser der Uhrmacherin haben keinen Schlüssel. Sie stellen lieber eine Frage. Drück gegen eines, und alles wartet, solange du nachdenkst.</translation>
    </message>
    <message>
        <source>Walk its tiles from the start to the goal. If you tire of it, leave it. It does not mind waiting.</source>
        <translation>Geh über seine Felder vom Start zum Ziel. Wenn du genug hast, lass es stehen. Das Warten macht ihm nichts aus.</translation>
    </message>
    <message>
        <source>The courts</source>
        <translation>Die Höfe</translation>
    </message>
    <message>
        <source>A switch flips only the barriers that bear its shape. The way out lies beyond the great tree, behind two of them.</source>
        <translation>Ein Schalter legt nur die Sperren um, die seine Form tragen. Der Ausgang liegt hinter dem großen Baum, hinter zwei von ihnen.</translation>
    </message>
    <message>
        <source>She used to sit here, and watch the drive. One day she did not come in. We kept her supper warm.</source>
        <translation>Hier saß sie immer und sah die Auffahrt hinunter. Eines Tages kam sie nicht mehr herein. Wir haben ihr das Essen warm gehalten.</translation>
    </message>
    <message>
        <source>You never did put things back as you found them.</source>
        <translation>Du hast nie etwas so zurückgestellt, wie du es vorgefunden hast.</translation>
    </message>
    <message>
        <source>Step onto a switch to flip it. Step off and on again to flip it back.</source>
        <translation>Tritt auf einen Schalter, um ihn umzulegen. Tritt herunter und wieder darauf, um ihn zurückzustellen.</translation>
    </message>
    <message>
        <source>Here the House keeps what must not spoil, in rooms that no passage leads to. A teleporter puts you on its twin; step off and on again to go back.</source>
        <translation>Hier bewahrt das Haus auf, was nicht verderben darf, in Räumen, zu denen kein Gang führt. Ein Teleporter setzt dich auf seinen Zwilling; tritt herunter und wieder darauf, um zurückzukommen.</translation>
    </message>
    <message>
        <source>Your last piano lesson. It was snowing. Please do not breathe on it.</source>
        <translation>Deine letzte Klavierstunde. Es hat geschneit. Bitte nicht anhauchen.</translation>
    </message>
    <message>
        <source>The way out is behind the fountain, but not from this side. Go by your old days. We have kept them cold.</source>
        <translation>Hinaus geht es hinter dem Springbrunnen, aber nicht von dieser Seite. Geh durch deine alten Tage. Wir haben sie kalt gestellt.</translation>
    </message>
    <message>
        <source>The servants have heard what the mirrors said, and they are under orders to turn strangers out. Someone has left you a gun. The key to the back stairs is in the pantry.</source>
        <translation>Die Diener haben gehört, was die Spiegel sagten, und sie haben Befehl, Fremde hinauszuwerfen. Jemand hat dir eine Waffe hingelegt. Der Schlüssel zur Hintertreppe liegt in der Speisekammer.</translation>
    </message>
    <message>
        <source>Her butler still guards the key to her room. Shots glance off his front, but his back is bare. Find a way round him, and watch for the quick one.</source>
        <translation>Ihr Butler bewacht noch immer den Schlüssel zu ihrem Zimmer. Vorn prallen Schüsse an ihm ab, doch sein Rücken ist ungeschützt. Such einen Weg um ihn herum, und gib auf den Schnellen acht.</translation>
    </message>
    <message>
        <source>You give the pendulum one push. Tick. The whole House holds its breath. Tock.</source>
        <translation>Du gibst dem Pendel einen Stoß. Tick. Das ganze Haus hält den Atem an. Tack.</translation>
    </message>
    <message>
        <source>It stopped one minute after the child had gone. She stopped it herself.</source>
        <translation>Die Uhr blieb stehen, eine Minute nachdem das Kind fort war. Sie hat sie selbst angehalten.</translation>
    </message>
    <message>
        <source>The great clock. The pendulum hangs behind it, within reach of a grown-up.</source>
        <translation>Die große Uhr. Das Pendel hängt dahinter, in Reichweite eines Erwachsenen.</translation>
    </message>
    <message>
        <source>The doll always wanted to leave with the child. She waits by the door that leads on.</source>
        <translation>Die Puppe wollte immer mit dem Kind fortgehen. Sie wartet an der Tür, die weiterführt.</translation>
    </message>
    <message>
        <source>Thank you for coming. The way out is behind you. We shall not keep you.</source>
        <translation>Danke, dass du gekommen bist. Der Ausgang ist hinter dir. Wir halten dich nicht auf.</translation>
    </message>
    <message>
        <source>Two keys open the core. One wing is the turrets&apos;, and the other the hunters&apos;. Behind the core, the Overseer waits.</source>
        <translation>Zwei Schlüssel öffnen den Kern. Ein Flügel gehört den Geschützen, der andere den Jägern. Hinter dem Kern wartet der Aufseher.</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>A key chimes</source>
        <translation>Ein Schlüssel klirrt</translation>
    </message>
    <message>
        <source>A door slides</source>
        <translation>Eine Tür gleitet auf</translation>
    </message>
    <message>
        <source>A lock rattles</source>
        <translation>Ein Schloss klappert</translation>
    </message>
    <message>
        <source>The portal hums</source>
        <translation>Das Portal summt</translation>
    </message>
    <message>
        <source>A robot fires</source>
        <translation>Ein Roboter feuert</translation>
    </message>
    <message>
        <source>A robot explodes</source>
        <translation>Ein Roboter explodiert</translation>
    </message>
    <message>
        <source>↑ %1, ahead</source>
        <translation>↑ %1, vorn</translation>
    </message>
    <message>
        <source>%1, on the right →</source>
        <translation>%1, rechts →</translation>
    </message>
    <message>
        <source>↓ %1, behind</source>
        <translation>↓ %1, hinten</translation>
    </message>
    <message>
        <source>← %1, on the left</source>
        <translation>← %1, links</translation>
    </message>
    <message>
        <source>You are hit</source>
        <translation>Du wirst getroffen</translation>
    </message>
    <message>
        <source>A teleporter whooshes</source>
        <translation>Ein Teleporter rauscht</translation>
    </message>
    <message>
        <source>A gate clicks</source>
        <translation>Ein Tor klickt</translation>
    </message>
    <message>
        <source>A switch clacks, and barriers rumble</source>
        <translation>Ein Schalter klackt, und Sperren rumpeln</translation>
    </message>
    <message>
        <source>The way is barred</source>
        <translation>Der Weg ist versperrt</translation>
    </message>
    <message>
        <source>A turret spins up</source>
        <translation>Ein Geschütz läuft an</translation>
    </message>
    <message>
        <source>A hunter screeches</source>
        <translation>Ein Jäger kreischt</translation>
    </message>
    <message>
        <source>A hunter crackles</source>
        <translation>Ein Jäger knistert</translation>
    </message>
    <message>
        <source>A hunter discharges</source>
        <translation>Ein Jäger entlädt sich</translation>
    </message>
    <message>
        <source>A guard opens its shield</source>
        <translation>Ein Wächter öffnet seinen Schild</translation>
    </message>
    <message>
        <source>A shot glances off armour</source>
        <translation>Ein Schuss prallt von der Panzerung ab</translation>
    </message>
    <message>
        <source>Coins clink</source>
        <translation>Münzen klimpern</translation>
    </message>
    <message>
        <source>A draught whistles in the wall</source>
        <translation>Ein Luftzug pfeift in der Wand</translation>
    </message>
    <message>
        <source>A wall grinds aside</source>
        <translation>Eine Wand schiebt sich knirschend beiseite</translation>
    </message>
    <message>
        <source>A generator opens</source>
        <translation>Ein Generator öffnet sich</translation>
    </message>
    <message>
        <source>The boss roars</source>
        <translation>Der Boss brüllt</translation>
    </message>
    <message>
        <source>The boss aims a fan of bolts</source>
        <translation>Der Boss zielt mit einem Fächer</translation>
    </message>
    <message>
        <source>The boss readies a ring of bolts</source>
        <translation>Der Boss lädt einen Ring aus Geschossen</translation>
    </message>
    <message>
        <source>The Ram lowers its head</source>
        <translation>Der Widder senkt den Kopf</translation>
    </message>
    <message>
        <source>The Hive aims its beam</source>
        <translation>Der Stock richtet seinen Strahl aus</translation>
    </message>
    <message>
        <source>A volley flies</source>
        <translation>Eine Salve fliegt</translation>
    </message>
    <message>
        <source>The Ram charges</source>
        <translation>Der Widder stürmt los</translation>
    </message>
    <message>
        <source>A beam burns</source>
        <translation>Ein Strahl brennt</translation>
    </message>
    <message>
        <source>The Ram crashes</source>
        <translation>Der Widder prallt auf</translation>
    </message>
    <message>
        <source>The boss explodes</source>
        <translation>Der Boss explodiert</translation>
    </message>
    <message>
        <source>The portal opens</source>
        <translation>Das Portal öffnet sich</translation>
    </message>
    <message>
        <source>A robot takes aim</source>
        <translation>Ein Roboter zielt</translation>
    </message>
</context>
<context>
    <name>ChannelsHud</name>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>The %1 is flipped.</source>
        <translation>%1: umgelegt.</translation>
    </message>
    <message>
        <source>The %1 is as it was.</source>
        <translation>%1: wie am Anfang.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>no problems</source>
        <translation>keine Probleme</translation>
    </message>
    <message>
        <source>Lists each file&apos;s problems, one a line. Warnings alone leave the exit status 0.</source>
        <translation>Listet die Probleme jeder Datei auf, eines pro Zeile. Bei bloßen Warnungen bleibt der Exit-Status 0.</translation>
    </message>
    <message>
        <source>Usage: raymaze-cli COMMAND [OPTIONS]

Commands:
</source>
        <translation>Aufruf: raymaze-cli BEFEHL [OPTIONEN]

Befehle:
</translation>
    </message>
    <message>
        <source>
Each command has its own --help. A FILE of - is standard input.
Exit status: 0 fine; 1 the input has problems; 2 bad usage or unreadable input.</source>
        <translation>
Jeder Befehl hat ein eigenes --help. Ein - als FILE ist die Standardeingabe.
Exit-Status: 0 in Ordnung; 1 die Eingabe hat Probleme; 2 falscher Aufruf oder unlesbare Eingabe.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>raymaze-cli: Unknown command &quot;%1&quot;.</source>
        <translation>raymaze-cli: Unbekannter Befehl „%1“.</translation>
    </message>
    <message>
        <source>Prints a level or a seeded maze as a maze file.</source>
        <translation>Gibt ein Level oder das Labyrinth zu einem Seed als Labyrinthdatei aus.</translation>
    </message>
    <message>
        <source>Prints the very maze that the game plays, as a maze file.</source>
        <translation>Gibt genau das Labyrinth, das im Spiel vorkommt, als Labyrinthdatei aus.</translation>
    </message>
    <message>
        <source>outcome: %1
seconds: %2
score: %3</source>
        <translation>Ergebnis: %1
Sekunden: %2
Punkte: %3</translation>
    </message>
    <message>
        <source>
shield: %1
robots left: %2</source>
        <translation>
Schild: %1
Roboter übrig: %2</translation>
    </message>
    <message>
        <source>A bot plays a maze by the same commands as a player, and with a person&apos;s limits.</source>
        <translation>Ein Bot spielt ein Labyrinth mit denselben Befehlen und Grenzen wie ein Mensch.</translation>
    </message>
    <message>
        <source>Varies the bot&apos;s aim. The default is 0.</source>
        <translation>Variiert, wie der Bot zielt. Standard ist 0.</translation>
    </message>
    <message>
        <source>The run file to write.</source>
        <translation>Die zu schreibende Laufdatei.</translation>
    </message>
    <message>
        <source>Plays a run again, and prints how it ends.</source>
        <translation>Spielt einen Lauf erneut ab und gibt aus, wie er endet.</translation>
    </message>
    <message>
        <source>Plays a run again without a window. The outcome is won, lost or unfinished.</source>
        <translation>Spielt einen Lauf ohne Fenster erneut ab. Das Ergebnis ist won (gewonnen), lost (verloren) oder unfinished (nicht beendet).</translation>
    </message>
    <message>
        <source>Prints one JSON object.</source>
        <translation>Gibt ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>a width and a height from 1 to %1</source>
        <translation>eine Breite und eine Höhe von 1 bis %1</translation>
    </message>
    <message>
        <source>a place within the maze&apos;s %1 x %2 squares</source>
        <translation>einen Ort innerhalb der %1 x %2 Kästchen des Labyrinths</translation>
    </message>
    <message>
        <source>a place outside the walls</source>
        <translation>einen Ort, der nicht in einer Wand liegt</translation>
    </message>
    <message>
        <source>Draws a view of a maze.</source>
        <translation>Zeichnet eine Ansicht eines Labyrinths.</translation>
    </message>
    <message>
        <source>Draws a view of a maze, without the HUD, by the CPU renderer.</source>
        <translation>Zeichnet mit dem CPU-Renderer eine Ansicht eines Labyrinths, ohne HUD.</translation>
    </message>
    <message>
        <source>The camera, in squares. 1.5,1.5 is the first cell&apos;s centre.</source>
        <translation>Die Kamera, in Kästchen. 1.5,1.5 ist die Mitte der ersten Zelle.</translation>
    </message>
    <message>
        <source>0 is east, 90 south.</source>
        <translation>0 ist Osten, 90 Süden.</translation>
    </message>
    <message>
        <source>The horizontal field of view, from 10 to 150. The default is 70.</source>
        <translation>Das horizontale Sichtfeld, von 10 bis 150. Standard ist 70.</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels.</source>
        <translation>Die Bildgröße in Pixeln.</translation>
    </message>
    <message>
        <source>The PNG file to write.</source>
        <translation>Die zu schreibende PNG-Datei.</translation>
    </message>
    <message>
        <source>Also writes each column&apos;s wall distance, one a line.</source>
        <translation>Schreibt auch den Wandabstand jeder Spalte, einen pro Zeile.</translation>
    </message>
    <message>
        <source>draft (the default), released, or a ruleset file.</source>
        <translation>draft (Standard), released oder eine Regelsatzdatei.</translation>
    </message>
    <message>
        <source>Varies the rules. The default, 1, changes nothing.</source>
        <translation>Variiert die Regeln. Der Standard, 1, ändert nichts.</translation>
    </message>
    <message>
        <source>draft, released or a ruleset file that exists</source>
        <translation>draft, released oder eine vorhandene Regelsatzdatei</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>a file that ends in .html or .pdf</source>
        <translation>eine Datei, die auf .html oder .pdf endet</translation>
    </message>
    <message>
        <source>The number that picks the first board.</source>
        <translation>Die Zahl, die das erste Brett bestimmt.</translation>
    </message>
    <message>
        <source>How many boards, for seeds S, S+1 and so on.</source>
        <translation>Anzahl der Bretter, für die Seeds S, S+1 usw.</translation>
    </message>
    <message>
        <source>Prints solvable boards.</source>
        <translation>Gibt lösbare Bretter aus.</translation>
    </message>
    <message>
        <source>Prints solvable board files, one a line.</source>
        <translation>Gibt lösbare Brettdateien aus, eine pro Zeile.</translation>
    </message>
    <message>
        <source>Solves boards, and shows the working.</source>
        <translation>Löst Bretter und zeigt den Lösungsweg.</translation>
    </message>
    <message>
        <source>Prints one JSON object for each board, one a line.</source>
        <translation>Gibt für jedes Brett ein JSON-Objekt aus, eines pro Zeile.</translation>
    </message>
    <message>
        <source>Prints a ruleset file.</source>
        <translation>Gibt eine Regelsatzdatei aus.</translation>
    </message>
    <message>
        <source>Prints a ruleset file, with the ruleseed applied.</source>
        <translation>Gibt eine Regelsatzdatei aus, mit angewandtem Ruleseed.</translation>
    </message>
    <message>
        <source>Writes a ruleset&apos;s manual.</source>
        <translation>Schreibt das Handbuch eines Regelsatzes.</translation>
    </message>
    <message>
        <source>Writes a manual of the rules, with a worked example for each size.</source>
        <translation>Schreibt ein Handbuch der Regeln, mit einem gelösten Beispiel für jede Größe.</translation>
    </message>
    <message>
        <source>Adds the pictures, blurred from digit T up. 0 blurs none.</source>
        <translation>Fügt die Bilder hinzu, unscharf ab Ziffer T. Bei 0 bleiben alle scharf.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Brett: %1</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>ruleseed %1</source>
        <translation>Ruleseed %1</translation>
    </message>
    <message>
        <source>%1x%1: no board</source>
        <translation>%1x%1: kein Brett</translation>
    </message>
    <message>
        <source>%1x%1: %2 moves, %3% traps, rarest type %4%</source>
        <translation>%1x%1: %2 Züge, %3 % Fallen, seltenster Typ %4 %</translation>
    </message>
    <message>
        <source>(no board for seed %1)</source>
        <translation>(kein Brett für Seed %1)</translation>
    </message>
    <message>
        <source>Give --ruleseed or --ruleseeds, but not both.</source>
        <translation>Gib --ruleseed oder --ruleseeds an, aber nicht beides.</translation>
    </message>
    <message>
        <source>Surveying: %1 of %2</source>
        <translation>Messung: %1 von %2</translation>
    </message>
    <message>
        <source>None of these ruleseeds has a board of every size.</source>
        <translation>Keiner dieser Ruleseeds hat Bretter in jeder Größe.</translation>
    </message>
    <message>
        <source>Measures the health of ruleseeds.</source>
        <translation>Misst, wie gut sich Ruleseeds spielen.</translation>
    </message>
    <message>
        <source>Generates 100 boards of each size under each ruleseed, and prints a line of figures: the median number of moves, the share of tiles that are traps, and the share of moves that leave the rarest type.</source>
        <translation>Erzeugt unter jedem Ruleseed 100 Bretter jeder Größe und gibt eine Zeile mit Kennzahlen aus: den Median der Zugzahl, den Anteil der Felder, die Fallen sind, und den Anteil der Züge, die vom seltensten Typ ausgehen.</translation>
    </message>
    <message>
        <source>The first ruleseed and the last.</source>
        <translation>Der erste Ruleseed und der letzte.</translation>
    </message>
    <message>
        <source>Prints one JSON object for each ruleseed, one a line.</source>
        <translation>Gibt für jeden Ruleseed ein JSON-Objekt aus, eines pro Zeile.</translation>
    </message>
    <message>
        <source>How many moves the shortest solution has.</source>
        <translation>Wie viele Züge die kürzeste Lösung hat.</translation>
    </message>
    <message>
        <source>Lists the problems of mazes, boards, packs, rulesets and runs.</source>
        <translation>Listet die Probleme von Labyrinthen, Brettern, Paketen, Regelsätzen und Läufen auf.</translation>
    </message>
    <message>
        <source>a name for the pack</source>
        <translation>ein Name für das Paket</translation>
    </message>
    <message>
        <source>a file that ends in .pdf</source>
        <translation>eine Datei, die auf .pdf endet</translation>
    </message>
    <message>
        <source>Joins mazes and boards into a pack.</source>
        <translation>Fasst Labyrinthe und Bretter zu einem Paket zusammen.</translation>
    </message>
    <message>
        <source>Writes a pack of the files&apos; mazes and boards, in the order given. A file may itself be a pack.</source>
        <translation>Schreibt ein Paket aus den Labyrinthen und Brettern der Dateien, in der angegebenen Reihenfolge. Eine Datei darf selbst ein Paket sein.</translation>
    </message>
    <message>
        <source>The pack&apos;s name.</source>
        <translation>Der Name des Pakets.</translation>
    </message>
    <message>
        <source>The pack&apos;s author.</source>
        <translation>Von wem das Paket ist.</translation>
    </message>
    <message>
        <source>Finishing an item opens the next.</source>
        <translation>Eine geschaffte Aufgabe öffnet die nächste.</translation>
    </message>
    <message>
        <source>Prints a maze, a board or a pack for solving on paper.</source>
        <translation>Druckt ein Labyrinth, ein Brett oder ein Paket zum Lösen auf Papier.</translation>
    </message>
    <message>
        <source>Writes a sheet with the puzzles, room for working, and the rules of any boards.</source>
        <translation>Schreibt einen Bogen mit den Rätseln, Platz zum Rechnen und den Regeln etwaiger Bretter.</translation>
    </message>
    <message>
        <source>Adds the answers, on pages of their own.</source>
        <translation>Fügt die Lösungen hinzu, auf eigenen Seiten.</translation>
    </message>
    <message>
        <source>The size of the pages. Without it they are A4.</source>
        <translation>Das Format der Seiten. Ohne Angabe ist es A4.</translation>
    </message>
    <message>
        <source>the pack has no boards</source>
        <translation>das Paket hat keine Bretter</translation>
    </message>
    <message>
        <source>Solves boards. A file may be a pack, or hold many, one a line. The rules given here serve for a board that names none.</source>
        <translation>Löst Bretter. Eine Datei darf ein Paket sein oder viele enthalten, eines pro Zeile. Die hier angegebenen Regeln gelten für ein Brett, das keine nennt.</translation>
    </message>
    <message>
        <source>--length cannot be given with --moves.</source>
        <translation>--length kann nicht zusammen mit --moves angegeben werden.</translation>
    </message>
    <message>
        <source>short, medium or long, as in the game.</source>
        <translation>short, medium oder long, wie im Spiel.</translation>
    </message>
    <message>
        <source>Prints one JSON object for each maze, board, ruleset or run, one a line.</source>
        <translation>Gibt für jedes Labyrinth, Brett, jeden Regelsatz und Lauf ein JSON-Objekt aus, eines je Zeile.</translation>
    </message>
    <message>
        <source>Prints another program&apos;s maze as a maze file.</source>
        <translation>Gibt das Labyrinth eines anderen Programms als Labyrinthdatei aus.</translation>
    </message>
    <message>
        <source>How the passages are carved: %1. The default is the first.</source>
        <translation>Wie die Gänge entstehen: %1. Der erste Wert ist die Vorgabe.</translation>
    </message>
    <message>
        <source>Opens this share of the dead ends, from 0 to 100.</source>
        <translation>Öffnet diesen Anteil der Sackgassen, von 0 bis 100.</translation>
    </message>
    <message>
        <source>Clears this many small halls.</source>
        <translation>Räumt so viele kleine Säle frei.</translation>
    </message>
    <message>
        <source>Locks the way with this many doors, up to 3.</source>
        <translation>Versperrt den Weg mit so vielen Türen, höchstens 3.</translation>
    </message>
    <message>
        <source>a width and a height from %1 to %2, as in 20x12</source>
        <translation>eine Breite und eine Höhe von %1 bis %2, wie in 20x12</translation>
    </message>
    <message>
        <source>A maze of this size has no room for that many doors or rooms.</source>
        <translation>In einem Labyrinth dieser Größe ist kein Platz für so viele Türen oder Säle.</translation>
    </message>
    <message>
        <source>--%1 needs --size and --seed.</source>
        <translation>--%1 braucht --size und --seed.</translation>
    </message>
    <message>
        <source>four points as X,Y,X,Y,X,Y,X,Y, clockwise from the top left</source>
        <translation>vier Punkte als X,Y,X,Y,X,Y,X,Y, im Uhrzeigersinn von links oben</translation>
    </message>
    <message>
        <source>--wall is for a grid of symbols, which this file is not.</source>
        <translation>--wall gilt für ein Raster aus Zeichen, und diese Datei ist keines.</translation>
    </message>
    <message>
        <source>--corners is for a picture, which this file is not.</source>
        <translation>--corners gilt für ein Bild, und diese Datei ist keines.</translation>
    </message>
    <message>
        <source>Reads a line drawing, a grid of symbols or numbers, a map of Tiled, MovingAI or cub3D, or a picture. What was assumed is said on standard error.</source>
        <translation>Liest eine Strichzeichnung, ein Raster aus Zeichen oder Zahlen, eine Karte von Tiled, MovingAI oder cub3D oder ein Bild. Was angenommen wurde, steht auf der Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>Swaps wall and floor. In a picture, light is then wall.</source>
        <translation>Tauscht Wand und Boden. In einem Bild ist dann Helles Wand.</translation>
    </message>
    <message>
        <source>The symbols of a grid that are wall.</source>
        <translation>Die Zeichen eines Rasters, die Wand sind.</translation>
    </message>
    <message>
        <source>The maze&apos;s corners in a picture, in pixels and clockwise from the top left.</source>
        <translation>Die Ecken des Labyrinths in einem Bild, in Pixeln und im Uhrzeigersinn von links oben.</translation>
    </message>
    <message>
        <source>error: no such %1x%1 board was found under these rules: %2</source>
        <translation>Fehler: Unter diesen Regeln wurde kein solches %1x%1-Brett gefunden: %2</translation>
    </message>
    <message>
        <source>3 to 8 tiles a side.</source>
        <translation>3 bis 8 Felder je Seite.</translation>
    </message>
    <message>
        <source>The board has only one shortest solution.</source>
        <translation>Das Brett hat nur eine kürzeste Lösung.</translation>
    </message>
    <message>
        <source>At least K moves of it are made where there is a choice.</source>
        <translation>Bei mindestens K ihrer Züge gibt es eine Wahl.</translation>
    </message>
    <message>
        <source>Generates the maze only where this picture is dark.</source>
        <translation>Erzeugt das Labyrinth nur dort, wo dieses Bild dunkel ist.</translation>
    </message>
    <message>
        <source>a picture that is dark over two neighbouring cells at least</source>
        <translation>ein Bild, das über mindestens zwei benachbarten Zellen dunkel ist</translation>
    </message>
    <message>
        <source>Shows the pictures on the walls sharp. Without it they are blurred.</source>
        <translation>Zeigt die Bilder an den Wänden scharf. Sonst sind sie unscharf.</translation>
    </message>
    <message>
        <source>--puzzle needs --mode explore.</source>
        <translation>--puzzle braucht --mode explore.</translation>
    </message>
    <message>
        <source>--%1 cannot be given with --puzzle.</source>
        <translation>--%1 kann nicht zusammen mit --puzzle stehen.</translation>
    </message>
    <message>
        <source>A puzzle maze of this grade, from 1 to 5.</source>
        <translation>Ein Knobellabyrinth dieses Grades, von 1 bis 5.</translation>
    </message>
    <message>
        <source>
floors: %1</source>
        <translation>
Etagen: %1</translation>
    </message>
    <message>
        <source>Give either a file or --expedition.</source>
        <translation>Gib entweder eine Datei oder --expedition an.</translation>
    </message>
    <message>
        <source>Lets a bot play a maze or an expedition, and records the run.</source>
        <translation>Lässt einen Bot ein Labyrinth oder eine Expedition spielen und zeichnet den Lauf auf.</translation>
    </message>
    <message>
        <source>Plays the expedition of this seed, in place of a file.</source>
        <translation>Spielt statt einer Datei die Expedition dieses Seeds.</translation>
    </message>
    <message>
        <source>The bot never fires.</source>
        <translation>Der Bot schießt nie.</translation>
    </message>
</context>
<context>
    <name>CodeLesson</name>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Append the numbered tiles in their order, and last the goal, %1.</source>
        <translation>Hänge die nummerierten Felder der Reihe nach an, und zuletzt das Ziel, %1.</translation>
    </message>
    <message>
        <source>Four numbers</source>
        <translation>Vier Zahlen</translation>
    </message>
    <message>
        <source>Split the board into four groups. Read the digits of each from left to right, top row first.</source>
        <translation>Teile das Brett in vier Gruppen. Lies die Ziffern jeder Gruppe von links nach rechts, die obere Zeile zuerst.</translation>
    </message>
    <message>
        <source>The start and the goal</source>
        <translation>Start und Ziel</translation>
    </message>
    <message>
        <source>Add 32768 to the group that holds the start, and 16384 to the one that holds the goal.</source>
        <translation>Addiere 32768 zur Gruppe mit dem Start und 16384 zu der mit dem Ziel.</translation>
    </message>
    <message>
        <source>One long number</source>
        <translation>Eine lange Zahl</translation>
    </message>
    <message>
        <source>Join the four like this. The notes work it out if you type it there, followed by =.</source>
        <translation>Verbinde die vier so. Die Notizen rechnen es aus, wenn du es dort mit einem = dahinter eintippst.</translation>
    </message>
    <message>
        <source>That is the code.</source>
        <translation>Das ist der Code.</translation>
    </message>
    <message>
        <source>From digits to tiles</source>
        <translation>Von Ziffern zu Feldern</translation>
    </message>
    <message>
        <source>They lie in one row, so take the letter to the right of each. After the last of a row comes its first.</source>
        <translation>Sie liegen in einer Zeile, also nimm jeweils den Buchstaben rechts daneben. Nach dem letzten einer Zeile kommt ihr erster.</translation>
    </message>
    <message>
        <source>They lie in one column, so take the letter below each. After the last of a column comes its first.</source>
        <translation>Sie liegen in einer Spalte, also nimm jeweils den Buchstaben darunter. Nach dem letzten einer Spalte kommt ihr erster.</translation>
    </message>
    <message>
        <source>They share no row or column, so each stays in its row and moves to the other&apos;s column.</source>
        <translation>Sie teilen weder Zeile noch Spalte, also bleibt jeder in seiner Zeile und geht in die Spalte des anderen.</translation>
    </message>
    <message>
        <source>The pair %1</source>
        <translation>Das Paar %1</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>Aus %1 wird %2.</translation>
    </message>
    <message>
        <source>Letter the tiles</source>
        <translation>Buchstaben verteilen</translation>
    </message>
    <message>
        <source>Begin with the lowest digit. Its tiles get the first letters, from left to right, top row first.</source>
        <translation>Beginne mit der kleinsten Ziffer. Ihre Felder bekommen die ersten Buchstaben, von links nach rechts, die obere Zeile zuerst.</translation>
    </message>
    <message>
        <source>Go on with the next digit, and so on, until the last tile is Y.</source>
        <translation>Mache mit der nächsten Ziffer weiter, und so fort, bis das letzte Feld Y ist.</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>Das Wort</translation>
    </message>
    <message>
        <source>The goal shows %1. The Rules give that digit the word %2. Its letters are replaced two at a time.</source>
        <translation>Das Ziel zeigt %1. Die Regeln geben dieser Ziffer das Wort %2. Seine Buchstaben werden paarweise ersetzt.</translation>
    </message>
    <message>
        <source>New letters</source>
        <translation>Neue Buchstaben</translation>
    </message>
    <message>
        <source>The code is %1. Now forget the old letters, and lay A to Y out in the order that the Rules give beside the word: %2.</source>
        <translation>Der Code ist %1. Vergiss nun die alten Buchstaben, und lege A bis Y in der Reihenfolge aus, die in den Regeln neben dem Wort steht: %2.</translation>
    </message>
    <message>
        <source>From letters to tiles</source>
        <translation>Von Buchstaben zu Feldern</translation>
    </message>
    <message>
        <source>Find %1 among the new letters. They lie on %2.</source>
        <translation>Suche %1 unter den neuen Buchstaben. Sie liegen auf %2.</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Add up all the tiles, row by row. They come to %1.</source>
        <translation>Addiere alle Felder, Zeile für Zeile. Sie ergeben %1.</translation>
    </message>
    <message>
        <source>Divide by 36</source>
        <translation>Durch 36 teilen</translation>
    </message>
    <message>
        <source>%1 is %2 × 36, with %3 left over. Write those two numbers side by side, with A for 10, B for 11 and so on.</source>
        <translation>%1 ist %2 × 36, Rest %3. Schreibe diese beiden Zahlen nebeneinander, mit A für 10, B für 11 und so weiter.</translation>
    </message>
    <message>
        <source>The code is %1.</source>
        <translation>Der Code ist %1.</translation>
    </message>
    <message>
        <source>Label the tiles</source>
        <translation>Felder beschriften</translation>
    </message>
    <message>
        <source>Go through the 0s from left to right, top row first. The first keeps its digit, and the others take the letters from A on.</source>
        <translation>Gehe die Nullen von links nach rechts durch, die obere Zeile zuerst. Die erste behält ihre Ziffer, die anderen bekommen die Buchstaben ab A.</translation>
    </message>
    <message>
        <source>The first 1 keeps its digit too, and the other 1s take the next letters.</source>
        <translation>Auch die erste 1 behält ihre Ziffer, und die anderen Einsen bekommen die nächsten Buchstaben.</translation>
    </message>
    <message>
        <source>Go on like that up to the 9s.</source>
        <translation>Mache so weiter bis zu den Neunen.</translation>
    </message>
    <message>
        <source>From labels to tiles</source>
        <translation>Von Zeichen zu Feldern</translation>
    </message>
    <message>
        <source>Find %1 among the labels. They lie on %2.</source>
        <translation>Suche %1 unter den Zeichen. Sie liegen auf %2.</translation>
    </message>
    <message>
        <source>Digit %1 of the code %2 is %3. Counted from %4, the nearest tile with that digit is %5.</source>
        <translation>Ziffer %1 des Codes %2 ist %3. Von %4 aus gezählt ist das nächste Feld mit dieser Ziffer %5.</translation>
    </message>
    <message>
        <source>Count steps across plus steps up or down, whatever the moves allow. Of two that are equally near, take the first in reading order.</source>
        <translation>Zähle die Schritte zur Seite plus die nach oben oder unten, gleich was die Züge erlauben. Von zwei gleich nahen Feldern gilt das erste in Leserichtung.</translation>
    </message>
    <message>
        <source>Always count from the tile before, which may itself be the nearest.</source>
        <translation>Zähle immer vom Feld davor, das auch selbst das nächste sein kann.</translation>
    </message>
    <message>
        <source>If a word had the pair %1</source>
        <translation>Hätte ein Wort das Paar %1</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>The sequence</source>
        <translation>Die Folge</translation>
    </message>
    <message>
        <source>The board has no %1, so there is no sequence.</source>
        <translation>Das Brett hat keine %1, also gibt es keine Folge.</translation>
    </message>
    <message>
        <source>So Append %1, and last the goal, %2.</source>
        <translation>Hänge also %1 an und zuletzt das Ziel, %2.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Start, goal, number</source>
        <translation>Start, Ziel, Zahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>keins von beiden</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>den Start</translation>
    </message>
    <message>
        <source>start and goal</source>
        <translation>Start und Ziel</translation>
    </message>
    <message>
        <source>The four groups</source>
        <translation>Die vier Gruppen</translation>
    </message>
    <message>
        <source>Each group&apos;s digits, in reading order, make a number.</source>
        <translation>Die Ziffern jeder Gruppe ergeben in Lesereihenfolge eine Zahl.</translation>
    </message>
    <message>
        <source>Sixteen bits each</source>
        <translation>Je sechzehn Bit</translation>
    </message>
    <message>
        <source>One bit for the start, one for the goal, and 14 for the number.</source>
        <translation>Ein Bit für den Start, eines für das Ziel und 14 für die Zahl.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Der Code</translation>
    </message>
    <message>
        <source>Joined, with the first group highest:</source>
        <translation>Zusammengefügt, die erste Gruppe an höchster Stelle:</translation>
    </message>
    <message>
        <source>From the start, %1, each digit leads to the nearest tile that has it:</source>
        <translation>Vom Start, %1, aus führt jede Ziffer weiter zum nächstgelegenen Feld, das sie zeigt:</translation>
    </message>
    <message>
        <source>one row: to the right</source>
        <translation>gleiche Zeile: rechts daneben</translation>
    </message>
    <message>
        <source>one column: below</source>
        <translation>gleiche Spalte: darunter</translation>
    </message>
    <message>
        <source>swap columns</source>
        <translation>Spalten tauschen</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Ergibt</translation>
    </message>
    <message>
        <source>The first square</source>
        <translation>Das erste Quadrat</translation>
    </message>
    <message>
        <source>The tiles, lettered A to Y by digit and then in reading order:</source>
        <translation>Die Felder, beschriftet mit A bis Y, erst nach Ziffer, dann in Lesereihenfolge:</translation>
    </message>
    <message>
        <source>The goal, %1, shows %2, whose word is %3.</source>
        <translation>Das Ziel, %1, zeigt %2. Das Wort dazu ist %3.</translation>
    </message>
    <message>
        <source>The code is %1.</source>
        <translation>Der Code ist %1.</translation>
    </message>
    <message>
        <source>The second square</source>
        <translation>Das zweite Quadrat</translation>
    </message>
    <message>
        <source>%1 shows %2, whose order is %3: %4.</source>
        <translation>%1 zeigt %2. Die Anordnung dazu ist %3: %4.</translation>
    </message>
    <message>
        <source>Each letter of the code is looked up on the second square:</source>
        <translation>Jeder Buchstabe des Codes wird im zweiten Quadrat gesucht:</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>The special number</source>
        <translation>Die Sonderzahl</translation>
    </message>
    <message>
        <source>The sum of all tiles, row by row:</source>
        <translation>Die Summe aller Felder, Zeile für Zeile:</translation>
    </message>
    <message>
        <source>The products of each quadrant&apos;s digits, leaving out zeros:</source>
        <translation>Die Produkte der Ziffern jedes Quadranten, ohne Nullen:</translation>
    </message>
    <message>
        <source>%1 in base 36, where 10 is A and 35 is Z:</source>
        <translation>%1 zur Basis 36, wobei A für 10 und Z für 35 steht:</translation>
    </message>
    <message>
        <source>Read from the bottom up, the code is %1.</source>
        <translation>Von unten nach oben gelesen ist der Code %1.</translation>
    </message>
    <message>
        <source>The labels</source>
        <translation>Die Kennungen</translation>
    </message>
    <message>
        <source>Go through the 0s in reading order, then the 1s, and so on. The first tile of each digit keeps that digit, and the others take the next letter:</source>
        <translation>Gehe in Lesereihenfolge die Nullen durch, dann die Einsen und so weiter. Das erste Feld jeder Ziffer behält diese Ziffer, die anderen bekommen den jeweils nächsten Buchstaben:</translation>
    </message>
    <message>
        <source>Each character of the code names the tile with that label:</source>
        <translation>Jedes Zeichen des Codes nennt das Feld mit dieser Kennung:</translation>
    </message>
    <message>
        <source>These rules have no code. Walk to the goal, %1, and Append.</source>
        <translation>Diese Regeln haben keinen Code. Gehe zum Ziel, %1, und hänge es an.</translation>
    </message>
    <message>
        <source>With no code, there is no sequence.</source>
        <translation>Ohne Code gibt es keine Folge.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>%1, board %2</source>
        <translation>%1, Brett %2</translation>
    </message>
</context>
<context>
    <name>ControlHints</name>
    <message>
        <source>Hold a thumb on the left half to walk. Drag across the right half to turn.</source>
        <translation>Halte zum Gehen einen Daumen auf die linke Hälfte. Ziehe zum Drehen über die rechte.</translation>
    </message>
    <message>
        <source>Tap the arrows, or swipe across the picture.</source>
        <translation>Tippe auf die Pfeile oder wische über das Bild.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>or mouse: turn</source>
        <translation>oder Maus: drehen</translation>
    </message>
    <message>
        <source>or click: fire</source>
        <translation>oder Klick: feuern</translation>
    </message>
    <message>
        <source>Hint (assisted)</source>
        <translation>Hinweis (zählt als Hilfe)</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Vierteldrehung</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Right button: walk</source>
        <translation>Rechts: gehen</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>CourseOptions</name>
    <message>
        <source>The game: %1.</source>
        <translation>Das Spiel: %1.</translation>
    </message>
    <message>
        <source>A level, from 1.</source>
        <translation>Ein Level, ab 1.</translation>
    </message>
    <message>
        <source>Free play: cells a side, from %1 to %2.</source>
        <translation>Freies Spiel: Zellen pro Seite, von %1 bis %2.</translation>
    </message>
    <message>
        <source>Free play: the number that picks the maze.</source>
        <translation>Freies Spiel: die Zahl, die das Labyrinth bestimmt.</translation>
    </message>
    <message>
        <source>For Robots: %1. The default is normal.</source>
        <translation>Für Robots: %1. Standard ist normal.</translation>
    </message>
    <message>
        <source>--level cannot be given with --size or --seed.</source>
        <translation>--level geht nicht zusammen mit --size oder --seed.</translation>
    </message>
    <message>
        <source>Give --level, or --size and --seed.</source>
        <translation>Gib entweder --level an oder --size und --seed.</translation>
    </message>
</context>
<context>
    <name>CourseWords</name>
    <message>
        <source>Explore</source>
        <translation>Explore</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Uncanny</source>
        <translation>Uncanny</translation>
    </message>
    <message>
        <source>Find the keys and the way out, against the clock.</source>
        <translation>Finde Schlüssel und Ausgang, gegen die Uhr.</translation>
    </message>
    <message>
        <source>Reach the portal alive, past robots that hunt you.</source>
        <translation>Erreiche lebend das Portal, von Robotern gejagt.</translation>
    </message>
    <message>
        <source>Deduce a path through unsettling pictures.</source>
        <translation>Erschließe den Weg durch unheimliche Bilder.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>Your first record here!</source>
        <translation>Dein erster Rekord hier!</translation>
    </message>
    <message>
        <source>A new best, by %1!</source>
        <translation>Neuer Rekord, um %1 besser!</translation>
    </message>
    <message>
        <source>%1 short of your best.</source>
        <translation>%1 unter deinem Rekord.</translation>
    </message>
    <message>
        <source>Level with your best.</source>
        <translation>Gleichauf mit deinem Rekord.</translation>
    </message>
    <message>
        <source>A new best, by %1 s!</source>
        <translation>Neuer Rekord, %1 s schneller!</translation>
    </message>
    <message>
        <source>%1 s behind your best.</source>
        <translation>%1 s langsamer als dein Rekord.</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>Täglich %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>You beat the recorded run by %1!</source>
        <translation>Du schlägst die Aufzeichnung um %1!</translation>
    </message>
    <message>
        <source>%1 short of the recorded run.</source>
        <translation>%1 weniger als die Aufzeichnung.</translation>
    </message>
    <message>
        <source>Level with the recorded run.</source>
        <translation>Gleichauf mit der Aufzeichnung.</translation>
    </message>
    <message>
        <source>You beat the recorded run by %1 s!</source>
        <translation>Du schlägst die Aufzeichnung um %1 s!</translation>
    </message>
    <message>
        <source>%1 s behind the recorded run.</source>
        <translation>%1 s langsamer als die Aufzeichnung.</translation>
    </message>
    <message>
        <source>Unnamed maze</source>
        <translation>Labyrinth ohne Namen</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Guided board</source>
        <translation>Lernbrett</translation>
    </message>
    <message>
        <source>%1 board</source>
        <translation>%1-Brett</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>Angefangen, bei %1</translation>
    </message>
    <message>
        <source>Daily logic maze %1</source>
        <translation>Logiklabyrinth des Tages %1</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a grade</comment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Knobelei %1</translation>
    </message>
    <message>
        <source>Daily puzzle %1</source>
        <translation>Tagesknobelei %1</translation>
    </message>
    <message>
        <source>Free puzzle</source>
        <translation>Freie Knobelei</translation>
    </message>
    <message>
        <source>Classic mazes</source>
        <translation>Klassische Labyrinthe</translation>
    </message>
    <message>
        <source>Puzzle mazes</source>
        <translation>Knobellabyrinthe</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grad %1</translation>
    </message>
    <message>
        <source>Daily expedition %1</source>
        <translation>Tagesexpedition %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedition</translation>
    </message>
    <message numerus="yes">
        <source>%n floor(s)</source>
        <translation>
            <numerusform>%n Etage</numerusform>
            <numerusform>%n Etagen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DesktopInhibition</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Spiel mit einem Gamepad</translation>
    </message>
</context>
<context>
    <name>EndingPanel</name>
    <message>
        <source>Pack complete</source>
        <translation>Paket geschafft</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>Das war die letzte</translation>
    </message>
    <message>
        <source>You have finished every item.</source>
        <translation>Du hast jede Aufgabe geschafft.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) still to do.</source>
        <translation>
            <numerusform>%n Aufgabe steht noch aus.</numerusform>
            <numerusform>%n Aufgaben stehen noch aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>On to %1</source>
        <translation>Weiter zu %1</translation>
    </message>
    <message>
        <source>Other packs</source>
        <translation>Andere Pakete</translation>
    </message>
    <message>
        <source>Its items</source>
        <translation>Seine Aufgaben</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Treasure and secrets left to find: %1</source>
        <translation>Noch zu findende Schätze und Geheimnisse: %1</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
</context>
<context>
    <name>ExampleTypes</name>
    <message>
        <source>mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>uphill</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>summit</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>opposite</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>odd sum</source>
        <translation>ungerade Summe</translation>
    </message>
    <message>
        <source>leap</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>weave</source>
        <translation>Geflecht</translation>
    </message>
    <message>
        <source>homing</source>
        <translation>Heimweg</translation>
    </message>
    <message>
        <source>stranger</source>
        <translation>Fremdling</translation>
    </message>
    <message>
        <source>own %1</source>
        <translation>%1 (eigen)</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>fuel</source>
        <extracomment>These name counters, and so must be single words.</extracomment>
        <translation>Sprit</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>last</source>
        <translation>zuletzt</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Schlüssel</translation>
    </message>
</context>
<context>
    <name>ExitWords</name>
    <message>
        <source>to %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The borders with the highest and the lowest sum give the directions.</source>
        <translation>Die Ränder mit der höchsten und der niedrigsten Summe geben die Richtungen vor.</translation>
    </message>
    <message>
        <source>The border with the highest sum gives the direction.</source>
        <translation>Der Rand mit der höchsten Summe gibt die Richtung vor.</translation>
    </message>
    <message>
        <source>The corners are %1, and mod %2 that is %3. A neighbour is open if its column and its row, counted from 0, come from two different corners.</source>
        <translation>Die Ecken sind %1, mod %2 also %3. Ein Nachbar ist offen, wenn seine Spalte und seine Zeile, ab 0 gezählt, von zwei verschiedenen Ecken stammen.</translation>
    </message>
    <message>
        <source>The goal, %1, shows %2.</source>
        <translation>Das Ziel, %1, zeigt %2.</translation>
    </message>
    <message>
        <source>All tiles add up to %1.</source>
        <translation>Die Summe aller Felder ist %1.</translation>
    </message>
    <message>
        <source>The middle of the board comes to %1.</source>
        <translation>Die Mitte des Bretts ergibt %1.</translation>
    </message>
    <message>
        <source>The corners add up to %1.</source>
        <translation>Die Summe der Ecken ist %1.</translation>
    </message>
    <message>
        <source>This row&apos;s sum times this column&apos;s is %1 × %2 = %3.</source>
        <translation>Die Summe dieser Zeile mal die Summe dieser Spalte ist %1 × %2 = %3.</translation>
    </message>
    <message>
        <source>By its last digit, the target is %1.</source>
        <translation>Aus der letzten Ziffer ergibt sich der Sollwert %1.</translation>
    </message>
    <message>
        <source>So the target is %1.</source>
        <translation>Der Sollwert ist also %1.</translation>
    </message>
    <message>
        <source>sum %1</source>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>%1, off the board: turns back</source>
        <translation>%1, außerhalb des Bretts: kehrt um</translation>
    </message>
    <message>
        <source>%1, off the board</source>
        <translation>%1, führt vom Brett</translation>
    </message>
    <message>
        <source>%1, but %2 turns back</source>
        <translation>%1, aber „%2“ wird umgekehrt</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>führt vom Brett</translation>
    </message>
    <message>
        <source>%1: column %2, row %3</source>
        <translation>%1: Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>The tiles within reach that are closest to it and furthest from it are open.</source>
        <translation>Offen sind die Felder in Reichweite, die am wenigsten und am meisten davon abweichen.</translation>
    </message>
    <message>
        <source>The tiles within reach that are closest to it are open.</source>
        <translation>Offen sind die Felder in Reichweite, die am wenigsten davon abweichen.</translation>
    </message>
    <message>
        <source>The neighbours closest to it and furthest from it are open.</source>
        <translation>Offen sind die Nachbarn, deren Ziffer am wenigsten oder am meisten davon abweicht.</translation>
    </message>
    <message>
        <source>The neighbours closest to it are open.</source>
        <translation>Offen sind die Nachbarn, deren Ziffer am wenigsten davon abweicht.</translation>
    </message>
    <message>
        <source>%1 shows %2: off by %3</source>
        <translation>%1 zeigt %2: Abweichung %3</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>zu</translation>
    </message>
    <message>
        <source>✓ open</source>
        <translation>✓ offen</translation>
    </message>
    <message>
        <source>✓ open, then %1</source>
        <translation>✓ offen, dann %1</translation>
    </message>
    <message>
        <source>shut: %1 would be %2</source>
        <translation>zu: %1 wäre %2</translation>
    </message>
    <message>
        <source>shut: %1 would have no value</source>
        <translation>zu: %1 hätte keinen Wert</translation>
    </message>
    <message>
        <source>%1 does not let you go %2.</source>
        <translation>%1 lässt dich nicht nach %2.</translation>
    </message>
    <message>
        <source>The rule “%1” does not let you go %2.</source>
        <translation>Die Regel „%1“ lässt dich nicht nach %2.</translation>
    </message>
    <message>
        <source>“%1” would have no value.</source>
        <translation>„%1“ hätte keinen Wert.</translation>
    </message>
    <message>
        <source>“%1” would be %2, but must stay from %3 to %4.</source>
        <translation>„%1“ wäre %2, muss aber zwischen %3 und %4 bleiben.</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>With no target, no way is open.</source>
        <translation>Ohne Sollwert ist kein Weg offen.</translation>
    </message>
    <message>
        <source>For each neighbour: %1. It is open unless that gives 0 or no value.</source>
        <translation>Für jeden Nachbarn: %1. Er ist offen, außer das ergibt 0 oder keinen Wert.</translation>
    </message>
    <message>
        <source>For each tile within reach: %1. It is open unless that gives 0 or no value.</source>
        <translation>Für jedes Feld in Reichweite: %1. Es ist offen, außer das ergibt 0 oder keinen Wert.</translation>
    </message>
    <message>
        <source>It reaches %1. All that is not listed is shut.</source>
        <translation>Reichweite: %1. Was nicht aufgeführt ist, ist zu.</translation>
    </message>
    <message>
        <source>The exits of %1</source>
        <translation>Die Ausgänge von %1</translation>
    </message>
    <message>
        <source>With %1:</source>
        <translation>Mit %1:</translation>
    </message>
    <message>
        <source>It shows %1, so its type is “%2”.</source>
        <translation>Das Feld zeigt %1, sein Typ ist also „%2“.</translation>
    </message>
    <message>
        <source>shows %1, and is %2 away</source>
        <translation>zeigt %1 und ist %2 entfernt</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 zeigt %2</translation>
    </message>
</context>
<context>
    <name>ExplorePlay</name>
    <message>
        <source>Find the green portal, as quickly as you can.</source>
        <translation>Finde das grüne Portal, so schnell du kannst.</translation>
    </message>
    <message numerus="yes">
        <source>Find the green portal. On the way, open %n door(s): a key has the colour and the shape of its door.</source>
        <translation>
            <numerusform>Finde das grüne Portal. Öffne unterwegs %n Tür: Der Schlüssel hat die Farbe und Form seiner Tür.</numerusform>
            <numerusform>Finde das grüne Portal. Öffne unterwegs %n Türen: Jeder Schlüssel hat die Farbe und Form seiner Tür.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Walk into the glowing green portal, as quickly as you can. From level 3 on, locked doors bar the way. Walk over the key of the same colour and shape, and the door slides aside as you come near. Finishing a level opens the next.</source>
        <translation>Laufe so schnell du kannst in das grün leuchtende Portal. Ab Level 3 versperren verschlossene Türen den Weg. Laufe über den Schlüssel gleicher Farbe und Form, dann gleitet die Tür auf, sobald du dich näherst. Jedes geschaffte Level schaltet das nächste frei.</translation>
    </message>
    <message>
        <source>Keep one hand on a wall. Follow it through every turn, and you pass every corridor that you can reach, keys and exit included. It is sure, but seldom quick.</source>
        <translation>Lass eine Hand an der Wand. Folge ihr um jede Ecke, dann kommst du durch jeden erreichbaren Gang, samt Schlüsseln und Ausgang. Das ist sicher, aber selten schnell.</translation>
    </message>
    <message>
        <source>A key lies at the end of a side branch before its door. Every door stands on the way to the exit, so a locked one tells you that you were going the right way.</source>
        <translation>Ein Schlüssel liegt am Ende eines Seitengangs vor seiner Tür. Jede Tür steht auf dem Weg zum Ausgang. Eine verschlossene zeigt dir also, dass du richtig warst.</translation>
    </message>
    <message>
        <source>The exit is the dead end farthest from the start by walking, which may be just behind a wall.</source>
        <translation>Der Ausgang ist die Sackgasse mit dem längsten Weg vom Start. Sie kann gleich hinter einer Wand liegen.</translation>
    </message>
    <message>
        <source>Step sideways at a junction to peek down a corridor without turning. Keys and the portal cast their glow round corners.</source>
        <translation>Mach an einer Abzweigung einen Schritt zur Seite, um ohne Drehen in einen Gang zu spähen. Schlüssel und Portal leuchten um die Ecke.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Is it always solvable?</source>
        <translation>Ist es immer lösbar?</translation>
    </message>
    <message>
        <source>Yes. Before any maze starts, a simulated player collects the keys, opens the doors and reaches the exit. A maze file that fails is not played, and you are told what blocks it.</source>
        <translation>Ja. Bevor ein Labyrinth startet, sammelt ein simulierter Spieler die Schlüssel, öffnet die Türen und erreicht den Ausgang. Eine Labyrinthdatei, bei der das scheitert, wird nicht gespielt, und du erfährst, woran es liegt.</translation>
    </message>
    <message>
        <source>Does a level ever change?</source>
        <translation>Ändert sich ein Level jemals?</translation>
    </message>
    <message>
        <source>No, so you can learn it and better your time. Free play makes a new maze each time.</source>
        <translation>Nein, du kannst es also lernen und deine Zeit verbessern. Im freien Spiel entsteht jedes Mal ein neues Labyrinth.</translation>
    </message>
    <message>
        <source>What are par and the ghost?</source>
        <translation>Was sind Par und Geist?</translation>
    </message>
    <message>
        <source>Par is the shortest route, keys included, with a tenth to spare. It wins gold. The ghost walks your best run beside you, and at each door you see how far ahead or behind you are.</source>
        <translation>Par ist der kürzeste Weg samt Schlüsseln, mit einem Zehntel Luft. Dafür gibt es Gold. Der Geist geht deinen besten Lauf neben dir, und an jeder Tür siehst du deinen Vorsprung oder Rückstand.</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>So funktioniert es</translation>
    </message>
    <message>
        <source>Find the green portal, and whatever is hidden on the way.</source>
        <translation>Finde das grüne Portal und alles, was unterwegs versteckt ist.</translation>
    </message>
    <message>
        <source>The map shows where you have walked, and each room that you have entered. Banners and medallions help you to know a place again.</source>
        <translation>Die Karte zeigt, wo du gegangen bist, und jeden Raum, den du betreten hast. An Bannern und Medaillons erkennst du einen Ort wieder.</translation>
    </message>
    <message>
        <source>Puzzle mazes</source>
        <translation>Knobellabyrinthe</translation>
    </message>
    <message>
        <source>You see the exit from the start, and have to find the way round to it. No move can strand you. The large map stops the clock, so plan there, backwards from the exit.</source>
        <translation>Du siehst den Ausgang vom Start aus und musst den Weg herum finden. Mit keinem Zug kannst du dich festlaufen. Die große Karte hält die Uhr an, also plane dort, vom Ausgang her.</translation>
    </message>
    <message>
        <source>Tips for classic mazes</source>
        <translation>Tipps für klassische Labyrinthe</translation>
    </message>
</context>
<context>
    <name>FightCues</name>
    <message>
        <source>Armoured: wait for its warning, or get behind it</source>
        <translation>Gepanzert: Warte auf seine Warnung oder komm hinter ihn</translation>
    </message>
    <message>
        <source>It sleeps in its armour until you come nearer</source>
        <translation>Er schläft in seinem Panzer, bis du näher kommst</translation>
    </message>
    <message>
        <source>Armoured: let it crash into a wall</source>
        <translation>Gepanzert: Lass ihn gegen eine Wand prallen</translation>
    </message>
    <message>
        <source>Shielded: destroy its generators first</source>
        <translation>Abgeschirmt: Zerstöre zuerst seine Generatoren</translation>
    </message>
    <message>
        <source>That was the last robot</source>
        <translation>Das war der letzte Roboter</translation>
    </message>
    <message>
        <source>Out of energy: let it refill</source>
        <translation>Keine Energie: Lass sie aufladen</translation>
    </message>
    <message>
        <source>One more hit will break your shield</source>
        <translation>Noch ein Treffer, und dein Schild bricht</translation>
    </message>
    <message>
        <source>Shield cell</source>
        <translation>Schildzelle</translation>
    </message>
    <message>
        <source>Energy cell</source>
        <translation>Energiezelle</translation>
    </message>
    <message>
        <source>%1! %2</source>
        <translation>%1! %2</translation>
    </message>
    <message>
        <source>It is dazed: shoot!</source>
        <translation>Er ist benommen: Schieß!</translation>
    </message>
    <message>
        <source>The Hive has rebuilt its generators</source>
        <translation>Der Stock hat seine Generatoren neu gebaut</translation>
    </message>
    <message>
        <source>It grows fiercer</source>
        <translation>Er wird wilder</translation>
    </message>
    <message>
        <source>The Hive&apos;s shield is down: shoot!</source>
        <translation>Der Schild des Stocks ist fort: Schieß!</translation>
    </message>
    <message>
        <source>The portal is open</source>
        <translation>Das Portal ist offen</translation>
    </message>
    <message>
        <source>Second wind! Your shield is back</source>
        <translation>Zweite Luft! Dein Schild ist zurück</translation>
    </message>
    <message>
        <source>A switch opens a barrier on your way.</source>
        <translation>Ein Schalter öffnet eine Sperre auf deinem Weg.</translation>
    </message>
    <message>
        <source>Find the %1 key for the last door.</source>
        <translation>Finde den Schlüssel für die letzte Tür: %1.</translation>
    </message>
    <message>
        <source>A boss guards the portal.</source>
        <translation>Ein Boss bewacht das Portal.</translation>
    </message>
    <message>
        <source>The portal is sealed while a generator stands.</source>
        <translation>Das Portal ist versiegelt, solange ein Generator steht.</translation>
    </message>
    <message>
        <source>Your aegis takes a hit</source>
        <translation>Deine Ägis fängt einen Treffer ab</translation>
    </message>
    <message>
        <source>Robot: %1</source>
        <translation>Roboter: %1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Warning, %1.</source>
        <translation>Warnung, %1.</translation>
    </message>
    <message>
        <source>Bolt, %1.</source>
        <translation>Geschoss, %1.</translation>
    </message>
    <message>
        <source>Hit. Shield %1.</source>
        <translation>Treffer. Schild %1.</translation>
    </message>
    <message>
        <source>Shield %1.</source>
        <translation>Schild %1.</translation>
    </message>
    <message>
        <source>Robot destroyed.</source>
        <translation>Roboter zerstört.</translation>
    </message>
    <message>
        <source>Step aside!</source>
        <translation>Zur Seite!</translation>
    </message>
    <message>
        <source>Shield down</source>
        <translation>Schild zerstört</translation>
    </message>
</context>
<context>
    <name>FightWords</name>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>The Overseer</source>
        <translation>Der Aufseher</translation>
    </message>
    <message>
        <source>The Ram</source>
        <translation>Der Widder</translation>
    </message>
    <message>
        <source>The Hive</source>
        <translation>Der Stock</translation>
    </message>
    <message>
        <source>When a robot glows orange, step aside or break its line of sight.</source>
        <translation>Glüht ein Roboter orange, weiche aus oder geh ihm aus der Sicht.</translation>
    </message>
    <message>
        <source>A turret never moves, sees far, and fires three bolts along one line. Cross while it reloads.</source>
        <translation>Ein Geschütz bewegt sich nie, sieht weit und feuert drei Geschosse auf einer Linie. Lauf hinüber, während es nachlädt.</translation>
    </message>
    <message>
        <source>A hunter runs at you, and discharges from close by. Back away: one hit destroys it.</source>
        <translation>Ein Jäger rennt auf dich zu und entlädt sich aus der Nähe. Weiche zurück: Ein Treffer zerstört ihn.</translation>
    </message>
    <message>
        <source>Shots glance off a guard&apos;s shield, which opens only while it warns. It turns slowly, and its back is bare.</source>
        <translation>Schüsse prallen am Schild eines Wächters ab, das sich nur öffnet, während er warnt. Er dreht sich langsam, und sein Rücken ist ungeschützt.</translation>
    </message>
    <message>
        <source>A generator builds hunters while it sees you, and keeps the exit shut until it falls.</source>
        <translation>Ein Generator baut Jäger, solange er dich sieht, und hält den Ausgang zu, bis er fällt.</translation>
    </message>
    <message>
        <source>The Overseer&apos;s bolts fly along the marks on the floor. Stand between them, or behind a column.</source>
        <translation>Die Geschosse des Aufsehers fliegen entlang der Marken am Boden. Stell dich dazwischen oder hinter eine Säule.</translation>
    </message>
    <message>
        <source>Step out of the Ram&apos;s lane, and shoot while it is dazed from the crash.</source>
        <translation>Tritt aus der Bahn des Widders und schieß, solange er vom Aufprall benommen ist.</translation>
    </message>
    <message>
        <source>The Hive is shielded while its generators stand. Keep moving, or take cover, when its beam comes.</source>
        <translation>Der Stock ist abgeschirmt, solange seine Generatoren stehen. Bleib in Bewegung oder geh in Deckung, wenn sein Strahl kommt.</translation>
    </message>
    <message>
        <source>It is quick and cheap, and the best against a robot that is far away.</source>
        <translation>Er ist schnell und sparsam, und am besten gegen einen fernen Roboter.</translation>
    </message>
    <message>
        <source>It reaches only a few squares, but hardly misses a hunter, and wrecks what is close.</source>
        <translation>Sie reicht nur wenige Felder weit, verfehlt aber kaum einen Jäger und zerlegt, was nah ist.</translation>
    </message>
    <message>
        <source>It charges for a moment. Then it fells a turret or a guard at once, right through a shield.</source>
        <translation>Sie lädt einen Moment. Dann fällt sie ein Geschütz oder einen Wächter auf einmal, auch durch ein Schild.</translation>
    </message>
    <message>
        <source>Piercing shots</source>
        <translation>Durchschlag</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>Siphon</translation>
    </message>
    <message>
        <source>Interceptor</source>
        <translation>Abfänger</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Kettenreaktion</translation>
    </message>
    <message>
        <source>Counter shot</source>
        <translation>Konterschuss</translation>
    </message>
    <message>
        <source>First strike</source>
        <translation>Erstschlag</translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>Haarscharf</translation>
    </message>
    <message>
        <source>Shock coil</source>
        <translation>Schockspule</translation>
    </message>
    <message>
        <source>Aegis</source>
        <translation>Ägis</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Querschläger</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Zweite Luft</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Raserei</translation>
    </message>
    <message>
        <source>Upgrades: %1</source>
        <translation>Verbesserungen: %1</translation>
    </message>
    <message>
        <source>Every shot goes through a guard&apos;s shield, and on into the robots behind.</source>
        <translation>Jeder Schuss geht durch das Schild eines Wächters und weiter in die Roboter dahinter.</translation>
    </message>
    <message>
        <source>Dart %1 squares the way that you walk, unharmed. It is ready again after %2 s.</source>
        <translation>Schnelle unversehrt %1 Felder in deine Laufrichtung. Nach %2 s geht es wieder.</translation>
    </message>
    <message>
        <source>Your shots destroy the bolts in their way.</source>
        <translation>Deine Schüsse zerstören die Geschosse auf ihrem Weg.</translation>
    </message>
    <message>
        <source>A robot that is warning takes %1 times the damage.</source>
        <translation>Ein Roboter, der gerade warnt, nimmt den %1-fachen Schaden.</translation>
    </message>
    <message>
        <source>Every %2 s, a spark hits the nearest small robot within %1 squares, even behind you.</source>
        <translation>Alle %2 s trifft ein Funke den nächsten kleinen Roboter im Umkreis von %1 Feldern, auch hinter dir.</translation>
    </message>
    <message>
        <source>Once in %1 s, a hit costs you nothing.</source>
        <translation>Einmal in %1 s kostet dich ein Treffer nichts.</translation>
    </message>
    <message>
        <source>A shot that hits a wall jumps to a robot within %1 squares, even round a corner.</source>
        <translation>Ein Schuss, der eine Wand trifft, springt zu einem Roboter im Umkreis von %1 Feldern, auch um eine Ecke.</translation>
    </message>
    <message>
        <source>A robot that you hit, and all within %1 squares of it, move and warn slowly for %2 s.</source>
        <translation>Ein Roboter, den du triffst, und alle im Umkreis von %1 Feldern laufen und warnen %2 s lang langsam.</translation>
    </message>
    <message>
        <source>Once on each floor, a broken shield comes back with %1.</source>
        <translation>Einmal auf jeder Etage kommt ein gebrochener Schild mit %1 zurück.</translation>
    </message>
    <message>
        <source>For %1 s after a kill, your shots are quicker and cost no energy.</source>
        <translation>Nach einem Abschuss sind deine Schüsse %1 s lang schneller und kosten keine Energie.</translation>
    </message>
    <message>
        <source>A bolt that just misses you fills your energy, and mends a shield below half by %1. It works once in %2 s.</source>
        <translation>Ein Geschoss, das dich knapp verfehlt, füllt deine Energie und flickt einen Schild unter der Hälfte um %1. Das wirkt einmal in %2 s.</translation>
    </message>
    <message>
        <source>.</source>
        <comment>the decimal sign</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>Each robot that falls within %1 squares of you mends your shield by %2, unless a generator built it.</source>
        <translation>Jeder Roboter, der höchstens %1 Felder von dir fällt, flickt deinen Schild um %2, außer er kam aus einem Generator.</translation>
    </message>
    <message>
        <source>A robot that falls deals %1 hits to all in its sight within %2 squares.</source>
        <translation>Ein Roboter, der fällt, fügt allen in seiner Sicht im Umkreis von %2 Feldern %1 Treffer zu.</translation>
    </message>
    <message>
        <source>A shot that comes %2 s or more after your last is %1 hits stronger.</source>
        <translation>Ein Schuss, der %2 s oder länger nach deinem letzten fällt, ist um %1 Treffer stärker.</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>Situations</source>
        <translation>Lagen</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Shortest solutions</source>
        <translation>Kürzeste Lösungen</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Gabelungen</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>none of the boards tried was solvable</source>
        <translation>keines der versuchten Bretter war lösbar</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in place of at least %1</source>
        <translation>
            <numerusform>%n Zug statt mindestens %1</numerusform>
            <numerusform>%n Züge statt mindestens %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in place of at most %1</source>
        <translation>
            <numerusform>%n Zug statt höchstens %1</numerusform>
            <numerusform>%n Züge statt höchstens %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shortest solutions in place of a unique one</source>
        <translation>%1 kürzeste Lösungen statt einer einzigen</translation>
    </message>
    <message numerus="yes">
        <source>%n fork(s) in place of at least %1</source>
        <translation>
            <numerusform>%n Gabelung statt mindestens %1</numerusform>
            <numerusform>%n Gabelungen statt mindestens %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the closest board has %1</source>
        <translation>das beste Brett hat %1</translation>
    </message>
</context>
<context>
    <name>FileErrorWords</name>
    <message>
        <source>field &quot;%1&quot;</source>
        <translation>Feld „%1“</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Textzeile %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1); check the commas, quotes and brackets up to here</source>
        <translation>das ist kein gültiges JSON (%1); prüfe Kommas, Anführungszeichen und Klammern bis hierher</translation>
    </message>
    <message>
        <source>the file ends before its closing }, so it may have been cut off</source>
        <translation>die Datei endet vor ihrer schließenden }, sie wurde vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>it is given twice</source>
        <translation>ist doppelt angegeben</translation>
    </message>
    <message>
        <source>expected fields between { and }</source>
        <translation>Felder zwischen { und } erwartet</translation>
    </message>
    <message>
        <source>expected a list between [ and ]</source>
        <translation>Liste zwischen [ und ] erwartet</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>Text in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected a number, but found %1</source>
        <translation>Zahl erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <source>expected a whole number, but found %1</source>
        <translation>ganze Zahl erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 liegt außerhalb des Bereichs %2</translation>
    </message>
    <message>
        <source>found &quot;%1&quot;, but expected: %2</source>
        <translation>„%1“ gefunden, aber erwartet: %2</translation>
    </message>
    <message>
        <source>version %1 needs a newer Raymaze; this one reads up to version %2</source>
        <translation>Version %1 braucht ein neueres Raymaze; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a maze symbol; use one of %2</source>
        <translation>„%1“ ist kein Labyrinthzeichen; nimm eines von %2</translation>
    </message>
    <message>
        <source>this row&apos;s length is %1, but the others&apos; is %2</source>
        <translation>diese Zeile hat die Länge %1, die anderen aber %2</translation>
    </message>
    <message>
        <source>the maze is larger than the limit of %1 x %1 squares</source>
        <translation>das Labyrinth überschreitet die Grenze von %1 x %1 Kästchen</translation>
    </message>
    <message>
        <source>the number of entries is %1, but must be %2</source>
        <translation>die Anzahl der Einträge ist %1, muss aber %2 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a digit</source>
        <translation>„%1“ ist keine Ziffer</translation>
    </message>
    <message>
        <source>a board of %2 rows needs %2 digits in each, but this row has %1</source>
        <translation>ein Brett mit %2 Zeilen braucht in jeder %2 Ziffern, diese Zeile hat aber %1</translation>
    </message>
    <message>
        <source>it cannot be played</source>
        <translation>ist nicht spielbar</translation>
    </message>
    <message>
        <source>the recording is damaged here</source>
        <translation>die Aufzeichnung ist hier beschädigt</translation>
    </message>
    <message>
        <source>the recording holds %1 ticks, but the file says %2; it may have been cut off</source>
        <translation>die Aufzeichnung enthält %1 Ticks, die Datei nennt aber %2; sie wurde vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the run is longer than the limit of %1 hours</source>
        <translation>der Lauf überschreitet die Grenze von %1 Stunden</translation>
    </message>
    <message>
        <source>the maze has more than the limit of %1 robots</source>
        <translation>das Labyrinth überschreitet die Grenze von %1 Robotern</translation>
    </message>
    <message>
        <source>there is no such field; did you mean &quot;%1&quot;?</source>
        <translation>dieses Feld gibt es nicht; meintest du „%1“?</translation>
    </message>
    <message>
        <source>cannot be written: the folder %1 is read-only</source>
        <translation>kann nicht geschrieben werden: Der Ordner %1 ist schreibgeschützt</translation>
    </message>
    <message>
        <source>cannot be written whole; the disk may be full</source>
        <translation>kann nicht vollständig geschrieben werden; vielleicht ist der Datenträger voll</translation>
    </message>
    <message>
        <source>the first row and column could be a spreadsheet&apos;s headers, or tiles; if they are headers, empty the corner cell, and if they are tiles, write the digits without separators</source>
        <translation>die erste Zeile und Spalte könnten Tabellenköpfe oder Felder sein; sind es Köpfe, leere die Eckzelle, und sind es Felder, schreibe die Ziffern ohne Trennzeichen</translation>
    </message>
    <message>
        <source>an own type needs either &quot;target&quot; or &quot;opens&quot;, and not both</source>
        <translation>ein eigener Typ braucht entweder „target“ oder „opens“, aber nicht beides</translation>
    </message>
    <message>
        <source>only mazes, rulesets, boards and packs can be edited</source>
        <translation>nur Labyrinthe, Regelsätze, Bretter und Pakete lassen sich bearbeiten</translation>
    </message>
    <message>
        <source>a pack holds at most %1 items</source>
        <translation>ein Paket fasst höchstens %1 Aufgaben</translation>
    </message>
    <message>
        <source>an item needs either &quot;maze&quot; or &quot;board&quot;, and not both</source>
        <translation>eine Aufgabe braucht entweder &quot;maze&quot; oder &quot;board&quot;, und nicht beides</translation>
    </message>
    <message>
        <source>a built-in ruleset has this name; choose another</source>
        <translation>ein eingebauter Regelsatz heißt so; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>the ruleset &quot;%1&quot; cannot be read</source>
        <translation>der Regelsatz „%1“ lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>this is not a whole PNG or JPEG picture</source>
        <translation>das ist kein vollständiges PNG- oder JPEG-Bild</translation>
    </message>
    <message>
        <source>the picture has %1 pixels, and the limit is %2 a side</source>
        <translation>das Bild hat %1 Pixel, und die Grenze liegt bei %2 je Seite</translation>
    </message>
    <message>
        <source>this is not a maze, a board or a pack</source>
        <translation>das ist kein Labyrinth, kein Brett und kein Paket</translation>
    </message>
    <message>
        <source>the log has no line &quot;%1&quot; for this Uncanny Maze; it may have been cut off</source>
        <translation>das Protokoll hat für dieses Uncanny Maze keine Zeile „%1“; vielleicht ist es abgeschnitten</translation>
    </message>
    <message>
        <source>the log gives %1 another digit than its layout, which has %2 there</source>
        <translation>das Protokoll gibt %1 eine andere Ziffer als sein Brett, das dort %2 hat</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of line with the posts and walls of the other rows</source>
        <translation>„%1“ steht nicht in einer Flucht mit den Pfosten und Wänden der anderen Zeilen</translation>
    </message>
    <message>
        <source>the maze has no room for a start and an exit</source>
        <translation>das Labyrinth hat keinen Platz für Start und Ausgang</translation>
    </message>
    <message>
        <source>digit %1</source>
        <translation>Ziffer %1</translation>
    </message>
    <message>
        <source>this is no folder, or you may not look into it</source>
        <translation>das ist kein Ordner, oder du darfst ihn nicht lesen</translation>
    </message>
    <message>
        <source>this is neither [section] nor name=value</source>
        <translation>das ist weder [Abschnitt] noch Name=Wert</translation>
    </message>
    <message>
        <source>the picture has %1 pixels, which are too many in this format; make it smaller, or save it as a JPEG</source>
        <translation>das Bild hat %1 Pixel, zu viele für dieses Format; verkleinere es oder speichere es als JPEG</translation>
    </message>
    <message>
        <source>this is none of Raymaze&apos;s files, and no maze in a form that it reads: rows of #, a line drawing, a grid of symbols or numbers, a map of Tiled, MovingAI or cub3D, or a picture</source>
        <translation>das ist keine Datei von Raymaze und kein Labyrinth in einer Form, die es liest: Zeilen aus #, eine Strichzeichnung, ein Raster aus Zeichen oder Zahlen, eine Karte von Tiled, MovingAI oder cub3D oder ein Bild</translation>
    </message>
    <message>
        <source>no maze was found in this picture; it needs clear walls, and passages at least four pixels wide</source>
        <translation>in diesem Bild wurde kein Labyrinth gefunden; es braucht deutliche Wände und mindestens vier Pixel breite Gänge</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; does not show which tiles are walls; give the walls a layer named &quot;walls&quot;</source>
        <translation>die Ebene „%1“ zeigt nicht, welche Kacheln Wände sind; gib den Wänden eine Ebene namens „walls“</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; if it is text, save it as UTF-8</source>
        <translation>das ist kein UTF-8-Text; falls es Text ist, speichere ihn als UTF-8</translation>
    </message>
    <message>
        <source>a board has 3 to 8 rows of digits, but this one has %1</source>
        <translation>ein Brett hat 3 bis 8 Zeilen mit Ziffern, dieses aber %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the key of an item, which has 24 of the characters 0 to 9 and a to f</source>
        <translation>„%1“ ist nicht der Schlüssel eines Eintrags, der aus 24 der Zeichen 0 bis 9 und a bis f besteht</translation>
    </message>
    <message>
        <source>the maze has more than the limit of %1 things</source>
        <translation>das Labyrinth hat mehr als die erlaubten %1 Dinge</translation>
    </message>
    <message>
        <source>the maze has more than the limit of %1 pictures</source>
        <translation>das Labyrinth hat mehr als die erlaubten %1 Bilder</translation>
    </message>
    <message>
        <source>the text has %1 characters, and the limit is %2</source>
        <translation>der Text hat %1 Zeichen, erlaubt sind %2</translation>
    </message>
    <message>
        <source>expected the column and the row of a square of the maze, counted from 0 as in [3, 0], but found %1</source>
        <translation>erwartet wurden Spalte und Zeile eines Feldes im Labyrinth, ab 0 gezählt wie in [3, 0], gefunden wurde %1</translation>
    </message>
    <message>
        <source>an earlier thing stands on the square %1, which can hold only one</source>
        <translation>auf dem Feld %1 steht schon ein früheres Ding, und es hat nur Platz für eines</translation>
    </message>
    <message>
        <source>there is no picture %1: they are counted from 0, and the maze&apos;s &quot;pictures&quot; has %2</source>
        <translation>es gibt kein Bild %1: Sie werden ab 0 gezählt, und &quot;pictures&quot; des Labyrinths hat %2</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB, or %2 MiB for a pack, a run or a file with pictures</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB, bei Paketen, Läufen und Dateien mit Bildern %2 MiB</translation>
    </message>
</context>
<context>
    <name>FormulaMistakeWords</name>
    <message numerus="yes">
        <source>%1 takes %n argument(s) in brackets</source>
        <translation>
            <numerusform>%1 braucht %n Argument in Klammern</numerusform>
            <numerusform>%1 braucht %n Argumente in Klammern</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes one or more arguments in brackets</source>
        <translation>%1 braucht ein oder mehrere Argumente in Klammern</translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation>die Formel ist leer</translation>
    </message>
    <message>
        <source>the formula is longer than the limit of %1 characters</source>
        <translation>die Formel ist länger als die erlaubten %1 Zeichen</translation>
    </message>
    <message>
        <source>the brackets are deeper than the limit of %1</source>
        <translation>die Klammern sind tiefer geschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a formula</source>
        <translation>„%1“ hat in einer Formel keine Bedeutung</translation>
    </message>
    <message>
        <source>expected a number, a name or a bracket, but found &quot;%1&quot;</source>
        <translation>erwartet war eine Zahl, ein Name oder eine Klammer, aber hier steht „%1“</translation>
    </message>
    <message>
        <source>the formula ends where a number or a name should follow</source>
        <translation>die Formel endet, wo eine Zahl oder ein Name folgen müsste</translation>
    </message>
    <message>
        <source>expected an operator, such as + or *, but found &quot;%1&quot;</source>
        <translation>erwartet war ein Operator wie + oder *, aber hier steht „%1“</translation>
    </message>
    <message>
        <source>this bracket is never closed</source>
        <translation>diese Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>this bracket was never opened</source>
        <translation>diese Klammer wurde nie geöffnet</translation>
    </message>
    <message>
        <source>comparisons do not chain; write a &lt; b and b &lt; c</source>
        <translation>Vergleiche lassen sich nicht verketten; schreibe a &lt; b and b &lt; c</translation>
    </message>
    <message>
        <source>this number is larger than the limit of 10^15</source>
        <translation>diese Zahl ist größer als die Grenze von 10^15</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>there is no name &quot;%1&quot;</source>
        <translation>den Namen „%1“ gibt es nicht</translation>
    </message>
    <message>
        <source>there is no name &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>den Namen „%1“ gibt es nicht; meintest du „%2“?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a function; put an operator before the bracket</source>
        <translation>„%1“ ist keine Funktion; setze einen Operator vor die Klammer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands between two lists; make one a number, as sum() does</source>
        <translation>„%1“ steht zwischen zwei Listen; mache aus einer eine Zahl, etwa mit sum()</translation>
    </message>
    <message>
        <source>%1 takes numbers, but this is a list</source>
        <translation>%1 braucht Zahlen, aber dies ist eine Liste</translation>
    </message>
    <message>
        <source>the result is a list; make it a number, as sum() does</source>
        <translation>das Ergebnis ist eine Liste; mache eine Zahl daraus, etwa mit sum()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is allowed only in a type or an update, where a tile is being left</source>
        <translation>&quot;%1&quot; ist nur in einem Typ oder in &quot;update&quot; erlaubt, wo ein Feld verlassen wird</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is allowed only in an &quot;opens&quot; formula or an update, which are worked out for each move</source>
        <translation>&quot;%1&quot; ist nur in &quot;opens&quot; und &quot;update&quot; erlaubt, die für jeden Zug berechnet werden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is allowed only in an &quot;opens&quot; formula whose reach is &quot;step&quot;</source>
        <translation>&quot;%1&quot; ist nur in einer &quot;opens&quot;-Formel mit der Reichweite &quot;step&quot; erlaubt</translation>
    </message>
    <message>
        <source>the counter &quot;%1&quot; has no value yet in a code or an initial value</source>
        <translation>der Zähler &quot;%1&quot; hat in einem Code oder einem Anfangswert noch keinen Wert</translation>
    </message>
</context>
<context>
    <name>FormulaReference</name>
    <message>
        <source>adds numbers and lists</source>
        <translation>addiert Zahlen und Listen</translation>
    </message>
    <message>
        <source>multiplies them</source>
        <translation>multipliziert sie</translation>
    </message>
    <message>
        <source>the lowest of them</source>
        <translation>der kleinste Wert davon</translation>
    </message>
    <message>
        <source>the highest of them</source>
        <translation>der größte Wert davon</translation>
    </message>
    <message>
        <source>how many of them are not 0</source>
        <translation>wie viele davon nicht 0 sind</translation>
    </message>
    <message>
        <source>without its sign</source>
        <translation>ohne Vorzeichen</translation>
    </message>
    <message>
        <source>the digit in that column and row, counted from 0</source>
        <translation>die Ziffer in dieser Spalte und Zeile, gezählt ab 0</translation>
    </message>
    <message>
        <source>a if c is not 0, and otherwise b</source>
        <translation>a, wenn c nicht 0 ist, sonst b</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Lists of digits</source>
        <translation>Listen von Ziffern</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Operators, tightest first</source>
        <translation>Operatoren, die stärksten zuerst</translation>
    </message>
    <message>
        <source>power</source>
        <translation>Potenz</translation>
    </message>
    <message>
        <source>times, divided by (rounded down), remainder</source>
        <translation>mal, geteilt durch (abgerundet), Rest</translation>
    </message>
    <message>
        <source>plus, minus</source>
        <translation>plus, minus</translation>
    </message>
    <message>
        <source>comparisons, which give 1 or 0</source>
        <translation>Vergleiche, die 1 oder 0 ergeben</translation>
    </message>
    <message>
        <source>logic, in which all but 0 is true</source>
        <translation>Logik, in der alles außer 0 wahr ist</translation>
    </message>
    <message>
        <source>an operator works on each entry of a list</source>
        <translation>ein Operator wirkt auf jeden Eintrag einer Liste</translation>
    </message>
    <message>
        <source>a counter</source>
        <translation>ein Zähler</translation>
    </message>
</context>
<context>
    <name>FormulaWords</name>
    <message>
        <source>the board&apos;s size</source>
        <translation>die Größe des Bretts</translation>
    </message>
    <message>
        <source>the start&apos;s digit</source>
        <translation>die Ziffer des Starts</translation>
    </message>
    <message>
        <source>the start&apos;s column number</source>
        <translation>die Spaltennummer des Starts</translation>
    </message>
    <message>
        <source>the start&apos;s row number</source>
        <translation>die Zeilennummer des Starts</translation>
    </message>
    <message>
        <source>the goal&apos;s digit</source>
        <translation>die Ziffer des Ziels</translation>
    </message>
    <message>
        <source>the goal&apos;s column number</source>
        <translation>die Spaltennummer des Ziels</translation>
    </message>
    <message>
        <source>the goal&apos;s row number</source>
        <translation>die Zeilennummer des Ziels</translation>
    </message>
    <message>
        <source>all tiles</source>
        <translation>alle Felder</translation>
    </message>
    <message>
        <source>the top row</source>
        <translation>die oberste Zeile</translation>
    </message>
    <message>
        <source>the bottom row</source>
        <translation>die unterste Zeile</translation>
    </message>
    <message>
        <source>the left column</source>
        <translation>die linke Spalte</translation>
    </message>
    <message>
        <source>the right column</source>
        <translation>die rechte Spalte</translation>
    </message>
    <message>
        <source>the four corners</source>
        <translation>die vier Ecken</translation>
    </message>
    <message>
        <source>the middle tiles</source>
        <translation>die mittleren Felder</translation>
    </message>
    <message>
        <source>this tile&apos;s digit</source>
        <translation>die Ziffer dieses Felds</translation>
    </message>
    <message>
        <source>this tile&apos;s column number</source>
        <translation>die Spaltennummer dieses Felds</translation>
    </message>
    <message>
        <source>this tile&apos;s row number</source>
        <translation>die Zeilennummer dieses Felds</translation>
    </message>
    <message>
        <source>this row</source>
        <translation>diese Zeile</translation>
    </message>
    <message>
        <source>this column</source>
        <translation>diese Spalte</translation>
    </message>
    <message>
        <source>this tile&apos;s neighbours</source>
        <translation>die Nachbarn dieses Felds</translation>
    </message>
    <message>
        <source>the outermost line in that direction</source>
        <translation>die äußerste Linie in dieser Richtung</translation>
    </message>
    <message>
        <source>Work out: %1.</source>
        <translation>Berechne: %1.</translation>
    </message>
    <message>
        <source>Target: %1.</source>
        <translation>Sollwert: %1.</translation>
    </message>
    <message>
        <source>A neighbour is open if: %1.</source>
        <translation>Ein Nachbar ist offen, wenn gilt: %1.</translation>
    </message>
    <message>
        <source>each of %1</source>
        <translation>%1 (jede Ziffer für sich)</translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation>minus %1</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 plus %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 mal %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 geteilt durch %2</translation>
    </message>
    <message>
        <source>%1 mod %2</source>
        <translation>%1 mod %2</translation>
    </message>
    <message>
        <source>%1 to the power of %2</source>
        <translation>%1 hoch %2</translation>
    </message>
    <message>
        <source>%1 equals %2</source>
        <translation>%1 ist gleich %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 ist kleiner als %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>%1 is greater than %2</source>
        <translation>%1 ist größer als %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>es gilt nicht %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, oder %2</translation>
    </message>
    <message>
        <source>the sum of %1</source>
        <translation>die Summe über %1</translation>
    </message>
    <message>
        <source>the product of %1</source>
        <translation>das Produkt über %1</translation>
    </message>
    <message>
        <source>the lowest of %1</source>
        <translation>das Minimum über %1</translation>
    </message>
    <message>
        <source>the highest of %1</source>
        <translation>das Maximum über %1</translation>
    </message>
    <message>
        <source>the number of times that %1</source>
        <translation>die Anzahl der Fälle, in denen gilt %1</translation>
    </message>
    <message>
        <source>the number of values other than 0 in %1</source>
        <translation>die Anzahl der Werte außer 0, gezählt über %1</translation>
    </message>
    <message>
        <source>the absolute value of %1</source>
        <translation>%1 ohne Vorzeichen</translation>
    </message>
    <message>
        <source>the digit in column %1 and row %2</source>
        <translation>die Ziffer in Spalte %1 und Zeile %2</translation>
    </message>
    <message>
        <source>if %1, then %2, otherwise %3</source>
        <translation>wenn gilt: %1, dann %2, sonst %3</translation>
    </message>
    <message>
        <source>Columns and rows are numbered from 0 here, so A1 is in column 0 and row 0.</source>
        <translation>Spalten und Zeilen werden hier ab 0 gezählt, A1 liegt also in Spalte 0 und Zeile 0.</translation>
    </message>
    <message>
        <source>This row and this column include this tile.</source>
        <translation>Diese Zeile und diese Spalte schließen dieses Feld ein.</translation>
    </message>
    <message>
        <source>Division rounds down: 7 divided by 2 is 3, and -7 divided by 2 is -4.</source>
        <translation>Die Division rundet ab: 7 geteilt durch 2 ist 3, und -7 geteilt durch 2 ist -4.</translation>
    </message>
    <message>
        <source>“mod” gives the remainder, with the divisor&apos;s sign: 7 mod 3 is 1, and -7 mod 3 is 2.</source>
        <translation>„mod“ ergibt den Rest, mit dem Vorzeichen des Teilers: 7 mod 3 ist 1, und -7 mod 3 ist 2.</translation>
    </message>
    <message>
        <source>0 to the power of 0 is 1.</source>
        <translation>0 hoch 0 ist 1.</translation>
    </message>
    <message>
        <source>A statement counts as 1 if it is true, and as 0 if it is not.</source>
        <translation>Eine Aussage zählt als 1, wenn sie wahr ist, und sonst als 0.</translation>
    </message>
    <message>
        <source>Dividing by 0, a negative power and a result beyond ±10^15 have no value. A tile&apos;s rule without a value opens nothing.</source>
        <translation>Eine Division durch 0, ein negativer Exponent und ein Ergebnis jenseits von ±10^15 haben keinen Wert. Die Regel eines Felds öffnet ohne Wert nichts.</translation>
    </message>
    <message>
        <source>the destination&apos;s digit</source>
        <translation>die Ziffer des neuen Feldes</translation>
    </message>
    <message>
        <source>the destination&apos;s column number</source>
        <translation>die Spaltennummer des neuen Feldes</translation>
    </message>
    <message>
        <source>the destination&apos;s row number</source>
        <translation>die Zeilennummer des neuen Feldes</translation>
    </message>
    <message>
        <source>the columns moved to the right</source>
        <translation>die Spalten nach rechts</translation>
    </message>
    <message>
        <source>the rows moved down</source>
        <translation>die Zeilen nach unten</translation>
    </message>
    <message>
        <source>the move&apos;s length</source>
        <translation>die Länge des Zugs</translation>
    </message>
    <message>
        <source>The last Append wins only if: %1.</source>
        <translation>Das letzte Anhängen gewinnt nur, wenn gilt: %1.</translation>
    </message>
    <message>
        <source>After each move it becomes: %1.</source>
        <translation>Nach jedem Zug wird daraus: %1.</translation>
    </message>
    <message>
        <source>A move is open if: %1.</source>
        <translation>Ein Zug ist offen, wenn gilt: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Where a rule looks up a digit beyond the board, count on from the opposite edge.</source>
        <translation>Wo eine Regel eine Ziffer außerhalb des Bretts nachschlägt, zähle am gegenüberliegenden Rand weiter.</translation>
    </message>
    <message>
        <source>Columns moved to the left and rows moved up count as negative.</source>
        <translation>Spalten nach links und Zeilen nach oben zählen negativ.</translation>
    </message>
    <message>
        <source>A move&apos;s length is the larger of the columns and the rows that it covers.</source>
        <translation>Die Länge eines Zugs ist die größere Zahl der Spalten und der Zeilen, die er überbrückt.</translation>
    </message>
    <message>
        <source>The middle tiles are the middle four, or on a board of odd size the middle one.</source>
        <translation>Die mittleren Felder sind die mittleren vier, bei ungerader Größe das eine in der Mitte.</translation>
    </message>
    <message>
        <source>It begins at: %1.</source>
        <translation>Anfangswert: %1.</translation>
    </message>
</context>
<context>
    <name>FormulaWorking</name>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
</context>
<context>
    <name>GraduationPanel</name>
    <message>
        <source>Where next?</source>
        <translation>Wie weiter?</translation>
    </message>
    <message>
        <source>That was the last lesson. The rules stand beside every board, and the coach explains any step.</source>
        <translation>Das war die letzte Lektion. Die Regeln stehen neben jedem Brett, und der Coach erklärt jeden Schritt.</translation>
    </message>
    <message>
        <source>Real boards, from easy to hard.</source>
        <translation>Echte Bretter, von leicht bis schwer.</translation>
    </message>
    <message>
        <source>A new board</source>
        <translation>Neues Brett</translation>
    </message>
    <message>
        <source>Any size, against the clock.</source>
        <translation>Jede Größe, gegen die Uhr.</translation>
    </message>
    <message>
        <source>One short rule, and no code.</source>
        <translation>Eine kurze Regel, kein Code.</translation>
    </message>
</context>
<context>
    <name>GunSight</name>
    <message>
        <source>Crosshair</source>
        <translation>Fadenkreuz</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>Im Visier</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Keyboard and mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>On a touch screen, a thumb on the left half of the view walks, and a drag across the right half turns.</source>
        <translation>Auf einem Touchscreen gehst du mit dem Daumen auf der linken Bildhälfte und drehst dich, indem du über die rechte ziehst.</translation>
    </message>
    <message>
        <source>Why does Esc pause?</source>
        <translation>Warum pausiert Esc?</translation>
    </message>
    <message>
        <source>It gives the mouse back, and without the mouse you could not turn. So the game waits, and the clock with it. Switching to another window does the same.</source>
        <translation>Esc gibt die Maus frei, und ohne Maus könntest du dich nicht drehen. Also wartet das Spiel, und die Uhr mit ihm. Dasselbe geschieht beim Wechsel in ein anderes Fenster.</translation>
    </message>
    <message>
        <source>What if the mouse is not captured?</source>
        <translation>Was, wenn die Maus nicht gefangen wird?</translation>
    </message>
    <message>
        <source>Click the view. Where that does not help, as in some virtual machines, moving over the view still turns you, and holding the pointer at its left or right edge keeps you turning. The keys always work.</source>
        <translation>Klicke ins Bild. Hilft das nicht, wie in manchen virtuellen Maschinen, drehst du dich trotzdem, wenn du den Zeiger über das Bild bewegst. Hältst du ihn am linken oder rechten Rand, drehst du dich weiter. Die Tasten gehen immer.</translation>
    </message>
    <message>
        <source>Spanning trees</source>
        <translation>Spannbäume</translation>
    </message>
    <message>
        <source>A maze starts as a grid of walled cells. A digger breaks into a random neighbour that it has not seen, and backs up when there is none. So every cell is joined, and no loop is made: exactly one route leads from any cell to any other.</source>
        <translation>Ein Labyrinth beginnt als Gitter ummauerter Zellen. Ein Gräber bricht zu einer zufälligen, noch unbesuchten Nachbarzelle durch und geht zurück, wenn es keine gibt. So wird jede Zelle verbunden, und keine Schleife entsteht: Von jeder Zelle führt genau ein Weg zu jeder anderen.</translation>
    </message>
    <message>
        <source>DDA</source>
        <translation>DDA</translation>
    </message>
    <message>
        <source>One ray is sent out for each column of pixels. The digital differential analyser hops along it from one grid line to the next until it enters a wall, so it can miss none. The nearer the wall, the taller that column is drawn.</source>
        <translation>Für jede Pixelspalte wird ein Strahl ausgesandt. Der Digital Differential Analyser springt an ihm entlang von Gitterlinie zu Gitterlinie, bis er in eine Wand gerät, und kann so keine verfehlen. Je näher die Wand, desto höher wird die Spalte gezeichnet.</translation>
    </message>
    <message>
        <source>Perpendicular distance</source>
        <translation>Senkrechter Abstand</translation>
    </message>
    <message>
        <source>Rays at the edge of the view travel further to the same flat wall, which would make it bulge. So only the distance straight ahead counts, and straight walls stay straight.</source>
        <translation>Strahlen am Bildrand haben es weiter bis zur selben flachen Wand, die sich dadurch wölben würde. Deshalb zählt nur der Abstand geradeaus, und gerade Wände bleiben gerade.</translation>
    </message>
    <message>
        <source>What does a hint cost?</source>
        <translation>Was kostet ein Hinweis?</translation>
    </message>
    <message>
        <source>It lays a short trail towards the next key or the exit. The run then counts as assisted: it opens the next level, but wins no medal, and its record is kept apart.</source>
        <translation>Er legt eine kurze Spur zum nächsten Schlüssel oder zum Ausgang. Der Lauf zählt dann als Lauf mit Hilfe: Er schaltet das nächste Level frei, bringt aber keine Medaille, und sein Rekord wird getrennt geführt.</translation>
    </message>
    <message>
        <source>How do I race a friend?</source>
        <translation>Wie trete ich gegen Freunde an?</translation>
    </message>
    <message>
        <source>Send the code from the pause screen, or save your run from the result screen. The home screen takes the one and opens the other. The daily mazes are the same for everybody.</source>
        <translation>Schicke den Code aus der Pause, oder speichere deinen Lauf beim Ergebnis. Der Startbildschirm nimmt das eine an und öffnet das andere. Die täglichen Labyrinthe sind für alle gleich.</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Mit Screenreader</translation>
    </message>
    <message>
        <source>Switch on Move by steps in the Comfort settings. After each step you then hear how many squares are open ahead, to the left and to the right, and what stands there. A way that you have not walked is called new.</source>
        <translation>Schalte in den Komfort-Einstellungen „Schrittweise gehen“ ein. Nach jedem Schritt hörst du dann, wie viele Kästchen vorn, links und rechts frei sind und was dort steht. Ein Weg, den du noch nicht gegangen bist, heißt neu.</translation>
    </message>
    <message>
        <source>The review keys move a cursor over the board while you stay where you are. The row and the column that are read out are those of the cursor, which comes back to you with your next move.</source>
        <translation>Der Lesecursor wandert über das Brett, während du stehen bleibst. Vorgelesen werden seine Zeile und seine Spalte. Mit deinem nächsten Zug kehrt er zu dir zurück.</translation>
    </message>
    <message>
        <source>If no way to the exit is left, you are told so, and can restart.</source>
        <translation>Bleibt kein Weg zum Ausgang, erfährst du es und kannst neu starten.</translation>
    </message>
    <message>
        <source>In The House, the campaigns and other people&apos;s mazes</source>
        <translation>Im Haus, in den Kampagnen und in den Labyrinthen anderer</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>Zu schlagen</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gleichauf</translation>
    </message>
</context>
<context>
    <name>ImportWords</name>
    <message>
        <source>Dark is read as wall.</source>
        <translation>Dunkles wird als Wand gelesen.</translation>
    </message>
    <message>
        <source>Wall and floor are swapped.</source>
        <translation>Wand und Boden sind vertauscht.</translation>
    </message>
    <message>
        <source>Of several starts, the first is kept.</source>
        <translation>Von mehreren Starts bleibt der erste.</translation>
    </message>
    <message>
        <source>Of several exits, the nearest is kept.</source>
        <translation>Von mehreren Ausgängen bleibt der nächste.</translation>
    </message>
    <message>
        <source>The two gaps in the outer wall are the start and the exit.</source>
        <translation>Die zwei Lücken in der Außenwand sind Start und Ausgang.</translation>
    </message>
    <message>
        <source>The start is put on the first open square.</source>
        <translation>Der Start kommt auf das erste freie Feld.</translation>
    </message>
    <message>
        <source>The exit is put as far from the start as possible.</source>
        <translation>Der Ausgang kommt so weit wie möglich vom Start weg.</translation>
    </message>
    <message>
        <source>A wall is added all round.</source>
        <translation>Ringsum wird eine Wand ergänzt.</translation>
    </message>
    <message>
        <source>Raymaze files, mazes and pictures</source>
        <translation>Raymaze-Dateien, Labyrinthe und Bilder</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importiert.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is read.</source>
        <translation>Die Ebene „%1“ wird gelesen.</translation>
    </message>
    <message>
        <source>%1 is read as wall.</source>
        <translation>%1 wird als Wand gelesen.</translation>
    </message>
    <message>
        <source>These are read as wall: %1</source>
        <translation>Diese werden als Wand gelesen: %1</translation>
    </message>
    <message>
        <source>%1 is read as wall, because it fills the border.</source>
        <translation>%1 wird als Wand gelesen, weil es den Rand füllt.</translation>
    </message>
    <message>
        <source>%1 is read as floor.</source>
        <translation>%1 wird als Boden gelesen.</translation>
    </message>
    <message>
        <source>These are read as floor: %1</source>
        <translation>Diese werden als Boden gelesen: %1</translation>
    </message>
    <message>
        <source>%1 is the start, and %2 the exit.</source>
        <translation>%1 ist der Start und %2 der Ausgang.</translation>
    </message>
    <message>
        <source>Light is read as wall.</source>
        <translation>Helles wird als Wand gelesen.</translation>
    </message>
    <message>
        <source>The colour of most lines is read as wall.</source>
        <translation>Die Farbe der meisten Linien wird als Wand gelesen.</translation>
    </message>
    <message>
        <source>A green mark is the start, and a red one the exit.</source>
        <translation>Eine grüne Markierung ist der Start und eine rote der Ausgang.</translation>
    </message>
    <message>
        <source>What is drawn in the passages is read as floor.</source>
        <translation>Was in die Gänge gezeichnet ist, wird als Boden gelesen.</translation>
    </message>
    <message>
        <source>No square grid was found, so the picture is traced.</source>
        <translation>Es wurde kein quadratisches Raster gefunden, darum ist das Bild abgepaust.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) in doubt: the picture is not clear there.</source>
        <translation>
            <numerusform>%n Feld ist unsicher: Das Bild ist dort undeutlich.</numerusform>
            <numerusform>%n Felder sind unsicher: Das Bild ist dort undeutlich.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is in doubt: the picture could also show another maze.</source>
        <translation>Das Raster ist unsicher: Das Bild könnte auch ein anderes Labyrinth zeigen.</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation>Maus %1</translation>
    </message>
</context>
<context>
    <name>KeysEditor</name>
    <message>
        <source>%1 is also the key for “%2”.</source>
        <translation>%1 ist auch die Taste für „%2“.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>In jedem Spiel</translation>
    </message>
    <message>
        <source>In Explore and Robots</source>
        <translation>In Explore und Robots</translation>
    </message>
    <message>
        <source>In Uncanny</source>
        <translation>In Uncanny</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Mit Screenreader</translation>
    </message>
    <message>
        <source>Press a button, then its new key, or click it with a mouse button. Backspace leaves it empty. Esc always pauses, and the menus keep Enter, Tab, F1, Ctrl and Alt.</source>
        <translation>Wähle eine Schaltfläche und drücke dann die neue Taste, oder klicke mit einer Maustaste darauf. Die Rücktaste leert sie. Esc pausiert immer; Enter, Tab, F1, Strg und Alt bleiben den Menüs vorbehalten.</translation>
    </message>
</context>
<context>
    <name>KeysHud</name>
    <message>
        <source>Keys held</source>
        <translation>Schlüssel im Besitz</translation>
    </message>
</context>
<context>
    <name>LargeMap</name>
    <message>
        <source>Wall.</source>
        <translation>Wand.</translation>
    </message>
    <message>
        <source>Not on the map.</source>
        <translation>Nicht auf der Karte.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>raymaze: There is no display. raymaze-cli works without one.</source>
        <translation>raymaze: Es gibt kein Display. raymaze-cli kommt ohne aus.</translation>
    </message>
    <message>
        <source>raymaze: OpenGL 3.3 is not available, so the CPU renderer is used.</source>
        <translation>raymaze: OpenGL 3.3 ist nicht verfügbar, daher wird der CPU-Renderer verwendet.</translation>
    </message>
    <message>
        <source>One of %1, in place of the setting.</source>
        <translation>Einer der Werte %1, anstelle der Einstellung.</translation>
    </message>
    <message>
        <source>Opens the editor, with FILE if one is given.</source>
        <translation>Öffnet den Editor, mit FILE, falls angegeben.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>Uncanny has no levels.</source>
        <translation>Uncanny hat keine Level.</translation>
    </message>
    <message>
        <source>A file cannot be given with --mode, --level, --size or --seed.</source>
        <translation>Eine Datei geht nicht zusammen mit --mode, --level, --size oder --seed.</translation>
    </message>
    <message>
        <source>--edit takes a file on disk, or nothing.</source>
        <translation>--edit erwartet eine gespeicherte Datei oder nichts.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Shows a file&apos;s faults in the window, and goes on.</source>
        <translation>Zeigt die Fehler einer Datei im Fenster und läuft weiter.</translation>
    </message>
    <message>
        <source>Shows the home screen or, given a file or a game, its start screen.
For Uncanny, --size is from 3 to 8.</source>
        <translation>Zeigt den Startbildschirm oder, mit einer Datei oder einem Spiel, dessen Anfang.
Für Uncanny ist --size 3 bis 8.</translation>
    </message>
</context>
<context>
    <name>LegendWords</name>
    <message>
        <source>closest to or furthest from %1</source>
        <translation>am nächsten oder fernsten: %1</translation>
    </message>
    <message>
        <source>closest to %1</source>
        <translation>am nächsten: %1</translation>
    </message>
    <message>
        <source>%1 mod 10</source>
        <translation>%1 mod 10</translation>
    </message>
    <message>
        <source>the goal&apos;s digit</source>
        <translation>die Ziffer des Ziels</translation>
    </message>
    <message>
        <source>the total</source>
        <translation>Gesamtsumme</translation>
    </message>
    <message>
        <source>the middle tile</source>
        <translation>des mittleren Felds</translation>
    </message>
    <message>
        <source>the middle four</source>
        <translation>die mittleren vier</translation>
    </message>
    <message>
        <source>the corners</source>
        <translation>die Ecken</translation>
    </message>
    <message>
        <source>towards the highest or lowest edge sum</source>
        <translation>zur höchsten oder niedrigsten Randsumme</translation>
    </message>
    <message>
        <source>towards the highest edge sum</source>
        <translation>zur höchsten Randsumme</translation>
    </message>
    <message>
        <source>No code: only the way to the goal.</source>
        <translation>Kein Code: nur der Weg zum Ziel.</translation>
    </message>
    <message>
        <source>A code by these rules&apos; own formula.</source>
        <translation>Ein Code nach der eigenen Formel dieser Regeln.</translation>
    </message>
    <message>
        <source>The longest. One huge number, and about 19 tiles to append.</source>
        <translation>Am längsten. Eine riesige Zahl und etwa 19 Felder zum Anhängen.</translation>
    </message>
    <message numerus="yes">
        <source>A word in a letter cipher, and %n tile(s) to append.</source>
        <translation>
            <numerusform>Ein chiffriertes Wort und %n Feld zum Anhängen.</numerusform>
            <numerusform>Ein chiffriertes Wort und %n Felder zum Anhängen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quickest. One sum in base 36, and 2 tiles to append.</source>
        <translation>Am schnellsten. Eine Summe zur Basis 36 und 2 Felder zum Anhängen.</translation>
    </message>
    <message>
        <source>The quickest. Four products in base 36, and about 4 tiles to append.</source>
        <translation>Am schnellsten. Vier Produkte zur Basis 36 und etwa 4 Felder zum Anhängen.</translation>
    </message>
    <message>
        <source>row sum × column sum</source>
        <translation>Zeilen- × Spaltensumme</translation>
    </message>
    <message>
        <source>to a place named by two corners</source>
        <translation>auf einen Platz aus zwei Ecken</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Uncanny manual: %1</source>
        <translation>Uncanny-Handbuch: %1</translation>
    </message>
    <message>
        <source>The pictures</source>
        <translation>Die Bilder</translation>
    </message>
    <message>
        <source>A worked %1×%1 example</source>
        <translation>Ein gelöstes %1×%1-Beispiel</translation>
    </message>
    <message>
        <source>No solvable board of this size was found under these rules.</source>
        <translation>Mit diesen Regeln wurde kein lösbares Brett dieser Größe gefunden.</translation>
    </message>
    <message>
        <source>For looking up</source>
        <translation>Zum Nachschlagen</translation>
    </message>
    <message>
        <source>The words and orders, for 5×5</source>
        <translation>Die Wörter und Anordnungen für 5×5</translation>
    </message>
    <message>
        <source>Rules by %1</source>
        <translation>Regeln von %1</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Als Formel</translation>
    </message>
    <message>
        <source>The code on %1×%1</source>
        <translation>Der Code auf %1×%1</translation>
    </message>
    <message>
        <source>The author&apos;s formulas</source>
        <translation>Die Formeln dieses Regelsatzes</translation>
    </message>
    <message>
        <source>%1. Append %2</source>
        <translation>%1. %2 anhängen</translation>
    </message>
    <message>
        <source>The start, %1, has a ring, and the goal, %2, has a frame.</source>
        <translation>Der Start, %1, hat einen Ring, und das Ziel, %2, einen Rahmen.</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
    <message>
        <source>Every tile&apos;s exits</source>
        <translation>Die Ausgänge aller Felder</translation>
    </message>
    <message>
        <source>A shortest route</source>
        <translation>Eine kürzeste Route</translation>
    </message>
    <message>
        <source>Each digit&apos;s word and order, for 5×5</source>
        <translation>Wort und Reihenfolge jeder Ziffer, für 5×5</translation>
    </message>
    <message>
        <source>%1, which reaches %2</source>
        <translation>%1, Reichweite: %2</translation>
    </message>
    <message>
        <source>“%1” after a move</source>
        <translation>„%1“ nach einem Zug</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Der Abschluss</translation>
    </message>
    <message>
        <source>%1. On to %2</source>
        <translation>%1. Weiter nach %2</translation>
    </message>
    <message>
        <source>The first moves</source>
        <translation>Die ersten Züge</translation>
    </message>
    <message>
        <source>Each picture starts on the ring, and ends on the marked tile. Moves in all: %1.</source>
        <translation>Jedes Bild beginnt auf dem Ring und endet auf dem markierten Feld. Züge insgesamt: %1.</translation>
    </message>
    <message>
        <source>The counters on the way</source>
        <translation>Die Zähler unterwegs</translation>
    </message>
</context>
<context>
    <name>MapGuide</name>
    <message>
        <source>Marker %1 removed.</source>
        <translation>Markierung %1 entfernt.</translation>
    </message>
    <message>
        <source>Marker %1 set.</source>
        <translation>Markierung %1 gesetzt.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Markierung %1</translation>
    </message>
    <message>
        <source>Not yet taken</source>
        <translation>Noch nicht betreten</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>%1. Open: %2.</source>
        <translation>%1. Offen: %2.</translation>
    </message>
    <message>
        <source>The map shows no untaken way that you can reach.</source>
        <translation>Die Karte zeigt keinen neuen Weg, den du erreichen kannst.</translation>
    </message>
    <message>
        <source>no way there now</source>
        <translation>jetzt kein Weg dorthin</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>MazeDialogs</name>
    <message>
        <source>Start from a level</source>
        <translation>Mit einem Level beginnen</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>&amp;Width in squares</source>
        <translation>&amp;Breite in Kästchen</translation>
    </message>
    <message>
        <source>&amp;Height in squares</source>
        <translation>&amp;Höhe in Kästchen</translation>
    </message>
    <message>
        <source>%1, easy</source>
        <translation>%1, leicht</translation>
    </message>
    <message>
        <source>%1, normal</source>
        <translation>%1, normal</translation>
    </message>
    <message>
        <source>%1, hard</source>
        <translation>%1, schwer</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>At this size, the maze would lose:</source>
        <translation>In dieser Größe verliert das Labyrinth:</translation>
    </message>
    <message>
        <source>Generate mazes</source>
        <translation>Labyrinthe generieren</translation>
    </message>
    <message>
        <source>Generate a maze</source>
        <translation>Labyrinth generieren</translation>
    </message>
    <message>
        <source>Generate inside the selection</source>
        <translation>In der Auswahl generieren</translation>
    </message>
    <message>
        <source>Trying the maze without each piece…</source>
        <translation>Das Labyrinth wird ohne jedes einzelne Teil probiert…</translation>
    </message>
    <message>
        <source>The figures need one start, and a route to the exit without a secret.</source>
        <translation>Die Kennzahlen brauchen genau einen Start und einen Weg zum Ausgang ohne Geheimnis.</translation>
    </message>
    <message>
        <source>Puzzle figures</source>
        <translation>Knobel-Kennzahlen</translation>
    </message>
</context>
<context>
    <name>MazeFixes</name>
    <message>
        <source>Add a start</source>
        <translation>Start hinzufügen</translation>
    </message>
    <message>
        <source>Add an exit far from the start</source>
        <translation>Ausgang fern vom Start hinzufügen</translation>
    </message>
    <message>
        <source>Keep only the first</source>
        <translation>Nur den ersten behalten</translation>
    </message>
    <message>
        <source>Close the wall</source>
        <translation>Wand schließen</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add the key within reach</source>
        <translation>Schlüssel erreichbar hinzufügen</translation>
    </message>
    <message>
        <source>Move the key within reach</source>
        <translation>Schlüssel in Reichweite legen</translation>
    </message>
    <message>
        <source>Keep only the first two</source>
        <translation>Nur die ersten zwei behalten</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>You have the %1 key</source>
        <translation>Schlüssel gefunden: %1</translation>
    </message>
    <message>
        <source>The %1 door opens</source>
        <translation>Die Tür öffnet sich: %1</translation>
    </message>
    <message>
        <source>This door needs the %1 key</source>
        <translation>Diese Tür braucht den Schlüssel: %1</translation>
    </message>
    <message>
        <source>You are on the other teleporter %1</source>
        <translation>Du stehst auf dem anderen Teleporter %1</translation>
    </message>
    <message>
        <source>A gate lets you pass only along its arrows</source>
        <translation>Ein Tor lässt dich nur in Pfeilrichtung durch</translation>
    </message>
    <message>
        <source>The switch with the %1 opens this barrier</source>
        <translation>Diese Sperre öffnet der Schalter mit dem Zeichen „%1“</translation>
    </message>
    <message>
        <source>The barriers with the %1 flip</source>
        <translation>Die Sperren mit dem Zeichen „%1“ wechseln</translation>
    </message>
    <message>
        <source>Treasure! %1</source>
        <translation>Ein Schatz! %1</translation>
    </message>
    <message>
        <source>A secret! %1</source>
        <translation>Ein Geheimnis! %1</translation>
    </message>
    <message>
        <source>The lock opens</source>
        <translation>Das Schloss öffnet sich</translation>
    </message>
    <message>
        <source>The portal is sealed while a generator or a boss stands</source>
        <translation>Das Portal ist versiegelt, solange ein Generator oder ein Boss steht</translation>
    </message>
</context>
<context>
    <name>MazeNarrator</name>
    <message>
        <source>%1 wall.</source>
        <translation>%1 Wand.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Wall ahead, left and right.</source>
        <translation>Wand vorn, links und rechts.</translation>
    </message>
    <message>
        <source>%1, column %2, row %3.</source>
        <translation>%1, Spalte %2, Zeile %3.</translation>
    </message>
    <message>
        <source>You have the %1 key.</source>
        <translation>Du hast den Schlüssel: %1.</translation>
    </message>
    <message>
        <source>To hear this after every step, switch on Move by steps in the Comfort settings.</source>
        <translation>Um das nach jedem Schritt zu hören, schalte in den Komfort-Einstellungen „Schrittweise gehen“ ein.</translation>
    </message>
    <message>
        <source>Wall.</source>
        <translation>Wand.</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Hinweis: %1.</translation>
    </message>
    <message>
        <source>%1 wall, with a draught.</source>
        <translation>%1 Wand, mit Luftzug.</translation>
    </message>
    <message>
        <source>%1 wall, %2.</source>
        <translation>%1 Wand, %2.</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>%1 am Ende</translation>
    </message>
    <message>
        <source>Passable gate</source>
        <translation>Passierbares Tor</translation>
    </message>
    <message>
        <source>Impassable gate (%1)</source>
        <comment>with the side that its arrows point to</comment>
        <translation>Gesperrtes Tor (%1)</translation>
    </message>
    <message>
        <source>Openings: %1.</source>
        <translation>Abzweige: %1.</translation>
    </message>
    <message>
        <source>Nothing in view.</source>
        <translation>Nichts in Sicht.</translation>
    </message>
    <message>
        <source>You are there.</source>
        <translation>Du bist da.</translation>
    </message>
    <message>
        <source>Sidestep.</source>
        <translation>Ausgewichen.</translation>
    </message>
    <message>
        <source>Map shown.</source>
        <translation>Karte eingeblendet.</translation>
    </message>
    <message>
        <source>Map hidden.</source>
        <translation>Karte ausgeblendet.</translation>
    </message>
</context>
<context>
    <name>MazePanels</name>
    <message>
        <source>A perfect maze</source>
        <translation>Ein perfektes Labyrinth</translation>
    </message>
    <message>
        <source>Not perfect: it has loops</source>
        <translation>Nicht perfekt: Es hat Schleifen</translation>
    </message>
    <message>
        <source>Not perfect: it has separate parts</source>
        <translation>Nicht perfekt: Es hat getrennte Teile</translation>
    </message>
    <message>
        <source>Not perfect: it has open rooms</source>
        <translation>Nicht perfekt: Es hat offene Räume</translation>
    </message>
    <message>
        <source>%1 × %2 squares</source>
        <translation>%1 × %2 Felder</translation>
    </message>
    <message>
        <source>Route: none</source>
        <translation>Weg: keiner</translation>
    </message>
    <message numerus="yes">
        <source>Route: %n step(s)</source>
        <translation>
            <numerusform>Weg: %n Schritt</numerusform>
            <numerusform>Weg: %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends: %1 · Loops: %2</source>
        <translation>Sackgassen: %1 · Schleifen: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>An open side</source>
        <translation>Eine offene Seite</translation>
    </message>
    <message>
        <source>Start facing</source>
        <translation>Blick am Start</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>Start drehen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Change the look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Bonus for</source>
        <translation>Bonus für</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Change the bonus</source>
        <translation>Bonus ändern</translation>
    </message>
</context>
<context>
    <name>MedalRow</name>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Gold, par</source>
        <translation>Gold, Par</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Hauptmenü</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Sam&amp;ples</source>
        <translation>Bei&amp;spiele</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Raymaze</source>
        <translation>Ü&amp;ber Raymaze</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>Re&amp;korde</translation>
    </message>
    <message>
        <source>&amp;Daily Games</source>
        <translation>&amp;Tägliche Spiele</translation>
    </message>
    <message>
        <source>Share &amp;Code</source>
        <translation>&amp;Code eingeben</translation>
    </message>
    <message>
        <source>Pac&amp;ks</source>
        <translation>P&amp;akete</translation>
    </message>
    <message>
        <source>Games &amp;Under Way</source>
        <translation>An&amp;gefangene Spiele</translation>
    </message>
    <message>
        <source>Maze games and a puzzle, with every picture drawn by code. Free software under the MIT licence.</source>
        <translation>Labyrinthspiele und ein Rätsel, jedes Bild per Code gezeichnet. Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Built with Qt %1. Renderer in use: %2.</source>
        <translation>Erstellt mit Qt %1. Verwendeter Renderer: %2.</translation>
    </message>
    <message>
        <source>OpenGL</source>
        <translation>OpenGL</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>About Raymaze</source>
        <translation>Über Raymaze</translation>
    </message>
    <message>
        <source>&amp;Speak Aloud, or Stop</source>
        <translation>&amp;Vorlesen ein oder aus</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>Am I stuck?</source>
        <translation>Habe ich mich verrannt?</translation>
    </message>
    <message>
        <source>No. All that you have appended is right, and the board can be finished from here.</source>
        <translation>Nein. Alles, was du angehängt hast, stimmt, und das Brett lässt sich von hier aus lösen.</translation>
    </message>
    <message>
        <source>Next: Reset</source>
        <translation>Jetzt: Reset</translation>
    </message>
    <message>
        <source>The next tile to append is %3, number %1 of %2.</source>
        <translation>Als Nächstes ist %3 anzuhängen, Nummer %1 von %2.</translation>
    </message>
    <message>
        <source>The sequence is complete. What is left is the goal, %1.</source>
        <translation>Die Folge ist vollständig. Es fehlt nur noch das Ziel, %1.</translation>
    </message>
    <message>
        <source>Next: Append</source>
        <translation>Jetzt: Anhängen</translation>
    </message>
    <message>
        <source>You are standing on it.</source>
        <translation>Du stehst darauf.</translation>
    </message>
    <message>
        <source>Next: go %1</source>
        <translation>Jetzt: nach %1</translation>
    </message>
    <message>
        <source>The shortest way there starts with %1.</source>
        <translation>Der kürzeste Weg dorthin beginnt mit %1.</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
    <message>
        <source>The exits (up, right, down, left)</source>
        <translation>Die Ausgänge (U oben, R rechts, D unten, L links)</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Keine Route</translation>
    </message>
    <message>
        <source>No moves lead from %1 to %2, so the board cannot be solved.</source>
        <translation>Von %1 führt kein Weg nach %2, also ist das Brett unlösbar.</translation>
    </message>
    <message>
        <source>A shortest route</source>
        <translation>Eine kürzeste Route</translation>
    </message>
    <message>
        <source>Moves: %1. Each A is an Append.</source>
        <translation>Züge: %1. U ist oben, R rechts, D unten, L links. Jedes A steht für Anhängen.</translation>
    </message>
    <message>
        <source>The start is (%1), and the goal [%2].</source>
        <translation>Der Start ist (%1), das Ziel [%2].</translation>
    </message>
    <message>
        <source>Only Undo or Reset can help now: %1 should not have been appended as tile number %2.</source>
        <translation>Jetzt hilft nur Rückgängig oder Reset: %1 hätte nicht als Feld Nummer %2 angehängt werden dürfen.</translation>
    </message>
    <message>
        <source>Only Undo or Reset can help now: no moves lead from %1 to the next tile that you need.</source>
        <translation>Jetzt hilft nur Rückgängig oder Reset: Von %1 führen keine Züge zum nächsten Feld, das du brauchst.</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Undone: %1. On %2.</source>
        <translation>Zurückgenommen: %1. Auf %2.</translation>
    </message>
    <message>
        <source>Redone: %1. On %2.</source>
        <translation>Wiederholt: %1. Auf %2.</translation>
    </message>
    <message>
        <source>There are too many ways on from here to tell. Undo leads back to where the board could be won.</source>
        <translation>Von hier führen zu viele Wege weiter, um das zu sagen. Rückgängig führt dorthin zurück, wo das Brett zu gewinnen war.</translation>
    </message>
    <message>
        <source>Only Undo or Reset can help now: you can reach the goal, but not so that it counts.</source>
        <translation>Jetzt hilft nur Rückgängig oder Reset: Du kannst das Ziel erreichen, aber nicht so, dass es zählt.</translation>
    </message>
    <message>
        <source>The goal is %1.</source>
        <translation>Das Ziel ist %1.</translation>
    </message>
    <message>
        <source>a jump</source>
        <translation>ein Sprung</translation>
    </message>
    <message>
        <source>Moves: %1.</source>
        <translation>Züge: %1.</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>Die Kennzahlen</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Ziffer</translation>
    </message>
</context>
<context>
    <name>PackDialogs</name>
    <message>
        <source>Add from files</source>
        <translation>Aus Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Mazes, boards and packs (*.raymaze *.uncanny *.raypack);;All files (*)</source>
        <translation>Labyrinthe, Bretter und Pakete (*.raymaze *.uncanny *.raypack);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Not every file could be added.</source>
        <translation>Nicht jede Datei ließ sich hinzufügen.</translation>
    </message>
    <message>
        <source>Generate boards</source>
        <translation>Bretter generieren</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>&amp;Anzahl</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird generiert…</translation>
    </message>
    <message>
        <source>Export a sheet</source>
        <translation>Einen Bogen exportieren</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>&amp;Answers</source>
        <translation>&amp;Lösungen</translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <translation>Auf eigenen Seiten</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Too few such boards were found: %1.</source>
        <translation>Es wurden zu wenige solche Bretter gefunden: %1.</translation>
    </message>
    <message>
        <source>S&amp;mallest</source>
        <translation>&amp;Kleinstes</translation>
    </message>
    <message>
        <source>&amp;Largest</source>
        <translation>&amp;Größtes</translation>
    </message>
    <message numerus="yes">
        <source>Only %n board(s) with one shortest solution were found. Try fewer, or other sizes.</source>
        <translation>
            <numerusform>Es wurde nur %n Brett mit einer einzigen kürzesten Lösung gefunden. Versuche weniger oder andere Größen.</numerusform>
            <numerusform>Es wurden nur %n Bretter mit einer einzigen kürzesten Lösung gefunden. Versuche weniger oder andere Größen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Graded series</source>
        <translation>Gestufte Reihe</translation>
    </message>
</context>
<context>
    <name>PackLoader</name>
    <message>
        <source>Reading your packs…</source>
        <translation>Deine Pakete werden gelesen…</translation>
    </message>
    <message>
        <source>Reading the pack…</source>
        <translation>Das Paket wird gelesen…</translation>
    </message>
    <message>
        <source>This pack is gone, or can no longer be read.</source>
        <translation>Dieses Paket ist verschwunden oder lässt sich nicht mehr lesen.</translation>
    </message>
    <message>
        <source>Checking the pack…</source>
        <translation>Das Paket wird geprüft…</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>edition %1, %2</source>
        <translation>Ausgabe %1, %2</translation>
    </message>
    <message>
        <source>You already have a pack like this one: %1</source>
        <translation>Du hast schon ein Paket wie dieses: %1</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Deins: %1</translation>
    </message>
    <message>
        <source>This one: %1</source>
        <translation>Dieses: %1</translation>
    </message>
    <message numerus="yes">
        <source>Replace deletes your copy, and with it %n item(s) that this one lacks.</source>
        <translation>
            <numerusform>Ersetzen löscht deine Kopie und damit %n Aufgabe, die diesem fehlt.</numerusform>
            <numerusform>Ersetzen löscht deine Kopie und damit %n Aufgaben, die diesem fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace deletes your copy. This one has all of its items.</source>
        <translation>Ersetzen löscht deine Kopie. Dieses enthält alle ihre Aufgaben.</translation>
    </message>
</context>
<context>
    <name>PackPlace</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The author&apos;s text</source>
        <translation>Begleittext</translation>
    </message>
</context>
<context>
    <name>PackProblems</name>
    <message>
        <source>error: the digit %1 has no picture</source>
        <translation>Fehler: die Ziffer %1 hat kein Bild</translation>
    </message>
    <message>
        <source>warning: the pack has no name</source>
        <translation>Warnung: das Paket hat keinen Namen</translation>
    </message>
    <message>
        <source>Make solvable</source>
        <translation>Lösbar machen</translation>
    </message>
    <message>
        <source>warning: only the first %1 characters of the text are shown</source>
        <translation>Warnung: nur die ersten %1 Zeichen des Texts werden gezeigt</translation>
    </message>
    <message>
        <source>warning: the file takes %1 MiB, and the limit is %2</source>
        <translation>Warnung: die Datei belegt %1 MiB, und die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>error: the file takes %1 MiB, and cannot be saved until that is %2 or less</source>
        <translation>Fehler: die Datei belegt %1 MiB und lässt sich erst speichern, wenn es höchstens %2 sind</translation>
    </message>
    <message>
        <source>warning: the pack has %1 items, and the limit is %2</source>
        <translation>Warnung: das Paket hat %1 Aufgaben, und die Grenze liegt bei %2</translation>
    </message>
</context>
<context>
    <name>PackTile</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
</context>
<context>
    <name>PackWords</name>
    <message>
        <source>Unnamed pack</source>
        <translation>Paket ohne Namen</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinth %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>item %1 &quot;%2&quot;</source>
        <translation>Aufgabe %1 „%2“</translation>
    </message>
    <message>
        <source>%1×%2 squares</source>
        <translation>%1×%2 Felder</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>error: the pack has no items</source>
        <translation>Fehler: das Paket hat keine Aufgaben</translation>
    </message>
    <message>
        <source>ruleset &quot;%1&quot;: %2</source>
        <translation>Regelsatz „%1“: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), grade %1</source>
        <translation>
            <numerusform>%n Zug, Grad %1</numerusform>
            <numerusform>%n Züge, Grad %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadEditor</name>
    <message>
        <source>Gamepad buttons</source>
        <translation>Gamepad-Tasten</translation>
    </message>
    <message>
        <source>L3 and R3 are presses on the sticks. Start always pauses, and the menus keep A and B.</source>
        <translation>L3 und R3 sind ein Druck auf die Sticks. Start pausiert immer, und die Menüs behalten A und B.</translation>
    </message>
    <message>
        <source>%1: button</source>
        <translation>%1: Gamepad-Taste</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>%1 is also the button for “%2”.</source>
        <translation>%1 ist auch die Taste für „%2“.</translation>
    </message>
</context>
<context>
    <name>PadNames</name>
    <message>
        <source>Left stick</source>
        <translation>Linker Stick</translation>
    </message>
    <message>
        <source>Right stick</source>
        <translation>Rechter Stick</translation>
    </message>
</context>
<context>
    <name>PlayContext</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>Leave the lock</source>
        <translation>Schloss verlassen</translation>
    </message>
</context>
<context>
    <name>ProblemWords</name>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere Stelle</numerusform>
            <numerusform>und %n weitere Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>the maze has no start (S)</source>
        <translation>das Labyrinth hat keinen Start (S)</translation>
    </message>
    <message>
        <source>the maze has more than one start (S)</source>
        <translation>das Labyrinth hat mehr als einen Start (S)</translation>
    </message>
    <message>
        <source>the maze has no exit (E)</source>
        <translation>das Labyrinth hat keinen Ausgang (E)</translation>
    </message>
    <message>
        <source>the maze has more than one exit (E)</source>
        <translation>das Labyrinth hat mehr als einen Ausgang (E)</translation>
    </message>
    <message>
        <source>the outer wall has a gap</source>
        <translation>die Außenwand hat eine Lücke</translation>
    </message>
    <message>
        <source>an Explore maze cannot have shield or energy cells</source>
        <translation>ein Explore-Labyrinth darf keine Schild- oder Energiezellen haben</translation>
    </message>
    <message>
        <source>the exit is unreachable: walls cut it off from the start</source>
        <translation>der Ausgang ist unerreichbar: Wände trennen ihn vom Start</translation>
    </message>
    <message>
        <source>the exit is unreachable: the %1 door (%2) blocks the way and cannot be opened</source>
        <translation>der Ausgang ist unerreichbar: die Tür „%1“ (%2) versperrt den Weg und lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>the %1 door (%2) has no key (%3)</source>
        <translation>die Tür „%1“ (%2) hat keinen Schlüssel (%3)</translation>
    </message>
    <message>
        <source>walls cut the %1 key (%2) off from the start</source>
        <translation>Wände trennen den Schlüssel „%1“ (%2) vom Start</translation>
    </message>
    <message>
        <source>the %1 key (%2) lies behind a door that cannot be opened first</source>
        <translation>der Schlüssel „%1“ (%2) liegt hinter einer Tür, die sich vorher nicht öffnen lässt</translation>
    </message>
    <message>
        <source>the %1 door (%2) can be walked round</source>
        <translation>die Tür „%1“ (%2) lässt sich umgehen</translation>
    </message>
    <message>
        <source>a robot stands within five cells of the start</source>
        <translation>ein Roboter steht höchstens fünf Zellen vom Start entfernt</translation>
    </message>
    <message>
        <source>the word for digit %1 must be 1 to 8 pairs of letters</source>
        <translation>das Wort für Ziffer %1 muss aus 1 bis 8 Buchstabenpaaren bestehen</translation>
    </message>
    <message>
        <source>the word for digit %1 has &quot;%2&quot;, but only A to Y are allowed</source>
        <translation>das Wort für Ziffer %1 enthält „%2“, erlaubt sind aber nur A bis Y</translation>
    </message>
    <message>
        <source>the word for digit %1 has the pair %2, but a pair&apos;s letters must differ</source>
        <translation>das Wort für Ziffer %1 enthält das Paar %2, die Buchstaben eines Paars müssen aber verschieden sein</translation>
    </message>
    <message>
        <source>no solvable %1x%1 board was found under these rules</source>
        <translation>mit diesen Regeln wurde kein lösbares %1x%1-Brett gefunden</translation>
    </message>
    <message>
        <source>the board has no start</source>
        <translation>das Brett hat keinen Start</translation>
    </message>
    <message>
        <source>the board has no goal</source>
        <translation>das Brett hat kein Ziel</translation>
    </message>
    <message>
        <source>the start and the goal are the same tile</source>
        <translation>Start und Ziel sind dasselbe Feld</translation>
    </message>
    <message>
        <source>the board has no %1, so its code gives no sequence</source>
        <translation>das Brett hat keine %1, also ergibt sein Code keine Folge</translation>
    </message>
    <message>
        <source>the board is unsolvable: no moves lead from %1 to %2</source>
        <translation>das Brett ist unlösbar: von %1 führt kein Weg nach %2</translation>
    </message>
    <message>
        <source>digit %1 has the type &quot;%2&quot;, which does not exist</source>
        <translation>Ziffer %1 hat den Typ „%2“, den es nicht gibt</translation>
    </message>
    <message>
        <source>digit %1 has the type &quot;%2&quot;, which does not exist; did you mean &quot;%3&quot;?</source>
        <translation>Ziffer %1 hat den Typ „%2“, den es nicht gibt; meintest du „%3“?</translation>
    </message>
    <message>
        <source>an own type cannot be called &quot;%1&quot;; give it a name that no built-in type has</source>
        <translation>ein eigener Typ kann nicht „%1“ heißen; gib ihm einen Namen, den kein eingebauter Typ hat</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 own types</source>
        <translation>es gibt mehr als die erlaubten %1 eigenen Typen</translation>
    </message>
    <message>
        <source>the code&apos;s formula has no value on this board, so there is no sequence</source>
        <translation>die Formel des Codes hat auf diesem Brett keinen Wert, also gibt es keine Folge</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>a teleporter needs exactly one twin, but the number with this letter is %1</source>
        <translation>ein Teleporter braucht genau einen Zwilling, aber die Anzahl mit diesem Buchstaben ist %1</translation>
    </message>
    <message>
        <source>the exit is unreachable: no order of moves gets past the walls, gates and barriers</source>
        <translation>der Ausgang ist unerreichbar: Keine Zugfolge führt an den Wänden, Toren und Sperren vorbei</translation>
    </message>
    <message>
        <source>no order of moves reaches the %1 key (%2)</source>
        <translation>keine Zugfolge erreicht den Schlüssel „%1“ (%2)</translation>
    </message>
    <message>
        <source>a player can get stranded here, with no way left to the exit, by going %1</source>
        <translation>hier kann man festsitzen, ohne Weg zum Ausgang, und zwar so: %1</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 counters</source>
        <translation>es gibt mehr als die erlaubten %1 Zähler</translation>
    </message>
    <message>
        <source>a counter cannot be called &quot;%1&quot;; give it a name of letters alone that means nothing else in a formula</source>
        <translation>ein Zähler kann nicht &quot;%1&quot; heißen; gib ihm einen Namen nur aus Buchstaben, der in Formeln sonst nichts bedeutet</translation>
    </message>
    <message>
        <source>its min is higher than its max</source>
        <translation>sein min ist größer als sein max</translation>
    </message>
    <message>
        <source>the type &quot;%1&quot; never opened anything on the boards that were tried</source>
        <translation>der Typ &quot;%1&quot; hat auf den versuchten Brettern nie etwas geöffnet</translation>
    </message>
    <message>
        <source>nothing reads this counter: no rule names it, and it has no range that refuses a move</source>
        <translation>nichts liest diesen Zähler: Keine Regel nennt ihn, und er hat keinen Bereich, der einen Zug verweigert</translation>
    </message>
    <message>
        <source>nothing changes this counter: it kept its initial value on the boards that were tried</source>
        <translation>nichts ändert diesen Zähler: Er behielt auf den versuchten Brettern seinen Anfangswert</translation>
    </message>
    <message>
        <source>%1x%1 boards can be solved under these rules, but none was found that needs %2 moves or more</source>
        <translation>%1x%1-Bretter sind unter diesen Regeln lösbar, aber es wurde keines gefunden, das %2 oder mehr Züge braucht</translation>
    </message>
    <message>
        <source>every exit is open under these rules, so every board is too short to be a puzzle</source>
        <translation>unter diesen Regeln ist jeder Weg offen, darum ist jedes Brett zu kurz für ein Rätsel</translation>
    </message>
    <message>
        <source>the board reaches more than the limit of 200,000 situations; narrow the ranges of the counters</source>
        <translation>das Brett erreicht mehr als die erlaubten 200.000 Lagen; verkleinere die Bereiche der Zähler</translation>
    </message>
    <message>
        <source>the board is unsolvable: the goal can be reached, but never while &quot;finish&quot; holds</source>
        <translation>das Brett ist unlösbar: Das Ziel ist erreichbar, aber nie, während &quot;finish&quot; gilt</translation>
    </message>
    <message>
        <source>searching the board takes more than the limit of 200 million operations; shorten the formulas, or narrow the ranges of the counters</source>
        <translation>die Suche auf dem Brett braucht mehr als die erlaubten 200 Millionen Rechenschritte; kürze die Formeln, oder verkleinere die Bereiche der Zähler</translation>
    </message>
    <message>
        <source>the initial value, %1, is out of range, so no game can begin</source>
        <translation>der Anfangswert, %1, liegt außerhalb des Bereichs, also kann kein Spiel beginnen</translation>
    </message>
    <message>
        <source>the initial formula has no value, so no game can begin</source>
        <translation>die Formel für den Anfangswert hat keinen Wert, also kann kein Spiel beginnen</translation>
    </message>
    <message>
        <source>no solvable %1x%1 board was found, because its code needs digits that are not in use; give that size another code, or none</source>
        <translation>es wurde kein lösbares %1x%1-Brett gefunden, weil sein Code Ziffern braucht, die nicht verwendet werden; gib dieser Größe einen anderen Code oder keinen</translation>
    </message>
    <message>
        <source>the %1 key (%2) has no door (%3)</source>
        <translation>der Schlüssel „%1“ (%2) hat keine Tür (%3)</translation>
    </message>
    <message>
        <source>the thing &quot;%1&quot; cannot stand here; %2</source>
        <translation>das Ding „%1“ kann hier nicht stehen; %2</translation>
    </message>
    <message>
        <source>the lock cannot be opened: %1</source>
        <translation>das Schloss lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>the exit cannot be reached without this secret</source>
        <translation>ohne dieses Geheimnis ist der Ausgang nicht zu erreichen</translation>
    </message>
    <message>
        <source>the maze has more than the limit of 20 million states (square, keys and channels); make it smaller, or use fewer keys or channels</source>
        <translation>das Labyrinth hat mehr als die erlaubten 20 Millionen Zustände (Feld, Schlüssel und Kanäle); mach es kleiner, oder nimm weniger Schlüssel oder Kanäle</translation>
    </message>
    <message>
        <source>%1 (floor %2)</source>
        <translation>%1 (Etage %2)</translation>
    </message>
    <message>
        <source>an Explore maze cannot have robots or weapons</source>
        <translation>ein Explore-Labyrinth darf keine Roboter oder Waffen haben</translation>
    </message>
    <message>
        <source>the exit opens only when every boss and generator has fallen, but no way leads past this to the exit</source>
        <translation>der Ausgang öffnet sich erst, wenn alle Bosse und Generatoren gefallen sind, aber kein Weg führt hier vorbei zum Ausgang</translation>
    </message>
    <message>
        <source>the maze has more than the limit of %1 bosses and generators</source>
        <translation>das Labyrinth hat mehr als die erlaubten %1 Bosse und Generatoren</translation>
    </message>
    <message>
        <source>the sign has no text</source>
        <translation>das Schild hat keinen Text</translation>
    </message>
    <message>
        <source>this boss needs open floor on all eight squares round it</source>
        <translation>dieser Boss braucht auf allen acht Feldern ringsum freien Boden</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>One loop is worth walking twice.</source>
        <translation>Eine Runde lohnt sich zweimal.</translation>
    </message>
    <message>
        <source>Two switches work the same barriers, and each undoes the other.</source>
        <translation>Zwei Schalter bewegen dieselben Sperren, und jeder hebt den anderen auf.</translation>
    </message>
    <message>
        <source>A teleporter leads to something that you need, and back again.</source>
        <translation>Ein Teleporter führt zu etwas, das du brauchst, und wieder zurück.</translation>
    </message>
    <message>
        <source>A switch lets you fetch a key, and then has to be put back.</source>
        <translation>Mit einem Schalter kommst du an einen Schlüssel, danach musst du ihn zurückstellen.</translation>
    </message>
    <message>
        <source>A gate commits you, but its way comes round again.</source>
        <translation>Ein Tor legt dich fest, doch sein Weg führt wieder herum.</translation>
    </message>
    <message>
        <source>What opens one thing lies behind another.</source>
        <translation>Was das eine öffnet, liegt hinter dem anderen.</translation>
    </message>
    <message>
        <source>Pieces: %1. Kinds of piece: %2 of 4.</source>
        <translation>Teile: %1. Arten von Teilen: %2 von 4.</translation>
    </message>
    <message>
        <source>The shortest route has %1 steps, and %2 with floor in place of all pieces.</source>
        <translation>Der kürzeste Weg hat %1 Schritte, mit Boden anstelle aller Teile %2.</translation>
    </message>
    <message>
        <source>The shortest route has %1 steps. Without the pieces there is none.</source>
        <translation>Der kürzeste Weg hat %1 Schritte. Ohne die Teile gibt es keinen.</translation>
    </message>
    <message>
        <source>Pieces that do not change the fewest steps: %1</source>
        <translation>Teile, die an der kleinsten Schrittzahl nichts ändern: %1</translation>
    </message>
    <message>
        <source>Every piece matters.</source>
        <translation>Auf jedes Teil kommt es an.</translation>
    </message>
    <message>
        <source>• %1, in row %2 and column %3</source>
        <translation>• %1, in Zeile %2 und Spalte %3</translation>
    </message>
    <message>
        <source>A player can get stranded.</source>
        <translation>Man kann sich festlaufen.</translation>
    </message>
    <message>
        <source>No player can get stranded.</source>
        <translation>Niemand kann sich festlaufen.</translation>
    </message>
    <message>
        <source>It has the figures of a puzzle maze of grade %1.</source>
        <translation>Es hat die Kennzahlen eines Knobellabyrinths vom Grad %1.</translation>
    </message>
    <message>
        <source>It does not have the figures of any grade of puzzle maze.</source>
        <translation>Es hat die Kennzahlen keines Grades von Knobellabyrinthen.</translation>
    </message>
    <message>
        <source>After you have flipped a second switch, come back to the first.</source>
        <translation>Wenn du einen zweiten Schalter umgelegt hast, komm zum ersten zurück.</translation>
    </message>
</context>
<context>
    <name>RecordRequest</name>
    <message>
        <source>Searching for a board…</source>
        <translation>Ein Brett wird gesucht…</translation>
    </message>
    <message>
        <source>Reading your packs…</source>
        <translation>Deine Pakete werden gelesen…</translation>
    </message>
    <message>
        <source>This is in none of your packs. Open its file to play it again.</source>
        <translation>Das ist in keinem deiner Pakete. Öffne seine Datei, um es wieder zu spielen.</translation>
    </message>
</context>
<context>
    <name>RecordRow</name>
    <message>
        <source>%1 · assisted</source>
        <translation>%1 · mit Hilfe</translation>
    </message>
    <message>
        <source>Unnamed board</source>
        <translation>Brett ohne Namen</translation>
    </message>
    <message>
        <source>Unnamed maze</source>
        <translation>Labyrinth ohne Namen</translation>
    </message>
</context>
<context>
    <name>RecordTile</name>
    <message>
        <source>(%1)</source>
        <comment>an assisted record</comment>
        <translation>(%1)</translation>
    </message>
</context>
<context>
    <name>RestartQuestion</name>
    <message>
        <source>Restart?</source>
        <translation>Neu starten?</translation>
    </message>
    <message>
        <source>You have played for %1. That would be lost.</source>
        <translation>Du hast %1 gespielt. Das ginge verloren.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
</context>
<context>
    <name>ResultFigures</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Old best</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Time, assisted</source>
        <translation>Zeit mit Hilfe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>Resumption</name>
    <message>
        <source>%1, as a race</source>
        <translation>%1, als Rennen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Begin here: a story in ten places.</source>
        <translation>Fang hier an: eine Geschichte an zehn Orten.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>RobotsGauges</name>
    <message>
        <source>Gauges</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Shield %1, energy %2, score %3, robots left %4</source>
        <translation>Schild %1, Energie %2, Punkte %3, Roboter übrig %4</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Robots left</source>
        <translation>Roboter</translation>
    </message>
</context>
<context>
    <name>RobotsHelp</name>
    <message>
        <source>Expeditions</source>
        <translation>Expeditionen</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Verbesserungen</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Reading a robot</source>
        <translation>Roboter durchschauen</translation>
    </message>
    <message>
        <source>Round blue eyes</source>
        <translation>Runde blaue Augen</translation>
    </message>
    <message>
        <source>It is on patrol, and has not seen you.</source>
        <translation>Er patrouilliert und hat dich nicht gesehen.</translation>
    </message>
    <message>
        <source>Blades out, glowing orange</source>
        <translation>Klingen gespreizt, glüht orange</translation>
    </message>
    <message>
        <source>It is about to fire. Break its line of sight and the shot is called off.</source>
        <translation>Er feuert gleich. Geh ihm aus der Sicht, dann bricht er den Schuss ab.</translation>
    </message>
    <message>
        <source>A red scowl</source>
        <translation>Finsterer roter Blick</translation>
    </message>
    <message>
        <source>It is reloading, or hurrying to where it last saw you.</source>
        <translation>Er lädt nach oder eilt dorthin, wo er dich zuletzt gesehen hat.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>A bolt flies straight, at the place where you stood. One step to the side is enough, even in a corridor.</source>
        <translation>Ein Geschoss fliegt geradeaus dorthin, wo du gestanden hast. Ein Schritt zur Seite genügt, sogar in einem Gang.</translation>
    </message>
    <message>
        <source>The crosshair becomes an orange frame exactly when a shot would hit.</source>
        <translation>Das Fadenkreuz wird genau dann zu einem orangen Rahmen, wenn ein Schuss treffen würde.</translation>
    </message>
    <message>
        <source>Holding fire drains energy faster than it returns, so fire in bursts.</source>
        <translation>Dauerfeuer verbraucht Energie schneller, als sie zurückkommt. Schieße also in Salven.</translation>
    </message>
    <message>
        <source>Dead ends hold cells: a green shield mends yours, and blue lightning refills your energy. A cell that you have no need of stays where it is.</source>
        <translation>In Sackgassen liegen Zellen: Ein grüner Schild repariert deinen, ein blauer Blitz füllt deine Energie auf. Eine Zelle, die du nicht brauchst, bleibt liegen.</translation>
    </message>
    <message>
        <source>After a hit, a red mark round the crosshair points to where the bolt came from. An orange one points to a robot that warns outside your view.</source>
        <translation>Nach einem Treffer zeigt eine rote Markierung am Fadenkreuz, woher das Geschoss kam. Eine orange zeigt zu einem Roboter, der außerhalb deiner Sicht warnt.</translation>
    </message>
    <message>
        <source>The campaign and expeditions reward fighting in place of speed: that bonus grows with your accuracy, and with the share of the robots that you destroy.</source>
        <translation>Die Kampagne und die Expeditionen belohnen Kampf statt Tempo: Dieser Bonus wächst mit deiner Trefferquote und mit dem Anteil der Roboter, die du zerstörst.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Is it always solvable?</source>
        <translation>Ist es immer lösbar?</translation>
    </message>
    <message>
        <source>Yes. A way to the portal is proved before any maze starts. In the game&apos;s own mazes, no robot starts within five cells of you or in sight of you.</source>
        <translation>Ja. Bevor ein Labyrinth startet, wird ein Weg zum Portal nachgewiesen. In den Labyrinthen des Spiels startet kein Roboter in Sichtweite oder im Umkreis von fünf Zellen um dich.</translation>
    </message>
    <message>
        <source>What does the difficulty change?</source>
        <translation>Was ändert die Schwierigkeit?</translation>
    </message>
    <message>
        <source>How many robots there are, how fast they move, how long they warn, how often they fire, and how much a hit costs. Each difficulty keeps its own best scores, and any of them opens the next level.</source>
        <translation>Wie viele Roboter es gibt, wie schnell sie sind, wie lange sie warnen, wie oft sie feuern und wie viel ein Treffer kostet. Jede Schwierigkeit hat eigene Rekorde, und jede schaltet das nächste Level frei.</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>So funktioniert es</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>Der Tiefenpuffer</translation>
    </message>
    <message>
        <source>The distance of the wall in each column of pixels is kept. A robot is a flat picture, drawn only in the columns where it is nearer, so a corner can hide half of it.</source>
        <translation>Für jede Pixelspalte wird der Abstand der Wand gespeichert. Ein Roboter ist ein flaches Bild und wird nur in den Spalten gezeichnet, in denen er näher ist. So kann eine Ecke ihn halb verdecken.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>A robot sees you if you are within %1 squares and a ray from it to you meets no wall. That ray walks the grid just as the picture&apos;s rays do.</source>
        <translation>Ein Roboter sieht dich, wenn du höchstens %1 Kästchen entfernt bist und ein Strahl von ihm zu dir keine Wand trifft. Dieser Strahl durchläuft das Gitter genau wie die Strahlen des Bilds.</translation>
    </message>
    <message>
        <source>The chase</source>
        <translation>Die Jagd</translation>
    </message>
    <message>
        <source>A breadth-first search spreads out from the place where you were last seen, one step at a time, until it meets the robot. That gives the shortest route. After a few seconds the robot gives up.</source>
        <translation>Eine Breitensuche breitet sich Schritt für Schritt von dort aus, wo du zuletzt gesehen wurdest, bis sie auf den Roboter trifft. Das ergibt die kürzeste Route. Nach ein paar Sekunden gibt der Roboter auf.</translation>
    </message>
    <message>
        <source>The hit test</source>
        <translation>Der Treffertest</translation>
    </message>
    <message>
        <source>Your shot arrives at once. For each robot the game takes its distance along your aim and its distance to the side. The nearest one that is ahead of you, within half its width of the line, and in front of the wall is hit.</source>
        <translation>Dein Schuss kommt sofort an. Für jeden Roboter bestimmt das Spiel den Abstand in Schussrichtung und den zur Seite. Getroffen wird der nächste, der vor dir steht, höchstens seine halbe Breite neben der Schusslinie und noch vor der Wand.</translation>
    </message>
    <message>
        <source>An expedition is one life through nine floors. Your shield, weapons and upgrades carry over, and each floor&apos;s hits cost more than the last one&apos;s. At a floor&apos;s end, the robots that you destroyed mend your shield. Robots call their neighbours, so fight from cover. You can leave at any moment, and go on later.</source>
        <translation>Eine Expedition ist ein Leben durch neun Etagen. Schild, Waffen und Verbesserungen bleiben dir, und auf jeder Etage kosten Treffer mehr als auf der vorigen. Am Ende einer Etage flicken die Roboter, die du zerstört hast, deinen Schild. Roboter rufen ihre Nachbarn, also kämpfe aus der Deckung. Du kannst jederzeit aufhören und später weitermachen.</translation>
    </message>
    <message>
        <source>Reach the green portal before your shield is gone. On the numbered levels you need not destroy a single robot, but each one scores %1 and takes %2 hits. Finishing scores too, and so do the shield that you have left and your speed.</source>
        <translation>Erreiche das grüne Portal, bevor dein Schild aufgebraucht ist. In den nummerierten Leveln musst du keinen einzigen Roboter zerstören, aber jeder bringt %1 Punkte und braucht %2 Treffer. Punkte gibt es auch fürs Ankommen, für den restlichen Schild und für dein Tempo.</translation>
    </message>
</context>
<context>
    <name>RobotsPlay</name>
    <message>
        <source>Reach the green portal. This maze has no robots.</source>
        <translation>Erreiche das grüne Portal. Dieses Labyrinth hat keine Roboter.</translation>
    </message>
    <message numerus="yes">
        <source>Reach the green portal alive, past %n robot(s). An orange glow means that a shot is coming.</source>
        <translation>
            <numerusform>Erreiche lebend das grüne Portal, vorbei an %n Roboter. Oranges Glühen kündigt einen Schuss an.</numerusform>
            <numerusform>Erreiche lebend das grüne Portal, vorbei an %n Robotern. Oranges Glühen kündigt einen Schuss an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Floor %1 of %2</source>
        <translation>Etage %1 von %2</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Fighting %1</source>
        <translation>Kampf %1</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>Robots %1 · Exit %2 · Shield %3 · %4</source>
        <translation>Roboter %1 · Ausgang %2 · Schild %3 · %4</translation>
    </message>
    <message>
        <source>The green portal opens only when every boss and generator has fallen. An orange glow means that a shot is coming.</source>
        <translation>Das grüne Portal öffnet sich erst, wenn alle Bosse und Generatoren gefallen sind. Oranges Glühen kündigt einen Schuss an.</translation>
    </message>
    <message numerus="yes">
        <source>Reach the green portal alive. For gold, destroy the %n robot(s), aim well and keep your shield. An orange glow means that a shot is coming.</source>
        <translation>
            <numerusform>Erreiche lebend das grüne Portal. Für Gold zerstöre den %n Roboter, ziele gut und schone deinen Schild. Oranges Glühen kündigt einen Schuss an.</numerusform>
            <numerusform>Erreiche lebend das grüne Portal. Für Gold zerstöre die %n Roboter, ziele gut und schone deinen Schild. Oranges Glühen kündigt einen Schuss an.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Shield %2</source>
        <translation>%1 · Schild %2</translation>
    </message>
    <message>
        <source>Treasure %1</source>
        <translation>Schätze %1</translation>
    </message>
    <message>
        <source>Reach the green portal of each floor, with one shield for them all. There the robots that you destroyed mend it, and you pick an upgrade. Every third floor ends in a boss. An orange glow means that a shot is coming.</source>
        <translation>Erreiche das grüne Portal jeder Etage, mit einem Schild für alle. Dort flicken ihn die Roboter, die du zerstört hast, und du wählst eine Verbesserung. Jede dritte Etage endet mit einem Boss. Oranges Glühen kündigt einen Schuss an.</translation>
    </message>
    <message>
        <source>No robot in view</source>
        <translation>Kein Roboter in Sicht</translation>
    </message>
    <message>
        <source>Shield %1, energy %2.</source>
        <translation>Schild %1, Energie %2.</translation>
    </message>
</context>
<context>
    <name>RulesFieldWords</name>
    <message>
        <source>Open neighbours</source>
        <translation>Offene Nachbarn</translation>
    </message>
    <message>
        <source>closest</source>
        <translation>nächste</translation>
    </message>
    <message>
        <source>closest and furthest</source>
        <translation>nächste und fernste</translation>
    </message>
    <message>
        <source>Target offset</source>
        <translation>Sollwert-Zuschlag</translation>
    </message>
    <message>
        <source>Border, off the board</source>
        <translation>Rand, vom Brett</translation>
    </message>
    <message>
        <source>is dropped</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>turns back</source>
        <translation>wird umgekehrt</translation>
    </message>
    <message>
        <source>Groups (4×4)</source>
        <translation>Gruppen (4×4)</translation>
    </message>
    <message>
        <source>quadrants</source>
        <translation>Quadranten</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Order from (5×5)</source>
        <translation>Anordnung laut (5×5)</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Special number (6×6)</source>
        <translation>Sonderzahl (6×6)</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>quadrant products</source>
        <translation>Quadrantenprodukte</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>forgiving</source>
        <translation>werden verziehen</translation>
    </message>
    <message>
        <source>strikes</source>
        <translation>Strikes</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, „%2“</translation>
    </message>
    <message>
        <source>Own type “%1”</source>
        <translation>Eigener Typ „%1“</translation>
    </message>
    <message>
        <source>Type for %1</source>
        <translation>Typ für %1</translation>
    </message>
    <message>
        <source>Word for %1</source>
        <translation>Wort für %1</translation>
    </message>
    <message>
        <source>Order for %1</source>
        <translation>Anordnung für %1</translation>
    </message>
    <message>
        <source>Code on %1×%1</source>
        <translation>Code auf %1×%1</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>a formula</source>
        <translation>eine Formel</translation>
    </message>
    <message>
        <source>Counter “%1”</source>
        <translation>Zähler „%1“</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>Digits of generated boards</source>
        <translation>Ziffern erzeugter Bretter</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
</context>
<context>
    <name>RulesWords</name>
    <message>
        <source>Own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>%1, Raymaze variant %2</source>
        <translation>%1, Raymaze-Variante %2</translation>
    </message>
    <message>
        <source>%1, ruleseed %2</source>
        <translation>%1, Ruleseed %2</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>center</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>corner sum</source>
        <translation>Eckensumme</translation>
    </message>
    <message>
        <source>border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>left to right</source>
        <translation>von links nach rechts</translation>
    </message>
    <message>
        <source>right to left</source>
        <translation>von rechts nach links</translation>
    </message>
    <message>
        <source>top to bottom</source>
        <translation>von oben nach unten</translation>
    </message>
    <message>
        <source>bottom to top</source>
        <translation>von unten nach oben</translation>
    </message>
    <message>
        <source>top row first</source>
        <translation>oberste Zeile zuerst</translation>
    </message>
    <message>
        <source>bottom row first</source>
        <translation>unterste Zeile zuerst</translation>
    </message>
    <message>
        <source>left column first</source>
        <translation>linke Spalte zuerst</translation>
    </message>
    <message>
        <source>right column first</source>
        <translation>rechte Spalte zuerst</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, every second line reversed</source>
        <translation>%1, jede zweite in Gegenrichtung</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Target: the last digit of %1.</source>
        <translation>Sollwert: die letzte Ziffer %1.</translation>
    </message>
    <message>
        <source>Target: the goal tile&apos;s digit.</source>
        <translation>Sollwert: die Ziffer des Zielfelds.</translation>
    </message>
    <message>
        <source>the sum of all tiles</source>
        <translation>der Summe aller Felder</translation>
    </message>
    <message>
        <source>this row&apos;s sum times this column&apos;s sum</source>
        <translation>des Produkts aus der Summe dieser Zeile und der Summe dieser Spalte</translation>
    </message>
    <message>
        <source>the middle tile</source>
        <translation>des mittleren Felds</translation>
    </message>
    <message>
        <source>the sum of the middle four tiles</source>
        <translation>der Summe der vier mittleren Felder</translation>
    </message>
    <message>
        <source>the sum of the four corners</source>
        <translation>der Summe der vier Ecken</translation>
    </message>
    <message>
        <source>Sum the top row (up), bottom row (down), left column (left) and right column (right).</source>
        <translation>Bilde je die Summe der obersten Zeile (oben), der untersten Zeile (unten), der linken Spalte (links) und der rechten Spalte (rechts).</translation>
    </message>
    <message>
        <source>One that would leave the board turns into its opposite.</source>
        <translation>Führt sie vom Brett, gilt stattdessen die Gegenrichtung.</translation>
    </message>
    <message>
        <source>Take each corner&apos;s digit mod %1. Any two different corners, in either order, give a column and a row, counted from 0. Go to a neighbour at one of those places.</source>
        <translation>Nimm die Ziffer jeder Ecke mod %1. Je zwei verschiedene Ecken, in beliebiger Reihenfolge, ergeben eine Spalte und eine Zeile, ab 0 gezählt. Gehe zu einem Nachbarn an einer dieser Stellen.</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Ziffer</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>The digit of the tile that you leave says where you may go. Going back is a move like any other.</source>
        <translation>Die Ziffer des Felds, das du verlässt, bestimmt, wohin du gehen darfst. Zurückgehen ist ein Zug wie jeder andere.</translation>
    </message>
    <message>
        <source>1. Split the board into its four quadrants, in reading order.</source>
        <translation>1. Teile das Brett in seine vier Quadranten, in Lesereihenfolge.</translation>
    </message>
    <message>
        <source>1. Split the board into its four rows, from the top.</source>
        <translation>1. Teile das Brett in seine vier Zeilen, von oben her.</translation>
    </message>
    <message>
        <source>1. Split the board into its four columns, from the left.</source>
        <translation>1. Teile das Brett in seine vier Spalten, von links her.</translation>
    </message>
    <message>
        <source>The sequence on 4×4</source>
        <translation>Die Folge auf 4×4</translation>
    </message>
    <message>
        <source>2. A group&apos;s digits, in reading order, make a four-digit number. The group becomes 16 bits: one for the start, one for the goal, then that number. So add 32768 if it holds the start, and 16384 if it holds the goal.</source>
        <translation>2. Die Ziffern einer Gruppe ergeben in Lesereihenfolge eine vierstellige Zahl. Aus der Gruppe werden 16 Bit: eines für den Start, eines für das Ziel, dann diese Zahl. Addiere also 32768, wenn sie den Start enthält, und 16384, wenn sie das Ziel enthält.</translation>
    </message>
    <message>
        <source>3. Join the four groups a, b, c and d, first one highest: a*2^48 + b*2^32 + c*2^16 + d. The decimal digits of that number are the code.</source>
        <translation>3. Füge die vier Gruppen a, b, c und d zusammen, die erste an höchster Stelle: a*2^48 + b*2^32 + c*2^16 + d. Die Dezimalziffern dieser Zahl sind der Code.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>The sequence on 5×5</source>
        <translation>Die Folge auf 5×5</translation>
    </message>
    <message>
        <source>1. Rank the tiles by digit, and equal digits in reading order. Letter them A to Y in that rank. This is the first square.</source>
        <translation>1. Ordne die Felder aufsteigend nach Ziffer, gleiche Ziffern in Lesereihenfolge. Beschrifte sie in dieser Rangfolge mit A bis Y. Das ist das erste Quadrat.</translation>
    </message>
    <message>
        <source>3. Lay A to Y out on a second square, in the order of the goal&apos;s digit.</source>
        <translation>3. Lege A bis Y in einem zweiten Quadrat aus, in der Anordnung, die zur Ziffer des Ziels gehört.</translation>
    </message>
    <message>
        <source>3. Lay A to Y out on a second square, in the order of the start&apos;s digit.</source>
        <translation>3. Lege A bis Y in einem zweiten Quadrat aus, in der Anordnung, die zur Ziffer des Starts gehört.</translation>
    </message>
    <message>
        <source>4. The places of the code&apos;s letters on the second square are the sequence.</source>
        <translation>4. Die Stellen, an denen die Buchstaben des Codes im zweiten Quadrat stehen, sind die Folge.</translation>
    </message>
    <message>
        <source>The sequence on 6×6</source>
        <translation>Die Folge auf 6×6</translation>
    </message>
    <message>
        <source>1. Rank the tiles by digit, and equal digits in reading order. Label the first tile of each digit with that digit, and every other tile with the next letter: 0, A, B, 1, C and so on.</source>
        <translation>1. Ordne die Felder aufsteigend nach Ziffer, gleiche Ziffern in Lesereihenfolge. Das erste Feld jeder Ziffer bekommt diese Ziffer als Kennung, jedes weitere den nächsten Buchstaben: 0, A, B, 1, C und so weiter.</translation>
    </message>
    <message>
        <source>2. The special number is the sum of all tiles.</source>
        <translation>2. Die Sonderzahl ist die Summe aller Felder.</translation>
    </message>
    <message>
        <source>2. In each 3×3 quadrant, multiply the digits that are not 0. A quadrant of zeros gives 1. The special number is the sum of the four products.</source>
        <translation>2. Multipliziere in jedem 3×3-Quadranten die Ziffern, die nicht 0 sind. Ein Quadrant aus lauter Nullen ergibt 1. Die Sonderzahl ist die Summe der vier Produkte.</translation>
    </message>
    <message>
        <source>3. Write it in base 36, where 10 is A and 35 is Z: divide by 36 again and again, and read the remainders from last to first. That is the code.</source>
        <translation>3. Schreibe sie zur Basis 36, wobei A für 10 und Z für 35 steht: Teile immer wieder durch 36 und lies die Reste vom letzten zum ersten. Das ist der Code.</translation>
    </message>
    <message>
        <source>4. Each character of the code names the tile with that label.</source>
        <translation>4. Jedes Zeichen des Codes nennt das Feld mit dieser Kennung.</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>A refused move costs nothing. Append adds your tile without comment. On the goal it submits, unless all so far is right and the goal is itself the next tile. A wrong submission counts as a failed attempt, and resets.</source>
        <translation>Ein verweigerter Zug kostet nichts. „Anhängen“ fügt dein Feld kommentarlos hinzu. Auf dem Ziel gibt es die Folge ab, außer wenn bisher alles stimmt und das Ziel selbst das nächste Feld ist. Eine falsche Abgabe zählt als Fehlversuch und löst einen Reset aus.</translation>
    </message>
    <message>
        <source>A refused move or a wrong Append is a strike, and changes nothing else. The third strike resets and clears the strikes. Pushing against the board&apos;s edge costs nothing.</source>
        <translation>Ein verweigerter Zug oder falsches Anhängen ist ein Strike und ändert sonst nichts. Der dritte Strike löst einen Reset aus und löscht die Strikes. Gegen den Rand des Bretts zu laufen kostet nichts.</translation>
    </message>
    <message>
        <source>Some tiles have no way out. Reset returns you to the start and clears the sequence. The clock runs on.</source>
        <translation>Manche Felder haben keinen Ausweg. Reset bringt dich zum Start zurück und leert die Folge. Die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>The Uncanny puzzle was designed by ObjectsCountries, as the module Uncanny Maze for Keep Talking and Nobody Explodes. The Released ruleset follows that module&apos;s manual.</source>
        <translation>Das Rätsel Uncanny stammt von ObjectsCountries, als Modul Uncanny Maze für Keep Talking and Nobody Explodes. Der Regelsatz „Original“ folgt dem Handbuch dieses Moduls.</translation>
    </message>
    <message>
        <source>%1, with changes</source>
        <translation>%1, mit Änderungen</translation>
    </message>
    <message>
        <source>Base 36, for 6×6</source>
        <translation>Basis 36, für 6×6</translation>
    </message>
    <message>
        <source>Powers of two, for 4×4</source>
        <translation>Zweierpotenzen, für 4×4</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Target: take the last digit of %1, and then add %2.</source>
        <translation>Sollwert: Nimm die letzte Ziffer %1 und addiere dann %2.</translation>
    </message>
    <message>
        <source>Go in a direction with the highest sum. All ties count.</source>
        <translation>Gehe in eine Richtung mit der höchsten Summe. Bei Gleichstand zählen alle.</translation>
    </message>
    <message>
        <source>Go in a direction with the highest or the lowest sum. All ties count.</source>
        <translation>Gehe in eine Richtung mit der höchsten oder der niedrigsten Summe. Bei Gleichstand zählen alle.</translation>
    </message>
    <message>
        <source>One that would leave the board is dropped, and no other takes its place.</source>
        <translation>Eine, die vom Brett führen würde, entfällt, und keine andere rückt nach.</translation>
    </message>
    <message>
        <source>The digits of the result, without its sign, are the code.</source>
        <translation>Die Ziffern des Ergebnisses, ohne Vorzeichen, sind der Code.</translation>
    </message>
    <message>
        <source>For each digit of the code, take the tile with that digit that is nearest to the tile taken before, or at first to the start. Count steps along rows and columns, whatever the moves allow. The tile that you count from is 0 steps away, and ties go to reading order.</source>
        <translation>Nimm für jede Ziffer des Codes das Feld mit dieser Ziffer, das dem zuvor genommenen Feld am nächsten liegt, anfangs dem Start. Zähle die Schritte entlang der Zeilen und Spalten, egal welche Züge erlaubt sind. Das Feld, von dem aus du zählst, ist 0 Schritte entfernt, und bei Gleichstand gilt die Lesereihenfolge.</translation>
    </message>
    <message>
        <source>Each picture stands for a digit, from 0 to 9. The whole board gives a code, and the code a sequence of tiles. Walk to each of them in turn and Append it. Then Append on the goal.</source>
        <translation>Jedes Bild steht für eine Ziffer von 0 bis 9. Das ganze Brett ergibt einen Code, und der Code eine Folge von Feldern. Gehe der Reihe nach zu jedem und hänge es an. Hänge dann das Ziel an.</translation>
    </message>
    <message>
        <source>A tile that comes twice in a row needs two Appends in a row. So does the goal if the sequence ends on it: one for the sequence, and one to submit.</source>
        <translation>Ein Feld, das zweimal hintereinander kommt, wird zweimal hintereinander angehängt. Ebenso das Ziel, wenn die Folge darauf endet: einmal für die Folge und einmal zum Abgeben.</translation>
    </message>
    <message>
        <source>The sequence on %1</source>
        <translation>Die Folge auf %1</translation>
    </message>
    <message>
        <source>From digits to tiles</source>
        <translation>Von Ziffern zu Feldern</translation>
    </message>
    <message>
        <source>How to count</source>
        <translation>So wird gerechnet</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Der Abschluss</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>“%1” begins at %2, and must stay from %3 to %4.</source>
        <translation>„%1“ beginnt bei %2 und muss zwischen %3 und %4 bleiben.</translation>
    </message>
    <message>
        <source>Letters are columns and numbers are rows, so A1 is the top left tile. A tile&apos;s neighbours are those above, below, left and right of it. No move leaves the board.</source>
        <translation>Buchstaben sind Spalten und Zahlen sind Zeilen, A1 ist also das Feld oben links. Die Nachbarn eines Feldes liegen darüber, darunter, links und rechts davon. Kein Zug verlässt das Brett.</translation>
    </message>
    <message>
        <source>Reading order is left to right, top row first.</source>
        <translation>Gelesen wird von links nach rechts, die obere Zeile zuerst.</translation>
    </message>
    <message>
        <source>the four neighbours</source>
        <translation>die vier Nachbarn</translation>
    </message>
    <message>
        <source>the eight tiles around it</source>
        <translation>die acht Felder ringsum</translation>
    </message>
    <message>
        <source>the tiles a knight&apos;s move away</source>
        <translation>die Felder im Abstand eines Springerzugs</translation>
    </message>
    <message>
        <source>its whole row and column</source>
        <translation>seine ganze Zeile und Spalte</translation>
    </message>
    <message>
        <source>its diagonals</source>
        <translation>seine Diagonalen</translation>
    </message>
    <message>
        <source>its row, its column and its diagonals</source>
        <translation>seine Zeile, seine Spalte und seine Diagonalen</translation>
    </message>
    <message>
        <source>It reaches %1.</source>
        <translation>Reichweite: %1.</translation>
    </message>
    <message>
        <source>the sum of the middle four tiles (on a board of odd size, the middle tile)</source>
        <translation>der Summe der mittleren vier Felder (bei ungerader Größe das mittlere Feld)</translation>
    </message>
    <message>
        <source>A jump passes over whatever lies between.</source>
        <translation>Ein Sprung geht über alles hinweg, was dazwischen liegt.</translation>
    </message>
    <message>
        <source>a tile within reach</source>
        <translation>einem Feld in Reichweite</translation>
    </message>
    <message>
        <source>a neighbour</source>
        <translation>einem Nachbarn</translation>
    </message>
    <message>
        <source>With a target, go to %1 whose digit is closest to it. All ties count.</source>
        <translation>Gibt es einen Sollwert, gehe zu %1, dessen Ziffer am wenigsten davon abweicht. Bei Gleichstand gelten alle.</translation>
    </message>
    <message>
        <source>With a target, go to %1 whose digit is closest to it, or furthest from it. All ties count.</source>
        <translation>Gibt es einen Sollwert, gehe zu %1, dessen Ziffer am wenigsten oder am meisten davon abweicht. Bei Gleichstand gelten alle.</translation>
    </message>
    <message>
        <source>If it has fewer than %1 digits, fill it up with zeros on the left.</source>
        <translation>Hat er weniger als %1 Ziffern, fülle ihn links mit Nullen auf.</translation>
    </message>
    <message>
        <source>2. Take the word of the goal&apos;s digit, two letters at a time. If they are in one row of the square, take the letter to the right of each; in one column, the letter below each. After the last letter of a line comes its first. Otherwise each keeps its row and takes the other&apos;s column. The new letters are the code.</source>
        <translation>2. Nimm das Wort zur Ziffer des Ziels, je zwei Buchstaben auf einmal. Stehen sie im Quadrat in derselben Zeile, nimm jeweils den Buchstaben rechts daneben; in derselben Spalte jeweils den darunter. Nach dem letzten Buchstaben einer Reihe kommt ihr erster. Sonst behält jeder seine Zeile und nimmt die Spalte des anderen. Die neuen Buchstaben sind der Code.</translation>
    </message>
    <message>
        <source>A refused move costs nothing. An Append on the goal that does not win counts as a failed attempt, and resets.</source>
        <translation>Ein verweigerter Zug kostet nichts. Ein Anhängen auf dem Ziel, das nicht gewinnt, zählt als Fehlversuch und setzt zurück.</translation>
    </message>
    <message>
        <source>Some moves lead to where no way goes on. Reset returns you to the start, and the clock runs on.</source>
        <translation>Manche Züge führen dorthin, wo es nicht weitergeht. Reset bringt dich zum Start zurück, und die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>Each tile has a digit. Find a way from the start to the goal, and Append there.</source>
        <translation>Jedes Feld hat eine Ziffer. Finde einen Weg vom Start zum Ziel, und hänge dort an.</translation>
    </message>
    <message>
        <source>The digit of the tile that you leave says where you may go.</source>
        <translation>Die Ziffer des Feldes, das du verlässt, sagt, wohin du darfst.</translation>
    </message>
    <message>
        <source>There is no code, and the sequence is empty.</source>
        <translation>Es gibt keinen Code, und die Folge ist leer.</translation>
    </message>
    <message>
        <source>Rules read the counters as they are before a move. No move may take one out of its range.</source>
        <translation>Die Regeln lesen die Zähler so, wie sie vor einem Zug stehen. Kein Zug darf einen aus seinem Bereich bringen.</translation>
    </message>
    <message>
        <source>Append changes no counter, and Reset brings them back.</source>
        <translation>Anhängen ändert keinen Zähler, und Reset stellt sie zurück.</translation>
    </message>
    <message>
        <source>Draw a way from the ringed tile to the framed one, by the moves below.</source>
        <translation>Zeichne mit den Zügen unten einen Weg vom eingekreisten Feld zum eingerahmten.</translation>
    </message>
    <message>
        <source>The whole board gives a code, and the code a sequence of tiles. Find a way by the moves below that starts on the ringed tile, visits the tiles of the sequence in turn, and ends on the framed one.</source>
        <translation>Das ganze Brett ergibt einen Code, und der Code eine Folge von Feldern. Finde mit den Zügen unten einen Weg, der auf dem eingekreisten Feld beginnt, die Felder der Folge der Reihe nach besucht und auf dem eingerahmten endet.</translation>
    </message>
    <message>
        <source>Find a way from your tile to the goal, and the lock opens. If no move is left, Undo or Reset takes you back.</source>
        <translation>Finde einen Weg von deinem Feld zum Ziel, und das Schloss öffnet sich. Bleibt kein Zug, bringt dich Rückgängig oder Reset zurück.</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Three courts: a maze with loops</source>
        <translation>Drei Höfe: ein Labyrinth mit Schleifen</translation>
    </message>
    <message>
        <source>Pillar hall: a robot arena</source>
        <translation>Säulenhalle: eine Roboterarena</translation>
    </message>
    <message>
        <source>Gentle: easy Uncanny rules</source>
        <translation>Sanft: leichte Uncanny-Regeln</translation>
    </message>
    <message>
        <source>Cruel: hard Uncanny rules</source>
        <translation>Grausam: schwere Uncanny-Regeln</translation>
    </message>
    <message>
        <source>Hills: Uncanny rules with formulas</source>
        <translation>Hügel: Uncanny-Regeln mit Formeln</translation>
    </message>
    <message>
        <source>Sampler: a pack of mazes and boards</source>
        <translation>Kostprobe: ein Paket mit Labyrinthen und Brettern</translation>
    </message>
</context>
<context>
    <name>SealsHud</name>
    <message>
        <source>Sealed exit</source>
        <translation>Versiegelter Ausgang</translation>
    </message>
    <message numerus="yes">
        <source>Destroy %n generator(s)</source>
        <translation>
            <numerusform>Zerstöre %n Generator</numerusform>
            <numerusform>Zerstöre %n Generatoren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · shielded</source>
        <translation>%1 · abgeschirmt</translation>
    </message>
    <message>
        <source>%1, %2% left</source>
        <translation>%1, noch %2 %</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Head bob</source>
        <translation>Kopfwippen</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>Renderer</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>OpenGL</source>
        <translation>OpenGL</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Takes effect at the next start.</source>
        <translation>Gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Frame cap</source>
        <translation>Bildratenlimit</translation>
    </message>
    <message>
        <source>The screen&apos;s rate</source>
        <translation>Wie der Bildschirm</translation>
    </message>
    <message>
        <source>30 a second</source>
        <translation>30 pro Sekunde</translation>
    </message>
    <message>
        <source>60 a second</source>
        <translation>60 pro Sekunde</translation>
    </message>
    <message>
        <source>120 a second</source>
        <translation>120 pro Sekunde</translation>
    </message>
    <message>
        <source>240 a second</source>
        <translation>240 pro Sekunde</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>%1°/s</source>
        <translation>%1°/s</translation>
    </message>
    <message>
        <source>How fast the keys and the stick turn the view.</source>
        <translation>Wie schnell Tasten und Stick den Blick drehen.</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Maustempo</translation>
    </message>
    <message>
        <source>At 100%, 1000 pixels turn the view by 90°.</source>
        <translation>Bei 100% drehen 1000 Pixel den Blick um 90°.</translation>
    </message>
    <message>
        <source>Drag sensitivity</source>
        <translation>Wischtempo</translation>
    </message>
    <message>
        <source>How far a finger turns the view.</source>
        <translation>Wie weit ein Finger den Blick dreht.</translation>
    </message>
    <message>
        <source>Capture the mouse</source>
        <translation>Maus fangen</translation>
    </message>
    <message>
        <source>When it is not captured, hold the pointer at the left or right edge to keep turning.</source>
        <translation>Ist sie nicht gefangen, halte den Zeiger am linken oder rechten Rand, um dich weiterzudrehen.</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>While held</source>
        <translation>Solange gedrückt</translation>
    </message>
    <message>
        <source>On and off</source>
        <translation>Ein und aus</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Stops head bob, swirling, floating, sliding doors and the menu&apos;s moving backdrop.</source>
        <translation>Stoppt Kopfwippen, Wirbeln, Schweben, gleitende Türen und den bewegten Menühintergrund.</translation>
    </message>
    <message>
        <source>Wide field of view</source>
        <translation>Weites Sichtfeld</translation>
    </message>
    <message>
        <source>Lets the field of view reach 110°.</source>
        <translation>Erlaubt ein Sichtfeld bis 110°.</translation>
    </message>
    <message>
        <source>Snap turning</source>
        <translation>In Stufen drehen</translation>
    </message>
    <message>
        <source>Centre dot</source>
        <translation>Punkt in der Mitte</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Spieltempo</translation>
    </message>
    <message>
        <source>A slowed run opens the next level too. Its record is kept apart, as assisted.</source>
        <translation>Auch ein verlangsamter Lauf schaltet das nächste Level frei. Sein Rekord wird getrennt geführt, als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>Aim assist</source>
        <translation>Zielhilfe</translation>
    </message>
    <message>
        <source>From the next attempt on, near misses hit. Such a run counts as assisted.</source>
        <translation>Ab dem nächsten Versuch treffen auch knappe Fehlschüsse. So ein Lauf zählt als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>HUD and text size</source>
        <translation>HUD- und Textgröße</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Name the important sounds, and where they come from.</source>
        <translation>Nennen wichtige Geräusche und woher sie kommen.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>English</source>
        <translation>English</translation>
    </message>
    <message>
        <source>Deutsch</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Español</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>Smooth picture</source>
        <translation>Weiches Bild</translation>
    </message>
    <message>
        <source>Filters textures and the edges of walls. Only the OpenGL renderer can.</source>
        <translation>Filtert Texturen und die Kanten der Wände. Das kann nur der OpenGL-Renderer.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>15°</source>
        <translation>15°</translation>
    </message>
    <message>
        <source>30°</source>
        <translation>30°</translation>
    </message>
    <message>
        <source>45°</source>
        <translation>45°</translation>
    </message>
    <message>
        <source>90°</source>
        <translation>90°</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Mouse look</source>
        <translation>Mit der Maus drehen</translation>
    </message>
    <message>
        <source>When it is off, moving the mouse does not turn you. Its buttons still work.</source>
        <translation>Ist das aus, dreht dich die Maus nicht. Ihre Tasten wirken weiter.</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Sticks tauschen</translation>
    </message>
    <message>
        <source>The right stick walks and works the menus, and the left one turns.</source>
        <translation>Der rechte Stick geht und bedient die Menüs, der linke dreht.</translation>
    </message>
    <message>
        <source>Invert the walking stick</source>
        <translation>Geh-Stick umkehren</translation>
    </message>
    <message>
        <source>Invert the turning stick</source>
        <translation>Dreh-Stick umkehren</translation>
    </message>
    <message>
        <source>Play from above</source>
        <translation>Von oben spielen</translation>
    </message>
    <message>
        <source>Explore and Robots are played on a map with north at the top, which shows what you have seen.</source>
        <translation>Die Labyrinthspiele laufen auf einer Karte mit Norden oben. Sie zeigt, was du gesehen hast.</translation>
    </message>
    <message>
        <source>Move by steps</source>
        <translation>Schrittweise gehen</translation>
    </message>
    <message>
        <source>A key moves you one square or turns you a quarter, with no glide. A screen reader says what lies around you.</source>
        <translation>Eine Taste bewegt dich ein Kästchen oder dreht dich um ein Viertel, ohne Gleiten. Ein Screenreader sagt, was um dich liegt.</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>Darkens the edges of the 3D view while it moves.</source>
        <translation>Dunkelt die Ränder der 3D-Ansicht ab, solange sie sich bewegt.</translation>
    </message>
    <message>
        <source>Keys and stick turn in jumps. Mouse and finger still turn freely.</source>
        <translation>Tasten und Stick drehen in Stufen. Maus und Finger drehen weiter stufenlos.</translation>
    </message>
    <message>
        <source>Angle of a snap</source>
        <translation>Winkel einer Stufe</translation>
    </message>
    <message>
        <source>On top of the system&apos;s own text size. A small window shows the largest that fits it.</source>
        <translation>Zusätzlich zur Schriftgröße des Systems. Ein kleines Fenster zeigt die größte, die hineinpasst.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Show exits tried</source>
        <translation>Versuchte Wege zeigen</translation>
    </message>
    <message>
        <source>Uncanny&apos;s map marks the exits that you have taken or been refused.</source>
        <translation>Die Karte von Uncanny markiert die Wege, die du genommen hast oder die dir verweigert wurden.</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Ein Taster</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Zwei Taster</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Scanning</translation>
    </message>
    <message>
        <source>Offers each control and action in turn. It also switches on Move by steps and Robots wait for you.</source>
        <translation>Bietet jedes Bedienelement und jede Aktion der Reihe nach an. Es schaltet auch „Schrittweise gehen“ und „Roboter warten auf dich“ ein.</translation>
    </message>
    <message>
        <source>Pace of scanning</source>
        <translation>Tempo des Scannings</translation>
    </message>
    <message>
        <source>%1/min</source>
        <translation>%1/min</translation>
    </message>
    <message>
        <source>Robots wait for you</source>
        <translation>Roboter warten auf dich</translation>
    </message>
    <message>
        <source>Time passes only while you walk, turn or fire. Such a run counts as assisted.</source>
        <translation>Die Zeit läuft nur, während du gehst, dich drehst oder feuerst. So ein Lauf zählt als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>Fire when on target</source>
        <translation>Im Ziel von selbst feuern</translation>
    </message>
    <message>
        <source>The gun fires by itself whenever it would do damage. Such a run counts as assisted.</source>
        <translation>Die Waffe feuert von selbst, sobald sie Schaden anrichten würde. So ein Lauf zählt als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>No damage</source>
        <translation>Kein Schaden</translation>
    </message>
    <message>
        <source>From the next attempt on, hits cost no shield. Such a run counts as assisted.</source>
        <translation>Ab dem nächsten Versuch kosten Treffer keinen Schild. So ein Lauf zählt als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Uhr anzeigen</translation>
    </message>
    <message>
        <source>Red glow when hit</source>
        <translation>Roter Schein bei Treffern</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Warnings, and the sounds that show the way.</source>
        <translation>Warnungen und die Klänge, die den Weg weisen.</translation>
    </message>
    <message>
        <source>Mono</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>Aiming tone</source>
        <translation>Zielton</translation>
    </message>
    <message>
        <source>It rises as your aim nears a robot, and trills on target.</source>
        <translation>Er steigt, je näher du auf einen Roboter zielst, und trillert im Ziel.</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Raymaze reads its menus and games out, unless a screen reader does.</source>
        <translation>Raymaze liest Menüs und Spiele vor, sofern das kein Screenreader tut.</translation>
    </message>
    <message>
        <source>Rate of speech</source>
        <translation>Sprechtempo</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Save run…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>✓ Saved</source>
        <translation>✓ Gespeichert</translation>
    </message>
    <message>
        <source>Runs (*.rayrun)</source>
        <translation>Läufe (*.rayrun)</translation>
    </message>
    <message>
        <source>Copy share code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Share result</source>
        <translation>Ergebnis teilen</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation>✓ Kopiert</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 nach %2</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>This one has problems, and cannot be played.</source>
        <translation>Diese Aufgabe hat Probleme und ist nicht spielbar.</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
    <message>
        <source>Sequence: %1</source>
        <translation>Folge: %1</translation>
    </message>
    <message>
        <source>A shortest route:</source>
        <translation>Ein kürzester Weg:</translation>
    </message>
    <message>
        <source>A shortest route, with brackets round the tiles of the sequence and the goal:</source>
        <translation>Ein kürzester Weg, mit Klammern um die Felder der Folge und das Ziel:</translation>
    </message>
</context>
<context>
    <name>SheetFigures</name>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Folge</translation>
    </message>
</context>
<context>
    <name>SheetRules</name>
    <message>
        <source>Rules %1: %2</source>
        <translation>Regeln %1: %2</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Draw a line from the start to the exit. It may go back over itself.</source>
        <translation>Zeichne eine Linie vom Start zum Ausgang. Sie darf auf sich selbst zurücklaufen.</translation>
    </message>
    <message>
        <source>It may pass a door once it has touched the key of the same shape.</source>
        <translation>Sie darf durch eine Tür, sobald sie den Schlüssel derselben Form berührt hat.</translation>
    </message>
    <message>
        <source>It passes a gate only in the direction of the arrows.</source>
        <translation>Durch ein Tor geht sie nur in Richtung der Pfeile.</translation>
    </message>
    <message>
        <source>Where it meets a teleporter, it goes on from the other one with the same letter.</source>
        <translation>Trifft sie auf einen Teleporter, geht sie bei dem anderen mit demselben Buchstaben weiter.</translation>
    </message>
    <message>
        <source>It passes only open barriers. Each time that it meets a switch, the barriers with the same shape change over: the shut ones open, and the open ones shut.</source>
        <translation>Sie geht nur durch offene Sperren. Jedes Mal, wenn sie einen Schalter trifft, wechseln die Sperren derselben Form: Die geschlossenen öffnen sich, die offenen schließen sich.</translation>
    </message>
    <message>
        <source>On paper, robots do no harm.</source>
        <translation>Auf Papier tun Roboter nichts.</translation>
    </message>
    <message>
        <source>It may pass through a wall where that has a crack.</source>
        <translation>Sie darf durch eine Wand, wo diese einen Riss hat.</translation>
    </message>
    <message>
        <source>See how much treasure you can take on the way.</source>
        <translation>Versuch, unterwegs möglichst viele Schätze mitzunehmen.</translation>
    </message>
    <message>
        <source>A number in a circle is a sign or a picture, whose text stands below the maze.</source>
        <translation>Eine Zahl im Kreis ist ein Schild oder ein Bild. Sein Text steht unter dem Labyrinth.</translation>
    </message>
    <message>
        <source>A number in a square is a lock. Solve its board below the maze before you pass it.</source>
        <translation>Eine Zahl im Quadrat ist ein Schloss. Löse sein Brett unter dem Labyrinth, bevor du hindurchgehst.</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>It must touch every boss and generator before it ends at the exit.</source>
        <translation>Sie muss jeden Boss und jeden Generator berühren, bevor sie am Ausgang endet.</translation>
    </message>
</context>
<context>
    <name>SpokenKeys</name>
    <message>
        <source>%1 lists the keys that read things out.</source>
        <translation>%1 nennt die Tasten zum Vorlesen.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>SquareWords</name>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Schlüssel: %1</translation>
    </message>
    <message>
        <source>Door: %1</source>
        <translation>Tür: %1</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Shield cell</source>
        <translation>Schildzelle</translation>
    </message>
    <message>
        <source>Energy cell</source>
        <translation>Energiezelle</translation>
    </message>
    <message>
        <source>red triangle</source>
        <translation>rotes Dreieck</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>blauer Kreis</translation>
    </message>
    <message>
        <source>yellow square</source>
        <translation>gelbes Quadrat</translation>
    </message>
    <message>
        <source>Teleporter %1</source>
        <translation>Teleporter %1</translation>
    </message>
    <message>
        <source>Gate to the east</source>
        <translation>Tor nach Osten</translation>
    </message>
    <message>
        <source>Gate to the south</source>
        <translation>Tor nach Süden</translation>
    </message>
    <message>
        <source>Gate to the west</source>
        <translation>Tor nach Westen</translation>
    </message>
    <message>
        <source>Gate to the north</source>
        <translation>Tor nach Norden</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Shut barrier</source>
        <translation>Geschlossene Sperre</translation>
    </message>
    <message>
        <source>Open barrier</source>
        <translation>Offene Sperre</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Keller</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Gletscher</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Raumstation</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Gießerei</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>A teleporter puts you on its twin, which has the same letter. To go back, step off and on again.</source>
        <translation>Ein Teleporter setzt dich auf seinen Zwilling mit demselben Buchstaben. Für den Rückweg trittst du herunter und wieder darauf.</translation>
    </message>
    <message>
        <source>A gate is entered and left only in the direction of its arrows.</source>
        <translation>Ein Tor wird nur in Richtung seiner Pfeile betreten und verlassen.</translation>
    </message>
    <message>
        <source>Each step onto a switch flips the barriers that bear its shape: the shut ones open, and the open ones shut.</source>
        <translation>Jeder Schritt auf einen Schalter legt die Sperren um, die seine Form tragen: Die geschlossenen öffnen sich, die offenen schließen sich.</translation>
    </message>
</context>
<context>
    <name>StoreAccess</name>
    <message>
        <source>another copy of Raymaze keeps it locked</source>
        <translation>eine andere Instanz von Raymaze sperrt die Datei</translation>
    </message>
    <message>
        <source>its folder is missing, full or read-only</source>
        <translation>der Ordner fehlt, ist voll oder schreibgeschützt</translation>
    </message>
    <message>
        <source>Some stored data cannot be read. It is left as it is, so what it holds is missing here, and nothing is saved to it.</source>
        <translation>Einige gespeicherte Daten lassen sich nicht lesen. Sie bleiben, wie sie sind: Ihr Inhalt fehlt hier, und dort wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Raymaze cannot save. You can play on, but what changes will be forgotten when you quit.</source>
        <translation>Raymaze kann nicht speichern. Du kannst weiterspielen, aber Änderungen gehen beim Beenden verloren.</translation>
    </message>
    <message>
        <source>Part of a stored file was damaged. The rest is kept, and the old file is now %1.</source>
        <translation>Ein Teil einer gespeicherten Datei war beschädigt. Der Rest bleibt erhalten, und die alte Datei heißt jetzt %1.</translation>
    </message>
    <message>
        <source>A stored file was damaged. It has been set aside as %1.</source>
        <translation>Eine gespeicherte Datei war beschädigt. Sie wurde als %1 beiseitegelegt.</translation>
    </message>
</context>
<context>
    <name>ThingWords</name>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Feuerschale</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Stuhl</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>Cradle</source>
        <translation>Wiege</translation>
    </message>
    <message>
        <source>Piano</source>
        <translation>Klavier</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>Bücherregal</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Fernrohr</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Doll</source>
        <translation>Puppe</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>orange diamond</source>
        <translation>orange Raute</translation>
    </message>
    <message>
        <source>green star</source>
        <translation>grüner Stern</translation>
    </message>
    <message>
        <source>violet cross</source>
        <translation>violettes Kreuz</translation>
    </message>
    <message>
        <source>white moon</source>
        <translation>weißer Mond</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it needs a wall (#)</source>
        <translation>es braucht eine Wand (#)</translation>
    </message>
    <message>
        <source>it needs a wall (#) that is not the outer one</source>
        <translation>es braucht eine Wand (#), die nicht die Außenwand ist</translation>
    </message>
    <message>
        <source>it needs bare floor (.)</source>
        <translation>es braucht freien Boden (.)</translation>
    </message>
    <message>
        <source>it needs a switch or a barrier (/, = or _)</source>
        <translation>es braucht einen Schalter oder eine Sperre (/, = oder _)</translation>
    </message>
    <message>
        <source>Face a sign from the next square to read it.</source>
        <translation>Sieh ein Schild vom Nachbarfeld aus an, um es zu lesen.</translation>
    </message>
    <message>
        <source>Walk over treasure to take it.</source>
        <translation>Geh über einen Schatz, um ihn zu nehmen.</translation>
    </message>
    <message>
        <source>A wall with a crack and a draught is a secret. Push against it, and it opens.</source>
        <translation>Eine Wand mit Riss und Luftzug ist ein Geheimnis. Drück dagegen, und sie öffnet sich.</translation>
    </message>
    <message>
        <source>Push against a lock to see its puzzle. The maze and its clock wait until you solve it or step back.</source>
        <translation>Drück gegen ein Schloss, um sein Rätsel zu sehen. Das Labyrinth und seine Uhr warten, bis du es löst oder zurücktrittst.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Blaster</source>
        <translation>Blaster</translation>
    </message>
    <message>
        <source>Scatter gun</source>
        <translation>Streuflinte</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanze</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Touch controls</source>
        <translation>Touch-Steuerung</translation>
    </message>
</context>
<context>
    <name>UncannyHelp</name>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>In the board view the same keys go up, down, left and right. You can also press the arrows, swipe across the picture, or click a neighbour on the map. Tab leads to the rules, the coach and the notes, and Esc leads back. On a gamepad, Back leads there and B leads back.</source>
        <translation>In der Brettsicht gehen dieselben Tasten nach oben, unten, links und rechts. Du kannst auch die Pfeile drücken, über das Bild wischen oder auf der Karte einen Nachbarn anklicken. Tab führt zu Regeln, Coach und Notizen, Esc führt zurück. Am Gamepad führt Back dorthin und B zurück.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Start with 6×6: its code is the shortest. 4×4 has the longest.</source>
        <translation>Beginne mit 6×6: Dort ist der Code am kürzesten, bei 4×4 am längsten.</translation>
    </message>
    <message>
        <source>Most targets are the same all over the board. Work them out once, and write them in the notes.</source>
        <translation>Die meisten Sollwerte sind auf dem ganzen Brett gleich. Rechne sie einmal aus und schreibe sie in die Notizen.</translation>
    </message>
    <message>
        <source>Type = after a sum in the notes, and it is worked out exactly, even to twenty digits.</source>
        <translation>Tippe in den Notizen = hinter eine Rechnung, und sie wird exakt ausgerechnet, sogar mit zwanzig Stellen.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Is it always solvable?</source>
        <translation>Ist es immer lösbar?</translation>
    </message>
    <message>
        <source>What is a ruleseed?</source>
        <translation>Was ist ein Ruleseed?</translation>
    </message>
    <message>
        <source>A number that shuffles a ruleset, so that rules learnt by heart are new again. Ruleseed 1 changes nothing.</source>
        <translation>Eine Zahl, die einen Regelsatz mischt, sodass auswendig gelernte Regeln wieder neu sind. Ruleseed 1 ändert nichts.</translation>
    </message>
    <message>
        <source>Can I avoid the pictures?</source>
        <translation>Kann ich die Bilder vermeiden?</translation>
    </message>
    <message>
        <source>Yes. The Pictures page of the settings blurs them from any digit up, or shows numbers only.</source>
        <translation>Ja. Die Seite „Bilder“ der Einstellungen macht sie ab einer beliebigen Ziffer unscharf oder zeigt nur Zahlen.</translation>
    </message>
    <message>
        <source>Do I have to finish in one sitting?</source>
        <translation>Muss ich in einem Rutsch fertig werden?</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>So funktioniert es</translation>
    </message>
    <message>
        <source>Hardly any random board can be solved. So the game starts from one and changes a tile at a time, keeping each change that brings the route no further from being open, until it is.</source>
        <translation>Kaum ein zufälliges Brett ist lösbar. Deshalb beginnt das Spiel mit einem und ändert Feld für Feld. Es behält jede Änderung, nach der die Route nicht stärker versperrt ist als zuvor, bis sie offen ist.</translation>
    </message>
    <message>
        <source>A board is a grid of pictures, each standing for a digit. From the whole board you work out a sequence of tiles. Walk to each and press Append, and then press Append on the goal. There are no walls to see: a tile&apos;s digit picks a rule, and the rule says which neighbours you may enter. The rules in force stand beside the board, and the lessons teach them one at a time.</source>
        <translation>Ein Brett ist ein Raster aus Bildern, die je für eine Ziffer stehen. Aus dem ganzen Brett ermittelst du eine Folge von Feldern. Gehe zu jedem und drücke Anhängen, und zuletzt auf dem Ziel. Wände sind nicht zu sehen: Die Ziffer eines Feldes wählt eine Regel, und die Regel sagt, welche Nachbarn du betreten darfst. Die geltenden Regeln stehen neben dem Brett, und die Lektionen lehren sie eine nach der anderen.</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>Der Stift</translation>
    </message>
    <message>
        <source>While you hold the pencil, the keys that move you move a cursor on the map. With Shift they mark that exit of its tile as open or shut. Append writes the next number, Walk view the next letter, and Reset erases the tile&apos;s marks. You can also type a number. Esc puts the pencil away.</source>
        <translation>Solange du den Stift hältst, bewegen die Zugtasten einen Cursor auf der Karte. Mit Umschalt markieren sie diesen Weg seines Feldes als offen oder zu. Anhängen schreibt die nächste Nummer, Raumsicht den nächsten Buchstaben, und Reset löscht die Marken des Feldes. Du kannst eine Nummer auch tippen. Esc legt den Stift weg.</translation>
    </message>
    <message>
        <source>The right mouse button needs no pencil: at a tile&apos;s edge it marks that exit, and in its middle it writes the next number. White marks are exits that you have taken or been refused. On a gamepad, Back and then left lead to Redo and the pencil.</source>
        <translation>Die rechte Maustaste braucht keinen Stift: Am Rand eines Feldes markiert sie diesen Weg, in seiner Mitte schreibt sie die nächste Nummer. Weiße Marken sind Wege, die du genommen hast oder die dir verweigert wurden. Auf dem Gamepad führen Back und dann links zu Wiederholen und zum Stift.</translation>
    </message>
    <message>
        <source>Number the sequence with the pencil before you walk it.</source>
        <translation>Nummeriere die Folge mit dem Stift, bevor du sie gehst.</translation>
    </message>
    <message>
        <source>Yes, from the start. But you can walk into a part with no way out, and then only Undo or Reset helps.</source>
        <translation>Ja, vom Start aus. Du kannst aber in einen Teil ohne Ausweg geraten, und dann hilft nur Rückgängig oder Reset.</translation>
    </message>
    <message>
        <source>Why was my answer wrong?</source>
        <translation>Warum war meine Antwort falsch?</translation>
    </message>
    <message>
        <source>After a wrong answer the coach offers to show its first mistake. A common one is to append a tile once where the sequence has it twice in a row.</source>
        <translation>Nach einer falschen Antwort bietet der Coach an, ihren ersten Fehler zu zeigen. Häufig wird ein Feld nur einmal angehängt, das die Folge zweimal hintereinander hat.</translation>
    </message>
    <message>
        <source>Why did the original module give me a strike?</source>
        <translation>Warum gab mir das Originalmodul einen Strike?</translation>
    </message>
    <message>
        <source>Paste the game&apos;s log on Uncanny&apos;s first screen, or open it as a file. You get its boards under the Released rules, and can ask the coach.</source>
        <translation>Füge das Protokoll des Spiels auf der ersten Seite von Uncanny ein, oder öffne es als Datei. Du bekommst seine Bretter nach den Regeln des Originals und kannst den Coach fragen.</translation>
    </message>
    <message>
        <source>No. Your board, marks, notes and time are kept, for as many boards as you begin.</source>
        <translation>Nein. Brett, Marken, Notizen und Zeit bleiben erhalten, für so viele Bretter, wie du beginnst.</translation>
    </message>
    <message>
        <source>Logic mazes</source>
        <translation>Logiklabyrinthe</translation>
    </message>
    <message>
        <source>A logic maze has no code, and one short rule that may jump or keep a counter. Counters stand above the map. Where moves jump, the keys that move you move a cursor, and Append or Enter goes to its tile. A click or a tap goes there at once.</source>
        <translation>Ein Logiklabyrinth hat keinen Code und eine kurze Regel, die springen oder einen Zähler führen kann. Zähler stehen über der Karte. Wo Züge springen, bewegen die Bewegungstasten einen Cursor, und Anhängen oder die Eingabetaste geht auf sein Feld. Ein Klick oder Tippen geht sofort dorthin.</translation>
    </message>
    <message>
        <source>To mark a jump, drag from tile to tile with the right mouse button. With the pencil in hand, press Map on each of the two tiles.</source>
        <translation>Um einen Sprung zu markieren, ziehe mit der rechten Maustaste von Feld zu Feld. Mit dem Stift in der Hand drücke auf beiden Feldern Karte.</translation>
    </message>
    <message>
        <source>The sums</source>
        <translation>Die Summen</translation>
    </message>
    <message>
        <source>“Do the sums for me” writes the totals of the rows, the columns and the board in the margin. It gives each tile its target, after a ≈, and its letter or label for the code. The route is still yours to choose, but the board counts as assisted.</source>
        <translation>„Für mich rechnen“ schreibt die Summen der Zeilen, der Spalten und des Bretts an den Rand. Es gibt jedem Feld seinen Sollwert, nach einem ≈, und seinen Buchstaben oder sein Zeichen für den Code. Den Weg wählst du weiter selbst, aber das Brett zählt als mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>Switch Numbers on. On the map a gold frame marks you, a green ring the goal, and a white corner the start.</source>
        <translation>Schalte Zahlen ein. Auf der Karte markiert ein goldener Rahmen dich, ein grüner Ring das Ziel und eine weiße Ecke den Start.</translation>
    </message>
</context>
<context>
    <name>UpgradePanel</name>
    <message>
        <source>Floor %1 is behind you</source>
        <translation>Etage %1 liegt hinter dir</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Pick one upgrade for the rest of the expedition.</source>
        <translation>Wähle eine Verbesserung für den Rest der Expedition.</translation>
    </message>
    <message>
        <source>Pick one upgrade. %1 waits on the next floor.</source>
        <translation>Wähle eine Verbesserung. %1 wartet auf der nächsten Etage.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The robots that you destroyed have earned you %1 of %2 shield.</source>
        <translation>Die Roboter, die du zerstört hast, bringen dir %1 von %2 Schild.</translation>
    </message>
</context>
<context>
    <name>ViewPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>WalkView</name>
    <message>
        <source>Facing %1</source>
        <translation>Blick nach %1</translation>
    </message>
    <message>
        <source>%1 · Tab frees the mouse</source>
        <translation>%1 · Tab gibt die Maus frei</translation>
    </message>
    <message>
        <source>%1 · Click to look round</source>
        <translation>%1 · Zum Umsehen klicken</translation>
    </message>
</context>
<context>
    <name>WayWords</name>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message numerus="yes">
        <source>and on, %n step(s) in all</source>
        <translation>
            <numerusform>und weiter, insgesamt %n Schritt</numerusform>
            <numerusform>und weiter, insgesamt %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>ahead right</source>
        <translation>vorn rechts</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>behind right</source>
        <translation>hinten rechts</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>behind left</source>
        <translation>hinten links</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>ahead left</source>
        <translation>vorn links</translation>
    </message>
</context>
<context>
    <name>raymaze::BarChart</name>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardArea</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Go %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Cursor %1</source>
        <translation>Cursor %1</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardButtons</name>
    <message>
        <source>Go</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Leave the lock</source>
        <translation>Schloss verlassen</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardDiagram</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>G</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
    <message>
        <source>Sequence: %1</source>
        <translation>Folge: %1</translation>
    </message>
    <message>
        <source>Route: %1</source>
        <translation>Weg: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::BoardDocument</name>
    <message>
        <source>Make solvable</source>
        <translation>Lösbar machen</translation>
    </message>
    <message>
        <source>Put it in a corner</source>
        <translation>In eine Ecke setzen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generieren</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Verbessern</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fixiert</translation>
    </message>
    <message>
        <source>exits %1</source>
        <translation>Wege: %1</translation>
    </message>
    <message>
        <source>That wins.</source>
        <translation>Das gewinnt.</translation>
    </message>
    <message>
        <source>No way leads on to a win from here.</source>
        <translation>Von hier führt kein Weg mehr zum Sieg.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Start</translation>
    </message>
    <message numerus="yes">
        <source>After %n move(s)</source>
        <translation>
            <numerusform>Nach %n Zug</numerusform>
            <numerusform>Nach %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>at times a trap</source>
        <translation>manchmal eine Falle</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>eine Falle</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardHeader</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Strikes</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlvers.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardNarrator</name>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Board, %1 by %1. You are on %2. The goal is %3.</source>
        <translation>Brett, %1 mal %1. Du stehst auf %2. Das Ziel ist %3.</translation>
    </message>
    <message>
        <source>Edge. Still on %1.</source>
        <translation>Rand. Weiter auf %1.</translation>
    </message>
    <message>
        <source>Appended %1, number %2.</source>
        <translation>Angehängt: %1, Nummer %2.</translation>
    </message>
    <message>
        <source>Reset. Back on %1.</source>
        <translation>Reset. Wieder auf %1.</translation>
    </message>
    <message>
        <source>Wrong sequence. Back on %1.</source>
        <translation>Falsche Folge. Wieder auf %1.</translation>
    </message>
    <message>
        <source>Strike %1. %2 is not the next tile.</source>
        <translation>Strike %1. %2 ist nicht das nächste Feld.</translation>
    </message>
    <message>
        <source>Third strike. Back on %1.</source>
        <translation>Dritter Strike. Wieder auf %1.</translation>
    </message>
    <message>
        <source>%1, you</source>
        <translation>%1, du</translation>
    </message>
    <message>
        <source>Edge. %1</source>
        <translation>Rand. %1</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>Nothing appended yet</source>
        <translation>Noch nichts angehängt</translation>
    </message>
    <message>
        <source>%1 appended: %2</source>
        <translation>%1 angehängt: %2</translation>
    </message>
    <message>
        <source>You are on %1.</source>
        <translation>Du stehst auf %1.</translation>
    </message>
    <message>
        <source>Map shown</source>
        <translation>Karte sichtbar</translation>
    </message>
    <message>
        <source>Map hidden</source>
        <translation>Karte verborgen</translation>
    </message>
    <message>
        <source>Numbers shown</source>
        <translation>Zahlen sichtbar</translation>
    </message>
    <message>
        <source>Numbers hidden</source>
        <translation>Zahlen verborgen</translation>
    </message>
    <message>
        <source>Walk view</source>
        <translation>Raumsicht</translation>
    </message>
    <message>
        <source>Board view</source>
        <translation>Brettsicht</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>Buchstabe %1</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>Nummer %1</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>%1 genommen</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>%1 verweigert</translation>
    </message>
    <message>
        <source>%1 marked open</source>
        <translation>%1 als offen markiert</translation>
    </message>
    <message>
        <source>%1 marked shut</source>
        <translation>%1 als zu markiert</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>The pencil is put away.</source>
        <translation>Der Stift ist weggelegt.</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>Sollwert %1</translation>
    </message>
    <message>
        <source>label %1</source>
        <translation>Zeichen %1</translation>
    </message>
    <message>
        <source>The arrows move a cursor, and Append goes to its tile.</source>
        <translation>Die Pfeile bewegen einen Cursor, und Anhängen geht auf sein Feld.</translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation>Verweigert. %1</translation>
    </message>
    <message>
        <source>The goal did not count yet. Back on %1.</source>
        <translation>Das Ziel zählte noch nicht. Zurück auf %1.</translation>
    </message>
    <message>
        <source>Strike %1. %2</source>
        <translation>Strike %1. %2</translation>
    </message>
    <message>
        <source>Strike %1. The goal does not count yet.</source>
        <translation>Strike %1. Das Ziel zählt noch nicht.</translation>
    </message>
    <message>
        <source>sum %1</source>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>Sums shown, which counts as assisted. All tiles add up to %1.</source>
        <translation>Summen eingeblendet, das zählt als Hilfe. Alle Felder ergeben %1.</translation>
    </message>
    <message>
        <source>Sums hidden</source>
        <translation>Summen ausgeblendet</translation>
    </message>
    <message>
        <source>No tile is within reach.</source>
        <translation>Kein Feld ist in Reichweite.</translation>
    </message>
    <message>
        <source>%1, rule “%2”.</source>
        <translation>%1, Regel „%2“.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The goal is %1, and shows %2. The start is %3.</source>
        <translation>Das Ziel ist %1 und zeigt %2. Der Start ist %3.</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardPage</name>
    <message>
        <source>&amp;Board</source>
        <translation>Bre&amp;tt</translation>
    </message>
    <message>
        <source>No solvable board was found. Unpin some tiles, or move the start or the goal.</source>
        <translation>Kein lösbares Brett gefunden. Gib einige fixierte Felder frei oder versetze Start oder Ziel.</translation>
    </message>
    <message>
        <source>Solvable. Tiles changed: %1.</source>
        <translation>Lösbar. Geänderte Felder: %1.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Start hierher</translation>
    </message>
    <message>
        <source>Goal Here</source>
        <translation>Ziel hierher</translation>
    </message>
    <message>
        <source>Pin or Unpin</source>
        <translation>Fixieren oder freigeben</translation>
    </message>
    <message>
        <source>Make Solvable</source>
        <translation>Lösbar machen</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Change the ruleseed</source>
        <translation>Ruleseed ändern</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Ruleseed</source>
        <translation>Ruleseed</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>pinned tiles</source>
        <translation>fixierte Felder</translation>
    </message>
    <message>
        <source>Cut off: %1. Undo takes that back.</source>
        <translation>Abgeschnitten: %1. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generieren…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change the author</source>
        <translation>Autor ändern</translation>
    </message>
    <message>
        <source>Generate a board</source>
        <translation>Brett generieren</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>Generate replaces all but the pinned tiles. The start and the goal stay only if they are on pinned tiles.</source>
        <translation>„Generieren“ ersetzt alle Felder außer den fixierten. Start und Ziel bleiben nur, wenn sie auf fixierten Feldern liegen.</translation>
    </message>
    <message>
        <source>No such board was found: %1. Ask for less, or unpin some tiles.</source>
        <translation>Kein solches Brett wurde gefunden: %1. Verlange weniger, oder gib einige Felder frei.</translation>
    </message>
    <message>
        <source>Generated.</source>
        <translation>Erzeugt.</translation>
    </message>
    <message>
        <source>Not all of that was reached: %1.</source>
        <translation>Nicht alles davon wurde erreicht: %1.</translation>
    </message>
    <message>
        <source>The board is as you asked.</source>
        <translation>Das Brett ist, wie du es wolltest.</translation>
    </message>
    <message>
        <source>No tile was changed.</source>
        <translation>Kein Feld wurde geändert.</translation>
    </message>
    <message>
        <source>Tiles changed: %1.</source>
        <translation>Geänderte Felder: %1.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivalen</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>&amp;Improve…</source>
        <translation>&amp;Verbessern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Step &amp;On</source>
        <translation>Schritt v&amp;or</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Type digits, or paste a board from a spreadsheet. S puts the start at the cursor, G the goal, and P pins a tile so that no search changes it. Enter steps to the cursor.</source>
        <translation>Tippe Ziffern, oder füge ein Brett aus einer Tabelle ein. S setzt den Start auf den Cursor, G das Ziel, und P fixiert ein Feld, sodass keine Suche es ändert. Die Eingabetaste geht zum Cursor.</translation>
    </message>
    <message>
        <source>Improve the board</source>
        <translation>Das Brett verbessern</translation>
    </message>
    <message>
        <source>Click a tile or use the arrows, and type its digit. The small arrows are the exits. Jumps are drawn from the cursor&apos;s tile only.</source>
        <translation>Klicke ein Feld an oder nimm die Pfeile, und tippe seine Ziffer. Die kleinen Pfeile sind die Ausgänge. Sprünge werden nur vom Feld des Cursors aus gezeichnet.</translation>
    </message>
    <message>
        <source>Exits that depend on counters are drawn for one situation. To pick it, step on along the shortest route, or press Enter to move to the cursor&apos;s tile.</source>
        <translation>Ausgänge, die von Zählern abhängen, werden für eine Lage gezeichnet. Um sie zu wählen, gehe den kürzesten Weg schrittweise vor, oder ziehe mit der Eingabetaste auf das Feld des Cursors.</translation>
    </message>
    <message>
        <source>A situation is a tile together with the counters and what is appended. A trap is one from which no win follows. A fork is a move of the solution that is made where there is a choice.</source>
        <translation>Eine Lage ist ein Feld samt den Zählern und dem, was angehängt ist. Eine Falle ist eine Lage, aus der nichts gewinnt. Eine Gabelung ist ein Zug der Lösung, bei dem es eine Wahl gibt.</translation>
    </message>
    <message>
        <source>Make Solvable and Improve change as few digits as they can find. They change no pinned tile, and do not move the start or the goal.</source>
        <translation>Lösbar machen und Verbessern ändern so wenige Ziffern wie möglich. Sie ändern kein fixiertes Feld und verschieben weder Start noch Ziel.</translation>
    </message>
    <message>
        <source>Gold is a shortest solution, and dashed blue its rivals. A hatched tile is a trap: no win follows from it. Hatching at its foot means only at times. A dim tile cannot be reached.</source>
        <translation>Gold ist eine kürzeste Lösung, blau gestrichelt sind ihre Rivalen. Ein schraffiertes Feld ist eine Falle: Von dort gewinnt nichts. Schraffur nur am Fuß heißt manchmal. Ein blasses Feld ist unerreichbar.</translation>
    </message>
    <message>
        <source>%1: shown</source>
        <translation>%1: eingeblendet</translation>
    </message>
    <message>
        <source>%1: hidden</source>
        <translation>%1: ausgeblendet</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardPicture</name>
    <message>
        <source>You are on %1, which shows %2. The start is %3, and the goal %4.</source>
        <translation>Du stehst auf %1, das Feld zeigt %2. Der Start ist %3, das Ziel %4.</translation>
    </message>
    <message>
        <source>Board map</source>
        <translation>Karte des Bretts</translation>
    </message>
    <message>
        <source>Current tile</source>
        <translation>Aktuelles Feld</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardPlayView</name>
    <message>
        <source>You are writing on the map.</source>
        <translation>Du schreibst auf der Karte.</translation>
    </message>
    <message>
        <source>The pencil is put away.</source>
        <translation>Der Stift ist weggelegt.</translation>
    </message>
    <message>
        <source>There is nothing to append before the goal.</source>
        <translation>Vor dem Ziel gibt es nichts anzuhängen.</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardResultPanel</name>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlvers.</translation>
    </message>
    <message>
        <source>The code was %1, and the sequence %2.</source>
        <translation>Der Code war %1, die Folge %2.</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neues Brett</translation>
    </message>
    <message>
        <source>Only the first try at a daily board sets its time.</source>
        <translation>Beim täglichen Brett zählt nur die Zeit des ersten Versuchs.</translation>
    </message>
    <message>
        <source>Playing from the editor sets no record.</source>
        <translation>Ein Spiel aus dem Editor setzt keinen Rekord.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Only a new board of built-in rules, under ruleseed 1, sets a best time.</source>
        <translation>Nur ein neues Brett mit eingebauten Regeln, unter Ruleseed 1, setzt eine Bestzeit.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n move(s)</source>
        <translation>
            <numerusform>%1: %n Zug</numerusform>
            <numerusform>%1: %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Your route</source>
        <translation>Dein Weg</translation>
    </message>
    <message>
        <source>The shortest</source>
        <translation>Der kürzeste</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardSidebar</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rules and coach</source>
        <translation>Regeln und Coach</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardStartPanel</name>
    <message>
        <source>Uncanny · %1</source>
        <translation>Uncanny · %1</translation>
    </message>
    <message>
        <source>Work out the sequence from the map and the rules. Walk to each of its tiles and Append it, and last the goal.</source>
        <translation>Ermittle die Folge aus Karte und Regeln. Gehe auf jedes ihrer Felder und hänge es an, zuletzt das Ziel.</translation>
    </message>
    <message>
        <source>Only the first try at a daily board sets its time.</source>
        <translation>Beim täglichen Brett zählt nur die Zeit des ersten Versuchs.</translation>
    </message>
    <message>
        <source>Board by %1</source>
        <translation>Brett von %1</translation>
    </message>
    <message>
        <source>The module&apos;s log</source>
        <translation>Das Protokoll des Moduls</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Append on the goal to finish.</source>
        <translation>Hänge zum Schluss auf dem Ziel an.</translation>
    </message>
    <message>
        <source>To jump, click a tile, or use the cursor and Append&apos;s key.</source>
        <translation>Springe per Klick, oder mit dem Cursor und der Taste für Anhängen.</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardStatus</name>
    <message>
        <source>Work out the sequence, and walk it.</source>
        <translation>Ermittle die Folge und gehe sie ab.</translation>
    </message>
    <message>
        <source>Nothing appended yet</source>
        <translation>Noch nichts angehängt</translation>
    </message>
    <message>
        <source>Appended (%1): %2</source>
        <translation>Angehängt (%1): %2</translation>
    </message>
    <message>
        <source>You went %1, to %2.</source>
        <translation>Du bist nach %1 gegangen, auf %2.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Dort endet das Brett.</translation>
    </message>
    <message>
        <source>Appended %1.</source>
        <translation>%1 angehängt.</translation>
    </message>
    <message>
        <source>Reset: you are back on %1.</source>
        <translation>Reset: Du stehst wieder auf %1.</translation>
    </message>
    <message>
        <source>✗ Wrong sequence. Back to %1.</source>
        <translation>✗ Falsche Folge. Zurück auf %1.</translation>
    </message>
    <message>
        <source>✗ Strike: %1 is not the next tile.</source>
        <translation>✗ Strike: %1 ist nicht das nächste Feld.</translation>
    </message>
    <message>
        <source>✗ Third strike. Back to %1.</source>
        <translation>✗ Dritter Strike. Zurück auf %1.</translation>
    </message>
    <message>
        <source>Walk to the goal, and Append.</source>
        <translation>Gehe zum Ziel und hänge es an.</translation>
    </message>
    <message>
        <source>Click a tile, or move the cursor and press Go.</source>
        <translation>Klicke ein Feld an, oder bewege den Cursor und drücke Gehen.</translation>
    </message>
    <message>
        <source>You are on the goal. Append submits.</source>
        <translation>Du stehst auf dem Ziel. Anhängen gibt ab.</translation>
    </message>
    <message>
        <source>You jumped to %1.</source>
        <translation>Du bist nach %1 gesprungen.</translation>
    </message>
    <message>
        <source>✗ %1</source>
        <translation>✗ %1</translation>
    </message>
    <message>
        <source>✗ The goal did not count yet. Back to %1.</source>
        <translation>✗ Das Ziel zählte noch nicht. Zurück nach %1.</translation>
    </message>
    <message>
        <source>✗ Strike: %1</source>
        <translation>✗ Strike: %1</translation>
    </message>
    <message>
        <source>✗ Strike: the goal does not count yet.</source>
        <translation>✗ Strike: Das Ziel zählt noch nicht.</translation>
    </message>
    <message>
        <source>You are on the goal, but it does not count yet.</source>
        <translation>Du stehst auf dem Ziel, aber es zählt noch nicht.</translation>
    </message>
    <message>
        <source>Find a way to the goal.</source>
        <translation>Finde einen Weg zum Ziel.</translation>
    </message>
    <message>
        <source>✓ The lock opens.</source>
        <translation>✓ Das Schloss öffnet sich.</translation>
    </message>
</context>
<context>
    <name>raymaze::Calendar</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Der Monat davor</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Der Monat danach</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>the locale whose names of months and days go with this language</comment>
        <translation>de_DE</translation>
    </message>
    <message>
        <source>%1: %2 of %3 done</source>
        <translation>%1: %2 von %3 geschafft</translation>
    </message>
</context>
<context>
    <name>raymaze::CoachView</name>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>Antwort des Coachs</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Frag den Coach</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Verrannt?</translation>
    </message>
    <message>
        <source>Code: how the sequence comes about, step by step.</source>
        <translation>Code: wie die Folge entsteht, Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Move: what to do next.</source>
        <translation>Zug: was als Nächstes zu tun ist.</translation>
    </message>
    <message>
        <source>Asking marks this board as assisted, and its time is kept apart.</source>
        <translation>Wenn du fragst, zählt dieses Brett als „mit Hilfe“, und seine Zeit wird getrennt geführt.</translation>
    </message>
    <message>
        <source>The map shows the whole board. First we work out the sequence from it, and then we walk. Press Enter or Next step to go on.</source>
        <translation>Die Karte zeigt das ganze Brett. Erst ermitteln wir daraus die Folge, dann gehen wir los. Drücke Enter oder „Weiter“.</translation>
    </message>
    <message>
        <source>Now walk</source>
        <translation>Jetzt geh los</translation>
    </message>
    <message>
        <source>There are no walls to see. The digit of your tile picks a rule, and the rule says which neighbours you may enter. Use the arrows, and I will explain each tile as you reach it.</source>
        <translation>Wände siehst du keine. Die Ziffer deines Felds bestimmt eine Regel, und die Regel sagt, welche Nachbarn du betreten darfst. Nimm die Pfeile, und ich erkläre dir jedes Feld, sobald du es erreichst.</translation>
    </message>
    <message>
        <source>Tile to explain</source>
        <translation>Zu erklärendes Feld</translation>
    </message>
    <message>
        <source>The module&apos;s log</source>
        <translation>Das Protokoll des Moduls</translation>
    </message>
    <message>
        <source>Where did it go wrong?</source>
        <translation>Wo ging es schief?</translation>
    </message>
    <message>
        <source>Exits: why each way out of a tile is open or shut.</source>
        <translation>Wege: warum jeder Weg aus einem Feld offen oder zu ist.</translation>
    </message>
    <message>
        <source>Stuck?: whether only Undo or Reset can help now.</source>
        <translation>Verrannt?: ob jetzt nur noch Rückgängig oder Reset hilft.</translation>
    </message>
    <message>
        <source>Show my mistake</source>
        <translation>Fehler zeigen</translation>
    </message>
    <message>
        <source>I can show the first place, and why. Your time is then kept apart, as assisted.</source>
        <translation>Ich kann die erste Stelle zeigen, und warum. Deine Zeit wird dann getrennt geführt, als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>Your answer was %1.</source>
        <translation>Deine Antwort war %1.</translation>
    </message>
    <message>
        <source>This board has no code.</source>
        <translation>Dieses Brett hat keinen Code.</translation>
    </message>
</context>
<context>
    <name>raymaze::CodePanel</name>
    <message>
        <source>Share code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Play a friend&apos;s maze or board. Codes are on the pause and result screens.</source>
        <translation>Spiele ein Labyrinth oder Brett von Freunden. Codes gibt es in der Pause und beim Ergebnis.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>✗ No code has the character “%1”.</source>
        <translation>✗ Kein Code enthält das Zeichen „%1“.</translation>
    </message>
    <message>
        <source>✗ The rules of this code allow no board.</source>
        <translation>✗ Die Regeln dieses Codes lassen kein Brett zu.</translation>
    </message>
    <message>
        <source>✗ This code is not valid. Check it for a wrong, missing or extra character.</source>
        <translation>✗ Dieser Code ist ungültig. Prüfe ihn auf falsche, fehlende oder überzählige Zeichen.</translation>
    </message>
    <message>
        <source>✗ This text has more than one code. Keep only the one to play.</source>
        <translation>✗ Dieser Text enthält mehrere Codes. Lass nur den stehen, den du spielen willst.</translation>
    </message>
    <message>
        <source>Searching for a board…</source>
        <translation>Ein Brett wird gesucht…</translation>
    </message>
</context>
<context>
    <name>raymaze::CodesForm</name>
    <message>
        <source>Each digit of a formula&apos;s result leads to the nearest tile that has it. With no code, the player only walks to the goal.</source>
        <translation>Jede Ziffer im Ergebnis einer Formel führt zum nächstgelegenen Feld mit dieser Ziffer. Ohne Code geht man nur zum Ziel.</translation>
    </message>
    <message>
        <source>Formula for the code on %1×%1</source>
        <translation>Formel für den Code auf %1×%1</translation>
    </message>
    <message>
        <source>Change a code</source>
        <translation>Code ändern</translation>
    </message>
    <message>
        <source>Samples, the manual and new games leave out a size that is not offered. A board of that size can still be made, and has no code.</source>
        <translation>Beispiele, das Handbuch und neue Spiele lassen eine Größe aus, die nicht angeboten wird. Ein Brett dieser Größe lässt sich trotzdem bauen und hat keinen Code.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>Fill with zeros to</source>
        <translation>Mit Nullen füllen auf</translation>
    </message>
    <message>
        <source>size not offered</source>
        <translation>Größe nicht angeboten</translation>
    </message>
</context>
<context>
    <name>raymaze::CompareDialog</name>
    <message>
        <source>Compare rulesets</source>
        <translation>Regelsätze vergleichen</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Its base</source>
        <translation>Seiner Basis</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>The fields that differ</source>
        <translation>Die Angaben, die sich unterscheiden</translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) differ</source>
        <translation>
            <numerusform>%n Angabe unterscheidet sich</numerusform>
            <numerusform>%n Angaben unterscheiden sich</numerusform>
        </translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>%1 has mistakes, so it has no plots.</source>
        <translation>%1 hat Fehler, daher gibt es keine Diagramme.</translation>
    </message>
    <message>
        <source>%1: measuring…</source>
        <translation>%1: wird gemessen…</translation>
    </message>
</context>
<context>
    <name>raymaze::CornerPicker</name>
    <message>
        <source>Corners of the maze</source>
        <translation>Ecken des Labyrinths</translation>
    </message>
    <message>
        <source>Corner %1 at %2, %3</source>
        <translation>Ecke %1 bei %2, %3</translation>
    </message>
</context>
<context>
    <name>raymaze::CountersForm</name>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>A counter is a number that is remembered from move to move, such as fuel or the way that you last went. Add one from an example. Its name then works in formulas.</source>
        <translation>Ein Zähler ist eine Zahl, die von Zug zu Zug gemerkt wird, etwa Sprit oder deine letzte Richtung. Füge einen nach einem Beispiel hinzu. Sein Name gilt dann in Formeln.</translation>
    </message>
    <message>
        <source>✗ A counter needs a name of letters that means nothing else in a formula.</source>
        <translation>✗ Ein Zähler braucht einen Namen aus Buchstaben, der in Formeln sonst nichts bedeutet.</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>After a move</source>
        <translation>Nach einem Zug</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>A move that would take it out of this range is refused.</source>
        <translation>Ein Zug, der ihn aus diesem Bereich brächte, wird verweigert.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>Optional: what must hold for the goal to count, such as fuel = 0.</source>
        <translation>Optional: was gelten muss, damit das Ziel zählt, etwa Sprit = 0.</translation>
    </message>
    <message>
        <source>Change the finish</source>
        <translation>Abschluss ändern</translation>
    </message>
    <message>
        <source>Change a counter</source>
        <translation>Zähler ändern</translation>
    </message>
    <message>
        <source>✗ The lowest value is above the highest.</source>
        <translation>✗ Der niedrigste Wert liegt über dem höchsten.</translation>
    </message>
</context>
<context>
    <name>raymaze::DailyPanel</name>
    <message>
        <source>%1 · not yet done</source>
        <translation>%1 · noch nicht geschafft</translation>
    </message>
    <message>
        <source>Only the first try sets a time</source>
        <translation>Nur der erste Versuch zählt</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s)</source>
        <translation>
            <numerusform>Deine Serie: %n Tag</numerusform>
            <numerusform>Deine Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish one game a day to build a streak.</source>
        <translation>Schaffe jeden Tag ein Spiel für eine Serie.</translation>
    </message>
    <message>
        <source>Logic maze</source>
        <translation>Logiklabyrinth</translation>
    </message>
    <message>
        <source>Everybody gets the same games, new at midnight UTC. Each can be played for a week.</source>
        <translation>Alle bekommen dieselben Spiele, neu um Mitternacht UTC. Jedes ist eine Woche lang spielbar.</translation>
    </message>
    <message>
        <source>Not played in its week</source>
        <translation>In seiner Woche nicht gespielt</translation>
    </message>
    <message>
        <source>Puzzle maze</source>
        <translation>Knobellabyrinth</translation>
    </message>
</context>
<context>
    <name>raymaze::DifficultyRow</name>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>raymaze::Document</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Jetzt prüfen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>raymaze::DocumentTabs</name>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Raymaze file (*.%1)</source>
        <translation>Raymaze-Datei (*.%1)</translation>
    </message>
    <message>
        <source>Unsaved work cannot be copied aside, so save often.</source>
        <translation>Von ungespeicherter Arbeit lässt sich keine Sicherung anlegen. Speichere also oft.</translation>
    </message>
    <message>
        <source>%1 can no longer be opened as this document.</source>
        <translation>%1 lässt sich nicht mehr als dieses Dokument öffnen.</translation>
    </message>
    <message>
        <source>%1 has unsaved changes in another tab. Save or close that tab first.</source>
        <translation>%1 hat in einem anderen Tab ungespeicherte Änderungen. Speichere oder schließe zuerst diesen Tab.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened or saved it.</source>
        <translation>Ein anderes Programm hat %1 seit dem Öffnen oder Speichern geändert.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Is the new file the same pack, or a new one?</source>
        <translation>Ist die neue Datei dasselbe Paket oder ein neues?</translation>
    </message>
    <message>
        <source>A later edition of the same pack takes the earlier one&apos;s place in a player&apos;s list. A new pack gets an id of its own, and is listed beside it.</source>
        <translation>Eine spätere Ausgabe desselben Pakets ersetzt die frühere in der Liste der Spielenden. Ein neues Paket bekommt eine eigene Kennung und steht daneben.</translation>
    </message>
    <message>
        <source>The &amp;Same Pack</source>
        <translation>&amp;Dasselbe Paket</translation>
    </message>
    <message>
        <source>A &amp;New Pack</source>
        <translation>Ein &amp;neues Paket</translation>
    </message>
    <message>
        <source>The file %1 is gone. Save it again?</source>
        <translation>Die Datei %1 ist verschwunden. Wieder speichern?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>(never saved)</source>
        <translation>(nie gespeichert)</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>The editor ended with unsaved work. Open it again?</source>
        <translation>Der Editor wurde mit ungespeicherter Arbeit beendet. Wieder öffnen?</translation>
    </message>
    <message>
        <source>A maze that was never saved</source>
        <translation>Ein Labyrinth, das nie gespeichert wurde</translation>
    </message>
    <message>
        <source>A ruleset that was never saved</source>
        <translation>Ein Regelsatz, der nie gespeichert wurde</translation>
    </message>
    <message>
        <source>A board that was never saved</source>
        <translation>Ein Brett, das nie gespeichert wurde</translation>
    </message>
    <message>
        <source>A pack that was never saved</source>
        <translation>Ein Paket, das nie gespeichert wurde</translation>
    </message>
</context>
<context>
    <name>raymaze::EditorWindow</name>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Raymaze Editor</source>
        <translation>Raymaze-Editor</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>New &amp;Maze</source>
        <translation>Neues &amp;Labyrinth</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>New &amp;Board</source>
        <translation>Neues &amp;Brett</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Rece&amp;nt</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Sam&amp;ples</source>
        <translation>Be&amp;ispiele</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Close the &amp;Editor</source>
        <translation>&amp;Editor schließen</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Go to the Problems, or Back</source>
        <translation>Zu den Problemen oder zurück</translation>
    </message>
    <message>
        <source>A document with problems cannot be played.</source>
        <translation>Ein Dokument mit Problemen ist nicht spielbar.</translation>
    </message>
    <message>
        <source>%1[*] – Raymaze Editor</source>
        <translation>%1[*] – Raymaze-Editor</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Edit</source>
        <translation>&amp;Bedienung</translation>
    </message>
    <message>
        <source>How to edit</source>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>%1 rückgängig machen</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>New Pac&amp;k</source>
        <translation>Neues Pa&amp;ket</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>New &amp;Ruleset</source>
        <translation>Neuer &amp;Regelsatz</translation>
    </message>
    <message>
        <source>F5 plays the document, and the game&apos;s menu leads back to the editor. F8 goes to the problems and back.</source>
        <translation>F5 spielt das Dokument, und das Menü des Spiels führt zurück zum Editor. F8 springt zu den Problemen und zurück.</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>Sp&amp;ielen</translation>
    </message>
</context>
<context>
    <name>raymaze::FileOpener</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>This file could not be opened.</source>
        <translation>Diese Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 cannot be played.</source>
        <translation>%1 ist nicht spielbar.</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Add a pack</source>
        <translation>Ein Paket hinzufügen</translation>
    </message>
    <message>
        <source>Packs (*.raypack);;All files (*)</source>
        <translation>Pakete (*.raypack);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>What was pasted</source>
        <translation>Das Eingefügte</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>%1 wird geprüft…</translation>
    </message>
</context>
<context>
    <name>raymaze::FormDialog</name>
    <message>
        <source>Numbers only</source>
        <translation>Nur Zahlen</translation>
    </message>
    <message>
        <source>All pictures</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Pictures, blurred from %1</source>
        <translation>Bilder, unscharf ab %1</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>&amp;Fewest moves</source>
        <translation>Züge &amp;mindestens</translation>
    </message>
    <message>
        <source>&amp;Most moves</source>
        <translation>Züge &amp;höchstens</translation>
    </message>
    <message>
        <source>Fewest for&amp;ks</source>
        <translation>Wenigste &amp;Gabelungen</translation>
    </message>
    <message>
        <source>A fork is a move of the solution that is made where there is a choice.</source>
        <translation>Eine Gabelung ist ein Zug der Lösung, bei dem es eine Wahl gibt.</translation>
    </message>
    <message>
        <source>Shortest s&amp;olutions</source>
        <translation>Kürzeste &amp;Lösungen</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>Nur eine</translation>
    </message>
</context>
<context>
    <name>raymaze::FormulaField</name>
    <message>
        <source>✗ Column %1: %2</source>
        <translation>✗ Spalte %1: %2</translation>
    </message>
</context>
<context>
    <name>raymaze::FormulaReferenceView</name>
    <message>
        <source>Formula reference</source>
        <translation>Formelreferenz</translation>
    </message>
</context>
<context>
    <name>raymaze::GenerateDialog</name>
    <message>
        <source>&amp;How many</source>
        <translation>&amp;Anzahl</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>&amp;Verfahren</translation>
    </message>
    <message>
        <source>Backtracker: long corridors</source>
        <translation>Backtracker: lange Gänge</translation>
    </message>
    <message>
        <source>Wilson: no bias</source>
        <translation>Wilson: ganz gleichmäßig</translation>
    </message>
    <message>
        <source>Kruskal: many forks</source>
        <translation>Kruskal: viele Gabelungen</translation>
    </message>
    <message>
        <source>Prim: short dead ends</source>
        <translation>Prim: kurze Sackgassen</translation>
    </message>
    <message>
        <source>Division: long walls</source>
        <translation>Teilung: lange Wände</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>&amp;Loops, in percent</source>
        <translation>Sch&amp;leifen in Prozent</translation>
    </message>
    <message>
        <source>Roo&amp;ms</source>
        <translation>Säl&amp;e</translation>
    </message>
    <message>
        <source>&amp;Doors</source>
        <translation>&amp;Türen</translation>
    </message>
    <message>
        <source>&amp;Robots</source>
        <translation>&amp;Roboter</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>A rectangle</source>
        <translation>Ein Rechteck</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>Ein Wort</translation>
    </message>
    <message>
        <source>The dark part of a picture…</source>
        <translation>Der dunkle Teil eines Bildes…</translation>
    </message>
    <message>
        <source>What is drawn</source>
        <translation>Was gezeichnet ist</translation>
    </message>
    <message>
        <source>Sha&amp;pe</source>
        <translation>&amp;Form</translation>
    </message>
    <message>
        <source>W&amp;ord</source>
        <translation>W&amp;ort</translation>
    </message>
    <message>
        <source>MAZE</source>
        <translation>IRRWEG</translation>
    </message>
    <message>
        <source>Cells &amp;wide</source>
        <translation>&amp;Breite in Zellen</translation>
    </message>
    <message>
        <source>Cells h&amp;igh</source>
        <translation>&amp;Höhe in Zellen</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Ein Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Das Bild wird gelesen…</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird generiert…</translation>
    </message>
    <message>
        <source>A maze of this size and shape has no room for a start and an exit, or for that many doors or rooms.</source>
        <translation>Ein Labyrinth dieser Größe und Form hat keinen Platz für Start und Ausgang oder für so viele Türen oder Räume.</translation>
    </message>
    <message numerus="yes">
        <source>This maze has room for only %n robot(s).</source>
        <translation>
            <numerusform>In diesem Labyrinth ist nur Platz für %n Roboter.</numerusform>
            <numerusform>In diesem Labyrinth ist nur Platz für %n Roboter.</numerusform>
        </translation>
    </message>
    <message>
        <source>A classic maze</source>
        <translation>Ein klassisches Labyrinth</translation>
    </message>
    <message>
        <source>A puzzle maze of grade %1</source>
        <translation>Ein Knobellabyrinth vom Grad %1</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>Ar&amp;t</translation>
    </message>
</context>
<context>
    <name>raymaze::HelpScreen</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>%1: help</source>
        <translation>%1: Hilfe</translation>
    </message>
</context>
<context>
    <name>raymaze::HistoryList</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>Der Anfang</translation>
    </message>
</context>
<context>
    <name>raymaze::HomeScreen</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Daily…</source>
        <translation>Täglich…</translation>
    </message>
    <message>
        <source>Share code…</source>
        <translation>Code…</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>angefangen</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) under way</source>
        <translation>
            <numerusform>%n angefangenes Spiel</numerusform>
            <numerusform>%n angefangene Spiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::ImportDialog</name>
    <message>
        <source>&amp;Swap wall and floor</source>
        <translation>&amp;Wand und Boden tauschen</translation>
    </message>
    <message>
        <source>Adjust the Import</source>
        <translation>Import anpassen</translation>
    </message>
    <message>
        <source>Drag the four corners onto those of the maze. Or pick a corner with Space, and move it with the arrow keys.</source>
        <translation>Zieh die vier Ecken auf die des Labyrinths. Oder wähle eine Ecke mit der Leertaste und bewege sie mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>Bedeutung von %1</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>Nicht importiert</translation>
    </message>
</context>
<context>
    <name>raymaze::ItemsModel</name>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::ItemsTab</name>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Change the text</source>
        <translation>Text ändern</translation>
    </message>
    <message>
        <source>Open the item</source>
        <translation>Die Aufgabe öffnen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Begleittext</translation>
    </message>
    <message>
        <source>The player reads the text before the item starts. Drag an item in the list to move it.</source>
        <translation>Der Text erscheint, bevor die Aufgabe beginnt. Ziehe eine Aufgabe in der Liste, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>This item cannot be read. Unless you remove it, it is saved as it was written.</source>
        <translation>Diese Aufgabe lässt sich nicht lesen. Wenn du sie nicht entfernst, wird sie so gespeichert, wie sie geschrieben war.</translation>
    </message>
    <message>
        <source>This pack is empty. Add makes new mazes and boards, or takes them from files.</source>
        <translation>Dieses Paket ist leer. „Hinzufügen“ erstellt neue Labyrinthe und Bretter oder nimmt sie aus Dateien.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>raymaze::KeyButton</name>
    <message>
        <source>%1: first key</source>
        <translation>%1: erste Taste</translation>
    </message>
    <message>
        <source>%1: second key</source>
        <translation>%1: zweite Taste</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Not that key</source>
        <translation>Diese nicht</translation>
    </message>
</context>
<context>
    <name>raymaze::LevelPicker</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Vorige</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Weitere ›</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Free play: a new maze every time</source>
        <translation>Freies Spiel: stets ein neues Labyrinth</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>No record</source>
        <translation>Kein Rekord</translation>
    </message>
    <message>
        <source>Kind of maze</source>
        <translation>Art des Labyrinths</translation>
    </message>
    <message>
        <source>A few rooms with gates, switches and teleporters. The exit is in sight, and the way to it takes thought.</source>
        <translation>Ein paar Räume mit Toren, Schaltern und Teleportern. Der Ausgang ist in Sicht, und der Weg dorthin will durchdacht sein.</translation>
    </message>
    <message>
        <source>Winding corridors with keys and doors, which grow from level to level.</source>
        <translation>Verwinkelte Gänge mit Schlüsseln und Türen, die von Level zu Level wachsen.</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n gelöst</numerusform>
            <numerusform>%n gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>New expedition</source>
        <translation>Neue Expedition</translation>
    </message>
    <message>
        <source>One life, nine floors and three bosses</source>
        <translation>Ein Leben, neun Etagen und drei Bosse</translation>
    </message>
    <message>
        <source>Continue the expedition</source>
        <translation>Expedition fortsetzen</translation>
    </message>
</context>
<context>
    <name>raymaze::LibraryPanel</name>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>A pack holds mazes and boards that an author has put together. To add one, open its file or drop it here.</source>
        <translation>Ein Paket enthält Labyrinthe und Bretter, die jemand zusammengestellt hat. Um eines hinzuzufügen, öffne seine Datei oder ziehe sie hierher.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>Remove the pack %1?</source>
        <translation>Das Paket %1 entfernen?</translation>
    </message>
    <message>
        <source>Your progress is kept, in case you add it again.</source>
        <translation>Dein Fortschritt bleibt erhalten, falls du es wieder hinzufügst.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>More packs are being read…</source>
        <translation>Weitere Pakete werden gelesen…</translation>
    </message>
    <message>
        <source>%1 · edition %2</source>
        <translation>%1 · Ausgabe %2</translation>
    </message>
</context>
<context>
    <name>raymaze::LogicPanel</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Logic mazes</source>
        <translation>Logiklabyrinthe</translation>
    </message>
    <message>
        <source>A new board</source>
        <translation>Neues Brett</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Gelöst: %1</translation>
    </message>
</context>
<context>
    <name>raymaze::MainWindow</name>
    <message>
        <source>Checking the file…</source>
        <translation>Die Datei wird geprüft…</translation>
    </message>
</context>
<context>
    <name>raymaze::MapPanel</name>
    <message>
        <source>Large map</source>
        <translation>Große Karte</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Next place</source>
        <translation>Nächster Ort</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>The arrows move the cursor, Space goes to the next place, and Enter marks a square. A dot is a way that you have not taken. Directions give each turn, and the steps after it.</source>
        <translation>Die Pfeile bewegen den Cursor, die Leertaste geht zum nächsten Ort, und Enter markiert ein Feld. Ein Punkt ist ein Weg, den du noch nicht gegangen bist. Eine Wegbeschreibung nennt jede Drehung und die Schritte danach.</translation>
    </message>
</context>
<context>
    <name>raymaze::MazeDocument</name>
    <message>
        <source>Not changed: a maze holds at most %1 robots.</source>
        <translation>Nicht geändert: Ein Labyrinth fasst höchstens %1 Roboter.</translation>
    </message>
    <message>
        <source>Not changed: that would not leave fewer problems. There may be no free floor for it.</source>
        <translation>Nicht geändert: Es blieben nicht weniger Probleme. Vielleicht fehlt freier Boden dafür.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Adjust…</source>
        <translation>Anpassen…</translation>
    </message>
    <message>
        <source>Not changed: a maze holds at most %1 things, and %2 different pictures.</source>
        <translation>Nicht geändert: Ein Labyrinth fasst höchstens %1 Dinge und %2 verschiedene Bilder.</translation>
    </message>
</context>
<context>
    <name>raymaze::MazePage</name>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Labyrinth</translation>
    </message>
    <message>
        <source>3D preview</source>
        <translation>3D-Vorschau</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generieren…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generieren</translation>
    </message>
    <message>
        <source>Start from a &amp;Level…</source>
        <translation>Mit einem &amp;Level beginnen…</translation>
    </message>
    <message>
        <source>Load a level</source>
        <translation>Level laden</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>G&amp;röße ändern…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Flip Left to &amp;Right</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>Im &amp;Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles au&amp;swählen</translation>
    </message>
    <message>
        <source>Clear the Selection</source>
        <translation>Auswahl leeren</translation>
    </message>
    <message>
        <source>&amp;Export the Plan…</source>
        <translation>&amp;Plan exportieren…</translation>
    </message>
    <message>
        <source>Export with the Sol&amp;ution…</source>
        <translation>Mit Lösung e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>%1 × %2 selected</source>
        <translation>%1 × %2 ausgewählt</translation>
    </message>
    <message>
        <source>A click or Space stamps it, and Esc puts it away.</source>
        <translation>Ein Klick oder die Leertaste stempelt es, und Esc legt es weg.</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Reiner Text (*.txt)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Ad&amp;just the Import…</source>
        <translation>&amp;Import anpassen…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Back to the Maze</source>
        <translation>Zurück zum Labyrinth</translation>
    </message>
    <message>
        <source>Puzzle &amp;Figures…</source>
        <translation>Knobel-Kenn&amp;zahlen…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>The left button draws with the chosen tool, and the right one erases. %1 with a click picks what to paint with. The wheel zooms. The middle button, two fingers, and the wheel with Shift pan.

Corridor carves from cell to cell. Select also moves a selection, a piece or a thing. Wand selects an area of any shape, and Shift with a click adds to the selection. Flip, Rotate and Generate work on the selection, if there is one.

Properties shows the thing, switch or barrier at the cursor. Enter or a double click edits it, and Esc leads back.

By keyboard, the arrows move the cursor, ten squares with %1. Space presses there, and Shift with the arrows drags. The Maze menu shows the key of each tool.

The arrows move the camera while the preview has the focus.</source>
        <translation>Die linke Taste zeichnet mit dem gewählten Werkzeug, die rechte radiert. %1 mit einem Klick nimmt auf, womit gemalt wird. Das Rad zoomt. Die mittlere Taste, zwei Finger und das Rad mit Umschalt verschieben.

„Gang“ gräbt von Zelle zu Zelle. Das Auswahlwerkzeug verschiebt auch eine Auswahl, ein Objekt oder ein Ding. Der Zauberstab wählt eine Fläche beliebiger Form, und Umschalt mit einem Klick erweitert die Auswahl. Spiegeln, Drehen und Generieren wirken auf die Auswahl, wenn es eine gibt.

„Eigenschaften“ zeigt, was am Cursor steht: ein Ding, einen Schalter oder eine Sperre. Enter oder ein Doppelklick bearbeitet es, und Esc führt zurück.

Mit der Tastatur bewegen die Pfeile den Cursor, mit %1 um zehn Felder. Die Leertaste drückt dort, und Umschalt mit den Pfeilen zieht. Das Menü „Labyrinth“ zeigt die Taste jedes Werkzeugs.

Hat die Vorschau den Fokus, bewegen die Pfeile die Kamera.</translation>
    </message>
</context>
<context>
    <name>raymaze::MazePreview</name>
    <message>
        <source>3D preview</source>
        <translation>3D-Vorschau</translation>
    </message>
    <message>
        <source>The camera is inside a wall, with no floor nearby.</source>
        <translation>Die Kamera steckt in einer Wand, und in der Nähe ist kein Boden.</translation>
    </message>
</context>
<context>
    <name>raymaze::MazeTools</name>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Move a part</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>raymaze::MenuScreens</name>
    <message>
        <source>A File…</source>
        <translation>Eine Datei…</translation>
    </message>
</context>
<context>
    <name>raymaze::NameField</name>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Ein Name hat höchstens %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>raymaze::Navigator</name>
    <message>
        <source>This run cannot be played.</source>
        <translation>Dieser Lauf lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Playing the run through…</source>
        <translation>Der Lauf wird durchgespielt…</translation>
    </message>
    <message>
        <source>Going back to where you were…</source>
        <translation>Zurück an die Stelle, an der du warst…</translation>
    </message>
    <message>
        <source>Preparing the maze…</source>
        <translation>Das Labyrinth wird vorbereitet…</translation>
    </message>
    <message>
        <source>This game cannot be taken up again.</source>
        <translation>Dieses Spiel lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>Checking the maze…</source>
        <translation>Das Labyrinth wird geprüft…</translation>
    </message>
</context>
<context>
    <name>raymaze::NewBoardPanel</name>
    <message>
        <source>Uncanny</source>
        <translation>Uncanny</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>A new board</source>
        <translation>Neues Brett</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Guided board</source>
        <translation>Lernbrett</translation>
    </message>
    <message>
        <source>Ruleset</source>
        <translation>Regelsatz</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Ruleseed</source>
        <translation>Ruleseed</translation>
    </message>
    <message>
        <source>No record</source>
        <translation>Kein Rekord</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>%1: these rules set no best time.</source>
        <translation>%1: Mit diesen Regeln gibt es keinen Rekord.</translation>
    </message>
    <message>
        <source>New here? Learn it in ten minutes.</source>
        <translation>Neu hier? Lerne es in zehn Minuten.</translation>
    </message>
    <message>
        <source>With the coach</source>
        <translation>Mit dem Coach</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>%1 moves or more.</source>
        <translation>%1 Züge oder mehr.</translation>
    </message>
    <message>
        <source>%1 to %2 moves.</source>
        <translation>%1 bis %2 Züge.</translation>
    </message>
    <message>
        <source>Logic mazes</source>
        <translation>Logiklabyrinthe</translation>
    </message>
    <message>
        <source>A ruleseed shuffles the rules, so that they are new again. 1 leaves them as they are, and no other sets a best time.</source>
        <translation>Ein Ruleseed mischt die Regeln, sodass sie wieder neu sind. 1 lässt sie, wie sie sind, und kein anderer setzt eine Bestzeit.</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>%1: shuffled rules, which the original module does not have.</source>
        <translation>%1: gemischte Regeln, die das ursprüngliche Modul nicht hat.</translation>
    </message>
    <message>
        <source>Draft has the usual rules, which the lessons teach. Mistakes are forgiven.</source>
        <translation>Der Entwurf hat die üblichen Regeln, die die Lektionen lehren. Fehler werden verziehen.</translation>
    </message>
    <message>
        <source>Released has the rules of the Uncanny Maze module, with three strikes.</source>
        <translation>Das Original hat die Regeln des Moduls Uncanny Maze, mit drei Strikes.</translation>
    </message>
    <message>
        <source>These rules give no board of this size and length.</source>
        <translation>Diese Regeln geben kein Brett dieser Größe und Länge.</translation>
    </message>
    <message>
        <source>These rules give no board of this size.</source>
        <translation>Diese Regeln geben kein Brett dieser Größe.</translation>
    </message>
    <message>
        <source>Searching for a board…</source>
        <translation>Ein Brett wird gesucht…</translation>
    </message>
    <message>
        <source>No such board was found under these rules.</source>
        <translation>Unter diesen Regeln wurde kein solches Brett gefunden.</translation>
    </message>
    <message>
        <source>One short rule, and no code.</source>
        <translation>Eine kurze Regel, kein Code.</translation>
    </message>
</context>
<context>
    <name>raymaze::NotesEdit</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Notes. Type = after a sum, such as 5*2^48 + 7 or 133 mod 36, to work it out.</source>
        <translation>Notizen. Tippe = hinter eine Rechnung wie 5*2^48 + 7 oder 133 mod 36, um sie auszurechnen.</translation>
    </message>
</context>
<context>
    <name>raymaze::OwnTypesForm</name>
    <message>
        <source>An own type is a rule for leaving a tile, which you write as a formula. Add one from an example, and give it some digits.</source>
        <translation>Ein eigener Typ ist eine Regel zum Verlassen eines Felds, die du als Formel schreibst. Füge einen aus einem Beispiel hinzu und gib ihm einige Ziffern.</translation>
    </message>
    <message>
        <source>✗ A type needs a name that no other type has.</source>
        <translation>✗ Ein Typ braucht einen Namen, den kein anderer Typ hat.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Own type</source>
        <translation>Eigener Typ</translation>
    </message>
    <message>
        <source>The formula gives</source>
        <translation>Die Formel ergibt</translation>
    </message>
    <message>
        <source>Target: a number</source>
        <translation>Sollwert: eine Zahl</translation>
    </message>
    <message>
        <source>Opens: yes or no</source>
        <translation>Öffnet: ja oder nein</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>Digit %1 has this type</source>
        <translation>Ziffer %1 hat diesen Typ</translation>
    </message>
    <message>
        <source>Change a formula</source>
        <translation>Formel ändern</translation>
    </message>
    <message>
        <source>Change a wording</source>
        <translation>Wortlaut ändern</translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Step: four neighbours</source>
        <translation>Schritt: vier Nachbarn</translation>
    </message>
    <message>
        <source>King: eight around it</source>
        <translation>König: acht ringsum</translation>
    </message>
    <message>
        <source>Knight: two and one</source>
        <translation>Springer: zwei und eins</translation>
    </message>
    <message>
        <source>Rook: row and column</source>
        <translation>Turm: Zeile und Spalte</translation>
    </message>
    <message>
        <source>Bishop: diagonals</source>
        <translation>Läufer: Diagonalen</translation>
    </message>
    <message>
        <source>Queen: rook and bishop</source>
        <translation>Dame: Turm und Läufer</translation>
    </message>
    <message>
        <source>Change a reach</source>
        <translation>Reichweite ändern</translation>
    </message>
</context>
<context>
    <name>raymaze::PackDocument</name>
    <message>
        <source>Not changed: a pack holds at most %1 items.</source>
        <translation>Nicht geändert: Ein Paket fasst höchstens %1 Aufgaben.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Change the pictures</source>
        <translation>Bilder ändern</translation>
    </message>
    <message>
        <source>Move an item</source>
        <translation>Aufgabe verschieben</translation>
    </message>
    <message>
        <source>Not changed: a pack holds at most %1 MiB.</source>
        <translation>Nicht geändert: Ein Paket fasst höchstens %1 MiB.</translation>
    </message>
</context>
<context>
    <name>raymaze::PackPage</name>
    <message>
        <source>&amp;Pack</source>
        <translation>&amp;Paket</translation>
    </message>
    <message>
        <source>Parts of the pack</source>
        <translation>Teile des Pakets</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Name and text</source>
        <translation>Name und Text</translation>
    </message>
    <message>
        <source>Rulesets</source>
        <translation>Regelsätze</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message numerus="yes">
        <source>For %n board(s), no solvable digits were found.</source>
        <translation>
            <numerusform>Für %n Brett wurden keine lösbaren Ziffern gefunden.</numerusform>
            <numerusform>Für %n Bretter wurden keine lösbaren Ziffern gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpin some tiles, move the start or the goal, or change the rules.</source>
        <translation>Gib einige Felder frei, verschiebe Start oder Ziel, oder ändere die Regeln.</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Previous Item</source>
        <translation>Vorige Aufgabe</translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Repair the Boards</source>
        <translation>Bretter reparieren</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>New &amp;Maze</source>
        <translation>Neues &amp;Labyrinth</translation>
    </message>
    <message>
        <source>New &amp;Board</source>
        <translation>Neues &amp;Brett</translation>
    </message>
    <message>
        <source>From &amp;Files…</source>
        <translation>Aus &amp;Dateien…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Generate Mazes for %1…</source>
        <translation>Labyrinthe für %1 generieren…</translation>
    </message>
    <message>
        <source>&amp;Generate Boards…</source>
        <translation>Bretter &amp;generieren…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach u&amp;nten</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Export a &amp;Sheet…</source>
        <translation>&amp;Bogen exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Item %1 of %2</source>
        <translation>Aufgabe %1 von %2</translation>
    </message>
    <message>
        <source>Add puts new items after the current one. Enter or a double click opens an item in its usual page, and its edits belong to the pack. Drag an item to move it, or press Alt with Up or Down.

Boards can share a ruleset. While you change it, the bar above it says which boards it breaks, and offers to repair them.

Play starts at the current item.</source>
        <translation>„Hinzufügen“ setzt neue Aufgaben hinter die aktuelle. Die Eingabetaste oder ein Doppelklick öffnet eine Aufgabe auf ihrer gewohnten Seite, und ihre Änderungen gehören zum Paket. Ziehe eine Aufgabe, um sie zu verschieben, oder drücke Alt mit Auf oder Ab.

Bretter können sich einen Regelsatz teilen. Während du ihn änderst, nennt die Leiste darüber die Bretter, die er unspielbar macht, und bietet an, sie zu reparieren.

„Spielen“ beginnt bei der aktuellen Aufgabe.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change the author</source>
        <translation>Autor ändern</translation>
    </message>
    <message>
        <source>Change the text</source>
        <translation>Text ändern</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Begleittext</translation>
    </message>
    <message>
        <source>Every item is open</source>
        <translation>Jede Aufgabe ist offen</translation>
    </message>
    <message>
        <source>Finishing an item opens the next</source>
        <translation>Eine geschaffte Aufgabe öffnet die nächste</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Change the order of play</source>
        <translation>Spielreihenfolge ändern</translation>
    </message>
    <message>
        <source>Generate a Graded &amp;Series…</source>
        <translation>Eine gestufte &amp;Reihe erzeugen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Change the cover</source>
        <translation>Titelbild ändern</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Titelbild</translation>
    </message>
    <message>
        <source>Back to the Pack</source>
        <translation>Zurück zum Paket</translation>
    </message>
    <message>
        <source>Two items are open at a time</source>
        <translation>Zwei Aufgaben sind zugleich offen</translation>
    </message>
    <message>
        <source>Three items are open at a time</source>
        <translation>Drei Aufgaben sind zugleich offen</translation>
    </message>
</context>
<context>
    <name>raymaze::PackPanel</name>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>The author&apos;s text</source>
        <translation>Begleittext</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Nicht spielbar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Not yet done</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Done, assisted: %1</source>
        <translation>Geschafft, mit Hilfe: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Geschafft: %1</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Titelbild</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>Finish an earlier item to open it.</source>
        <translation>Schaffe eine frühere Aufgabe, um sie zu öffnen.</translation>
    </message>
</context>
<context>
    <name>raymaze::Page</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Ruleseed</source>
        <translation>Ruleseed</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Choose a ruleset</source>
        <translation>Regelsatz wählen</translation>
    </message>
    <message>
        <source>Rulesets (*.ruleseed);;All files (*)</source>
        <translation>Regelsätze (*.ruleseed);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>raymaze::Panel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>raymaze::PartsForm</name>
    <message>
        <source>Optional: replaces the words above</source>
        <translation>Optional: ersetzt den Text oben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>raymaze::PausePanel</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Kein Ausweg</translation>
    </message>
    <message>
        <source>No way to the exit is left from here.</source>
        <translation>Von hier führt kein Weg mehr zum Ausgang.</translation>
    </message>
    <message>
        <source>Large map</source>
        <translation>Große Karte</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Schilder</translation>
    </message>
</context>
<context>
    <name>raymaze::Pencil</name>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Mark undone.</source>
        <translation>Marke zurückgenommen.</translation>
    </message>
    <message>
        <source>Mark redone.</source>
        <translation>Marke wiederholt.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Dort endet das Brett.</translation>
    </message>
    <message>
        <source>No mark: %1 from %2.</source>
        <translation>Keine Marke: %1 von %2.</translation>
    </message>
    <message>
        <source>Marked open: %1 from %2.</source>
        <translation>Als offen markiert: %1 von %2.</translation>
    </message>
    <message>
        <source>Marked shut: %1 from %2.</source>
        <translation>Als zu markiert: %1 von %2.</translation>
    </message>
    <message>
        <source>Number %1 on %2.</source>
        <translation>Nummer %1 auf %2.</translation>
    </message>
    <message>
        <source>All numbers are in use.</source>
        <translation>Alle Nummern sind vergeben.</translation>
    </message>
    <message>
        <source>Letter %1 on %2.</source>
        <translation>Buchstabe %1 auf %2.</translation>
    </message>
    <message>
        <source>All letters are in use.</source>
        <translation>Alle Buchstaben sind vergeben.</translation>
    </message>
    <message>
        <source>Erased the marks on %1.</source>
        <translation>Die Marken auf %1 sind gelöscht.</translation>
    </message>
    <message>
        <source>Next number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Weglegen</translation>
    </message>
    <message>
        <source>Tap a tile. The arrows mark its exits.</source>
        <translation>Tippe auf ein Feld. Die Pfeile markieren seine Wege.</translation>
    </message>
    <message>
        <source>%1: open or shut</source>
        <translation>%1: offen oder zu</translation>
    </message>
    <message>
        <source>Shift+arrow</source>
        <translation>Umschalt+Pfeil</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mark a jump</source>
        <translation>Sprung markieren</translation>
    </message>
    <message>
        <source>Tap a tile, or swipe from one to another to mark that jump.</source>
        <translation>Tippe ein Feld an, oder wische von einem zum anderen, um diesen Sprung zu markieren.</translation>
    </message>
    <message>
        <source>From %1. Now pick where it lands.</source>
        <translation>Von %1. Wähle nun, wo er landet.</translation>
    </message>
</context>
<context>
    <name>raymaze::PictureChoice</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All pictures</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Blur some</source>
        <translation>Teils unscharf</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>Nur Zahlen</translation>
    </message>
    <message>
        <source>Blur from digit</source>
        <translation>Unscharf ab Ziffer</translation>
    </message>
    <message>
        <source>Blur from digit %1</source>
        <translation>Unscharf ab Ziffer %1</translation>
    </message>
</context>
<context>
    <name>raymaze::PictureField</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Ein Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Das Bild wird gelesen…</translation>
    </message>
</context>
<context>
    <name>raymaze::PictureNotice</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Before you play</source>
        <translation>Bevor du spielst</translation>
    </message>
    <message>
        <source>Content notice</source>
        <translation>Inhaltshinweis</translation>
    </message>
    <message>
        <source>The tiles of this puzzle show one face in ten pictures, from cheerful to deeply unsettling. There is no gore, and nothing jumps out. The puzzle is the same whatever you choose, and you can change it in the settings.</source>
        <translation>Die Felder dieses Rätsels zeigen ein Gesicht in zehn Bildern, von fröhlich bis zutiefst verstörend. Es gibt kein Blut und keine Schreckmomente. Das Rätsel bleibt gleich, egal was du wählst, und du kannst deine Wahl in den Einstellungen ändern.</translation>
    </message>
</context>
<context>
    <name>raymaze::PictureQuestion</name>
    <message>
        <source>No, show all sharp</source>
        <translation>Nein, alle scharf zeigen</translation>
    </message>
    <message>
        <source>This has pictures of its own, which may show anything. They stay blurred until you agree to them.</source>
        <translation>Hier gibt es eigene Bilder, die alles Mögliche zeigen können. Sie bleiben unscharf, bis du ihnen zustimmst.</translation>
    </message>
    <message>
        <source>Show its pictures</source>
        <translation>Seine Bilder zeigen</translation>
    </message>
    <message>
        <source>Your settings blur or hide some pictures. Should that hold for these too?</source>
        <translation>Deine Einstellungen machen manche Bilder unscharf oder verbergen sie. Soll das auch für diese gelten?</translation>
    </message>
    <message>
        <source>Yes, keep my setting</source>
        <translation>Ja, meine Einstellung behalten</translation>
    </message>
    <message>
        <source>Its pictures show as far as your picture settings allow.</source>
        <translation>Die Bilder sind zu sehen, soweit deine Bildeinstellungen es erlauben.</translation>
    </message>
    <message>
        <source>Show all sharp</source>
        <translation>Alle scharf zeigen</translation>
    </message>
    <message>
        <source>All of its pictures show sharp.</source>
        <translation>Alle Bilder sind scharf zu sehen.</translation>
    </message>
    <message>
        <source>Follow my settings</source>
        <translation>Meinen Einstellungen folgen</translation>
    </message>
</context>
<context>
    <name>raymaze::PicturesPreview</name>
    <message>
        <source>Show them in the preview</source>
        <translation>In der Vorschau zeigen</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>Digits take the place of all ten pictures.</source>
        <translation>Ziffern ersetzen alle zehn Bilder.</translation>
    </message>
    <message>
        <source>No picture will be blurred.</source>
        <translation>Kein Bild wird unscharf.</translation>
    </message>
    <message>
        <source>Picture 9 is blurred, and shows its digit.</source>
        <translation>Bild 9 ist unscharf und zeigt seine Ziffer.</translation>
    </message>
    <message>
        <source>Pictures %1 to 9 are blurred, and show their digit.</source>
        <translation>Die Bilder %1 bis 9 sind unscharf und zeigen ihre Ziffer.</translation>
    </message>
    <message>
        <source>%1 This preview waits until you ask.</source>
        <translation>%1 Die Vorschau zeigt das erst auf deinen Wunsch.</translation>
    </message>
</context>
<context>
    <name>raymaze::PicturesTab</name>
    <message>
        <source>Show the pictures</source>
        <translation>Die Bilder zeigen</translation>
    </message>
    <message>
        <source>Use the built-in pictures</source>
        <translation>Eingebaute Bilder verwenden</translation>
    </message>
    <message>
        <source>Remove the pictures</source>
        <translation>Bilder entfernen</translation>
    </message>
    <message>
        <source>Choose ten pictures…</source>
        <translation>Zehn Bilder wählen…</translation>
    </message>
    <message>
        <source>Choose picture %1</source>
        <translation>Bild %1 wählen</translation>
    </message>
    <message>
        <source>The boards show the built-in pictures. Choose ten files, which go to the digits 0 to 9 in the order of their names, or click a digit. Each is cropped to a square.</source>
        <translation>Die Bretter zeigen die eingebauten Bilder. Wähle zehn Dateien, die nach ihren Namen geordnet den Ziffern 0 bis 9 zufallen, oder klicke auf eine Ziffer. Jedes Bild wird quadratisch zugeschnitten.</translation>
    </message>
    <message>
        <source>These pictures came with the file, and may show anything. They stay blurred until you ask for them.</source>
        <translation>Diese Bilder kamen mit der Datei und können alles Mögliche zeigen. Sie bleiben unscharf, bis du sie sehen willst.</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Bilder wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg);;Alle Dateien (*)</translation>
    </message>
    <message numerus="yes">
        <source>From the digit %1 on, there is room for %n picture(s).</source>
        <translation>
            <numerusform>Ab der Ziffer %1 ist Platz für %n Bild.</numerusform>
            <numerusform>Ab der Ziffer %1 ist Platz für %n Bilder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Die Bilder werden gelesen…</translation>
    </message>
    <message>
        <source>The picture for the digit %1 cannot be used.</source>
        <translation>Das Bild für die Ziffer %1 lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Click a picture to replace it. Those that you have just chosen show sharp. Each player is asked before any of them shows, and may keep some blurred.</source>
        <translation>Klick auf ein Bild, um es zu ersetzen. Die gerade gewählten sind scharf zu sehen. Wer spielt, wird gefragt, bevor eines erscheint, und kann manche unscharf lassen.</translation>
    </message>
</context>
<context>
    <name>raymaze::PlanCanvas</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1, Zeile %2, Spalte %3</translation>
    </message>
</context>
<context>
    <name>raymaze::PlayScreen</name>
    <message>
        <source>Game view</source>
        <translation>Spielansicht</translation>
    </message>
    <message>
        <source>If you leave, you can go on from here later.</source>
        <translation>Wenn du aufhörst, kannst du später hier weitermachen.</translation>
    </message>
</context>
<context>
    <name>raymaze::ProblemList</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Work in the background</source>
        <translation>Arbeit im Hintergrund</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
</context>
<context>
    <name>raymaze::ReadyPanel</name>
    <message>
        <source>Resume at %1</source>
        <translation>Weiter bei %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>raymaze::RecordsScreen</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>No records yet.</source>
        <translation>Noch keine Rekorde.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Clear the record for %1?</source>
        <translation>Den Rekord für %1 löschen?</translation>
    </message>
    <message>
        <source>Clear all…</source>
        <translation>Alle löschen…</translation>
    </message>
    <message>
        <source>Clear every record of %1?</source>
        <translation>Alle Rekorde von %1 löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>This cannot be undone. Open levels stay open.</source>
        <translation>Das lässt sich nicht rückgängig machen. Freie Level bleiben frei.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s)</source>
        <translation>
            <numerusform>%n Rekord</numerusform>
            <numerusform>%n Rekorde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) finished</source>
        <translation>
            <numerusform>%n Spiel beendet</numerusform>
            <numerusform>%n Spiele beendet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>insgesamt %1</translation>
    </message>
    <message numerus="yes">
        <source>Finished %n time(s), last on %1. The latest results: %2</source>
        <translation>
            <numerusform>%n-mal geschafft, zuletzt am %1. Die letzten Ergebnisse: %2</numerusform>
            <numerusform>%n-mal geschafft, zuletzt am %1. Die letzten Ergebnisse: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::ResultPanel</name>
    <message>
        <source>The maze, with the path that you walked</source>
        <translation>Das Labyrinth mit dem Weg, den du gegangen bist</translation>
    </message>
    <message>
        <source>Shield down</source>
        <translation>Schild zerstört</translation>
    </message>
    <message>
        <source>Level %1 complete</source>
        <translation>Level %1 geschafft</translation>
    </message>
    <message>
        <source>Maze complete</source>
        <translation>Labyrinth geschafft</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Assisted runs have records of their own, and win no medals.</source>
        <translation>Läufe mit Hilfe haben eigene Rekorde und bringen keine Medaillen.</translation>
    </message>
    <message>
        <source>Against the ghost: %1</source>
        <translation>Gegen den Geist: %1</translation>
    </message>
    <message>
        <source>Retry (%1)</source>
        <translation>Nochmal (%1)</translation>
    </message>
    <message>
        <source>%1 s lost near %2</source>
        <comment>near a time on the clock</comment>
        <translation>%1 s verloren bei %2</translation>
    </message>
    <message>
        <source>%1 s won near %2</source>
        <comment>near a time on the clock</comment>
        <translation>%1 s gewonnen bei %2</translation>
    </message>
    <message>
        <source>Puzzle solved</source>
        <translation>Knobelei gelöst</translation>
    </message>
    <message>
        <source>Expedition complete</source>
        <translation>Expedition geschafft</translation>
    </message>
    <message>
        <source>New expedition</source>
        <translation>Neue Expedition</translation>
    </message>
</context>
<context>
    <name>raymaze::RulesDocument</name>
    <message>
        <source>Change a rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Change the base</source>
        <translation>Basis ändern</translation>
    </message>
    <message>
        <source>Use the base&apos;s word</source>
        <translation>Wort der Basis verwenden</translation>
    </message>
    <message>
        <source>Start from the gallery</source>
        <translation>Mit der Galerie beginnen</translation>
    </message>
</context>
<context>
    <name>raymaze::RulesForm</name>
    <message>
        <source>Differs from the base</source>
        <translation>Weicht von der Basis ab</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Word (5×5)</source>
        <translation>Wort (5×5)</translation>
    </message>
    <message>
        <source>Order (5×5)</source>
        <translation>Anordnung (5×5)</translation>
    </message>
</context>
<context>
    <name>raymaze::RulesPage</name>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Export the &amp;Manual…</source>
        <translation>&amp;Handbuch exportieren…</translation>
    </message>
    <message>
        <source>Base ruleset</source>
        <translation>Basisregelsatz</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>with ruleseed</source>
        <translation>mit Ruleseed</translation>
    </message>
    <message>
        <source>Export the manual</source>
        <translation>Handbuch exportieren</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>● after a field: it differs from the base.</source>
        <translation>● hinter einem Feld: Es weicht von der Basis ab.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change the author</source>
        <translation>Autor ändern</translation>
    </message>
    <message>
        <source>Parts of the ruleset</source>
        <translation>Teile des Regelsatzes</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>&amp;Vergleichen…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Angaben</translation>
    </message>
    <message>
        <source>Own types</source>
        <translation>Eigene Typen</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Change the introduction</source>
        <translation>Einleitung ändern</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>Digits in use</source>
        <translation>Benutzte Ziffern</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>&amp;Galerie</translation>
    </message>
    <message>
        <source>Generated boards have the digit %1</source>
        <translation>Erzeugte Bretter haben die Ziffer %1</translation>
    </message>
    <message>
        <source>Change the digits</source>
        <translation>Ziffern ändern</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Pick a base, or a logic maze from the Gallery, and then change any field. A field that you have changed keeps its value when the base changes.</source>
        <translation>Wähle eine Basis oder ein Logiklabyrinth aus der Galerie, und ändere dann beliebige Angaben. Was du geändert hast, bleibt, wenn die Basis wechselt.</translation>
    </message>
    <message>
        <source>After each change, 100 boards of each size are generated for the plots, which are dim until that is done. One of each size is shown, with its shortest route in gold. A trap is a place from which no win follows.</source>
        <translation>Nach jeder Änderung werden für die Diagramme 100 Bretter jeder Größe erzeugt; bis dahin sind sie blass. Von jeder Größe wird eines gezeigt, mit dem kürzesten Weg in Gold. Eine Falle ist eine Stelle, von der aus nichts gewinnt.</translation>
    </message>
    <message>
        <source>Own types, counters and codes are formulas. While you type one, Tab or Enter takes the name that is offered, and %1 lists them all.</source>
        <translation>Eigene Typen, Zähler und Codes sind Formeln. Beim Tippen übernimmt Tab oder die Eingabetaste den angebotenen Namen, und %1 listet alle auf.</translation>
    </message>
</context>
<context>
    <name>raymaze::RulesetsTab</name>
    <message>
        <source>Shared rulesets</source>
        <translation>Gemeinsame Regelsätze</translation>
    </message>
    <message>
        <source>Open the ruleset</source>
        <translation>Den Regelsatz öffnen</translation>
    </message>
    <message>
        <source>Repair its boards</source>
        <translation>Seine Bretter reparieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Any board of the pack can choose these as its rules. Only a ruleset that no board uses can be removed.</source>
        <translation>Jedes Brett des Pakets kann diese als seine Regeln wählen. Entfernen lässt sich nur ein Regelsatz, den kein Brett verwendet.</translation>
    </message>
    <message>
        <source>New ruleset</source>
        <translation>Neuer Regelsatz</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>No board uses it.</source>
        <translation>Kein Brett verwendet ihn.</translation>
    </message>
    <message numerus="yes">
        <source>Used by %n board(s).</source>
        <translation>
            <numerusform>Von %n Brett verwendet.</numerusform>
            <numerusform>Von %n Brettern verwendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It breaks %n: item(s) %1.</source>
        <translation>
            <numerusform>%n ist so unspielbar: Aufgabe %1.</numerusform>
            <numerusform>%n sind so unspielbar: Aufgaben %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a ruleset</source>
        <translation>Regelsatz hinzufügen</translation>
    </message>
    <message>
        <source>Remove a ruleset</source>
        <translation>Regelsatz entfernen</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
</context>
<context>
    <name>raymaze::RunPanel</name>
    <message>
        <source>A recorded run · %1</source>
        <translation>Aufzeichnung · %1</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>This run ends with the shield down.</source>
        <translation>In diesem Lauf bricht der Schild.</translation>
    </message>
    <message>
        <source>This run does not reach the exit.</source>
        <translation>Dieser Lauf erreicht den Ausgang nicht.</translation>
    </message>
    <message>
        <source>It was made with other speeds or rules than this game has.</source>
        <translation>Er entstand mit anderem Tempo oder anderen Regeln, als dieses Spiel hat.</translation>
    </message>
</context>
<context>
    <name>raymaze::Scanner</name>
    <message>
        <source>Go %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Your switch chooses what is outlined.</source>
        <translation>Dein Taster wählt, was umrandet ist.</translation>
    </message>
    <message>
        <source>Space moves on, and Enter chooses.</source>
        <translation>Die Leertaste geht weiter, und Enter wählt.</translation>
    </message>
</context>
<context>
    <name>raymaze::Session</name>
    <message>
        <source>Follow the trail on the floor</source>
        <translation>Folge der Spur am Boden</translation>
    </message>
    <message>
        <source>Turn to find the trail on the floor</source>
        <translation>Dreh dich, um die Spur am Boden zu finden</translation>
    </message>
    <message>
        <source>A clue: %1</source>
        <translation>Ein Wink: %1</translation>
    </message>
</context>
<context>
    <name>raymaze::Settings</name>
    <message>
        <source>These values in the settings file make no sense, so their defaults are used.</source>
        <translation>Diese Werte in der Einstellungsdatei ergeben keinen Sinn, darum gelten die Vorgaben.</translation>
    </message>
</context>
<context>
    <name>raymaze::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settings pages</source>
        <translation>Einstellungsseiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Steuerung</translation>
    </message>
    <message>
        <source>Co&amp;mfort</source>
        <translation>&amp;Komfort</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>&amp;Bilder</translation>
    </message>
    <message>
        <source>&amp;Sound, language</source>
        <translation>&amp;Ton, Sprache</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>A change shows at once, and Cancel undoes it.</source>
        <translation>Eine Änderung wirkt sofort, und Abbrechen nimmt sie zurück.</translation>
    </message>
</context>
<context>
    <name>raymaze::SignsPanel</name>
    <message>
        <source>Signs that you have read</source>
        <translation>Schilder, die du gelesen hast</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Schilder</translation>
    </message>
</context>
<context>
    <name>raymaze::StartPanel</name>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Rekord: %1</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <translation>Zu schlagen: %1</translation>
    </message>
    <message>
        <source>Ghost: on</source>
        <translation>Geist: an</translation>
    </message>
    <message>
        <source>Ghost: off</source>
        <translation>Geist: aus</translation>
    </message>
    <message>
        <source>Difficulty, as in the recorded run: %1</source>
        <translation>Schwierigkeit, wie in der Aufzeichnung: %1</translation>
    </message>
    <message>
        <source>Adjust in the editor</source>
        <translation>Im Editor anpassen</translation>
    </message>
    <message>
        <source>You cannot get stuck here, so try things.</source>
        <translation>Hier kannst du dich nicht festlaufen, also probier aus.</translation>
    </message>
</context>
<context>
    <name>raymaze::StatsPlots</name>
    <message>
        <source>Boards by moves in the shortest route</source>
        <translation>Bretter nach Zügen der kürzesten Route</translation>
    </message>
    <message>
        <source>Moves by the type crossed</source>
        <translation>Züge nach Typ des Felds</translation>
    </message>
    <message>
        <source>Share of traps</source>
        <translation>Anteil der Fallen</translation>
    </message>
    <message>
        <source>no way to win</source>
        <translation>kein Weg zum Sieg</translation>
    </message>
</context>
<context>
    <name>raymaze::StatsView</name>
    <message>
        <source>Sample %1×%1 board</source>
        <translation>%1×%1-Beispielbrett</translation>
    </message>
    <message>
        <source>No %1×%1 sample: see the problems.</source>
        <translation>Kein %1×%1-Beispiel: siehe Probleme.</translation>
    </message>
    <message>
        <source>The working for a tile</source>
        <translation>Der Rechenweg für ein Feld</translation>
    </message>
    <message>
        <source>These follow the last rules that had no mistake.</source>
        <translation>Sie folgen den letzten Regeln, die keinen Fehler hatten.</translation>
    </message>
    <message>
        <source>Point at a tile to see how its exits were worked out.</source>
        <translation>Zeige auf ein Feld, um zu sehen, wie seine Ausgänge berechnet wurden.</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Anderes</translation>
    </message>
    <message>
        <source>Draw another sample</source>
        <translation>Ein anderes Beispiel ziehen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open the sample as a board</source>
        <translation>Das Beispiel als Brett öffnen</translation>
    </message>
</context>
<context>
    <name>raymaze::StepPager</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>raymaze::TaskView</name>
    <message>
        <source>The author&apos;s text</source>
        <translation>Begleittext</translation>
    </message>
</context>
<context>
    <name>raymaze::ThingPanel</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Not changed: a text has at most %1 characters.</source>
        <translation>Nicht geändert: Ein Text hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Change the text</source>
        <translation>Text ändern</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>Bild ändern</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Change the channel</source>
        <translation>Kanal ändern</translation>
    </message>
    <message>
        <source>Edit its board</source>
        <translation>Sein Brett bearbeiten</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1, Zeile %2, Spalte %3</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Change the thing</source>
        <translation>Ding ändern</translation>
    </message>
</context>
<context>
    <name>raymaze::ToolMenus</name>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Werkzeug</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: aus</translation>
    </message>
    <message>
        <source>Pick from the Plan</source>
        <translation>Vom Plan aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Paint With</source>
        <translation>&amp;Malen mit</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>Malen mit</translation>
    </message>
</context>
<context>
    <name>raymaze::UncannyScreen</name>
    <message>
        <source>Uncanny</source>
        <translation>Uncanny</translation>
    </message>
    <message>
        <source>Searching for a board…</source>
        <translation>Ein Brett wird gesucht…</translation>
    </message>
    <message>
        <source>A lock.</source>
        <translation>Ein Schloss.</translation>
    </message>
</context>
<context>
    <name>raymaze::UnderWayPanel</name>
    <message>
        <source>Games under way</source>
        <translation>Angefangene Spiele</translation>
    </message>
    <message>
        <source>No game is under way. A maze or a board that you leave before its end waits for you here.</source>
        <translation>Kein Spiel ist angefangen. Ein Labyrinth oder Brett, das du vor dem Ende verlässt, wartet hier auf dich.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>Give up this game? You could then only play it from its start.</source>
        <translation>Dieses Spiel aufgeben? Du könntest es dann nur von vorn spielen.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
</context>
<context>
    <name>raymaze::Voice</name>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>This system has no voice to speak with. On Linux, install Speech Dispatcher and start Raymaze again.</source>
        <translation>Dieses System hat keine Stimme zum Sprechen. Installiere unter Linux Speech Dispatcher und starte Raymaze neu.</translation>
    </message>
</context>
<context>
    <name>raymaze::WatchBar</name>
    <message>
        <source>Place in the run</source>
        <translation>Stelle im Lauf</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a recording</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Tempo %1×</translation>
    </message>
    <message>
        <source>Space pauses. Left and Right seek, Up and Down change the speed.</source>
        <translation>Die Leertaste hält an. Links und Rechts spulen, Oben und Unten ändern das Tempo.</translation>
    </message>
</context>
<context>
    <name>raymaze::WelcomePanel</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Choose what suits you, or press Enter to go on. All of it is in the settings too.</source>
        <translation>Wähle, was dir passt, oder drücke die Eingabetaste. Alles steht auch in den Einstellungen.</translation>
    </message>
    <message>
        <source>Mazes to walk, robots to outwit, and a house that has been waiting for you.</source>
        <translation>Labyrinthe zum Durchwandern, Roboter zum Überlisten und ein Haus, das auf dich gewartet hat.</translation>
    </message>
    <message>
        <source>To play with one switch, hold it down for three seconds.</source>
        <translation>Um mit einem Taster zu spielen, halte ihn drei Sekunden gedrückt.</translation>
    </message>
</context>
</TS>
