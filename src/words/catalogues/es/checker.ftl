### Spanish for en/checker.ftl.

rule-not-taken = no se retiró la ficha saltada en { $over }
rule-nothing-jumped = no había ficha que saltar en { $over }
rule-not-a-jump = una ficha solo se mueve saltando sobre su vecina
rule-diagonal = en este tablero no se salta en diagonal
rule-not-straight = una ficha debe saltar sobre su vecina al hueco que está justo detrás
rule-no-landing = un salto debe acabar en un hueco vacío
rule-wrong-count = un salto vacía dos huecos y llena uno
rule-off-board = una ficha cayó fuera del tablero
rule-off-board-at = una ficha cayó fuera del tablero, en { $hole }
rule-new-hole = apareció un hueco nuevo
rule-new-hole-at = apareció un hueco nuevo, en { $hole }
rule-lost-holes = el tablero perdió { $holes }
wrong-change = vacía { $emptied } y llena { $filled }, pero { $rule }
no-hole-changed = cero huecos
many-holes-changed = { $count ->
    [one] { $count } hueco
   *[other] { $count } huecos
}
unknown-symbol = { $symbol } no es la ficha, el hueco vacío ni la marca de «sin hueco»
row-out-of-line = esta fila no está alineada con las de arriba
gap-missing = el tablero de la línea { $line } no sale de ninguno anterior con un salto, así que faltan tableros o se cargó un archivo
gap-start-or-jump = el tablero de la línea { $line } puede ser un nuevo inicio o un primer salto hecho a medias
gap-misprint = el tablero de la línea { $line } parece un trozo del tablero de una partida, o uno mal impreso
gap-unreadable = no se puede leer el tablero de la línea { $line }: { $cause }
gap-too-many = no se comprobaron el tablero de la línea { $line } ni los siguientes, porque antes hay demasiadas partidas y errores
verdict-illegal = el paso { $number }, en la línea { $line }, no es válido: { $cause }
verdict-not-judged = no se puede evaluar: { $cause }
verdict-partly-judged = { $steps ->
    [one] no se puede evaluar más allá de { $steps } paso válido: { $cause }
   *[other] no se puede evaluar más allá de { $steps } pasos válidos: { $cause }
}
verdict-one-legal-step = el único paso es válido
verdict-legal = los { $steps } pasos son válidos
verdict-backwards = { $verdict } (la partida está impresa al revés)
