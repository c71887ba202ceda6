### La table.

show-all = Tous les plateaux
card-name = Carte { $number } : { $board }
board-name = Plateau { $number }
board-menu = Menu du plateau { $number }
standings-card = Classement
compare = Comparer deux plateaux
first-compared = Premier plateau à comparer
second-compared = Second plateau à comparer
equal-pegs = Autant de pions chacun.
total-pegs = Total des pions : { $pegs }
more-pegs = { $board } a { $gap ->
    [one] { $gap } pion
   *[other] { $gap } pions
} de plus.
fewer-pegs = { $board } a { $gap ->
    [one] { $gap } pion
   *[other] { $gap } pions
} de moins.
best-play-tip = Il suit la meilleure ligne qu’il trouve
random-play-tip = Il saute au hasard, comme l’ordinateur de l’exercice
puzzle-board-name = Défi
best-board-name = Votre record
stop-replay = Arrêter la lecture
replay-progress = Votre record : { $played } sur { $jumps }
puzzle-card = Le défi
side-card = La partie active
training-help = D’un clic ou d’un glisser, sautez un pion voisin vers un trou vide.
editor-help = Prenez un outil, puis cliquez ou glissez sur le plateau. Le solveur dit si votre défi est gagnable.
library-help = Choisissez une leçon ou un défi. Les parties de la table ne changent pas.
cursor-keys = Flèches
cursor-effect = Déplacer le curseur
press-keys = Enter ou Espace
press-in-editor-effect = Utiliser l’outil
press-effect = Prendre un pion, et le poser
release-key = Esc
release-effect = Lâcher le pion en main
zoom-keys = +, -, molette, glisser
zoom-effect = Zoomer et déplacer un grand plateau
