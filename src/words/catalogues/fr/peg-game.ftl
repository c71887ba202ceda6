### Une partie de solitaire.

goal-hole = Trou but : { $hole }
goal-pattern = Motif but : { $holes }
how-to-play = D’un clic ou d’un glisser, sautez un pion voisin vers un trou vide. Laissez le moins de pions possible.
how-to-play-pattern = Sautez des pions pour occuper exactement les dalles claires.
task-pattern = Laissez des pions sur les dalles claires, pas ailleurs.
task-goal-only = Pour gagner : un pion en { $hole }.
task-goal = Laissez 1 pion, si possible sur la dalle, en { $hole }.
task-best-finish = Laissez { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}, la meilleure fin ici.
task-pegs = Laissez { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
task-at-most = Laissez { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
} au plus.
task-fewest = Laissez le moins de pions possible.
cell-peg = { $hole } pion
cell-empty = { $hole } vide
board-counts = { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}, { $empty ->
    [one] { $empty } vide
   *[other] { $empty } vides
}, { $taken } pris
score-in-goal = le but en { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}
score = { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
} en { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}
par = Par : { $chains }
record = Record : { $chains }
par-with-unit = Par : { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}
record-with-unit = Record : { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}
headline-no-jump = Aucun saut
headline-won = Gagné
headline-best-finish = Gagné, à { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}
headline-in-goal = Gagné, dans le but
headline-missed-goal = Hors du but
pegs-left = Reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}
result-no-jump = Aucun saut possible depuis ce départ
result-pattern = Gagné : le motif est formé
result-in-goal = Parfait : 1 pion, dans le trou but
result-one-peg = Gagné : reste 1 pion
result-best-finish = Gagné : reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}, soit la meilleure fin
result-missed-goal = Reste 1 pion, mais hors du but
result-missed-pattern = Reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}, sans le motif
result-over-best = Reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}, { $more } de plus que la meilleure fin
