### Spanish for en/puzzle-training.ftl.

misses-waiting = { $waiting ->
    [one] Entre los retos nuevos verás { $waiting } posición que fallaste antes.
   *[other] Entre los retos nuevos verás { $waiting } posiciones que fallaste antes.
}
training-card = Entrenamiento
about-training = Retos cortos, sin fin. Se adaptan a tu nivel, y los que fallas vuelven.
start = Entrenar
practice-card = Práctica
practice-heading = A tu gusto
about-practice = Estos no cambian tu nivel.
level-label = Nivel
level-slider = El nivel
start-practice = Practicar
latest-tip = { $puzzles ->
    [one] Resolviste { $solved } de { $puzzles } reto reciente
   *[other] Resolviste { $solved } de { $puzzles } retos recientes
}
practice-origin = Práctica de nivel { $level }.
keep-goal-in-reach = Haz un salto que aún permita llegar a la meta.
keep-pegs-in-reach = { $pegs ->
    [one] Haz un salto que aún permita dejar { $pegs } ficha.
   *[other] Haz un salto que aún permita dejar { $pegs } fichas.
}
mistake-origin = Llegaste aquí en { $board }, y perdiste al mover.
chains-so-far = { $par ->
    [one] Par: { $par } cadena. Llevas { $chains }.
   *[other] Par: { $par } cadenas. Llevas { $chains }.
}
chain-cut-short = La última ficha podía seguir.
jump-misses-par = { $jump } no logra el par.
jump-loses = { $jump } pierde.
better-jump = { $jump } habría ganado.
next-puzzle = Otro reto
show-me-tip = Mira cómo se hace
level-rose = ¡Subes!
practice-stakes = Este no puntúa.
rated-stakes = Una pista, Deshacer o Mostrar cuentan como fallo.
missed-stakes = Volverá mañana. Mientras, juega con libertad.
return-origin = Ya fallaste este, girado de otra forma.
mistake-title = Tu propio error
about-chains = Los saltos seguidos de una ficha forman una cadena.
key-found = Sí, con ese salto aún ganas. Mira cómo.
solved = ¡Resuelto!
done-after-miss = Así se hace.
