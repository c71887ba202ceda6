### Português do Brasil: board-widget.

board-with-cursor = { $board }, cursor em { $cell }
hole-name = { $board } { $cell }
zoom-in = Aproximar { $board }
zoom-out = Afastar { $board }
zoom-tip = A roda também dá zoom, e arrastar move a vista
no-hole = { $hole } sem casa
held-in-goal = { $cell }, na mão, alvo
held = { $cell }, na mão
goal = { $cell }, alvo
