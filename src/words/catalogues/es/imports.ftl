### Spanish for en/imports.ftl.

battle-log = es el diario de una batalla, que solo sirve para leer: para compartir una partida, guárdala
raid-story = es el relato de un asalto, que solo sirve para leer: para compartir una partida, guárdala
output-no-board = no se halló ningún tablero: el programa debe imprimirlo tras cada jugada, con un símbolo para todas las fichas y otro visible para los huecos vacíos
output-one-board = este es el único tablero: el programa debe imprimirlo tras cada jugada, con un símbolo para todas las fichas y otro visible para los huecos vacíos
output-only-starts = tiene { $boards } tableros, pero todos son inicios: el programa debe imprimir el tablero tras cada jugada, con un símbolo para todas las fichas y otro visible para los huecos vacíos
pegs-no-size = un ID de partida de Pegs empieza por su tamaño, como 7x7:
pegs-seed = es una semilla de Pegs, que solo Pegs convierte en tablero: copia el ID de partida de "Specific..."
pegs-several-ids = contiene más de un ID de partida de Pegs: deja solo uno
pegs-wrong-letter = un tablero de Pegs se escribe con P, H y O, no con { $letter }
pegs-wrong-length = un tablero de Pegs de { $width } por { $height } necesita { $needed } letras, y este tiene { $found }
pegs-only-square = Pegs solo tiene tableros cuadrados
pegs-no-diagonals = Pegs no tiene saltos diagonales
pegs-no-patterns = Pegs no tiene figuras meta
pegs-too-few-pegs = Pegs necesita al menos dos fichas
pegs-no-empty-hole = Pegs necesita un hueco vacío
pegs-damaged-record = este registro de la partida de Pegs está dañado o cortado
pegs-record-missing = a esta partida de Pegs le falta el registro { $key }: puede estar cortada
pegs-not-a-number = { $key } no es un número
pegs-not-a-move = { $value } no es una jugada
pegs-other-game = es una partida de { $game }, no de Pegs
pegs-illegal-move = la jugada { $jump } no es válida: { $error }
pegs-size-missing = { $key } no empieza por el tamaño del tablero
pegs-outside-history = { $key } queda fuera del historial
pegs-steps-missing = { $promised ->
    [one] { $key } anuncia { $promised } paso, pero hay { $steps }: puede estar cortada
   *[other] { $key } anuncia { $promised } pasos, pero hay { $steps }: puede estar cortada
}
second-set = aquí empieza otra colección, y un archivo solo admite una
nameless-board = el tablero de arriba no va precedido de una línea "{ $key }"
place-set-name = el nombre de la colección
place-problem = problema { $number }, { $name }
grid-cell-list = hay una celda por línea: escribe cada fila del tablero en una línea
grid-doubtful-row = puede ser una fila del tablero o una cifra a su lado: quítala, o completa la fila con una marca de «sin hueco»
grid-mixed-indents = la sangría mezcla tabulaciones y espacios, así que las columnas no están claras
grid-unknown-symbol = { $fault }: si no es un hueco, añade una línea "no hole: { $symbol }"
grid-wide-symbols = no está claro cuántos espacios ocupa uno de estos símbolos: rellena los blancos con un tercer símbolo
grid-no-pegs = esta cuadrícula no tiene fichas
grid-digit-for-blanks = { $mark } puede indicar { $mark } espacios o uno: escribe los espacios o, si es uno, añade una línea "no hole: { $mark }"
grid-staircase = las filas de 1, 2, 3… huecos valen para ambas retículas: escalónalas, o añade una línea "lattice: triangular" o "lattice: square"
grid-one-row = todo el tablero está en una línea: pon cada fila en la suya o, si es una sola fila, añade una línea "lattice: square"
grid-one-column = hay una celda por línea: escribe cada fila en una línea o, si es una sola columna, añade una línea "lattice: square"
grid-no-jumps = no hay tres huecos alineados, así que no cabe ningún salto: si es a propósito, añade una línea "lattice: square"
unknown-text = no es una partida guardada, un ID de Pegs, una cuadrícula de fichas y huecos ni jugadas posibles
grid-read-with-marks = { $lattice ->
    [triangular] se leyó un tablero triangular, con { $peg } como ficha, { $empty } como hueco vacío y { $mark } donde no hay hueco
   *[square] se leyó un tablero cuadrado, con { $peg } como ficha, { $empty } como hueco vacío y { $mark } donde no hay hueco
}
grid-read = { $lattice ->
    [triangular] se leyó un tablero triangular, con { $peg } como ficha y { $empty } como hueco vacío
   *[square] se leyó un tablero cuadrado, con { $peg } como ficha y { $empty } como hueco vacío
}
grid-read-in-part = { $reading } (se omitió: { $lines })
