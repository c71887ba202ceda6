### Português do Brasil: spoken-events.

jumped = { $chain }, { $pegs ->
    [0] restam { $pegs } pinos
    [one] resta { $pegs } pino
   *[other] restam { $pegs } pinos
}.
jump-undone = { $jump } desfeito, { $pegs ->
    [0] restam { $pegs } pinos
    [one] resta { $pegs } pino
   *[other] restam { $pegs } pinos
}.
board-at-start = No início, { $pegs ->
    [0] restam { $pegs } pinos
    [one] resta { $pegs } pino
   *[other] restam { $pegs } pinos
}.
board-after-move = Após o lance { $number }, { $pegs ->
    [0] restam { $pegs } pinos
    [one] resta { $pegs } pino
   *[other] restam { $pegs } pinos
}.
on-other-board = { $name }: { $what }
other-board-over = { $name } terminou.
new-best = Nova marca.
board-focused = Tabuleiro { $number }, { $name }, { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
set-shown = A biblioteca, em { $set }.
battle-at-start = No início.
battle-after-action = Após { $action }.
opened-in-editor = Aberto no editor.
opened = Aberto: { $game }.
