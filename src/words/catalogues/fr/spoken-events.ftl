### Les annonces du lecteur d’écran.

jumped = { $chain }, il reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
jump-undone = { $jump } annulé, il reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
board-at-start = Au départ, il reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
board-after-move = Après le coup { $number }, il reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
on-other-board = { $name } : { $what }
other-board-over = { $name } : partie terminée.
new-best = Record battu.
board-focused = Plateau { $number }, { $name }, { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
set-shown = La collection, série { $set }.
battle-at-start = Au départ.
battle-after-action = Après { $action }.
opened-in-editor = Ouvert dans l’éditeur.
opened = Ouvert : { $game }.
