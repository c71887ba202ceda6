### Spanish for en/peg-table.ftl.

show-all = Ver todos
card-name = Tarjeta { $number }: { $board }
board-name = Tablero { $number }
board-menu = Menú del tablero { $number }
standings-card = Posiciones
compare = Comparar dos tableros
first-compared = Primer tablero que comparar
second-compared = Segundo tablero que comparar
equal-pegs = Tienen las mismas fichas.
total-pegs = Fichas en total: { $pegs }
more-pegs = { $gap ->
    [one] { $board } tiene { $gap } ficha más.
   *[other] { $board } tiene { $gap } fichas más.
}
fewer-pegs = { $gap ->
    [one] { $board } tiene { $gap } ficha menos.
   *[other] { $board } tiene { $gap } fichas menos.
}
best-play-tip = Sigue la mejor línea que encuentra
random-play-tip = Salta al azar, como la máquina del ejercicio
puzzle-board-name = Reto
best-board-name = Mejor partida
stop-replay = Parar repetición
replay-progress = Mejor partida: { $played } de { $jumps }
puzzle-card = El reto
side-card = La partida elegida
training-help = Lleva una ficha sobre su vecina hasta el hueco vacío de detrás.
editor-help = Elige una herramienta y haz clic o arrastra en el tablero. La máquina dirá si tu reto se puede ganar.
library-help = Elige una lección o un reto. Las partidas de la mesa no cambian.
cursor-keys = Flechas
cursor-effect = Mover el cursor
press-keys = Enter o Espacio
press-in-editor-effect = Usar la herramienta
press-effect = Levantar una ficha y colocarla
release-key = Esc
release-effect = Soltar la ficha de la mano
zoom-keys = +, -, rueda, arrastre
zoom-effect = Ampliar y mover un tablero grande
