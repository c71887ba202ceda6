### Une nouvelle partie.

added-title = Un autre plateau
replacing-title = Nouvelle partie à la place de { $board }
diagonal-jumps = Sauts diagonaux
side-label = Côté
side-in-error = le côté
board-type = Type { $number } : { $board }
board-shape = { $shape }, côté libre
board-name = Départ
goal-hole-unused = Trou but
goal-pattern = Motif but
clear-goal = Sans but
empty-advice = Cliquez sur le trou à laisser vide. Une coche signale qu’on peut finir à un pion.
goal-advice = Cliquez sur le trou du dernier pion. Une coche signale qu’on peut l’atteindre.
pattern-advice = Cliquez sur chaque trou où un pion doit finir.
start = Commencer
empty-hole = Trou vide : { $empty }
goal-hole-none = Trou but : aucun
goal-hole = Trou but : { $hole }
one-peg-possible = Depuis { $empty } : on peut finir à un pion
goal-possible = Depuis { $empty } : on peut finir à un pion en { $goal }
one-peg-impossible = Depuis { $empty } : fin à un pion impossible
goal-impossible = Depuis { $empty } : fin à un pion en { $goal } impossible
one-peg-unknown = Depuis { $empty } : on ignore si l’on peut finir à un pion
goal-unknown = Depuis { $empty } : on ignore si l’on peut finir à un pion en { $goal }
thinking = Depuis { $empty } : réflexion…
solving = Calcul
solutions-tip = Chaque ordre des sauts compte pour une solution
no-jump = Aucun saut possible depuis ce départ.
pattern-possible = Le motif est réalisable.
pattern-impossible = Le motif est irréalisable.
pattern-unknown = On ignore si le motif est réalisable.
winnable-in-goal = On peut gagner, et dans le trou but.
winnable-outside-goal = On peut gagner, mais hors du trou but.
winnable = On peut gagner.
par-proven = Rafles minimum : { $chains }
par-found = Minimum de rafles trouvé : { $chains }
solutions = Solutions : { $count }
solutions-pending = Solutions : comptage…
solutions-uncounted = Solutions : trop de positions à compter
best-finish-proven = Fin à un pion impossible. Meilleure fin : { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
best-finish-found = Fin à un pion impossible. Meilleure fin trouvée : { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
win-unknown = On ignore si l’on peut gagner. Meilleure fin trouvée : { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
