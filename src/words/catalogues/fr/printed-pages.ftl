### Les pages imprimées.

board-too-large = le plateau fait { $width } sur { $height }, et un diagramme montre au plus { $limit } sur { $limit }
game-too-large = les diagrammes de la partie auraient { $holes } trous en tout, et la limite est de { $limit }
result = { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
} en { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}
comment-on-start = Le départ : { $comment }
goal-legend = Les carrés marquent le but.
taken-legend = Les pions gris sont pris.
diagonal-rule = On peut sauter en diagonale.
wrong-puzzle-count = un livret contient de 1 à { $limit } défis, et non { $count }
answers-heading = Solutions
author = par { $author }
coin-instruction = Posez une pièce sur chaque point.
no-solution = Aucune solution connue.
computers-solution = L’ordinateur : { $moves }
