### Solitär: Ziel, Stand und Ergebnis.

goal-hole = Zielloch: { $hole }
goal-pattern = Zielmuster: { $holes }
how-to-play = Springe per Klick oder Ziehen über einen Nachbarn ins leere Loch dahinter. Lass möglichst wenige übrig.
how-to-play-pattern = Springe über Nachbarn, bis die Steine genau auf den hellen Feldern stehen.
task-pattern = Lass Steine genau auf den hellen Feldern übrig.
task-goal-only = Zum Sieg: ein Stein auf { $hole }.
task-goal = Lass 1 Stein übrig, am besten auf dem hellen Feld { $hole }.
task-best-finish = Lass { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig, das Optimum hier.
task-pegs = Lass { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig.
task-at-most = Lass höchstens { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig.
task-fewest = Lass möglichst wenige Steine übrig.
cell-peg = { $hole } Stein
cell-empty = { $hole } leer
board-counts = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}, { $empty } leer, { $taken } weg
score-in-goal = Ziel in { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}
score = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} in { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}
par = Par: { $chains }
record = Rekord: { $chains }
par-with-unit = Par: { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}
record-with-unit = Rekord: { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}
headline-no-jump = Kein Sprung
headline-won = Sieg
headline-best-finish = Sieg, { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}
headline-in-goal = Sieg, im Ziel
headline-missed-goal = Nicht im Ziel
pegs-left = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig
result-no-jump = Von diesem Start ist kein Sprung möglich
result-pattern = Sieg: Das Muster steht
result-in-goal = Perfekt: 1 Stein, im Zielloch
result-one-peg = Sieg: 1 Stein übrig
result-best-finish = Sieg: { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig, das Optimum
result-missed-goal = 1 Stein übrig, aber nicht im Ziel
result-missed-pattern = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig, Muster verfehlt
result-over-best = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig, { $more } über dem Optimum
