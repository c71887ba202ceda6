### Une partie en quelques mots.

title-none = Plateau
title-pasted = Plateau collé
title-drawn = Mon plateau
title-diagonal = { $board }, diagonales
continue-daily-puzzle = le défi du jour, reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}
continue-training = l’entraînement, reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}
continue-board = { $title }, reste { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}
continue-expedition = l’expédition, combat { $fight } sur { $fights }
continue-daily-battle = le combat du jour, tour { $round }
continue-named-battle = { $title }, tour { $round }
continue-battle = le combat, tour { $round }
kind-coop = une liste de raids
kind-expedition = une expédition
kind-battle = un combat
kind-peg = une partie de solitaire
kind-table = une table de plateaux
kind-set = une série de problèmes
battle-untitled = Combat
battle-unchosen = { $title }, à choisir
battle-under-way = { $title }, tour { $round } : { $borg } Borg
battle-won = { $title }, gagné au tour { $round }
battle-lost = { $title }, perdu au tour { $round }
coop-list = Poulailler, { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
peg-game = { $title }, { $jumps ->
    [one] { $jumps } saut
   *[other] { $jumps } sauts
}
table = Table de { $boards ->
    [one] { $boards } plateau
   *[other] { $boards } plateaux
}
first-set = Mes problèmes
problem-of-set = { $problem }, série { $set }
set = { $set }, { $problems ->
    [one] { $problems } problème
   *[other] { $problems } problèmes
}
reason-replaced = remplacée
reason-restarted = recommencée
reason-closed = fermée
reason-deleted = supprimée
reason-pruned = variante supprimée
