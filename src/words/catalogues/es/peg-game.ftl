### Spanish for en/peg-game.ftl.

goal-hole = Hueco meta: { $hole }
goal-pattern = Figura meta: { $holes }
how-to-play = Lleva una ficha sobre su vecina hasta el hueco vacío de detrás. Deja las menos que puedas.
how-to-play-pattern = Salta unas fichas con otras hasta ocupar justo las casillas claras.
task-pattern = Ocupa todas las casillas claras, y ninguna más.
task-goal-only = Se gana con una ficha en { $hole }.
task-goal = Deja 1 ficha, mejor en la casilla clara, { $hole }.
task-best-finish = { $pegs ->
    [one] Deja { $pegs } ficha, el mejor final aquí.
   *[other] Deja { $pegs } fichas, el mejor final aquí.
}
task-pegs = { $pegs ->
    [one] Deja { $pegs } ficha.
   *[other] Deja { $pegs } fichas.
}
task-at-most = { $pegs ->
    [one] Deja { $pegs } ficha o menos.
   *[other] Deja { $pegs } fichas o menos.
}
task-fewest = Deja el mínimo de fichas.
cell-peg = { $hole } ficha
cell-empty = { $hole } vacío
board-counts = { $pegs ->
    [one] { $pegs } ficha
   *[other] { $pegs } fichas
}, { $empty ->
    [one] { $empty } vacío
   *[other] { $empty } vacíos
}, { $taken ->
    [one] { $taken } comida
   *[other] { $taken } comidas
}
score-in-goal = { $chains ->
    [one] la meta en { $chains } cadena
   *[other] la meta en { $chains } cadenas
}
score = { $pegs ->
    [one] { $pegs } ficha
   *[other] { $pegs } fichas
} en { $chains ->
    [one] { $chains } cadena
   *[other] { $chains } cadenas
}
par = Par: { $chains }
record = Récord: { $chains }
par-with-unit = { $chains ->
    [one] Par: { $chains } cadena
   *[other] Par: { $chains } cadenas
}
record-with-unit = { $chains ->
    [one] Récord: { $chains } cadena
   *[other] Récord: { $chains } cadenas
}
headline-no-jump = Sin saltos
headline-won = Victoria
headline-best-finish = { $pegs ->
    [one] Victoria, { $pegs } ficha
   *[other] Victoria, { $pegs } fichas
}
headline-in-goal = Victoria en la meta
headline-missed-goal = Fuera de la meta
pegs-left = { $pegs ->
    [one] Queda { $pegs } ficha
   *[other] Quedan { $pegs } fichas
}
result-no-jump = Desde este inicio no hay ningún salto
result-pattern = Victoria: figura completa
result-in-goal = Perfecto: 1 ficha, en la meta
result-one-peg = Victoria: queda 1 ficha
result-best-finish = { $pegs ->
    [one] Victoria: queda { $pegs } ficha, el mejor final
   *[other] Victoria: quedan { $pegs } fichas, el mejor final
}
result-missed-goal = Queda 1 ficha, pero no en la meta
result-missed-pattern = { $pegs ->
    [one] Queda { $pegs } ficha, sin formar la figura
   *[other] Quedan { $pegs } fichas, sin formar la figura
}
result-over-best = { $pegs ->
    [one] Queda { $pegs } ficha, { $more } más que en el mejor final
   *[other] Quedan { $pegs } fichas, { $more } más que en el mejor final
}
