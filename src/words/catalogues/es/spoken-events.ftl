### Spanish for en/spoken-events.ftl.

jumped = { $pegs ->
    [one] { $chain }, queda { $pegs } ficha.
   *[other] { $chain }, quedan { $pegs } fichas.
}
jump-undone = { $pegs ->
    [one] Se deshizo { $jump }, queda { $pegs } ficha.
   *[other] Se deshizo { $jump }, quedan { $pegs } fichas.
}
board-at-start = { $pegs ->
    [one] En el inicio, queda { $pegs } ficha.
   *[other] En el inicio, quedan { $pegs } fichas.
}
board-after-move = { $pegs ->
    [one] Tras la jugada { $number }, queda { $pegs } ficha.
   *[other] Tras la jugada { $number }, quedan { $pegs } fichas.
}
on-other-board = { $name }: { $what }
other-board-over = { $name } terminó.
new-best = Nueva marca.
board-focused = { $pegs ->
    [one] Tablero { $number }, { $name }, { $pegs } ficha.
   *[other] Tablero { $number }, { $name }, { $pegs } fichas.
}
set-shown = La biblioteca, en { $set }.
battle-at-start = En el inicio.
battle-after-action = Tras { $action }.
opened-in-editor = Abierto en el editor.
opened = Se abrió: { $game }.
