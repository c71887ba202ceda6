### Solitär: wie ein Spiel steht.

chains-tip = Eine Kette ist eine Sprungfolge desselben Steins. Par ist die kleinste Kettenzahl für einen Sieg, ein Rekord die kleinste bekannte
chains-against-par = Bisher { $so_far }. { $par }
chains = Ketten: { $so_far }
diagonal-jumps = Diagonalsprünge.
losing-move = Zug { $number }, { $jump }, kostete den Sieg.
worsening-move = Zug { $number }, { $jump }, vergab das beste bekannte Ende, { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
doubtful-move = Nach Zug { $number }, { $jump }, ist kein Sieg bekannt.
game-won = Spielende. { $result }, in { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}.
game-won-with-help = Spielende. { $result }, in { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}, mit Hilfe.
game-lost = Spielende. { $result }.
game-lost-with-help = Spielende. { $result }, mit Hilfe.
outlook-proven = Ab hier kommst du bestenfalls auf { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
outlook-found = Ab hier kannst du auf { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} kommen.
reachable-short = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} möglich
reachable = Dieses Spiel kann mit { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steinen
} enden, dem Optimum für seinen Start.
unreachable-short = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} unmöglich
unreachable = Dieses Spiel kann nicht mehr mit { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steinen
} enden.
winnable-short = Lösbar
winnable = Dieses Spiel ist lösbar.
goal-lost-short = Ziel unerreichbar
goal-lost = Das Zielloch ist unerreichbar.
lost-short = Nicht mehr lösbar
lost = Dieses Spiel ist nicht mehr lösbar.
thinking = Der Löser sucht einen Sieg.
unknown-short = Unbekannt
unknown = Ob das lösbar ist, ist unbekannt.
