### Spanish for en/game-descriptions.ftl.

title-none = Tablero
title-pasted = Tablero pegado
title-drawn = Mi tablero
title-diagonal = { $board }, diagonal
continue-daily-puzzle = { $pegs ->
    [one] el reto diario, con { $pegs } ficha
   *[other] el reto diario, con { $pegs } fichas
}
continue-training = { $pegs ->
    [one] el entrenamiento, con { $pegs } ficha
   *[other] el entrenamiento, con { $pegs } fichas
}
continue-board = { $pegs ->
    [one] { $title }, con { $pegs } ficha
   *[other] { $title }, con { $pegs } fichas
}
continue-expedition = la expedición, combate { $fight } de { $fights }
continue-daily-battle = la batalla diaria, ronda { $round }
continue-named-battle = { $title }, ronda { $round }
continue-battle = la batalla, ronda { $round }
kind-coop = una lista de partidas del corral
kind-expedition = una expedición
kind-battle = una batalla
kind-peg = una partida de senku
kind-table = una mesa de senku
kind-set = una colección de problemas
battle-untitled = Batalla
battle-unchosen = { $title }, por elegir
battle-under-way = { $title }, ronda { $round }: { $borg } Borg
battle-won = { $title }, victoria en la ronda { $round }
battle-lost = { $title }, derrota en la ronda { $round }
coop-list = { $games ->
    [one] Lista del corral, { $games } partida
   *[other] Lista del corral, { $games } partidas
}
peg-game = { $jumps ->
    [one] { $title }, { $jumps } salto
   *[other] { $title }, { $jumps } saltos
}
table = { $boards ->
    [one] Mesa de { $boards } tablero
   *[other] Mesa de { $boards } tableros
}
first-set = Mis problemas
problem-of-set = { $problem }, de { $set }
set = { $problems ->
    [one] { $set }, { $problems } problema
   *[other] { $set }, { $problems } problemas
}
reason-replaced = reemplazada
reason-restarted = reiniciada
reason-closed = cerrada
reason-deleted = eliminada
reason-pruned = variante eliminada
