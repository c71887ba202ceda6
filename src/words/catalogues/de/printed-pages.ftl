### Diagramme und Hefte.

board-too-large = das Brett misst { $width } mal { $height }, ein Diagramm zeigt höchstens { $limit } mal { $limit }
game-too-large = die Diagramme des Spiels hätten zusammen { $holes } Löcher, erlaubt sind { $limit }
result = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} nach { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}
comment-on-start = Der Start: { $comment }
goal-legend = Quadrate zeigen das Ziel.
taken-legend = Graue Steine sind geschlagen.
diagonal-rule = Diagonalsprünge sind erlaubt.
wrong-puzzle-count = ein Heft fasst 1 bis { $limit } Rätsel, nicht { $count }
answers-heading = Lösungen
author = von { $author }
coin-instruction = Lege auf jeden Punkt eine Münze.
no-solution = Keine Lösung bekannt.
computers-solution = Der Computer: { $moves }
