### Ansagen für Screenreader.

jumped = { $chain }, noch { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
jump-undone = { $jump } zurückgenommen, noch { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
board-at-start = Am Start, noch { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
board-after-move = Nach Zug { $number }, noch { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
on-other-board = { $name }: { $what }
other-board-over = { $name } ist beendet.
new-best = Neue Bestleistung.
board-focused = Brett { $number }, { $name }, { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
set-shown = Die Bibliothek, bei { $set }.
battle-at-start = Am Start.
battle-after-action = Nach { $action }.
opened-in-editor = Im Editor geöffnet.
opened = Geöffnet: { $game }.
