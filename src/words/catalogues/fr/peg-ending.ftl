### La fin d’une partie.

time = Temps : { $time }.
new-best = Votre nouveau record : { $record }.
old-best = Votre record : { $record }.
over-par = { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}, soit { $extra } de trop.
over-record = { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}, soit au moins { $extra } de trop.
at-par = { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}. Impossible de faire moins.
at-record = { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}. On ne connaît pas plus court.
without-par = { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}.
next-puzzle = Défi suivant
more-puzzles = Autres défis
play-again = Rejouer
review = Bilan de la partie
review-tip = Ouvre l’Analyse, où la liste signale les coups qui ont allongé la partie
helped-headline = Gagné, avec aide
flawless-headline = Sans faute !
lost = Plus aucun saut.
missed-goal = Les autres étoiles exigent la dalle claire.
pattern-star = Le motif
par-star = Par
goal-star = En { $goal }
