### Actions refusées.

jump = impossible de jouer { $jump } : { $cause }
too-many-lines = { $limit } : supprimez une variante ou commencez une autre partie
too-many-comments = { $limit } : retirez-en un autre
past-undoing = en expédition, Annuler ne remonte qu’au début du tour
coop-list-full = la liste du poulailler est pleine ({ $games } parties) ; Fichier > Nouvelle partie en ouvre une autre
too-large-to-edit = l’éditeur accepte les plateaux jusqu’à { $side } sur { $side }
daily-is-open = l’ordinateur ne montre un défi du jour qu’une fois résolu ou abandonné
not-set-aside = votre progression a changé pendant sa mise de côté : rien n’a été effacé
problem-is-kept = { $set } contient déjà ce problème sous ce nom
set-exists = il existe déjà une série nommée { $set }
too-many-boards = une table reçoit au plus { $boards } plateaux
too-many-holes = les plateaux auraient { $holes } trous en tout, et la limite est de { $limit }
no-boards = il faut au moins un plateau sur la table
problem-too-large = un problème peut avoir jusqu’à { $side } colonnes et { $side } rangées
problem-without-jump = un problème doit offrir un premier saut
problem-without-name = un problème doit avoir un nom
problem-text-too-long = la consigne peut compter { $limit } caractères, et celle-ci en a { $length }
problem-solution-illegal = la solution est injouable depuis le départ du problème
