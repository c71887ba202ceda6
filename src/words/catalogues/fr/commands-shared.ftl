### Les commandes communes.

new-game = Nouvelle partie
new-game-tip = La partie en cours va dans Fichier > Parties fermées
restart = Recommencer
restart-tip = Reprendre cette partie du début. Elle va dans Fichier > Parties fermées
undo = Annuler
undo-tip = Reculer d’une étape
redo = Rétablir
redo-tip = Rejouer l’étape annulée
step = Jouer un coup
step-tip = L’ordinateur joue un coup. Compte comme aide
play = Jouer jusqu’au bout
play-tip = L’ordinateur joue jusqu’à la fin, ou fait une pause. Compte comme aide
copy-result = Copier le score
copy-result-tip = Copier trois lignes à partager, qui ne dévoilent aucun coup
hint = Indice
hint-tip = Montrer un bon coup. Compte comme aide
copy = Copier en texte
tip-with-keys = { $tip } ({ $keys })
