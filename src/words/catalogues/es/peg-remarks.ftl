### Spanish for en/peg-remarks.ftl.

add-refused = No se añadió nada: { $cause }.
paste-refused = No se jugó nada: { $error }.
copied-result = Resultado copiado.
copied-moves = Jugadas copiadas.
copied-game = Partida copiada como texto.
copied-problem = Problema copiado como texto.
copied-grid = Tablero copiado como cuadrícula de texto.
copied-game-id = ID de partida copiado.
export-refused = No se exportó nada: { $limit }.
export-waiting = Calculando el par para la imagen…
strip-file-name = partida { $title }
peg-in-hand = { $peg } en la mano, puede ir a { $landings }
either-landing = { $others } o { $last }
several-routes = hay más de un camino a { $hole }: ve salto a salto
peg-is-stuck = la ficha de { $hole } no puede saltar
jump-refused = no se puede jugar { $jump }: { $error }
hole-out-of-reach = ninguna ficha puede saltar a { $hole }
several-jumpers = { $pegs ->
    [one] { $pegs } ficha puede saltar a { $hole }: elige antes una
   *[other] { $pegs } fichas pueden saltar a { $hole }: elige antes una
}
peg-released = Ficha de { $hole } soltada
line-promoted = Esta es ahora la línea principal.
no-way-back = No se conoce una posición anterior ganable.
typed-moves-refused = no se jugó nada: { $error }
best-game-damaged = Las jugadas guardadas con ese resultado están dañadas.
