### Spanish for en/peg-start.ftl.

added-title = Otro tablero
replacing-title = Nueva partida en lugar de { $board }
diagonal-jumps = Saltos diagonales
side-label = Lado
side-in-error = el lado
board-type = Tipo { $number }: { $board }
board-shape = { $shape } a medida
board-name = Inicio
goal-hole-unused = Hueco meta
goal-pattern = Figura meta
clear-goal = Sin meta
empty-advice = Elige el hueco que empieza vacío. Una marca indica que desde él se puede dejar una ficha.
goal-advice = Elige el hueco de la última ficha. Una marca indica que es alcanzable.
pattern-advice = Elige cada hueco donde debe quedar una ficha al final.
start = Empezar partida
empty-hole = Hueco vacío: { $empty }
goal-hole-none = Hueco meta: ninguno
goal-hole = Hueco meta: { $hole }
one-peg-possible = Desde { $empty }: se puede dejar una ficha
goal-possible = Desde { $empty }: se puede dejar una ficha en { $goal }
one-peg-impossible = Desde { $empty }: imposible dejar una ficha
goal-impossible = Desde { $empty }: imposible dejar una ficha en { $goal }
one-peg-unknown = Desde { $empty }: no se sabe si se puede dejar una ficha
goal-unknown = Desde { $empty }: no se sabe si se puede dejar una ficha en { $goal }
thinking = Desde { $empty }: pensando…
solving = Resolviendo
solutions-tip = Cada orden de los saltos cuenta como una solución
no-jump = Desde este inicio no hay ningún salto.
pattern-possible = Se puede formar la figura.
pattern-impossible = No se puede formar la figura.
pattern-unknown = No se sabe si se puede formar la figura.
winnable-in-goal = Se puede ganar, y en la meta.
winnable-outside-goal = Se puede ganar, pero no en la meta.
winnable = Se puede ganar.
par-proven = Mínimo de cadenas: { $chains }
par-found = Mínimo de cadenas hallado: { $chains }
solutions = Soluciones: { $count }
solutions-pending = Soluciones: contando…
solutions-uncounted = Soluciones: demasiadas posiciones que contar
best-finish-proven = { $pegs ->
    [one] Una ficha es imposible. El mejor final es de { $pegs } ficha.
   *[other] Una ficha es imposible. El mejor final es de { $pegs } fichas.
}
best-finish-found = { $pegs ->
    [one] Una ficha es imposible. El mejor final hallado es de { $pegs } ficha.
   *[other] Una ficha es imposible. El mejor final hallado es de { $pegs } fichas.
}
win-unknown = { $pegs ->
    [one] No se sabe si se puede ganar. El mejor final hallado es de { $pegs } ficha.
   *[other] No se sabe si se puede ganar. El mejor final hallado es de { $pegs } fichas.
}
