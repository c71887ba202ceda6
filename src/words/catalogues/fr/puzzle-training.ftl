### L’entraînement.

misses-waiting = Parmi les nouveaux défis, vous retrouverez { $waiting ->
    [one] { $waiting } position déjà manquée
   *[other] { $waiting } positions déjà manquées
}.
training-card = Entraînement
about-training = De courts défis, à l’infini. Ils suivent votre niveau, et ceux que vous manquez reviennent.
start = S’exercer
practice-card = Jeu libre
practice-heading = Au choix
about-practice = Ceux-ci ne changent pas votre niveau.
level-label = Niveau
level-slider = Le niveau
start-practice = Jouer
latest-tip = Réussites : { $solved } sur { $puzzles ->
    [one] { $puzzles } défi récent
   *[other] { $puzzles } défis récents
}
practice-origin = Jeu libre au niveau { $level }.
keep-goal-in-reach = Jouez un saut qui laisse le but accessible.
keep-pegs-in-reach = Jouez un saut qui permet encore de finir à { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
mistake-origin = Position atteinte sur { $board }, avant votre coup perdant.
chains-so-far = Par : { $par ->
    [one] { $par } rafle
   *[other] { $par } rafles
}. Jusqu’ici : { $chains }.
chain-cut-short = Le dernier pion pouvait continuer.
jump-misses-par = { $jump } manque le par.
jump-loses = { $jump } perd.
better-jump = { $jump } aurait gagné.
next-puzzle = Défi suivant
show-me-tip = Voir comment faire
level-rose = Promu !
practice-stakes = Celui-ci n’est pas noté.
rated-stakes = Un indice, Annuler ou Montrer vaut un échec.
missed-stakes = Il reviendra demain. D’ici là, jouez librement.
return-origin = Vous l’avez déjà manqué, orienté autrement.
mistake-title = Votre propre erreur
about-chains = Une rafle est une suite de sauts d’un même pion.
key-found = Oui, ce saut reste gagnant. Voici comment.
solved = Résolu !
done-after-miss = Voilà comment faire.
