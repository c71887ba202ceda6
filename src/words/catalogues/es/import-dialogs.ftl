### Spanish for en/import-dialogs.ftl.

symbols-title = ¿Qué es cada símbolo?
symbols-text = Elige los símbolos de la ficha y del hueco vacío, y revisa la vista previa.
peg-symbol = Ficha: { $symbol }
empty-symbol = Vacío: { $symbol }
reading = Leyendo…
open-board = Abrir este tablero
games-title = Las partidas de esta salida
open-all = Abrir todas a la vez
open-first = Abrir las { $games } primeras a la vez
all-legal = Las { $games } partidas son válidas y todos los tableros encajan.
some-illegal = { $illegal ->
    [one] De { $games } partidas, { $illegal } incumple una regla.
   *[other] De { $games } partidas, { $illegal } incumplen una regla.
}
some-unjudged = { $unjudged ->
    [one] De { $games } partidas, { $unjudged } no se puede evaluar.
   *[other] De { $games } partidas, { $unjudged } no se pueden evaluar.
}
some-illegal-and-unjudged = De { $games } partidas, { $illegal } { $illegal ->
    [one] incumple
   *[other] incumplen
} una regla y { $unjudged } no se { $unjudged ->
    [one] puede
   *[other] pueden
} evaluar.
legal-game = Partida { $number }: válida
unjudged-game = Partida { $number }: sin evaluar
illegal-game = Partida { $number }: no válida
last-line = Acaba en la línea { $line }.
open = Abrir
open-game = Abrir la partida { $number }
