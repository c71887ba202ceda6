### Tahtanın çizimi.

board-with-cursor = { $board }, imleç: { $cell }
hole-name = { $board } { $cell }
zoom-in = Yakınlaştır: { $board }
zoom-out = Uzaklaştır: { $board }
zoom-tip = Tekerlek de yakınlaştırır, sürüklemek kaydırır
no-hole = { $hole } delik yok
held-in-goal = { $cell }, elde, hedef
held = { $cell }, elde
goal = { $cell }, hedef
