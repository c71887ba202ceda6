### Spanish for en/board-widget.ftl.

board-with-cursor = { $board }, cursor en { $cell }
hole-name = { $board } { $cell }
zoom-in = Acercar { $board }
zoom-out = Alejar { $board }
zoom-tip = La rueda también acerca; arrastra para desplazar
no-hole = { $hole } sin hueco
held-in-goal = { $cell }, en la mano, meta
held = { $cell }, en la mano
goal = { $cell }, meta
