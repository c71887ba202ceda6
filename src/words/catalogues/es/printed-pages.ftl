### Spanish for en/printed-pages.ftl.

board-too-large = el tablero es de { $width } por { $height }, y un diagrama muestra hasta { $limit } por { $limit }
game-too-large = los diagramas de la partida sumarían { $holes } huecos, y el límite es { $limit }
result = { $pegs ->
    [one] { $pegs } ficha
   *[other] { $pegs } fichas
} en { $chains ->
    [one] { $chains } cadena
   *[other] { $chains } cadenas
}
comment-on-start = El inicio: { $comment }
goal-legend = Los cuadros marcan la meta.
taken-legend = Las fichas grises se comen.
diagonal-rule = Se puede saltar en diagonal.
wrong-puzzle-count = un cuadernillo lleva de 1 a { $limit } retos, no { $count }
answers-heading = Soluciones
author = de { $author }
coin-instruction = Pon una moneda en cada punto.
no-solution = No se conoce solución.
computers-solution = La máquina: { $moves }
