<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Walk forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Walk back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Step left</source>
        <translation>Paso a la izquierda</translation>
    </message>
    <message>
        <source>Step right</source>
        <translation>Paso a la derecha</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recomenzar</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Walk view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>Rules or coach</source>
        <translation>Reglas o tutor</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>move the mouse</source>
        <translation>mover el ratón</translation>
    </message>
    <message>
        <source>left button</source>
        <translation>botón izquierdo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Read out these keys</source>
        <translation>Leer estas teclas</translation>
    </message>
    <message>
        <source>Read out the position</source>
        <translation>Leer la posición</translation>
    </message>
    <message>
        <source>Read out the goal</source>
        <translation>Leer la meta</translation>
    </message>
    <message>
        <source>Read out what is appended</source>
        <translation>Leer lo añadido</translation>
    </message>
    <message>
        <source>Read out the row</source>
        <translation>Leer la fila</translation>
    </message>
    <message>
        <source>Read out the column</source>
        <translation>Leer la columna</translation>
    </message>
    <message>
        <source>Review up</source>
        <translation>Revisar arriba</translation>
    </message>
    <message>
        <source>Review left</source>
        <translation>Revisar a la izquierda</translation>
    </message>
    <message>
        <source>Review down</source>
        <translation>Revisar abajo</translation>
    </message>
    <message>
        <source>Review right</source>
        <translation>Revisar a la derecha</translation>
    </message>
    <message>
        <source>right button</source>
        <translation>botón derecho</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Large map</source>
        <translation>Mapa grande</translation>
    </message>
    <message>
        <source>Do the sums for me</source>
        <translation>Hazme las cuentas</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Arma siguiente</translation>
    </message>
    <message>
        <source>Previous weapon</source>
        <translation>Arma anterior</translation>
    </message>
    <message>
        <source>Blaster</source>
        <translation>Bláster</translation>
    </message>
    <message>
        <source>Scatter gun</source>
        <translation>Escopeta</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanza</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>rueda</translation>
    </message>
    <message>
        <source>Aim at the next robot</source>
        <translation>Apuntar al siguiente robot</translation>
    </message>
    <message>
        <source>Read out what is in view</source>
        <translation>Leer lo que está a la vista</translation>
    </message>
    <message>
        <source>Read out the way</source>
        <translation>Leer el camino</translation>
    </message>
    <message>
        <source>Read out the tiles within reach</source>
        <translation>Leer las casillas al alcance</translation>
    </message>
    <message>
        <source>Read out the rule&apos;s numbers</source>
        <translation>Leer los números de la regla</translation>
    </message>
    <message>
        <source>middle button, or hold both others</source>
        <translation>botón central, o mantener los otros dos</translation>
    </message>
</context>
<context>
    <name>AnswerWords</name>
    <message>
        <source>%1 shows %2, and the %3 nearest to %4 is on %5.</source>
        <translation>%1 muestra %2, y el %3 más cercano a %4 está en %5.</translation>
    </message>
    <message>
        <source>Both tiles have that digit and are equally far from %1, but %2 comes first in reading order.</source>
        <translation>Las dos casillas tienen ese dígito y están igual de lejos de %1, pero %2 va antes en el orden de lectura.</translation>
    </message>
    <message>
        <source>Both tiles have that digit, but from %1 the steps across and down are %2 to %3, and %4 to %5.</source>
        <translation>Las dos casillas tienen ese dígito, pero desde %1 los pasos en horizontal y vertical son %2 hasta %3 y %4 hasta %5.</translation>
    </message>
    <message>
        <source>On the second square %1 is on %2, and %3 has %4.</source>
        <translation>En el segundo cuadro, %1 está en %2, y %3 tiene %4.</translation>
    </message>
    <message>
        <source>The label %1 is on %2, and %3 has %4.</source>
        <translation>La etiqueta %1 está en %2, y %3 tiene %4.</translation>
    </message>
    <message>
        <source>Your first mistake</source>
        <translation>Tu primer error</translation>
    </message>
    <message>
        <source>Append number %1 was on %2, and should have been on %3.</source>
        <translation>En el puesto %1 añadiste %2, y debía ser %3.</translation>
    </message>
    <message>
        <source>The sequence was complete, and all that was left was to Append on the goal.</source>
        <translation>La secuencia estaba completa, y solo faltaba Añadir en la meta.</translation>
    </message>
    <message>
        <source>A tile that comes twice in a row needs two Appends, with no move between them.</source>
        <translation>Una casilla que sale dos veces seguidas se añade dos veces, sin moverse entre ambas.</translation>
    </message>
    <message>
        <source>Raymaze follows the module&apos;s manual. The module&apos;s own code departs from it on about a quarter of 4×4 codes, and on the exits of center and corner sum tiles.</source>
        <translation>Raymaze sigue el manual del módulo. El programa del módulo se aparta de él en cerca de un cuarto de los códigos de 4×4, y en las salidas de los tipos centro y suma de esquinas.</translation>
    </message>
    <message>
        <source>The log lists the same sequence as Raymaze finds.</source>
        <translation>El registro da la misma secuencia que Raymaze.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>The log&apos;s sequence differs from Raymaze&apos;s.</source>
        <translation>La secuencia del registro difiere de la de Raymaze.</translation>
    </message>
    <message>
        <source>The log: %1.</source>
        <translation>El registro: %1.</translation>
    </message>
    <message>
        <source>Raymaze: %1.</source>
        <translation>Raymaze: %1.</translation>
    </message>
    <message>
        <source>Up to here the code is %1, which ends in %2.</source>
        <translation>Hasta aquí el código es %1, que acaba en %2.</translation>
    </message>
    <message>
        <source>You appended on the goal at the right point, but one more thing must hold.</source>
        <translation>Añadiste en la meta en el momento justo, pero debe cumplirse algo más.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>FILE is missing.</source>
        <translation>Falta FILE.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Argumento inesperado: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 requiere %2; se recibió &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>Falta --%1.</translation>
    </message>
    <message>
        <source>--%1 would overwrite the input file.</source>
        <translation>--%1 sobrescribiría el archivo de entrada.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>two numbers with &quot;%1&quot; between them</source>
        <translation>dos números separados por &quot;%1&quot;</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>two whole numbers, the smaller first, as in 10-20</source>
        <translation>dos números enteros, primero el menor, como en 10-20</translation>
    </message>
</context>
<context>
    <name>ArsenalHud</name>
    <message>
        <source>Weapons and upgrades</source>
        <translation>Armas y mejoras</translation>
    </message>
</context>
<context>
    <name>BoardLegend</name>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
</context>
<context>
    <name>BuiltInPacks</name>
    <message>
        <source>Sampler</source>
        <translation>Muestrario</translation>
    </message>
    <message>
        <source>A little of all three games. Play it in any order, and open it in the editor to see how a pack is made.</source>
        <translation>Un poco de los tres juegos. Juégalo en cualquier orden y ábrelo en el editor para ver cómo se hace un paquete.</translation>
    </message>
    <message>
        <source>The spiral</source>
        <translation>La espiral</translation>
    </message>
    <message>
        <source>The wall has two gaps, and one of them is the shorter way.</source>
        <translation>El muro tiene dos huecos, y uno de ellos es el camino más corto.</translation>
    </message>
    <message>
        <source>The detour</source>
        <translation>El rodeo</translation>
    </message>
    <message>
        <source>You pass the door long before you find its key.</source>
        <translation>Pasas por la puerta mucho antes de encontrar su llave.</translation>
    </message>
    <message>
        <source>Foothills</source>
        <translation>Estribaciones</translation>
    </message>
    <message>
        <source>This board has rules of its own. Read them beside the board, or ask the coach.</source>
        <translation>Este tablero tiene reglas propias. Léelas junto al tablero o pregunta al tutor.</translation>
    </message>
    <message>
        <source>Two sentries</source>
        <translation>Dos centinelas</translation>
    </message>
    <message>
        <source>Let them come round the pillars to you.</source>
        <translation>Deja que rodeen las columnas y vengan a ti.</translation>
    </message>
    <message>
        <source>The ridge</source>
        <translation>La cresta</translation>
    </message>
    <message>
        <source>This board has no code. Find the way to the goal, and append it.</source>
        <translation>Este tablero no tiene código. Encuentra el camino a la meta y añádela.</translation>
    </message>
    <message>
        <source>Three courts</source>
        <translation>Tres patios</translation>
    </message>
    <message>
        <source>Each court holds the key to the next.</source>
        <translation>Cada patio guarda la llave del siguiente.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>La cumbre</translation>
    </message>
    <message>
        <source>The largest board, under the same rules.</source>
        <translation>El tablero más grande, con las mismas reglas.</translation>
    </message>
    <message>
        <source>Pillar hall</source>
        <translation>Sala de columnas</translation>
    </message>
    <message>
        <source>Keep moving, and keep a pillar at your back.</source>
        <translation>No dejes de moverte y ten una columna a la espalda.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>every neighbour is open</source>
        <translation>todas las vecinas están abiertas</translation>
    </message>
    <message>
        <source>Where you may go</source>
        <translation>Adónde puedes ir</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>On a 4 or a 5, multiply the sum of your row by the sum of your column. Take the last digit, and add 1. Go to the neighbour closest to that target.
Only the last digits matter: for 13 × 17, take 3 × 7 = 21, so the target is 1 + 1 = 2.
This target changes from tile to tile.</source>
        <translation>En un 4 o un 5, multiplica la suma de tu fila por la de tu columna. Toma el último dígito y súmale 1. Ve a la vecina más cercana a ese objetivo.
Solo importan los últimos dígitos: para 13 × 17, toma 3 × 7 = 21, así que el objetivo es 1 + 1 = 2.
Este objetivo cambia de una casilla a otra.</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>On a 6 or a 7, the neighbours&apos; digits do not matter. Add up each of the four outer lines: the top row for up, the bottom row for down, the left column for left and the right column for right.
Go in the direction with the highest sum. It is the same direction on every 6 and 7.</source>
        <translation>En un 6 o un 7 no importan los dígitos de las vecinas. Suma cada una de las cuatro líneas exteriores: la fila superior para arriba, la inferior para abajo, la columna izquierda para la izquierda y la derecha para la derecha.
Ve en la dirección de la suma más alta. Es la misma en todos los 6 y 7.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>On an 8 or a 9, divide each of the four corner digits by the board&apos;s size, here 4, and keep the remainders. The map shows them.
Any two of these four name a place: one its column and the other its row, both counted from 0. So 1 and 3 name B4, and in the other order D2. To use a number twice, two corners must have it.
Go to a neighbour that lies at such a place.</source>
        <translation>En un 8 o un 9, divide cada uno de los cuatro dígitos de las esquinas entre el tamaño del tablero, aquí 4, y quédate con los restos. El mapa los muestra.
Dos cualesquiera de esos cuatro nombran un lugar: uno su columna y el otro su fila, contando desde 0. Así, 1 y 3 nombran B4, y al revés, D2. Para usar un número dos veces, deben tenerlo dos esquinas.
Ve a una vecina que esté en uno de esos lugares.</translation>
    </message>
    <message>
        <source>Ties and dead ends</source>
        <translation>Empates y callejones</translation>
    </message>
    <message>
        <source>Where neighbours are equally close to the target, all of them are open. So are directions with equal sums.
But a direction that leaves the board is dropped, and nothing takes its place. Such a tile may have no way out.
Your tile has two exits, and one is a trap. Try it. Then take the move back with Undo, the bent arrow at the map&apos;s top left, or start again with Reset.</source>
        <translation>Si varias vecinas están igual de cerca del objetivo, todas están abiertas. Lo mismo vale para direcciones con sumas iguales.
Pero una dirección que sale del tablero se descarta, y ninguna la sustituye. Una casilla así puede no tener salida.
Tu casilla tiene dos salidas, y una es una trampa. Pruébala. Luego retira el movimiento con Deshacer, la flecha curva arriba a la izquierda del mapa, o empieza de nuevo con Reiniciar.</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Twice in a row</source>
        <translation>Dos veces seguidas</translation>
    </message>
    <message>
        <source>The code of 6×6</source>
        <translation>El código de 6×6</translation>
    </message>
    <message>
        <source>The code of 5×5</source>
        <translation>El código de 5×5</translation>
    </message>
    <message>
        <source>The code of 4×4</source>
        <translation>El código de 4×4</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Colinas</translation>
    </message>
    <message>
        <source>climb</source>
        <translation>subida</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>espejo</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>bajada</translation>
    </message>
    <message>
        <source>Twenty boards</source>
        <translation>Veinte tableros</translation>
    </message>
    <message>
        <source>Boards that grow longer, and bring in Released, ruleseeds and invented types.</source>
        <translation>Tableros cada vez más largos, que presentan Original, las ruleseeds y tipos inventados.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espejos</translation>
    </message>
    <message>
        <source>closest to 9 minus your digit</source>
        <translation>la más cercana a 9 menos tu dígito</translation>
    </message>
    <message>
        <source>Tides</source>
        <translation>Mareas</translation>
    </message>
    <message>
        <source>parity</source>
        <translation>paridad</translation>
    </message>
    <message>
        <source>from even to odd, or from odd to even</source>
        <translation>de par a impar, o de impar a par</translation>
    </message>
    <message>
        <source>ebb</source>
        <translation>bajamar</translation>
    </message>
    <message>
        <source>closest to the lowest digit of your column</source>
        <translation>la más cercana al menor dígito de tu columna</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>The real rules, on the shortest of boards. Work out the total once, and write it in the notes.</source>
        <translation>Las reglas de verdad, en el tablero más corto. Calcula el total una vez, y apúntalo en las notas.</translation>
    </message>
    <message>
        <source>Small talk</source>
        <translation>Charla ligera</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>El camino largo</translation>
    </message>
    <message>
        <source>Many moves lead only one way. Mark exits with the pencil, and look before you walk.</source>
        <translation>Muchos movimientos son de un solo sentido. Marca las salidas con el lápiz, y mira antes de andar.</translation>
    </message>
    <message>
        <source>Second thoughts</source>
        <translation>Pensándolo mejor</translation>
    </message>
    <message>
        <source>Word of mouth</source>
        <translation>De boca en boca</translation>
    </message>
    <message>
        <source>Your first whole word has eight letters. Number its tiles with the pencil before you walk.</source>
        <translation>Tu primera palabra entera tiene ocho letras. Numera sus casillas con el lápiz antes de andar.</translation>
    </message>
    <message>
        <source>Three strikes</source>
        <translation>Tres faltas</translation>
    </message>
    <message>
        <source>These are the Released rules. More ways are open, but every mistake is a strike.</source>
        <translation>Estas son las reglas Original. Hay más caminos abiertos, pero cada error es una falta.</translation>
    </message>
    <message>
        <source>Crossed letters</source>
        <translation>Letras cruzadas</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Barajado</translation>
    </message>
    <message>
        <source>A ruleseed has dealt the types out anew. Trust the legend, and not your memory.</source>
        <translation>Una ruleseed ha repartido los tipos de nuevo. Fíate de la leyenda, y no de tu memoria.</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>Under Released, the second square takes its order from the start&apos;s digit.</source>
        <translation>Con Original, el segundo cuadro toma su orden del dígito del inicio.</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>A través del espejo</translation>
    </message>
    <message>
        <source>Authors can invent types. Here 2 and 3 are mirrors.</source>
        <translation>Se pueden inventar tipos. Aquí el 2 y el 3 son espejos.</translation>
    </message>
    <message>
        <source>The big number</source>
        <translation>El gran número</translation>
    </message>
    <message>
        <source>The code has some nineteen digits. Let the notes work it out, and number every tile before you move.</source>
        <translation>El código tiene unos diecinueve dígitos. Deja que las notas lo calculen, y numera cada casilla antes de moverte.</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Sala de espejos</translation>
    </message>
    <message>
        <source>Steady hands</source>
        <translation>Pulso firme</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>Otras palabras</translation>
    </message>
    <message>
        <source>A ruleseed shuffles the words and the orders too.</source>
        <translation>Una ruleseed baraja también las palabras y los órdenes.</translation>
    </message>
    <message>
        <source>Low tide</source>
        <translation>Marea baja</translation>
    </message>
    <message>
        <source>Two more invented types. One of them has no target: it opens every neighbour that fits.</source>
        <translation>Dos tipos inventados más. Uno no tiene objetivo: abre todas las vecinas que cumplen.</translation>
    </message>
    <message>
        <source>Déjà vu</source>
        <translation>Ya visto</translation>
    </message>
    <message>
        <source>Nothing as it was</source>
        <translation>Nada como antes</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>Marea viva</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>A contrapelo</translation>
    </message>
    <message>
        <source>This ruleseed also changes how the board is split into four groups.</source>
        <translation>Esta ruleseed cambia también cómo se divide el tablero en cuatro grupos.</translation>
    </message>
    <message>
        <source>The last face</source>
        <translation>La última cara</translation>
    </message>
    <message>
        <source>A 4×4 board of the usual length. Take your time: it is kept if you stop.</source>
        <translation>Un tablero de 4×4 de la longitud habitual. Tómate tu tiempo: se guarda si lo dejas.</translation>
    </message>
    <message>
        <source>On a 2 or a 3, add up all the tiles. Here that is done for you, above the map.
Take the last digit of the sum, and add 1. That is your target: a sum of 47 gives 7 + 1 = 8. Go to the neighbour whose digit is closest to the target.
The legend above always shows the rule of your tile. “Mod 10” there means the last digit.</source>
        <translation>En un 2 o un 3, suma todas las casillas. Aquí la suma ya está hecha, encima del mapa.
Toma su último dígito y súmale 1. Ese es tu objetivo: una suma de 47 da 7 + 1 = 8. Ve a la vecina cuyo dígito sea el más cercano al objetivo.
La leyenda de arriba siempre muestra la regla de tu casilla. «Mod 10» significa allí el último dígito.</translation>
    </message>
    <message>
        <source>Most boards have a code, which names tiles to append before the goal. Here the code is simply 73, and every way is open.
Each digit names the tile that has it. Of several, take the nearest to the tile before, or at first to the start. Count steps across and down, whatever the moves allow. In a tie, take the first in reading order: left to right, top row first.
Append on the 7, then on the nearer 3. Append on the goal last: that submits your answer.</source>
        <translation>Casi todos los tableros tienen un código, que nombra las casillas que hay que añadir antes de la meta. Aquí el código es simplemente 73, y todos los caminos están abiertos.
Cada dígito nombra la casilla que lo tiene. Si hay varias, toma la más cercana a la anterior, o al principio al inicio. Cuenta los pasos en horizontal y vertical, sin mirar las reglas de movimiento. Si empatan, toma la primera en el orden de lectura: de izquierda a derecha, desde la fila superior.
Añade el 7 y luego el 3 más cercano. Añade la meta al final: así entregas tu respuesta.</translation>
    </message>
    <message>
        <source>Here the code is 552. After the first 5, the nearest 5 is the one that you stand on. So press Append twice there, without moving.
The 2 is the goal itself, and it needs two Appends as well: one for the sequence, and one more to submit.
The goal may also come in the middle of a sequence. If all so far is right, Append there does not submit.</source>
        <translation>Aquí el código es 552. Tras el primer 5, el 5 más cercano es el que pisas. Pulsa Añadir dos veces allí, sin moverte.
El 2 es la propia meta, y también se añade dos veces: una para la secuencia y otra para entregar.
La meta también puede salir en mitad de una secuencia. Si hasta ahí todo es correcto, Añadir en ella no entrega.</translation>
    </message>
    <message>
        <source>Campaign: Gates and gardens</source>
        <translation>Campaña: Verjas y jardines</translation>
    </message>
    <message>
        <source>Twelve designed mazes, with one-way gates, teleporters and switches.</source>
        <translation>Doce laberintos diseñados, con verjas de un solo sentido, teletransportadores e interruptores.</translation>
    </message>
    <message>
        <source>The garden gate</source>
        <translation>La verja del jardín</translation>
    </message>
    <message>
        <source>The long way home</source>
        <translation>El largo camino a casa</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>La rotonda</translation>
    </message>
    <message>
        <source>The ring runs one way round. Miss your turning, and you go round again.</source>
        <translation>El anillo va en un solo sentido. Si te pasas el desvío, das otra vuelta.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>A teleporter puts you on its twin. To go back, step off and on again.</source>
        <translation>Un teletransportador te lleva a su gemelo. Para volver, sal de él y písalo de nuevo.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>Four courts, and hardly a road between them. The teleporters are the map.</source>
        <translation>Cuatro patios y apenas un camino entre ellos. Los teletransportadores son el mapa.</translation>
    </message>
    <message>
        <source>The doorstep</source>
        <translation>El umbral</translation>
    </message>
    <message>
        <source>A teleporter in a corridor is a wall, unless you arrive on it from its twin.</source>
        <translation>Un teletransportador en un pasillo es un muro, salvo que llegues desde su gemelo.</translation>
    </message>
    <message>
        <source>The lever</source>
        <translation>La palanca</translation>
    </message>
    <message>
        <source>Each step onto a switch flips every barrier: the shut ones open, and the open ones shut.</source>
        <translation>Cada vez que pisas un interruptor cambian todas las barreras: las cerradas se abren y las abiertas se cierran.</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pares y nones</translation>
    </message>
    <message>
        <source>Walking over a switch and back flips the barriers twice. A loop lets you cross it once.</source>
        <translation>Ir y volver sobre un interruptor cambia las barreras dos veces. Un rodeo te permite cruzarlo solo una.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Esclusas</translation>
    </message>
    <message>
        <source>Each chamber opens at only one end at a time, like the lock of a canal.</source>
        <translation>Cada cámara se abre por un solo extremo cada vez, como la esclusa de un canal.</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Relojería</translation>
    </message>
    <message>
        <source>Gates decide which way you cross each switch. Count your laps.</source>
        <translation>Las verjas deciden en qué sentido cruzas cada interruptor. Cuenta tus vueltas.</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Mando a distancia</translation>
    </message>
    <message>
        <source>The hedge king</source>
        <translation>El rey de los setos</translation>
    </message>
    <message>
        <source>Everything at once. Three keys lie in three gardens round the king&apos;s lawn.</source>
        <translation>Todo a la vez. Hay tres llaves en tres jardines alrededor del césped del rey.</translation>
    </message>
    <message>
        <source>Campaign: Lights out</source>
        <translation>Campaña: Apagón</translation>
    </message>
    <message>
        <source>Twelve designed mazes, with turrets, hunters and guards.</source>
        <translation>Doce laberintos diseñados, con torretas, cazadores y guardias.</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Turno de noche</translation>
    </message>
    <message>
        <source>Patrols walk these halls. Let them come round the corners to you.</source>
        <translation>Hay patrullas en estas salas. Deja que doblen las esquinas hacia ti.</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Solo personal</translation>
    </message>
    <message>
        <source>The watchman</source>
        <translation>El vigía</translation>
    </message>
    <message>
        <source>A turret never moves, and fires three bolts along one line. Watch a burst from cover, and then cross.</source>
        <translation>Una torreta nunca se mueve y lanza tres disparos en línea. Observa una ráfaga a cubierto y luego cruza.</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Fuego cruzado</translation>
    </message>
    <message>
        <source>Shutters</source>
        <translation>Persianas</translation>
    </message>
    <message>
        <source>A switch flips every barrier. A shut barrier is cover, so choose which turret may see you.</source>
        <translation>Un interruptor cambia todas las barreras. Una barrera cerrada te cubre, así que elige qué torreta puede verte.</translation>
    </message>
    <message>
        <source>Something fast</source>
        <translation>Algo veloz</translation>
    </message>
    <message>
        <source>A hunter has no bolt. It runs at you, and discharges. Back away and aim: one hit is enough.</source>
        <translation>Un cazador no dispara. Corre hacia ti y se descarga. Retrocede y apunta: basta un impacto.</translation>
    </message>
    <message>
        <source>The kennels</source>
        <translation>Las perreras</translation>
    </message>
    <message>
        <source>The switch that opens your way opens the kennels too. Look where you can back off to first.</source>
        <translation>El interruptor que te abre el paso abre también las perreras. Mira antes hacia dónde puedes retroceder.</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Sin retorno</translation>
    </message>
    <message>
        <source>Gates hold robots too. Once you are through one, nothing follows you back, and you cannot retreat.</source>
        <translation>Las verjas también frenan a los robots. Lo que está tras una verja no puede volver, y tú tampoco.</translation>
    </message>
    <message>
        <source>The doorman</source>
        <translation>El portero</translation>
    </message>
    <message>
        <source>A guard fills the corridor. Its shield opens only while it warns, so hold your nerve, or find a way to its back.</source>
        <translation>Un guardia ocupa el pasillo. Su escudo solo se abre mientras avisa, así que mantén la calma o busca su espalda.</translation>
    </message>
    <message>
        <source>Back door</source>
        <translation>Puerta trasera</translation>
    </message>
    <message>
        <source>The assembly line</source>
        <translation>La cadena de montaje</translation>
    </message>
    <message>
        <source>The line runs one way, past every kind of robot. The switch decides which stretch is covered.</source>
        <translation>La cadena va en un sentido y pasa junto a cada tipo de robot. El interruptor decide qué tramo queda a tiro.</translation>
    </message>
    <message>
        <source>The core</source>
        <translation>El núcleo</translation>
    </message>
    <message>
        <source>Number jumping</source>
        <translation>Saltos numéricos</translation>
    </message>
    <message>
        <source>The digit that you stand on says how far you jump. Find a way from the start to the goal.</source>
        <translation>El dígito que pisas dice cuánto saltas. Encuentra un camino del inicio a la meta.</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>salto</translation>
    </message>
    <message>
        <source>Jump exactly this many tiles up, down, left or right.</source>
        <translation>Salta exactamente ese número de casillas arriba, abajo, a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>Odd, odd, even, even</source>
        <translation>Impar, impar, par, par</translation>
    </message>
    <message>
        <source>You walk to a rhythm: onto two odd digits, then onto two even ones, and so on.</source>
        <translation>Caminas a un ritmo: a dos dígitos impares, luego a dos pares, y así sucesivamente.</translation>
    </message>
    <message>
        <source>rhythm</source>
        <translation>ritmo</translation>
    </message>
    <message>
        <source>Step onto an odd digit on beats 1 and 2, and onto an even one on beats 3 and 4.</source>
        <translation>Pisa un dígito impar en los tiempos 1 y 2, y uno par en los tiempos 3 y 4.</translation>
    </message>
    <message>
        <source>beat</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>The beat of your next step. It counts 1, 2, 3, 4 and begins again.</source>
        <translation>El tiempo de tu próximo paso. Cuenta 1, 2, 3, 4 y vuelve a empezar.</translation>
    </message>
    <message>
        <source>No left turn</source>
        <translation>Prohibido girar a la izquierda</translation>
    </message>
    <message>
        <source>You drive through a town where nobody may turn left or turn back. Your first move may go any way.</source>
        <translation>Conduces por una ciudad donde nadie puede girar a la izquierda ni dar la vuelta. Tu primer movimiento puede ir en cualquier dirección.</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>recto</translation>
    </message>
    <message>
        <source>Go straight on.</source>
        <translation>Sigue recto.</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>giro</translation>
    </message>
    <message>
        <source>Turn right.</source>
        <translation>Gira a la derecha.</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>cruce</translation>
    </message>
    <message>
        <source>Go straight on, or turn right.</source>
        <translation>Sigue recto o gira a la derecha.</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>rumbo</translation>
    </message>
    <message>
        <source>The way that you last went: 1 is up, 2 right, 3 down and 4 left.</source>
        <translation>La dirección de tu último movimiento: 1 es arriba, 2 derecha, 3 abajo y 4 izquierda.</translation>
    </message>
    <message>
        <source>A knight&apos;s errand</source>
        <translation>El recado del caballo</translation>
    </message>
    <message>
        <source>A knight has two calls to make before he may rest at the goal: first on any 1, and then on any 7.</source>
        <translation>Un caballo debe hacer dos visitas antes de descansar en la meta: primero a cualquier 1 y luego a cualquier 7.</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>caballo</translation>
    </message>
    <message>
        <source>Move as a chess knight does, onto a digit that is one higher or two lower.</source>
        <translation>Muévete como el caballo del ajedrez, a un dígito que sea uno más o dos menos.</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>visitas</translation>
    </message>
    <message>
        <source>The calls that you have made. Landing on a 1 is the first, and after that a 7 is the second.</source>
        <translation>Las visitas que has hecho. Caer en un 1 es la primera, y después un 7 es la segunda.</translation>
    </message>
    <message>
        <source>An exact total</source>
        <translation>Un total exacto</translation>
    </message>
    <message>
        <source>Every tile that you enter adds its digit to your total. Reach the goal with exactly 50.</source>
        <translation>Cada casilla en la que entras suma su dígito a tu total. Llega a la meta con exactamente 50.</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>vertical</translation>
    </message>
    <message>
        <source>Step up or down.</source>
        <translation>Da un paso arriba o abajo.</translation>
    </message>
    <message>
        <source>level</source>
        <translation>horizontal</translation>
    </message>
    <message>
        <source>Step left or right.</source>
        <translation>Da un paso a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>The sum of the digits that you have entered.</source>
        <translation>La suma de los dígitos en los que has entrado.</translation>
    </message>
    <message>
        <source>The digits are the heights of rocks in a bay. The water rises with each step, and then drains away all at once. You cannot stand still.</source>
        <translation>Los dígitos son las alturas de las rocas de una bahía. El agua sube con cada paso y luego se retira de golpe. No puedes quedarte quieto.</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roca</translation>
    </message>
    <message>
        <source>Step onto a rock that is at least as high as the tide.</source>
        <translation>Pisa una roca que sea al menos tan alta como la marea.</translation>
    </message>
    <message>
        <source>tide</source>
        <translation>marea</translation>
    </message>
    <message>
        <source>It rises by one with each step, and after 5 falls back to 1.</source>
        <translation>Sube uno con cada paso, y tras el 5 vuelve al 1.</translation>
    </message>
    <message>
        <source>The fuel tank</source>
        <translation>El depósito</translation>
    </message>
    <message>
        <source>Odd tiles burn fuel, and even tiles fill the tank. It may neither run dry nor spill over.</source>
        <translation>Las casillas impares gastan gasolina y las pares llenan el depósito. No puede faltarle ni rebosar.</translation>
    </message>
    <message>
        <source>road</source>
        <translation>carretera</translation>
    </message>
    <message>
        <source>Step onto any neighbour, if the tank allows it.</source>
        <translation>Ve a cualquier vecina, si el depósito lo permite.</translation>
    </message>
    <message>
        <source>fuel</source>
        <translation>gasolina</translation>
    </message>
    <message>
        <source>Entering an even digit adds that much, and entering an odd digit takes that much away.</source>
        <translation>Entrar en un dígito par añade esa cantidad, y entrar en uno impar la quita.</translation>
    </message>
    <message>
        <source>Straight and slant</source>
        <translation>Recto y sesgo</translation>
    </message>
    <message>
        <source>The digit says how far you jump, but your jumps take turns: the first is straight, the second diagonal, and so on.</source>
        <translation>El dígito dice cuánto saltas, pero tus saltos se alternan: el primero es recto, el segundo diagonal, y así sucesivamente.</translation>
    </message>
    <message>
        <source>Jump exactly this many tiles: straight while slant is 0, and diagonally while it is 1.</source>
        <translation>Salta exactamente ese número de casillas: recto si sesgo es 0, y en diagonal si es 1.</translation>
    </message>
    <message>
        <source>slant</source>
        <translation>sesgo</translation>
    </message>
    <message>
        <source>It changes between 0 and 1 with every jump.</source>
        <translation>Cambia entre 0 y 1 con cada salto.</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Eco</translation>
    </message>
    <message>
        <source>You jump as far as the tile before this one said. The first jump is one tile long.</source>
        <translation>Saltas tanto como decía la casilla anterior a esta. El primer salto es de una casilla.</translation>
    </message>
    <message>
        <source>Jump up, down, left or right, exactly as many tiles as the echo says.</source>
        <translation>Salta arriba, abajo, a la izquierda o a la derecha, tantas casillas como diga el eco.</translation>
    </message>
    <message>
        <source>echo</source>
        <translation>eco</translation>
    </message>
    <message>
        <source>The digit of the tile that you have just left.</source>
        <translation>El dígito de la casilla que acabas de dejar.</translation>
    </message>
    <message>
        <source>The changing stride</source>
        <translation>La zancada cambiante</translation>
    </message>
    <message>
        <source>All your jumps are as long as your stride, which some tiles lengthen and others shorten.</source>
        <translation>Todos tus saltos miden lo que tu zancada, que unas casillas alargan y otras acortan.</translation>
    </message>
    <message>
        <source>Jump one stride up or down.</source>
        <translation>Salta una zancada arriba o abajo.</translation>
    </message>
    <message>
        <source>Jump one stride left or right.</source>
        <translation>Salta una zancada a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>diagonal</translation>
    </message>
    <message>
        <source>Jump one stride diagonally.</source>
        <translation>Salta una zancada en diagonal.</translation>
    </message>
    <message>
        <source>Jump one stride up, down, left or right.</source>
        <translation>Salta una zancada arriba, abajo, a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>stride</source>
        <translation>zancada</translation>
    </message>
    <message>
        <source>Landing on a 5 makes it one longer, and landing on a 4 one shorter.</source>
        <translation>Caer en un 5 la alarga en uno, y caer en un 4 la acorta en uno.</translation>
    </message>
    <message>
        <source>Thirteen small boards that teach Uncanny&apos;s usual rules, called Draft, one at a time.</source>
        <translation>Trece tableros pequeños que enseñan, una a una, las reglas habituales de Uncanny, llamadas Borrador.</translation>
    </message>
    <message>
        <source>You are on the framed tile that is marked “You”, and your goal has a green ring. There are no walls. Instead, the digit that you stand on picks a rule, and the rule says which neighbours you may enter.
On a 0 or a 1, go to the neighbour whose digit is closest to the goal&apos;s digit.
Walk with the arrows, and on the goal press Append (Space). White marks on the map are the exits that you have tried.</source>
        <translation>Estás en la casilla enmarcada que dice «Tú», y tu meta tiene un anillo verde. No hay muros: el dígito que pisas elige una regla, y la regla dice en qué casillas vecinas puedes entrar.
Desde un 0 o un 1, ve a la vecina cuyo dígito sea el más cercano al de la meta.
Camina con las flechas, y en la meta pulsa Añadir (Espacio). Las marcas blancas del mapa son las salidas que has probado.</translation>
    </message>
    <message>
        <source>A real board does not tell you its code: you work it out from the digits. Each size has its own way, and that of 6×6 is the shortest.
Press Next step, or Enter, to see it done on this board. Every way is open here.</source>
        <translation>Un tablero de verdad no te dice su código: lo calculas con los dígitos. Cada tamaño tiene su método, y el de 6×6 es el más corto.
Pulsa Siguiente, o Intro, para verlo en este tablero. Aquí todos los caminos están abiertos.</translation>
    </message>
    <message>
        <source>On 5×5 the code is a word in a letter cipher. Real words have eight letters, and this one is cut to four.
Press Next step, or Enter, to see it done on this board.</source>
        <translation>En 5×5 el código es una palabra cifrada. Las palabras de verdad tienen ocho letras, y esta se ha acortado a cuatro.
Pulsa Siguiente, o Intro, para verlo en este tablero.</translation>
    </message>
    <message>
        <source>On 4×4 the code is one long number. This board is mostly zeros, which keeps it short.
Press Next step, or Enter, to see it done on this board.</source>
        <translation>En 4×4 el código es un solo número largo. Este tablero es casi todo ceros, así que queda corto.
Pulsa Siguiente, o Intro, para verlo en este tablero.</translation>
    </message>
    <message>
        <source>Besides Draft there is a second set of rules, Released. It gives the digits other types, and adds no 1 to a target. It also opens more ways: the neighbour furthest from the target as well as the closest, and the lowest border as well as the highest. A direction that leaves the board turns into its opposite.
But each refused move or wrong Append is a strike, and the third resets you. Read the legend, and think first.</source>
        <translation>Además de Borrador hay otro reglamento, Original. Da otros tipos a los dígitos, y no suma 1 al objetivo. También abre más caminos: la vecina más lejana del objetivo además de la más cercana, y el borde más bajo además del más alto. Una dirección que sale del tablero se convierte en la contraria.
Pero cada movimiento rechazado o Añadir erróneo es una falta, y la tercera te reinicia. Lee la leyenda, y piensa antes.</translation>
    </message>
    <message>
        <source>Moves and code</source>
        <translation>Movimientos y código</translation>
    </message>
    <message>
        <source>This is a real board, under Draft again. It needs both: the code tells you which tiles to append, and the moves how to get to them.
First find the code and its two tiles, as in lesson 9. Then walk there by the legend, Append on each, and last on the goal.
If the adding tires you, switch Sums on. If you are lost, ask the coach.</source>
        <translation>Este es un tablero de verdad, otra vez con Borrador. Necesita las dos cosas: el código te dice qué casillas añadir, y los movimientos cómo llegar a ellas.
Primero halla el código y sus dos casillas, como en la lección 9. Luego camina hasta ellas según la leyenda, añade cada una y al final la meta.
Si te cansa sumar, activa Sumas. Si te pierdes, pregunta al tutor.</translation>
    </message>
    <message>
        <source>Forty logic mazes</source>
        <translation>Cuarenta laberintos lógicos</translation>
    </message>
    <message>
        <source>Ten chapters, each with one short rule. Every board has one shortest solution. The first of a chapter takes a minute or two, and the last may take an evening.</source>
        <translation>Diez capítulos, cada uno con una regla breve. Cada tablero tiene una sola solución más corta. El primero de un capítulo lleva un par de minutos, y el último quizá una tarde.</translation>
    </message>
    <message>
        <source>Number jumping: First hops</source>
        <translation>Saltos numéricos: Primeros brincos</translation>
    </message>
    <message>
        <source>Number jumping: The long way round</source>
        <translation>Saltos numéricos: El gran rodeo</translation>
    </message>
    <message>
        <source>Number jumping: Near misses</source>
        <translation>Saltos numéricos: Por poco</translation>
    </message>
    <message>
        <source>Number jumping: The grand tour</source>
        <translation>Saltos numéricos: La gran gira</translation>
    </message>
    <message>
        <source>Odd, odd, even, even: Counting in</source>
        <translation>Impar, impar, par, par: Marcando el compás</translation>
    </message>
    <message>
        <source>Odd, odd, even, even: Off the beat</source>
        <translation>Impar, impar, par, par: A destiempo</translation>
    </message>
    <message>
        <source>Odd, odd, even, even: Round dance</source>
        <translation>Impar, impar, par, par: Danza en corro</translation>
    </message>
    <message>
        <source>Odd, odd, even, even: The long march</source>
        <translation>Impar, impar, par, par: La larga marcha</translation>
    </message>
    <message>
        <source>No left turn: Round the block</source>
        <translation>Prohibido girar a la izquierda: La vuelta a la manzana</translation>
    </message>
    <message>
        <source>No left turn: Side streets</source>
        <translation>Prohibido girar a la izquierda: Callejuelas</translation>
    </message>
    <message>
        <source>No left turn: Rush hour</source>
        <translation>Prohibido girar a la izquierda: Hora punta</translation>
    </message>
    <message>
        <source>No left turn: The old town</source>
        <translation>Prohibido girar a la izquierda: El casco antiguo</translation>
    </message>
    <message>
        <source>A knight&apos;s errand: The squire</source>
        <translation>El recado del caballo: El escudero</translation>
    </message>
    <message>
        <source>A knight&apos;s errand: Two calls</source>
        <translation>El recado del caballo: Dos visitas</translation>
    </message>
    <message>
        <source>A knight&apos;s errand: Over the hills</source>
        <translation>El recado del caballo: Tras las colinas</translation>
    </message>
    <message>
        <source>A knight&apos;s errand: The quest</source>
        <translation>El recado del caballo: La gesta</translation>
    </message>
    <message>
        <source>An exact total: Small change</source>
        <translation>Un total exacto: Calderilla</translation>
    </message>
    <message>
        <source>An exact total: To the penny</source>
        <translation>Un total exacto: Al céntimo</translation>
    </message>
    <message>
        <source>An exact total: The audit</source>
        <translation>Un total exacto: La auditoría</translation>
    </message>
    <message>
        <source>An exact total: The last farthing</source>
        <translation>Un total exacto: La última moneda</translation>
    </message>
    <message>
        <source>Tides: Rock pools</source>
        <translation>Mareas: Charcas</translation>
    </message>
    <message>
        <source>Tides: Wet feet</source>
        <translation>Mareas: Pies mojados</translation>
    </message>
    <message>
        <source>Tides: The causeway</source>
        <translation>Mareas: La calzada</translation>
    </message>
    <message>
        <source>Tides: Spring tide</source>
        <translation>Mareas: Marea viva</translation>
    </message>
    <message>
        <source>The fuel tank: A short drive</source>
        <translation>El depósito: Un paseo corto</translation>
    </message>
    <message>
        <source>The fuel tank: Running on fumes</source>
        <translation>El depósito: En la reserva</translation>
    </message>
    <message>
        <source>The fuel tank: Back roads</source>
        <translation>El depósito: Carreteras secundarias</translation>
    </message>
    <message>
        <source>The fuel tank: The desert crossing</source>
        <translation>El depósito: La travesía del desierto</translation>
    </message>
    <message>
        <source>Straight and slant: Zigzag</source>
        <translation>Recto y sesgo: Zigzag</translation>
    </message>
    <message>
        <source>Straight and slant: Crossed paths</source>
        <translation>Recto y sesgo: Caminos cruzados</translation>
    </message>
    <message>
        <source>Straight and slant: Cat&apos;s cradle</source>
        <translation>Recto y sesgo: El juego del cordel</translation>
    </message>
    <message>
        <source>Straight and slant: The web</source>
        <translation>Recto y sesgo: La telaraña</translation>
    </message>
    <message>
        <source>Echo: Who said that?</source>
        <translation>Eco: ¿Quién lo dijo?</translation>
    </message>
    <message>
        <source>Echo: Afterthought</source>
        <translation>Eco: Resonancia</translation>
    </message>
    <message>
        <source>Echo: The canyon</source>
        <translation>Eco: El cañón</translation>
    </message>
    <message>
        <source>Echo: The whispering gallery</source>
        <translation>Eco: La galería de los susurros</translation>
    </message>
    <message>
        <source>The changing stride: Growing up</source>
        <translation>La zancada cambiante: Creciendo</translation>
    </message>
    <message>
        <source>The changing stride: Long legs</source>
        <translation>La zancada cambiante: Piernas largas</translation>
    </message>
    <message>
        <source>The changing stride: Seven-league boots</source>
        <translation>La zancada cambiante: Botas de siete leguas</translation>
    </message>
    <message>
        <source>The changing stride: Giant steps</source>
        <translation>La zancada cambiante: Pasos de gigante</translation>
    </message>
    <message>
        <source>A gate lets you pass only along its arrows. None of them can trap you here, so try them.</source>
        <translation>Una verja solo deja pasar en el sentido de sus flechas. Aquí ninguna puede atraparte, así que pruébalas.</translation>
    </message>
    <message>
        <source>The key lies at the foot of the tower. Getting to it, and back again, takes two different roads.</source>
        <translation>La llave está al pie de la torre. Para ir y para volver hay dos caminos distintos.</translation>
    </message>
    <message>
        <source>The switch is far from the barriers that matter, so remember how you left it.</source>
        <translation>El interruptor está lejos de las barreras que importan, así que recuerda cómo lo dejaste.</translation>
    </message>
    <message>
        <source>The way out is locked twice, and the keys lie in the stores. Doors stop bolts, and robots too.</source>
        <translation>La salida tiene dos cierres, y las llaves están en los almacenes. Las puertas detienen los disparos, y también a los robots.</translation>
    </message>
    <message>
        <source>Turrets cover the court from its edges. The columns are all the cover that there is.</source>
        <translation>Las torretas cubren el patio desde los bordes. Las columnas son la única protección.</translation>
    </message>
    <message>
        <source>A guard faces the way by which you would reach it first. Teleporters give you other ways round.</source>
        <translation>Un guardia mira hacia donde llegarías antes. Los teletransportadores te dan otros rodeos.</translation>
    </message>
    <message>
        <source>The House</source>
        <translation>La Casa</translation>
    </message>
    <message>
        <source>A story in ten places, with keys, locks and robots. It is quietly uncanny, and nothing jumps out.</source>
        <translation>Una historia en diez lugares, con llaves, cerraduras y robots. Es inquietante sin estridencias, y no hay sustos.</translation>
    </message>
    <message>
        <source>The librarian&apos;s lock</source>
        <translation>La cerradura de la biblioteca</translation>
    </message>
    <message>
        <source>Step only onto a digit that is one more or one less than yours.</source>
        <translation>Pisa solo una cifra que sea uno más o uno menos que la tuya.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>Step onto a neighbour that is one more or one less.</source>
        <translation>Pisa una casilla vecina que sea uno más o uno menos.</translation>
    </message>
    <message>
        <source>The mirror lock</source>
        <translation>La cerradura de los espejos</translation>
    </message>
    <message>
        <source>The digit that you stand on throws you exactly that far, up, down, left or right.</source>
        <translation>La cifra que pisas te lanza justo esa distancia, hacia arriba, abajo, la izquierda o la derecha.</translation>
    </message>
    <message>
        <source>Jump in a straight line, as many tiles as your digit says.</source>
        <translation>Salta en línea recta tantas casillas como diga tu cifra.</translation>
    </message>
    <message>
        <source>The stoker&apos;s lock</source>
        <translation>La cerradura del fogonero</translation>
    </message>
    <message>
        <source>Even digits add that much fuel, and odd ones burn it. Keep it from 0 to 9.</source>
        <translation>Las cifras pares añaden esa gasolina y las impares la queman. Mantenla entre 0 y 9.</translation>
    </message>
    <message>
        <source>The lock of the clock</source>
        <translation>La cerradura del reloj</translation>
    </message>
    <message>
        <source>Time only goes forward. Step onto a digit that is one or two more than yours; after 9 comes 0.</source>
        <translation>El tiempo solo avanza. Pisa una cifra que sea uno o dos más que la tuya; tras el 9 viene el 0.</translation>
    </message>
    <message>
        <source>Step onto a neighbour that is one or two hours later.</source>
        <translation>Pisa una casilla vecina que sea una o dos horas más tarde.</translation>
    </message>
    <message>
        <source>The drive</source>
        <translation>El camino de entrada</translation>
    </message>
    <message>
        <source>The letter had no sender. It said: “Come home. Your room is as you left it.” You have never been here before. Make for the clock tower, and walk up to any sign to read it.</source>
        <translation>La carta no tenía remitente. Decía: «Vuelve a casa. Tu cuarto está como lo dejaste». Nunca has estado aquí. Dirígete a la torre del reloj y acércate a los letreros para leerlos.</translation>
    </message>
    <message>
        <source>The sun is about to set. It has been about to for some time.</source>
        <translation>El sol está a punto de ponerse. Lleva ya un tiempo así.</translation>
    </message>
    <message>
        <source>The House at dusk, with one window lit.</source>
        <translation>La Casa al anochecer, con una ventana encendida.</translation>
    </message>
    <message>
        <source>You used to hide things behind cracked walls. Push against the one beside this sign. We never told.</source>
        <translation>Solías esconder cosas tras las paredes agrietadas. Empuja la que está junto a este letrero. Nunca nos chivamos.</translation>
    </message>
    <message>
        <source>You wished at the well once, to go far away. We have kept the coins.</source>
        <translation>Una vez pediste al pozo irte muy lejos. Hemos guardado las monedas.</translation>
    </message>
    <message>
        <source>Welcome home. The front door is to the left, past the old tree. To the right is only the well.</source>
        <translation>Qué bien que hayas vuelto. La puerta queda a la izquierda, pasado el viejo árbol. A la derecha solo está el pozo.</translation>
    </message>
    <message>
        <source>No callers. No pedlars. Family only.</source>
        <translation>Ni visitas ni vendedores. Solo la familia.</translation>
    </message>
    <message>
        <source>The hall</source>
        <translation>El vestíbulo</translation>
    </message>
    <message>
        <source>Nobody comes to take your coat. The key to the inner door lies in plain sight, behind a gate that opens the wrong way.</source>
        <translation>Nadie viene a recogerte el abrigo. La llave de la puerta interior está a la vista, tras una verja que se abre al revés.</translation>
    </message>
    <message>
        <source>The key is in the music room, where you dropped it. Go round by the passage near the front door.</source>
        <translation>La llave está en la sala de música, donde se te cayó. Da la vuelta por el pasillo junto a la entrada.</translation>
    </message>
    <message>
        <source>Every clock in the House shows the same time. They are not broken. They are waiting.</source>
        <translation>Todos los relojes de la Casa marcan la misma hora. No están rotos. Esperan.</translation>
    </message>
    <message>
        <source>You never finished your piece. We are still holding the last note.</source>
        <translation>Nunca terminaste tu pieza. Seguimos sosteniendo la última nota.</translation>
    </message>
    <message>
        <source>The clockmaker, holding her child by the hand.</source>
        <translation>La relojera, con su criatura de la mano.</translation>
    </message>
    <message>
        <source>To the music room. A gate lets you through only from the side where it stands open.</source>
        <translation>A la sala de música. Una verja solo deja pasar desde el lado por el que está abierta.</translation>
    </message>
    <message>
        <source>Please do not go out again.</source>
        <translation>Por favor, no vuelvas a salir.</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>La biblioteca</translation>
    </message>
    <message>
        <source>A child&apos;s drawing. The House has eyes, and watches someone leave with a suitcase.</source>
        <translation>Un dibujo infantil. La Casa tiene ojos y mira cómo alguien se va con una maleta.</translation>
    </message>
    <message>
        <source>Well done. You always were quick at that one.</source>
        <translation>Muy bien. Esa siempre se te dio bien.</translation>
    </message>
    <message>
        <source>Books are shelved in order. Beside a 3 stands a 2 or a 4, and nothing else. The lock is of the same opinion.</source>
        <translation>Los libros van en orden. Junto a un 3 va un 2 o un 4, y nada más. La cerradura opina lo mismo.</translation>
    </message>
    <message>
        <source>From her diary: “The child wants to see the sea. I said: after supper.”</source>
        <translation>De su diario: «La criatura quiere ver el mar. Le he dicho: después de cenar».</translation>
    </message>
    <message>
        <source>From her diary: “I have taught the House to write. It is very polite.”</source>
        <translation>De su diario: «He enseñado a la Casa a escribir. Es muy educada».</translation>
    </message>
    <message>
        <source>From her diary: “I have taught the House to light its own lamps.”</source>
        <translation>De su diario: «He enseñado a la Casa a encender sus propias lámparas».</translation>
    </message>
    <message>
        <source>From her diary: “Gone, before supper. I have told the House to keep everything just as it is.”</source>
        <translation>De su diario: «Se ha ido antes de cenar. Le he dicho a la Casa que lo deje todo tal como está».</translation>
    </message>
    <message>
        <source>The clockmaker. Where the child stood, the paper is pale.</source>
        <translation>La relojera. Donde estaba la criatura, el papel está pálido.</translation>
    </message>
    <message>
        <source>You planted this tree. It has not dropped one leaf since. We do not allow it.</source>
        <translation>Tú plantaste este árbol. No ha perdido ni una hoja desde entonces. No se lo permitimos.</translation>
    </message>
    <message>
        <source>The gardener left in the ninth year. He said that he missed the mornings.</source>
        <translation>El jardinero se fue al noveno año. Dijo que echaba de menos las mañanas.</translation>
    </message>
    <message>
        <source>You are taller than we remember. Never mind.</source>
        <translation>Has crecido más de lo que recordábamos. No importa.</translation>
    </message>
    <message>
        <source>Two doors lead to the tree: the diamond and the star. You will need them both.</source>
        <translation>Dos puertas llevan al árbol: el rombo y la estrella. Necesitarás las dos.</translation>
    </message>
    <message>
        <source>The ice house</source>
        <translation>La casa del hielo</translation>
    </message>
    <message>
        <source>The mirrors say that you are not the child. The mirrors are often unkind.</source>
        <translation>Los espejos dicen que no eres la criatura. Los espejos suelen ser crueles.</translation>
    </message>
    <message>
        <source>The House at dusk, with every window lit. Someone stands on the drive, in your coat.</source>
        <translation>La Casa al anochecer, con todas las ventanas encendidas. Hay alguien en el camino, con tu abrigo.</translation>
    </message>
    <message>
        <source>Your ninth birthday. We have kept all of it.</source>
        <translation>Tu noveno cumpleaños. Lo hemos guardado entero.</translation>
    </message>
    <message>
        <source>This lock throws you as a mirror does. On a 2 you go two tiles, in a straight line, over whatever lies between.</source>
        <translation>Esta cerradura te lanza como un espejo. En un 2 avanzas dos casillas en línea recta, por encima de lo que haya en medio.</translation>
    </message>
    <message>
        <source>Choose a tile, and go there. If you are lost, work backwards from the goal.</source>
        <translation>Elige una casilla y ve a ella. Si te pierdes, piensa desde la meta hacia atrás.</translation>
    </message>
    <message>
        <source>She was in your room a moment ago.</source>
        <translation>Hace un momento estaba en tu cuarto.</translation>
    </message>
    <message>
        <source>Below stairs</source>
        <translation>La zona de servicio</translation>
    </message>
    <message>
        <source>The plan of a servant. It was built to carry cocoa upstairs.</source>
        <translation>El plano de un criado. Se construyó para subir el cacao.</translation>
    </message>
    <message>
        <source>We are so sorry about the staff. They do not read our signs.</source>
        <translation>Sentimos mucho lo del servicio. No lee nuestros letreros.</translation>
    </message>
    <message>
        <source>Pantry. Cocoa, 14,600 cups, not called for.</source>
        <translation>Despensa. Cacao, 14 600 tazas, sin recoger.</translation>
    </message>
    <message>
        <source>We wrote to everyone. Eleven thousand letters. You are the only one who came.</source>
        <translation>Escribimos a todo el mundo. Once mil cartas. Solo has venido tú.</translation>
    </message>
    <message>
        <source>Rota. Monday: wait. Tuesday: wait. Wednesday: dust, and wait.</source>
        <translation>Turnos. Lunes: esperar. Martes: esperar. Miércoles: quitar el polvo y esperar.</translation>
    </message>
    <message>
        <source>The boiler room</source>
        <translation>La sala de calderas</translation>
    </message>
    <message>
        <source>It takes a great deal of heat to hold one evening still. Two barriers stand behind the engine. Each switch that opens one also lets a turret look out, so know where your cover is.</source>
        <translation>Hace falta mucho calor para mantener quieta una tarde. Tras la máquina hay dos barreras. Cada interruptor que abre una deja asomar también una torreta, así que fíjate en dónde cubrirte.</translation>
    </message>
    <message>
        <source>We know that you are not the child. We knew at the gate.</source>
        <translation>Sabemos que no eres la criatura. Lo supimos en la entrada.</translation>
    </message>
    <message>
        <source>Stoking: an even digit adds that much fuel, and an odd one burns it. Never below 0, and never above 9.</source>
        <translation>Para cargar: una cifra par añade esa gasolina y una impar la quema. Nunca menos de 0 ni más de 9.</translation>
    </message>
    <message>
        <source>The servants will stand still while you think. They were well brought up.</source>
        <translation>Los criados se quedarán quietos mientras piensas. Están bien educados.</translation>
    </message>
    <message>
        <source>Engine room. Both switches, please. They are at the two ends of the long passage.</source>
        <translation>Sala de máquinas. Los dos interruptores, por favor. Están en los extremos del pasillo largo.</translation>
    </message>
    <message>
        <source>We burned the coal, and then the guest wing.</source>
        <translation>Quemamos el carbón, y luego el ala de invitados.</translation>
    </message>
    <message>
        <source>We are very tired.</source>
        <translation>Estamos muy cansados.</translation>
    </message>
    <message>
        <source>The star is to the left. It wakes the turret at the other end.</source>
        <translation>La estrella está a la izquierda. Despierta la torreta del otro extremo.</translation>
    </message>
    <message>
        <source>The diamond is to the right. Wait in a niche until a burst has passed.</source>
        <translation>El rombo está a la derecha. Espera en un hueco a que pase la ráfaga.</translation>
    </message>
    <message>
        <source>The workshop</source>
        <translation>El taller</translation>
    </message>
    <message>
        <source>Her last note: “House, I was wrong to ask it of you. I cannot reach the clock any more. Find someone who can.”</source>
        <translation>Su última nota: «Casa, hice mal en pedírtelo. Ya no alcanzo el reloj. Busca a alguien que pueda».</translation>
    </message>
    <message>
        <source>That is why we wrote. We did not think that you would come if we put it like that.</source>
        <translation>Por eso escribimos. No creímos que vinieras si lo decíamos así.</translation>
    </message>
    <message>
        <source>A postcard, thirty years old: “The sea is wonderful. I am happy here. Do not wait up.”</source>
        <translation>Una postal de hace treinta años: «El mar es maravilloso. Soy feliz aquí. No me esperéis».</translation>
    </message>
    <message>
        <source>She made this one to fetch the child in from the garden. It has never stopped looking.</source>
        <translation>A este lo hizo para traer a la criatura del jardín. Nunca ha dejado de buscar.</translation>
    </message>
    <message>
        <source>Staff entrance to the left and to the right. The butler dislikes being walked round.</source>
        <translation>Entrada de servicio a izquierda y derecha. Al mayordomo no le gusta que lo rodeen.</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>Tu cuarto</translation>
    </message>
    <message>
        <source>The way to the clock leads through the nursery. The House has remembered it so often that there are several. It wants you to go on, and it wants you to stay.</source>
        <translation>El camino al reloj pasa por el cuarto de la criatura. La Casa lo ha recordado tantas veces que hay varios. Quiere que sigas, y quiere que te quedes.</translation>
    </message>
    <message>
        <source>The last lock. Time only goes forward, by one hour or by two. After 9 comes 0.</source>
        <translation>La última cerradura. El tiempo solo avanza, una hora o dos. Tras el 9 viene el 0.</translation>
    </message>
    <message>
        <source>Will it hurt, do you think? No. Do not tell us. Go on.</source>
        <translation>¿Crees que dolerá? No. No nos lo digas. Sigue.</translation>
    </message>
    <message>
        <source>This room, from behind you. The paint is still wet.</source>
        <translation>Esta habitación, vista desde detrás de ti. La pintura aún está fresca.</translation>
    </message>
    <message>
        <source>The bed is made. You could lie down, only for a moment. It would always be this moment.</source>
        <translation>La cama está hecha. Podrías tumbarte, solo un momento. Siempre sería este momento.</translation>
    </message>
    <message>
        <source>One door of each room leads on, and the other leads back here. We cannot help it.</source>
        <translation>En cada cuarto, una puerta sigue adelante y la otra vuelve aquí. No podemos evitarlo.</translation>
    </message>
    <message>
        <source>Morning</source>
        <translation>La mañana</translation>
    </message>
    <message>
        <source>The clock struck all night, to catch up. Forty years of leaves have grown over the courts, and the way that you came is not quite the way out.</source>
        <translation>El reloj ha sonado toda la noche para ponerse al día. Cuarenta años de hojas han cubierto los patios, y el camino por el que viniste no es del todo el de salida.</translation>
    </message>
    <message>
        <source>Oh. So that is what comes next.</source>
        <translation>Oh. Así que esto es lo que viene después.</translation>
    </message>
    <message>
        <source>The House in the morning, with its door open.</source>
        <translation>La Casa por la mañana, con la puerta abierta.</translation>
    </message>
    <message>
        <source>A leaf fell at ten past six. We watched it all the way down.</source>
        <translation>A las seis y diez cayó una hoja. La miramos caer hasta el suelo.</translation>
    </message>
    <message>
        <source>We have made a wish of our own. We are not telling.</source>
        <translation>Hemos pedido un deseo nosotros también. No lo vamos a contar.</translation>
    </message>
    <message>
        <source>This path has grown over. Go round by the well.</source>
        <translation>Este camino se ha cerrado. Da la vuelta por el pozo.</translation>
    </message>
    <message>
        <source>Callers welcome.</source>
        <translation>Se admiten visitas.</translation>
    </message>
    <message>
        <source>If you are passing the sea, would you take the doll?</source>
        <translation>Si pasas por el mar, ¿te llevarías la muñeca?</translation>
    </message>
    <message>
        <source>On the road you look back, with the doll under your arm. The windows are dark, because it is day, and somewhere inside a piano finishes its piece.

A week later there is a letter with no sender. It says: “It rained on Tuesday. We liked it very much. You need not come.”

You think that you might.</source>
        <translation>En el camino miras atrás, con la muñeca bajo el brazo. Las ventanas están a oscuras, porque es de día, y dentro, en algún lugar, un piano termina su pieza.

Una semana después llega una carta sin remitente. Dice: «El martes llovió. Nos gustó mucho. No hace falta que vengas».

Piensas que quizá vayas.</translation>
    </message>
    <message>
        <source>Scratched low down, by a child: “When I am big I will see the sea.”</source>
        <translation>Grabado muy abajo, con letra infantil: «Cuando sea mayor veré el mar».</translation>
    </message>
    <message>
        <source>You hid here at bedtime. She always pretended not to know.</source>
        <translation>Aquí te escondías a la hora de dormir. Ella siempre fingía no saberlo.</translation>
    </message>
    <message>
        <source>Supper is laid for two. It has been on the table for forty years, and it is still warm.</source>
        <translation>La cena está puesta para dos. Lleva cuarenta años en la mesa, y sigue caliente.</translation>
    </message>
    <message>
        <source>Some of the clockmaker’s locks have no key. They ask a question instead. Push against one, and everything waits while you think.</source>
        <translation>Algunas cerraduras de la relojera no tienen llave. Hacen una pregunta. Empuja una, y todo esperará mientras piensas.</translation>
    </message>
    <message>
        <source>Walk its tiles from the start to the goal. If you tire of it, leave it. It does not mind waiting.</source>
        <translation>Recorre sus casillas de la salida a la meta. Si te cansas, déjala. No le importa esperar.</translation>
    </message>
    <message>
        <source>The courts</source>
        <translation>Los patios</translation>
    </message>
    <message>
        <source>A switch flips only the barriers that bear its shape. The way out lies beyond the great tree, behind two of them.</source>
        <translation>Un interruptor solo cambia las barreras que llevan su forma. La salida está más allá del gran árbol, detrás de dos de ellas.</translation>
    </message>
    <message>
        <source>She used to sit here, and watch the drive. One day she did not come in. We kept her supper warm.</source>
        <translation>Aquí se sentaba ella a mirar el camino. Un día ya no entró. Le guardamos la cena caliente.</translation>
    </message>
    <message>
        <source>You never did put things back as you found them.</source>
        <translation>Nunca dejabas las cosas como las encontrabas.</translation>
    </message>
    <message>
        <source>Step onto a switch to flip it. Step off and on again to flip it back.</source>
        <translation>Pisa un interruptor para cambiarlo. Sal y vuelve a pisarlo para dejarlo como estaba.</translation>
    </message>
    <message>
        <source>Here the House keeps what must not spoil, in rooms that no passage leads to. A teleporter puts you on its twin; step off and on again to go back.</source>
        <translation>Aquí guarda la Casa lo que no debe estropearse, en salas a las que no lleva ningún pasillo. Un teletransportador te deja en su gemelo; sal y vuelve a entrar para regresar.</translation>
    </message>
    <message>
        <source>Your last piano lesson. It was snowing. Please do not breathe on it.</source>
        <translation>Tu última clase de piano. Nevaba. Por favor, no le eches el aliento.</translation>
    </message>
    <message>
        <source>The way out is behind the fountain, but not from this side. Go by your old days. We have kept them cold.</source>
        <translation>La salida está detrás de la fuente, pero no por este lado. Ve por tus viejos días. Los hemos guardado en frío.</translation>
    </message>
    <message>
        <source>The servants have heard what the mirrors said, and they are under orders to turn strangers out. Someone has left you a gun. The key to the back stairs is in the pantry.</source>
        <translation>Los criados han oído lo que dijeron los espejos, y tienen orden de echar a los extraños. Alguien te ha dejado un arma. La llave de la escalera de servicio está en la despensa.</translation>
    </message>
    <message>
        <source>Her butler still guards the key to her room. Shots glance off his front, but his back is bare. Find a way round him, and watch for the quick one.</source>
        <translation>Su mayordomo aún guarda la llave de su cuarto. Los disparos le rebotan por delante, pero tiene la espalda al descubierto. Busca cómo rodearlo, y cuidado con el rápido.</translation>
    </message>
    <message>
        <source>You give the pendulum one push. Tick. The whole House holds its breath. Tock.</source>
        <translation>Das un empujón al péndulo. Tic. La Casa entera contiene el aliento. Tac.</translation>
    </message>
    <message>
        <source>It stopped one minute after the child had gone. She stopped it herself.</source>
        <translation>Se paró un minuto después de irse la criatura. Lo paró ella misma.</translation>
    </message>
    <message>
        <source>The great clock. The pendulum hangs behind it, within reach of a grown-up.</source>
        <translation>El gran reloj. El péndulo cuelga detrás, al alcance de una persona adulta.</translation>
    </message>
    <message>
        <source>The doll always wanted to leave with the child. She waits by the door that leads on.</source>
        <translation>La muñeca siempre quiso irse con la criatura. Espera junto a la puerta que sigue adelante.</translation>
    </message>
    <message>
        <source>Thank you for coming. The way out is behind you. We shall not keep you.</source>
        <translation>Gracias por venir. La salida está detrás de ti. No te retendremos.</translation>
    </message>
    <message>
        <source>Two keys open the core. One wing is the turrets&apos;, and the other the hunters&apos;. Behind the core, the Overseer waits.</source>
        <translation>Dos llaves abren el núcleo. Un ala es de las torretas y la otra de los cazadores. Tras el núcleo espera el Supervisor.</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>A key chimes</source>
        <translation>Una llave tintinea</translation>
    </message>
    <message>
        <source>A door slides</source>
        <translation>Una puerta se desliza</translation>
    </message>
    <message>
        <source>A lock rattles</source>
        <translation>Un cerrojo traquetea</translation>
    </message>
    <message>
        <source>The portal hums</source>
        <translation>El portal zumba</translation>
    </message>
    <message>
        <source>A robot fires</source>
        <translation>Un robot dispara</translation>
    </message>
    <message>
        <source>A robot explodes</source>
        <translation>Un robot explota</translation>
    </message>
    <message>
        <source>↑ %1, ahead</source>
        <translation>↑ %1, delante</translation>
    </message>
    <message>
        <source>%1, on the right →</source>
        <translation>%1, a la derecha →</translation>
    </message>
    <message>
        <source>↓ %1, behind</source>
        <translation>↓ %1, detrás</translation>
    </message>
    <message>
        <source>← %1, on the left</source>
        <translation>← %1, a la izquierda</translation>
    </message>
    <message>
        <source>You are hit</source>
        <translation>Te han dado</translation>
    </message>
    <message>
        <source>A teleporter whooshes</source>
        <translation>Un teletransportador zumba</translation>
    </message>
    <message>
        <source>A gate clicks</source>
        <translation>Una verja chasquea</translation>
    </message>
    <message>
        <source>A switch clacks, and barriers rumble</source>
        <translation>Suena un interruptor y retumban las barreras</translation>
    </message>
    <message>
        <source>The way is barred</source>
        <translation>El paso está cerrado</translation>
    </message>
    <message>
        <source>A turret spins up</source>
        <translation>Una torreta empieza a girar</translation>
    </message>
    <message>
        <source>A hunter screeches</source>
        <translation>Un cazador chilla</translation>
    </message>
    <message>
        <source>A hunter crackles</source>
        <translation>Un cazador chisporrotea</translation>
    </message>
    <message>
        <source>A hunter discharges</source>
        <translation>Un cazador se descarga</translation>
    </message>
    <message>
        <source>A guard opens its shield</source>
        <translation>Un guardia abre su escudo</translation>
    </message>
    <message>
        <source>A shot glances off armour</source>
        <translation>Un disparo rebota en el blindaje</translation>
    </message>
    <message>
        <source>Coins clink</source>
        <translation>Tintinean monedas</translation>
    </message>
    <message>
        <source>A draught whistles in the wall</source>
        <translation>Una corriente silba en el muro</translation>
    </message>
    <message>
        <source>A wall grinds aside</source>
        <translation>Un muro se aparta rechinando</translation>
    </message>
    <message>
        <source>A generator opens</source>
        <translation>Un generador se abre</translation>
    </message>
    <message>
        <source>The boss roars</source>
        <translation>El jefe ruge</translation>
    </message>
    <message>
        <source>The boss aims a fan of bolts</source>
        <translation>El jefe apunta un abanico de disparos</translation>
    </message>
    <message>
        <source>The boss readies a ring of bolts</source>
        <translation>El jefe prepara un anillo de disparos</translation>
    </message>
    <message>
        <source>The Ram lowers its head</source>
        <translation>El Ariete baja la cabeza</translation>
    </message>
    <message>
        <source>The Hive aims its beam</source>
        <translation>La Colmena apunta su rayo</translation>
    </message>
    <message>
        <source>A volley flies</source>
        <translation>Vuela una andanada</translation>
    </message>
    <message>
        <source>The Ram charges</source>
        <translation>El Ariete embiste</translation>
    </message>
    <message>
        <source>A beam burns</source>
        <translation>Arde un rayo</translation>
    </message>
    <message>
        <source>The Ram crashes</source>
        <translation>El Ariete se estrella</translation>
    </message>
    <message>
        <source>The boss explodes</source>
        <translation>El jefe explota</translation>
    </message>
    <message>
        <source>The portal opens</source>
        <translation>El portal se abre</translation>
    </message>
    <message>
        <source>A robot takes aim</source>
        <translation>Un robot apunta</translation>
    </message>
</context>
<context>
    <name>ChannelsHud</name>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>The %1 is flipped.</source>
        <translation>Figura «%1»: cambiada.</translation>
    </message>
    <message>
        <source>The %1 is as it was.</source>
        <translation>%1: como al principio.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>no problems</source>
        <translation>sin problemas</translation>
    </message>
    <message>
        <source>Lists each file&apos;s problems, one a line. Warnings alone leave the exit status 0.</source>
        <translation>Lista los problemas de cada archivo, uno por línea. Si solo hay avisos, el código de salida es 0.</translation>
    </message>
    <message>
        <source>Usage: raymaze-cli COMMAND [OPTIONS]

Commands:
</source>
        <translation>Uso: raymaze-cli COMANDO [OPCIONES]

Comandos:
</translation>
    </message>
    <message>
        <source>
Each command has its own --help. A FILE of - is standard input.
Exit status: 0 fine; 1 the input has problems; 2 bad usage or unreadable input.</source>
        <translation>
Cada comando tiene su propio --help. Si FILE es -, se lee la entrada estándar.
Código de salida: 0 todo bien; 1 la entrada tiene problemas; 2 uso incorrecto o entrada ilegible.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>raymaze-cli: Unknown command &quot;%1&quot;.</source>
        <translation>raymaze-cli: Comando desconocido: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Prints a level or a seeded maze as a maze file.</source>
        <translation>Imprime como archivo el laberinto de un nivel o de una semilla.</translation>
    </message>
    <message>
        <source>Prints the very maze that the game plays, as a maze file.</source>
        <translation>Imprime el mismo laberinto que usa el juego, como archivo de laberinto.</translation>
    </message>
    <message>
        <source>outcome: %1
seconds: %2
score: %3</source>
        <translation>resultado: %1
segundos: %2
puntos: %3</translation>
    </message>
    <message>
        <source>
shield: %1
robots left: %2</source>
        <translation>
escudo: %1
robots restantes: %2</translation>
    </message>
    <message>
        <source>A bot plays a maze by the same commands as a player, and with a person&apos;s limits.</source>
        <translation>Un bot juega un laberinto con los mismos controles que un jugador y con los límites de una persona.</translation>
    </message>
    <message>
        <source>Varies the bot&apos;s aim. The default is 0.</source>
        <translation>Varía la puntería del bot. Por defecto, 0.</translation>
    </message>
    <message>
        <source>The run file to write.</source>
        <translation>El archivo de partida que se escribe.</translation>
    </message>
    <message>
        <source>Plays a run again, and prints how it ends.</source>
        <translation>Reproduce una partida e imprime cómo termina.</translation>
    </message>
    <message>
        <source>Plays a run again without a window. The outcome is won, lost or unfinished.</source>
        <translation>Reproduce una partida sin ventana. El resultado es won (ganada), lost (perdida) o unfinished (sin terminar).</translation>
    </message>
    <message>
        <source>Prints one JSON object.</source>
        <translation>Imprime un objeto JSON.</translation>
    </message>
    <message>
        <source>a width and a height from 1 to %1</source>
        <translation>un ancho y un alto de 1 a %1</translation>
    </message>
    <message>
        <source>a place within the maze&apos;s %1 x %2 squares</source>
        <translation>un punto dentro de las %1 x %2 casillas del laberinto</translation>
    </message>
    <message>
        <source>a place outside the walls</source>
        <translation>un punto que no esté en un muro</translation>
    </message>
    <message>
        <source>Draws a view of a maze.</source>
        <translation>Dibuja una vista de un laberinto.</translation>
    </message>
    <message>
        <source>Draws a view of a maze, without the HUD, by the CPU renderer.</source>
        <translation>Dibuja una vista de un laberinto, sin el HUD, con el renderizador por CPU.</translation>
    </message>
    <message>
        <source>The camera, in squares. 1.5,1.5 is the first cell&apos;s centre.</source>
        <translation>La cámara, en casillas. 1.5,1.5 es el centro de la primera celda.</translation>
    </message>
    <message>
        <source>0 is east, 90 south.</source>
        <translation>0 es el este; 90, el sur.</translation>
    </message>
    <message>
        <source>The horizontal field of view, from 10 to 150. The default is 70.</source>
        <translation>El campo de visión horizontal, de 10 a 150. Por defecto, 70.</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels.</source>
        <translation>El tamaño de la imagen en píxeles.</translation>
    </message>
    <message>
        <source>The PNG file to write.</source>
        <translation>El archivo PNG que se escribe.</translation>
    </message>
    <message>
        <source>Also writes each column&apos;s wall distance, one a line.</source>
        <translation>Escribe además la distancia al muro de cada columna, una por línea.</translation>
    </message>
    <message>
        <source>draft (the default), released, or a ruleset file.</source>
        <translation>draft (por defecto), released o un archivo de reglamento.</translation>
    </message>
    <message>
        <source>Varies the rules. The default, 1, changes nothing.</source>
        <translation>Varía las reglas. El valor por defecto, 1, no cambia nada.</translation>
    </message>
    <message>
        <source>draft, released or a ruleset file that exists</source>
        <translation>draft, released o un archivo de reglamento que exista</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>a file that ends in .html or .pdf</source>
        <translation>un archivo que termine en .html o .pdf</translation>
    </message>
    <message>
        <source>The number that picks the first board.</source>
        <translation>El número que elige el primer tablero.</translation>
    </message>
    <message>
        <source>How many boards, for seeds S, S+1 and so on.</source>
        <translation>Cuántos tableros, con las semillas S, S+1, etc.</translation>
    </message>
    <message>
        <source>Prints solvable boards.</source>
        <translation>Imprime tableros con solución.</translation>
    </message>
    <message>
        <source>Prints solvable board files, one a line.</source>
        <translation>Imprime archivos de tableros con solución, uno por línea.</translation>
    </message>
    <message>
        <source>Solves boards, and shows the working.</source>
        <translation>Resuelve tableros y muestra los cálculos.</translation>
    </message>
    <message>
        <source>Prints one JSON object for each board, one a line.</source>
        <translation>Imprime un objeto JSON por tablero, uno por línea.</translation>
    </message>
    <message>
        <source>Prints a ruleset file.</source>
        <translation>Imprime un archivo de reglamento.</translation>
    </message>
    <message>
        <source>Prints a ruleset file, with the ruleseed applied.</source>
        <translation>Imprime un archivo de reglamento, con la ruleseed aplicada.</translation>
    </message>
    <message>
        <source>Writes a ruleset&apos;s manual.</source>
        <translation>Escribe el manual de un reglamento.</translation>
    </message>
    <message>
        <source>Writes a manual of the rules, with a worked example for each size.</source>
        <translation>Escribe un manual de las reglas, con un ejemplo resuelto de cada tamaño.</translation>
    </message>
    <message>
        <source>Adds the pictures, blurred from digit T up. 0 blurs none.</source>
        <translation>Incluye las imágenes, difuminadas a partir del dígito T. Con 0 no se difumina ninguna.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribe.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Tablero: %1</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>ruleseed %1</source>
        <translation>ruleseed %1</translation>
    </message>
    <message>
        <source>%1x%1: no board</source>
        <translation>%1x%1: ningún tablero</translation>
    </message>
    <message>
        <source>%1x%1: %2 moves, %3% traps, rarest type %4%</source>
        <translation>%1x%1: %2 movimientos, %3 % de trampas, tipo más raro %4 %</translation>
    </message>
    <message>
        <source>(no board for seed %1)</source>
        <translation>(ningún tablero para la semilla %1)</translation>
    </message>
    <message>
        <source>Give --ruleseed or --ruleseeds, but not both.</source>
        <translation>Indica --ruleseed o --ruleseeds, pero no ambos.</translation>
    </message>
    <message>
        <source>Surveying: %1 of %2</source>
        <translation>Midiendo: %1 de %2</translation>
    </message>
    <message>
        <source>None of these ruleseeds has a board of every size.</source>
        <translation>Ninguna de estas ruleseeds tiene tableros de todos los tamaños.</translation>
    </message>
    <message>
        <source>Measures the health of ruleseeds.</source>
        <translation>Mide qué tal se juega con cada ruleseed.</translation>
    </message>
    <message>
        <source>Generates 100 boards of each size under each ruleseed, and prints a line of figures: the median number of moves, the share of tiles that are traps, and the share of moves that leave the rarest type.</source>
        <translation>Genera 100 tableros de cada tamaño con cada ruleseed e imprime una línea de cifras: la mediana de movimientos, la proporción de casillas que son trampas y la de movimientos que salen del tipo más raro.</translation>
    </message>
    <message>
        <source>The first ruleseed and the last.</source>
        <translation>La primera ruleseed y la última.</translation>
    </message>
    <message>
        <source>Prints one JSON object for each ruleseed, one a line.</source>
        <translation>Imprime un objeto JSON por cada ruleseed, uno por línea.</translation>
    </message>
    <message>
        <source>How many moves the shortest solution has.</source>
        <translation>Cuántos movimientos tiene la solución más corta.</translation>
    </message>
    <message>
        <source>Lists the problems of mazes, boards, packs, rulesets and runs.</source>
        <translation>Enumera los problemas de laberintos, tableros, paquetes, reglamentos y partidas.</translation>
    </message>
    <message>
        <source>a name for the pack</source>
        <translation>un nombre para el paquete</translation>
    </message>
    <message>
        <source>a file that ends in .pdf</source>
        <translation>un archivo que termine en .pdf</translation>
    </message>
    <message>
        <source>Joins mazes and boards into a pack.</source>
        <translation>Reúne laberintos y tableros en un paquete.</translation>
    </message>
    <message>
        <source>Writes a pack of the files&apos; mazes and boards, in the order given. A file may itself be a pack.</source>
        <translation>Escribe un paquete con los laberintos y tableros de los archivos, en el orden dado. Un archivo puede ser a su vez un paquete.</translation>
    </message>
    <message>
        <source>The pack&apos;s name.</source>
        <translation>El nombre del paquete.</translation>
    </message>
    <message>
        <source>The pack&apos;s author.</source>
        <translation>La autoría del paquete.</translation>
    </message>
    <message>
        <source>Finishing an item opens the next.</source>
        <translation>Superar un reto abre el siguiente.</translation>
    </message>
    <message>
        <source>Prints a maze, a board or a pack for solving on paper.</source>
        <translation>Imprime un laberinto, un tablero o un paquete para resolverlo en papel.</translation>
    </message>
    <message>
        <source>Writes a sheet with the puzzles, room for working, and the rules of any boards.</source>
        <translation>Escribe una hoja con los acertijos, espacio para las cuentas y las reglas de los tableros que haya.</translation>
    </message>
    <message>
        <source>Adds the answers, on pages of their own.</source>
        <translation>Añade las soluciones, en páginas aparte.</translation>
    </message>
    <message>
        <source>The size of the pages. Without it they are A4.</source>
        <translation>El tamaño de las páginas. Si no se indica, es A4.</translation>
    </message>
    <message>
        <source>the pack has no boards</source>
        <translation>el paquete no tiene tableros</translation>
    </message>
    <message>
        <source>Solves boards. A file may be a pack, or hold many, one a line. The rules given here serve for a board that names none.</source>
        <translation>Resuelve tableros. Un archivo puede ser un paquete o contener muchos, uno por línea. Las reglas dadas aquí valen para el tablero que no indique ningunas.</translation>
    </message>
    <message>
        <source>--length cannot be given with --moves.</source>
        <translation>--length no se puede usar junto con --moves.</translation>
    </message>
    <message>
        <source>short, medium or long, as in the game.</source>
        <translation>short, medium o long, como en el juego.</translation>
    </message>
    <message>
        <source>Prints one JSON object for each maze, board, ruleset or run, one a line.</source>
        <translation>Escribe un objeto JSON por cada laberinto, tablero, reglamento o partida, uno por línea.</translation>
    </message>
    <message>
        <source>Prints another program&apos;s maze as a maze file.</source>
        <translation>Escribe el laberinto de otro programa como archivo de laberinto.</translation>
    </message>
    <message>
        <source>How the passages are carved: %1. The default is the first.</source>
        <translation>Cómo se excavan los pasillos: %1. Por defecto, el primero.</translation>
    </message>
    <message>
        <source>Opens this share of the dead ends, from 0 to 100.</source>
        <translation>Abre este porcentaje de los callejones sin salida, de 0 a 100.</translation>
    </message>
    <message>
        <source>Clears this many small halls.</source>
        <translation>Despeja este número de salas pequeñas.</translation>
    </message>
    <message>
        <source>Locks the way with this many doors, up to 3.</source>
        <translation>Cierra el camino con este número de puertas, hasta 3.</translation>
    </message>
    <message>
        <source>a width and a height from %1 to %2, as in 20x12</source>
        <translation>un ancho y un alto de %1 a %2, como en 20x12</translation>
    </message>
    <message>
        <source>A maze of this size has no room for that many doors or rooms.</source>
        <translation>En un laberinto de este tamaño no caben tantas puertas o salas.</translation>
    </message>
    <message>
        <source>--%1 needs --size and --seed.</source>
        <translation>--%1 necesita --size y --seed.</translation>
    </message>
    <message>
        <source>four points as X,Y,X,Y,X,Y,X,Y, clockwise from the top left</source>
        <translation>cuatro puntos como X,Y,X,Y,X,Y,X,Y, en sentido horario desde arriba a la izquierda</translation>
    </message>
    <message>
        <source>--wall is for a grid of symbols, which this file is not.</source>
        <translation>--wall es para una cuadrícula de símbolos, y este archivo no lo es.</translation>
    </message>
    <message>
        <source>--corners is for a picture, which this file is not.</source>
        <translation>--corners es para una imagen, y este archivo no lo es.</translation>
    </message>
    <message>
        <source>Reads a line drawing, a grid of symbols or numbers, a map of Tiled, MovingAI or cub3D, or a picture. What was assumed is said on standard error.</source>
        <translation>Lee un dibujo de líneas, una cuadrícula de símbolos o números, un mapa de Tiled, MovingAI o cub3D, o una imagen. Lo que se ha supuesto se indica en la salida de error.</translation>
    </message>
    <message>
        <source>Swaps wall and floor. In a picture, light is then wall.</source>
        <translation>Intercambia pared y suelo. En una imagen, lo claro es entonces pared.</translation>
    </message>
    <message>
        <source>The symbols of a grid that are wall.</source>
        <translation>Los símbolos de una cuadrícula que son pared.</translation>
    </message>
    <message>
        <source>The maze&apos;s corners in a picture, in pixels and clockwise from the top left.</source>
        <translation>Las esquinas del laberinto en una imagen, en píxeles y en sentido horario desde arriba a la izquierda.</translation>
    </message>
    <message>
        <source>error: no such %1x%1 board was found under these rules: %2</source>
        <translation>error: no se encontró un tablero de %1x%1 así con estas reglas: %2</translation>
    </message>
    <message>
        <source>3 to 8 tiles a side.</source>
        <translation>De 3 a 8 casillas por lado.</translation>
    </message>
    <message>
        <source>The board has only one shortest solution.</source>
        <translation>El tablero tiene una sola solución más corta.</translation>
    </message>
    <message>
        <source>At least K moves of it are made where there is a choice.</source>
        <translation>En al menos K de sus movimientos hay elección.</translation>
    </message>
    <message>
        <source>Generates the maze only where this picture is dark.</source>
        <translation>Genera el laberinto solo donde esta imagen es oscura.</translation>
    </message>
    <message>
        <source>a picture that is dark over two neighbouring cells at least</source>
        <translation>una imagen que sea oscura sobre al menos dos celdas vecinas</translation>
    </message>
    <message>
        <source>Shows the pictures on the walls sharp. Without it they are blurred.</source>
        <translation>Muestra nítidas las imágenes de los muros. Sin esto salen difuminadas.</translation>
    </message>
    <message>
        <source>--puzzle needs --mode explore.</source>
        <translation>--puzzle necesita --mode explore.</translation>
    </message>
    <message>
        <source>--%1 cannot be given with --puzzle.</source>
        <translation>--%1 no se puede dar junto con --puzzle.</translation>
    </message>
    <message>
        <source>A puzzle maze of this grade, from 1 to 5.</source>
        <translation>Un laberinto de ingenio de este grado, de 1 a 5.</translation>
    </message>
    <message>
        <source>
floors: %1</source>
        <translation>
pisos: %1</translation>
    </message>
    <message>
        <source>Give either a file or --expedition.</source>
        <translation>Indica un archivo o --expedition, pero no ambos.</translation>
    </message>
    <message>
        <source>Lets a bot play a maze or an expedition, and records the run.</source>
        <translation>Hace que un bot juegue un laberinto o una expedición y graba la partida.</translation>
    </message>
    <message>
        <source>Plays the expedition of this seed, in place of a file.</source>
        <translation>Juega la expedición de esta semilla, en lugar de un archivo.</translation>
    </message>
    <message>
        <source>The bot never fires.</source>
        <translation>El bot nunca dispara.</translation>
    </message>
</context>
<context>
    <name>CodeLesson</name>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Append the numbered tiles in their order, and last the goal, %1.</source>
        <translation>Añade las casillas numeradas por orden, y al final la meta, %1.</translation>
    </message>
    <message>
        <source>Four numbers</source>
        <translation>Cuatro números</translation>
    </message>
    <message>
        <source>Split the board into four groups. Read the digits of each from left to right, top row first.</source>
        <translation>Divide el tablero en cuatro grupos. Lee los dígitos de cada uno de izquierda a derecha, empezando por la fila de arriba.</translation>
    </message>
    <message>
        <source>The start and the goal</source>
        <translation>El inicio y la meta</translation>
    </message>
    <message>
        <source>Add 32768 to the group that holds the start, and 16384 to the one that holds the goal.</source>
        <translation>Suma 32768 al grupo que contiene el inicio, y 16384 al que contiene la meta.</translation>
    </message>
    <message>
        <source>One long number</source>
        <translation>Un número largo</translation>
    </message>
    <message>
        <source>Join the four like this. The notes work it out if you type it there, followed by =.</source>
        <translation>Une los cuatro así. Las notas lo calculan si lo escribes allí seguido de =.</translation>
    </message>
    <message>
        <source>That is the code.</source>
        <translation>Ese es el código.</translation>
    </message>
    <message>
        <source>From digits to tiles</source>
        <translation>De dígitos a casillas</translation>
    </message>
    <message>
        <source>They lie in one row, so take the letter to the right of each. After the last of a row comes its first.</source>
        <translation>Están en la misma fila, así que toma la letra a la derecha de cada una. Tras la última de una fila viene la primera.</translation>
    </message>
    <message>
        <source>They lie in one column, so take the letter below each. After the last of a column comes its first.</source>
        <translation>Están en la misma columna, así que toma la letra de debajo de cada una. Tras la última de una columna viene la primera.</translation>
    </message>
    <message>
        <source>They share no row or column, so each stays in its row and moves to the other&apos;s column.</source>
        <translation>No comparten fila ni columna, así que cada una se queda en su fila y pasa a la columna de la otra.</translation>
    </message>
    <message>
        <source>The pair %1</source>
        <translation>El par %1</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>%1 pasa a ser %2.</translation>
    </message>
    <message>
        <source>Letter the tiles</source>
        <translation>Pon letras a las casillas</translation>
    </message>
    <message>
        <source>Begin with the lowest digit. Its tiles get the first letters, from left to right, top row first.</source>
        <translation>Empieza por el dígito más bajo. Sus casillas reciben las primeras letras, de izquierda a derecha y de arriba abajo.</translation>
    </message>
    <message>
        <source>Go on with the next digit, and so on, until the last tile is Y.</source>
        <translation>Sigue con el dígito siguiente, y así hasta que la última casilla sea la Y.</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>La palabra</translation>
    </message>
    <message>
        <source>The goal shows %1. The Rules give that digit the word %2. Its letters are replaced two at a time.</source>
        <translation>La meta muestra %1. Las reglas dan a ese dígito la palabra %2. Sus letras se sustituyen de dos en dos.</translation>
    </message>
    <message>
        <source>New letters</source>
        <translation>Letras nuevas</translation>
    </message>
    <message>
        <source>The code is %1. Now forget the old letters, and lay A to Y out in the order that the Rules give beside the word: %2.</source>
        <translation>El código es %1. Olvida ahora las letras anteriores y coloca de la A a la Y en el orden que las reglas dan junto a la palabra: %2.</translation>
    </message>
    <message>
        <source>From letters to tiles</source>
        <translation>De letras a casillas</translation>
    </message>
    <message>
        <source>Find %1 among the new letters. They lie on %2.</source>
        <translation>Busca %1 entre las letras nuevas. Están en %2.</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Add up all the tiles, row by row. They come to %1.</source>
        <translation>Suma todas las casillas, fila a fila. Dan %1.</translation>
    </message>
    <message>
        <source>Divide by 36</source>
        <translation>Divide entre 36</translation>
    </message>
    <message>
        <source>%1 is %2 × 36, with %3 left over. Write those two numbers side by side, with A for 10, B for 11 and so on.</source>
        <translation>%1 es %2 × 36, y sobran %3. Escribe esos dos números seguidos, con A para 10, B para 11, etcétera.</translation>
    </message>
    <message>
        <source>The code is %1.</source>
        <translation>El código es %1.</translation>
    </message>
    <message>
        <source>Label the tiles</source>
        <translation>Etiqueta las casillas</translation>
    </message>
    <message>
        <source>Go through the 0s from left to right, top row first. The first keeps its digit, and the others take the letters from A on.</source>
        <translation>Recorre los 0 de izquierda a derecha y de arriba abajo. El primero conserva su dígito, y los demás toman las letras desde la A.</translation>
    </message>
    <message>
        <source>The first 1 keeps its digit too, and the other 1s take the next letters.</source>
        <translation>El primer 1 también conserva su dígito, y los demás 1 toman las letras siguientes.</translation>
    </message>
    <message>
        <source>Go on like that up to the 9s.</source>
        <translation>Sigue así hasta los 9.</translation>
    </message>
    <message>
        <source>From labels to tiles</source>
        <translation>De etiquetas a casillas</translation>
    </message>
    <message>
        <source>Find %1 among the labels. They lie on %2.</source>
        <translation>Busca %1 entre las etiquetas. Están en %2.</translation>
    </message>
    <message>
        <source>Digit %1 of the code %2 is %3. Counted from %4, the nearest tile with that digit is %5.</source>
        <translation>El dígito %1 del código %2 es %3. Contando desde %4, la casilla más cercana con ese dígito es %5.</translation>
    </message>
    <message>
        <source>Count steps across plus steps up or down, whatever the moves allow. Of two that are equally near, take the first in reading order.</source>
        <translation>Cuenta los pasos en horizontal más los pasos en vertical, sin importar qué movimientos se permiten. De dos igual de cercanas, toma la primera en orden de lectura.</translation>
    </message>
    <message>
        <source>Always count from the tile before, which may itself be the nearest.</source>
        <translation>Cuenta siempre desde la casilla anterior, que puede ser ella misma la más cercana.</translation>
    </message>
    <message>
        <source>If a word had the pair %1</source>
        <translation>Si una palabra tuviera el par %1</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>The sequence</source>
        <translation>La secuencia</translation>
    </message>
    <message>
        <source>The board has no %1, so there is no sequence.</source>
        <translation>El tablero no tiene ningún %1, así que no hay secuencia.</translation>
    </message>
    <message>
        <source>So Append %1, and last the goal, %2.</source>
        <translation>Así que añade %1 y, por último, la meta, %2.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Start, goal, number</source>
        <translation>Inicio, meta, número</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>ni inicio ni meta</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>la meta</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>start and goal</source>
        <translation>inicio y meta</translation>
    </message>
    <message>
        <source>The four groups</source>
        <translation>Los cuatro grupos</translation>
    </message>
    <message>
        <source>Each group&apos;s digits, in reading order, make a number.</source>
        <translation>Los dígitos de cada grupo, en orden de lectura, forman un número.</translation>
    </message>
    <message>
        <source>Sixteen bits each</source>
        <translation>Dieciséis bits por grupo</translation>
    </message>
    <message>
        <source>One bit for the start, one for the goal, and 14 for the number.</source>
        <translation>Un bit para el inicio, uno para la meta y 14 para el número.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>El código</translation>
    </message>
    <message>
        <source>Joined, with the first group highest:</source>
        <translation>Unidos, con el primer grupo como el de mayor peso:</translation>
    </message>
    <message>
        <source>From the start, %1, each digit leads to the nearest tile that has it:</source>
        <translation>Desde el inicio, %1, cada dígito lleva a la casilla más cercana que lo tenga:</translation>
    </message>
    <message>
        <source>one row: to the right</source>
        <translation>misma fila: a la derecha</translation>
    </message>
    <message>
        <source>one column: below</source>
        <translation>misma columna: abajo</translation>
    </message>
    <message>
        <source>swap columns</source>
        <translation>intercambiar columnas</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>The first square</source>
        <translation>El primer cuadro</translation>
    </message>
    <message>
        <source>The tiles, lettered A to Y by digit and then in reading order:</source>
        <translation>Las casillas, con letras de la A a la Y (sin Ñ), por dígito y luego en orden de lectura:</translation>
    </message>
    <message>
        <source>The goal, %1, shows %2, whose word is %3.</source>
        <translation>La meta, %1, muestra un %2, cuya palabra es %3.</translation>
    </message>
    <message>
        <source>The code is %1.</source>
        <translation>El código es %1.</translation>
    </message>
    <message>
        <source>The second square</source>
        <translation>El segundo cuadro</translation>
    </message>
    <message>
        <source>%1 shows %2, whose order is %3: %4.</source>
        <translation>%1 muestra un %2, cuyo orden es %3: %4.</translation>
    </message>
    <message>
        <source>Each letter of the code is looked up on the second square:</source>
        <translation>Cada letra del código se busca en el segundo cuadro:</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>División</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Resto</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Se escribe</translation>
    </message>
    <message>
        <source>The special number</source>
        <translation>El número especial</translation>
    </message>
    <message>
        <source>The sum of all tiles, row by row:</source>
        <translation>La suma de todas las casillas, fila por fila:</translation>
    </message>
    <message>
        <source>The products of each quadrant&apos;s digits, leaving out zeros:</source>
        <translation>Los productos de los dígitos de cada cuadrante, sin los ceros:</translation>
    </message>
    <message>
        <source>%1 in base 36, where 10 is A and 35 is Z:</source>
        <translation>%1 en base 36, donde 10 es A y 35 es Z (sin Ñ):</translation>
    </message>
    <message>
        <source>Read from the bottom up, the code is %1.</source>
        <translation>Leído de abajo arriba, el código es %1.</translation>
    </message>
    <message>
        <source>The labels</source>
        <translation>Las etiquetas</translation>
    </message>
    <message>
        <source>Go through the 0s in reading order, then the 1s, and so on. The first tile of each digit keeps that digit, and the others take the next letter:</source>
        <translation>Recorre los ceros en orden de lectura, luego los unos, y así sucesivamente. La primera casilla de cada dígito conserva ese dígito, y las demás toman la siguiente letra (sin Ñ):</translation>
    </message>
    <message>
        <source>Each character of the code names the tile with that label:</source>
        <translation>Cada carácter del código señala la casilla con esa etiqueta:</translation>
    </message>
    <message>
        <source>These rules have no code. Walk to the goal, %1, and Append.</source>
        <translation>Estas reglas no tienen código. Ve a la meta, %1, y pulsa Añadir.</translation>
    </message>
    <message>
        <source>With no code, there is no sequence.</source>
        <translation>Sin código no hay secuencia.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>%1, board %2</source>
        <translation>%1, tablero %2</translation>
    </message>
</context>
<context>
    <name>ControlHints</name>
    <message>
        <source>Hold a thumb on the left half to walk. Drag across the right half to turn.</source>
        <translation>Mantén un pulgar en la mitad izquierda para caminar. Arrastra en la derecha para girar.</translation>
    </message>
    <message>
        <source>Tap the arrows, or swipe across the picture.</source>
        <translation>Toca las flechas o desliza sobre la imagen.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>or mouse: turn</source>
        <translation>o ratón: girar</translation>
    </message>
    <message>
        <source>or click: fire</source>
        <translation>o clic: disparar</translation>
    </message>
    <message>
        <source>Hint (assisted)</source>
        <translation>Pista (asistido)</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Cuarto de giro</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Right button: walk</source>
        <translation>Derecho: andar</translation>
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
        <translation>El juego: %1.</translation>
    </message>
    <message>
        <source>A level, from 1.</source>
        <translation>Un nivel, a partir del 1.</translation>
    </message>
    <message>
        <source>Free play: cells a side, from %1 to %2.</source>
        <translation>Juego libre: celdas por lado, de %1 a %2.</translation>
    </message>
    <message>
        <source>Free play: the number that picks the maze.</source>
        <translation>Juego libre: el número que elige el laberinto.</translation>
    </message>
    <message>
        <source>For Robots: %1. The default is normal.</source>
        <translation>Para Robots: %1. Por defecto, normal.</translation>
    </message>
    <message>
        <source>--level cannot be given with --size or --seed.</source>
        <translation>--level no se puede usar con --size ni con --seed.</translation>
    </message>
    <message>
        <source>Give --level, or --size and --seed.</source>
        <translation>Indica --level, o bien --size y --seed.</translation>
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
        <translation>Encuentra las llaves y la salida, contrarreloj.</translation>
    </message>
    <message>
        <source>Reach the portal alive, past robots that hunt you.</source>
        <translation>Llega con vida al portal entre robots que te persiguen.</translation>
    </message>
    <message>
        <source>Deduce a path through unsettling pictures.</source>
        <translation>Deduce un camino entre imágenes inquietantes.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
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
        <translation>¡Tu primer récord aquí!</translation>
    </message>
    <message>
        <source>A new best, by %1!</source>
        <translation>¡Récord mejorado en %1!</translation>
    </message>
    <message>
        <source>%1 short of your best.</source>
        <translation>A %1 de tu récord.</translation>
    </message>
    <message>
        <source>Level with your best.</source>
        <translation>Igualaste tu récord.</translation>
    </message>
    <message>
        <source>A new best, by %1 s!</source>
        <translation>¡Récord mejorado en %1 s!</translation>
    </message>
    <message>
        <source>%1 s behind your best.</source>
        <translation>A %1 s de tu récord.</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>Diario %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>You beat the recorded run by %1!</source>
        <translation>¡Superas la grabación por %1!</translation>
    </message>
    <message>
        <source>%1 short of the recorded run.</source>
        <translation>A %1 de la grabación.</translation>
    </message>
    <message>
        <source>Level with the recorded run.</source>
        <translation>Empate con la grabación.</translation>
    </message>
    <message>
        <source>You beat the recorded run by %1 s!</source>
        <translation>¡Superas la grabación por %1 s!</translation>
    </message>
    <message>
        <source>%1 s behind the recorded run.</source>
        <translation>A %1 s de la grabación.</translation>
    </message>
    <message>
        <source>Unnamed maze</source>
        <translation>Laberinto sin nombre</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Corto</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Guided board</source>
        <translation>Tablero guiado</translation>
    </message>
    <message>
        <source>%1 board</source>
        <translation>Tablero de %1</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>En curso, en %1</translation>
    </message>
    <message>
        <source>Daily logic maze %1</source>
        <translation>Laberinto lógico del día %1</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a grade</comment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Enigma %1</translation>
    </message>
    <message>
        <source>Daily puzzle %1</source>
        <translation>Enigma diario %1</translation>
    </message>
    <message>
        <source>Free puzzle</source>
        <translation>Enigma libre</translation>
    </message>
    <message>
        <source>Classic mazes</source>
        <translation>Laberintos clásicos</translation>
    </message>
    <message>
        <source>Puzzle mazes</source>
        <translation>Laberintos de ingenio</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grado %1</translation>
    </message>
    <message>
        <source>Daily expedition %1</source>
        <translation>Expedición diaria %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedición</translation>
    </message>
    <message numerus="yes">
        <source>%n floor(s)</source>
        <translation>
            <numerusform>%n piso</numerusform>
            <numerusform>%n pisos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DesktopInhibition</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jugando con un mando</translation>
    </message>
</context>
<context>
    <name>EndingPanel</name>
    <message>
        <source>Pack complete</source>
        <translation>Paquete superado</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>Ese era el último</translation>
    </message>
    <message>
        <source>You have finished every item.</source>
        <translation>Has superado todos los retos.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) still to do.</source>
        <translation>
            <numerusform>Queda %n reto.</numerusform>
            <numerusform>Quedan %n retos.</numerusform>
        </translation>
    </message>
    <message>
        <source>On to %1</source>
        <translation>Seguir con %1</translation>
    </message>
    <message>
        <source>Other packs</source>
        <translation>Otros paquetes</translation>
    </message>
    <message>
        <source>Its items</source>
        <translation>Sus retos</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Treasure and secrets left to find: %1</source>
        <translation>Tesoros y secretos por encontrar: %1</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
</context>
<context>
    <name>ExampleTypes</name>
    <message>
        <source>mirror</source>
        <translation>espejo</translation>
    </message>
    <message>
        <source>uphill</source>
        <translation>subida</translation>
    </message>
    <message>
        <source>summit</source>
        <translation>cumbre</translation>
    </message>
    <message>
        <source>average</source>
        <translation>media</translation>
    </message>
    <message>
        <source>opposite</source>
        <translation>opuesta</translation>
    </message>
    <message>
        <source>odd sum</source>
        <translation>suma impar</translation>
    </message>
    <message>
        <source>leap</source>
        <translation>salto</translation>
    </message>
    <message>
        <source>weave</source>
        <translation>trenza</translation>
    </message>
    <message>
        <source>homing</source>
        <translation>regreso</translation>
    </message>
    <message>
        <source>stranger</source>
        <translation>forastera</translation>
    </message>
    <message>
        <source>own %1</source>
        <translation>%1 (propio)</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>salto</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>caballo</translation>
    </message>
    <message>
        <source>twin</source>
        <translation>gemelo</translation>
    </message>
    <message>
        <source>fuel</source>
        <extracomment>These name counters, and so must be single words.</extracomment>
        <translation>gasolina</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>reloj</translation>
    </message>
    <message>
        <source>last</source>
        <translation>anterior</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>rumbo</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>llaves</translation>
    </message>
</context>
<context>
    <name>ExitWords</name>
    <message>
        <source>to %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>The borders with the highest and the lowest sum give the directions.</source>
        <translation>Los bordes con la suma mayor y con la menor dan las direcciones.</translation>
    </message>
    <message>
        <source>The border with the highest sum gives the direction.</source>
        <translation>El borde con la suma mayor da la dirección.</translation>
    </message>
    <message>
        <source>The corners are %1, and mod %2 that is %3. A neighbour is open if its column and its row, counted from 0, come from two different corners.</source>
        <translation>Las esquinas son %1, que mod %2 dan %3. Una casilla vecina está abierta si su columna y su fila, contadas desde 0, salen de dos esquinas distintas.</translation>
    </message>
    <message>
        <source>The goal, %1, shows %2.</source>
        <translation>La meta, %1, muestra un %2.</translation>
    </message>
    <message>
        <source>All tiles add up to %1.</source>
        <translation>Todas las casillas suman %1.</translation>
    </message>
    <message>
        <source>The middle of the board comes to %1.</source>
        <translation>El centro del tablero da %1.</translation>
    </message>
    <message>
        <source>The corners add up to %1.</source>
        <translation>Las esquinas suman %1.</translation>
    </message>
    <message>
        <source>This row&apos;s sum times this column&apos;s is %1 × %2 = %3.</source>
        <translation>La suma de esta fila por la de esta columna es %1 × %2 = %3.</translation>
    </message>
    <message>
        <source>By its last digit, the target is %1.</source>
        <translation>Por su último dígito, el objetivo es %1.</translation>
    </message>
    <message>
        <source>So the target is %1.</source>
        <translation>Así que el objetivo es %1.</translation>
    </message>
    <message>
        <source>sum %1</source>
        <translation>suma %1</translation>
    </message>
    <message>
        <source>%1, off the board: turns back</source>
        <translation>%1, fuera del tablero: se invierte</translation>
    </message>
    <message>
        <source>%1, off the board</source>
        <translation>%1, fuera del tablero</translation>
    </message>
    <message>
        <source>%1, but %2 turns back</source>
        <translation>%1, pero ir %2 se invierte</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>fuera del tablero</translation>
    </message>
    <message>
        <source>%1: column %2, row %3</source>
        <translation>%1: columna %2, fila %3</translation>
    </message>
    <message>
        <source>The tiles within reach that are closest to it and furthest from it are open.</source>
        <translation>Se abren las casillas al alcance más cercanas a él y las más lejanas.</translation>
    </message>
    <message>
        <source>The tiles within reach that are closest to it are open.</source>
        <translation>Se abren las casillas al alcance más cercanas a él.</translation>
    </message>
    <message>
        <source>The neighbours closest to it and furthest from it are open.</source>
        <translation>Se abren las vecinas con el dígito más cercano a él y las del más lejano.</translation>
    </message>
    <message>
        <source>The neighbours closest to it are open.</source>
        <translation>Se abren las vecinas con el dígito más cercano a él.</translation>
    </message>
    <message>
        <source>%1 shows %2: off by %3</source>
        <translation>%1 muestra un %2: difiere en %3</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>cerrada</translation>
    </message>
    <message>
        <source>✓ open</source>
        <translation>✓ abierta</translation>
    </message>
    <message>
        <source>✓ open, then %1</source>
        <translation>✓ abierta, luego %1</translation>
    </message>
    <message>
        <source>shut: %1 would be %2</source>
        <translation>cerrada: %1 sería %2</translation>
    </message>
    <message>
        <source>shut: %1 would have no value</source>
        <translation>cerrada: %1 no tendría valor</translation>
    </message>
    <message>
        <source>%1 does not let you go %2.</source>
        <translation>%1 no te deja ir %2.</translation>
    </message>
    <message>
        <source>The rule “%1” does not let you go %2.</source>
        <translation>La regla «%1» no te deja ir %2.</translation>
    </message>
    <message>
        <source>“%1” would have no value.</source>
        <translation>«%1» no tendría valor.</translation>
    </message>
    <message>
        <source>“%1” would be %2, but must stay from %3 to %4.</source>
        <translation>«%1» sería %2, pero debe estar entre %3 y %4.</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>With no target, no way is open.</source>
        <translation>Sin objetivo no se abre ningún camino.</translation>
    </message>
    <message>
        <source>For each neighbour: %1. It is open unless that gives 0 or no value.</source>
        <translation>Para cada vecina: %1. Se abre salvo que eso dé 0 o no tenga valor.</translation>
    </message>
    <message>
        <source>For each tile within reach: %1. It is open unless that gives 0 or no value.</source>
        <translation>Para cada casilla al alcance: %1. Se abre salvo que dé 0 o ningún valor.</translation>
    </message>
    <message>
        <source>It reaches %1. All that is not listed is shut.</source>
        <translation>Alcance: %1. Lo que no figura está cerrado.</translation>
    </message>
    <message>
        <source>The exits of %1</source>
        <translation>Las salidas de %1</translation>
    </message>
    <message>
        <source>With %1:</source>
        <translation>Con %1:</translation>
    </message>
    <message>
        <source>It shows %1, so its type is “%2”.</source>
        <translation>Muestra un %1, así que su tipo es «%2».</translation>
    </message>
    <message>
        <source>shows %1, and is %2 away</source>
        <translation>muestra %1 y está a %2</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 muestra %2</translation>
    </message>
</context>
<context>
    <name>ExplorePlay</name>
    <message>
        <source>Find the green portal, as quickly as you can.</source>
        <translation>Encuentra el portal verde lo antes posible.</translation>
    </message>
    <message numerus="yes">
        <source>Find the green portal. On the way, open %n door(s): a key has the colour and the shape of its door.</source>
        <translation>
            <numerusform>Encuentra el portal verde. Por el camino, abre %n puerta: la llave tiene el color y la forma de su puerta.</numerusform>
            <numerusform>Encuentra el portal verde. Por el camino, abre %n puertas: cada llave tiene el color y la forma de su puerta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Tu misión</translation>
    </message>
    <message>
        <source>Walk into the glowing green portal, as quickly as you can. From level 3 on, locked doors bar the way. Walk over the key of the same colour and shape, and the door slides aside as you come near. Finishing a level opens the next.</source>
        <translation>Entra en el portal verde brillante lo antes posible. A partir del nivel 3, hay puertas cerradas que cortan el paso. Pasa sobre la llave del mismo color y forma, y la puerta se abrirá cuando te acerques. Terminar un nivel desbloquea el siguiente.</translation>
    </message>
    <message>
        <source>Keep one hand on a wall. Follow it through every turn, and you pass every corridor that you can reach, keys and exit included. It is sure, but seldom quick.</source>
        <translation>Mantén una mano en un muro. Síguelo en cada giro y pasarás por todos los pasillos a tu alcance, llaves y salida incluidas. Es seguro, pero rara vez rápido.</translation>
    </message>
    <message>
        <source>A key lies at the end of a side branch before its door. Every door stands on the way to the exit, so a locked one tells you that you were going the right way.</source>
        <translation>Cada llave está al final de un desvío anterior a su puerta. Todas las puertas están de camino a la salida, así que una cerrada te indica que ibas bien.</translation>
    </message>
    <message>
        <source>The exit is the dead end farthest from the start by walking, which may be just behind a wall.</source>
        <translation>La salida es el callejón más alejado del inicio a pie, y puede estar justo detrás de un muro.</translation>
    </message>
    <message>
        <source>Step sideways at a junction to peek down a corridor without turning. Keys and the portal cast their glow round corners.</source>
        <translation>En un cruce, da un paso de lado para asomarte a un pasillo sin girar. El brillo de las llaves y del portal se ve antes de doblar la esquina.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Is it always solvable?</source>
        <translation>¿Siempre tiene solución?</translation>
    </message>
    <message>
        <source>Yes. Before any maze starts, a simulated player collects the keys, opens the doors and reaches the exit. A maze file that fails is not played, and you are told what blocks it.</source>
        <translation>Sí. Antes de empezar cualquier laberinto, un jugador simulado recoge las llaves, abre las puertas y llega a la salida. Un archivo de laberinto que no supera la prueba no se juega, y se te indica qué lo impide.</translation>
    </message>
    <message>
        <source>Does a level ever change?</source>
        <translation>¿Los niveles cambian alguna vez?</translation>
    </message>
    <message>
        <source>No, so you can learn it and better your time. Free play makes a new maze each time.</source>
        <translation>No, así que puedes aprenderlos y mejorar tu tiempo. El juego libre crea un laberinto nuevo cada vez.</translation>
    </message>
    <message>
        <source>What are par and the ghost?</source>
        <translation>¿Qué son el par y el fantasma?</translation>
    </message>
    <message>
        <source>Par is the shortest route, keys included, with a tenth to spare. It wins gold. The ghost walks your best run beside you, and at each door you see how far ahead or behind you are.</source>
        <translation>El par es la ruta más corta, llaves incluidas, con un décimo de margen. Vale el oro. El fantasma repite tu mejor partida a tu lado, y en cada puerta ves tu ventaja o tu retraso.</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Cómo funciona</translation>
    </message>
    <message>
        <source>Find the green portal, and whatever is hidden on the way.</source>
        <translation>Encuentra el portal verde y lo que haya escondido por el camino.</translation>
    </message>
    <message>
        <source>The map shows where you have walked, and each room that you have entered. Banners and medallions help you to know a place again.</source>
        <translation>El mapa muestra por dónde has andado y cada sala en la que has entrado. Los estandartes y medallones te ayudan a reconocer un lugar.</translation>
    </message>
    <message>
        <source>Puzzle mazes</source>
        <translation>Laberintos de ingenio</translation>
    </message>
    <message>
        <source>You see the exit from the start, and have to find the way round to it. No move can strand you. The large map stops the clock, so plan there, backwards from the exit.</source>
        <translation>Ves la salida desde el inicio y tienes que encontrar el rodeo. Ningún movimiento te deja sin salida. El mapa grande detiene el reloj, así que planea ahí, desde la salida hacia atrás.</translation>
    </message>
    <message>
        <source>Tips for classic mazes</source>
        <translation>Consejos para los laberintos clásicos</translation>
    </message>
</context>
<context>
    <name>FightCues</name>
    <message>
        <source>Armoured: wait for its warning, or get behind it</source>
        <translation>Blindado: espera su aviso o ponte detrás</translation>
    </message>
    <message>
        <source>It sleeps in its armour until you come nearer</source>
        <translation>Duerme en su blindaje hasta que te acerques</translation>
    </message>
    <message>
        <source>Armoured: let it crash into a wall</source>
        <translation>Blindado: haz que se estrelle contra un muro</translation>
    </message>
    <message>
        <source>Shielded: destroy its generators first</source>
        <translation>Protegida: destruye antes sus generadores</translation>
    </message>
    <message>
        <source>That was the last robot</source>
        <translation>Ese era el último robot</translation>
    </message>
    <message>
        <source>Out of energy: let it refill</source>
        <translation>Sin energía: deja que se recargue</translation>
    </message>
    <message>
        <source>One more hit will break your shield</source>
        <translation>Un impacto más romperá tu escudo</translation>
    </message>
    <message>
        <source>Shield cell</source>
        <translation>Célula de escudo</translation>
    </message>
    <message>
        <source>Energy cell</source>
        <translation>Célula de energía</translation>
    </message>
    <message>
        <source>%1! %2</source>
        <translation>¡%1! %2</translation>
    </message>
    <message>
        <source>It is dazed: shoot!</source>
        <translation>Está aturdido: ¡dispara!</translation>
    </message>
    <message>
        <source>The Hive has rebuilt its generators</source>
        <translation>La Colmena ha reconstruido sus generadores</translation>
    </message>
    <message>
        <source>It grows fiercer</source>
        <translation>Se enfurece</translation>
    </message>
    <message>
        <source>The Hive&apos;s shield is down: shoot!</source>
        <translation>El escudo de la Colmena ha caído: ¡dispara!</translation>
    </message>
    <message>
        <source>The portal is open</source>
        <translation>El portal está abierto</translation>
    </message>
    <message>
        <source>Second wind! Your shield is back</source>
        <translation>¡Segundo aliento! Tu escudo ha vuelto</translation>
    </message>
    <message>
        <source>A switch opens a barrier on your way.</source>
        <translation>Un interruptor abre una barrera en tu camino.</translation>
    </message>
    <message>
        <source>Find the %1 key for the last door.</source>
        <translation>Busca la llave de la última puerta: %1.</translation>
    </message>
    <message>
        <source>A boss guards the portal.</source>
        <translation>Un jefe guarda el portal.</translation>
    </message>
    <message>
        <source>The portal is sealed while a generator stands.</source>
        <translation>El portal está sellado mientras quede en pie un generador.</translation>
    </message>
    <message>
        <source>Your aegis takes a hit</source>
        <translation>Tu égida absorbe un impacto</translation>
    </message>
    <message>
        <source>Robot: %1</source>
        <translation>Robot: %1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Warning, %1.</source>
        <translation>Aviso, %1.</translation>
    </message>
    <message>
        <source>Bolt, %1.</source>
        <translation>Disparo, %1.</translation>
    </message>
    <message>
        <source>Hit. Shield %1.</source>
        <translation>Impacto. Escudo %1.</translation>
    </message>
    <message>
        <source>Shield %1.</source>
        <translation>Escudo %1.</translation>
    </message>
    <message>
        <source>Robot destroyed.</source>
        <translation>Robot destruido.</translation>
    </message>
    <message>
        <source>Step aside!</source>
        <translation>¡Apártate!</translation>
    </message>
    <message>
        <source>Shield down</source>
        <translation>Escudo destruido</translation>
    </message>
</context>
<context>
    <name>FightWords</name>
    <message>
        <source>Generator</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>The Overseer</source>
        <translation>El Supervisor</translation>
    </message>
    <message>
        <source>The Ram</source>
        <translation>El Ariete</translation>
    </message>
    <message>
        <source>The Hive</source>
        <translation>La Colmena</translation>
    </message>
    <message>
        <source>When a robot glows orange, step aside or break its line of sight.</source>
        <translation>Cuando un robot brille en naranja, hazte a un lado o sal de su vista.</translation>
    </message>
    <message>
        <source>A turret never moves, sees far, and fires three bolts along one line. Cross while it reloads.</source>
        <translation>Una torreta nunca se mueve, ve lejos y dispara tres veces por una línea. Cruza mientras recarga.</translation>
    </message>
    <message>
        <source>A hunter runs at you, and discharges from close by. Back away: one hit destroys it.</source>
        <translation>Un cazador corre hacia ti y se descarga de cerca. Retrocede: un impacto lo destruye.</translation>
    </message>
    <message>
        <source>Shots glance off a guard&apos;s shield, which opens only while it warns. It turns slowly, and its back is bare.</source>
        <translation>Los disparos rebotan en el escudo de un guardia, que solo se abre mientras avisa. Gira despacio y su espalda está al descubierto.</translation>
    </message>
    <message>
        <source>A generator builds hunters while it sees you, and keeps the exit shut until it falls.</source>
        <translation>Un generador fabrica cazadores mientras te ve, y mantiene cerrada la salida hasta que cae.</translation>
    </message>
    <message>
        <source>The Overseer&apos;s bolts fly along the marks on the floor. Stand between them, or behind a column.</source>
        <translation>Los disparos del Supervisor siguen las marcas del suelo. Ponte entre ellas o tras una columna.</translation>
    </message>
    <message>
        <source>Step out of the Ram&apos;s lane, and shoot while it is dazed from the crash.</source>
        <translation>Sal del carril del Ariete y dispara mientras esté aturdido por el choque.</translation>
    </message>
    <message>
        <source>The Hive is shielded while its generators stand. Keep moving, or take cover, when its beam comes.</source>
        <translation>La Colmena está protegida mientras sus generadores sigan en pie. Muévete o cúbrete cuando llegue su rayo.</translation>
    </message>
    <message>
        <source>It is quick and cheap, and the best against a robot that is far away.</source>
        <translation>Es rápido y barato, y lo mejor contra un robot lejano.</translation>
    </message>
    <message>
        <source>It reaches only a few squares, but hardly misses a hunter, and wrecks what is close.</source>
        <translation>Solo alcanza unas casillas, pero casi nunca falla a un cazador y destroza lo que está cerca.</translation>
    </message>
    <message>
        <source>It charges for a moment. Then it fells a turret or a guard at once, right through a shield.</source>
        <translation>Se carga un momento. Luego derriba de golpe una torreta o un guardia, incluso a través de un escudo.</translation>
    </message>
    <message>
        <source>Piercing shots</source>
        <translation>Disparos perforantes</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>Sifón</translation>
    </message>
    <message>
        <source>Interceptor</source>
        <translation>Interceptor</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Reacción en cadena</translation>
    </message>
    <message>
        <source>Counter shot</source>
        <translation>Contragolpe</translation>
    </message>
    <message>
        <source>First strike</source>
        <translation>Primer golpe</translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>Por los pelos</translation>
    </message>
    <message>
        <source>Shock coil</source>
        <translation>Bobina de choque</translation>
    </message>
    <message>
        <source>Aegis</source>
        <translation>Égida</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Escarcha</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Segundo aliento</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Frenesí</translation>
    </message>
    <message>
        <source>Upgrades: %1</source>
        <translation>Mejoras: %1</translation>
    </message>
    <message>
        <source>Every shot goes through a guard&apos;s shield, and on into the robots behind.</source>
        <translation>Cada disparo atraviesa el escudo de un guardia y sigue hacia los robots de detrás.</translation>
    </message>
    <message>
        <source>Dart %1 squares the way that you walk, unharmed. It is ready again after %2 s.</source>
        <translation>Lánzate %1 casillas hacia donde caminas, sin daño. Vuelve a estar listo tras %2 s.</translation>
    </message>
    <message>
        <source>Your shots destroy the bolts in their way.</source>
        <translation>Tus disparos destruyen los proyectiles que encuentran.</translation>
    </message>
    <message>
        <source>A robot that is warning takes %1 times the damage.</source>
        <translation>Un robot que está avisando recibe %1 veces el daño.</translation>
    </message>
    <message>
        <source>Every %2 s, a spark hits the nearest small robot within %1 squares, even behind you.</source>
        <translation>Cada %2 s, una chispa alcanza al robot pequeño más cercano en %1 casillas, incluso a tu espalda.</translation>
    </message>
    <message>
        <source>Once in %1 s, a hit costs you nothing.</source>
        <translation>Una vez cada %1 s, un impacto no te cuesta nada.</translation>
    </message>
    <message>
        <source>A shot that hits a wall jumps to a robot within %1 squares, even round a corner.</source>
        <translation>Un disparo que da en un muro salta a un robot en %1 casillas, incluso tras una esquina.</translation>
    </message>
    <message>
        <source>A robot that you hit, and all within %1 squares of it, move and warn slowly for %2 s.</source>
        <translation>Un robot al que aciertas, y todos a %1 casillas de él, se mueven y avisan despacio durante %2 s.</translation>
    </message>
    <message>
        <source>Once on each floor, a broken shield comes back with %1.</source>
        <translation>Una vez por piso, un escudo roto vuelve con %1.</translation>
    </message>
    <message>
        <source>For %1 s after a kill, your shots are quicker and cost no energy.</source>
        <translation>Durante %1 s tras una baja, tus disparos son más rápidos y no gastan energía.</translation>
    </message>
    <message>
        <source>A bolt that just misses you fills your energy, and mends a shield below half by %1. It works once in %2 s.</source>
        <translation>Un proyectil que te roza llena tu energía y repara en %1 un escudo por debajo de la mitad. Funciona una vez cada %2 s.</translation>
    </message>
    <message>
        <source>.</source>
        <comment>the decimal sign</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>Each robot that falls within %1 squares of you mends your shield by %2, unless a generator built it.</source>
        <translation>Cada robot que cae a %1 casillas de ti o menos repara tu escudo en %2, salvo si lo fabricó un generador.</translation>
    </message>
    <message>
        <source>A robot that falls deals %1 hits to all in its sight within %2 squares.</source>
        <translation>Un robot que cae inflige %1 impactos a todos los que tiene a la vista en %2 casillas.</translation>
    </message>
    <message>
        <source>A shot that comes %2 s or more after your last is %1 hits stronger.</source>
        <translation>Un disparo que llega %2 s o más después del anterior es %1 impactos más fuerte.</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>Situations</source>
        <translation>Situaciones</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Trampas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Shortest solutions</source>
        <translation>Soluciones más cortas</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Bifurcaciones</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>none of the boards tried was solvable</source>
        <translation>ninguno de los tableros probados tenía solución</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in place of at least %1</source>
        <translation>
            <numerusform>%n movimiento en vez de al menos %1</numerusform>
            <numerusform>%n movimientos en vez de al menos %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in place of at most %1</source>
        <translation>
            <numerusform>%n movimiento en vez de como mucho %1</numerusform>
            <numerusform>%n movimientos en vez de como mucho %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shortest solutions in place of a unique one</source>
        <translation>%1 soluciones más cortas en vez de una sola</translation>
    </message>
    <message numerus="yes">
        <source>%n fork(s) in place of at least %1</source>
        <translation>
            <numerusform>%n bifurcación en vez de al menos %1</numerusform>
            <numerusform>%n bifurcaciones en vez de al menos %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the closest board has %1</source>
        <translation>el mejor tablero tiene %1</translation>
    </message>
</context>
<context>
    <name>FileErrorWords</name>
    <message>
        <source>field &quot;%1&quot;</source>
        <translation>campo &quot;%1&quot;</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>no contiene nada</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1); check the commas, quotes and brackets up to here</source>
        <translation>no es JSON válido (%1); revisa las comas, comillas, llaves y corchetes hasta aquí</translation>
    </message>
    <message>
        <source>the file ends before its closing }, so it may have been cut off</source>
        <translation>el archivo termina antes de su } de cierre, así que puede estar cortado</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>it is given twice</source>
        <translation>aparece dos veces</translation>
    </message>
    <message>
        <source>expected fields between { and }</source>
        <translation>se esperaban campos entre { y }</translation>
    </message>
    <message>
        <source>expected a list between [ and ]</source>
        <translation>se esperaba una lista entre [ y ]</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>se esperaba texto entre comillas</translation>
    </message>
    <message>
        <source>expected a number, but found %1</source>
        <translation>se esperaba un número, pero se encontró %1</translation>
    </message>
    <message>
        <source>expected a whole number, but found %1</source>
        <translation>se esperaba un número entero, pero se encontró %1</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 está fuera del intervalo %2</translation>
    </message>
    <message>
        <source>found &quot;%1&quot;, but expected: %2</source>
        <translation>se encontró &quot;%1&quot;, pero se esperaba: %2</translation>
    </message>
    <message>
        <source>version %1 needs a newer Raymaze; this one reads up to version %2</source>
        <translation>la versión %1 necesita un Raymaze más reciente; este lee hasta la versión %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a maze symbol; use one of %2</source>
        <translation>&quot;%1&quot; no es un símbolo de laberinto; usa uno de estos: %2</translation>
    </message>
    <message>
        <source>this row&apos;s length is %1, but the others&apos; is %2</source>
        <translation>la longitud de esta fila es %1, pero la de las demás es %2</translation>
    </message>
    <message>
        <source>the maze is larger than the limit of %1 x %1 squares</source>
        <translation>el laberinto supera el límite de %1 x %1 casillas</translation>
    </message>
    <message>
        <source>the number of entries is %1, but must be %2</source>
        <translation>el número de elementos es %1, pero debe ser %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a digit</source>
        <translation>&quot;%1&quot; no es un dígito</translation>
    </message>
    <message>
        <source>a board of %2 rows needs %2 digits in each, but this row has %1</source>
        <translation>un tablero de %2 filas necesita %2 dígitos en cada una, pero esta fila tiene %1</translation>
    </message>
    <message>
        <source>it cannot be played</source>
        <translation>no se puede jugar</translation>
    </message>
    <message>
        <source>the recording is damaged here</source>
        <translation>la grabación está dañada aquí</translation>
    </message>
    <message>
        <source>the recording holds %1 ticks, but the file says %2; it may have been cut off</source>
        <translation>el número de ticks de la grabación es %1, pero el archivo indica %2; puede estar cortado</translation>
    </message>
    <message>
        <source>the run is longer than the limit of %1 hours</source>
        <translation>la partida supera el límite de %1 horas</translation>
    </message>
    <message>
        <source>the maze has more than the limit of %1 robots</source>
        <translation>el laberinto supera el límite de %1 robots</translation>
    </message>
    <message>
        <source>there is no such field; did you mean &quot;%1&quot;?</source>
        <translation>no existe ese campo; ¿querías decir «%1»?</translation>
    </message>
    <message>
        <source>cannot be written: the folder %1 is read-only</source>
        <translation>no se puede escribir: la carpeta %1 es de solo lectura</translation>
    </message>
    <message>
        <source>cannot be written whole; the disk may be full</source>
        <translation>no se puede escribir entero; puede que el disco esté lleno</translation>
    </message>
    <message>
        <source>the first row and column could be a spreadsheet&apos;s headers, or tiles; if they are headers, empty the corner cell, and if they are tiles, write the digits without separators</source>
        <translation>la primera fila y la primera columna podrían ser encabezados de una hoja de cálculo o casillas; si son encabezados, vacía la celda de la esquina, y si son casillas, escribe los dígitos sin separadores</translation>
    </message>
    <message>
        <source>an own type needs either &quot;target&quot; or &quot;opens&quot;, and not both</source>
        <translation>un tipo propio necesita «target» u «opens», pero no ambos</translation>
    </message>
    <message>
        <source>only mazes, rulesets, boards and packs can be edited</source>
        <translation>solo se pueden editar laberintos, reglamentos, tableros y paquetes</translation>
    </message>
    <message>
        <source>a pack holds at most %1 items</source>
        <translation>un paquete admite como mucho %1 retos</translation>
    </message>
    <message>
        <source>an item needs either &quot;maze&quot; or &quot;board&quot;, and not both</source>
        <translation>un reto necesita &quot;maze&quot; o &quot;board&quot;, pero no ambos</translation>
    </message>
    <message>
        <source>a built-in ruleset has this name; choose another</source>
        <translation>un reglamento integrado se llama así; elige otro nombre</translation>
    </message>
    <message>
        <source>the ruleset &quot;%1&quot; cannot be read</source>
        <translation>no se puede leer el reglamento «%1»</translation>
    </message>
    <message>
        <source>this is not a whole PNG or JPEG picture</source>
        <translation>esto no es una imagen PNG o JPEG completa</translation>
    </message>
    <message>
        <source>the picture has %1 pixels, and the limit is %2 a side</source>
        <translation>la imagen tiene %1 píxeles, y el límite es de %2 por lado</translation>
    </message>
    <message>
        <source>this is not a maze, a board or a pack</source>
        <translation>esto no es un laberinto, un tablero ni un paquete</translation>
    </message>
    <message>
        <source>the log has no line &quot;%1&quot; for this Uncanny Maze; it may have been cut off</source>
        <translation>el registro no tiene la línea «%1» para este Uncanny Maze; puede que esté cortado</translation>
    </message>
    <message>
        <source>the log gives %1 another digit than its layout, which has %2 there</source>
        <translation>el registro da a %1 un dígito distinto al de su tablero, que tiene %2 ahí</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of line with the posts and walls of the other rows</source>
        <translation>«%1» no está alineado con los postes y muros de las demás filas</translation>
    </message>
    <message>
        <source>the maze has no room for a start and an exit</source>
        <translation>en el laberinto no caben un inicio y una salida</translation>
    </message>
    <message>
        <source>digit %1</source>
        <translation>dígito %1</translation>
    </message>
    <message>
        <source>this is no folder, or you may not look into it</source>
        <translation>no es una carpeta, o no tienes permiso para leerla</translation>
    </message>
    <message>
        <source>this is neither [section] nor name=value</source>
        <translation>no es ni [sección] ni nombre=valor</translation>
    </message>
    <message>
        <source>the picture has %1 pixels, which are too many in this format; make it smaller, or save it as a JPEG</source>
        <translation>la imagen tiene %1 píxeles, demasiados para este formato; redúcela o guárdala como JPEG</translation>
    </message>
    <message>
        <source>this is none of Raymaze&apos;s files, and no maze in a form that it reads: rows of #, a line drawing, a grid of symbols or numbers, a map of Tiled, MovingAI or cub3D, or a picture</source>
        <translation>no es un archivo de Raymaze ni un laberinto en una forma que lea: filas de #, un dibujo de líneas, una cuadrícula de símbolos o números, un mapa de Tiled, MovingAI o cub3D, o una imagen</translation>
    </message>
    <message>
        <source>no maze was found in this picture; it needs clear walls, and passages at least four pixels wide</source>
        <translation>no se ha encontrado un laberinto en esta imagen; necesita paredes nítidas y pasillos de al menos cuatro píxeles de ancho</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; does not show which tiles are walls; give the walls a layer named &quot;walls&quot;</source>
        <translation>la capa «%1» no muestra qué casillas son paredes; pon las paredes en una capa llamada «walls»</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; if it is text, save it as UTF-8</source>
        <translation>esto no es texto UTF-8; si es texto, guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>a board has 3 to 8 rows of digits, but this one has %1</source>
        <translation>un tablero tiene de 3 a 8 filas de dígitos, pero este tiene %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the key of an item, which has 24 of the characters 0 to 9 and a to f</source>
        <translation>«%1» no es la clave de un elemento, que tiene 24 caracteres de 0 a 9 y de a a f</translation>
    </message>
    <message>
        <source>the maze has more than the limit of %1 things</source>
        <translation>el laberinto supera el límite de %1 objetos</translation>
    </message>
    <message>
        <source>the maze has more than the limit of %1 pictures</source>
        <translation>el laberinto supera el límite de %1 imágenes</translation>
    </message>
    <message>
        <source>the text has %1 characters, and the limit is %2</source>
        <translation>el texto tiene %1 caracteres y el límite es %2</translation>
    </message>
    <message>
        <source>expected the column and the row of a square of the maze, counted from 0 as in [3, 0], but found %1</source>
        <translation>se esperaban la columna y la fila de una casilla del laberinto, contadas desde 0 como en [3, 0], pero se encontró %1</translation>
    </message>
    <message>
        <source>an earlier thing stands on the square %1, which can hold only one</source>
        <translation>ya hay un objeto anterior en la casilla %1, que solo admite uno</translation>
    </message>
    <message>
        <source>there is no picture %1: they are counted from 0, and the maze&apos;s &quot;pictures&quot; has %2</source>
        <translation>no existe la imagen %1: se cuentan desde 0, y &quot;pictures&quot; del laberinto tiene %2</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB, or %2 MiB for a pack, a run or a file with pictures</source>
        <translation>el archivo supera el límite de %1 MiB, o de %2 MiB para un paquete, una partida o un archivo con imágenes</translation>
    </message>
</context>
<context>
    <name>FormulaMistakeWords</name>
    <message numerus="yes">
        <source>%1 takes %n argument(s) in brackets</source>
        <translation>
            <numerusform>%1 necesita %n argumento entre paréntesis</numerusform>
            <numerusform>%1 necesita %n argumentos entre paréntesis</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes one or more arguments in brackets</source>
        <translation>%1 necesita uno o más argumentos entre paréntesis</translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation>la fórmula está vacía</translation>
    </message>
    <message>
        <source>the formula is longer than the limit of %1 characters</source>
        <translation>la fórmula supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>the brackets are deeper than the limit of %1</source>
        <translation>los paréntesis superan el límite de %1 niveles</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a formula</source>
        <translation>«%1» no significa nada en una fórmula</translation>
    </message>
    <message>
        <source>expected a number, a name or a bracket, but found &quot;%1&quot;</source>
        <translation>se esperaba un número, un nombre o un paréntesis, pero aparece «%1»</translation>
    </message>
    <message>
        <source>the formula ends where a number or a name should follow</source>
        <translation>la fórmula termina donde debería seguir un número o un nombre</translation>
    </message>
    <message>
        <source>expected an operator, such as + or *, but found &quot;%1&quot;</source>
        <translation>se esperaba un operador, como + o *, pero aparece «%1»</translation>
    </message>
    <message>
        <source>this bracket is never closed</source>
        <translation>este paréntesis no se cierra</translation>
    </message>
    <message>
        <source>this bracket was never opened</source>
        <translation>este paréntesis no se ha abierto</translation>
    </message>
    <message>
        <source>comparisons do not chain; write a &lt; b and b &lt; c</source>
        <translation>las comparaciones no se encadenan; escribe a &lt; b and b &lt; c</translation>
    </message>
    <message>
        <source>this number is larger than the limit of 10^15</source>
        <translation>este número supera el límite de 10^15</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 no es un número entero</translation>
    </message>
    <message>
        <source>there is no name &quot;%1&quot;</source>
        <translation>el nombre «%1» no existe</translation>
    </message>
    <message>
        <source>there is no name &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>el nombre «%1» no existe; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a function; put an operator before the bracket</source>
        <translation>«%1» no es una función; pon un operador antes del paréntesis</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands between two lists; make one a number, as sum() does</source>
        <translation>«%1» está entre dos listas; convierte una en un número, por ejemplo con sum()</translation>
    </message>
    <message>
        <source>%1 takes numbers, but this is a list</source>
        <translation>%1 necesita números, pero esto es una lista</translation>
    </message>
    <message>
        <source>the result is a list; make it a number, as sum() does</source>
        <translation>el resultado es una lista; conviértelo en un número, por ejemplo con sum()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is allowed only in a type or an update, where a tile is being left</source>
        <translation>&quot;%1&quot; solo se permite en un tipo o en &quot;update&quot;, donde se deja una casilla</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is allowed only in an &quot;opens&quot; formula or an update, which are worked out for each move</source>
        <translation>&quot;%1&quot; solo se permite en &quot;opens&quot; y &quot;update&quot;, que se calculan para cada movimiento</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is allowed only in an &quot;opens&quot; formula whose reach is &quot;step&quot;</source>
        <translation>&quot;%1&quot; solo se permite en una fórmula &quot;opens&quot; con alcance &quot;step&quot;</translation>
    </message>
    <message>
        <source>the counter &quot;%1&quot; has no value yet in a code or an initial value</source>
        <translation>el contador &quot;%1&quot; aún no tiene valor en un código ni en un valor inicial</translation>
    </message>
</context>
<context>
    <name>FormulaReference</name>
    <message>
        <source>adds numbers and lists</source>
        <translation>suma números y listas</translation>
    </message>
    <message>
        <source>multiplies them</source>
        <translation>los multiplica</translation>
    </message>
    <message>
        <source>the lowest of them</source>
        <translation>el menor de ellos</translation>
    </message>
    <message>
        <source>the highest of them</source>
        <translation>el mayor de ellos</translation>
    </message>
    <message>
        <source>how many of them are not 0</source>
        <translation>cuántos de ellos no son 0</translation>
    </message>
    <message>
        <source>without its sign</source>
        <translation>sin su signo</translation>
    </message>
    <message>
        <source>the digit in that column and row, counted from 0</source>
        <translation>el dígito de esa columna y fila, contadas desde 0</translation>
    </message>
    <message>
        <source>a if c is not 0, and otherwise b</source>
        <translation>a si c no es 0, y si no, b</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Lists of digits</source>
        <translation>Listas de dígitos</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Operators, tightest first</source>
        <translation>Operadores, de mayor a menor prioridad</translation>
    </message>
    <message>
        <source>power</source>
        <translation>potencia</translation>
    </message>
    <message>
        <source>times, divided by (rounded down), remainder</source>
        <translation>por, entre (redondeado hacia abajo), resto</translation>
    </message>
    <message>
        <source>plus, minus</source>
        <translation>más, menos</translation>
    </message>
    <message>
        <source>comparisons, which give 1 or 0</source>
        <translation>comparaciones, que dan 1 o 0</translation>
    </message>
    <message>
        <source>logic, in which all but 0 is true</source>
        <translation>lógica, en la que todo salvo 0 es verdadero</translation>
    </message>
    <message>
        <source>an operator works on each entry of a list</source>
        <translation>un operador actúa sobre cada elemento de una lista</translation>
    </message>
    <message>
        <source>a counter</source>
        <translation>un contador</translation>
    </message>
</context>
<context>
    <name>FormulaWords</name>
    <message>
        <source>the board&apos;s size</source>
        <translation>el tamaño del tablero</translation>
    </message>
    <message>
        <source>the start&apos;s digit</source>
        <translation>el dígito del inicio</translation>
    </message>
    <message>
        <source>the start&apos;s column number</source>
        <translation>el número de columna del inicio</translation>
    </message>
    <message>
        <source>the start&apos;s row number</source>
        <translation>el número de fila del inicio</translation>
    </message>
    <message>
        <source>the goal&apos;s digit</source>
        <translation>el dígito de la meta</translation>
    </message>
    <message>
        <source>the goal&apos;s column number</source>
        <translation>el número de columna de la meta</translation>
    </message>
    <message>
        <source>the goal&apos;s row number</source>
        <translation>el número de fila de la meta</translation>
    </message>
    <message>
        <source>all tiles</source>
        <translation>todas las casillas</translation>
    </message>
    <message>
        <source>the top row</source>
        <translation>la fila superior</translation>
    </message>
    <message>
        <source>the bottom row</source>
        <translation>la fila inferior</translation>
    </message>
    <message>
        <source>the left column</source>
        <translation>la columna izquierda</translation>
    </message>
    <message>
        <source>the right column</source>
        <translation>la columna derecha</translation>
    </message>
    <message>
        <source>the four corners</source>
        <translation>las cuatro esquinas</translation>
    </message>
    <message>
        <source>the middle tiles</source>
        <translation>las casillas centrales</translation>
    </message>
    <message>
        <source>this tile&apos;s digit</source>
        <translation>el dígito de esta casilla</translation>
    </message>
    <message>
        <source>this tile&apos;s column number</source>
        <translation>el número de columna de esta casilla</translation>
    </message>
    <message>
        <source>this tile&apos;s row number</source>
        <translation>el número de fila de esta casilla</translation>
    </message>
    <message>
        <source>this row</source>
        <translation>esta fila</translation>
    </message>
    <message>
        <source>this column</source>
        <translation>esta columna</translation>
    </message>
    <message>
        <source>this tile&apos;s neighbours</source>
        <translation>las vecinas de esta casilla</translation>
    </message>
    <message>
        <source>the outermost line in that direction</source>
        <translation>la línea exterior en esa dirección</translation>
    </message>
    <message>
        <source>Work out: %1.</source>
        <translation>Calcula: %1.</translation>
    </message>
    <message>
        <source>Target: %1.</source>
        <translation>Objetivo: %1.</translation>
    </message>
    <message>
        <source>A neighbour is open if: %1.</source>
        <translation>Una vecina se abre si: %1.</translation>
    </message>
    <message>
        <source>each of %1</source>
        <translation>cada dígito de %1</translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation>menos %1</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 más %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 menos %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 dividido entre %2</translation>
    </message>
    <message>
        <source>%1 mod %2</source>
        <translation>%1 mod %2</translation>
    </message>
    <message>
        <source>%1 to the power of %2</source>
        <translation>%1 elevado a la potencia %2</translation>
    </message>
    <message>
        <source>%1 equals %2</source>
        <translation>%1 vale lo mismo que %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 es menor que %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 es como mucho %2</translation>
    </message>
    <message>
        <source>%1 is greater than %2</source>
        <translation>%1 es mayor que %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 es al menos %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 no es %2</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>no se cumple que %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, y %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, o %2</translation>
    </message>
    <message>
        <source>the sum of %1</source>
        <translation>la suma de %1</translation>
    </message>
    <message>
        <source>the product of %1</source>
        <translation>el producto de %1</translation>
    </message>
    <message>
        <source>the lowest of %1</source>
        <translation>el mínimo de %1</translation>
    </message>
    <message>
        <source>the highest of %1</source>
        <translation>el máximo de %1</translation>
    </message>
    <message>
        <source>the number of times that %1</source>
        <translation>el número de veces que %1</translation>
    </message>
    <message>
        <source>the number of values other than 0 in %1</source>
        <translation>el número de valores distintos de 0 en %1</translation>
    </message>
    <message>
        <source>the absolute value of %1</source>
        <translation>%1 sin signo</translation>
    </message>
    <message>
        <source>the digit in column %1 and row %2</source>
        <translation>el dígito de la columna %1 y la fila %2</translation>
    </message>
    <message>
        <source>if %1, then %2, otherwise %3</source>
        <translation>si %1, entonces %2; si no, %3</translation>
    </message>
    <message>
        <source>Columns and rows are numbered from 0 here, so A1 is in column 0 and row 0.</source>
        <translation>Aquí las columnas y las filas se numeran desde 0, así que A1 está en la columna 0 y la fila 0.</translation>
    </message>
    <message>
        <source>This row and this column include this tile.</source>
        <translation>Esta fila y esta columna incluyen esta casilla.</translation>
    </message>
    <message>
        <source>Division rounds down: 7 divided by 2 is 3, and -7 divided by 2 is -4.</source>
        <translation>La división redondea hacia abajo: 7 entre 2 es 3, y -7 entre 2 es -4.</translation>
    </message>
    <message>
        <source>“mod” gives the remainder, with the divisor&apos;s sign: 7 mod 3 is 1, and -7 mod 3 is 2.</source>
        <translation>«mod» da el resto, con el signo del divisor: 7 mod 3 es 1, y -7 mod 3 es 2.</translation>
    </message>
    <message>
        <source>0 to the power of 0 is 1.</source>
        <translation>0 elevado a 0 es 1.</translation>
    </message>
    <message>
        <source>A statement counts as 1 if it is true, and as 0 if it is not.</source>
        <translation>Una afirmación cuenta como 1 si es verdadera, y como 0 si no lo es.</translation>
    </message>
    <message>
        <source>Dividing by 0, a negative power and a result beyond ±10^15 have no value. A tile&apos;s rule without a value opens nothing.</source>
        <translation>Dividir entre 0, un exponente negativo y un resultado más allá de ±10^15 no tienen valor. La regla de una casilla sin valor no abre nada.</translation>
    </message>
    <message>
        <source>the destination&apos;s digit</source>
        <translation>el dígito del destino</translation>
    </message>
    <message>
        <source>the destination&apos;s column number</source>
        <translation>el número de columna del destino</translation>
    </message>
    <message>
        <source>the destination&apos;s row number</source>
        <translation>el número de fila del destino</translation>
    </message>
    <message>
        <source>the columns moved to the right</source>
        <translation>las columnas avanzadas a la derecha</translation>
    </message>
    <message>
        <source>the rows moved down</source>
        <translation>las filas avanzadas hacia abajo</translation>
    </message>
    <message>
        <source>the move&apos;s length</source>
        <translation>la longitud del movimiento</translation>
    </message>
    <message>
        <source>The last Append wins only if: %1.</source>
        <translation>El último Añadir solo gana si: %1.</translation>
    </message>
    <message>
        <source>After each move it becomes: %1.</source>
        <translation>Tras cada movimiento pasa a ser: %1.</translation>
    </message>
    <message>
        <source>A move is open if: %1.</source>
        <translation>Un movimiento se permite si: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Where a rule looks up a digit beyond the board, count on from the opposite edge.</source>
        <translation>Si una regla busca un dígito fuera del tablero, sigue contando desde el borde opuesto.</translation>
    </message>
    <message>
        <source>Columns moved to the left and rows moved up count as negative.</source>
        <translation>Las columnas hacia la izquierda y las filas hacia arriba cuentan como negativas.</translation>
    </message>
    <message>
        <source>A move&apos;s length is the larger of the columns and the rows that it covers.</source>
        <translation>La longitud de un movimiento es la mayor entre las columnas y las filas que recorre.</translation>
    </message>
    <message>
        <source>The middle tiles are the middle four, or on a board of odd size the middle one.</source>
        <translation>Las casillas centrales son las cuatro del centro o, si el tamaño es impar, la del centro.</translation>
    </message>
    <message>
        <source>It begins at: %1.</source>
        <translation>Empieza en: %1.</translation>
    </message>
</context>
<context>
    <name>FormulaWorking</name>
    <message>
        <source>no value</source>
        <translation>sin valor</translation>
    </message>
</context>
<context>
    <name>GraduationPanel</name>
    <message>
        <source>Where next?</source>
        <translation>¿Y ahora?</translation>
    </message>
    <message>
        <source>That was the last lesson. The rules stand beside every board, and the coach explains any step.</source>
        <translation>Esa fue la última lección. Las reglas están junto a cada tablero, y el tutor explica cualquier paso.</translation>
    </message>
    <message>
        <source>Real boards, from easy to hard.</source>
        <translation>Tableros de verdad, de fácil a difícil.</translation>
    </message>
    <message>
        <source>A new board</source>
        <translation>Un tablero nuevo</translation>
    </message>
    <message>
        <source>Any size, against the clock.</source>
        <translation>Cualquier tamaño, contra el reloj.</translation>
    </message>
    <message>
        <source>One short rule, and no code.</source>
        <translation>Una regla breve, sin código.</translation>
    </message>
</context>
<context>
    <name>GunSight</name>
    <message>
        <source>Crosshair</source>
        <translation>Mira</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>En el blanco</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Keyboard and mouse</source>
        <translation>Teclado y ratón</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>On a touch screen, a thumb on the left half of the view walks, and a drag across the right half turns.</source>
        <translation>En una pantalla táctil, pon un pulgar en la mitad izquierda de la vista para caminar y arrastra en la mitad derecha para girar.</translation>
    </message>
    <message>
        <source>Why does Esc pause?</source>
        <translation>¿Por qué Esc pausa el juego?</translation>
    </message>
    <message>
        <source>It gives the mouse back, and without the mouse you could not turn. So the game waits, and the clock with it. Switching to another window does the same.</source>
        <translation>Te devuelve el ratón, y sin él no podrías girar. Por eso el juego espera, y el reloj también. Lo mismo ocurre al cambiar de ventana.</translation>
    </message>
    <message>
        <source>What if the mouse is not captured?</source>
        <translation>¿Y si el ratón no se captura?</translation>
    </message>
    <message>
        <source>Click the view. Where that does not help, as in some virtual machines, moving over the view still turns you, and holding the pointer at its left or right edge keeps you turning. The keys always work.</source>
        <translation>Haz clic en la vista. Si no funciona, como en algunas máquinas virtuales, aún puedes girar moviendo el puntero sobre la vista, y seguir girando si lo dejas en su borde izquierdo o derecho. Las teclas funcionan siempre.</translation>
    </message>
    <message>
        <source>Spanning trees</source>
        <translation>Árboles de expansión</translation>
    </message>
    <message>
        <source>A maze starts as a grid of walled cells. A digger breaks into a random neighbour that it has not seen, and backs up when there is none. So every cell is joined, and no loop is made: exactly one route leads from any cell to any other.</source>
        <translation>Un laberinto empieza como una cuadrícula de celdas rodeadas de muros. Un excavador se abre paso a una vecina al azar que no haya visitado, y retrocede cuando no queda ninguna. Así todas las celdas quedan unidas sin formar bucles: hay exactamente una ruta de cualquier celda a cualquier otra.</translation>
    </message>
    <message>
        <source>DDA</source>
        <translation>DDA</translation>
    </message>
    <message>
        <source>One ray is sent out for each column of pixels. The digital differential analyser hops along it from one grid line to the next until it enters a wall, so it can miss none. The nearer the wall, the taller that column is drawn.</source>
        <translation>Se lanza un rayo por cada columna de píxeles. El analizador diferencial digital lo recorre saltando de una línea de la cuadrícula a la siguiente hasta entrar en un muro, así que no puede saltarse ninguno. Cuanto más cerca está el muro, más alta se dibuja esa columna.</translation>
    </message>
    <message>
        <source>Perpendicular distance</source>
        <translation>Distancia perpendicular</translation>
    </message>
    <message>
        <source>Rays at the edge of the view travel further to the same flat wall, which would make it bulge. So only the distance straight ahead counts, and straight walls stay straight.</source>
        <translation>Los rayos de los bordes de la vista recorren más camino hasta el mismo muro plano, que se vería abombado. Por eso solo cuenta la distancia hacia el frente, y los muros rectos siguen rectos.</translation>
    </message>
    <message>
        <source>What does a hint cost?</source>
        <translation>¿Qué cuesta una pista?</translation>
    </message>
    <message>
        <source>It lays a short trail towards the next key or the exit. The run then counts as assisted: it opens the next level, but wins no medal, and its record is kept apart.</source>
        <translation>Deja un rastro corto hacia la siguiente llave o la salida. La partida cuenta entonces como asistida: desbloquea el siguiente nivel, pero no gana medalla, y su récord se guarda aparte.</translation>
    </message>
    <message>
        <source>How do I race a friend?</source>
        <translation>¿Cómo compito con un amigo?</translation>
    </message>
    <message>
        <source>Send the code from the pause screen, or save your run from the result screen. The home screen takes the one and opens the other. The daily mazes are the same for everybody.</source>
        <translation>Envía el código desde la pausa, o guarda tu partida desde el resultado. La pantalla de inicio acepta el código y abre la partida. Los laberintos diarios son iguales para todos.</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Con lector de pantalla</translation>
    </message>
    <message>
        <source>Switch on Move by steps in the Comfort settings. After each step you then hear how many squares are open ahead, to the left and to the right, and what stands there. A way that you have not walked is called new.</source>
        <translation>Activa «Moverse por pasos» en los ajustes de Confort. Tras cada paso oirás cuántas casillas hay libres delante, a la izquierda y a la derecha, y qué hay en ellas. Un camino que no has recorrido se llama nuevo.</translation>
    </message>
    <message>
        <source>The review keys move a cursor over the board while you stay where you are. The row and the column that are read out are those of the cursor, which comes back to you with your next move.</source>
        <translation>Las teclas de revisión mueven un cursor por el tablero sin moverte a ti. La fila y la columna que se leen son las del cursor, que vuelve a ti con tu siguiente movimiento.</translation>
    </message>
    <message>
        <source>If no way to the exit is left, you are told so, and can restart.</source>
        <translation>Si no queda camino a la salida, se te avisa y puedes reiniciar.</translation>
    </message>
    <message>
        <source>In The House, the campaigns and other people&apos;s mazes</source>
        <translation>En La Casa, las campañas y los laberintos de otras personas</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Asistido</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>A batir</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Retraso</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Empate</translation>
    </message>
</context>
<context>
    <name>ImportWords</name>
    <message>
        <source>Dark is read as wall.</source>
        <translation>Lo oscuro se lee como muro.</translation>
    </message>
    <message>
        <source>Wall and floor are swapped.</source>
        <translation>Se han intercambiado muro y suelo.</translation>
    </message>
    <message>
        <source>Of several starts, the first is kept.</source>
        <translation>De varios inicios, se conserva el primero.</translation>
    </message>
    <message>
        <source>Of several exits, the nearest is kept.</source>
        <translation>De varias salidas, se conserva la más cercana.</translation>
    </message>
    <message>
        <source>The two gaps in the outer wall are the start and the exit.</source>
        <translation>Los dos huecos del muro exterior son el inicio y la salida.</translation>
    </message>
    <message>
        <source>The start is put on the first open square.</source>
        <translation>El inicio se pone en la primera casilla libre.</translation>
    </message>
    <message>
        <source>The exit is put as far from the start as possible.</source>
        <translation>La salida se pone lo más lejos posible del inicio.</translation>
    </message>
    <message>
        <source>A wall is added all round.</source>
        <translation>Se añade un muro alrededor.</translation>
    </message>
    <message>
        <source>Raymaze files, mazes and pictures</source>
        <translation>Archivos de Raymaze, laberintos e imágenes</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importado.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is read.</source>
        <translation>Se lee la capa «%1».</translation>
    </message>
    <message>
        <source>%1 is read as wall.</source>
        <translation>%1 se lee como pared.</translation>
    </message>
    <message>
        <source>These are read as wall: %1</source>
        <translation>Estos se leen como pared: %1</translation>
    </message>
    <message>
        <source>%1 is read as wall, because it fills the border.</source>
        <translation>%1 se lee como pared, porque llena el borde.</translation>
    </message>
    <message>
        <source>%1 is read as floor.</source>
        <translation>%1 se lee como suelo.</translation>
    </message>
    <message>
        <source>These are read as floor: %1</source>
        <translation>Estos se leen como suelo: %1</translation>
    </message>
    <message>
        <source>%1 is the start, and %2 the exit.</source>
        <translation>%1 es el inicio y %2 la salida.</translation>
    </message>
    <message>
        <source>Light is read as wall.</source>
        <translation>Lo claro se lee como pared.</translation>
    </message>
    <message>
        <source>The colour of most lines is read as wall.</source>
        <translation>El color de la mayoría de las líneas se lee como pared.</translation>
    </message>
    <message>
        <source>A green mark is the start, and a red one the exit.</source>
        <translation>Una marca verde es el inicio y una roja la salida.</translation>
    </message>
    <message>
        <source>What is drawn in the passages is read as floor.</source>
        <translation>Lo dibujado en los pasillos se lee como suelo.</translation>
    </message>
    <message>
        <source>No square grid was found, so the picture is traced.</source>
        <translation>No se ha encontrado una cuadrícula, así que la imagen se ha calcado.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) in doubt: the picture is not clear there.</source>
        <translation>
            <numerusform>%n casilla es dudosa: la imagen no es clara ahí.</numerusform>
            <numerusform>%n casillas son dudosas: la imagen no es clara ahí.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is in doubt: the picture could also show another maze.</source>
        <translation>La cuadrícula es dudosa: la imagen también podría mostrar otro laberinto.</translation>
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
        <translation>Ratón %1</translation>
    </message>
</context>
<context>
    <name>KeysEditor</name>
    <message>
        <source>%1 is also the key for “%2”.</source>
        <translation>%1 también es la tecla de «%2».</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>En todos los juegos</translation>
    </message>
    <message>
        <source>In Explore and Robots</source>
        <translation>En Explore y Robots</translation>
    </message>
    <message>
        <source>In Uncanny</source>
        <translation>En Uncanny</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Con lector de pantalla</translation>
    </message>
    <message>
        <source>Press a button, then its new key, or click it with a mouse button. Backspace leaves it empty. Esc always pauses, and the menus keep Enter, Tab, F1, Ctrl and Alt.</source>
        <translation>Pulsa un botón y luego su nueva tecla, o haz clic en él con un botón del ratón. La tecla Retroceso lo deja vacío. Esc siempre pausa, y los menús se reservan Enter, Tab, F1, Ctrl y Alt.</translation>
    </message>
</context>
<context>
    <name>KeysHud</name>
    <message>
        <source>Keys held</source>
        <translation>Llaves que llevas</translation>
    </message>
</context>
<context>
    <name>LargeMap</name>
    <message>
        <source>Wall.</source>
        <translation>Muro.</translation>
    </message>
    <message>
        <source>Not on the map.</source>
        <translation>No está en el mapa.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>raymaze: There is no display. raymaze-cli works without one.</source>
        <translation>raymaze: No hay pantalla. raymaze-cli funciona sin ella.</translation>
    </message>
    <message>
        <source>raymaze: OpenGL 3.3 is not available, so the CPU renderer is used.</source>
        <translation>raymaze: OpenGL 3.3 no está disponible, así que se usa el renderizador por CPU.</translation>
    </message>
    <message>
        <source>One of %1, in place of the setting.</source>
        <translation>En lugar del ajuste, uno de estos: %1.</translation>
    </message>
    <message>
        <source>Opens the editor, with FILE if one is given.</source>
        <translation>Abre el editor, con FILE si se indica.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Uncanny has no levels.</source>
        <translation>Uncanny no tiene niveles.</translation>
    </message>
    <message>
        <source>A file cannot be given with --mode, --level, --size or --seed.</source>
        <translation>No se puede indicar un archivo junto con --mode, --level, --size o --seed.</translation>
    </message>
    <message>
        <source>--edit takes a file on disk, or nothing.</source>
        <translation>--edit admite un archivo en disco, o nada.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Shows a file&apos;s faults in the window, and goes on.</source>
        <translation>Muestra los fallos de un archivo en la ventana, y continúa.</translation>
    </message>
    <message>
        <source>Shows the home screen or, given a file or a game, its start screen.
For Uncanny, --size is from 3 to 8.</source>
        <translation>Muestra la pantalla de inicio o, con un archivo o un juego, su pantalla de salida.
Para Uncanny, --size va de 3 a 8.</translation>
    </message>
</context>
<context>
    <name>LegendWords</name>
    <message>
        <source>closest to or furthest from %1</source>
        <translation>la más cercana o lejana: %1</translation>
    </message>
    <message>
        <source>closest to %1</source>
        <translation>la más cercana: %1</translation>
    </message>
    <message>
        <source>%1 mod 10</source>
        <translation>%1 mod 10</translation>
    </message>
    <message>
        <source>the goal&apos;s digit</source>
        <translation>el dígito de la meta</translation>
    </message>
    <message>
        <source>the total</source>
        <translation>el total</translation>
    </message>
    <message>
        <source>the middle tile</source>
        <translation>la casilla central</translation>
    </message>
    <message>
        <source>the middle four</source>
        <translation>las cuatro centrales</translation>
    </message>
    <message>
        <source>the corners</source>
        <translation>las esquinas</translation>
    </message>
    <message>
        <source>towards the highest or lowest edge sum</source>
        <translation>hacia el borde de mayor o menor suma</translation>
    </message>
    <message>
        <source>towards the highest edge sum</source>
        <translation>hacia el borde de mayor suma</translation>
    </message>
    <message>
        <source>No code: only the way to the goal.</source>
        <translation>Sin código: solo el camino a la meta.</translation>
    </message>
    <message>
        <source>A code by these rules&apos; own formula.</source>
        <translation>Un código por la fórmula propia de estas reglas.</translation>
    </message>
    <message>
        <source>The longest. One huge number, and about 19 tiles to append.</source>
        <translation>El más largo. Un número enorme y unas 19 casillas que añadir.</translation>
    </message>
    <message numerus="yes">
        <source>A word in a letter cipher, and %n tile(s) to append.</source>
        <translation>
            <numerusform>Una palabra cifrada y %n casilla que añadir.</numerusform>
            <numerusform>Una palabra cifrada y %n casillas que añadir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quickest. One sum in base 36, and 2 tiles to append.</source>
        <translation>El más rápido. Una suma en base 36 y 2 casillas que añadir.</translation>
    </message>
    <message>
        <source>The quickest. Four products in base 36, and about 4 tiles to append.</source>
        <translation>El más rápido. Cuatro productos en base 36 y unas 4 casillas que añadir.</translation>
    </message>
    <message>
        <source>row sum × column sum</source>
        <translation>suma de fila × columna</translation>
    </message>
    <message>
        <source>to a place named by two corners</source>
        <translation>a un lugar dado por dos esquinas</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 a %3)</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>meta</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Uncanny manual: %1</source>
        <translation>Manual de Uncanny: %1</translation>
    </message>
    <message>
        <source>The pictures</source>
        <translation>Las imágenes</translation>
    </message>
    <message>
        <source>A worked %1×%1 example</source>
        <translation>Un ejemplo resuelto de %1×%1</translation>
    </message>
    <message>
        <source>No solvable board of this size was found under these rules.</source>
        <translation>No se encontró ningún tablero de este tamaño con solución bajo estas reglas.</translation>
    </message>
    <message>
        <source>For looking up</source>
        <translation>Para consultar</translation>
    </message>
    <message>
        <source>The words and orders, for 5×5</source>
        <translation>Las palabras y los órdenes, para 5×5</translation>
    </message>
    <message>
        <source>Rules by %1</source>
        <translation>Reglas de %1</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Como fórmula</translation>
    </message>
    <message>
        <source>The code on %1×%1</source>
        <translation>El código en %1×%1</translation>
    </message>
    <message>
        <source>The author&apos;s formulas</source>
        <translation>Las fórmulas de este reglamento</translation>
    </message>
    <message>
        <source>%1. Append %2</source>
        <translation>%1. Añadir %2</translation>
    </message>
    <message>
        <source>The start, %1, has a ring, and the goal, %2, has a frame.</source>
        <translation>El inicio, %1, tiene un aro, y la meta, %2, un marco.</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>Every tile&apos;s exits</source>
        <translation>Las salidas de cada casilla</translation>
    </message>
    <message>
        <source>A shortest route</source>
        <translation>Una ruta mínima</translation>
    </message>
    <message>
        <source>Each digit&apos;s word and order, for 5×5</source>
        <translation>Palabra y orden de cada dígito, para 5×5</translation>
    </message>
    <message>
        <source>%1, which reaches %2</source>
        <translation>%1, con alcance: %2</translation>
    </message>
    <message>
        <source>“%1” after a move</source>
        <translation>«%1» tras un movimiento</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>%1. On to %2</source>
        <translation>%1. Hasta %2</translation>
    </message>
    <message>
        <source>The first moves</source>
        <translation>Los primeros movimientos</translation>
    </message>
    <message>
        <source>Each picture starts on the ring, and ends on the marked tile. Moves in all: %1.</source>
        <translation>Cada imagen empieza en el anillo y termina en la casilla marcada. Movimientos en total: %1.</translation>
    </message>
    <message>
        <source>The counters on the way</source>
        <translation>Los contadores por el camino</translation>
    </message>
</context>
<context>
    <name>MapGuide</name>
    <message>
        <source>Marker %1 removed.</source>
        <translation>Marca %1 quitada.</translation>
    </message>
    <message>
        <source>Marker %1 set.</source>
        <translation>Marca %1 puesta.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marca %1</translation>
    </message>
    <message>
        <source>Not yet taken</source>
        <translation>Sin recorrer</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>%1. Open: %2.</source>
        <translation>%1. Abierto: %2.</translation>
    </message>
    <message>
        <source>The map shows no untaken way that you can reach.</source>
        <translation>El mapa no muestra ningún camino nuevo al que puedas llegar.</translation>
    </message>
    <message>
        <source>no way there now</source>
        <translation>ahora no hay camino hasta allí</translation>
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
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>MazeDialogs</name>
    <message>
        <source>Start from a level</source>
        <translation>Partir de un nivel</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>&amp;Width in squares</source>
        <translation>A&amp;ncho en casillas</translation>
    </message>
    <message>
        <source>&amp;Height in squares</source>
        <translation>A&amp;lto en casillas</translation>
    </message>
    <message>
        <source>%1, easy</source>
        <translation>%1, fácil</translation>
    </message>
    <message>
        <source>%1, normal</source>
        <translation>%1, normal</translation>
    </message>
    <message>
        <source>%1, hard</source>
        <translation>%1, difícil</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>At this size, the maze would lose:</source>
        <translation>Con este tamaño, el laberinto perdería:</translation>
    </message>
    <message>
        <source>Generate mazes</source>
        <translation>Generar laberintos</translation>
    </message>
    <message>
        <source>Generate a maze</source>
        <translation>Generar un laberinto</translation>
    </message>
    <message>
        <source>Generate inside the selection</source>
        <translation>Generar dentro de la selección</translation>
    </message>
    <message>
        <source>Trying the maze without each piece…</source>
        <translation>Probando el laberinto sin cada pieza…</translation>
    </message>
    <message>
        <source>The figures need one start, and a route to the exit without a secret.</source>
        <translation>Las cifras necesitan un único inicio y una ruta a la salida sin secretos.</translation>
    </message>
    <message>
        <source>Puzzle figures</source>
        <translation>Cifras del enigma</translation>
    </message>
</context>
<context>
    <name>MazeFixes</name>
    <message>
        <source>Add a start</source>
        <translation>Añadir un inicio</translation>
    </message>
    <message>
        <source>Add an exit far from the start</source>
        <translation>Añadir una salida lejos del inicio</translation>
    </message>
    <message>
        <source>Keep only the first</source>
        <translation>Quitar los duplicados</translation>
    </message>
    <message>
        <source>Close the wall</source>
        <translation>Cerrar el muro</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add the key within reach</source>
        <translation>Añadir la llave en un lugar accesible</translation>
    </message>
    <message>
        <source>Move the key within reach</source>
        <translation>Mover la llave a un lugar accesible</translation>
    </message>
    <message>
        <source>Keep only the first two</source>
        <translation>Dejar solo los dos primeros</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarlo</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>You have the %1 key</source>
        <translation>Tienes la llave del %1</translation>
    </message>
    <message>
        <source>The %1 door opens</source>
        <translation>Se abre la puerta del %1</translation>
    </message>
    <message>
        <source>This door needs the %1 key</source>
        <translation>Necesitas la llave del %1</translation>
    </message>
    <message>
        <source>You are on the other teleporter %1</source>
        <translation>Estás en el otro teletransportador %1</translation>
    </message>
    <message>
        <source>A gate lets you pass only along its arrows</source>
        <translation>Una verja solo deja pasar en el sentido de sus flechas</translation>
    </message>
    <message>
        <source>The switch with the %1 opens this barrier</source>
        <translation>El interruptor con la figura «%1» abre esta barrera</translation>
    </message>
    <message>
        <source>The barriers with the %1 flip</source>
        <translation>Las barreras con la figura «%1» cambian</translation>
    </message>
    <message>
        <source>Treasure! %1</source>
        <translation>¡Un tesoro! %1</translation>
    </message>
    <message>
        <source>A secret! %1</source>
        <translation>¡Un secreto! %1</translation>
    </message>
    <message>
        <source>The lock opens</source>
        <translation>La cerradura se abre</translation>
    </message>
    <message>
        <source>The portal is sealed while a generator or a boss stands</source>
        <translation>El portal está sellado mientras quede en pie un generador o un jefe</translation>
    </message>
</context>
<context>
    <name>MazeNarrator</name>
    <message>
        <source>%1 wall.</source>
        <translation>%1 muro.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>Wall ahead, left and right.</source>
        <translation>Muro delante, a la izquierda y a la derecha.</translation>
    </message>
    <message>
        <source>%1, column %2, row %3.</source>
        <translation>%1, columna %2, fila %3.</translation>
    </message>
    <message>
        <source>You have the %1 key.</source>
        <translation>Tienes la llave del %1.</translation>
    </message>
    <message>
        <source>To hear this after every step, switch on Move by steps in the Comfort settings.</source>
        <translation>Para oír esto tras cada paso, activa «Moverse por pasos» en los ajustes de Confort.</translation>
    </message>
    <message>
        <source>Wall.</source>
        <translation>Muro.</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Pista: %1.</translation>
    </message>
    <message>
        <source>%1 wall, with a draught.</source>
        <translation>%1 muro, con corriente de aire.</translation>
    </message>
    <message>
        <source>%1 wall, %2.</source>
        <translation>%1 muro, %2.</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>%1 al fondo</translation>
    </message>
    <message>
        <source>Passable gate</source>
        <translation>Verja transitable</translation>
    </message>
    <message>
        <source>Impassable gate (%1)</source>
        <comment>with the side that its arrows point to</comment>
        <translation>Verja intransitable (%1)</translation>
    </message>
    <message>
        <source>Openings: %1.</source>
        <translation>Aberturas: %1.</translation>
    </message>
    <message>
        <source>Nothing in view.</source>
        <translation>Nada a la vista.</translation>
    </message>
    <message>
        <source>You are there.</source>
        <translation>Has llegado.</translation>
    </message>
    <message>
        <source>Sidestep.</source>
        <translation>Paso lateral.</translation>
    </message>
    <message>
        <source>Map shown.</source>
        <translation>Mapa visible.</translation>
    </message>
    <message>
        <source>Map hidden.</source>
        <translation>Mapa oculto.</translation>
    </message>
</context>
<context>
    <name>MazePanels</name>
    <message>
        <source>A perfect maze</source>
        <translation>Un laberinto perfecto</translation>
    </message>
    <message>
        <source>Not perfect: it has loops</source>
        <translation>No es perfecto: tiene bucles</translation>
    </message>
    <message>
        <source>Not perfect: it has separate parts</source>
        <translation>No es perfecto: tiene partes separadas</translation>
    </message>
    <message>
        <source>Not perfect: it has open rooms</source>
        <translation>No es perfecto: tiene salas abiertas</translation>
    </message>
    <message>
        <source>%1 × %2 squares</source>
        <translation>%1 × %2 casillas</translation>
    </message>
    <message>
        <source>Route: none</source>
        <translation>Ruta: ninguna</translation>
    </message>
    <message numerus="yes">
        <source>Route: %n step(s)</source>
        <translation>
            <numerusform>Ruta: %n paso</numerusform>
            <numerusform>Ruta: %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends: %1 · Loops: %2</source>
        <translation>Callejones: %1 · Bucles: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Cambiar el juego</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>An open side</source>
        <translation>Un lado abierto</translation>
    </message>
    <message>
        <source>Start facing</source>
        <translation>Mirando al</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>Girar el inicio</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Change the look</source>
        <translation>Cambiar el aspecto</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Bonus for</source>
        <translation>Bonificación por</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Change the bonus</source>
        <translation>Cambiar la bonificación</translation>
    </message>
</context>
<context>
    <name>MedalRow</name>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Gold, par</source>
        <translation>Oro, par</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>Pantalla &amp;principal</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Sam&amp;ples</source>
        <translation>E&amp;jemplos</translation>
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
        <translation>Aj&amp;ustes…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Raymaze</source>
        <translation>&amp;Acerca de Raymaze</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>Ré&amp;cords</translation>
    </message>
    <message>
        <source>&amp;Daily Games</source>
        <translation>Juegos &amp;diarios</translation>
    </message>
    <message>
        <source>Share &amp;Code</source>
        <translation>Introducir un códig&amp;o</translation>
    </message>
    <message>
        <source>Pac&amp;ks</source>
        <translation>Pa&amp;quetes</translation>
    </message>
    <message>
        <source>Games &amp;Under Way</source>
        <translation>Partidas en c&amp;urso</translation>
    </message>
    <message>
        <source>Maze games and a puzzle, with every picture drawn by code. Free software under the MIT licence.</source>
        <translation>Juegos de laberintos y un acertijo, con todas las imágenes dibujadas por código. Software libre bajo la licencia MIT.</translation>
    </message>
    <message>
        <source>Built with Qt %1. Renderer in use: %2.</source>
        <translation>Hecho con Qt %1. Renderizador en uso: %2.</translation>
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
        <translation>Acerca de Raymaze</translation>
    </message>
    <message>
        <source>&amp;Speak Aloud, or Stop</source>
        <translation>&amp;Leer en voz alta, o parar</translation>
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
        <translation>¿Me atasqué?</translation>
    </message>
    <message>
        <source>No. All that you have appended is right, and the board can be finished from here.</source>
        <translation>No. Todo lo que has añadido es correcto, y el tablero se puede terminar desde aquí.</translation>
    </message>
    <message>
        <source>Next: Reset</source>
        <translation>Ahora: Reiniciar</translation>
    </message>
    <message>
        <source>The next tile to append is %3, number %1 of %2.</source>
        <translation>La siguiente casilla que debes añadir es %3, la número %1 de %2.</translation>
    </message>
    <message>
        <source>The sequence is complete. What is left is the goal, %1.</source>
        <translation>La secuencia está completa. Solo falta la meta, %1.</translation>
    </message>
    <message>
        <source>Next: Append</source>
        <translation>Ahora: Añadir</translation>
    </message>
    <message>
        <source>You are standing on it.</source>
        <translation>Ya estás en ella.</translation>
    </message>
    <message>
        <source>Next: go %1</source>
        <translation>Ahora: ir %1</translation>
    </message>
    <message>
        <source>The shortest way there starts with %1.</source>
        <translation>El camino más corto hasta allí empieza por %1.</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>The exits (up, right, down, left)</source>
        <translation>Las salidas (U arriba, R derecha, D abajo, L izquierda)</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>No moves lead from %1 to %2, so the board cannot be solved.</source>
        <translation>No hay camino de %1 a %2, así que el tablero no tiene solución.</translation>
    </message>
    <message>
        <source>A shortest route</source>
        <translation>Una ruta mínima</translation>
    </message>
    <message>
        <source>Moves: %1. Each A is an Append.</source>
        <translation>Movimientos: %1. U es arriba; R, derecha; D, abajo; L, izquierda; A, Añadir.</translation>
    </message>
    <message>
        <source>The start is (%1), and the goal [%2].</source>
        <translation>El inicio es (%1), y la meta [%2].</translation>
    </message>
    <message>
        <source>Only Undo or Reset can help now: %1 should not have been appended as tile number %2.</source>
        <translation>Ahora solo sirve Deshacer o Reiniciar: %1 no debía añadirse como casilla número %2.</translation>
    </message>
    <message>
        <source>Only Undo or Reset can help now: no moves lead from %1 to the next tile that you need.</source>
        <translation>Ahora solo sirve Deshacer o Reiniciar: ningún movimiento lleva de %1 a la siguiente casilla que necesitas.</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Undone: %1. On %2.</source>
        <translation>Deshecho: %1. En %2.</translation>
    </message>
    <message>
        <source>Redone: %1. On %2.</source>
        <translation>Rehecho: %1. En %2.</translation>
    </message>
    <message>
        <source>There are too many ways on from here to tell. Undo leads back to where the board could be won.</source>
        <translation>Desde aquí hay demasiados caminos para saberlo. Deshacer te devuelve a donde se podía ganar.</translation>
    </message>
    <message>
        <source>Only Undo or Reset can help now: you can reach the goal, but not so that it counts.</source>
        <translation>Ahora solo sirven Deshacer o Reiniciar: puedes llegar a la meta, pero no de modo que cuente.</translation>
    </message>
    <message>
        <source>The goal is %1.</source>
        <translation>La meta es %1.</translation>
    </message>
    <message>
        <source>a jump</source>
        <translation>un salto</translation>
    </message>
    <message>
        <source>Moves: %1.</source>
        <translation>Movimientos: %1.</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>Las cifras</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Dígito</translation>
    </message>
</context>
<context>
    <name>PackDialogs</name>
    <message>
        <source>Add from files</source>
        <translation>Añadir desde archivos</translation>
    </message>
    <message>
        <source>Mazes, boards and packs (*.raymaze *.uncanny *.raypack);;All files (*)</source>
        <translation>Laberintos, tableros y paquetes (*.raymaze *.uncanny *.raypack);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Not every file could be added.</source>
        <translation>No se han podido añadir todos los archivos.</translation>
    </message>
    <message>
        <source>Generate boards</source>
        <translation>Generar tableros</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>Ca&amp;ntidad</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generando…</translation>
    </message>
    <message>
        <source>Export a sheet</source>
        <translation>Exportar una hoja</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>&amp;Answers</source>
        <translation>&amp;Soluciones</translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <translation>En páginas aparte</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>Too few such boards were found: %1.</source>
        <translation>Se encontraron muy pocos tableros así: %1.</translation>
    </message>
    <message>
        <source>S&amp;mallest</source>
        <translation>&amp;Menor</translation>
    </message>
    <message>
        <source>&amp;Largest</source>
        <translation>Ma&amp;yor</translation>
    </message>
    <message numerus="yes">
        <source>Only %n board(s) with one shortest solution were found. Try fewer, or other sizes.</source>
        <translation>
            <numerusform>Solo se encontró %n tablero con una sola solución más corta. Prueba con menos o con otros tamaños.</numerusform>
            <numerusform>Solo se encontraron %n tableros con una sola solución más corta. Prueba con menos o con otros tamaños.</numerusform>
        </translation>
    </message>
    <message>
        <source>Graded series</source>
        <translation>Serie graduada</translation>
    </message>
</context>
<context>
    <name>PackLoader</name>
    <message>
        <source>Reading your packs…</source>
        <translation>Leyendo tus paquetes…</translation>
    </message>
    <message>
        <source>Reading the pack…</source>
        <translation>Leyendo el paquete…</translation>
    </message>
    <message>
        <source>This pack is gone, or can no longer be read.</source>
        <translation>Este paquete ya no está o no se puede leer.</translation>
    </message>
    <message>
        <source>Checking the pack…</source>
        <translation>Comprobando el paquete…</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n reto</numerusform>
            <numerusform>%n retos</numerusform>
        </translation>
    </message>
    <message>
        <source>edition %1, %2</source>
        <translation>edición %1, %2</translation>
    </message>
    <message>
        <source>You already have a pack like this one: %1</source>
        <translation>Ya tienes un paquete como este: %1</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>El tuyo: %1</translation>
    </message>
    <message>
        <source>This one: %1</source>
        <translation>Este: %1</translation>
    </message>
    <message numerus="yes">
        <source>Replace deletes your copy, and with it %n item(s) that this one lacks.</source>
        <translation>
            <numerusform>Reemplazar borra tu copia y, con ella, %n reto que falta en este.</numerusform>
            <numerusform>Reemplazar borra tu copia y, con ella, %n retos que faltan en este.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace deletes your copy. This one has all of its items.</source>
        <translation>Reemplazar borra tu copia. Este tiene todos sus retos.</translation>
    </message>
</context>
<context>
    <name>PackPlace</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The author&apos;s text</source>
        <translation>Texto de presentación</translation>
    </message>
</context>
<context>
    <name>PackProblems</name>
    <message>
        <source>error: the digit %1 has no picture</source>
        <translation>error: el dígito %1 no tiene imagen</translation>
    </message>
    <message>
        <source>warning: the pack has no name</source>
        <translation>aviso: el paquete no tiene nombre</translation>
    </message>
    <message>
        <source>Make solvable</source>
        <translation>Hacer resoluble</translation>
    </message>
    <message>
        <source>warning: only the first %1 characters of the text are shown</source>
        <translation>aviso: solo se muestran los primeros %1 caracteres del texto</translation>
    </message>
    <message>
        <source>warning: the file takes %1 MiB, and the limit is %2</source>
        <translation>aviso: el archivo ocupa %1 MiB y el límite es %2</translation>
    </message>
    <message>
        <source>error: the file takes %1 MiB, and cannot be saved until that is %2 or less</source>
        <translation>error: el archivo ocupa %1 MiB y no se podrá guardar hasta que sean %2 o menos</translation>
    </message>
    <message>
        <source>warning: the pack has %1 items, and the limit is %2</source>
        <translation>aviso: el paquete tiene %1 retos y el límite es %2</translation>
    </message>
</context>
<context>
    <name>PackTile</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 de %2 superados</translation>
    </message>
</context>
<context>
    <name>PackWords</name>
    <message>
        <source>Unnamed pack</source>
        <translation>Paquete sin nombre</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Reto %1</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>reto %1</translation>
    </message>
    <message>
        <source>item %1 &quot;%2&quot;</source>
        <translation>reto %1 «%2»</translation>
    </message>
    <message>
        <source>%1×%2 squares</source>
        <translation>%1×%2 casillas</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>error: %1</translation>
    </message>
    <message>
        <source>error: the pack has no items</source>
        <translation>error: el paquete no tiene retos</translation>
    </message>
    <message>
        <source>ruleset &quot;%1&quot;: %2</source>
        <translation>reglamento «%1»: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), grade %1</source>
        <translation>
            <numerusform>%n movimiento, grado %1</numerusform>
            <numerusform>%n movimientos, grado %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadEditor</name>
    <message>
        <source>Gamepad buttons</source>
        <translation>Botones del mando</translation>
    </message>
    <message>
        <source>L3 and R3 are presses on the sticks. Start always pauses, and the menus keep A and B.</source>
        <translation>L3 y R3 son pulsaciones de los sticks. Start siempre pausa, y los menús conservan A y B.</translation>
    </message>
    <message>
        <source>%1: button</source>
        <translation>%1: botón</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>Sin botón</translation>
    </message>
    <message>
        <source>%1 is also the button for “%2”.</source>
        <translation>%1 también es el botón de «%2».</translation>
    </message>
</context>
<context>
    <name>PadNames</name>
    <message>
        <source>Left stick</source>
        <translation>Stick izq.</translation>
    </message>
    <message>
        <source>Right stick</source>
        <translation>Stick der.</translation>
    </message>
</context>
<context>
    <name>PlayContext</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Leave the lock</source>
        <translation>Dejar la cerradura</translation>
    </message>
</context>
<context>
    <name>ProblemWords</name>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>the maze has no start (S)</source>
        <translation>el laberinto no tiene inicio (S)</translation>
    </message>
    <message>
        <source>the maze has more than one start (S)</source>
        <translation>el laberinto tiene más de un inicio (S)</translation>
    </message>
    <message>
        <source>the maze has no exit (E)</source>
        <translation>el laberinto no tiene salida (E)</translation>
    </message>
    <message>
        <source>the maze has more than one exit (E)</source>
        <translation>el laberinto tiene más de una salida (E)</translation>
    </message>
    <message>
        <source>the outer wall has a gap</source>
        <translation>el muro exterior tiene un hueco</translation>
    </message>
    <message>
        <source>an Explore maze cannot have shield or energy cells</source>
        <translation>un laberinto de Explore no puede tener células de escudo ni de energía</translation>
    </message>
    <message>
        <source>the exit is unreachable: walls cut it off from the start</source>
        <translation>la salida es inaccesible: los muros la separan del inicio</translation>
    </message>
    <message>
        <source>the exit is unreachable: the %1 door (%2) blocks the way and cannot be opened</source>
        <translation>la salida es inaccesible: la puerta del %1 (%2) corta el paso y no se puede abrir</translation>
    </message>
    <message>
        <source>the %1 door (%2) has no key (%3)</source>
        <translation>la puerta del %1 (%2) no tiene llave (%3)</translation>
    </message>
    <message>
        <source>walls cut the %1 key (%2) off from the start</source>
        <translation>los muros separan del inicio la llave del %1 (%2)</translation>
    </message>
    <message>
        <source>the %1 key (%2) lies behind a door that cannot be opened first</source>
        <translation>la llave del %1 (%2) está tras una puerta que no se puede abrir antes</translation>
    </message>
    <message>
        <source>the %1 door (%2) can be walked round</source>
        <translation>la puerta del %1 (%2) se puede rodear</translation>
    </message>
    <message>
        <source>a robot stands within five cells of the start</source>
        <translation>hay un robot a cinco celdas o menos del inicio</translation>
    </message>
    <message>
        <source>the word for digit %1 must be 1 to 8 pairs of letters</source>
        <translation>la palabra del dígito %1 debe tener de 1 a 8 pares de letras</translation>
    </message>
    <message>
        <source>the word for digit %1 has &quot;%2&quot;, but only A to Y are allowed</source>
        <translation>la palabra del dígito %1 contiene &quot;%2&quot;, pero solo se admiten letras de la A a la Y, sin Ñ ni tildes</translation>
    </message>
    <message>
        <source>the word for digit %1 has the pair %2, but a pair&apos;s letters must differ</source>
        <translation>la palabra del dígito %1 contiene el par %2, pero las letras de un par deben ser distintas</translation>
    </message>
    <message>
        <source>no solvable %1x%1 board was found under these rules</source>
        <translation>no se encontró ningún tablero de %1x%1 con solución bajo estas reglas</translation>
    </message>
    <message>
        <source>the board has no start</source>
        <translation>el tablero no tiene inicio</translation>
    </message>
    <message>
        <source>the board has no goal</source>
        <translation>el tablero no tiene meta</translation>
    </message>
    <message>
        <source>the start and the goal are the same tile</source>
        <translation>el inicio y la meta son la misma casilla</translation>
    </message>
    <message>
        <source>the board has no %1, so its code gives no sequence</source>
        <translation>el tablero no tiene ningún %1, así que su código no da ninguna secuencia</translation>
    </message>
    <message>
        <source>the board is unsolvable: no moves lead from %1 to %2</source>
        <translation>el tablero no tiene solución: no hay camino de %1 a %2</translation>
    </message>
    <message>
        <source>digit %1 has the type &quot;%2&quot;, which does not exist</source>
        <translation>el dígito %1 tiene el tipo «%2», que no existe</translation>
    </message>
    <message>
        <source>digit %1 has the type &quot;%2&quot;, which does not exist; did you mean &quot;%3&quot;?</source>
        <translation>el dígito %1 tiene el tipo «%2», que no existe; ¿querías decir «%3»?</translation>
    </message>
    <message>
        <source>an own type cannot be called &quot;%1&quot;; give it a name that no built-in type has</source>
        <translation>un tipo propio no puede llamarse «%1»; dale un nombre que no tenga ningún tipo integrado</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 own types</source>
        <translation>se supera el límite de %1 tipos propios</translation>
    </message>
    <message>
        <source>the code&apos;s formula has no value on this board, so there is no sequence</source>
        <translation>la fórmula del código no tiene valor en este tablero, así que no hay secuencia</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>a teleporter needs exactly one twin, but the number with this letter is %1</source>
        <translation>un teletransportador necesita exactamente un gemelo, pero con esta letra hay %1</translation>
    </message>
    <message>
        <source>the exit is unreachable: no order of moves gets past the walls, gates and barriers</source>
        <translation>la salida es inalcanzable: ninguna serie de pasos supera los muros, las verjas y las barreras</translation>
    </message>
    <message>
        <source>no order of moves reaches the %1 key (%2)</source>
        <translation>ninguna serie de pasos llega a la llave del %1 (%2)</translation>
    </message>
    <message>
        <source>a player can get stranded here, with no way left to the exit, by going %1</source>
        <translation>aquí un jugador puede quedar atrapado, sin camino a la salida, yendo así: %1</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 counters</source>
        <translation>hay más del límite de %1 contadores</translation>
    </message>
    <message>
        <source>a counter cannot be called &quot;%1&quot;; give it a name of letters alone that means nothing else in a formula</source>
        <translation>un contador no puede llamarse &quot;%1&quot;; dale un nombre solo de letras que no signifique nada más en una fórmula</translation>
    </message>
    <message>
        <source>its min is higher than its max</source>
        <translation>su min es mayor que su max</translation>
    </message>
    <message>
        <source>the type &quot;%1&quot; never opened anything on the boards that were tried</source>
        <translation>el tipo &quot;%1&quot; nunca abrió nada en los tableros probados</translation>
    </message>
    <message>
        <source>nothing reads this counter: no rule names it, and it has no range that refuses a move</source>
        <translation>nada lee este contador: ninguna regla lo nombra, y no tiene un rango que rechace un movimiento</translation>
    </message>
    <message>
        <source>nothing changes this counter: it kept its initial value on the boards that were tried</source>
        <translation>nada cambia este contador: conservó su valor inicial en los tableros probados</translation>
    </message>
    <message>
        <source>%1x%1 boards can be solved under these rules, but none was found that needs %2 moves or more</source>
        <translation>los tableros de %1x%1 tienen solución con estas reglas, pero no se encontró ninguno que necesite %2 movimientos o más</translation>
    </message>
    <message>
        <source>every exit is open under these rules, so every board is too short to be a puzzle</source>
        <translation>con estas reglas todas las salidas están abiertas, así que todo tablero es demasiado corto para ser un reto</translation>
    </message>
    <message>
        <source>the board reaches more than the limit of 200,000 situations; narrow the ranges of the counters</source>
        <translation>el tablero alcanza más del límite de 200.000 situaciones; reduce los rangos de los contadores</translation>
    </message>
    <message>
        <source>the board is unsolvable: the goal can be reached, but never while &quot;finish&quot; holds</source>
        <translation>el tablero no tiene solución: se puede llegar a la meta, pero nunca mientras se cumple &quot;finish&quot;</translation>
    </message>
    <message>
        <source>searching the board takes more than the limit of 200 million operations; shorten the formulas, or narrow the ranges of the counters</source>
        <translation>la búsqueda en el tablero supera el límite de 200 millones de operaciones; acorta las fórmulas o reduce los rangos de los contadores</translation>
    </message>
    <message>
        <source>the initial value, %1, is out of range, so no game can begin</source>
        <translation>el valor inicial, %1, está fuera de rango, así que no puede empezar ninguna partida</translation>
    </message>
    <message>
        <source>the initial formula has no value, so no game can begin</source>
        <translation>la fórmula inicial no tiene valor, así que no puede empezar ninguna partida</translation>
    </message>
    <message>
        <source>no solvable %1x%1 board was found, because its code needs digits that are not in use; give that size another code, or none</source>
        <translation>no se encontró ningún tablero de %1x%1 con solución, porque su código necesita dígitos que no se usan; da a ese tamaño otro código, o ninguno</translation>
    </message>
    <message>
        <source>the %1 key (%2) has no door (%3)</source>
        <translation>la llave del %1 (%2) no tiene puerta (%3)</translation>
    </message>
    <message>
        <source>the thing &quot;%1&quot; cannot stand here; %2</source>
        <translation>el objeto «%1» no puede estar aquí; %2</translation>
    </message>
    <message>
        <source>the lock cannot be opened: %1</source>
        <translation>la cerradura no se puede abrir: %1</translation>
    </message>
    <message>
        <source>the exit cannot be reached without this secret</source>
        <translation>no se puede llegar a la salida sin este secreto</translation>
    </message>
    <message>
        <source>the maze has more than the limit of 20 million states (square, keys and channels); make it smaller, or use fewer keys or channels</source>
        <translation>el laberinto supera el límite de 20 millones de estados (casilla, llaves y canales); hazlo más pequeño o usa menos llaves o canales</translation>
    </message>
    <message>
        <source>%1 (floor %2)</source>
        <translation>%1 (piso %2)</translation>
    </message>
    <message>
        <source>an Explore maze cannot have robots or weapons</source>
        <translation>un laberinto de Explore no puede tener robots ni armas</translation>
    </message>
    <message>
        <source>the exit opens only when every boss and generator has fallen, but no way leads past this to the exit</source>
        <translation>la salida solo se abre cuando han caído todos los jefes y generadores, pero ningún camino pasa por aquí hasta la salida</translation>
    </message>
    <message>
        <source>the maze has more than the limit of %1 bosses and generators</source>
        <translation>el laberinto supera el límite de %1 jefes y generadores</translation>
    </message>
    <message>
        <source>the sign has no text</source>
        <translation>el letrero no tiene texto</translation>
    </message>
    <message>
        <source>this boss needs open floor on all eight squares round it</source>
        <translation>este jefe necesita suelo libre en las ocho casillas que lo rodean</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>One loop is worth walking twice.</source>
        <translation>Hay una vuelta que conviene dar dos veces.</translation>
    </message>
    <message>
        <source>Two switches work the same barriers, and each undoes the other.</source>
        <translation>Dos interruptores mueven las mismas barreras, y cada uno deshace lo del otro.</translation>
    </message>
    <message>
        <source>A teleporter leads to something that you need, and back again.</source>
        <translation>Un teletransportador lleva a algo que necesitas, y de vuelta.</translation>
    </message>
    <message>
        <source>A switch lets you fetch a key, and then has to be put back.</source>
        <translation>Un interruptor te deja ir a por una llave, y luego hay que dejarlo como estaba.</translation>
    </message>
    <message>
        <source>A gate commits you, but its way comes round again.</source>
        <translation>Una verja te compromete, pero su camino da la vuelta.</translation>
    </message>
    <message>
        <source>What opens one thing lies behind another.</source>
        <translation>Lo que abre una cosa está detrás de otra.</translation>
    </message>
    <message>
        <source>Pieces: %1. Kinds of piece: %2 of 4.</source>
        <translation>Piezas: %1. Clases de pieza: %2 de 4.</translation>
    </message>
    <message>
        <source>The shortest route has %1 steps, and %2 with floor in place of all pieces.</source>
        <translation>La ruta más corta tiene %1 pasos, y %2 con suelo en lugar de todas las piezas.</translation>
    </message>
    <message>
        <source>The shortest route has %1 steps. Without the pieces there is none.</source>
        <translation>La ruta más corta tiene %1 pasos. Sin las piezas no hay ninguna.</translation>
    </message>
    <message>
        <source>Pieces that do not change the fewest steps: %1</source>
        <translation>Piezas que no cambian el mínimo de pasos: %1</translation>
    </message>
    <message>
        <source>Every piece matters.</source>
        <translation>Todas las piezas importan.</translation>
    </message>
    <message>
        <source>• %1, in row %2 and column %3</source>
        <translation>• %1, en la fila %2 y la columna %3</translation>
    </message>
    <message>
        <source>A player can get stranded.</source>
        <translation>Un jugador puede quedarse atrapado.</translation>
    </message>
    <message>
        <source>No player can get stranded.</source>
        <translation>Nadie puede quedarse atrapado.</translation>
    </message>
    <message>
        <source>It has the figures of a puzzle maze of grade %1.</source>
        <translation>Tiene las cifras de un laberinto de ingenio de grado %1.</translation>
    </message>
    <message>
        <source>It does not have the figures of any grade of puzzle maze.</source>
        <translation>No tiene las cifras de ningún grado de laberinto de ingenio.</translation>
    </message>
    <message>
        <source>After you have flipped a second switch, come back to the first.</source>
        <translation>Después de cambiar un segundo interruptor, vuelve al primero.</translation>
    </message>
</context>
<context>
    <name>RecordRequest</name>
    <message>
        <source>Searching for a board…</source>
        <translation>Buscando un tablero…</translation>
    </message>
    <message>
        <source>Reading your packs…</source>
        <translation>Leyendo tus paquetes…</translation>
    </message>
    <message>
        <source>This is in none of your packs. Open its file to play it again.</source>
        <translation>Esto no está en ninguno de tus paquetes. Abre su archivo para volver a jugarlo.</translation>
    </message>
</context>
<context>
    <name>RecordRow</name>
    <message>
        <source>%1 · assisted</source>
        <translation>%1 · asistido</translation>
    </message>
    <message>
        <source>Unnamed board</source>
        <translation>Tablero sin nombre</translation>
    </message>
    <message>
        <source>Unnamed maze</source>
        <translation>Laberinto sin nombre</translation>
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
        <translation>¿Recomenzar?</translation>
    </message>
    <message>
        <source>You have played for %1. That would be lost.</source>
        <translation>Llevas %1 de juego. Se perdería.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recomenzar</translation>
    </message>
</context>
<context>
    <name>ResultFigures</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Old best</source>
        <translation>Récord previo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Time, assisted</source>
        <translation>Tiempo asistido</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>Resumption</name>
    <message>
        <source>%1, as a race</source>
        <translation>%1, como carrera</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Begin here: a story in ten places.</source>
        <translation>Empieza aquí: una historia en diez lugares.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>RobotsGauges</name>
    <message>
        <source>Gauges</source>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>Shield %1, energy %2, score %3, robots left %4</source>
        <translation>Escudo %1, energía %2, puntos %3, robots restantes %4</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Robots left</source>
        <translation>Robots</translation>
    </message>
</context>
<context>
    <name>RobotsHelp</name>
    <message>
        <source>Expeditions</source>
        <translation>Expediciones</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Mejoras</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Tu misión</translation>
    </message>
    <message>
        <source>Reading a robot</source>
        <translation>Cómo leer a un robot</translation>
    </message>
    <message>
        <source>Round blue eyes</source>
        <translation>Ojos azules y redondos</translation>
    </message>
    <message>
        <source>It is on patrol, and has not seen you.</source>
        <translation>Está patrullando y no te ha visto.</translation>
    </message>
    <message>
        <source>Blades out, glowing orange</source>
        <translation>Aspas abiertas, brillo naranja</translation>
    </message>
    <message>
        <source>It is about to fire. Break its line of sight and the shot is called off.</source>
        <translation>Está a punto de disparar. Sal de su vista y cancelará el disparo.</translation>
    </message>
    <message>
        <source>A red scowl</source>
        <translation>Ceño rojo</translation>
    </message>
    <message>
        <source>It is reloading, or hurrying to where it last saw you.</source>
        <translation>Está recargando, o corre hacia donde te vio por última vez.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>A bolt flies straight, at the place where you stood. One step to the side is enough, even in a corridor.</source>
        <translation>Un disparo vuela recto hacia donde estabas. Basta un paso de lado, incluso en un pasillo.</translation>
    </message>
    <message>
        <source>The crosshair becomes an orange frame exactly when a shot would hit.</source>
        <translation>La mira se convierte en un marco naranja justo cuando un disparo acertaría.</translation>
    </message>
    <message>
        <source>Holding fire drains energy faster than it returns, so fire in bursts.</source>
        <translation>Disparar sin parar gasta la energía más rápido de lo que se recupera, así que dispara en ráfagas.</translation>
    </message>
    <message>
        <source>Dead ends hold cells: a green shield mends yours, and blue lightning refills your energy. A cell that you have no need of stays where it is.</source>
        <translation>En los callejones sin salida hay células: un escudo verde repara el tuyo y un rayo azul recarga tu energía. La célula que no necesitas se queda donde está.</translation>
    </message>
    <message>
        <source>After a hit, a red mark round the crosshair points to where the bolt came from. An orange one points to a robot that warns outside your view.</source>
        <translation>Tras un impacto, una marca roja junto a la mira señala de dónde vino el disparo. Una naranja señala a un robot que avisa fuera de tu vista.</translation>
    </message>
    <message>
        <source>The campaign and expeditions reward fighting in place of speed: that bonus grows with your accuracy, and with the share of the robots that you destroy.</source>
        <translation>La campaña y las expediciones premian el combate en lugar de la rapidez: esa bonificación crece con tu puntería y con la parte de los robots que destruyes.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Is it always solvable?</source>
        <translation>¿Siempre tiene solución?</translation>
    </message>
    <message>
        <source>Yes. A way to the portal is proved before any maze starts. In the game&apos;s own mazes, no robot starts within five cells of you or in sight of you.</source>
        <translation>Sí. Antes de empezar cualquier laberinto se comprueba que hay camino hasta el portal. En los laberintos del propio juego, ningún robot empieza a cinco celdas o menos de ti, ni donde pueda verte.</translation>
    </message>
    <message>
        <source>What does the difficulty change?</source>
        <translation>¿Qué cambia con la dificultad?</translation>
    </message>
    <message>
        <source>How many robots there are, how fast they move, how long they warn, how often they fire, and how much a hit costs. Each difficulty keeps its own best scores, and any of them opens the next level.</source>
        <translation>Cuántos robots hay, a qué velocidad se mueven, cuánto dura su aviso, cada cuánto disparan y cuánto cuesta un impacto. Cada dificultad guarda sus propios récords, y cualquiera desbloquea el siguiente nivel.</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Cómo funciona</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>El búfer de profundidad</translation>
    </message>
    <message>
        <source>The distance of the wall in each column of pixels is kept. A robot is a flat picture, drawn only in the columns where it is nearer, so a corner can hide half of it.</source>
        <translation>Se guarda la distancia al muro en cada columna de píxeles. Un robot es una imagen plana que solo se dibuja en las columnas donde está más cerca que el muro, así que una esquina puede ocultar la mitad.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>La visión</translation>
    </message>
    <message>
        <source>A robot sees you if you are within %1 squares and a ray from it to you meets no wall. That ray walks the grid just as the picture&apos;s rays do.</source>
        <translation>Un robot te ve si estás a %1 casillas o menos y un rayo de él a ti no topa con ningún muro. Ese rayo recorre la cuadrícula igual que los de la imagen.</translation>
    </message>
    <message>
        <source>The chase</source>
        <translation>La persecución</translation>
    </message>
    <message>
        <source>A breadth-first search spreads out from the place where you were last seen, one step at a time, until it meets the robot. That gives the shortest route. After a few seconds the robot gives up.</source>
        <translation>Una búsqueda en anchura se extiende paso a paso desde donde te vieron por última vez hasta dar con el robot. Así se obtiene la ruta más corta. Tras unos segundos, el robot se rinde.</translation>
    </message>
    <message>
        <source>The hit test</source>
        <translation>La detección de impactos</translation>
    </message>
    <message>
        <source>Your shot arrives at once. For each robot the game takes its distance along your aim and its distance to the side. The nearest one that is ahead of you, within half its width of the line, and in front of the wall is hit.</source>
        <translation>Tu disparo llega al instante. Para cada robot, el juego mide su distancia a lo largo de tu línea de tiro y su distancia lateral. Recibe el impacto el más cercano que esté frente a ti, a menos de la mitad de su ancho de la línea y delante del muro.</translation>
    </message>
    <message>
        <source>An expedition is one life through nine floors. Your shield, weapons and upgrades carry over, and each floor&apos;s hits cost more than the last one&apos;s. At a floor&apos;s end, the robots that you destroyed mend your shield. Robots call their neighbours, so fight from cover. You can leave at any moment, and go on later.</source>
        <translation>Una expedición es una sola vida a través de nueve pisos. Conservas el escudo, las armas y las mejoras, y en cada piso los impactos cuestan más que en el anterior. Al final de un piso, los robots que has destruido reparan tu escudo. Los robots llaman a sus vecinos, así que lucha a cubierto. Puedes dejarla en cualquier momento y seguir después.</translation>
    </message>
    <message>
        <source>Reach the green portal before your shield is gone. On the numbered levels you need not destroy a single robot, but each one scores %1 and takes %2 hits. Finishing scores too, and so do the shield that you have left and your speed.</source>
        <translation>Llega al portal verde antes de quedarte sin escudo. En los niveles numerados no hace falta destruir ningún robot, pero cada uno da %1 puntos y cae con %2 impactos. También puntúan terminar, el escudo que te quede y tu rapidez.</translation>
    </message>
</context>
<context>
    <name>RobotsPlay</name>
    <message>
        <source>Reach the green portal. This maze has no robots.</source>
        <translation>Llega al portal verde. Este laberinto no tiene robots.</translation>
    </message>
    <message numerus="yes">
        <source>Reach the green portal alive, past %n robot(s). An orange glow means that a shot is coming.</source>
        <translation>
            <numerusform>Llega con vida al portal verde: te espera %n robot. Un brillo naranja anuncia un disparo.</numerusform>
            <numerusform>Llega con vida al portal verde: te esperan %n robots. Un brillo naranja anuncia un disparo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Floor %1 of %2</source>
        <translation>Piso %1 de %2</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Pisos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Puntería</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Fighting %1</source>
        <translation>Combate %1</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Rapidez %1</translation>
    </message>
    <message>
        <source>Robots %1 · Exit %2 · Shield %3 · %4</source>
        <translation>Robots %1 · Salida %2 · Escudo %3 · %4</translation>
    </message>
    <message>
        <source>The green portal opens only when every boss and generator has fallen. An orange glow means that a shot is coming.</source>
        <translation>El portal verde solo se abre cuando han caído todos los jefes y generadores. Un brillo naranja anuncia un disparo.</translation>
    </message>
    <message numerus="yes">
        <source>Reach the green portal alive. For gold, destroy the %n robot(s), aim well and keep your shield. An orange glow means that a shot is coming.</source>
        <translation>
            <numerusform>Llega con vida al portal verde. Para el oro, destruye a %n robot, apunta bien y conserva tu escudo. Un brillo naranja anuncia un disparo.</numerusform>
            <numerusform>Llega con vida al portal verde. Para el oro, destruye a los %n robots, apunta bien y conserva tu escudo. Un brillo naranja anuncia un disparo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Shield %2</source>
        <translation>%1 · Escudo %2</translation>
    </message>
    <message>
        <source>Treasure %1</source>
        <translation>Tesoros %1</translation>
    </message>
    <message>
        <source>Reach the green portal of each floor, with one shield for them all. There the robots that you destroyed mend it, and you pick an upgrade. Every third floor ends in a boss. An orange glow means that a shot is coming.</source>
        <translation>Llega al portal verde de cada piso, con un solo escudo para todos. Allí lo reparan los robots que has destruido, y eliges una mejora. Cada tres pisos hay un jefe. Un brillo naranja anuncia un disparo.</translation>
    </message>
    <message>
        <source>No robot in view</source>
        <translation>Ningún robot a la vista</translation>
    </message>
    <message>
        <source>Shield %1, energy %2.</source>
        <translation>Escudo %1, energía %2.</translation>
    </message>
</context>
<context>
    <name>RulesFieldWords</name>
    <message>
        <source>Open neighbours</source>
        <translation>Vecinas abiertas</translation>
    </message>
    <message>
        <source>closest</source>
        <translation>más cercanas</translation>
    </message>
    <message>
        <source>closest and furthest</source>
        <translation>más cercanas y más lejanas</translation>
    </message>
    <message>
        <source>Target offset</source>
        <translation>Sumar al objetivo</translation>
    </message>
    <message>
        <source>Border, off the board</source>
        <translation>Borde, fuera del tablero</translation>
    </message>
    <message>
        <source>is dropped</source>
        <translation>se descarta</translation>
    </message>
    <message>
        <source>turns back</source>
        <translation>se invierte</translation>
    </message>
    <message>
        <source>Groups (4×4)</source>
        <translation>Grupos (4×4)</translation>
    </message>
    <message>
        <source>quadrants</source>
        <translation>cuadrantes</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>columnas</translation>
    </message>
    <message>
        <source>Order from (5×5)</source>
        <translation>Orden según (5×5)</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>la meta</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>Special number (6×6)</source>
        <translation>Número especial (6×6)</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>suma</translation>
    </message>
    <message>
        <source>quadrant products</source>
        <translation>productos de cuadrantes</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>forgiving</source>
        <translation>se perdonan</translation>
    </message>
    <message>
        <source>strikes</source>
        <translation>son faltas</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, «%2»</translation>
    </message>
    <message>
        <source>Own type “%1”</source>
        <translation>Tipo propio «%1»</translation>
    </message>
    <message>
        <source>Type for %1</source>
        <translation>Tipo del %1</translation>
    </message>
    <message>
        <source>Word for %1</source>
        <translation>Palabra del %1</translation>
    </message>
    <message>
        <source>Order for %1</source>
        <translation>Orden del %1</translation>
    </message>
    <message>
        <source>Code on %1×%1</source>
        <translation>Código en %1×%1</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>integrado</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>a formula</source>
        <translation>una fórmula</translation>
    </message>
    <message>
        <source>Counter “%1”</source>
        <translation>Contador «%1»</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Digits of generated boards</source>
        <translation>Dígitos de los tableros generados</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
</context>
<context>
    <name>RulesWords</name>
    <message>
        <source>Own rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>%1, Raymaze variant %2</source>
        <translation>%1, variante %2 de Raymaze</translation>
    </message>
    <message>
        <source>%1, ruleseed %2</source>
        <translation>%1, ruleseed %2</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>meta</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>cruz</translation>
    </message>
    <message>
        <source>center</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>corner sum</source>
        <translation>suma esq.</translation>
    </message>
    <message>
        <source>border</source>
        <translation>borde</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>esquinas</translation>
    </message>
    <message>
        <source>right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>left to right</source>
        <translation>de izquierda a derecha</translation>
    </message>
    <message>
        <source>right to left</source>
        <translation>de derecha a izquierda</translation>
    </message>
    <message>
        <source>top to bottom</source>
        <translation>de arriba abajo</translation>
    </message>
    <message>
        <source>bottom to top</source>
        <translation>de abajo arriba</translation>
    </message>
    <message>
        <source>top row first</source>
        <translation>primero la fila superior</translation>
    </message>
    <message>
        <source>bottom row first</source>
        <translation>primero la fila inferior</translation>
    </message>
    <message>
        <source>left column first</source>
        <translation>primero la columna izquierda</translation>
    </message>
    <message>
        <source>right column first</source>
        <translation>primero la columna derecha</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, every second line reversed</source>
        <translation>%1, con las líneas pares al revés</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Target: the last digit of %1.</source>
        <translation>Objetivo: el último dígito de %1.</translation>
    </message>
    <message>
        <source>Target: the goal tile&apos;s digit.</source>
        <translation>Objetivo: el dígito de la meta.</translation>
    </message>
    <message>
        <source>the sum of all tiles</source>
        <translation>la suma de todas las casillas</translation>
    </message>
    <message>
        <source>this row&apos;s sum times this column&apos;s sum</source>
        <translation>la multiplicación de la suma de esta fila por la de esta columna</translation>
    </message>
    <message>
        <source>the middle tile</source>
        <translation>la casilla central</translation>
    </message>
    <message>
        <source>the sum of the middle four tiles</source>
        <translation>la suma de las cuatro casillas centrales</translation>
    </message>
    <message>
        <source>the sum of the four corners</source>
        <translation>la suma de las cuatro esquinas</translation>
    </message>
    <message>
        <source>Sum the top row (up), bottom row (down), left column (left) and right column (right).</source>
        <translation>Suma por separado la fila superior (arriba), la fila inferior (abajo), la columna izquierda (izquierda) y la columna derecha (derecha).</translation>
    </message>
    <message>
        <source>One that would leave the board turns into its opposite.</source>
        <translation>La que te sacaría del tablero se convierte en su opuesta.</translation>
    </message>
    <message>
        <source>Take each corner&apos;s digit mod %1. Any two different corners, in either order, give a column and a row, counted from 0. Go to a neighbour at one of those places.</source>
        <translation>Toma el dígito de cada esquina mod %1. Dos esquinas distintas cualesquiera, en cualquier orden, dan una columna y una fila, contadas desde 0. Ve a una casilla vecina que esté en uno de esos lugares.</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Dígito</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>The digit of the tile that you leave says where you may go. Going back is a move like any other.</source>
        <translation>El dígito de la casilla de la que sales indica adónde puedes ir. Volver atrás es un movimiento como cualquier otro.</translation>
    </message>
    <message>
        <source>1. Split the board into its four quadrants, in reading order.</source>
        <translation>1. Divide el tablero en sus cuatro cuadrantes, en orden de lectura.</translation>
    </message>
    <message>
        <source>1. Split the board into its four rows, from the top.</source>
        <translation>1. Divide el tablero en sus cuatro filas, desde arriba.</translation>
    </message>
    <message>
        <source>1. Split the board into its four columns, from the left.</source>
        <translation>1. Divide el tablero en sus cuatro columnas, desde la izquierda.</translation>
    </message>
    <message>
        <source>The sequence on 4×4</source>
        <translation>La secuencia en 4×4</translation>
    </message>
    <message>
        <source>2. A group&apos;s digits, in reading order, make a four-digit number. The group becomes 16 bits: one for the start, one for the goal, then that number. So add 32768 if it holds the start, and 16384 if it holds the goal.</source>
        <translation>2. Los dígitos de un grupo, en orden de lectura, forman un número de cuatro dígitos. El grupo se convierte en 16 bits: uno para el inicio, uno para la meta y luego ese número. Es decir, suma 32768 si contiene el inicio y 16384 si contiene la meta.</translation>
    </message>
    <message>
        <source>3. Join the four groups a, b, c and d, first one highest: a*2^48 + b*2^32 + c*2^16 + d. The decimal digits of that number are the code.</source>
        <translation>3. Une los cuatro grupos a, b, c y d, con el primero como el de mayor peso: a*2^48 + b*2^32 + c*2^16 + d. Los dígitos de ese número, en base 10, son el código.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>The sequence on 5×5</source>
        <translation>La secuencia en 5×5</translation>
    </message>
    <message>
        <source>1. Rank the tiles by digit, and equal digits in reading order. Letter them A to Y in that rank. This is the first square.</source>
        <translation>1. Ordena las casillas por dígito, de menor a mayor, y las de igual dígito en orden de lectura. Asígnales en ese orden las letras de la A a la Y (sin Ñ). Este es el primer cuadro.</translation>
    </message>
    <message>
        <source>3. Lay A to Y out on a second square, in the order of the goal&apos;s digit.</source>
        <translation>3. Coloca las letras de la A a la Y en un segundo cuadro, según el orden que corresponde al dígito de la meta.</translation>
    </message>
    <message>
        <source>3. Lay A to Y out on a second square, in the order of the start&apos;s digit.</source>
        <translation>3. Coloca las letras de la A a la Y en un segundo cuadro, según el orden que corresponde al dígito del inicio.</translation>
    </message>
    <message>
        <source>4. The places of the code&apos;s letters on the second square are the sequence.</source>
        <translation>4. Las posiciones de las letras del código en el segundo cuadro son la secuencia.</translation>
    </message>
    <message>
        <source>The sequence on 6×6</source>
        <translation>La secuencia en 6×6</translation>
    </message>
    <message>
        <source>1. Rank the tiles by digit, and equal digits in reading order. Label the first tile of each digit with that digit, and every other tile with the next letter: 0, A, B, 1, C and so on.</source>
        <translation>1. Ordena las casillas por dígito, de menor a mayor, y las de igual dígito en orden de lectura. Etiqueta la primera casilla de cada dígito con ese dígito, y cada una de las demás con la siguiente letra (sin Ñ): 0, A, B, 1, C, etc.</translation>
    </message>
    <message>
        <source>2. The special number is the sum of all tiles.</source>
        <translation>2. El número especial es la suma de todas las casillas.</translation>
    </message>
    <message>
        <source>2. In each 3×3 quadrant, multiply the digits that are not 0. A quadrant of zeros gives 1. The special number is the sum of the four products.</source>
        <translation>2. En cada cuadrante de 3×3, multiplica los dígitos que no sean 0. Un cuadrante con solo ceros da 1. El número especial es la suma de los cuatro productos.</translation>
    </message>
    <message>
        <source>3. Write it in base 36, where 10 is A and 35 is Z: divide by 36 again and again, and read the remainders from last to first. That is the code.</source>
        <translation>3. Escríbelo en base 36, donde 10 es A y 35 es Z (sin Ñ): divide entre 36 una y otra vez, y lee los restos del último al primero. Ese es el código.</translation>
    </message>
    <message>
        <source>4. Each character of the code names the tile with that label.</source>
        <translation>4. Cada carácter del código señala la casilla con esa etiqueta.</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>A refused move costs nothing. Append adds your tile without comment. On the goal it submits, unless all so far is right and the goal is itself the next tile. A wrong submission counts as a failed attempt, and resets.</source>
        <translation>Un movimiento rechazado no cuesta nada. Añadir anota tu casilla sin decirte si es correcta. En la meta, entrega la secuencia, salvo que todo lo anterior sea correcto y la propia meta sea la siguiente casilla. Una entrega incorrecta cuenta como intento fallido y causa un reinicio.</translation>
    </message>
    <message>
        <source>A refused move or a wrong Append is a strike, and changes nothing else. The third strike resets and clears the strikes. Pushing against the board&apos;s edge costs nothing.</source>
        <translation>Un movimiento rechazado o un Añadir incorrecto es una falta, y no cambia nada más. La tercera falta causa un reinicio y borra las faltas. Chocar con el borde del tablero no cuesta nada.</translation>
    </message>
    <message>
        <source>Some tiles have no way out. Reset returns you to the start and clears the sequence. The clock runs on.</source>
        <translation>Algunas casillas no tienen salida. Reiniciar te devuelve al inicio y borra la secuencia. El reloj sigue corriendo.</translation>
    </message>
    <message>
        <source>The Uncanny puzzle was designed by ObjectsCountries, as the module Uncanny Maze for Keep Talking and Nobody Explodes. The Released ruleset follows that module&apos;s manual.</source>
        <translation>El acertijo Uncanny fue diseñado por ObjectsCountries, como el módulo Uncanny Maze de Keep Talking and Nobody Explodes. El reglamento Original sigue el manual de ese módulo.</translation>
    </message>
    <message>
        <source>%1, with changes</source>
        <translation>%1, con cambios</translation>
    </message>
    <message>
        <source>Base 36, for 6×6</source>
        <translation>Base 36, para 6×6</translation>
    </message>
    <message>
        <source>Powers of two, for 4×4</source>
        <translation>Potencias de dos, para 4×4</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Target: take the last digit of %1, and then add %2.</source>
        <translation>Objetivo: toma el último dígito de %1 y luego suma %2.</translation>
    </message>
    <message>
        <source>Go in a direction with the highest sum. All ties count.</source>
        <translation>Ve en una dirección con la suma más alta. Si hay empate, valen todas.</translation>
    </message>
    <message>
        <source>Go in a direction with the highest or the lowest sum. All ties count.</source>
        <translation>Ve en una dirección con la suma más alta o la más baja. Si hay empate, valen todas.</translation>
    </message>
    <message>
        <source>One that would leave the board is dropped, and no other takes its place.</source>
        <translation>La que se saldría del tablero se descarta, y ninguna otra ocupa su lugar.</translation>
    </message>
    <message>
        <source>The digits of the result, without its sign, are the code.</source>
        <translation>Los dígitos del resultado, sin su signo, son el código.</translation>
    </message>
    <message>
        <source>For each digit of the code, take the tile with that digit that is nearest to the tile taken before, or at first to the start. Count steps along rows and columns, whatever the moves allow. The tile that you count from is 0 steps away, and ties go to reading order.</source>
        <translation>Por cada dígito del código, toma la casilla con ese dígito más cercana a la que tomaste antes o, al principio, al inicio. Cuenta los pasos por filas y columnas, sin importar qué movimientos se permitan. La casilla desde la que cuentas está a 0 pasos, y los empates se resuelven por orden de lectura.</translation>
    </message>
    <message>
        <source>Each picture stands for a digit, from 0 to 9. The whole board gives a code, and the code a sequence of tiles. Walk to each of them in turn and Append it. Then Append on the goal.</source>
        <translation>Cada imagen representa un dígito, de 0 a 9. El tablero entero da un código, y el código una secuencia de casillas. Ve a cada una por orden y añádela. Luego pulsa Añadir en la meta.</translation>
    </message>
    <message>
        <source>A tile that comes twice in a row needs two Appends in a row. So does the goal if the sequence ends on it: one for the sequence, and one to submit.</source>
        <translation>Una casilla que sale dos veces seguidas se añade dos veces seguidas. También la meta, si la secuencia acaba en ella: una vez para la secuencia y otra para entregar.</translation>
    </message>
    <message>
        <source>The sequence on %1</source>
        <translation>La secuencia en %1</translation>
    </message>
    <message>
        <source>From digits to tiles</source>
        <translation>De dígitos a casillas</translation>
    </message>
    <message>
        <source>How to count</source>
        <translation>Cómo se cuenta</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>“%1” begins at %2, and must stay from %3 to %4.</source>
        <translation>«%1» empieza en %2, y debe estar entre %3 y %4.</translation>
    </message>
    <message>
        <source>Letters are columns and numbers are rows, so A1 is the top left tile. A tile&apos;s neighbours are those above, below, left and right of it. No move leaves the board.</source>
        <translation>Las letras son columnas y los números filas, así que A1 es la casilla de arriba a la izquierda. Las vecinas de una casilla son las de arriba, abajo, izquierda y derecha. Ningún movimiento sale del tablero.</translation>
    </message>
    <message>
        <source>Reading order is left to right, top row first.</source>
        <translation>El orden de lectura es de izquierda a derecha, empezando por la fila de arriba.</translation>
    </message>
    <message>
        <source>the four neighbours</source>
        <translation>las cuatro vecinas</translation>
    </message>
    <message>
        <source>the eight tiles around it</source>
        <translation>las ocho casillas de alrededor</translation>
    </message>
    <message>
        <source>the tiles a knight&apos;s move away</source>
        <translation>las casillas a un salto de caballo</translation>
    </message>
    <message>
        <source>its whole row and column</source>
        <translation>toda su fila y su columna</translation>
    </message>
    <message>
        <source>its diagonals</source>
        <translation>sus diagonales</translation>
    </message>
    <message>
        <source>its row, its column and its diagonals</source>
        <translation>su fila, su columna y sus diagonales</translation>
    </message>
    <message>
        <source>It reaches %1.</source>
        <translation>Alcance: %1.</translation>
    </message>
    <message>
        <source>the sum of the middle four tiles (on a board of odd size, the middle tile)</source>
        <translation>la suma de las cuatro casillas centrales (si el tamaño es impar, la casilla central)</translation>
    </message>
    <message>
        <source>A jump passes over whatever lies between.</source>
        <translation>Un salto pasa por encima de lo que haya en medio.</translation>
    </message>
    <message>
        <source>a tile within reach</source>
        <translation>una casilla al alcance</translation>
    </message>
    <message>
        <source>a neighbour</source>
        <translation>una casilla vecina</translation>
    </message>
    <message>
        <source>With a target, go to %1 whose digit is closest to it. All ties count.</source>
        <translation>Si hay objetivo, ve a %1 cuyo dígito sea el más cercano a él. Si empatan, valen todas.</translation>
    </message>
    <message>
        <source>With a target, go to %1 whose digit is closest to it, or furthest from it. All ties count.</source>
        <translation>Si hay objetivo, ve a %1 cuyo dígito sea el más cercano a él o el más lejano. Si empatan, valen todas.</translation>
    </message>
    <message>
        <source>If it has fewer than %1 digits, fill it up with zeros on the left.</source>
        <translation>Si tiene menos de %1 dígitos, rellénalo con ceros a la izquierda.</translation>
    </message>
    <message>
        <source>2. Take the word of the goal&apos;s digit, two letters at a time. If they are in one row of the square, take the letter to the right of each; in one column, the letter below each. After the last letter of a line comes its first. Otherwise each keeps its row and takes the other&apos;s column. The new letters are the code.</source>
        <translation>2. Toma la palabra del dígito de la meta, de dos en dos letras. Si están en la misma fila del cuadro, toma la letra a la derecha de cada una; si están en la misma columna, la de debajo. Tras la última letra de una línea viene la primera. Si no, cada una conserva su fila y toma la columna de la otra. Las nuevas letras son el código.</translation>
    </message>
    <message>
        <source>A refused move costs nothing. An Append on the goal that does not win counts as a failed attempt, and resets.</source>
        <translation>Un movimiento rechazado no cuesta nada. Un Añadir en la meta que no gana cuenta como intento fallido, y reinicia.</translation>
    </message>
    <message>
        <source>Some moves lead to where no way goes on. Reset returns you to the start, and the clock runs on.</source>
        <translation>Algunos movimientos llevan adonde no hay cómo seguir. Reiniciar te devuelve al inicio, y el reloj sigue.</translation>
    </message>
    <message>
        <source>Each tile has a digit. Find a way from the start to the goal, and Append there.</source>
        <translation>Cada casilla tiene un dígito. Encuentra un camino del inicio a la meta, y pulsa Añadir allí.</translation>
    </message>
    <message>
        <source>The digit of the tile that you leave says where you may go.</source>
        <translation>El dígito de la casilla que dejas dice adónde puedes ir.</translation>
    </message>
    <message>
        <source>There is no code, and the sequence is empty.</source>
        <translation>No hay código, y la secuencia está vacía.</translation>
    </message>
    <message>
        <source>Rules read the counters as they are before a move. No move may take one out of its range.</source>
        <translation>Las reglas leen los contadores tal como están antes de un movimiento. Ningún movimiento puede sacar uno de su rango.</translation>
    </message>
    <message>
        <source>Append changes no counter, and Reset brings them back.</source>
        <translation>Añadir no cambia ningún contador, y Reiniciar los restablece.</translation>
    </message>
    <message>
        <source>Draw a way from the ringed tile to the framed one, by the moves below.</source>
        <translation>Traza un camino de la casilla con anillo a la enmarcada, con los movimientos de abajo.</translation>
    </message>
    <message>
        <source>The whole board gives a code, and the code a sequence of tiles. Find a way by the moves below that starts on the ringed tile, visits the tiles of the sequence in turn, and ends on the framed one.</source>
        <translation>El tablero entero da un código, y el código una secuencia de casillas. Busca, con los movimientos de abajo, un camino que empiece en la casilla con anillo, visite en orden las de la secuencia y acabe en la enmarcada.</translation>
    </message>
    <message>
        <source>Find a way from your tile to the goal, and the lock opens. If no move is left, Undo or Reset takes you back.</source>
        <translation>Busca un camino de tu casilla a la meta, y la cerradura se abrirá. Si no te quedan movimientos, Deshacer o Reiniciar te llevan atrás.</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Three courts: a maze with loops</source>
        <translation>Tres patios: un laberinto con bucles</translation>
    </message>
    <message>
        <source>Pillar hall: a robot arena</source>
        <translation>Sala de columnas: una arena de robots</translation>
    </message>
    <message>
        <source>Gentle: easy Uncanny rules</source>
        <translation>Suave: reglas fáciles de Uncanny</translation>
    </message>
    <message>
        <source>Cruel: hard Uncanny rules</source>
        <translation>Cruel: reglas difíciles de Uncanny</translation>
    </message>
    <message>
        <source>Hills: Uncanny rules with formulas</source>
        <translation>Colinas: reglas de Uncanny con fórmulas</translation>
    </message>
    <message>
        <source>Sampler: a pack of mazes and boards</source>
        <translation>Muestrario: un paquete de laberintos y tableros</translation>
    </message>
</context>
<context>
    <name>SealsHud</name>
    <message>
        <source>Sealed exit</source>
        <translation>Salida sellada</translation>
    </message>
    <message numerus="yes">
        <source>Destroy %n generator(s)</source>
        <translation>
            <numerusform>Destruye %n generador</numerusform>
            <numerusform>Destruye %n generadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · shielded</source>
        <translation>%1 · protegida</translation>
    </message>
    <message>
        <source>%1, %2% left</source>
        <translation>%1, queda el %2 %</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Field of view</source>
        <translation>Campo de visión</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Head bob</source>
        <translation>Balanceo</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>Renderizador</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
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
        <translation>Se aplica al volver a abrir el juego.</translation>
    </message>
    <message>
        <source>Frame cap</source>
        <translation>Límite de FPS</translation>
    </message>
    <message>
        <source>The screen&apos;s rate</source>
        <translation>El de la pantalla</translation>
    </message>
    <message>
        <source>30 a second</source>
        <translation>30 por segundo</translation>
    </message>
    <message>
        <source>60 a second</source>
        <translation>60 por segundo</translation>
    </message>
    <message>
        <source>120 a second</source>
        <translation>120 por segundo</translation>
    </message>
    <message>
        <source>240 a second</source>
        <translation>240 por segundo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translation>Velocidad de giro</translation>
    </message>
    <message>
        <source>%1°/s</source>
        <translation>%1°/s</translation>
    </message>
    <message>
        <source>How fast the keys and the stick turn the view.</source>
        <translation>Con qué rapidez giran la vista las teclas y el stick.</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Sensibilidad del ratón</translation>
    </message>
    <message>
        <source>At 100%, 1000 pixels turn the view by 90°.</source>
        <translation>Al 100%, 1000 píxeles giran la vista 90°.</translation>
    </message>
    <message>
        <source>Drag sensitivity</source>
        <translation>Sensibilidad táctil</translation>
    </message>
    <message>
        <source>How far a finger turns the view.</source>
        <translation>Cuánto gira la vista al arrastrar el dedo.</translation>
    </message>
    <message>
        <source>Capture the mouse</source>
        <translation>Capturar el ratón</translation>
    </message>
    <message>
        <source>When it is not captured, hold the pointer at the left or right edge to keep turning.</source>
        <translation>Si no está capturado, deja el puntero en el borde izquierdo o derecho para seguir girando.</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>While held</source>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>On and off</source>
        <translation>Alternar</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Stops head bob, swirling, floating, sliding doors and the menu&apos;s moving backdrop.</source>
        <translation>Detiene el balanceo, los remolinos, los objetos flotantes, el deslizamiento de las puertas y el fondo animado del menú.</translation>
    </message>
    <message>
        <source>Wide field of view</source>
        <translation>Visión amplia</translation>
    </message>
    <message>
        <source>Lets the field of view reach 110°.</source>
        <translation>Permite un campo de visión de hasta 110°.</translation>
    </message>
    <message>
        <source>Snap turning</source>
        <translation>Giro por pasos</translation>
    </message>
    <message>
        <source>Centre dot</source>
        <translation>Punto central</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Velocidad del juego</translation>
    </message>
    <message>
        <source>A slowed run opens the next level too. Its record is kept apart, as assisted.</source>
        <translation>Una partida ralentizada también desbloquea el siguiente nivel. Su récord se guarda aparte, como asistido.</translation>
    </message>
    <message>
        <source>Aim assist</source>
        <translation>Ayuda al apuntar</translation>
    </message>
    <message>
        <source>From the next attempt on, near misses hit. Such a run counts as assisted.</source>
        <translation>A partir del próximo intento, los disparos que pasan cerca aciertan. Esa partida cuenta como asistida.</translation>
    </message>
    <message>
        <source>HUD and text size</source>
        <translation>Tamaño de HUD y texto</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Subtítulos</translation>
    </message>
    <message>
        <source>Name the important sounds, and where they come from.</source>
        <translation>Indican los sonidos importantes y de dónde vienen.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>El del sistema</translation>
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
        <translation>Imagen suave</translation>
    </message>
    <message>
        <source>Filters textures and the edges of walls. Only the OpenGL renderer can.</source>
        <translation>Filtra las texturas y los bordes de las paredes. Solo lo hace el renderizador OpenGL.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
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
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Mouse look</source>
        <translation>Girar con el ratón</translation>
    </message>
    <message>
        <source>When it is off, moving the mouse does not turn you. Its buttons still work.</source>
        <translation>Si está desactivado, mover el ratón no te hace girar. Sus botones siguen funcionando.</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Intercambiar los sticks</translation>
    </message>
    <message>
        <source>The right stick walks and works the menus, and the left one turns.</source>
        <translation>El stick derecho anda y maneja los menús, y el izquierdo gira.</translation>
    </message>
    <message>
        <source>Invert the walking stick</source>
        <translation>Invertir el stick de andar</translation>
    </message>
    <message>
        <source>Invert the turning stick</source>
        <translation>Invertir el stick de girar</translation>
    </message>
    <message>
        <source>Play from above</source>
        <translation>Jugar desde arriba</translation>
    </message>
    <message>
        <source>Explore and Robots are played on a map with north at the top, which shows what you have seen.</source>
        <translation>Los laberintos se juegan en un mapa con el norte arriba, que muestra lo que has visto.</translation>
    </message>
    <message>
        <source>Move by steps</source>
        <translation>Moverse por pasos</translation>
    </message>
    <message>
        <source>A key moves you one square or turns you a quarter, with no glide. A screen reader says what lies around you.</source>
        <translation>Una tecla te mueve una casilla o te gira un cuarto, sin deslizarte. Un lector de pantalla dice qué te rodea.</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Viñeta</translation>
    </message>
    <message>
        <source>Darkens the edges of the 3D view while it moves.</source>
        <translation>Oscurece los bordes de la vista 3D mientras se mueve.</translation>
    </message>
    <message>
        <source>Keys and stick turn in jumps. Mouse and finger still turn freely.</source>
        <translation>Las teclas y el stick giran a saltos. El ratón y el dedo siguen girando libremente.</translation>
    </message>
    <message>
        <source>Angle of a snap</source>
        <translation>Ángulo de cada giro</translation>
    </message>
    <message>
        <source>On top of the system&apos;s own text size. A small window shows the largest that fits it.</source>
        <translation>Se suma al tamaño de texto del sistema. Una ventana pequeña muestra el mayor que quepa.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Show exits tried</source>
        <translation>Mostrar salidas probadas</translation>
    </message>
    <message>
        <source>Uncanny&apos;s map marks the exits that you have taken or been refused.</source>
        <translation>El mapa de Uncanny marca las salidas que has tomado o que se te han negado.</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un pulsador</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Dos pulsadores</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Offers each control and action in turn. It also switches on Move by steps and Robots wait for you.</source>
        <translation>Ofrece cada control y cada acción por turno. También activa «Moverse por pasos» y «Los robots te esperan».</translation>
    </message>
    <message>
        <source>Pace of scanning</source>
        <translation>Ritmo del barrido</translation>
    </message>
    <message>
        <source>%1/min</source>
        <translation>%1/min</translation>
    </message>
    <message>
        <source>Robots wait for you</source>
        <translation>Los robots te esperan</translation>
    </message>
    <message>
        <source>Time passes only while you walk, turn or fire. Such a run counts as assisted.</source>
        <translation>El tiempo solo pasa mientras andas, giras o disparas. Esa partida cuenta como asistida.</translation>
    </message>
    <message>
        <source>Fire when on target</source>
        <translation>Disparar al tener blanco</translation>
    </message>
    <message>
        <source>The gun fires by itself whenever it would do damage. Such a run counts as assisted.</source>
        <translation>El arma dispara sola siempre que haría daño. Esa partida cuenta como asistida.</translation>
    </message>
    <message>
        <source>No damage</source>
        <translation>Sin daño</translation>
    </message>
    <message>
        <source>From the next attempt on, hits cost no shield. Such a run counts as assisted.</source>
        <translation>Desde el próximo intento, los impactos no gastan escudo. Esa partida cuenta como asistida.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar el reloj</translation>
    </message>
    <message>
        <source>Red glow when hit</source>
        <translation>Brillo rojo al recibir un impacto</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>Warnings, and the sounds that show the way.</source>
        <translation>Los avisos y los sonidos que indican el camino.</translation>
    </message>
    <message>
        <source>Mono</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>Aiming tone</source>
        <translation>Tono de puntería</translation>
    </message>
    <message>
        <source>It rises as your aim nears a robot, and trills on target.</source>
        <translation>Sube cuando apuntas más cerca de un robot, y trina al tenerlo en el blanco.</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Raymaze reads its menus and games out, unless a screen reader does.</source>
        <translation>Raymaze lee en voz alta sus menús y juegos, salvo que lo haga un lector de pantalla.</translation>
    </message>
    <message>
        <source>Rate of speech</source>
        <translation>Velocidad del habla</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Save run…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>✓ Saved</source>
        <translation>✓ Guardada</translation>
    </message>
    <message>
        <source>Runs (*.rayrun)</source>
        <translation>Partidas (*.rayrun)</translation>
    </message>
    <message>
        <source>Copy share code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Share result</source>
        <translation>Compartir</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>racha: %n día</numerusform>
            <numerusform>racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation>✓ Copiado</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>con ayuda</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>This one has problems, and cannot be played.</source>
        <translation>Este reto tiene problemas y no se puede jugar.</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
    <message>
        <source>Sequence: %1</source>
        <translation>Secuencia: %1</translation>
    </message>
    <message>
        <source>A shortest route:</source>
        <translation>Una ruta más corta:</translation>
    </message>
    <message>
        <source>A shortest route, with brackets round the tiles of the sequence and the goal:</source>
        <translation>Una ruta más corta, con las casillas de la secuencia y la meta entre corchetes:</translation>
    </message>
</context>
<context>
    <name>SheetFigures</name>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
</context>
<context>
    <name>SheetRules</name>
    <message>
        <source>Rules %1: %2</source>
        <translation>Reglas %1: %2</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>Draw a line from the start to the exit. It may go back over itself.</source>
        <translation>Traza una línea del inicio a la salida. Puede volver sobre sí misma.</translation>
    </message>
    <message>
        <source>It may pass a door once it has touched the key of the same shape.</source>
        <translation>Puede cruzar una puerta cuando haya tocado la llave de la misma forma.</translation>
    </message>
    <message>
        <source>It passes a gate only in the direction of the arrows.</source>
        <translation>Solo cruza una verja en el sentido de las flechas.</translation>
    </message>
    <message>
        <source>Where it meets a teleporter, it goes on from the other one with the same letter.</source>
        <translation>Al llegar a un teletransportador, sigue desde el otro que tiene la misma letra.</translation>
    </message>
    <message>
        <source>It passes only open barriers. Each time that it meets a switch, the barriers with the same shape change over: the shut ones open, and the open ones shut.</source>
        <translation>Solo cruza barreras abiertas. Cada vez que llega a un interruptor, las barreras de la misma forma cambian: las cerradas se abren y las abiertas se cierran.</translation>
    </message>
    <message>
        <source>On paper, robots do no harm.</source>
        <translation>Sobre el papel, los robots no hacen daño.</translation>
    </message>
    <message>
        <source>It may pass through a wall where that has a crack.</source>
        <translation>Puede atravesar un muro allí donde tenga una grieta.</translation>
    </message>
    <message>
        <source>See how much treasure you can take on the way.</source>
        <translation>Mira cuántos tesoros puedes recoger por el camino.</translation>
    </message>
    <message>
        <source>A number in a circle is a sign or a picture, whose text stands below the maze.</source>
        <translation>Un número en un círculo es un letrero o un cuadro, cuyo texto está bajo el laberinto.</translation>
    </message>
    <message>
        <source>A number in a square is a lock. Solve its board below the maze before you pass it.</source>
        <translation>Un número en un cuadrado es una cerradura. Resuelve su tablero bajo el laberinto antes de cruzarla.</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>It must touch every boss and generator before it ends at the exit.</source>
        <translation>Debe tocar cada jefe y cada generador antes de terminar en la salida.</translation>
    </message>
</context>
<context>
    <name>SpokenKeys</name>
    <message>
        <source>%1 lists the keys that read things out.</source>
        <translation>%1 enumera las teclas de lectura.</translation>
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
        <translation>Muro</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Llave: %1</translation>
    </message>
    <message>
        <source>Door: %1</source>
        <translation>Puerta: %1</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Shield cell</source>
        <translation>Célula de escudo</translation>
    </message>
    <message>
        <source>Energy cell</source>
        <translation>Célula de energía</translation>
    </message>
    <message>
        <source>red triangle</source>
        <translation>triángulo rojo</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>círculo azul</translation>
    </message>
    <message>
        <source>yellow square</source>
        <translation>cuadrado amarillo</translation>
    </message>
    <message>
        <source>Teleporter %1</source>
        <translation>Teletransportador %1</translation>
    </message>
    <message>
        <source>Gate to the east</source>
        <translation>Verja al este</translation>
    </message>
    <message>
        <source>Gate to the south</source>
        <translation>Verja al sur</translation>
    </message>
    <message>
        <source>Gate to the west</source>
        <translation>Verja al oeste</translation>
    </message>
    <message>
        <source>Gate to the north</source>
        <translation>Verja al norte</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Shut barrier</source>
        <translation>Barrera cerrada</translation>
    </message>
    <message>
        <source>Open barrier</source>
        <translation>Barrera abierta</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Cazador</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Bodega</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Glaciar</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Fundición</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>A teleporter puts you on its twin, which has the same letter. To go back, step off and on again.</source>
        <translation>Un teletransportador te lleva a su gemelo, que tiene la misma letra. Para volver, sal de él y písalo de nuevo.</translation>
    </message>
    <message>
        <source>A gate is entered and left only in the direction of its arrows.</source>
        <translation>En una verja solo se entra y se sale en el sentido de sus flechas.</translation>
    </message>
    <message>
        <source>Each step onto a switch flips the barriers that bear its shape: the shut ones open, and the open ones shut.</source>
        <translation>Cada paso sobre un interruptor cambia las barreras que llevan su forma: las cerradas se abren y las abiertas se cierran.</translation>
    </message>
</context>
<context>
    <name>StoreAccess</name>
    <message>
        <source>another copy of Raymaze keeps it locked</source>
        <translation>otra instancia de Raymaze lo tiene bloqueado</translation>
    </message>
    <message>
        <source>its folder is missing, full or read-only</source>
        <translation>su carpeta no existe, está llena o es de solo lectura</translation>
    </message>
    <message>
        <source>Some stored data cannot be read. It is left as it is, so what it holds is missing here, and nothing is saved to it.</source>
        <translation>Algunos datos guardados no se pueden leer. Se dejan como están, así que su contenido falta aquí y no se guarda nada en ellos.</translation>
    </message>
    <message>
        <source>Raymaze cannot save. You can play on, but what changes will be forgotten when you quit.</source>
        <translation>Raymaze no puede guardar. Puedes seguir jugando, pero los cambios se perderán al salir.</translation>
    </message>
    <message>
        <source>Part of a stored file was damaged. The rest is kept, and the old file is now %1.</source>
        <translation>Parte de un archivo guardado estaba dañada. El resto se conserva, y el archivo anterior es ahora %1.</translation>
    </message>
    <message>
        <source>A stored file was damaged. It has been set aside as %1.</source>
        <translation>Un archivo guardado estaba dañado. Se ha apartado como %1.</translation>
    </message>
</context>
<context>
    <name>ThingWords</name>
    <message>
        <source>Sign</source>
        <translation>Letrero</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Adorno</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Cerradura</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lámpara</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Brasero</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Estatua</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Silla</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Cama</translation>
    </message>
    <message>
        <source>Cradle</source>
        <translation>Cuna</translation>
    </message>
    <message>
        <source>Piano</source>
        <translation>Piano</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>Estantería</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescopio</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Doll</source>
        <translation>Muñeca</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rey</translation>
    </message>
    <message>
        <source>orange diamond</source>
        <translation>rombo naranja</translation>
    </message>
    <message>
        <source>green star</source>
        <translation>estrella verde</translation>
    </message>
    <message>
        <source>violet cross</source>
        <translation>cruz violeta</translation>
    </message>
    <message>
        <source>white moon</source>
        <translation>luna blanca</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it needs a wall (#)</source>
        <translation>necesita un muro (#)</translation>
    </message>
    <message>
        <source>it needs a wall (#) that is not the outer one</source>
        <translation>necesita un muro (#) que no sea el exterior</translation>
    </message>
    <message>
        <source>it needs bare floor (.)</source>
        <translation>necesita suelo libre (.)</translation>
    </message>
    <message>
        <source>it needs a switch or a barrier (/, = or _)</source>
        <translation>necesita un interruptor o una barrera (/, = o _)</translation>
    </message>
    <message>
        <source>Face a sign from the next square to read it.</source>
        <translation>Mira un letrero desde la casilla contigua para leerlo.</translation>
    </message>
    <message>
        <source>Walk over treasure to take it.</source>
        <translation>Pasa sobre un tesoro para recogerlo.</translation>
    </message>
    <message>
        <source>A wall with a crack and a draught is a secret. Push against it, and it opens.</source>
        <translation>Un muro con una grieta y corriente de aire es un secreto. Empújalo y se abrirá.</translation>
    </message>
    <message>
        <source>Push against a lock to see its puzzle. The maze and its clock wait until you solve it or step back.</source>
        <translation>Empuja una cerradura para ver su acertijo. El laberinto y su reloj esperan hasta que lo resuelvas o te apartes.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Blaster</source>
        <translation>Bláster</translation>
    </message>
    <message>
        <source>Scatter gun</source>
        <translation>Escopeta</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanza</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Touch controls</source>
        <translation>Controles táctiles</translation>
    </message>
</context>
<context>
    <name>UncannyHelp</name>
    <message>
        <source>The goal</source>
        <translation>Tu misión</translation>
    </message>
    <message>
        <source>In the board view the same keys go up, down, left and right. You can also press the arrows, swipe across the picture, or click a neighbour on the map. Tab leads to the rules, the coach and the notes, and Esc leads back. On a gamepad, Back leads there and B leads back.</source>
        <translation>En la vista de tablero, las mismas teclas mueven arriba, abajo, a la izquierda y a la derecha. También puedes pulsar las flechas, deslizar sobre la imagen o hacer clic en una casilla vecina del mapa. Tab lleva a las reglas, el tutor y las notas, y Esc te trae de vuelta. Con mando, Back lleva allí y B te trae de vuelta.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Start with 6×6: its code is the shortest. 4×4 has the longest.</source>
        <translation>Empieza con 6×6: su código es el más corto. El de 4×4 es el más largo.</translation>
    </message>
    <message>
        <source>Most targets are the same all over the board. Work them out once, and write them in the notes.</source>
        <translation>La mayoría de los objetivos son iguales en todo el tablero. Calcúlalos una vez y apúntalos en las notas.</translation>
    </message>
    <message>
        <source>Type = after a sum in the notes, and it is worked out exactly, even to twenty digits.</source>
        <translation>Escribe = tras una operación en las notas y se calculará con exactitud, incluso con veinte dígitos.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Is it always solvable?</source>
        <translation>¿Siempre tiene solución?</translation>
    </message>
    <message>
        <source>What is a ruleseed?</source>
        <translation>¿Qué es una ruleseed?</translation>
    </message>
    <message>
        <source>A number that shuffles a ruleset, so that rules learnt by heart are new again. Ruleseed 1 changes nothing.</source>
        <translation>Un número que mezcla un reglamento, para que las reglas que ya sabes de memoria vuelvan a ser nuevas. La ruleseed 1 no cambia nada.</translation>
    </message>
    <message>
        <source>Can I avoid the pictures?</source>
        <translation>¿Puedo evitar las imágenes?</translation>
    </message>
    <message>
        <source>Yes. The Pictures page of the settings blurs them from any digit up, or shows numbers only.</source>
        <translation>Sí. La página Imágenes de los ajustes las difumina a partir del dígito que elijas, o muestra solo números.</translation>
    </message>
    <message>
        <source>Do I have to finish in one sitting?</source>
        <translation>¿Tengo que terminar de una vez?</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Cómo funciona</translation>
    </message>
    <message>
        <source>Hardly any random board can be solved. So the game starts from one and changes a tile at a time, keeping each change that brings the route no further from being open, until it is.</source>
        <translation>Casi ningún tablero al azar tiene solución. Por eso el juego parte de uno y cambia las casillas de una en una, conservando cada cambio que no deje la ruta más lejos de estar abierta, hasta que lo está.</translation>
    </message>
    <message>
        <source>A board is a grid of pictures, each standing for a digit. From the whole board you work out a sequence of tiles. Walk to each and press Append, and then press Append on the goal. There are no walls to see: a tile&apos;s digit picks a rule, and the rule says which neighbours you may enter. The rules in force stand beside the board, and the lessons teach them one at a time.</source>
        <translation>Un tablero es una cuadrícula de imágenes, cada una de las cuales representa un dígito. A partir del tablero entero deduces una secuencia de casillas. Ve a cada una y pulsa Añadir, y luego pulsa Añadir en la meta. No se ven muros: el dígito de una casilla elige una regla, y la regla dice en qué vecinas puedes entrar. Las reglas vigentes están junto al tablero, y las lecciones las enseñan una a una.</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>El lápiz</translation>
    </message>
    <message>
        <source>While you hold the pencil, the keys that move you move a cursor on the map. With Shift they mark that exit of its tile as open or shut. Append writes the next number, Walk view the next letter, and Reset erases the tile&apos;s marks. You can also type a number. Esc puts the pencil away.</source>
        <translation>Mientras tienes el lápiz, las teclas de movimiento mueven un cursor por el mapa. Con Mayús marcan esa salida de su casilla como abierta o cerrada. Añadir escribe el número siguiente, Vista 3D la letra siguiente, y Reiniciar borra las marcas de la casilla. También puedes teclear un número. Esc guarda el lápiz.</translation>
    </message>
    <message>
        <source>The right mouse button needs no pencil: at a tile&apos;s edge it marks that exit, and in its middle it writes the next number. White marks are exits that you have taken or been refused. On a gamepad, Back and then left lead to Redo and the pencil.</source>
        <translation>El botón derecho del ratón no necesita el lápiz: en el borde de una casilla marca esa salida, y en su centro escribe el número siguiente. Las marcas blancas son salidas que has tomado o que se te han negado. Con mando, Back y luego izquierda llevan a Rehacer y al lápiz.</translation>
    </message>
    <message>
        <source>Number the sequence with the pencil before you walk it.</source>
        <translation>Numera la secuencia con el lápiz antes de recorrerla.</translation>
    </message>
    <message>
        <source>Yes, from the start. But you can walk into a part with no way out, and then only Undo or Reset helps.</source>
        <translation>Sí, desde el inicio. Pero puedes meterte en una zona sin salida, y entonces solo sirve Deshacer o Reiniciar.</translation>
    </message>
    <message>
        <source>Why was my answer wrong?</source>
        <translation>¿Por qué estaba mal mi respuesta?</translation>
    </message>
    <message>
        <source>After a wrong answer the coach offers to show its first mistake. A common one is to append a tile once where the sequence has it twice in a row.</source>
        <translation>Tras una respuesta errónea, el tutor se ofrece a mostrar su primer error. Uno frecuente es añadir una sola vez una casilla que la secuencia tiene dos veces seguidas.</translation>
    </message>
    <message>
        <source>Why did the original module give me a strike?</source>
        <translation>¿Por qué me dio una falta el módulo original?</translation>
    </message>
    <message>
        <source>Paste the game&apos;s log on Uncanny&apos;s first screen, or open it as a file. You get its boards under the Released rules, and can ask the coach.</source>
        <translation>Pega el registro del juego en la primera pantalla de Uncanny, o ábrelo como archivo. Obtienes sus tableros con las reglas Original, y puedes preguntar al tutor.</translation>
    </message>
    <message>
        <source>No. Your board, marks, notes and time are kept, for as many boards as you begin.</source>
        <translation>No. Tu tablero, tus marcas, tus notas y tu tiempo se guardan, en todos los tableros que empieces.</translation>
    </message>
    <message>
        <source>Logic mazes</source>
        <translation>Laberintos lógicos</translation>
    </message>
    <message>
        <source>A logic maze has no code, and one short rule that may jump or keep a counter. Counters stand above the map. Where moves jump, the keys that move you move a cursor, and Append or Enter goes to its tile. A click or a tap goes there at once.</source>
        <translation>Un laberinto lógico no tiene código, y sí una regla breve que puede saltar o llevar un contador. Los contadores están sobre el mapa. Cuando se salta, las teclas de movimiento mueven un cursor, y Añadir o Intro va a su casilla. Un clic o un toque va allí directamente.</translation>
    </message>
    <message>
        <source>To mark a jump, drag from tile to tile with the right mouse button. With the pencil in hand, press Map on each of the two tiles.</source>
        <translation>Para marcar un salto, arrastra de una casilla a otra con el botón derecho. Con el lápiz en la mano, pulsa Mapa en cada una de las dos.</translation>
    </message>
    <message>
        <source>The sums</source>
        <translation>Las sumas</translation>
    </message>
    <message>
        <source>“Do the sums for me” writes the totals of the rows, the columns and the board in the margin. It gives each tile its target, after a ≈, and its letter or label for the code. The route is still yours to choose, but the board counts as assisted.</source>
        <translation>«Hazme las cuentas» escribe en el margen los totales de las filas, las columnas y el tablero. Da a cada casilla su objetivo, tras un ≈, y su letra o etiqueta para el código. La ruta la sigues eligiendo tú, pero el tablero cuenta como asistido.</translation>
    </message>
    <message>
        <source>Switch Numbers on. On the map a gold frame marks you, a green ring the goal, and a white corner the start.</source>
        <translation>Activa Números. En el mapa, un marco dorado te marca a ti, un anillo verde la meta y una esquina blanca el inicio.</translation>
    </message>
</context>
<context>
    <name>UpgradePanel</name>
    <message>
        <source>Floor %1 is behind you</source>
        <translation>Has superado el piso %1</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Pick one upgrade for the rest of the expedition.</source>
        <translation>Elige una mejora para el resto de la expedición.</translation>
    </message>
    <message>
        <source>Pick one upgrade. %1 waits on the next floor.</source>
        <translation>Elige una mejora. %1 espera en el siguiente piso.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The robots that you destroyed have earned you %1 of %2 shield.</source>
        <translation>Los robots que has destruido te dan %1 de %2 de escudo.</translation>
    </message>
</context>
<context>
    <name>ViewPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>WalkView</name>
    <message>
        <source>Facing %1</source>
        <translation>Mirando %1</translation>
    </message>
    <message>
        <source>%1 · Tab frees the mouse</source>
        <translation>%1 · Tab libera el ratón</translation>
    </message>
    <message>
        <source>%1 · Click to look round</source>
        <translation>%1 · Haz clic para girar</translation>
    </message>
</context>
<context>
    <name>WayWords</name>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Retraso</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message numerus="yes">
        <source>and on, %n step(s) in all</source>
        <translation>
            <numerusform>y sigue, %n paso en total</numerusform>
            <numerusform>y sigue, %n pasos en total</numerusform>
        </translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>delante</translation>
    </message>
    <message>
        <source>ahead right</source>
        <translation>delante a la derecha</translation>
    </message>
    <message>
        <source>right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>behind right</source>
        <translation>detrás a la derecha</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>detrás</translation>
    </message>
    <message>
        <source>behind left</source>
        <translation>detrás a la izquierda</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>ahead left</source>
        <translation>delante a la izquierda</translation>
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
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Go %1</source>
        <translation>Ir %1</translation>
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
        <translation>Ir</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>Leave the lock</source>
        <translation>Dejar la cerradura</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardDiagram</name>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>S</source>
        <translation>I</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>G</source>
        <translation>M</translation>
    </message>
    <message>
        <source>from</source>
        <translation>desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
    <message>
        <source>Sequence: %1</source>
        <translation>Secuencia: %1</translation>
    </message>
    <message>
        <source>Route: %1</source>
        <translation>Ruta: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n movimiento</numerusform>
            <numerusform>%n movimientos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::BoardDocument</name>
    <message>
        <source>Make solvable</source>
        <translation>Hacer resoluble</translation>
    </message>
    <message>
        <source>Put it in a corner</source>
        <translation>Colocar en una esquina</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Mejorar</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>meta</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fijada</translation>
    </message>
    <message>
        <source>exits %1</source>
        <translation>salidas: %1</translation>
    </message>
    <message>
        <source>That wins.</source>
        <translation>Eso gana.</translation>
    </message>
    <message>
        <source>No way leads on to a win from here.</source>
        <translation>Desde aquí ningún camino lleva a ganar.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>En el inicio</translation>
    </message>
    <message numerus="yes">
        <source>After %n move(s)</source>
        <translation>
            <numerusform>Tras %n movimiento</numerusform>
            <numerusform>Tras %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>at times a trap</source>
        <translation>a veces una trampa</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>una trampa</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardHeader</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Faltas</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Asistido</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardNarrator</name>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>meta</translation>
    </message>
    <message>
        <source>Board, %1 by %1. You are on %2. The goal is %3.</source>
        <translation>Tablero de %1 por %1. Estás en %2. La meta es %3.</translation>
    </message>
    <message>
        <source>Edge. Still on %1.</source>
        <translation>Borde. Sigues en %1.</translation>
    </message>
    <message>
        <source>Appended %1, number %2.</source>
        <translation>Añadida %1, número %2.</translation>
    </message>
    <message>
        <source>Reset. Back on %1.</source>
        <translation>Reinicio. Vuelves a %1.</translation>
    </message>
    <message>
        <source>Wrong sequence. Back on %1.</source>
        <translation>Secuencia errónea. Vuelves a %1.</translation>
    </message>
    <message>
        <source>Strike %1. %2 is not the next tile.</source>
        <translation>Falta %1. %2 no es la siguiente.</translation>
    </message>
    <message>
        <source>Third strike. Back on %1.</source>
        <translation>Tercera falta. Vuelves a %1.</translation>
    </message>
    <message>
        <source>%1, you</source>
        <translation>%1, tú</translation>
    </message>
    <message>
        <source>Edge. %1</source>
        <translation>Borde. %1</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
    <message>
        <source>Nothing appended yet</source>
        <translation>Nada añadido aún</translation>
    </message>
    <message>
        <source>%1 appended: %2</source>
        <translation>Añadidas (%1): %2</translation>
    </message>
    <message>
        <source>You are on %1.</source>
        <translation>Estás en %1.</translation>
    </message>
    <message>
        <source>Map shown</source>
        <translation>Mapa visible</translation>
    </message>
    <message>
        <source>Map hidden</source>
        <translation>Mapa oculto</translation>
    </message>
    <message>
        <source>Numbers shown</source>
        <translation>Números visibles</translation>
    </message>
    <message>
        <source>Numbers hidden</source>
        <translation>Números ocultos</translation>
    </message>
    <message>
        <source>Walk view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>Board view</source>
        <translation>Vista del tablero</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>letra %1</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>número %1</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>%1 tomada</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>%1 negada</translation>
    </message>
    <message>
        <source>%1 marked open</source>
        <translation>%1 marcada como abierta</translation>
    </message>
    <message>
        <source>%1 marked shut</source>
        <translation>%1 marcada como cerrada</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>The pencil is put away.</source>
        <translation>El lápiz está guardado.</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>objetivo %1</translation>
    </message>
    <message>
        <source>label %1</source>
        <translation>etiqueta %1</translation>
    </message>
    <message>
        <source>The arrows move a cursor, and Append goes to its tile.</source>
        <translation>Las flechas mueven un cursor, y Añadir va a su casilla.</translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation>Rechazado. %1</translation>
    </message>
    <message>
        <source>The goal did not count yet. Back on %1.</source>
        <translation>La meta aún no contaba. De vuelta en %1.</translation>
    </message>
    <message>
        <source>Strike %1. %2</source>
        <translation>Falta %1. %2</translation>
    </message>
    <message>
        <source>Strike %1. The goal does not count yet.</source>
        <translation>Falta %1. La meta aún no cuenta.</translation>
    </message>
    <message>
        <source>sum %1</source>
        <translation>suma %1</translation>
    </message>
    <message>
        <source>Sums shown, which counts as assisted. All tiles add up to %1.</source>
        <translation>Sumas visibles, lo que cuenta como asistido. Todas las casillas suman %1.</translation>
    </message>
    <message>
        <source>Sums hidden</source>
        <translation>Sumas ocultas</translation>
    </message>
    <message>
        <source>No tile is within reach.</source>
        <translation>No hay ninguna casilla al alcance.</translation>
    </message>
    <message>
        <source>%1, rule “%2”.</source>
        <translation>%1, regla «%2».</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The goal is %1, and shows %2. The start is %3.</source>
        <translation>La meta es %1 y muestra %2. El inicio es %3.</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardPage</name>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>No solvable board was found. Unpin some tiles, or move the start or the goal.</source>
        <translation>No se encontró ningún tablero con solución. Suelta algunas casillas fijadas, o mueve el inicio o la meta.</translation>
    </message>
    <message>
        <source>Solvable. Tiles changed: %1.</source>
        <translation>Tiene solución. Casillas cambiadas: %1.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Inicio aquí</translation>
    </message>
    <message>
        <source>Goal Here</source>
        <translation>Meta aquí</translation>
    </message>
    <message>
        <source>Pin or Unpin</source>
        <translation>Fijar o soltar</translation>
    </message>
    <message>
        <source>Make Solvable</source>
        <translation>Hacer resoluble</translation>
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
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Change the ruleseed</source>
        <translation>Cambiar la ruleseed</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Ruleseed</source>
        <translation>Ruleseed</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>la meta</translation>
    </message>
    <message>
        <source>pinned tiles</source>
        <translation>casillas fijadas</translation>
    </message>
    <message>
        <source>Cut off: %1. Undo takes that back.</source>
        <translation>Se ha recortado: %1. «Deshacer» lo revierte.</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generar…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change the author</source>
        <translation>Cambiar el autor</translation>
    </message>
    <message>
        <source>Generate a board</source>
        <translation>Generar un tablero</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>Generate replaces all but the pinned tiles. The start and the goal stay only if they are on pinned tiles.</source>
        <translation>«Generar» sustituye todas las casillas salvo las fijadas. El inicio y la meta solo se quedan si están en casillas fijadas.</translation>
    </message>
    <message>
        <source>No such board was found: %1. Ask for less, or unpin some tiles.</source>
        <translation>No se encontró un tablero así: %1. Pide menos, o suelta algunas casillas.</translation>
    </message>
    <message>
        <source>Generated.</source>
        <translation>Generado.</translation>
    </message>
    <message>
        <source>Not all of that was reached: %1.</source>
        <translation>No se logró todo: %1.</translation>
    </message>
    <message>
        <source>The board is as you asked.</source>
        <translation>El tablero es como lo pediste.</translation>
    </message>
    <message>
        <source>No tile was changed.</source>
        <translation>No se cambió ninguna casilla.</translation>
    </message>
    <message>
        <source>Tiles changed: %1.</source>
        <translation>Casillas cambiadas: %1.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Trampas</translation>
    </message>
    <message>
        <source>&amp;Improve…</source>
        <translation>&amp;Mejorar…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Step &amp;On</source>
        <translation>Paso a&amp;delante</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Type digits, or paste a board from a spreadsheet. S puts the start at the cursor, G the goal, and P pins a tile so that no search changes it. Enter steps to the cursor.</source>
        <translation>Escribe dígitos, o pega un tablero de una hoja de cálculo. S pone el inicio en el cursor, G la meta, y P fija una casilla para que ninguna búsqueda la cambie. Intro da un paso hasta el cursor.</translation>
    </message>
    <message>
        <source>Improve the board</source>
        <translation>Mejorar el tablero</translation>
    </message>
    <message>
        <source>Click a tile or use the arrows, and type its digit. The small arrows are the exits. Jumps are drawn from the cursor&apos;s tile only.</source>
        <translation>Haz clic en una casilla o usa las flechas, y escribe su dígito. Las flechas pequeñas son las salidas. Los saltos solo se dibujan desde la casilla del cursor.</translation>
    </message>
    <message>
        <source>Exits that depend on counters are drawn for one situation. To pick it, step on along the shortest route, or press Enter to move to the cursor&apos;s tile.</source>
        <translation>Las salidas que dependen de contadores se dibujan para una situación. Para elegirla, avanza paso a paso por la ruta más corta, o pulsa Intro para ir a la casilla del cursor.</translation>
    </message>
    <message>
        <source>A situation is a tile together with the counters and what is appended. A trap is one from which no win follows. A fork is a move of the solution that is made where there is a choice.</source>
        <translation>Una situación es una casilla junto con los contadores y lo añadido. Una trampa es una situación desde la que no se gana. Una bifurcación es un movimiento de la solución en el que hay elección.</translation>
    </message>
    <message>
        <source>Make Solvable and Improve change as few digits as they can find. They change no pinned tile, and do not move the start or the goal.</source>
        <translation>Hacer resoluble y Mejorar cambian tan pocos dígitos como pueden. No cambian casillas fijadas, ni mueven el inicio o la meta.</translation>
    </message>
    <message>
        <source>Gold is a shortest solution, and dashed blue its rivals. A hatched tile is a trap: no win follows from it. Hatching at its foot means only at times. A dim tile cannot be reached.</source>
        <translation>En dorado va una solución más corta, y en azul a trazos sus rivales. Una casilla rayada es una trampa: desde ella no se gana. Si solo está rayada al pie, lo es a veces. Una casilla tenue no se puede alcanzar.</translation>
    </message>
    <message>
        <source>%1: shown</source>
        <translation>%1: visible</translation>
    </message>
    <message>
        <source>%1: hidden</source>
        <translation>%1: no visible</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardPicture</name>
    <message>
        <source>You are on %1, which shows %2. The start is %3, and the goal %4.</source>
        <translation>Estás en %1, que muestra un %2. El inicio es %3 y la meta, %4.</translation>
    </message>
    <message>
        <source>Board map</source>
        <translation>Mapa del tablero</translation>
    </message>
    <message>
        <source>Current tile</source>
        <translation>Casilla actual</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardPlayView</name>
    <message>
        <source>You are writing on the map.</source>
        <translation>Estás escribiendo en el mapa.</translation>
    </message>
    <message>
        <source>The pencil is put away.</source>
        <translation>El lápiz está guardado.</translation>
    </message>
    <message>
        <source>There is nothing to append before the goal.</source>
        <translation>No hay nada que añadir antes de la meta.</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardResultPanel</name>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>The code was %1, and the sequence %2.</source>
        <translation>El código era %1 y la secuencia, %2.</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Otro tablero</translation>
    </message>
    <message>
        <source>Only the first try at a daily board sets its time.</source>
        <translation>En el tablero diario solo cuenta el tiempo del primer intento.</translation>
    </message>
    <message>
        <source>Playing from the editor sets no record.</source>
        <translation>Jugar desde el editor no marca récords.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Only a new board of built-in rules, under ruleseed 1, sets a best time.</source>
        <translation>Solo un tablero nuevo con reglas integradas, con ruleseed 1, marca un mejor tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n move(s)</source>
        <translation>
            <numerusform>%1: %n movimiento</numerusform>
            <numerusform>%1: %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your route</source>
        <translation>Tu ruta</translation>
    </message>
    <message>
        <source>The shortest</source>
        <translation>La más corta</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardSidebar</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rules and coach</source>
        <translation>Reglas y tutor</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Reto</translation>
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
        <translation>Deduce la secuencia con el mapa y las reglas. Ve a cada una de sus casillas y pulsa Añadir; por último, haz lo mismo en la meta.</translation>
    </message>
    <message>
        <source>Only the first try at a daily board sets its time.</source>
        <translation>En el tablero diario solo cuenta el tiempo del primer intento.</translation>
    </message>
    <message>
        <source>Board by %1</source>
        <translation>Tablero de %1</translation>
    </message>
    <message>
        <source>The module&apos;s log</source>
        <translation>El registro del módulo</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Append on the goal to finish.</source>
        <translation>Pulsa Añadir en la meta para terminar.</translation>
    </message>
    <message>
        <source>To jump, click a tile, or use the cursor and Append&apos;s key.</source>
        <translation>Salta con un clic, o con el cursor y la tecla de Añadir.</translation>
    </message>
</context>
<context>
    <name>raymaze::BoardStatus</name>
    <message>
        <source>Work out the sequence, and walk it.</source>
        <translation>Deduce la secuencia y recórrela.</translation>
    </message>
    <message>
        <source>Nothing appended yet</source>
        <translation>Nada añadido aún</translation>
    </message>
    <message>
        <source>Appended (%1): %2</source>
        <translation>Añadidas (%1): %2</translation>
    </message>
    <message>
        <source>You went %1, to %2.</source>
        <translation>Fuiste %1, a %2.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Ahí termina el tablero.</translation>
    </message>
    <message>
        <source>Appended %1.</source>
        <translation>Añadiste %1.</translation>
    </message>
    <message>
        <source>Reset: you are back on %1.</source>
        <translation>Reinicio: vuelves a %1.</translation>
    </message>
    <message>
        <source>✗ Wrong sequence. Back to %1.</source>
        <translation>✗ Secuencia errónea. Vuelves a %1.</translation>
    </message>
    <message>
        <source>✗ Strike: %1 is not the next tile.</source>
        <translation>✗ Falta: %1 no es la siguiente.</translation>
    </message>
    <message>
        <source>✗ Third strike. Back to %1.</source>
        <translation>✗ Tercera falta. Vuelves a %1.</translation>
    </message>
    <message>
        <source>Walk to the goal, and Append.</source>
        <translation>Ve a la meta y pulsa Añadir.</translation>
    </message>
    <message>
        <source>Click a tile, or move the cursor and press Go.</source>
        <translation>Haz clic en una casilla, o mueve el cursor y pulsa Ir.</translation>
    </message>
    <message>
        <source>You are on the goal. Append submits.</source>
        <translation>Estás en la meta. Añadir entrega.</translation>
    </message>
    <message>
        <source>You jumped to %1.</source>
        <translation>Saltaste a %1.</translation>
    </message>
    <message>
        <source>✗ %1</source>
        <translation>✗ %1</translation>
    </message>
    <message>
        <source>✗ The goal did not count yet. Back to %1.</source>
        <translation>✗ La meta aún no contaba. Vuelves a %1.</translation>
    </message>
    <message>
        <source>✗ Strike: %1</source>
        <translation>✗ Falta: %1</translation>
    </message>
    <message>
        <source>✗ Strike: the goal does not count yet.</source>
        <translation>✗ Falta: la meta aún no cuenta.</translation>
    </message>
    <message>
        <source>You are on the goal, but it does not count yet.</source>
        <translation>Estás en la meta, pero aún no cuenta.</translation>
    </message>
    <message>
        <source>Find a way to the goal.</source>
        <translation>Busca un camino a la meta.</translation>
    </message>
    <message>
        <source>✓ The lock opens.</source>
        <translation>✓ La cerradura se abre.</translation>
    </message>
</context>
<context>
    <name>raymaze::Calendar</name>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>El mes anterior</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>El mes siguiente</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>the locale whose names of months and days go with this language</comment>
        <translation>es_ES</translation>
    </message>
    <message>
        <source>%1: %2 of %3 done</source>
        <translation>%1: %2 de %3 hechos</translation>
    </message>
</context>
<context>
    <name>raymaze::CoachView</name>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>La respuesta del tutor</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Pregunta al tutor</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>¿Atasco?</translation>
    </message>
    <message>
        <source>Code: how the sequence comes about, step by step.</source>
        <translation>Código: cómo se obtiene la secuencia, paso a paso.</translation>
    </message>
    <message>
        <source>Move: what to do next.</source>
        <translation>Jugada: qué hacer ahora.</translation>
    </message>
    <message>
        <source>Asking marks this board as assisted, and its time is kept apart.</source>
        <translation>Preguntar marca este tablero como asistido, y su tiempo se guarda aparte.</translation>
    </message>
    <message>
        <source>The map shows the whole board. First we work out the sequence from it, and then we walk. Press Enter or Next step to go on.</source>
        <translation>El mapa muestra todo el tablero. Primero deducimos de él la secuencia y luego caminamos. Pulsa Enter o Siguiente para continuar.</translation>
    </message>
    <message>
        <source>Now walk</source>
        <translation>Ahora, camina</translation>
    </message>
    <message>
        <source>There are no walls to see. The digit of your tile picks a rule, and the rule says which neighbours you may enter. Use the arrows, and I will explain each tile as you reach it.</source>
        <translation>No hay muros a la vista. El dígito de tu casilla elige una regla, y la regla dice en qué vecinas puedes entrar. Usa las flechas y te explicaré cada casilla cuando llegues.</translation>
    </message>
    <message>
        <source>Tile to explain</source>
        <translation>Casilla que explicar</translation>
    </message>
    <message>
        <source>The module&apos;s log</source>
        <translation>El registro del módulo</translation>
    </message>
    <message>
        <source>Where did it go wrong?</source>
        <translation>¿Dónde falló?</translation>
    </message>
    <message>
        <source>Exits: why each way out of a tile is open or shut.</source>
        <translation>Salidas: por qué cada salida de una casilla está abierta o cerrada.</translation>
    </message>
    <message>
        <source>Stuck?: whether only Undo or Reset can help now.</source>
        <translation>¿Atasco?: si ya solo sirve Deshacer o Reiniciar.</translation>
    </message>
    <message>
        <source>Show my mistake</source>
        <translation>Mostrar mi error</translation>
    </message>
    <message>
        <source>I can show the first place, and why. Your time is then kept apart, as assisted.</source>
        <translation>Puedo mostrar el primer punto, y por qué. Tu tiempo se guarda entonces aparte, como asistido.</translation>
    </message>
    <message>
        <source>Your answer was %1.</source>
        <translation>Tu respuesta fue %1.</translation>
    </message>
    <message>
        <source>This board has no code.</source>
        <translation>Este tablero no tiene código.</translation>
    </message>
</context>
<context>
    <name>raymaze::CodePanel</name>
    <message>
        <source>Share code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Play a friend&apos;s maze or board. Codes are on the pause and result screens.</source>
        <translation>Juega el laberinto o el tablero de un amigo. Los códigos están en la pausa y en el resultado.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>✗ No code has the character “%1”.</source>
        <translation>✗ Ningún código lleva el carácter «%1».</translation>
    </message>
    <message>
        <source>✗ The rules of this code allow no board.</source>
        <translation>✗ Las reglas de este código no permiten ningún tablero.</translation>
    </message>
    <message>
        <source>✗ This code is not valid. Check it for a wrong, missing or extra character.</source>
        <translation>✗ Este código no es válido. Mira si hay un carácter equivocado, de menos o de más.</translation>
    </message>
    <message>
        <source>✗ This text has more than one code. Keep only the one to play.</source>
        <translation>✗ Este texto tiene más de un código. Deja solo el que quieras jugar.</translation>
    </message>
    <message>
        <source>Searching for a board…</source>
        <translation>Buscando un tablero…</translation>
    </message>
</context>
<context>
    <name>raymaze::CodesForm</name>
    <message>
        <source>Each digit of a formula&apos;s result leads to the nearest tile that has it. With no code, the player only walks to the goal.</source>
        <translation>Cada dígito del resultado de una fórmula lleva a la casilla más cercana que lo tenga. Sin código, solo hay que ir a la meta.</translation>
    </message>
    <message>
        <source>Formula for the code on %1×%1</source>
        <translation>Fórmula del código en %1×%1</translation>
    </message>
    <message>
        <source>Change a code</source>
        <translation>Cambiar un código</translation>
    </message>
    <message>
        <source>Samples, the manual and new games leave out a size that is not offered. A board of that size can still be made, and has no code.</source>
        <translation>Las muestras, el manual y las partidas nuevas omiten un tamaño que no se ofrece. Aun así se puede hacer un tablero de ese tamaño, y no tiene código.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Fill with zeros to</source>
        <translation>Rellenar con ceros hasta</translation>
    </message>
    <message>
        <source>size not offered</source>
        <translation>tamaño no ofrecido</translation>
    </message>
</context>
<context>
    <name>raymaze::CompareDialog</name>
    <message>
        <source>Compare rulesets</source>
        <translation>Comparar reglamentos</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Its base</source>
        <translation>Su base</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>The fields that differ</source>
        <translation>Los campos que difieren</translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) differ</source>
        <translation>
            <numerusform>%n campo difiere</numerusform>
            <numerusform>%n campos difieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>%1 has mistakes, so it has no plots.</source>
        <translation>%1 tiene errores, así que no tiene gráficos.</translation>
    </message>
    <message>
        <source>%1: measuring…</source>
        <translation>%1: midiendo…</translation>
    </message>
</context>
<context>
    <name>raymaze::CornerPicker</name>
    <message>
        <source>Corners of the maze</source>
        <translation>Esquinas del laberinto</translation>
    </message>
    <message>
        <source>Corner %1 at %2, %3</source>
        <translation>Esquina %1 en %2, %3</translation>
    </message>
</context>
<context>
    <name>raymaze::CountersForm</name>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>A counter is a number that is remembered from move to move, such as fuel or the way that you last went. Add one from an example. Its name then works in formulas.</source>
        <translation>Un contador es un número que se recuerda de un movimiento a otro, como la gasolina o tu última dirección. Añade uno a partir de un ejemplo. Su nombre vale entonces en las fórmulas.</translation>
    </message>
    <message>
        <source>✗ A counter needs a name of letters that means nothing else in a formula.</source>
        <translation>✗ Un contador necesita un nombre de letras que no signifique nada más en una fórmula.</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>After a move</source>
        <translation>Tras un movimiento</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>A move that would take it out of this range is refused.</source>
        <translation>Se rechaza el movimiento que lo sacaría de este rango.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Optional: what must hold for the goal to count, such as fuel = 0.</source>
        <translation>Opcional: lo que debe cumplirse para que la meta cuente, como gasolina = 0.</translation>
    </message>
    <message>
        <source>Change the finish</source>
        <translation>Cambiar el final</translation>
    </message>
    <message>
        <source>Change a counter</source>
        <translation>Cambiar un contador</translation>
    </message>
    <message>
        <source>✗ The lowest value is above the highest.</source>
        <translation>✗ El valor mínimo supera al máximo.</translation>
    </message>
</context>
<context>
    <name>raymaze::DailyPanel</name>
    <message>
        <source>%1 · not yet done</source>
        <translation>%1 · sin completar</translation>
    </message>
    <message>
        <source>Only the first try sets a time</source>
        <translation>Solo cuenta el primer intento</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s)</source>
        <translation>
            <numerusform>Tu racha: %n día</numerusform>
            <numerusform>Tu racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish one game a day to build a streak.</source>
        <translation>Termina un juego al día para lograr una racha.</translation>
    </message>
    <message>
        <source>Logic maze</source>
        <translation>Laberinto lógico</translation>
    </message>
    <message>
        <source>Everybody gets the same games, new at midnight UTC. Each can be played for a week.</source>
        <translation>Todos reciben los mismos juegos, nuevos a medianoche UTC. Cada uno se puede jugar durante una semana.</translation>
    </message>
    <message>
        <source>Not played in its week</source>
        <translation>No se jugó en su semana</translation>
    </message>
    <message>
        <source>Puzzle maze</source>
        <translation>Laberinto de ingenio</translation>
    </message>
</context>
<context>
    <name>raymaze::DifficultyRow</name>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>raymaze::Document</name>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Aún sin comprobar</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Comprobar ahora</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
</context>
<context>
    <name>raymaze::DocumentTabs</name>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sin título %1</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Cerrar la pestaña</translation>
    </message>
    <message>
        <source>Raymaze file (*.%1)</source>
        <translation>Archivo de Raymaze (*.%1)</translation>
    </message>
    <message>
        <source>Unsaved work cannot be copied aside, so save often.</source>
        <translation>No se puede hacer una copia de seguridad del trabajo sin guardar, así que guarda a menudo.</translation>
    </message>
    <message>
        <source>%1 can no longer be opened as this document.</source>
        <translation>%1 ya no se puede abrir como este documento.</translation>
    </message>
    <message>
        <source>%1 has unsaved changes in another tab. Save or close that tab first.</source>
        <translation>%1 tiene cambios sin guardar en otra pestaña. Guarda o cierra antes esa pestaña.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened or saved it.</source>
        <translation>Otro programa ha cambiado %1 desde que lo abriste o guardaste.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>Is the new file the same pack, or a new one?</source>
        <translation>¿El nuevo archivo es el mismo paquete o uno nuevo?</translation>
    </message>
    <message>
        <source>A later edition of the same pack takes the earlier one&apos;s place in a player&apos;s list. A new pack gets an id of its own, and is listed beside it.</source>
        <translation>Una edición posterior del mismo paquete sustituye a la anterior en la lista de quien juega. Un paquete nuevo recibe su propio identificador y aparece a su lado.</translation>
    </message>
    <message>
        <source>The &amp;Same Pack</source>
        <translation>El &amp;mismo paquete</translation>
    </message>
    <message>
        <source>A &amp;New Pack</source>
        <translation>Un paquete &amp;nuevo</translation>
    </message>
    <message>
        <source>The file %1 is gone. Save it again?</source>
        <translation>El archivo %1 ha desaparecido. ¿Guardarlo de nuevo?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>(never saved)</source>
        <translation>(nunca guardado)</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>The editor ended with unsaved work. Open it again?</source>
        <translation>El editor se cerró con trabajo sin guardar. ¿Quieres recuperarlo?</translation>
    </message>
    <message>
        <source>A maze that was never saved</source>
        <translation>Un laberinto que nunca se guardó</translation>
    </message>
    <message>
        <source>A ruleset that was never saved</source>
        <translation>Un reglamento que nunca se guardó</translation>
    </message>
    <message>
        <source>A board that was never saved</source>
        <translation>Un tablero que nunca se guardó</translation>
    </message>
    <message>
        <source>A pack that was never saved</source>
        <translation>Un paquete que nunca se guardó</translation>
    </message>
</context>
<context>
    <name>raymaze::EditorWindow</name>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Raymaze Editor</source>
        <translation>Editor de Raymaze</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>New &amp;Maze</source>
        <translation>Nuevo &amp;laberinto</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>New &amp;Board</source>
        <translation>Nuevo &amp;tablero</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open Rece&amp;nt</source>
        <translation>Abrir recie&amp;nte</translation>
    </message>
    <message>
        <source>Sam&amp;ples</source>
        <translation>Ejem&amp;plos</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Close the &amp;Editor</source>
        <translation>Cerrar el &amp;editor</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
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
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Go to the Problems, or Back</source>
        <translation>Ir a los problemas o volver</translation>
    </message>
    <message>
        <source>A document with problems cannot be played.</source>
        <translation>No se puede jugar un documento con problemas.</translation>
    </message>
    <message>
        <source>%1[*] – Raymaze Editor</source>
        <translation>%1[*] – Editor de Raymaze</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to Edit</source>
        <translation>&amp;Cómo editar</translation>
    </message>
    <message>
        <source>How to edit</source>
        <translation>Cómo editar</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Deshacer %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Rehacer %1</translation>
    </message>
    <message>
        <source>New Pac&amp;k</source>
        <translation>Nuevo pa&amp;quete</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Jugar desde a&amp;quí</translation>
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
        <translation>Nuevo &amp;reglamento</translation>
    </message>
    <message>
        <source>F5 plays the document, and the game&apos;s menu leads back to the editor. F8 goes to the problems and back.</source>
        <translation>F5 juega el documento, y el menú del juego vuelve al editor. F8 va a los problemas y vuelve.</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>&amp;Jugar</translation>
    </message>
</context>
<context>
    <name>raymaze::FileOpener</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>This file could not be opened.</source>
        <translation>No se pudo abrir este archivo.</translation>
    </message>
    <message>
        <source>%1 cannot be played.</source>
        <translation>No se puede jugar %1.</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Abrir en el editor</translation>
    </message>
    <message>
        <source>Add a pack</source>
        <translation>Añadir un paquete</translation>
    </message>
    <message>
        <source>Packs (*.raypack);;All files (*)</source>
        <translation>Paquetes (*.raypack);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>What was pasted</source>
        <translation>Lo pegado</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Comprobando %1…</translation>
    </message>
</context>
<context>
    <name>raymaze::FormDialog</name>
    <message>
        <source>Numbers only</source>
        <translation>Solo números</translation>
    </message>
    <message>
        <source>All pictures</source>
        <translation>Todas las imágenes</translation>
    </message>
    <message>
        <source>Pictures, blurred from %1</source>
        <translation>Imágenes, difuminadas desde el %1</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Fewest moves</source>
        <translation>&amp;Mínimo de movimientos</translation>
    </message>
    <message>
        <source>&amp;Most moves</source>
        <translation>Má&amp;ximo de movimientos</translation>
    </message>
    <message>
        <source>Fewest for&amp;ks</source>
        <translation>Mínimo de &amp;bifurcaciones</translation>
    </message>
    <message>
        <source>A fork is a move of the solution that is made where there is a choice.</source>
        <translation>Una bifurcación es un movimiento de la solución en el que hay elección.</translation>
    </message>
    <message>
        <source>Shortest s&amp;olutions</source>
        <translation>S&amp;oluciones más cortas</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Cualquier número</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>Solo una</translation>
    </message>
</context>
<context>
    <name>raymaze::FormulaField</name>
    <message>
        <source>✗ Column %1: %2</source>
        <translation>✗ Columna %1: %2</translation>
    </message>
</context>
<context>
    <name>raymaze::FormulaReferenceView</name>
    <message>
        <source>Formula reference</source>
        <translation>Referencia de fórmulas</translation>
    </message>
</context>
<context>
    <name>raymaze::GenerateDialog</name>
    <message>
        <source>&amp;How many</source>
        <translation>Ca&amp;ntidad</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>&amp;Algoritmo</translation>
    </message>
    <message>
        <source>Backtracker: long corridors</source>
        <translation>Backtracker: pasillos largos</translation>
    </message>
    <message>
        <source>Wilson: no bias</source>
        <translation>Wilson: sin sesgo</translation>
    </message>
    <message>
        <source>Kruskal: many forks</source>
        <translation>Kruskal: muchos cruces</translation>
    </message>
    <message>
        <source>Prim: short dead ends</source>
        <translation>Prim: callejones cortos</translation>
    </message>
    <message>
        <source>Division: long walls</source>
        <translation>División: muros largos</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>&amp;Loops, in percent</source>
        <translation>&amp;Bucles, en porcentaje</translation>
    </message>
    <message>
        <source>Roo&amp;ms</source>
        <translation>Sa&amp;las</translation>
    </message>
    <message>
        <source>&amp;Doors</source>
        <translation>&amp;Puertas</translation>
    </message>
    <message>
        <source>&amp;Robots</source>
        <translation>&amp;Robots</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>A rectangle</source>
        <translation>Un rectángulo</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>Una palabra</translation>
    </message>
    <message>
        <source>The dark part of a picture…</source>
        <translation>La parte oscura de una imagen…</translation>
    </message>
    <message>
        <source>What is drawn</source>
        <translation>Lo que está dibujado</translation>
    </message>
    <message>
        <source>Sha&amp;pe</source>
        <translation>&amp;Forma</translation>
    </message>
    <message>
        <source>W&amp;ord</source>
        <translation>Pala&amp;bra</translation>
    </message>
    <message>
        <source>MAZE</source>
        <translation>DÉDALO</translation>
    </message>
    <message>
        <source>Cells &amp;wide</source>
        <translation>A&amp;ncho en celdas</translation>
    </message>
    <message>
        <source>Cells h&amp;igh</source>
        <translation>Al&amp;to en celdas</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generando…</translation>
    </message>
    <message>
        <source>A maze of this size and shape has no room for a start and an exit, or for that many doors or rooms.</source>
        <translation>Un laberinto de este tamaño y forma no tiene sitio para un inicio y una salida, o para tantas puertas o salas.</translation>
    </message>
    <message numerus="yes">
        <source>This maze has room for only %n robot(s).</source>
        <translation>
            <numerusform>En este laberinto solo cabe %n robot.</numerusform>
            <numerusform>En este laberinto solo caben %n robots.</numerusform>
        </translation>
    </message>
    <message>
        <source>A classic maze</source>
        <translation>Un laberinto clásico</translation>
    </message>
    <message>
        <source>A puzzle maze of grade %1</source>
        <translation>Un laberinto de ingenio de grado %1</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Tipo</translation>
    </message>
</context>
<context>
    <name>raymaze::HelpScreen</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>%1: help</source>
        <translation>%1: ayuda</translation>
    </message>
</context>
<context>
    <name>raymaze::HistoryList</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>El principio</translation>
    </message>
</context>
<context>
    <name>raymaze::HomeScreen</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Daily…</source>
        <translation>Del día…</translation>
    </message>
    <message>
        <source>Share code…</source>
        <translation>Código…</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pantalla principal</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>en curso</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) under way</source>
        <translation>
            <numerusform>%n partida en curso</numerusform>
            <numerusform>%n partidas en curso</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::ImportDialog</name>
    <message>
        <source>&amp;Swap wall and floor</source>
        <translation>&amp;Intercambiar pared y suelo</translation>
    </message>
    <message>
        <source>Adjust the Import</source>
        <translation>Ajustar la importación</translation>
    </message>
    <message>
        <source>Drag the four corners onto those of the maze. Or pick a corner with Space, and move it with the arrow keys.</source>
        <translation>Arrastra las cuatro esquinas hasta las del laberinto. O elige una esquina con Espacio y muévela con las flechas.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>Significado de %1</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>No importado</translation>
    </message>
</context>
<context>
    <name>raymaze::ItemsModel</name>
    <message>
        <source>Not checked yet</source>
        <translation>Aún sin comprobar</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::ItemsTab</name>
    <message>
        <source>Items</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Change the text</source>
        <translation>Cambiar el texto</translation>
    </message>
    <message>
        <source>Open the item</source>
        <translation>Abrir el reto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>The player reads the text before the item starts. Drag an item in the list to move it.</source>
        <translation>El texto se muestra antes de empezar el reto. Arrastra un reto en la lista para moverlo.</translation>
    </message>
    <message>
        <source>This item cannot be read. Unless you remove it, it is saved as it was written.</source>
        <translation>Este reto no se puede leer. Si no lo quitas, se guarda tal como estaba escrito.</translation>
    </message>
    <message>
        <source>This pack is empty. Add makes new mazes and boards, or takes them from files.</source>
        <translation>Este paquete está vacío. «Añadir» crea laberintos y tableros nuevos o los toma de archivos.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
</context>
<context>
    <name>raymaze::KeyButton</name>
    <message>
        <source>%1: first key</source>
        <translation>%1: primera tecla</translation>
    </message>
    <message>
        <source>%1: second key</source>
        <translation>%1: segunda tecla</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pulsa tecla</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Not that key</source>
        <translation>Esa no</translation>
    </message>
</context>
<context>
    <name>raymaze::LevelPicker</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Anterior</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Free play: a new maze every time</source>
        <translation>Juego libre: un laberinto nuevo cada vez</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>No record</source>
        <translation>Sin récord</translation>
    </message>
    <message>
        <source>Kind of maze</source>
        <translation>Tipo de laberinto</translation>
    </message>
    <message>
        <source>A few rooms with gates, switches and teleporters. The exit is in sight, and the way to it takes thought.</source>
        <translation>Unas pocas salas con verjas, interruptores y teletransportadores. La salida está a la vista, y llegar a ella exige pensar.</translation>
    </message>
    <message>
        <source>Winding corridors with keys and doors, which grow from level to level.</source>
        <translation>Pasillos sinuosos con llaves y puertas, que crecen de nivel en nivel.</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n resuelto</numerusform>
            <numerusform>%n resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>New expedition</source>
        <translation>Nueva expedición</translation>
    </message>
    <message>
        <source>One life, nine floors and three bosses</source>
        <translation>Una vida, nueve pisos y tres jefes</translation>
    </message>
    <message>
        <source>Continue the expedition</source>
        <translation>Continuar la expedición</translation>
    </message>
</context>
<context>
    <name>raymaze::LibraryPanel</name>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>A pack holds mazes and boards that an author has put together. To add one, open its file or drop it here.</source>
        <translation>Un paquete contiene laberintos y tableros que alguien ha reunido. Para añadir uno, abre su archivo o suéltalo aquí.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 de %2 superados</translation>
    </message>
    <message>
        <source>Remove the pack %1?</source>
        <translation>¿Quitar el paquete %1?</translation>
    </message>
    <message>
        <source>Your progress is kept, in case you add it again.</source>
        <translation>Tu progreso se conserva, por si vuelves a añadirlo.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>More packs are being read…</source>
        <translation>Se están leyendo más paquetes…</translation>
    </message>
    <message>
        <source>%1 · edition %2</source>
        <translation>%1 · edición %2</translation>
    </message>
</context>
<context>
    <name>raymaze::LogicPanel</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Logic mazes</source>
        <translation>Laberintos lógicos</translation>
    </message>
    <message>
        <source>A new board</source>
        <translation>Un tablero nuevo</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Resuelto: %1</translation>
    </message>
</context>
<context>
    <name>raymaze::MainWindow</name>
    <message>
        <source>Checking the file…</source>
        <translation>Comprobando el archivo…</translation>
    </message>
</context>
<context>
    <name>raymaze::MapPanel</name>
    <message>
        <source>Large map</source>
        <translation>Mapa grande</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Next place</source>
        <translation>Siguiente lugar</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>The arrows move the cursor, Space goes to the next place, and Enter marks a square. A dot is a way that you have not taken. Directions give each turn, and the steps after it.</source>
        <translation>Las flechas mueven el cursor, Espacio va al siguiente lugar e Intro marca una casilla. Un punto es un camino que no has tomado. Las indicaciones dan cada giro y los pasos que le siguen.</translation>
    </message>
</context>
<context>
    <name>raymaze::MazeDocument</name>
    <message>
        <source>Not changed: a maze holds at most %1 robots.</source>
        <translation>Sin cambios: un laberinto admite como máximo %1 robots.</translation>
    </message>
    <message>
        <source>Not changed: that would not leave fewer problems. There may be no free floor for it.</source>
        <translation>Sin cambios: no quedarían menos problemas. Quizá falte suelo libre.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Adjust…</source>
        <translation>Ajustar…</translation>
    </message>
    <message>
        <source>Not changed: a maze holds at most %1 things, and %2 different pictures.</source>
        <translation>Sin cambios: un laberinto admite como máximo %1 objetos y %2 imágenes distintas.</translation>
    </message>
</context>
<context>
    <name>raymaze::MazePage</name>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Laberinto</translation>
    </message>
    <message>
        <source>3D preview</source>
        <translation>Vista previa 3D</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generar…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Start from a &amp;Level…</source>
        <translation>Partir de un &amp;nivel…</translation>
    </message>
    <message>
        <source>Load a level</source>
        <translation>Cargar un nivel</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>Cambiar &amp;tamaño…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Flip Left to &amp;Right</source>
        <translation>Voltear h&amp;orizontalmente</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>Voltear verti&amp;calmente</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>Rotar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Clear the Selection</source>
        <translation>Borrar lo seleccionado</translation>
    </message>
    <message>
        <source>&amp;Export the Plan…</source>
        <translation>&amp;Exportar el plano…</translation>
    </message>
    <message>
        <source>Export with the Sol&amp;ution…</source>
        <translation>Exportar con la sol&amp;ución…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Inaccesible</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>%1 × %2 selected</source>
        <translation>%1 × %2 seleccionadas</translation>
    </message>
    <message>
        <source>A click or Space stamps it, and Esc puts it away.</source>
        <translation>Un clic o Espacio lo estampa, y Esc lo guarda.</translation>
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
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Texto sin formato (*.txt)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Ad&amp;just the Import…</source>
        <translation>A&amp;justar la importación…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Back to the Maze</source>
        <translation>Volver al laberinto</translation>
    </message>
    <message>
        <source>Puzzle &amp;Figures…</source>
        <translation>Cifras del eni&amp;gma…</translation>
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
        <translation>El botón izquierdo dibuja con la herramienta elegida y el derecho borra. %1 con un clic toma aquello con lo que se pinta. La rueda amplía. El botón central, dos dedos y la rueda con Mayús desplazan.

«Pasillo» excava de celda en celda. La herramienta de selección también mueve una selección, una pieza o un objeto. La varita selecciona una zona de cualquier forma, y Mayús con un clic amplía la selección. Voltear, Rotar y Generar actúan sobre la selección, si la hay.

«Propiedades» muestra la cosa, el interruptor o la barrera del cursor. Enter o un doble clic lo edita, y Esc vuelve atrás.

Con el teclado, las flechas mueven el cursor, diez casillas con %1. Espacio pulsa ahí y Mayús con las flechas arrastra. El menú Laberinto muestra la tecla de cada herramienta.

Las flechas mueven la cámara mientras la vista previa tiene el foco.</translation>
    </message>
</context>
<context>
    <name>raymaze::MazePreview</name>
    <message>
        <source>3D preview</source>
        <translation>Vista previa 3D</translation>
    </message>
    <message>
        <source>The camera is inside a wall, with no floor nearby.</source>
        <translation>La cámara está dentro de un muro y no hay suelo cerca.</translation>
    </message>
</context>
<context>
    <name>raymaze::MazeTools</name>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Move a part</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>raymaze::MenuScreens</name>
    <message>
        <source>A File…</source>
        <translation>Un archivo…</translation>
    </message>
</context>
<context>
    <name>raymaze::NameField</name>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Un nombre tiene como máximo %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>raymaze::Navigator</name>
    <message>
        <source>This run cannot be played.</source>
        <translation>No se puede reproducir esta partida.</translation>
    </message>
    <message>
        <source>Playing the run through…</source>
        <translation>Repasando la partida…</translation>
    </message>
    <message>
        <source>Going back to where you were…</source>
        <translation>Volviendo a donde estabas…</translation>
    </message>
    <message>
        <source>Preparing the maze…</source>
        <translation>Preparando el laberinto…</translation>
    </message>
    <message>
        <source>This game cannot be taken up again.</source>
        <translation>Esta partida no se puede retomar.</translation>
    </message>
    <message>
        <source>Checking the maze…</source>
        <translation>Comprobando el laberinto…</translation>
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
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>A new board</source>
        <translation>Un tablero nuevo</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Guided board</source>
        <translation>Tablero guiado</translation>
    </message>
    <message>
        <source>Ruleset</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Ruleseed</source>
        <translation>Ruleseed</translation>
    </message>
    <message>
        <source>No record</source>
        <translation>Sin récord</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>%1: these rules set no best time.</source>
        <translation>%1: estas reglas no marcan récord.</translation>
    </message>
    <message>
        <source>New here? Learn it in ten minutes.</source>
        <translation>¿Primera vez? Apréndelo en diez minutos.</translation>
    </message>
    <message>
        <source>With the coach</source>
        <translation>Con el tutor</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>%1 moves or more.</source>
        <translation>%1 movimientos o más.</translation>
    </message>
    <message>
        <source>%1 to %2 moves.</source>
        <translation>De %1 a %2 movimientos.</translation>
    </message>
    <message>
        <source>Logic mazes</source>
        <translation>Laberintos lógicos</translation>
    </message>
    <message>
        <source>A ruleseed shuffles the rules, so that they are new again. 1 leaves them as they are, and no other sets a best time.</source>
        <translation>Un ruleseed baraja las reglas para que vuelvan a ser nuevas. El 1 las deja como están, y ningún otro marca un mejor tiempo.</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>%1: shuffled rules, which the original module does not have.</source>
        <translation>%1: reglas barajadas, que el módulo original no tiene.</translation>
    </message>
    <message>
        <source>Draft has the usual rules, which the lessons teach. Mistakes are forgiven.</source>
        <translation>Borrador tiene las reglas habituales, las que enseñan las lecciones. Los errores se perdonan.</translation>
    </message>
    <message>
        <source>Released has the rules of the Uncanny Maze module, with three strikes.</source>
        <translation>Original tiene las reglas del módulo Uncanny Maze, con tres faltas.</translation>
    </message>
    <message>
        <source>These rules give no board of this size and length.</source>
        <translation>Estas reglas no dan tableros de este tamaño y longitud.</translation>
    </message>
    <message>
        <source>These rules give no board of this size.</source>
        <translation>Estas reglas no dan tableros de este tamaño.</translation>
    </message>
    <message>
        <source>Searching for a board…</source>
        <translation>Buscando un tablero…</translation>
    </message>
    <message>
        <source>No such board was found under these rules.</source>
        <translation>No se encontró un tablero así con estas reglas.</translation>
    </message>
    <message>
        <source>One short rule, and no code.</source>
        <translation>Una regla breve, sin código.</translation>
    </message>
</context>
<context>
    <name>raymaze::NotesEdit</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Notes. Type = after a sum, such as 5*2^48 + 7 or 133 mod 36, to work it out.</source>
        <translation>Notas. Escribe = tras una operación, como 5*2^48 + 7 o 133 mod 36, para calcularla.</translation>
    </message>
</context>
<context>
    <name>raymaze::OwnTypesForm</name>
    <message>
        <source>An own type is a rule for leaving a tile, which you write as a formula. Add one from an example, and give it some digits.</source>
        <translation>Un tipo propio es una regla para salir de una casilla, que escribes como fórmula. Añade uno a partir de un ejemplo y asígnale algunos dígitos.</translation>
    </message>
    <message>
        <source>✗ A type needs a name that no other type has.</source>
        <translation>✗ Un tipo necesita un nombre que no tenga ningún otro.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Own type</source>
        <translation>Tipo propio</translation>
    </message>
    <message>
        <source>The formula gives</source>
        <translation>La fórmula da</translation>
    </message>
    <message>
        <source>Target: a number</source>
        <translation>Objetivo: un número</translation>
    </message>
    <message>
        <source>Opens: yes or no</source>
        <translation>Abre: sí o no</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Dígitos</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Digit %1 has this type</source>
        <translation>El dígito %1 tiene este tipo</translation>
    </message>
    <message>
        <source>Change a formula</source>
        <translation>Cambiar una fórmula</translation>
    </message>
    <message>
        <source>Change a wording</source>
        <translation>Cambiar una redacción</translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation>Cambiar una regla</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Step: four neighbours</source>
        <translation>Paso: cuatro vecinas</translation>
    </message>
    <message>
        <source>King: eight around it</source>
        <translation>Rey: ocho alrededor</translation>
    </message>
    <message>
        <source>Knight: two and one</source>
        <translation>Caballo: dos y una</translation>
    </message>
    <message>
        <source>Rook: row and column</source>
        <translation>Torre: fila y columna</translation>
    </message>
    <message>
        <source>Bishop: diagonals</source>
        <translation>Alfil: diagonales</translation>
    </message>
    <message>
        <source>Queen: rook and bishop</source>
        <translation>Dama: torre y alfil</translation>
    </message>
    <message>
        <source>Change a reach</source>
        <translation>Cambiar un alcance</translation>
    </message>
</context>
<context>
    <name>raymaze::PackDocument</name>
    <message>
        <source>Not changed: a pack holds at most %1 items.</source>
        <translation>Sin cambios: un paquete admite como mucho %1 retos.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Change the pictures</source>
        <translation>Cambiar las imágenes</translation>
    </message>
    <message>
        <source>Move an item</source>
        <translation>Mover un reto</translation>
    </message>
    <message>
        <source>Not changed: a pack holds at most %1 MiB.</source>
        <translation>Sin cambios: un paquete admite como mucho %1 MiB.</translation>
    </message>
</context>
<context>
    <name>raymaze::PackPage</name>
    <message>
        <source>&amp;Pack</source>
        <translation>&amp;Paquete</translation>
    </message>
    <message>
        <source>Parts of the pack</source>
        <translation>Partes del paquete</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Name and text</source>
        <translation>Nombre y texto</translation>
    </message>
    <message>
        <source>Rulesets</source>
        <translation>Reglamentos</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message numerus="yes">
        <source>For %n board(s), no solvable digits were found.</source>
        <translation>
            <numerusform>No se han encontrado dígitos resolubles para %n tablero.</numerusform>
            <numerusform>No se han encontrado dígitos resolubles para %n tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpin some tiles, move the start or the goal, or change the rules.</source>
        <translation>Suelta algunas casillas, mueve el inicio o la meta, o cambia las reglas.</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Reparado</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Previous Item</source>
        <translation>Reto anterior</translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation>Reto siguiente</translation>
    </message>
    <message>
        <source>Repair the Boards</source>
        <translation>Reparar los tableros</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>New &amp;Maze</source>
        <translation>Nuevo &amp;laberinto</translation>
    </message>
    <message>
        <source>New &amp;Board</source>
        <translation>Nuevo &amp;tablero</translation>
    </message>
    <message>
        <source>From &amp;Files…</source>
        <translation>Desde &amp;archivos…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Generate Mazes for %1…</source>
        <translation>Generar laberintos para %1…</translation>
    </message>
    <message>
        <source>&amp;Generate Boards…</source>
        <translation>&amp;Generar tableros…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Export a &amp;Sheet…</source>
        <translation>Exportar una &amp;hoja…</translation>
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
        <translation>Reto %1 de %2</translation>
    </message>
    <message>
        <source>Add puts new items after the current one. Enter or a double click opens an item in its usual page, and its edits belong to the pack. Drag an item to move it, or press Alt with Up or Down.

Boards can share a ruleset. While you change it, the bar above it says which boards it breaks, and offers to repair them.

Play starts at the current item.</source>
        <translation>«Añadir» pone los retos nuevos tras el actual. Intro o un doble clic abre un reto en su página habitual, y sus cambios pertenecen al paquete. Arrastra un reto para moverlo, o pulsa Alt con Arriba o Abajo.

Los tableros pueden compartir un reglamento. Mientras lo cambias, la barra de arriba dice qué tableros estropea y ofrece repararlos.

«Jugar» empieza en el reto actual.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change the author</source>
        <translation>Cambiar el autor</translation>
    </message>
    <message>
        <source>Change the text</source>
        <translation>Cambiar el texto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Every item is open</source>
        <translation>Todos los retos están abiertos</translation>
    </message>
    <message>
        <source>Finishing an item opens the next</source>
        <translation>Superar un reto abre el siguiente</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>Orden de juego</translation>
    </message>
    <message>
        <source>Change the order of play</source>
        <translation>Cambiar el orden de juego</translation>
    </message>
    <message>
        <source>Generate a Graded &amp;Series…</source>
        <translation>Generar una &amp;serie graduada…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Change the cover</source>
        <translation>Cambiar la portada</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Back to the Pack</source>
        <translation>Volver al paquete</translation>
    </message>
    <message>
        <source>Two items are open at a time</source>
        <translation>Hay dos elementos abiertos a la vez</translation>
    </message>
    <message>
        <source>Three items are open at a time</source>
        <translation>Hay tres elementos abiertos a la vez</translation>
    </message>
</context>
<context>
    <name>raymaze::PackPanel</name>
    <message>
        <source>Items</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 de %2 superados</translation>
    </message>
    <message>
        <source>The author&apos;s text</source>
        <translation>Texto de presentación</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>No se puede jugar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Not yet done</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Done, assisted: %1</source>
        <translation>Superado, con ayuda: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Superado: %1</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Encontrado: %1</translation>
    </message>
    <message>
        <source>Finish an earlier item to open it.</source>
        <translation>Termina un elemento anterior para abrirlo.</translation>
    </message>
</context>
<context>
    <name>raymaze::Page</name>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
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
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>Choose a ruleset</source>
        <translation>Elegir un reglamento</translation>
    </message>
    <message>
        <source>Rulesets (*.ruleseed);;All files (*)</source>
        <translation>Reglamentos (*.ruleseed);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>raymaze::Panel</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>raymaze::PartsForm</name>
    <message>
        <source>Optional: replaces the words above</source>
        <translation>Opcional: sustituye al texto de arriba</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>raymaze::PausePanel</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recomenzar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>No way to the exit is left from here.</source>
        <translation>Desde aquí ya no hay camino a la salida.</translation>
    </message>
    <message>
        <source>Large map</source>
        <translation>Mapa grande</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Letreros</translation>
    </message>
</context>
<context>
    <name>raymaze::Pencil</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Mark undone.</source>
        <translation>Marca deshecha.</translation>
    </message>
    <message>
        <source>Mark redone.</source>
        <translation>Marca rehecha.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Ahí termina el tablero.</translation>
    </message>
    <message>
        <source>No mark: %1 from %2.</source>
        <translation>Sin marca: %1 desde %2.</translation>
    </message>
    <message>
        <source>Marked open: %1 from %2.</source>
        <translation>Marcada abierta: %1 desde %2.</translation>
    </message>
    <message>
        <source>Marked shut: %1 from %2.</source>
        <translation>Marcada cerrada: %1 desde %2.</translation>
    </message>
    <message>
        <source>Number %1 on %2.</source>
        <translation>Número %1 en %2.</translation>
    </message>
    <message>
        <source>All numbers are in use.</source>
        <translation>Todos los números están en uso.</translation>
    </message>
    <message>
        <source>Letter %1 on %2.</source>
        <translation>Letra %1 en %2.</translation>
    </message>
    <message>
        <source>All letters are in use.</source>
        <translation>Todas las letras están en uso.</translation>
    </message>
    <message>
        <source>Erased the marks on %1.</source>
        <translation>Marcas de %1 borradas.</translation>
    </message>
    <message>
        <source>Next number</source>
        <translation>Numerar</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Tap a tile. The arrows mark its exits.</source>
        <translation>Toca una casilla. Las flechas marcan sus salidas.</translation>
    </message>
    <message>
        <source>%1: open or shut</source>
        <translation>%1: abierta o cerrada</translation>
    </message>
    <message>
        <source>Shift+arrow</source>
        <translation>Mayús+flecha</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mark a jump</source>
        <translation>Marcar salto</translation>
    </message>
    <message>
        <source>Tap a tile, or swipe from one to another to mark that jump.</source>
        <translation>Toca una casilla, o desliza de una a otra para marcar ese salto.</translation>
    </message>
    <message>
        <source>From %1. Now pick where it lands.</source>
        <translation>Desde %1. Elige ahora dónde cae.</translation>
    </message>
</context>
<context>
    <name>raymaze::PictureChoice</name>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>All pictures</source>
        <translation>Todas las imágenes</translation>
    </message>
    <message>
        <source>Blur some</source>
        <translation>Difuminar</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>Solo números</translation>
    </message>
    <message>
        <source>Blur from digit</source>
        <translation>Difuminar desde el</translation>
    </message>
    <message>
        <source>Blur from digit %1</source>
        <translation>Difuminar desde el dígito %1</translation>
    </message>
</context>
<context>
    <name>raymaze::PictureField</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrarla</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
</context>
<context>
    <name>raymaze::PictureNotice</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Before you play</source>
        <translation>Antes de jugar</translation>
    </message>
    <message>
        <source>Content notice</source>
        <translation>Aviso de contenido</translation>
    </message>
    <message>
        <source>The tiles of this puzzle show one face in ten pictures, from cheerful to deeply unsettling. There is no gore, and nothing jumps out. The puzzle is the same whatever you choose, and you can change it in the settings.</source>
        <translation>Las casillas de este acertijo muestran una misma cara en diez imágenes, de alegre a muy inquietante. No hay sangre ni sustos repentinos. El acertijo es el mismo elijas lo que elijas, y puedes cambiar tu elección en los ajustes.</translation>
    </message>
</context>
<context>
    <name>raymaze::PictureQuestion</name>
    <message>
        <source>No, show all sharp</source>
        <translation>No, mostrar todas nítidas</translation>
    </message>
    <message>
        <source>This has pictures of its own, which may show anything. They stay blurred until you agree to them.</source>
        <translation>Esto trae imágenes propias, que pueden mostrar cualquier cosa. Seguirán difuminadas hasta que las aceptes.</translation>
    </message>
    <message>
        <source>Show its pictures</source>
        <translation>Mostrar sus imágenes</translation>
    </message>
    <message>
        <source>Your settings blur or hide some pictures. Should that hold for these too?</source>
        <translation>Tus ajustes difuminan u ocultan algunas imágenes. ¿Debe valer eso también para estas?</translation>
    </message>
    <message>
        <source>Yes, keep my setting</source>
        <translation>Sí, mantener mi ajuste</translation>
    </message>
    <message>
        <source>Its pictures show as far as your picture settings allow.</source>
        <translation>Sus imágenes se ven hasta donde lo permiten tus ajustes.</translation>
    </message>
    <message>
        <source>Show all sharp</source>
        <translation>Mostrar todas nítidas</translation>
    </message>
    <message>
        <source>All of its pictures show sharp.</source>
        <translation>Todas sus imágenes se ven nítidas.</translation>
    </message>
    <message>
        <source>Follow my settings</source>
        <translation>Seguir mis ajustes</translation>
    </message>
</context>
<context>
    <name>raymaze::PicturesPreview</name>
    <message>
        <source>Show them in the preview</source>
        <translation>Ver en la vista previa</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>Digits take the place of all ten pictures.</source>
        <translation>Los dígitos sustituyen a las diez imágenes.</translation>
    </message>
    <message>
        <source>No picture will be blurred.</source>
        <translation>No se difuminará ninguna imagen.</translation>
    </message>
    <message>
        <source>Picture 9 is blurred, and shows its digit.</source>
        <translation>La imagen 9 se difumina y muestra su dígito.</translation>
    </message>
    <message>
        <source>Pictures %1 to 9 are blurred, and show their digit.</source>
        <translation>Las imágenes %1 a 9 se difuminan y muestran su dígito.</translation>
    </message>
    <message>
        <source>%1 This preview waits until you ask.</source>
        <translation>%1 Esta vista previa espera a que lo pidas.</translation>
    </message>
</context>
<context>
    <name>raymaze::PicturesTab</name>
    <message>
        <source>Show the pictures</source>
        <translation>Mostrar las imágenes</translation>
    </message>
    <message>
        <source>Use the built-in pictures</source>
        <translation>Usar las integradas</translation>
    </message>
    <message>
        <source>Remove the pictures</source>
        <translation>Quitar las imágenes</translation>
    </message>
    <message>
        <source>Choose ten pictures…</source>
        <translation>Elegir diez imágenes…</translation>
    </message>
    <message>
        <source>Choose picture %1</source>
        <translation>Elegir la imagen %1</translation>
    </message>
    <message>
        <source>The boards show the built-in pictures. Choose ten files, which go to the digits 0 to 9 in the order of their names, or click a digit. Each is cropped to a square.</source>
        <translation>Los tableros muestran las imágenes integradas. Elige diez archivos, que van a los dígitos del 0 al 9 por orden de nombre, o haz clic en un dígito. Cada imagen se recorta en un cuadrado.</translation>
    </message>
    <message>
        <source>These pictures came with the file, and may show anything. They stay blurred until you ask for them.</source>
        <translation>Estas imágenes venían con el archivo y pueden mostrar cualquier cosa. Siguen borrosas hasta que pidas verlas.</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Elegir imágenes</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg);;Todos los archivos (*)</translation>
    </message>
    <message numerus="yes">
        <source>From the digit %1 on, there is room for %n picture(s).</source>
        <translation>
            <numerusform>A partir del dígito %1 cabe %n imagen.</numerusform>
            <numerusform>A partir del dígito %1 caben %n imágenes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Leyendo las imágenes…</translation>
    </message>
    <message>
        <source>The picture for the digit %1 cannot be used.</source>
        <translation>No se puede usar la imagen del dígito %1.</translation>
    </message>
    <message>
        <source>Click a picture to replace it. Those that you have just chosen show sharp. Each player is asked before any of them shows, and may keep some blurred.</source>
        <translation>Haz clic en una imagen para sustituirla. Las que acabas de elegir se ven nítidas. A cada jugador se le pregunta antes de mostrar ninguna, y puede dejar algunas difuminadas.</translation>
    </message>
</context>
<context>
    <name>raymaze::PlanCanvas</name>
    <message>
        <source>Plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1, fila %2, columna %3</translation>
    </message>
</context>
<context>
    <name>raymaze::PlayScreen</name>
    <message>
        <source>Game view</source>
        <translation>Vista del juego</translation>
    </message>
    <message>
        <source>If you leave, you can go on from here later.</source>
        <translation>Si lo dejas, podrás seguir desde aquí más tarde.</translation>
    </message>
</context>
<context>
    <name>raymaze::ProblemList</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Work in the background</source>
        <translation>Trabajo en segundo plano</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Sin problemas</translation>
    </message>
</context>
<context>
    <name>raymaze::ReadyPanel</name>
    <message>
        <source>Resume at %1</source>
        <translation>Seguir en %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recomenzar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>raymaze::RecordsScreen</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>No records yet.</source>
        <translation>Aún no hay récords.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Clear the record for %1?</source>
        <translation>¿Borrar el récord de %1?</translation>
    </message>
    <message>
        <source>Clear all…</source>
        <translation>Borrar todos…</translation>
    </message>
    <message>
        <source>Clear every record of %1?</source>
        <translation>¿Borrar todos los récords de %1?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>No se puede deshacer.</translation>
    </message>
    <message>
        <source>This cannot be undone. Open levels stay open.</source>
        <translation>No se puede deshacer. Los niveles desbloqueados siguen abiertos.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s)</source>
        <translation>
            <numerusform>%n récord</numerusform>
            <numerusform>%n récords</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) finished</source>
        <translation>
            <numerusform>%n partida terminada</numerusform>
            <numerusform>%n partidas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en total</translation>
    </message>
    <message numerus="yes">
        <source>Finished %n time(s), last on %1. The latest results: %2</source>
        <translation>
            <numerusform>Terminado %n vez, la última el %1. Últimos resultados: %2</numerusform>
            <numerusform>Terminado %n veces, la última el %1. Últimos resultados: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raymaze::ResultPanel</name>
    <message>
        <source>The maze, with the path that you walked</source>
        <translation>El laberinto, con el camino que recorriste</translation>
    </message>
    <message>
        <source>Shield down</source>
        <translation>Escudo destruido</translation>
    </message>
    <message>
        <source>Level %1 complete</source>
        <translation>Nivel %1 superado</translation>
    </message>
    <message>
        <source>Maze complete</source>
        <translation>Laberinto superado</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Assisted runs have records of their own, and win no medals.</source>
        <translation>Las partidas asistidas tienen sus propios récords y no ganan medallas.</translation>
    </message>
    <message>
        <source>Against the ghost: %1</source>
        <translation>Contra el fantasma: %1</translation>
    </message>
    <message>
        <source>Retry (%1)</source>
        <translation>Reintentar (%1)</translation>
    </message>
    <message>
        <source>%1 s lost near %2</source>
        <comment>near a time on the clock</comment>
        <translation>%1 s perdidos hacia %2</translation>
    </message>
    <message>
        <source>%1 s won near %2</source>
        <comment>near a time on the clock</comment>
        <translation>%1 s ganados hacia %2</translation>
    </message>
    <message>
        <source>Puzzle solved</source>
        <translation>Enigma resuelto</translation>
    </message>
    <message>
        <source>Expedition complete</source>
        <translation>Expedición completada</translation>
    </message>
    <message>
        <source>New expedition</source>
        <translation>Nueva expedición</translation>
    </message>
</context>
<context>
    <name>raymaze::RulesDocument</name>
    <message>
        <source>Change a rule</source>
        <translation>Cambiar una regla</translation>
    </message>
    <message>
        <source>Change the base</source>
        <translation>Cambiar la base</translation>
    </message>
    <message>
        <source>Use the base&apos;s word</source>
        <translation>Usar la palabra de la base</translation>
    </message>
    <message>
        <source>Start from the gallery</source>
        <translation>Empezar con la galería</translation>
    </message>
</context>
<context>
    <name>raymaze::RulesForm</name>
    <message>
        <source>Differs from the base</source>
        <translation>Difiere de la base</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Word (5×5)</source>
        <translation>Palabra (5×5)</translation>
    </message>
    <message>
        <source>Order (5×5)</source>
        <translation>Orden (5×5)</translation>
    </message>
</context>
<context>
    <name>raymaze::RulesPage</name>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Export the &amp;Manual…</source>
        <translation>Exportar el &amp;manual…</translation>
    </message>
    <message>
        <source>Base ruleset</source>
        <translation>Reglamento base</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>with ruleseed</source>
        <translation>con ruleseed</translation>
    </message>
    <message>
        <source>Export the manual</source>
        <translation>Exportar el manual</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>● after a field: it differs from the base.</source>
        <translation>● tras un campo: difiere de la base.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change the author</source>
        <translation>Cambiar el autor</translation>
    </message>
    <message>
        <source>Parts of the ruleset</source>
        <translation>Partes del reglamento</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>&amp;Comparar…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>Own types</source>
        <translation>Tipos propios</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Change the introduction</source>
        <translation>Cambiar la introducción</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>Digits in use</source>
        <translation>Dígitos en uso</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>&amp;Galería</translation>
    </message>
    <message>
        <source>Generated boards have the digit %1</source>
        <translation>Los tableros generados tienen el dígito %1</translation>
    </message>
    <message>
        <source>Change the digits</source>
        <translation>Cambiar los dígitos</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>Pick a base, or a logic maze from the Gallery, and then change any field. A field that you have changed keeps its value when the base changes.</source>
        <translation>Elige una base, o un laberinto lógico de la Galería, y cambia cualquier campo. Un campo que hayas cambiado conserva su valor al cambiar la base.</translation>
    </message>
    <message>
        <source>After each change, 100 boards of each size are generated for the plots, which are dim until that is done. One of each size is shown, with its shortest route in gold. A trap is a place from which no win follows.</source>
        <translation>Tras cada cambio se generan 100 tableros de cada tamaño para los gráficos, que se atenúan hasta terminar. Se muestra uno de cada tamaño, con su ruta más corta en dorado. Una trampa es un lugar desde el que no se gana.</translation>
    </message>
    <message>
        <source>Own types, counters and codes are formulas. While you type one, Tab or Enter takes the name that is offered, and %1 lists them all.</source>
        <translation>Los tipos propios, los contadores y los códigos son fórmulas. Mientras escribes una, Tab o Intro acepta el nombre ofrecido, y %1 los lista todos.</translation>
    </message>
</context>
<context>
    <name>raymaze::RulesetsTab</name>
    <message>
        <source>Shared rulesets</source>
        <translation>Reglamentos compartidos</translation>
    </message>
    <message>
        <source>Open the ruleset</source>
        <translation>Abrir el reglamento</translation>
    </message>
    <message>
        <source>Repair its boards</source>
        <translation>Reparar sus tableros</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Any board of the pack can choose these as its rules. Only a ruleset that no board uses can be removed.</source>
        <translation>Cualquier tablero del paquete puede elegirlos como sus reglas. Solo se puede quitar un reglamento que no use ningún tablero.</translation>
    </message>
    <message>
        <source>New ruleset</source>
        <translation>Nuevo reglamento</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>No board uses it.</source>
        <translation>No lo usa ningún tablero.</translation>
    </message>
    <message numerus="yes">
        <source>Used by %n board(s).</source>
        <translation>
            <numerusform>Lo usa %n tablero.</numerusform>
            <numerusform>Lo usan %n tableros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It breaks %n: item(s) %1.</source>
        <translation>
            <numerusform>Estropea %n: el reto %1.</numerusform>
            <numerusform>Estropea %n: los retos %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a ruleset</source>
        <translation>Añadir un reglamento</translation>
    </message>
    <message>
        <source>Remove a ruleset</source>
        <translation>Quitar un reglamento</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
</context>
<context>
    <name>raymaze::RunPanel</name>
    <message>
        <source>A recorded run · %1</source>
        <translation>Grabación · %1</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>This run ends with the shield down.</source>
        <translation>Esta partida termina con el escudo roto.</translation>
    </message>
    <message>
        <source>This run does not reach the exit.</source>
        <translation>Esta partida no llega a la salida.</translation>
    </message>
    <message>
        <source>It was made with other speeds or rules than this game has.</source>
        <translation>Se hizo con otras velocidades o reglas que las de este juego.</translation>
    </message>
</context>
<context>
    <name>raymaze::Scanner</name>
    <message>
        <source>Go %1</source>
        <translation>Ir %1</translation>
    </message>
    <message>
        <source>Your switch chooses what is outlined.</source>
        <translation>Tu pulsador elige lo que está resaltado.</translation>
    </message>
    <message>
        <source>Space moves on, and Enter chooses.</source>
        <translation>Espacio avanza e Intro elige.</translation>
    </message>
</context>
<context>
    <name>raymaze::Session</name>
    <message>
        <source>Follow the trail on the floor</source>
        <translation>Sigue el rastro del suelo</translation>
    </message>
    <message>
        <source>Turn to find the trail on the floor</source>
        <translation>Gira para encontrar el rastro del suelo</translation>
    </message>
    <message>
        <source>A clue: %1</source>
        <translation>Una pista: %1</translation>
    </message>
</context>
<context>
    <name>raymaze::Settings</name>
    <message>
        <source>These values in the settings file make no sense, so their defaults are used.</source>
        <translation>Estos valores del archivo de ajustes no tienen sentido, así que se usan los predeterminados.</translation>
    </message>
</context>
<context>
    <name>raymaze::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Settings pages</source>
        <translation>Páginas de ajustes</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Controles</translation>
    </message>
    <message>
        <source>Co&amp;mfort</source>
        <translation>Con&amp;fort</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>&amp;Imágenes</translation>
    </message>
    <message>
        <source>&amp;Sound, language</source>
        <translation>&amp;Sonido, idioma</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>A change shows at once, and Cancel undoes it.</source>
        <translation>Los cambios se ven al instante, y Cancelar los deshace.</translation>
    </message>
</context>
<context>
    <name>raymaze::SignsPanel</name>
    <message>
        <source>Signs that you have read</source>
        <translation>Letreros que has leído</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Letreros</translation>
    </message>
</context>
<context>
    <name>raymaze::StartPanel</name>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <translation>A batir: %1</translation>
    </message>
    <message>
        <source>Ghost: on</source>
        <translation>Fantasma: sí</translation>
    </message>
    <message>
        <source>Ghost: off</source>
        <translation>Fantasma: no</translation>
    </message>
    <message>
        <source>Difficulty, as in the recorded run: %1</source>
        <translation>Dificultad, como en la grabación: %1</translation>
    </message>
    <message>
        <source>Adjust in the editor</source>
        <translation>Ajustar en el editor</translation>
    </message>
    <message>
        <source>You cannot get stuck here, so try things.</source>
        <translation>Aquí no puedes quedarte sin salida, así que prueba cosas.</translation>
    </message>
</context>
<context>
    <name>raymaze::StatsPlots</name>
    <message>
        <source>Boards by moves in the shortest route</source>
        <translation>Tableros por movimientos de la ruta mínima</translation>
    </message>
    <message>
        <source>Moves by the type crossed</source>
        <translation>Movimientos por tipo atravesado</translation>
    </message>
    <message>
        <source>Share of traps</source>
        <translation>Proporción de trampas</translation>
    </message>
    <message>
        <source>no way to win</source>
        <translation>sin forma de ganar</translation>
    </message>
</context>
<context>
    <name>raymaze::StatsView</name>
    <message>
        <source>Sample %1×%1 board</source>
        <translation>Tablero de muestra de %1×%1</translation>
    </message>
    <message>
        <source>No %1×%1 sample: see the problems.</source>
        <translation>Sin muestra de %1×%1: mira los problemas.</translation>
    </message>
    <message>
        <source>The working for a tile</source>
        <translation>El cálculo de una casilla</translation>
    </message>
    <message>
        <source>These follow the last rules that had no mistake.</source>
        <translation>Siguen las últimas reglas que no tenían errores.</translation>
    </message>
    <message>
        <source>Point at a tile to see how its exits were worked out.</source>
        <translation>Señala una casilla para ver cómo se calcularon sus salidas.</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Draw another sample</source>
        <translation>Sacar otra muestra</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open the sample as a board</source>
        <translation>Abrir la muestra como tablero</translation>
    </message>
</context>
<context>
    <name>raymaze::StepPager</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>raymaze::TaskView</name>
    <message>
        <source>The author&apos;s text</source>
        <translation>Texto de presentación</translation>
    </message>
</context>
<context>
    <name>raymaze::ThingPanel</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>Mirarlo</translation>
    </message>
    <message>
        <source>Not changed: a text has at most %1 characters.</source>
        <translation>Sin cambios: un texto tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Change the text</source>
        <translation>Cambiar el texto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>Cambiar el cuadro</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Change the channel</source>
        <translation>Cambiar el canal</translation>
    </message>
    <message>
        <source>Edit its board</source>
        <translation>Editar su tablero</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1, fila %2, columna %3</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Cuál</translation>
    </message>
    <message>
        <source>Change the thing</source>
        <translation>Cambiar la cosa</translation>
    </message>
</context>
<context>
    <name>raymaze::ToolMenus</name>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Herramienta</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Pasillo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varita</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Reflejar a izquierda y derecha</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Reflejar arriba y abajo</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: desactivado</translation>
    </message>
    <message>
        <source>Pick from the Plan</source>
        <translation>Tomar del plano</translation>
    </message>
    <message>
        <source>&amp;Paint With</source>
        <translation>&amp;Pintar con</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>Pintar con</translation>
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
        <translation>Buscando un tablero…</translation>
    </message>
    <message>
        <source>A lock.</source>
        <translation>Una cerradura.</translation>
    </message>
</context>
<context>
    <name>raymaze::UnderWayPanel</name>
    <message>
        <source>Games under way</source>
        <translation>Partidas en curso</translation>
    </message>
    <message>
        <source>No game is under way. A maze or a board that you leave before its end waits for you here.</source>
        <translation>No hay ninguna partida en curso. Un laberinto o un tablero que dejes antes del final te espera aquí.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Abandonar…</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Give up this game? You could then only play it from its start.</source>
        <translation>¿Abandonar esta partida? Después solo podrías jugarla desde el principio.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
</context>
<context>
    <name>raymaze::Voice</name>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>This system has no voice to speak with. On Linux, install Speech Dispatcher and start Raymaze again.</source>
        <translation>Este sistema no tiene ninguna voz con la que hablar. En Linux, instala Speech Dispatcher y vuelve a iniciar Raymaze.</translation>
    </message>
</context>
<context>
    <name>raymaze::WatchBar</name>
    <message>
        <source>Place in the run</source>
        <translation>Punto de la partida</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a recording</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Velocidad %1×</translation>
    </message>
    <message>
        <source>Space pauses. Left and Right seek, Up and Down change the speed.</source>
        <translation>Espacio pausa. Izquierda y Derecha buscan; Arriba y Abajo cambian la velocidad.</translation>
    </message>
</context>
<context>
    <name>raymaze::WelcomePanel</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Choose what suits you, or press Enter to go on. All of it is in the settings too.</source>
        <translation>Elige lo que te convenga o pulsa Intro para seguir. Todo está también en los ajustes.</translation>
    </message>
    <message>
        <source>Mazes to walk, robots to outwit, and a house that has been waiting for you.</source>
        <translation>Laberintos que recorrer, robots que burlar y una casa que te estaba esperando.</translation>
    </message>
    <message>
        <source>To play with one switch, hold it down for three seconds.</source>
        <translation>Para jugar con un pulsador, mantenlo pulsado tres segundos.</translation>
    </message>
</context>
</TS>
