### La colonne du solitaire.

stop-best = Stop
stop-best-name = Arrêter votre meilleure partie
see-best = Voir
see-best-name = Voir votre meilleure partie
see-best-tip = Voir cette partie sur ce plateau. La vôtre ne change pas
give-up = Renoncer
give-up-tip = Laisse l’ordinateur vous montrer ce défi. Le jour reste alors non résolu
solution = La solution de l’auteur
solution-tip = Voir la solution de l’auteur, avec ses commentaires
best-result = Votre record : { $record }
thinking = Réflexion
thinking-note = Cela peut prendre deux minutes.
solving = Calcul
seeking-par = Recherche d’une ligne au par…
play-advised = Jouer
line-is-shortest = Rien de plus court à ce stade.
seeking-shorter = Recherche d’une plus courte…
line-is-shortest-found = C’est la plus courte trouvée.
think-longer-failed = Chercher plus n’a rien donné.
think-longer = Chercher plus
think-longer-tip = Chercher une victoire, ou la preuve qu’il n’y en a pas, sur tous les cœurs
reviewing = Analyse
show-waste = Montrer
hinted-move = Indice : { $chain }
next-move = Suite : { $chain }
line-length = Cette ligne finit en { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}.
first-waste = Le premier est le coup { $number }.
total-waste = Les coups marqués + coûtent { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
} en tout.
analysis-tip = Le coach, la ligne la plus courte, le bilan de vos coups et leur saisie
status = État
puzzle-status-tip = Dire si ce défi peut encore être gagné. Compte comme aide
table-status-tip = Dire si chaque plateau peut encore être gagné
coach = Coach
coach-tip = Marquer chaque saut de ce plateau comme gagnant ou perdant. Compte comme aide
aim = Viser le but
aim-tip = Ne compter comme victoire qu’un pion seul sur la dalle claire
aim-with-pattern-tip = Seul le motif gagne cette partie
aim-without-goal-tip = Ce plateau n’a pas de trou but
moves-field = Coups à jouer
moves-hint = Tapez des coups, ex. D2-D4
