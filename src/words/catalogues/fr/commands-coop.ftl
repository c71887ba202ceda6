### Les commandes du poulailler.

new = Autre liste
new-tip = Commencer une liste vide. Celle-ci va dans Fichier > Parties fermées
copy-tip = Copier le récit
copy-all = Tout copier
copy-all-tip = Copier le récit de toutes les parties de cette liste
export = Exporter…
export-tip = Écrire le récit de toutes les parties de cette liste dans un fichier texte
show-chances = Voir les chances
show-chances-tip = Montre les chances que chaque poule soit bonne, et vos chances de gagner en la touchant. Compte comme aide
next-game = Partie suivante
next-game-tip = Rejouer, en laissant l’autre joueur commencer
run-tests = Lancer les six tests
run-tests-tip = Jouer les six tests de l’exercice et comparer chaque issue à celle attendue
