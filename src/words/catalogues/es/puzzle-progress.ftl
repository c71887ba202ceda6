### Spanish for en/puzzle-progress.ftl.

days-solved = { $days ->
    [one] { $days } día resuelto
   *[other] { $days } días resueltos
}
days-solved-and-streak = { $days ->
    [one] { $days } día resuelto. { $streak }
   *[other] { $days } días resueltos. { $streak }
}
won = Intento { $tries }
won-with-help = Intento { $tries }, con ayuda
won-in-time = Intento { $tries }, { $time }
won-in-time-with-help = Intento { $tries }, { $time }, con ayuda
daily-battle = Batalla del { $date }
daily-unfinished = En curso, intento { $tries }
first-tries = { $share } al primer intento, de { $all }
graph-end = { $date }, reto { $number }
lessons-done = { $solved } de { $count } lecciones hechas
shelf-totals = { $earned } de { $offered } estrellas, { $solved } de { $count } resueltos
next-puzzle-spoken = Siguiente: { $puzzle }
open-game-spoken = Abrir { $puzzle }
training-card = Entrenamiento
dailies-card = Día a día
shelves-card = Los estantes
best-games-card = Las mejores partidas
best-games-heading = Tus mejores partidas
no-dailies = Aquí aparece cada reto y batalla del día que juegues, con sus intentos y su tiempo.
no-best-games = Resuelve un reto de la biblioteca o un problema tuyo, y su partida aparecerá aquí.
daily-solved = Resuelto
daily-given-up = Abandonado
no-tries = sin intentar
no-graph = Entrena un poco y verás aquí tu nivel.
next-puzzle = Seguir
open-game = Abrir
