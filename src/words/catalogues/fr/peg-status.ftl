### L’état d’une partie.

chains-tip = Une rafle est une suite de sauts d’un même pion. Le par est le minimum de rafles pour gagner, et le record le minimum connu
chains-against-par = { $so_far } jusqu’ici. { $par }
chains = Rafles : { $so_far }
diagonal-jumps = Sauts diagonaux.
losing-move = Le coup { $number }, { $jump }, a coûté la partie.
worsening-move = Le coup { $number }, { $jump }, a gâché la meilleure fin connue, { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
doubtful-move = Aucune victoire connue après le coup { $number }, { $jump }.
game-won = Terminé. { $result }, en { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}.
game-won-with-help = Terminé. { $result }, en { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}, avec aide.
game-lost = Terminé. { $result }.
game-lost-with-help = Terminé. { $result }, avec aide.
outlook-proven = D’ici, vous laisserez au mieux { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
outlook-found = D’ici, vous pouvez descendre à { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
reachable-short = { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
} : possible
reachable = Cette partie peut finir à { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}, le minimum pour ce départ.
unreachable-short = { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
} : impossible
unreachable = Cette partie ne peut plus finir à { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
winnable-short = Gagnable
winnable = Cette partie est gagnable.
goal-lost-short = But hors d’atteinte
goal-lost = Le trou but est hors d’atteinte.
lost-short = N’est plus gagnable
lost = Cette partie n’est plus gagnable.
thinking = Le solveur cherche une victoire.
unknown-short = Inconnu
unknown = On ignore si l’on peut gagner.
