### Spanish for en/peg-ending.ftl.

time = Tiempo: { $time }.
new-best = Nueva marca: { $record }.
old-best = Tu marca: { $record }.
over-par = { $chains ->
    [one] { $chains } cadena, { $extra } más de lo necesario.
   *[other] { $chains } cadenas, { $extra } más de lo necesario.
}
over-record = { $chains ->
    [one] { $chains } cadena, al menos { $extra } más de lo necesario.
   *[other] { $chains } cadenas, al menos { $extra } más de lo necesario.
}
at-par = { $chains ->
    [one] { $chains } cadena. Con menos es imposible.
   *[other] { $chains } cadenas. Con menos es imposible.
}
at-record = { $chains ->
    [one] { $chains } cadena. No se conoce nada más corto.
   *[other] { $chains } cadenas. No se conoce nada más corto.
}
without-par = { $chains ->
    [one] { $chains } cadena.
   *[other] { $chains } cadenas.
}
next-puzzle = Otro reto
more-puzzles = Más retos
play-again = Otra vez
review = Repasar partida
review-tip = Abre Análisis, donde la lista marca las jugadas que alargaron la partida
helped-headline = Victoria con ayuda
flawless-headline = ¡Impecable!
lost = No quedan saltos.
missed-goal = Más estrellas: acaba en la casilla clara.
pattern-star = La figura
par-star = Par
goal-star = En { $goal }
