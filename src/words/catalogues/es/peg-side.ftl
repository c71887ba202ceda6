### Spanish for en/peg-side.ftl.

stop-best = Parar
stop-best-name = Parar tu mejor partida
see-best = Verla
see-best-name = Ver tu mejor partida
see-best-tip = Mira esa partida en este tablero. La actual no cambia
give-up = Rendirse
give-up-tip = Deja que la máquina te muestre este reto. El día quedará sin resolver
solution = La solución del autor
solution-tip = Mira la solución del autor, con sus comentarios
best-result = Tu marca: { $record }
thinking = Pensando
thinking-note = Puede tardar hasta dos minutos.
solving = Resolviendo
seeking-par = Buscando una línea al par…
play-advised = Jugarla
line-is-shortest = Desde aquí no hay otra más corta.
seeking-shorter = Buscando una más corta…
line-is-shortest-found = Es la más corta hallada.
think-longer-failed = Pensar más no dio resultado.
think-longer = Pensar más
think-longer-tip = Busca una victoria, o la prueba de que no la hay, con todos los núcleos
reviewing = Repasando
show-waste = Mostrar
hinted-move = Pista: { $chain }
next-move = Sigue: { $chain }
line-length = { $chains ->
    [one] Esta línea acaba en { $chains } cadena.
   *[other] Esta línea acaba en { $chains } cadenas.
}
first-waste = La primera es la jugada { $number }.
total-waste = { $chains ->
    [one] Las jugadas con + en la lista costaron { $chains } cadena en total.
   *[other] Las jugadas con + en la lista costaron { $chains } cadenas en total.
}
analysis-tip = El tutor, la línea más corta, un repaso de la partida y jugadas escritas
status = Estado
puzzle-status-tip = Indica si este reto aún se puede ganar. Cuenta como ayuda
table-status-tip = Indica si cada tablero aún se puede ganar
coach = Tutor
coach-tip = Marca cada salto de este tablero como ganador o perdedor. Cuenta como ayuda
aim = A la meta
aim-tip = Solo cuenta como victoria una ficha en la casilla clara
aim-with-pattern-tip = Esta partida solo se gana con la figura
aim-without-goal-tip = Este tablero no tiene hueco meta
moves-field = Jugadas por hacer
moves-hint = Escribe jugadas, como D2-D4
