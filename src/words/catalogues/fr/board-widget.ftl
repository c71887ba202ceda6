### Le dessin du plateau.

board-with-cursor = { $board }, curseur sur { $cell }
hole-name = { $board } { $cell }
zoom-in = Zoom avant sur { $board }
zoom-out = Zoom arrière sur { $board }
zoom-tip = La molette zoome aussi ; faites glisser pour déplacer
no-hole = { $hole } pas de trou
held-in-goal = { $cell }, en main, but
held = { $cell }, en main
goal = { $cell }, but
